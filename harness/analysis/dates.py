"""Finds the dates in a text."""

import re
from dataclasses import dataclass

from factlint.harness.records import Span
from factlint.harness.settings import Locale


@dataclass(frozen=True)
class Date:
    span: Span
    value: int


def scan_dates(text: str, locale: Locale) -> tuple[Date, ...]:
    return tuple(
        Date(Span(*match.span()), int(match[0])) for match in re.finditer(r"\b(?:19|20)\d\d\b", text)
    )
