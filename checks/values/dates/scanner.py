"""Finds the dates, weekdays and times in a text. It never reads the clock: "last year" is no date."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

from factlint.checks.values.cues import cue
from factlint.checks.values.dates.clock_times import find_times
from factlint.checks.values.dates.forms import DateForms
from factlint.checks.values.dates.periods import Date, Period
from factlint.harness.core.settings import Locale
from factlint.harness.text.lexicon import read_table
from factlint.harness.text.phrases import Phrases, fold

_PAST_TWELVE = re.compile(r"1[3-9]|2[0-4]")
_LINK = re.compile(r" ?[-—/] ?| (?:to|and|or|through|until|till) (?:the )?")


# The quantity scanner asks for the same dates again.
@lru_cache(maxsize=4)
def scan_dates(text: str, locale: Locale) -> tuple[Date, ...]:
    """The dates of a text, in order and without overlaps."""
    folded = cue("not_a_value").blank_out(fold(text))
    taken = bytearray(len(text))
    dates = []
    for date in _candidates(folded, text, locale):
        start, end = date.span
        if not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            dates.append(date)
    dates.sort(key=lambda date: date.span)
    dates = [_with_bound(folded, date) for date in dates]
    for position in range(len(dates) - 1, 0, -1):
        dates[position - 1 : position + 1] = _linked(folded, dates[position - 1], dates[position])
    return tuple(dates)


def _candidates(folded: str, text: str, locale: Locale) -> Iterator[Date]:
    """Every reading, the surest forms first: of two that overlap, the earlier is kept."""
    forms = DateForms(folded, text, locale)
    yield from forms.numeric_dates()
    yield from find_times(folded)
    if names_a_month := forms.names_a_month():
        yield from forms.year_first_dates()
        yield from forms.named_dates()
    yield from forms.parts_of_years()
    yield from forms.decades()
    yield from forms.centuries()
    if names_a_month:
        yield from forms.months()
    yield from forms.years()
    yield from forms.lone_days()
    yield from forms.weekdays()


@cache
def _bounds() -> Phrases[str]:
    rows = read_table(__package__, "date_bounds.tsv")
    return Phrases({spelling: meaning for meaning, spellings in rows for spelling in spellings.split("|")})


def _with_bound(text: str, date: Date) -> Date:
    found = _bounds().before(text, date.span.start)
    return replace(date, bound=found.meaning, bound_start=found.start) if found else date


def _linked(text: str, first: Date, second: Date) -> list[Date]:
    """Two neighbours, with the year that they share and the range that they make."""
    link = _LINK.fullmatch(text, first.span.end, second.span.start)
    if not link or first.family != second.family:
        return [first, second]
    closing = second.readings[0]
    first = replace(first, readings=tuple(_completed(reading, closing) for reading in first.readings))
    if "or" in link[0] or ("and" in link[0] and not text.endswith("between ", 0, first.span.start)):
        return [first, second]
    if first.family == "clock":
        first = replace(first, zone=first.zone or second.zone)
        # "From 3:30 to 2 pm" may tell of a meeting that was moved.
        first, second = _on_one_clock(text, first, second) if link[0].strip() in "-—" else (first, second)
    stretch = (first.readings[0], second.readings[0])
    return [
        replace(date, stretch=stretch, role=role, bound="", bound_start=None)
        for date, role in ((first, "from"), (second, "to"))
    ]


def _on_one_clock(text: str, first: Date, second: Date) -> tuple[Date, Date]:
    """In "9-5 pm" and "9:00-22:00", the sure end settles the other's half of the day."""
    if len(first.readings) == len(second.readings):
        return first, second
    if _PAST_TWELVE.match(text, second.span.start):
        is_noon = text.startswith("12", first.span.start)
        return replace(first, readings=(first.readings[is_noon],)), second
    opening, closing = min(product(first.readings, second.readings), key=lambda ends: _length(*ends))
    return replace(first, readings=(opening,)), replace(second, readings=(closing,))


def _length(opening: Period, closing: Period) -> int:
    start, end = (period.seconds[0] if period.seconds else 0 for period in (opening, closing))
    return (end - start - 1) % 86_400


def _completed(opening: Period, closing: Period) -> Period:
    """Gives "1 July" the year of "30 September 2023"."""
    if opening.years or not (opening.months and closing.months and closing.years):
        return opening
    year = closing.years[0] - (opening.months > closing.months)
    return opening._replace(years=(year, year))
