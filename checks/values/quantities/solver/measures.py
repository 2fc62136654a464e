"""Arithmetic on values with units: kilograms are added to grams, and a monthly fee is taken for a year."""

from __future__ import annotations

import math
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from factlint.checks.values.quantities.amounts import BOUNDS, Quantity
from factlint.checks.values.units import COUNT, PERCENT, YEAR, Unit

_SECOND, _HOUR, _DAY = (Unit("time", (Decimal(size),)) for size in (1, 3600, 86_400))
CLOCK, DATE, YEAR_NUMBER = Unit("clock"), Unit("date"), Unit("year")
# What the difference of two moments is in.
MOMENTS = {CLOCK: _HOUR, DATE: _DAY, YEAR_NUMBER: YEAR}
SCALES = (1e3, 1e6, 1e9)
_ROUGHLY, _JUST_WITHIN = 0.03, 0.1


class Measure(NamedTuple):
    # A share is a fraction of one.
    value: float
    unit: Unit = COUNT
    per: Unit | None = None
    # Whether a word such as "million" went into it. Without one, a table's caption may hold the scale.
    is_scaled: bool = False

    @property
    def is_bare(self) -> bool:
        return self.unit.dimension in ("count", "share", "multiple")


def measure_of(quantity: Quantity, per: Unit | None, *, is_scaled: bool) -> Measure:
    figure, unit = float(quantity.figure), quantity.unit
    match unit.dimension:
        case "share" | "points":
            return Measure(figure * float(unit.size) / 100, PERCENT, per)
        case "speed":
            return Measure(figure, Unit("length", (unit.size * 1000,)), _HOUR)
        case "bandwidth":
            return Measure(figure, Unit("data", (unit.size * 125,)), _SECOND)
        case "age":
            return Measure(figure * float(unit.size), YEAR)
    return Measure(figure, unit, per, is_scaled)


def _factor(unit: Unit | None, into: Unit | None) -> float:
    """1 where there is no converting. Periods go as people count them: 52 weeks to a year."""
    if unit is None or into is None or unit.dimension != into.dimension or unit.zero or into.zero:
        return 1.0
    ratio = float(unit.size / into.size)
    if unit.dimension != "time":
        return ratio
    return round(ratio) if ratio >= 1 else 1 / round(1 / ratio)


def _like(measure: Measure, other: Measure) -> float:
    """The value of the first in the other's unit and for its period."""
    return measure.value * _factor(measure.unit, other.unit) / _factor(measure.per, other.per)


def _sum(one: Measure, other: Measure, sign: int = 1) -> Measure:
    value = one.value + sign * _like(other, one)
    if one.unit == other.unit in MOMENTS:
        return Measure(value % 24 if one.unit == CLOCK else value, MOMENTS[one.unit])
    per = one.per if one.per and other.per else None
    return Measure(
        value, other.unit if one.unit == COUNT else one.unit, per, one.is_scaled or other.is_scaled
    )


def _product(one: Measure, other: Measure) -> Measure:
    is_scaled = one.is_scaled or other.is_scaled
    for rate, count in ((one, other), (other, one)):
        if rate.per and rate.per.dimension == count.unit.dimension:
            value = rate.value * count.value * _factor(count.unit, rate.per)
            return Measure(value, rate.unit, count.per, is_scaled)
    if one.unit.dimension == other.unit.dimension == "length" and one.unit != other.unit:
        one, other = (_scaled(each, float(each.unit.size)) for each in (one, other))
    measured = [each.unit for each in (one, other) if not each.is_bare]
    if len(measured) == 2:
        measured = [unit for unit in measured if unit.is_money]
    unit = measured[0] if measured else PERCENT if one.unit == other.unit == PERCENT else COUNT
    return Measure(one.value * other.value, unit, one.per or other.per, is_scaled)


def _quotient(one: Measure, other: Measure) -> Measure:
    is_scaled = one.is_scaled or other.is_scaled
    if one.unit.dimension == other.unit.dimension:
        return Measure(
            _like(one, other) / other.value, COUNT if one.per else other.per or COUNT, None, is_scaled
        )
    return Measure(one.value / other.value, one.unit, one.per if other.is_bare else other.unit, is_scaled)


def _scaled(measure: Measure, factor: float) -> Measure:
    return measure._replace(value=measure.value * factor)


class Operation(NamedTuple):
    name: str
    # With a place for the words of each operand.
    written: str
    of: Callable[[Measure, Measure], Measure]


def _by_constant(constant: int, power: int) -> Operation:
    def apply(measure: Measure, _: Measure) -> Measure:
        # The constant may be what turns hours into minutes, or a monthly fee into a yearly one.
        unit = measure.unit if measure.unit.is_money and constant != 100 else COUNT
        return Measure(measure.value * constant**power, unit, None, measure.is_scaled)

    sign = "×" if power > 0 else "÷"
    return Operation(f"{sign}{constant}", f"{{}} {sign} {constant:,}", apply)


SYMMETRIC = ("sum", "product")
BY_A_SHARE = ("raised", "cut", "before_rise", "before_cut")
OF_TWO = (
    Operation("sum", "{} + {}", _sum),
    Operation("product", "{} × {}", _product),
    Operation("difference", "{} - {}", lambda a, b: _sum(a, b, -1)),
    Operation("quotient", "{} ÷ {}", _quotient),
    Operation(
        "change", "the change from {1} to {0}", lambda a, b: Measure(_like(a, b) / b.value - 1, PERCENT)
    ),
    Operation("remainder", "what is left of {} ÷ {}", lambda a, b: a._replace(value=a.value % _like(b, a))),
    Operation("raised", "{} plus {}", lambda a, b: _scaled(a, 1 + b.value)),
    Operation("cut", "{} less {}", lambda a, b: _scaled(a, 1 - b.value)),
    Operation("before_rise", "{} ÷ (1 + {})", lambda a, b: _scaled(a, 1 / (1 + b.value))),
    Operation("before_cut", "{} ÷ (1 - {})", lambda a, b: _scaled(a, 1 / (1 - b.value))),
)
CONSTANTS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 24, 30, 52, 60, 100, 365, 1000)
OF_ONE = (
    Operation("converted", "{}", lambda a, _: a),
    Operation("rest", "100% - {}", lambda a, _: a._replace(value=1 - a.value)),
    Operation("one_more", "{} + 1", lambda a, _: a._replace(value=a.value + 1)),
    Operation("one_fewer", "{} - 1", lambda a, _: a._replace(value=a.value - 1)),
    Operation("rounded_up", "{}, rounded up,", lambda a, _: a._replace(value=math.ceil(a.value - 1e-9))),
    Operation("rounded_down", "{}, rounded down,", lambda a, _: a._replace(value=math.floor(a.value + 1e-9))),
    *(_by_constant(constant, power) for constant in CONSTANTS for power in (1, -1)),
)
BY_THE_CALENDAR = tuple(_by_constant(constant, power) for constant in (7, 12, 52, 60) for power in (1, -1))


def kind_of(measure: Measure) -> str:
    """As far as it decides which operations make sense. A bare figure may be anything."""
    if measure.is_bare:
        return "share" if measure.unit == PERCENT else "fraction" if 0 < measure.value < 1 else "count"
    return "money" if measure.unit.is_money else measure.unit.dimension


@cache
def operations_on(one: str, other: str) -> tuple[bool, ...]:
    """Which of OF_TWO suit these kinds."""
    bare, moments = {"count", "fraction"}, {unit.dimension for unit in MOMENTS}
    if {one, other} & moments:
        return tuple(one == other and each.name == "difference" for each in OF_TWO)
    is_alike = one == other or bool({one, other} & bare)
    suits = dict.fromkeys(("sum", "difference", "change", "remainder"), is_alike)
    suits |= dict.fromkeys(BY_A_SHARE, other in ("share", "fraction"))
    return tuple(suits.get(each.name, True) for each in OF_TWO)


def figure_as(result: Measure, claimed: Measure, quantity: Quantity) -> float:
    """The size of a result, as the claim would write it."""
    value = abs(_like(result, claimed))
    if claimed.is_scaled and not result.is_scaled and claimed.value:
        value = min((value * each for each in (1, *SCALES)), key=lambda v: abs(v / abs(claimed.value) - 1))
    return value * float(quantity.figure) / claimed.value if claimed.value else value


def agrees(result: Measure, claimed: Measure, quantity: Quantity) -> bool:
    figure, size = figure_as(result, claimed, quantity), abs(float(quantity.figure))
    if quantity.hedge in BOUNDS:
        return quantity.admits(Decimal(f"{figure:.9f}")) and abs(figure - size) <= size * _JUST_WITHIN
    slack = min(float(quantity.step) / 2, size / 15)
    if quantity.hedge or quantity.is_fraction:
        slack = max(slack, size * _ROUGHLY)
    return abs(figure - size) <= slack * (1 + 1e-9) + 1e-12
