"""Whether a result that has the claimed figure is also what the claim's words make of that figure."""

from __future__ import annotations

import re

from factlint.checks.values.quantities.operands import says
from factlint.checks.values.quantities.solver.figures import Figure
from factlint.checks.values.quantities.solver.terms import Term
from factlint.checks.values.units import COUNT, PERCENT, Unit

# As a caption, a header or a key gives it.
_SCALE_APART = re.compile(
    r"(?<!\d )(?:thousand|[mb]illion)|(?<!\d)[$€£( ](?:k|m|mm|bn)\b(?<!\d \w)|[$€£']000", re.IGNORECASE
)
# A month is a little over four weeks.
_SAME_PERIOD = 1.15


def is_worded_as(result: Term, claimed: Figure) -> bool:
    return all(check(result, claimed) for check in (_has_unit, _has_scale, _has_period, _has_direction))


def _is_named(unit: Unit) -> bool:
    return unit.dimension not in ("count", "multiple")


def _has_unit(result: Term, claimed: Figure) -> bool:
    for step in (each for each in result.steps if each.name in ("sum", "difference")):
        if len({each.measure.unit.dimension for each in step.operands if each.measure.unit.is_money}) > 1:
            return False
    mine, theirs = result.measure.unit, claimed.measure.unit
    if claimed.quantity and claimed.quantity.family == "points" and result.name in ("change", "quotient"):
        return False
    if not (_is_named(mine) and _is_named(theirs)):
        return True
    if mine.dimension == theirs.dimension:
        return mine.zero == theirs.zero
    if theirs == PERCENT:
        return result.name == "quotient"
    # Watts for some hours are energy, a record's bare figure may be in any unit, and a rate of exchange too.
    scalings = (each.operands for each in result.steps if each.name in ("product", "quotient"))
    is_derived = not mine.is_money and any(all(_is_measured(term) for term in pair) for pair in scalings)
    return is_derived or any(
        each.measure.unit.dimension == theirs.dimension
        or (each.measure.unit == COUNT and not each.mention.noun)
        for each in result.figures
    )


def _is_measured(term: Term) -> bool:
    return any(not each.measure.is_bare for each in term.figures)


def _has_scale(result: Term, claimed: Figure) -> bool:
    """480 - 400 is $80 million only where the evidence says that it counts in millions."""
    is_assumed = claimed.measure.is_scaled and abs(claimed.measure.value) > 500 * abs(result.measure.value)
    if not is_assumed or claimed.measure.unit.size != result.measure.unit.size:
        return True
    return any(_SCALE_APART.search(each.document.text) for each in result.sources if each.document.field)


def _has_period(result: Term, claimed: Figure) -> bool:
    """Twelve months' rent is not rent a month."""
    period = claimed.measure.per
    if period is None or period.dimension != "time" or result.measure.per:
        return True
    if any(step.name == "quotient" or step.name.startswith("÷") for step in result.steps):
        return True
    return all(_seconds_covered(step) <= float(period.size) * _SAME_PERIOD for step in result.steps)


def _seconds_covered(step: Term) -> float:
    """By a step that turns a rate into the amount for some time, and 0 for any other."""
    measures = [each.measure for each in step.operands]
    periods = [each.per for each in measures if each.per and each.per.dimension == "time"]
    if not periods or step.measure.per:
        return 0.0
    if step.name.startswith("×"):
        return (
            float(periods[0].size) * float(step.name[1:]) * (step.name in ("×7", "×12", "×30", "×52", "×365"))
        )
    lengths = (each.value * float(each.unit.size) for each in measures if each.unit.dimension == "time")
    return next(lengths, 0.0) if step.name == "product" else 0.0


def _has_direction(result: Term, claimed: Figure) -> bool:
    if result.name != "change":
        return not claimed.measure.value < 0 < result.measure.value or bool(
            claimed.quantity and claimed.quantity.is_loss
        )
    words = " ".join(token.lower for token in claimed.phrase)
    return result.measure.value * (says(words, "rise") - says(words, "fall")) >= 0
