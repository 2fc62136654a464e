"""A quantity, and the rules that say whether one follows from another."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from factlint.checks.values.units import COUNT, STERLING, YEAR, Unit
from factlint.checks.values.value import Relation
from factlint.harness.core.records import Span

_FLOORS = ("over", "at_least")
_CEILINGS = ("under", "at_most")
BOUNDS = _FLOORS + _CEILINGS
_POUND_WEIGHT = Decimal("453.59237")
_MONTH = 2_629_800
_ARITHMETIC_ERROR = Decimal("1e-20")


@dataclass(frozen=True)
class Quantity:
    """A number with all that qualifies it. `span` covers its hedge, sign, scale and unit."""

    span: Span
    figure: Decimal
    unit: Unit = COUNT
    # What its last written digit is worth.
    step: Decimal = Decimal(1)
    # One of the meanings in number_hedges.tsv; "" for an exact figure.
    hedge: str = ""
    # The upper end of a range, whose lower end is `figure`.
    top: Decimal | None = None
    # The length in seconds of the "day" in "5 mg a day".
    per: Decimal | None = None
    # An identifier, version or score, which is compared as text.
    code: str = ""
    # The numbers inside "one in five" or "3-1".
    parts: tuple[Decimal, ...] = ()
    other_reading: Decimal | None = None
    is_fraction: bool = False
    # Whether a word such as "lost" stands in for a minus sign.
    is_loss: bool = False
    faint: bool = False

    @property
    def family(self) -> str:
        return self.unit.family

    @property
    def role(self) -> str:
        return ""

    @property
    def is_duration(self) -> bool:
        return self.unit.dimension == "time"

    @property
    def is_plain(self) -> bool:
        return not self.hedge and self.top is None and not self.code

    @property
    def amount(self) -> Decimal:
        """The figure in the base unit of its dimension."""
        return self.unit.in_base(self.figure)

    @property
    def figures(self) -> tuple[Decimal, ...]:
        return (self.figure,) if self.top is None else (self.figure, self.top)

    @property
    def landmarks(self) -> tuple[tuple[str, float], ...]:
        written = [("figure", float(abs(figure))) for figure in (*self.figures, *self.parts)]
        return ((self.code or self.family, float(self.amount)), *written)

    def admits(self, figure: Decimal) -> bool:
        """Of a bound: whether a figure in its own unit lies within it."""
        if figure == self.figure:
            return self.hedge in ("at_least", "at_most")
        return (figure > self.figure) == (self.hedge in _FLOORS)

    def takes_in(self, bound: Quantity) -> bool:
        """Of two bounds: whether all that lies within the other lies within this one."""
        is_same_side = self.hedge in (_FLOORS if bound.hedge in _FLOORS else _CEILINGS)
        is_alike = self.unit.dimension == bound.unit.dimension
        return is_same_side and is_alike and self.admits(self.unit.from_base(bound.amount))

    def likeness(self, other: Quantity) -> int:
        mine, theirs = (
            sorted(q.code or str(abs(q.figure)).replace(".", "").strip("0")) for q in (self, other)
        )
        if self.figure == other.figure or (mine == theirs and len(mine) > 1):
            return 1
        small, large = sorted([abs(self.amount), abs(other.amount)])
        return -1 if large > 50 * small > 0 and mine != theirs else 0

    def against(self, stated: Quantity, tolerance: float = 0.0) -> Relation:
        """How this quantity, as a claim, stands to one that the evidence states."""
        if self.code or stated.code:
            return _relate_codes(self, stated)
        relation = _relate(self, stated, Decimal(str(tolerance)))
        if relation.agrees:
            return relation
        if any(_relate(*pair, Decimal(0)).agrees for pair in _readings(self, stated)):
            return Relation.POSSIBLE
        return relation


def _readings(claim: Quantity, stated: Quantity) -> list[tuple[Quantity, Quantity]]:
    claims, stateds = _other_readings(claim), _other_readings(stated)
    return [(other, stated) for other in claims] + [(claim, other) for other in stateds]


def _other_readings(quantity: Quantity) -> list[Quantity]:
    unit = quantity.unit
    readings = [replace(quantity, unit=Unit(unit.dimension, (size,))) for size in unit.sizes[1:]]
    if quantity.other_reading is not None:
        readings.append(replace(quantity, figure=quantity.other_reading))
    if quantity.is_loss:
        readings.append(replace(quantity, figure=-quantity.figure))
    if unit.size == _POUND_WEIGHT:
        readings.append(replace(quantity, unit=STERLING))
    if unit.dimension == "share" and quantity.top is None:
        readings.append(replace(quantity, figure=quantity.figure / 100, step=quantity.step / 100, unit=COUNT))
    if quantity.is_duration and quantity.hedge == "over":  # "over five years" may mean "during"
        readings.append(replace(quantity, hedge=""))
    return readings


def _relate_codes(claim: Quantity, stated: Quantity) -> Relation:
    if claim.code == stated.code:
        return Relation.SAME
    claimed_parts, stated_parts = (quantity.parts or quantity.figures for quantity in (claim, stated))
    if not (claim.code and stated.code):
        coded, bare = (claim, stated) if claim.code else (stated, claim)
        if coded.family == "version" and len(coded.parts) == 2 and bare.unit == COUNT and bare.step < 1:
            return Relation.POSSIBLE if coded.code == str(bare.figure) else Relation.CONFLICTS
        if coded.figure == bare.figure or set(bare.figures) <= set(coded.parts):
            return Relation.POSSIBLE
        is_rival = bare.unit == COUNT and coded.family != "code"
        return Relation.DOUBTFUL if is_rival else Relation.UNRELATED
    if claim.family == stated.family == "score" and sorted(claimed_parts) == sorted(stated_parts):
        return Relation.POSSIBLE
    if claim.family == stated.family == "version":
        if f"{stated.code}.".startswith(f"{claim.code}."):
            return Relation.FOLLOWS
        if claim.code.startswith(f"{stated.code}."):
            return Relation.POSSIBLE if claimed_parts[-1] == 0 else Relation.FINER
    if re.sub(r"\D", "", claim.code) == re.sub(r"\D", "", stated.code) and claim.family != "version":
        return Relation.POSSIBLE
    same_letters = re.sub("[^a-z]", "", claim.code) == re.sub("[^a-z]", "", stated.code)
    return Relation.CONFLICTS if same_letters and claim.family == stated.family else Relation.UNRELATED


def _relate(claim: Quantity, stated: Quantity, tolerance: Decimal) -> Relation:
    if claim.unit.dimension != stated.unit.dimension:
        return _relate_across_dimensions(claim, stated)
    if claim.per and stated.per and claim.per != stated.per:
        if claim.amount == stated.amount:
            return Relation.CONFLICTS
        is_same_rate = _within(claim.amount / claim.per, stated.amount / stated.per, Decimal("0.1"))
        return Relation.POSSIBLE if is_same_rate else Relation.DOUBTFUL
    converted = claim.unit != stated.unit
    if converted:
        low, *high = (claim.unit.from_base(stated.unit.in_base(figure)) for figure in stated.figures)
        step = stated.step * stated.unit.size / claim.unit.size
        stated = replace(stated, figure=low, top=high[0] if high else None, step=step)
    if claim.top is not None or stated.top is not None:
        return _relate_ranges(claim, stated, tolerance, converted)
    if _is_same_figure(claim, stated, tolerance, converted):
        return _relate_hedges(claim.hedge, stated.hedge)
    if claim.hedge in BOUNDS or stated.hedge in BOUNDS:
        return _relate_bounds(claim, stated)
    return _relate_figures(claim, stated, converted)


def _relate_across_dimensions(claim: Quantity, stated: Quantity) -> Relation:
    families = {claim.family, stated.family}
    same_figures = claim.figures == stated.figures
    if families == {"money"}:
        # Other figures may be a conversion, at a rate that we cannot know.
        if same_figures and {claim.unit.dimension, stated.unit.dimension} == {"yen", "yuan"}:
            return Relation.POSSIBLE
        if same_figures and claim.unit.size == stated.unit.size < 1:
            return Relation.POSSIBLE
        return Relation.CONFLICTS if same_figures else Relation.DOUBTFUL
    if families == {"share", "points"}:
        return Relation.CONFLICTS if claim.amount == stated.amount else Relation.DOUBTFUL
    if families == {"age", "time"}:
        return (
            Relation.POSSIBLE
            if _relate(_as_duration(claim), _as_duration(stated), Decimal(0)).agrees
            else Relation.UNRELATED
        )
    if "count" not in families:
        return Relation.UNRELATED
    bare, other = (claim, stated) if claim.family == "count" else (stated, claim)
    if set(bare.figures) <= {*other.figures, *other.parts} or set(other.figures) <= set(bare.figures):
        return Relation.POSSIBLE
    if families & {"age", "temperature", "multiple"}:
        relation = _relate(replace(claim, unit=COUNT), replace(stated, unit=COUNT), Decimal(0))
        return relation if "temperature" in families else min(relation, Relation.DOUBTFUL)
    return Relation.UNRELATED


def _as_duration(quantity: Quantity) -> Quantity:
    if quantity.is_duration:
        return quantity
    return replace(quantity, unit=Unit("time", (quantity.unit.size * YEAR.size,)))


def _within(figure: Decimal, target: Decimal, share: Decimal) -> bool:
    return abs(figure - target) <= share * abs(target)


def _is_same_figure(claim: Quantity, stated: Quantity, tolerance: Decimal, converted: bool) -> bool:
    if _within(claim.figure, stated.figure, max(tolerance, _ARITHMETIC_ERROR)):
        return True
    if not converted:
        return False
    gap = abs(claim.figure - stated.figure)
    if claim.family == "temperature":
        is_oven_setting = 100 < claim.amount < 300 and claim.figure % 5 == 0 and gap <= claim.figure / 40
        return is_oven_setting or gap <= max(claim.step, stated.step) / 2
    rounds = gap <= max(_roundness(claim), stated.step) / 2
    # Months are of unequal length, and tables of equivalents are rounded.
    return rounds and _within(claim.figure, stated.figure, Decimal("0.02"))


def _roundness(quantity: Quantity) -> Decimal:
    """What its last digit other than zero is worth: 1,000 for "52,000"."""
    return max(Decimal(1).scaleb(int(quantity.figure.normalize().as_tuple().exponent)), quantity.step)


def _relate_hedges(claimed: str, stated: str) -> Relation:
    """For two quantities with one figure."""
    if claimed == stated:
        return Relation.SAME
    hedges = {claimed, stated}
    if hedges & set(_FLOORS) and hedges & set(_CEILINGS):
        return Relation.CONFLICTS
    if hedges == {"over", "nearly"}:
        return Relation.DOUBTFUL
    if claimed == "about" and stated not in BOUNDS:
        return Relation.FOLLOWS
    return Relation.POSSIBLE


def _relate_bounds(claim: Quantity, stated: Quantity) -> Relation:
    """For two different figures, of which at least one is a bound."""
    is_above = stated.figure > claim.figure
    if claim.hedge not in BOUNDS:
        if claim.hedge and _relate_figures(claim, stated, False).agrees:
            return Relation.POSSIBLE
        fits = is_above == (stated.hedge in _CEILINGS)
        is_close = _within(claim.figure, stated.figure, Decimal("0.25"))
        return Relation.FINER if fits and is_close else Relation.DOUBTFUL if fits else Relation.CONFLICTS
    holds = is_above == (claim.hedge in _FLOORS)
    gap = abs(claim.figure - stated.figure)
    if stated.hedge in BOUNDS:
        is_rounding = gap < _roundness(claim) and _within(claim.figure, stated.figure, Decimal("0.25"))
        same_side = (claim.hedge in _FLOORS) == (stated.hedge in _FLOORS)
        if holds and same_side and is_rounding:
            return Relation.FOLLOWS
        if gap == 1 and claim.hedge != stated.hedge:  # "under 18" and "17 or younger"
            return Relation.POSSIBLE
        return Relation.CONFLICTS if same_side else Relation.DOUBTFUL
    if not holds:
        return Relation.CONFLICTS
    if claim.hedge in ("at_least", "at_most"):
        # These often state a limit, and a looser limit is another limit.
        return Relation.FOLLOWS if gap < _roundness(claim) else Relation.FINER
    # "More than 5" is true of 5,000, but is more likely to be about something else.
    return Relation.FOLLOWS if gap <= max(abs(claim.figure), abs(stated.figure)) / 2 else Relation.FINER


def _relate_figures(claim: Quantity, stated: Quantity, converted: bool) -> Relation:
    """For two different figures, exact or approximate."""
    gap, size = abs(claim.figure - stated.figure), abs(stated.figure)
    if claim.hedge:
        slack = _slack(claim)
        if claim.hedge == stated.hedge and not converted and gap > _roundness(claim) / 2:
            return Relation.DOUBTFUL if gap <= slack else Relation.CONFLICTS
        if gap <= slack:
            overshoots = claim.hedge == "nearly" and size > abs(claim.figure)
            return Relation.DOUBTFUL if overshoots else Relation.FOLLOWS
        return Relation.DOUBTFUL if gap <= slack * Decimal("1.5") else Relation.CONFLICTS
    if claim.is_fraction or stated.is_fraction:
        if gap <= size / 20 and claim.is_fraction:
            return Relation.FOLLOWS
        is_loose = gap <= size / 8 and claim.is_fraction != stated.is_fraction
        return Relation.POSSIBLE if is_loose else Relation.CONFLICTS
    if gap <= claim.step / 2:
        return Relation.FOLLOWS if gap <= size / 20 else Relation.DOUBTFUL
    if converted and gap <= size / 10:
        is_loose = bool(stated.hedge) or _MONTH in (claim.unit.size, stated.unit.size)
        return Relation.POSSIBLE if is_loose else Relation.DOUBTFUL
    if gap <= _roundness(claim) / 2 and gap <= size / 30:
        return Relation.POSSIBLE if size >= 1000 else Relation.DOUBTFUL
    if gap <= stated.step / 2 or (stated.hedge and gap <= _slack(stated)):
        return Relation.FINER
    return Relation.CONFLICTS


def _slack(quantity: Quantity) -> Decimal:
    """How far from its figure an approximate quantity may lie: further, the rounder it is."""
    size, roundness = abs(quantity.figure), _roundness(quantity)
    is_round = quantity.is_fraction or roundness * 10 > size or size.normalize().as_tuple().digits[-1] == 5
    return min(max(roundness / 2, size / (10 if is_round else 30)), size / 4)


def _relate_ranges(claim: Quantity, stated: Quantity, tolerance: Decimal, converted: bool) -> Relation:
    if claim.top is not None and stated.top is not None:
        ends = [
            _relate(
                replace(claim, figure=mine, top=None),
                replace(stated, figure=theirs, top=None, unit=claim.unit),
                max(tolerance, Decimal("0.03") if converted else Decimal(0)),
            )
            for mine, theirs in zip(claim.figures, stated.figures, strict=True)
        ]
        return max(ends)
    ranged, single = (claim, stated) if claim.top is not None else (stated, claim)
    low, high = ranged.figures
    if not low <= single.figure <= high:
        is_open_towards = single.hedge in (_FLOORS if single.figure < low else _CEILINGS)
        return Relation.DOUBTFUL if is_open_towards or single.hedge else Relation.CONFLICTS
    if single.figure in (low, high):
        return Relation.POSSIBLE
    if ranged is stated:
        return Relation.FINER
    return Relation.POSSIBLE if single.hedge in BOUNDS else Relation.FOLLOWS
