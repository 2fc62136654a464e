"""Finds the quantities that a writer could have worked out from the evidence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations, product

from factlint.checks.values.dates.periods import Date, Period
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.units import Unit

# With more operands than this, some sum or ratio would match any number by chance.
_MOST_OPERANDS = 8
_FURTHEST_FACTORS = 120  # characters apart
_DAY = 86_400
_YEAR = 31_557_600
# From a rate per day, week, month or year to the usual other periods.
_RATE_FACTORS = {
    _DAY: (Decimal(7), Decimal(30), Decimal(365)),
    7 * _DAY: (1 / Decimal(7), Decimal(52)),
    _YEAR // 12: (Decimal(12),),
    _YEAR: (1 / Decimal(12), 1 / Decimal(52)),
}
_DAYS_BEFORE_MONTH = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334)


def is_derived(claim: Quantity, quantities: Sequence[Quantity], dates: Sequence[Date]) -> bool:
    """Whether one step of arithmetic gives the claim: a sum, a change, a share, an age, a time between."""
    if claim.code or claim.top is not None or claim.family == "rank":
        return False
    usable = {
        (q.amount, q.family): q for q in quantities if not q.code and q.top is None and q.family != "rank"
    }
    operands = [q for q in usable.values() if not q.faint][:_MOST_OPERANDS]
    # A loose hedge would let almost any result through.
    size = abs(claim.figure)
    slack = size / 25 if claim.hedge or claim.is_fraction else min(size / 30, claim.step / 2)
    if any(abs(claim.unit.from_base(amount) - claim.figure) <= slack for amount in _results(claim, operands)):
        return True
    return any(_spans(claim, *pair) for pair in combinations(_readings(dates), 2))


def is_offset(claim: Date, dates: Sequence[Date], quantities: Sequence[Quantity]) -> bool:
    """Whether the claim lies a stated duration or age away from a stated date."""
    operands = quantities[:_MOST_OPERANDS]
    trios = product(operands, claim.readings, _readings(dates))
    return any(_spans(*trio, is_exact=trio[0].is_duration) for trio in trios if trio[0].is_plain)


def _readings(dates: Sequence[Date]) -> list[Period]:
    return [reading for date in dates[:_MOST_OPERANDS] for reading in date.readings]


def _results(claim: Quantity, operands: list[Quantity]) -> Iterator[Decimal]:
    dimension = "share" if claim.family == "points" else claim.unit.dimension
    dimensions = (dimension, "points", "count") if claim.family == "points" else (dimension,)
    alike = [operand.amount for operand in operands if operand.unit.dimension in dimensions]
    for size in range(2, 5):
        yield from (sum(terms, Decimal(0)) for terms in combinations(alike, size))
    yield from (abs(one - other) for one, other in combinations(alike, 2))
    for operand in operands:
        if operand.per and operand.per != claim.per and operand.unit.dimension == dimension:
            yield from (operand.amount * factor for factor in _RATE_FACTORS.get(int(operand.per), ()))
        # "Three times a day" is "every eight hours".
        if claim.per and operand.is_duration and operand.amount:
            yield claim.per / operand.amount
        if claim.is_duration and operand.per and operand.figure:
            yield operand.per / operand.figure
    if len(alike) > 4:
        yield sum(alike, Decimal(0))
    if claim.family == "share":
        yield from (100 - share for share in alike)
    for one, other in permutations(operands, 2):
        if one.unit.dimension == other.unit.dimension and other.amount:
            yield from _ratios(claim.unit, one.amount / other.amount)
        are_close = abs(one.span.start - other.span.start) <= _FURTHEST_FACTORS
        if one.unit.dimension == dimension != "share" and other.amount and are_close:
            yield from _multiples(one, other)


def _ratios(unit: Unit, ratio: Decimal) -> list[Decimal]:
    if unit.dimension == "share":
        return [100 * ratio, 100 * abs(ratio - 1)]
    return [ratio] if unit.dimension == "multiple" else []


def _multiples(one: Quantity, other: Quantity) -> list[Decimal]:
    if other.family == "share":
        part = one.amount * other.amount / 100
        return [part, one.amount - part, one.amount + part]
    if other.family in ("count", "multiple"):
        return [one.amount * other.amount, one.amount / other.amount]
    return [one.amount * other.amount / one.per] if one.per and other.is_duration else []


def _spans(claim: Quantity, first: Period, second: Period, is_exact: bool = False) -> bool:
    """Whether the claim is the time between two dates."""
    if claim.family not in ("time", "age") or [not part for part in first] != [not part for part in second]:
        return False
    gap = abs(_seconds(first) - _seconds(second))
    amount = claim.amount * _YEAR if claim.family == "age" else claim.amount
    # Either end may be counted in, and a birthday may be yet to come.
    grain = (
        0
        if first.seconds
        else _DAY
        if first.days or first.weekdays
        else _YEAR // 12
        if first.months
        else _YEAR
    )
    unit = _YEAR if claim.family == "age" else claim.unit.size * claim.step
    if is_exact:
        return gap > 0 and abs(amount - gap) <= gap / 25
    return gap > 0 and abs(amount - gap) <= max(grain, unit if claim.hedge or unit == _YEAR else unit / 10)


def _seconds(period: Period) -> int:
    year, month, day, weekday, second = (extent[0] if extent else 0 for extent in period)
    return year * _YEAR + (_DAYS_BEFORE_MONTH[max(month - 1, 0)] + day + weekday) * _DAY + second
