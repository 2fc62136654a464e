"""Settles the claims that the structure of the texts proves or refutes, so that no model is asked of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from factlint.checks.records.commands import Commands
from factlint.checks.records.fields import Fields
from factlint.checks.records.flags import Flags
from factlint.checks.records.lookups import look_up
from factlint.checks.records.outcomes import Field, Outcome, Proof, Scene
from factlint.checks.records.prose_fields import ProseFields
from factlint.checks.records.timetables import Timetable
from factlint.checks.records.words import listed, meets, words_in
from factlint.checks.rules import CheckBroke, RuleReport
from factlint.checks.values.quantities.workings import Worked
from factlint.harness.core.certainty import has_certain_signal
from factlint.harness.core.measurements import VALUE_CHECKS, RuleSignal
from factlint.harness.core.records import Evidence
from factlint.harness.core.settings import Checks
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.claims import Claim
from factlint.harness.text.span_index import SpanIndex


@dataclass(frozen=True)
class Settlement(RuleReport):
    """The other rules' report, with these rules' signals in the place of theirs."""

    proved: Mapping[Claim, Evidence]
    refuted: frozenset[Claim]

    def is_open(self, claim: Claim) -> bool:
        return claim not in self.proved and claim not in self.refuted


@dataclass(frozen=True)
class RecordCheck:
    # Each signal names the check that it belongs to. The version is kept with this one's.
    name: ClassVar[str] = "entailment"
    version: ClassVar[int] = 2

    settings: Checks = field(default_factory=Checks)

    def settle(self, report: RuleReport) -> Settlement:
        if not report.aligned.is_english:
            return Settlement(
                report.aligned, report.applied, report.found, report.equivalences, {}, frozenset()
            )
        try:
            return self._settle(report)
        except Exception as error:
            raise CheckBroke(self.name, error) from error

    def _settle(self, report: RuleReport) -> Settlement:
        rules = _Rules(Scene(report.aligned, self.settings.numbers.tolerance))
        earlier = SpanIndex((signal.candidate_span, signal) for signal in report.found)
        worked = SpanIndex((each.span, each) for each in report.equivalences if isinstance(each, Worked))
        found: list[RuleSignal] = []
        proved, refuted = {}, set()
        for alignment in report.aligned.alignments:
            claim = alignment.claim
            outcomes = list(dict.fromkeys(rules.outcomes(alignment)))
            proofs = [each for each in outcomes if isinstance(each, Proof)]
            signals = [each for each in outcomes if isinstance(each, RuleSignal)]
            if not signals and _is_proved(claim, proofs):
                proved[claim] = proofs[0].evidence
                continue
            others = earlier.overlapping(claim.span)
            signals += rules.invented_values(claim, _merged([], others, proofs), signals)
            signals = [signal for signal in signals if getattr(self.settings, signal.check).enabled]
            # A worked-out value is in no cell.
            signals = [signal for signal in signals if not worked.overlapping(signal.candidate_span)]
            if has_certain_signal(signals):
                refuted.add(claim)
            else:
                # An alias or a sum that another rule has proved is no fault.
                same = [span for span, _ in report.edits(claim.span)]
                signals = [s for s in signals if s.rule == "other_cell" or not meets(s.candidate_span, same)]
            merged = _merged(signals, others, proofs)
            found += [rules.with_path(signal, claim) for signal in merged]
        applied = report.applied | {signal.check for signal in found}
        unique = tuple(dict.fromkeys(found))
        return Settlement(report.aligned, applied, unique, report.equivalences, proved, frozenset(refuted))


class _Rules:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._fields = Fields(scene)
        self._prose_fields = ProseFields(scene)
        self._of_words: list[Commands | Timetable | Flags] = [
            Commands(scene),
            Timetable(scene),
            *(Flags(scene, grid) for grid in scene.grids),
        ]

    def outcomes(self, alignment: Alignment) -> list[Outcome]:
        """The fields of a claim are compared as such. What that leaves open is read as words."""
        claim, fields = alignment.claim, self._scene.fields_of(alignment.claim)
        judged = {own.span: found for own in fields if (found := self._of_field(own, alignment))}
        outcomes = [outcome for found in judged.values() for outcome in found]
        proofs = [each for each in outcomes if isinstance(each, Proof)]
        if fields and len(proofs) == len(fields):
            # The rest of the claim is its keys.
            return [Proof(claim.span, proofs[0].evidence)]
        if fields and len(judged) == len(fields):
            return outcomes
        of_words = [*look_up(self._scene, alignment)]
        of_words += [outcome for rule in self._of_words for outcome in rule.outcomes(claim)]
        spans = [each.span if isinstance(each, Proof) else each.candidate_span for each in of_words]
        return outcomes + [
            each for each, span in zip(of_words, spans, strict=True) if not meets(span, judged)
        ]

    def _of_field(self, own: Field, alignment: Alignment) -> list[Outcome]:
        found = self._fields.outcomes(own)
        if found is None and own.grid.is_json:
            return list(self._prose_fields.outcomes(own, alignment))
        return found or []

    def invented_values(
        self, claim: Claim, others: list[RuleSignal], own: list[RuleSignal]
    ) -> list[RuleSignal]:
        """Prose may round or count, but a field is copied: a value that the evidence lacks is a fault."""
        # A figure under one may be the writer's own confidence.
        fields = [each for each in self._scene.fields_of(claim) if each.grid.is_json]
        spans = [
            each.span
            for each in fields
            if not (each.cell.is_name or each.cell.is_prose or each.cell.text.startswith("0."))
        ]
        return [
            replace(signal, rule="field_value", strength="certain")
            for signal in others
            if signal.check in VALUE_CHECKS
            and signal.rule == "absent"
            and signal.strength == "likely"
            and meets(signal.candidate_span, spans)
            and not meets(signal.candidate_span, (each.candidate_span for each in own))
        ]

    def with_path(self, signal: RuleSignal, claim: Claim) -> RuleSignal:
        fields = [own for own in self._scene.fields_of(claim) if own.span.overlaps(signal.candidate_span)]
        if len(fields) != 1 or not fields[0].grid.is_json:
            return signal
        return replace(signal, message=f"{fields[0].cell.path}: {signal.message}")


def _is_proved(claim: Claim, proofs: Sequence[Proof]) -> bool:
    """Whether nothing is left of it but links."""
    spans = [proof.span for proof in proofs]
    words = words_in(claim.sentence.document.text, claim.span) if proofs else []
    return bool(words) and all(word.text in listed("link") or meets(word.span, spans) for word in words)


def _merged(own: list[RuleSignal], others: list[RuleSignal], proofs: Sequence[Proof]) -> list[RuleSignal]:
    """Of two signals on the same words the surer stays, and of equals the one that knows the cell."""
    others = [
        other for other in others if not any(proof.span.holds(other.candidate_span) for proof in proofs)
    ]
    certain = [other.candidate_span for other in others if other.strength == "certain"]
    own = [
        signal for signal in own if signal.strength == "certain" or not meets(signal.candidate_span, certain)
    ]
    spans = [signal.candidate_span for signal in own if signal.strength != "weak"]
    return own + [other for other in others if not meets(other.candidate_span, spans)]
