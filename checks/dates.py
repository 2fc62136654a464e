"""The dates check: dates, weekdays, times, durations, and which of two events came first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from factlint.harness.analysis.alignment import Alignment
from factlint.harness.analysis.amounts import Quantity
from factlint.harness.analysis.dates import scan_dates
from factlint.harness.analysis.derivations import is_offset
from factlint.harness.analysis.event_order import find_order
from factlint.harness.analysis.periods import Date, Period
from factlint.harness.analysis.phrases import cue, fold
from factlint.harness.analysis.quantities import scan_quantities
from factlint.harness.analysis.quantity_findings import quantity_findings, values_nearby
from factlint.harness.analysis.value_findings import equivalence_of, fault_of
from factlint.harness.analysis.value_index import index_values
from factlint.harness.analysis.value_pairing import Pairing, pair_values
from factlint.harness.analysis.values import Relation
from factlint.harness.comparison import Comparison, Equivalence, Fault, Strength


@dataclass(frozen=True)
class DateCheck:
    name: ClassVar[str] = "dates"
    version: ClassVar[int] = 3

    def run(self, comparison: Comparison) -> list[Fault | Equivalence] | None:
        dates = pair_values(comparison, scan_dates, Date.against)
        durations = pair_values(
            comparison, scan_quantities, Quantity.against, lambda value: value.is_duration
        )
        ordered = [alignment for alignment in comparison.alignments if find_order(alignment.claim.sentence)]
        if not (dates or durations or ordered):
            return None
        findings = [finding for pairing in dates for finding in _date_findings(comparison, pairing)]
        findings += [finding for pairing in durations for finding in quantity_findings(comparison, pairing)]
        bounded = {pairing.claimed.value.bound_start for pairing in dates}
        findings += [
            fault
            for alignment in ordered
            for fault in _reversed_order(alignment)
            if fault.span.start not in bounded
        ]
        return findings


def _date_findings(comparison: Comparison, pairing: Pairing[Date]) -> Iterator[Fault | Equivalence]:
    claimed, link = pairing.claimed.value, pairing.link
    if link is None:
        if pairing.outcome != "supported":
            yield fault_of(comparison, _tempered(comparison, pairing))
        return
    stated = link.stated.value
    if pairing.outcome == "supported":
        if _adds_a_year(comparison, claimed, stated):
            yield fault_of(comparison, replace(pairing, outcome="finer", strength="likely"))
        elif claimed.bound == stated.bound == "at" or (stated.bound and claimed.bound in ("before", "after")):
            yield from equivalence_of(comparison, pairing, claimed.phrase, stated.phrase)
        elif link.relation == Relation.SAME or not (claimed.stretch or stated.stretch):
            yield from equivalence_of(comparison, pairing)
    elif claimed.opposes(stated):
        # "Not before 5 May" agrees with "after 5 May".
        if pairing.claimed.in_negated_clause != link.stated.in_negated_clause:
            pairing = replace(pairing, strength="weak")
        yield fault_of(comparison, pairing, claimed.phrase, stated.phrase)
    else:
        yield fault_of(comparison, _tempered(comparison, pairing))


def _adds_a_year(comparison: Comparison, claimed: Date, stated: Date) -> bool:
    """Whether the candidate gives the right day a year that appears nowhere."""
    years = claimed.readings[0].years
    if comparison.mode == "answer" or not years or stated.readings[0].years:
        return False
    documents = [*comparison.evidence, *filter(None, [comparison.question])]
    return not any(
        Period(years).against(mention.value.readings[0]).agrees
        for document in documents
        for mention in index_values(document, scan_dates, comparison.locale).mentions
    )


def _tempered(comparison: Comparison, pairing: Pairing[Date]) -> Pairing[Date]:
    """Allows for a date that was worked out, as from "two days later", or that is a number elsewhere."""
    period = pairing.claimed.value.readings[0]
    quantities = values_nearby(comparison, pairing.alignment, scan_quantities)
    alone = None if period.months else period.years or period.days
    if alone and any(q.figure == alone[0] and q.family in ("count", "rank") for q in quantities):
        return replace(pairing, strength="weak")
    text = " ".join(fold(sentence.text) for sentence in pairing.alignment.nearest[:1])
    is_relative = cue("relative_date").near(text, 0, len(text))
    affinity = pairing.link.affinity if pairing.link else 0
    dates = values_nearby(comparison, pairing.alignment, scan_dates)
    if affinity < 0.7 and is_offset(pairing.claimed.value, dates, quantities):
        return replace(pairing, strength="weak")
    if is_relative and pairing.outcome in ("absent", "mismatch") and affinity < 0.45:
        return replace(pairing, strength="likely" if pairing.strength == "certain" else "weak")
    return pairing


def _reversed_order(alignment: Alignment) -> Iterator[Fault]:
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
    yield Fault(
        "order", "contradicted", strength, message, claimed.marker.span, document.cite(stated.marker.span)
    )
