"""The dates check: dates, weekdays, times, durations, and which of two events came first."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Protocol

from factlint.checks.rules import Equivalence
from factlint.checks.values.cues import cue
from factlint.checks.values.dates.event_order import find_order
from factlint.checks.values.dates.periods import Date, Period
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.index import index_values
from factlint.checks.values.pairing import ValuePairing, pair_values
from factlint.checks.values.signals import equivalence_of, signal_of
from factlint.checks.values.value import Relation
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.phrases import fold


class Quantities(Protocol):
    """What this check needs of quantities. It is handed in, because their scanner reads dates first."""

    def check_durations(self, aligned: AlignedClaims) -> list[RuleSignal | Equivalence] | None:
        """None when the candidate gives no duration."""

    def has_count(self, aligned: AlignedClaims, alignment: Alignment, figure: int) -> bool:
        """Whether a count or a rank near the claim has this figure."""

    def in_equations(self, aligned: AlignedClaims) -> Callable[[Span], bool]:
        """Tells the numbers that an equation accounts for, which may look like years."""

    def work_out(
        self, aligned: AlignedClaims, pairing: ValuePairing[Date]
    ) -> RuleSignal | Equivalence | None:
        """The verdict on a date that is meant to lie a stated time away from a stated date."""

    def is_offset(self, aligned: AlignedClaims, pairing: ValuePairing[Date]) -> bool:
        """Whether the claimed date lies a stated duration or age away from a stated date."""


@dataclass(frozen=True)
class DateCheck:
    name: ClassVar[str] = "dates"
    version: ClassVar[int] = 7
    reads: ClassVar[str] = "all"

    quantities: Quantities

    def run(self, aligned: AlignedClaims) -> list[RuleSignal | Equivalence] | None:
        dates = pair_values(aligned, scan_dates, Date.against)
        durations = self.quantities.check_durations(aligned)
        ordered = [alignment for alignment in aligned.alignments if find_order(alignment.claim.sentence)]
        if durations is None and not (dates or ordered):
            return None
        is_in_equation = self.quantities.in_equations(aligned)
        outcomes = [
            outcome
            for pairing in dates
            if not is_in_equation(pairing.claimed.value.span)
            for outcome in _date_outcomes(aligned, pairing, self.quantities)
        ]
        outcomes += durations or []
        bounded = {pairing.claimed.value.bound_start for pairing in dates}
        outcomes += [
            signal
            for alignment in ordered
            for signal in _reversed_order(alignment)
            if signal.candidate_span.start not in bounded
        ]
        return outcomes


def _date_outcomes(
    aligned: AlignedClaims, pairing: ValuePairing[Date], quantities: Quantities
) -> Iterator[RuleSignal | Equivalence]:
    claimed, link = pairing.claimed.value, pairing.link
    is_new = pairing.outcome == "absent" or (pairing.outcome == "mismatch" and link and link.affinity < 0.7)
    if is_new and (worked := quantities.work_out(aligned, pairing)):
        yield worked
        return
    if link is None:
        if pairing.outcome != "supported":
            yield signal_of(aligned, _tempered(aligned, pairing, quantities))
        return
    stated = link.stated.value
    if pairing.outcome == "supported":
        if _adds_a_year(aligned, claimed, stated):
            yield signal_of(aligned, replace(pairing, outcome="finer", strength="likely"))
        elif claimed.bound == stated.bound == "at" or (stated.bound and claimed.bound in ("before", "after")):
            yield from equivalence_of(aligned, pairing, claimed.phrase, stated.phrase)
        elif link.relation == Relation.SAME or not (claimed.stretch or stated.stretch):
            yield from equivalence_of(aligned, pairing)
    elif claimed.opposes(stated):
        # "Not before 5 May" agrees with "after 5 May".
        if pairing.claimed.in_negated_clause != link.stated.in_negated_clause:
            pairing = replace(pairing, strength="weak")
        yield signal_of(aligned, pairing, claimed.phrase, stated.phrase)
    else:
        yield signal_of(aligned, _tempered(aligned, pairing, quantities))


def _adds_a_year(aligned: AlignedClaims, claimed: Date, stated: Date) -> bool:
    """Whether the candidate gives the right day a year that appears nowhere."""
    years = claimed.readings[0].years
    if aligned.mode == "answer" or not years or stated.readings[0].years:
        return False
    documents = [*aligned.evidence, *filter(None, [aligned.question])]
    return not any(
        Period(years).against(mention.value.readings[0]).agrees
        for document in documents
        for mention in index_values(document, scan_dates, aligned.locale).mentions
    )


def _tempered(
    aligned: AlignedClaims, pairing: ValuePairing[Date], quantities: Quantities
) -> ValuePairing[Date]:
    """Allows for a date that was worked out, as from "two days later", or that is a number elsewhere."""
    period = pairing.claimed.value.readings[0]
    alone = None if period.months else period.years or period.days
    if alone and quantities.has_count(aligned, pairing.alignment, alone[0]):
        return replace(pairing, strength="weak")
    text = " ".join(fold(sentence.text) for sentence in pairing.alignment.nearest[:1])
    is_relative = cue("relative_date").near(text, 0, len(text))
    affinity = pairing.link.affinity if pairing.link else 0
    if affinity < 0.7 and quantities.is_offset(aligned, pairing):
        return replace(pairing, strength="weak")
    if is_relative and pairing.outcome in ("absent", "mismatch") and affinity < 0.45:
        return replace(pairing, strength="likely" if pairing.strength == "certain" else "weak")
    return pairing


def _reversed_order(alignment: Alignment) -> Iterator[RuleSignal]:
    claimed = find_order(alignment.claim.sentence)
    stated = find_order(alignment.nearest[0]) if alignment.nearest else None
    if not claimed or not stated:
        return
    document = alignment.nearest[0].document
    if claimed.reversal(stated) < (0.6 if document.field == "source" else 0.3):
        return
    said, written = claimed.marker.lower, stated.marker.lower
    strength: Strength = "certain" if claimed.reversal(stated) == 1 else "likely"
    if said == written:
        message = f"puts the events in the opposite order to the {document.field}"
    else:
        message = f"says {said}; the {document.field} says {written}"
    yield RuleSignal(
        "order", "contradicted", strength, message, claimed.marker.span, document.cite(stated.marker.span)
    )
