"""Quantities as the dates check needs them: durations, and numbers that account for a date."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, product
from typing import NamedTuple

from factlint.checks.rules import Equivalence
from factlint.checks.values.dates.periods import Date, Period
from factlint.checks.values.pairing import ValuePairing, pair_values, values_nearby
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.elapsed import in_words, shifted
from factlint.checks.values.quantities.operands import Operand, Problem, says
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.quantities.signals import quantity_outcomes
from factlint.checks.values.quantities.solver.review import reviewed
from factlint.checks.values.quantities.workings import Worked, Workings
from factlint.checks.values.units import Unit
from factlint.checks.values.value import Relation
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.core.records import Evidence, Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment

# Among more dates than this, one may match by chance.
_MOST_OFFSETS = 3
_WEEK = 604_800


class QuantitiesForDates:
    def check_durations(self, aligned: AlignedClaims) -> list[RuleSignal | Equivalence] | None:
        pairings = pair_values(aligned, scan_quantities, Quantity.against, lambda value: value.is_duration)
        if not pairings:
            return None
        return reviewed(aligned, quantity_outcomes(aligned, pairings, Workings(aligned)))

    def has_count(self, aligned: AlignedClaims, alignment: Alignment, figure: int) -> bool:
        quantities = values_nearby(aligned, alignment, scan_quantities)
        return any(q.figure == figure and q.family in ("count", "rank") for q in quantities)

    def in_equations(self, aligned: AlignedClaims) -> Callable[[Span], bool]:
        return Workings(aligned).settles

    def is_offset(self, aligned: AlignedClaims, pairing: ValuePairing[Date]) -> bool:
        claimed = pairing.claimed.value
        offsets = _offsets(Problem(aligned, pairing.alignment, claimed.span), (1, -1))
        return any(_is_near(reading, offset.period) for offset in offsets for reading in claimed.readings)

    def work_out(
        self, aligned: AlignedClaims, pairing: ValuePairing[Date]
    ) -> RuleSignal | Equivalence | None:
        claimed, link = pairing.claimed.value, pairing.link
        problem = Problem(aligned, pairing.alignment, claimed.span)
        directions = [
            sign for sign, name in ((1, "later"), (-1, "earlier")) if says(problem.given_words, name)
        ]
        offsets = [each for each in _offsets(problem, directions) if _is_as_precise(claimed, each.period)]
        if aligned.mode == "answer" or claimed.stretch:
            return None
        stages = {each for each in _stages(problem, directions) if _is_as_precise(claimed, each)}
        groups = ([each.period for each in offsets], stages)
        reached = [each for group in groups if len(group) <= _MOST_OFFSETS for each in group]
        if any(reading.against(each).agrees for each in reached for reading in claimed.readings):
            return Worked(claimed.span, "a certain time" if claimed.family == "clock" else "a certain date")
        if not 0 < len(offsets) <= _MOST_OFFSETS:
            return None
        # The claim must be about the end of the wait, and not about the stated date itself.
        owners = pairing.claimed.owners
        (offset, *others), stated = offsets, link.overlap if link else 0
        is_about_it = (
            sum(min(owners.get(word, 0), its) for word, its in offset.length.mention.owners.items()) > stated
        )
        if (
            others
            or not is_about_it
            or self.is_offset(aligned, pairing)
            or claimed.bound in ("before", "after")
        ):
            return None
        message = (
            f"says {claimed.span.of(aligned.candidate.text)}; {offset.words} is {in_words(offset.period)}"
        )
        strength: Strength = "certain" if problem.is_closed else "likely"
        return RuleSignal("miscalculated", "contradicted", strength, message, claimed.span, offset.evidence)


class _Offset(NamedTuple):
    period: Period
    words: str
    length: Operand
    evidence: Evidence | None


def _lengths(problem: Problem) -> list[Operand]:
    """In the order of the evidence."""
    pool = problem.operands
    lengths = [each for each in pool if each.quantity.family in ("time", "age")]
    return sorted(lengths, key=lambda each: (each.document.index, each.quantity.span))


def _stages(problem: Problem, directions: Sequence[int]) -> Iterator[Period]:
    """Where a stated date leads after the first two lengths of time, the first three, and so on."""
    lengths = [each for each in _lengths(problem) if _is_fixed(each)]
    seconds = [each.quantity.amount * _repeats(each, problem) for each in lengths]
    totals = [total for total in accumulate(seconds) if total != lengths[0].quantity.amount]
    # One step that is counted back turns the others round too, and so does a deadline.
    is_back = any(says(" ".join(each.mention.frame[2:]), "earlier") for each in lengths)
    for (_, date), total in product(problem.dates, totals):
        length = replace(lengths[0].quantity, figure=total, unit=Unit("time"))
        ways = [-1] if is_back or date.bound in ("by", "before") else directions or [1]
        yield from filter(None, (shifted(each, length, way) for each in date.readings for way in ways))


def _is_fixed(length: Operand) -> bool:
    """Months and working days differ in length, and a limit is no step."""
    quantity = length.quantity
    is_calendar = quantity.unit.size > _WEEK or _skips_weekends(length)
    return quantity.is_duration and quantity.hedge in ("", "about") and not (is_calendar or quantity.per)


def _repeats(length: Operand, problem: Problem) -> Decimal:
    """Three, in "three sessions of 40 minutes each"."""
    counts = [
        each.quantity.figure
        for each in problem.operands
        if each.quantity.family == "count"
        and (each.document, each.mention.sentence) == (length.document, length.mention.sentence)
    ]
    return counts[0] if length.is_rate and len(counts) == 1 else Decimal(1)


def _skips_weekends(length: Operand) -> bool:
    return "business" in length.words or "working" in length.words


def _offsets(problem: Problem, directions: Sequence[int]) -> Iterator[_Offset]:
    for length, (document, date), direction in product(_lengths(problem), problem.dates, directions):
        words = f"{length.words} {'after' if direction > 0 else 'before'} {date.span.of(document.text)}"
        evidence = length.document.cite(length.quantity.span) if length.document.field else None
        for reading in date.readings:
            if period := shifted(reading, length.quantity, direction, skips_weekends=_skips_weekends(length)):
                yield _Offset(period, words, length, evidence)


def _is_as_precise(claimed: Date, period: Period) -> bool:
    return claimed.readings[0][2:].count(None) == period[2:].count(None) and (
        claimed.readings[0].against(period) != Relation.UNRELATED
    )


def _is_near(claimed: Period, worked: Period) -> bool:
    """Either end may be counted in, and a birthday may be yet to come."""
    finest = "days" if worked.days else "years" if worked.years and not worked.months else None
    if finest:
        first, last = getattr(worked, finest)
        worked = worked._replace(**{finest: (first - 1, last + 1)})
    return claimed.against(worked) not in (Relation.CONFLICTS, Relation.UNRELATED)
