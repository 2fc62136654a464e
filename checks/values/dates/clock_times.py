"""Reads times of day."""

from __future__ import annotations

import re
from collections.abc import Iterator

from factlint.checks.values.dates.periods import Date, Period
from factlint.checks.values.numerals import CARDINALS
from factlint.checks.values.units import units
from factlint.harness.core.records import Span
from factlint.harness.text.phrases import any_of

_HOUR = rf"(?:2[0-4]|[01]?[0-9]|{any_of(word for word, value in CARDINALS.items() if 1 <= value <= 12)})"
_MERIDIEM = r"[ap](?:m\b|\.m\b\.?| ?\. m\b(?: ?\.)?)"
_PART_OF_DAY = r"in the (?:morning|afternoon|evening)|at night|tonight|noon|midnight"
_OFFSETS = {"half past": 30, "quarter past": 15, "quarter to": -15}
_MINUTE = (
    r"(?P<mark>:| : |(?<=[0-9]{2})h(?=[0-5][0-9]\b)|\.|[ -](?=[ft]))"
    r"(?P<minute>[0-5][0-9]|(?<=:)0|fifteen|thirty|forty-five)"
)
_TIME = re.compile(
    r"(?:(?<=[0-9]t)|(?<![\w$£€]))(?<![0-9][.,:])(?:(?P<named>noon|midday|midnight)\b|"
    rf"(?:(?:a )?(?P<offset>{'|'.join(_OFFSETS)}) )?(?P<hour>{_HOUR})"
    rf"(?:{_MINUTE}(?::(?P<second>[0-5][0-9]))?)?(?![0-9])"
    rf"(?P<oclock> o ?' ?clock)?(?: ?(?P<half>{_MERIDIEM}|(?:{_PART_OF_DAY})\b))?)z?(?!\w)"
)
_OPENS_RANGE = re.compile(
    rf"(?: ?[-—] ?| to | and | or | until )"
    rf"(?:{_HOUR}(?:[:.][0-5][0-9])? ?(?:{_MERIDIEM}|{_PART_OF_DAY})|noon\b)"
)
_CLOCK_RANGE = re.compile(r"[0-9]:[0-9]{1,2}-[0-9]{1,2}:[0-9]")
_ZONE = re.compile(r" \(?(utc|gmt|bst|cest|cet|ist|jst|aest|[ecmp][sd]?t|eastern|pacific|central)\b")


def find_times(text: str) -> Iterator[Date]:
    """The times in folded text. "7:30" keeps its morning and its evening reading."""
    for match in _TIME.finditer(text):
        if minutes := _minutes(text, match):
            zone = _ZONE.match(text, match.end())
            first, last = (int(match["second"]),) * 2 if match["second"] else (0, 59)
            starts = [minute % 1440 * 60 for minute in minutes]
            readings = tuple(Period(seconds=(start + first, start + last)) for start in starts)
            span = Span(match.start(), zone.end() if zone and "(" not in zone[0] else match.end())
            yield Date(span, readings, zone=_zone_name(zone[1]) if zone else "")


def _zone_name(written: str) -> str:
    is_american = written in ("eastern", "pacific", "central") or re.fullmatch("[ecmp][sd]?t", written)
    return written[0] if is_american else written.replace("gmt", "utc")


def _is_time(text: str, match: re.Match[str]) -> bool:
    end = match.end()
    if match["half"] or match["oclock"] or match["offset"] or match["mark"] == "h":
        return True
    if match["minute"] == "0":  # as records give opening hours: "9:0-17:30"
        return _CLOCK_RANGE.search(text, max(match.start() - 6, 0), end + 6) is not None
    if ":" in (match["mark"] or ""):
        return text.startswith(" h", end) or not units().after(text, end)
    return bool(_OPENS_RANGE.match(text, end) or (match["mark"] and _ZONE.match(text, end)))


def _minutes(text: str, match: re.Match[str]) -> tuple[int, ...]:
    if match["named"]:
        return (0,) if match["named"] == "midnight" else (720,)
    if not _is_time(text, match):
        return ()
    hour = CARDINALS.get(match["hour"]) or int(match["hour"])
    words = (match["minute"] or "0").split("-")
    minute = sum(CARDINALS.get(word) or int(word) for word in words) + _OFFSETS.get(match["offset"], 0)
    half = match["half"]
    if hour > 12 or (not half and match["hour"].startswith("0")):
        return (hour * 60 + minute,)
    morning = hour % 12 * 60 + minute
    if not half:
        return morning, morning + 720
    is_small_hours = half == "at night" and hour % 12 < 5
    is_morning = is_small_hours or half.endswith(("morning", "midnight")) or re.match(r"a[m. ]", half)
    return (morning,) if is_morning else (morning + 720,)
