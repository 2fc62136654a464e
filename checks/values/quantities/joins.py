"""Joins neighbouring quantities into one: a compound, a ratio or a range."""

from __future__ import annotations

import re
from dataclasses import replace

from factlint.checks.values.cues import cue
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.units import COUNT, FOOT, INCH, PERCENT, RANK, YEARS_OLD
from factlint.harness.core.records import Span
from factlint.harness.text.phrases import clause_start, lead_match

_RANGE_LINK = re.compile(r" ?- ?| to |-to-| and | or | through ")
_RANGE_LEAD = re.compile(r"\b(between|from) $")
_WIDEST_RANGE_OF_CHANGE = 5
# How many of the smaller unit of a compound may make up the larger.
_MOST_PARTS = {"time": 60, "length": 60, "mass": 60, "money": 100}
RATIO_LINK = re.compile(r"[ -](?:in|out of)(?: every)?[ -]")


def join_neighbours(text: str, first: Quantity, second: Quantity) -> list[Quantity]:
    """Two neighbours, as one quantity where they make a compound, a ratio or a range."""
    if second.span.start - first.span.end > 16 or first.code or second.code or first.top is not None:
        return [first, second]
    link = text[first.span.end : second.span.start]
    span = Span(first.span.start, second.span.end)
    if link == " " and first.unit == FOOT and second.unit == COUNT and second.figure < 12:
        second = replace(second, unit=INCH)
    if link in (" ", " and ", ", ") and _is_compound(first, second):
        kept = replace(first, step=second.unit.size) if first.unit.is_money else second
        return [
            replace(kept, span=span, figure=kept.unit.from_base(first.amount + second.amount), faint=False)
        ]
    if RATIO_LINK.fullmatch(link) and _is_ratio(first, second, link):
        share = 100 * first.figure / second.figure
        return [Quantity(span, share, PERCENT, parts=(first.figure, second.figure), is_fraction=True)]
    lead = lead_match(_RANGE_LEAD, text, first.span.start)
    if not _RANGE_LINK.fullmatch(link) or RANK in (first.unit, second.unit):
        return [first, second]
    is_range = link != " and " or (lead is not None and lead[1] == "between")
    if is_range or text[first.span.end - 1].isdigit():
        first = _sharing(first, second)
    if (
        is_range
        and second.unit == COUNT
        and (first.unit.is_money or first.unit == YEARS_OLD)
        and link != " or "
    ):
        second = replace(second, unit=first.unit)
        first = _sharing(first, second)
    if not is_range or first.unit != second.unit or first.figure >= second.figure:
        return [first, second]
    if link == " or " and second.figure - first.figure > 1:
        return [first, second]
    if lead and lead[1] == "from" and _tells_of_change(text, lead.start()):
        return [first, second]
    if link == " to " and _is_step_and_level(text, first, second):
        return [first, second]
    span = Span(lead.start() if lead else span.start, span.end)
    return [replace(second, span=span, figure=first.figure, top=second.figure, faint=False)]


def _is_compound(first: Quantity, second: Quantity) -> bool:
    """As in "5 ft 10 inches", "an hour and 20 minutes" and "4 dollars and 15 cents"."""
    return (
        first.unit.dimension == second.unit.dimension
        and first.family in _MOST_PARTS
        and 0 < second.amount < first.unit.size <= second.unit.size * _MOST_PARTS[first.family]
        and second.unit != first.unit
    )


def _is_ratio(first: Quantity, second: Quantity, link: str) -> bool:
    is_round = second.figure <= 10 or (first.figure == 1 and "in" in link)
    return first.unit == second.unit == COUNT and 0 < first.figure < second.figure and is_round


def _sharing(first: Quantity, second: Quantity) -> Quantity:
    """The first of "3 to 5 million euros", with the scale and unit that are written only once."""
    if first.unit not in (COUNT, second.unit):
        return first
    scale = next((s for s in (10**12, 10**9, 10**6, 10**3) if second.figure >= s), 1)
    if second.step >= 100 and first.step <= 1 and abs(first.figure) * scale <= second.figure * 5:
        first = replace(first, figure=first.figure * scale, step=first.step * scale)
    return replace(first, unit=second.unit, faint=False)


def _is_step_and_level(text: str, first: Quantity, second: Quantity) -> bool:
    """As in "fell by $3bn to $71bn". Closer figures, as in "rose by 2% to 3%", may be a range."""
    start = first.span.start
    has_verb = any(cue(name).before(text, start) for name in ("change", "fall"))
    has_verb = has_verb or (text.endswith(" by ", 0, start) and _tells_of_change(text, start))
    return has_verb and second.figure > _WIDEST_RANGE_OF_CHANGE * first.figure


def _tells_of_change(text: str, offset: int) -> bool:
    start = clause_start(text, offset, 80)
    return cue("change").near(text, start, offset) or cue("fall").near(text, start, offset)
