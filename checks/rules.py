"""What a deterministic check gives back, and the running of such checks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Protocol

from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.records import ENGLISH, Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.languages import languages_with_rules
from factlint.harness.text.readings import Edit
from factlint.harness.text.span_index import SpanIndex


@dataclass(frozen=True)
class Equivalence:
    """Words that a rule has proved to follow from other words of the evidence.

    The NLI model is weak at arithmetic and aliases, so it may be shown the claim with `span` replaced
    by `evidence_words`: "2.5 hours" by "150 minutes". The result must still read as a sentence.
    """

    span: Span
    evidence_words: str


class Rule(Protocol):
    """A deterministic check."""

    # The check that it reports under, and whose settings enable it. Several rules may share one.
    name: ClassVar[str]
    # Raise it when the check's answers change, so that unlike runs are not taken for alike.
    version: ClassVar[int]

    def run(self, aligned: AlignedClaims) -> Iterable[RuleSignal | Equivalence] | None:
        """None when the candidate holds nothing that this check looks at."""


class CheckBroke(Exception):
    def __init__(self, check: str, cause: Exception) -> None:
        super().__init__(f"the {check} check broke ({type(cause).__name__}: {cause})")
        self.check = check


@dataclass(frozen=True)
class RuleReport:
    """What the deterministic checks made of a candidate and one body of evidence."""

    aligned: AlignedClaims
    applied: frozenset[str]
    # With spans into the cleaned text.
    found: tuple[RuleSignal, ...]
    equivalences: tuple[Equivalence, ...]

    def signals(self, within: Span) -> tuple[RuleSignal, ...]:
        """As they are stored."""
        stored_span = self.aligned.candidate.original_span
        near = self._found.overlapping(within)
        return tuple(replace(signal, candidate_span=stored_span(signal.candidate_span)) for signal in near)

    def equivalences_in(self, within: Span) -> list[Equivalence]:
        return [same for same in self._equivalences.overlapping(within) if within.holds(same.span)]

    def edits(self, within: Span) -> tuple[Edit, ...]:
        return tuple((same.span, same.evidence_words) for same in self.equivalences_in(within))

    @cached_property
    def _found(self) -> SpanIndex[RuleSignal]:
        return SpanIndex((signal.candidate_span, signal) for signal in self.found)

    @cached_property
    def _equivalences(self) -> SpanIndex[Equivalence]:
        return SpanIndex((same.span, same) for same in self.equivalences)


def run_rules(rules: Sequence[Rule], aligned: AlignedClaims) -> RuleReport:
    applied, signals, equivalences = set(), [], []
    for rule in (rule for rule in rules if _reads(rule, aligned)):
        try:
            outcomes = rule.run(aligned)
            for outcome in outcomes or ():
                if isinstance(outcome, RuleSignal):
                    signals.append(replace(outcome, check=rule.name))
                else:
                    equivalences.append(outcome)
        except Exception as error:
            raise CheckBroke(rule.name, error) from error
        if outcomes is not None:
            applied.add(rule.name)
    return RuleReport(aligned, frozenset(applied), tuple(signals), tuple(equivalences))


def _reads(rule: Rule, aligned: AlignedClaims) -> bool:
    """A rule reads English, unless its `reads` says "other" languages, or "all" that have rules."""
    reads = getattr(rule, "reads", "english")
    if aligned.is_english:
        return reads != "other"
    return reads != "english" and aligned.languages <= {ENGLISH, *languages_with_rules()}
