"""Adds to each quantity what the words round it say: its hedge, its rate, whether it is a loss."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal
from functools import cache

from factlint.checks.values.cues import cue
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.units import COUNT, RANK, Unit, units
from factlint.harness.core.records import Span
from factlint.harness.text.lexicon import read_table
from factlint.harness.text.phrases import Found, Phrases, clause_start, lead_match

_RATES = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month", "annually": "year"}
_RATES |= {"yearly": "year", "annual": "year", "per annum": "year"}
_PERIODS = ("second", "minute", "hour", "day", "week", "fortnight", "month", "year", "decade", "century")
_PER = re.compile(r"(?: [a-z]{2,12})??(?: ?/ ?| per | an? | each | every )(?=[a-z])")
_RATE = re.compile(rf"(?: [a-z]{{2,12}})?? ({'|'.join(_RATES)})\b")
_RATE_AHEAD = re.compile(r"\b(hourly|daily|weekly|monthly|annual|yearly)\b")
_LABEL = re.compile(
    r"(?:\((?:in )?(?P<bracketed>[^()]+)\)(?::| is)|\w(?<!\bper) (?<!\d )(?P<last>[a-z]{2,}):) \Z"
)
_LABELLED_RATE = re.compile(r"(?:/ ?|\bper )([a-z]+)$")
_LONGEST_LABEL = 32
_SIZE_LINK = re.compile(r"\b(?:by|of) \Z")
# Unlike in "7% lower prices".
_ENDS_PHRASE = re.compile(r"\s*(?:[,.;)]|$)| (?:in|from|on|over|year|compared)\b")
_EARLIER_VALUE = re.compile(r"\d[^,\d]*, (?=[a-z]+ [a-z])")


def qualify_all(text: str, found: list[Quantity]) -> tuple[Quantity, ...]:
    qualified: list[Quantity] = []
    for quantity, following in zip(found, [*found[1:], None], strict=False):
        room = Span(
            qualified[-1].span.end if qualified else 0, following.span.start if following else len(text)
        )
        if not (quantity.faint and quantity.unit.dimension == "time" and _is_rate(text, quantity, room)):
            qualified.append(_qualify(text, quantity, room))
    return tuple(qualified)


def _qualify(text: str, quantity: Quantity, room: Span) -> Quantity:
    """Adds what the words round a quantity say of it. Its span may grow, within `room`."""
    if quantity.code or quantity.unit == RANK:
        return quantity
    start, end = quantity.span
    quantity = _as_labelled(text, quantity)
    hedge = ""
    before, after = _hedges("before").before(text, start), _hedges("after").after(text, end)
    if before and before.start >= room.start and not _is_false_hedge(text, before.start, before.end):
        hedge, start = before.meaning, before.start
    elif after and after.end <= room.end:
        hedge, end = after.meaning, after.end
    # In accounts, "(1,234)" is a loss; in prose it is an aside.
    is_bracketed = text.endswith("(", 0, start) and text.startswith(")", end)
    return replace(
        quantity,
        span=Span(start, end),
        hedge=hedge if quantity.top is None or hedge == "about" else "",
        per=read_rate(text, end) or quantity.per or _rate_ahead(text, quantity, room),
        is_loss=is_bracketed or _is_said_to_fall(text, start, end),
    )


def _as_labelled(text: str, quantity: Quantity) -> Quantity:
    """With the unit or rate that ends its heading or key: "Price ($/hour) is 4", "term years: 2"."""
    label = _LABEL.search(text, max(quantity.span.start - _LONGEST_LABEL, 0), quantity.span.start)
    if label is None:
        return quantity
    words = label["bracketed"] or label["last"]
    unit, rate = units().after(words, 0), _LABELLED_RATE.search(words)
    if unit and unit.end == len(words) and quantity.unit == COUNT:
        # A "billing month" or a "price min" is no length of time.
        is_unit = label["bracketed"] or unit.meaning.dimension != "time" or words.endswith("s")
        return replace(quantity, unit=unit.meaning, faint=False) if is_unit else quantity
    return replace(quantity, per=read_rate(f" per {rate[1]}", 0)) if rate else quantity


def _is_said_to_fall(text: str, start: int, end: int) -> bool:
    """In "after a drop of 15, the low was 9", the drop is the first number's."""
    first = clause_start(text, start, 50)
    taken = [each.end() for each in _EARLIER_VALUE.finditer(text, first, start)]
    # The "negative" of "negative 7%" is its sign, and stands in for no other.
    return cue("fall").near(text, max(taken, default=first), start) or cue("fall").near(text, end, end + 16)


def direction_of(text: str, quantity: Quantity) -> int:
    """-1 or 1 if it is the size of a fall or a rise: "fell by 7%", "a 7% gain". "Fell to 7%" is neither."""
    start, end = quantity.span
    link = lead_match(_SIZE_LINK, text, start)
    for sign, name in ((-1, "fall"), (1, "rise")):
        before, after = cue(name).before(text, link.start() if link else start), cue(name).after(text, end)
        if before or (after and _ENDS_PHRASE.match(text, after.end)):
            return sign
    return 0


def _is_false_hedge(text: str, start: int, end: int) -> bool:
    """Whether the words only look like a hedge, as in "went up to 6%"."""
    return text[start:end] == "up to" and cue("change").before(text, start) is not None


@cache
def _hedges(side: str) -> Phrases[str]:
    rows = [row for row in read_table(__package__, "number_hedges.tsv") if row[0] == side]
    return Phrases({spelling: meaning for _, meaning, spellings in rows for spelling in spellings.split("|")})


def _is_rate(text: str, quantity: Quantity, room: Span) -> bool:
    """Whether this is the "a day" of "two tablets a day"."""
    between = text[room.start : quantity.span.start]
    is_close = room.start > 0 and len(between) < 16 and between.count(" ") <= 2
    return (
        is_close
        and text.startswith("a", quantity.span.start)
        and not re.search(r"\b(?:for|in|after)\b", between)
    )


def read_rate(text: str, offset: int) -> Decimal | None:
    period = _period_after(text, offset)
    return period.meaning.size if period else None


def with_rate(text: str, span: Span) -> Span:
    period = _period_after(text, span.end)
    return Span(span.start, period.end) if period else span


def rate_in_words(seconds: Decimal | None) -> str:
    named = (period for period in _PERIODS if read_rate(f" per {period}", 0) == seconds)
    return f"per {next(named, f'{seconds} seconds')}"


def _period_after(text: str, offset: int) -> Found[Unit] | None:
    if rate := _RATE.match(text, offset):
        unit = units().after(_RATES[rate[1]], 0)
        return unit and unit._replace(end=rate.end())
    per = _PER.match(text, offset)
    unit = units().after(text, per.end()) if per else None
    return unit if unit and unit.meaning.dimension == "time" else None


def _rate_ahead(text: str, quantity: Quantity, room: Span) -> Decimal | None:
    """The rate in "the weekly rent is $500"."""
    start = quantity.span.start
    rate = _RATE_AHEAD.search(text, max(clause_start(text, start, 30), room.start), start)
    unit = units().after(_RATES[rate[1]], 0) if rate and quantity.family in ("money", "mass") else None
    return unit.meaning.size if unit else None
