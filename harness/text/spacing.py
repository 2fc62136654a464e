"""Finds the spaces that a tokeniser left inside words and numbers: "do n't", "3 . 5", "U . S ."."""

from __future__ import annotations

import re
from collections.abc import Iterator

from factlint.harness.text.phrases import lead_match

_SPACED_MARK = re.compile(r" (?:[.,:/'+-]|n't)")
_ABBREVIATIONS = "mrs?|ms|dr|prof|st|mt|vs|approx"
_SHORT_MONTHS = "jan|feb|aug|sept?|oct|nov|dec"
# Every space inside a match is a stray one.
_SPLIT = re.compile(
    rf"""
      \w\ (?:n't|n\ '\ t)\b
    | \w\ '\ (?:t|s|re|ve|ll|d|m)\b | \w\ '(?:s|re|ve|ll|d|m)\b(?![-'])
    | \b[od]\ '\ (?=[a-z]{{3}})
    | (?<![\w'])(?<!'\ )[a-z](?:\ \.\ [a-z]){{1,5}}\ \.
    | \b(?:{_ABBREVIATIONS})\ \.(?=\ \w) | \b(?:no|{_SHORT_MONTHS})\ \.(?=\ \d)
    | \d\ -\ (?:{_SHORT_MONTHS}|mar|apr|may|ju[nl])\ -\ (?=\d) | (?<=\de)\ [-+]\ (?=\d)
    | (?<=\d)\ :\ (?=[0-5]\d\b)
    | (?<=\d\ [a-z])[a-z]?\ /\ (?=[a-z]{{1,3}}\b)
    | (?-i:[A-Z]{{2}})\ -\ (?=\d{{2}})(?=[^.]{{0,200}}\ [.,])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_POINT = re.compile(r" \. (?<=\d \. )(?=\d)(?!\d+,\d)")
_GROUPED = re.compile(r"(?<![\d.])[1-9]\d{0,2}(?: , \d{2}(?= , \d{2}))*(?: , \d{3}\b)+")
_MONTH = rf"\b(?:{_SHORT_MONTHS}|mar|apr|may|ju[nl])(?:ch|il|e|y|r?uary|ust|[eo]m?ber)?\W+"
_ENDS_IN_A_DATE = re.compile(rf"(?:{_MONTH}[0-3]?\d|(?<![$£€])(?<![$£€] )\b(?:19|20)\d\d)$", re.IGNORECASE)
_LIST_GOES_ON = re.compile(r"(?: ,)? (?:and|or) \d{3}\b(?! , \d{3})")


def stray_spaces(text: str) -> Iterator[tuple[int, int]]:
    """In a line whose spaces are all single."""
    if not _SPACED_MARK.search(text):
        return
    for match in _SPLIT.finditer(text):
        yield from _spaces_in(match)
    for match in _POINT.finditer(text):
        if not _follows_a_date(text, match.start()):
            yield from _spaces_in(match)
    for match in _GROUPED.finditer(text):
        is_one = _is_one_number(match)
        yield from (space for space in _spaces_in(match) if is_one or text[space[1]] == ",")


def _is_one_number(match: re.Match[str]) -> bool:
    """Unlike "on May 12 , 150 people left" and "rooms 101 , 102 and 103"."""
    text, start = match.string, match.start()
    first = match[0].partition(" ")[0]
    if len(first) == 3:
        return " 000" in match[0] or not _LIST_GOES_ON.match(text, match.end())
    return " 0" in match[0] or not _follows_a_date(text, start + len(first))


def _follows_a_date(text: str, offset: int) -> bool:
    """There a full stop more often ends a sentence, and a comma a phrase."""
    return lead_match(_ENDS_IN_A_DATE, text, offset) is not None


def _spaces_in(match: re.Match[str]) -> Iterator[tuple[int, int]]:
    return ((offset, offset + 1) for offset in range(*match.span()) if match.string[offset] == " ")
