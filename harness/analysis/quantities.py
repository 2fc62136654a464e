"""Finds the quantities in a text."""

import re
from dataclasses import dataclass
from decimal import Decimal

from factlint.harness.records import Span
from factlint.harness.settings import Locale


@dataclass(frozen=True)
class Quantity:
    span: Span
    value: Decimal


def scan_quantities(text: str, locale: Locale) -> tuple[Quantity, ...]:
    found = re.finditer(
        r"(?<![\w.,-])(?!(?:19|20)\d\d\b)[0-9]{1,30}(?:,[0-9]{3}){0,9}(?:\.[0-9]{1,30})?", text
    )
    return tuple(Quantity(Span(*match.span()), Decimal(match[0].replace(",", ""))) for match in found)
