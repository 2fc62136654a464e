"""Units of measure and currencies."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from factlint.harness.text.lexicon import read_table
from factlint.harness.text.phrases import Phrases, fold

CURRENCIES = frozenset(
    {
        "dollar",
        "sterling",
        "euro",
        "yen",
        "yuan",
        "rupee",
        "franc",
        "rouble",
        "zloty",
        "crown",
        "peso",
        "real",
    }
)


@dataclass(frozen=True)
class Unit:
    dimension: str
    # The usual size first: a gallon or a gigabyte has more than one.
    sizes: tuple[Decimal, ...] = (Decimal(1),)
    zero: Decimal = Decimal(0)

    @property
    def size(self) -> Decimal:
        return self.sizes[0]

    @property
    def is_money(self) -> bool:
        return self.dimension in CURRENCIES

    @property
    def family(self) -> str:
        return "money" if self.is_money else self.dimension

    def in_base(self, figure: Decimal) -> Decimal:
        return (figure - self.zero) * self.size

    def from_base(self, amount: Decimal) -> Decimal:
        return amount / self.size + self.zero


COUNT = Unit("count")
RANK = Unit("rank")
PERCENT = Unit("share")
YEARS_OLD = Unit("age")
TIMES = Unit("multiple")
FOOT = Unit("length", (Decimal("0.3048"),))
INCH = Unit("length", (Decimal("0.0254"),))
MINUTE = Unit("time", (Decimal(60),))
YEAR = Unit("time", (Decimal(31_557_600),))
STERLING = Unit("sterling")


@cache
def units() -> Phrases[Unit]:
    return Phrases(_by_spelling())


@cache
def currencies() -> Phrases[Unit]:
    """The signs and codes that may stand before a number."""
    return Phrases(
        {
            spelling: unit
            for spelling, unit in _by_spelling().items()
            if unit.is_money and unit.size == 1 and len(spelling) <= 4 - spelling.isalpha()
        }
    )


@cache
def _by_spelling() -> dict[str, Unit]:
    table = {}
    for dimension, definition, spellings in read_table(__package__, "units.tsv"):
        sizes, _, zero = definition.partition("+")
        unit = Unit(dimension, tuple(map(_ratio, sizes.split(" or "))), Decimal(zero or 0))
        table.update(dict.fromkeys(fold(spellings).split("|"), unit))
    return table


def _ratio(text: str) -> Decimal:
    numerator, _, denominator = text.partition("/")
    return Decimal(numerator) / Decimal(denominator or 1)
