"""The figures of a case, each with its unit and with the words that say what it is a figure of."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import takewhile
from math import isclose

from factlint.checks.values.dates.periods import Date
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.index import index_values
from factlint.checks.values.owners import ValueMention, clause_of, stem, telling_stems
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.operands import is_amount, verb_of
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.quantities.solver.measures import (
    CLOCK,
    DATE,
    SCALES,
    YEAR_NUMBER,
    Measure,
    measure_of,
)
from factlint.checks.values.units import COUNT, PERCENT, Unit, units
from factlint.harness.core.records import Span
from factlint.harness.core.settings import Locale
from factlint.harness.text.document import Document, Sentence, Token
from factlint.harness.text.phrases import fold

_REACH = 30  # tokens on either side
_RATE_REACH = 40  # characters
_BREAKS = frozenset([",", ";", "and", "but", "or", "while", "whereas", "plus", "=", "so"])
_PER = re.compile(r"(?: ?/ ?|\b(?:per|an?|each|every) )(?=(\w+))")
_SCALE = re.compile(r"(?:thousand|illion|lakh|crore|\d ?(?:k|m|mm|mn|b|bn|t))\b")
_SMALL = range(2, 400)
_SOME_YEAR, _RECENT_YEARS = 2001, range(1850, 2050)


@dataclass(frozen=True, eq=False)
class Figure:
    document: Document
    mention: ValueMention[Quantity] | ValueMention[Date]
    measure: Measure
    # The stem of what it is given for one of: the "user" of "$12 per user".
    basis: str = ""

    @property
    def span(self) -> Span:
        return self.mention.value.span

    @property
    def words(self) -> str:
        return self.span.of(self.document.text)

    @property
    def quantity(self) -> Quantity | None:
        return self.mention.value if isinstance(self.mention.value, Quantity) else None

    @property
    def is_small(self) -> bool:
        """Whether it may be a count of things in the text, or common knowledge: "both plans", "12 months"."""
        return self.measure.unit.dimension in ("count", "time") and self.measure.value in _SMALL

    @property
    def sentence(self) -> Sentence:
        return self.document.sentences[self.mention.sentence]

    @cached_property
    def before(self) -> Sequence[Token]:
        """The nearest first."""
        first = self.document.tokens_in(self.span)[0].index
        return self.document.tokens[max(first - _REACH, self.sentence.tokens[0].index) : first][::-1]

    @cached_property
    def after(self) -> Sequence[Token]:
        last = self.document.tokens_in(self.span)[-1].index
        return self.document.tokens[last + 1 : min(last + _REACH, self.sentence.tokens[-1].index) + 1]

    @cached_property
    def phrase(self) -> list[Token]:
        """Its own stretch of the sentence. In a row, that is its column's name."""
        sides = (takewhile(lambda token: token.lower not in _BREAKS, s) for s in (self.before, self.after))
        return [token for side in sides for token in side]

    @cached_property
    def phrase_stems(self) -> set[str]:
        return naming_stems(self.phrase)

    @cached_property
    def sentence_stems(self) -> set[str]:
        return naming_stems([*self.before, *self.after])

    @cached_property
    def verb(self) -> Token:
        return verb_of(self.document, self.span)

    @cached_property
    def subject(self) -> Token | None:
        return clause_of(self.document, self.span).subject

    def repeats(self, other: Figure) -> bool:
        one, two = self.measure, other.measure
        is_unnamed = any(each.measure.unit == COUNT and not each.mention.noun for each in (self, other))
        if not (one.unit == two.unit or is_unnamed):
            sizes = [each.value * float(each.unit.size) for each in (one, two)]
            return one.unit.dimension == two.unit.dimension and isclose(*sizes)
        sizes = [abs(two.value) * scale for scale in (1, *SCALES * (one.is_scaled > two.is_scaled))]
        if is_unnamed and PERCENT in (one.unit, two.unit):
            # A working writes 15% as 0.15, 1.15 or 0.85, and a record as 15.
            sizes += [1 + two.value, 1 - two.value] if two.unit == PERCENT else [two.value / 100]
        return any(isclose(abs(one.value), size) for size in sizes)


def naming_stems(tokens: Sequence[Token]) -> set[str]:
    """A year or a code may name a figure, but another figure does not."""
    return telling_stems(t for t in tokens if t.pos != "NUM" or re.search(r"^(19|20)\d\d$|[A-Z]", t.text))


def _quantity_figure(document: Document, mention: ValueMention[Quantity]) -> Figure:
    quantity = mention.value
    following = fold(document.text[quantity.span.end : quantity.span.end + _RATE_REACH])
    following = re.split(r"[,;.\d\n]| and | or ", following, maxsplit=1)[0]
    leading = fold(document.text[max(quantity.span.start - _RATE_REACH, 0) : quantity.span.start])
    leading = re.split(r"[,;.\d\n]| and | or ", leading)[-1]
    rates = [(following, each) for each in _PER.finditer(following) if each.start() < 25]
    rates += [(leading, each) for each in _PER.finditer(leading) if not each[0].startswith("a")]
    rates = [(text, each) for text, each in rates if each.start() < 2 or not each[0].startswith("a")]
    pers = [found.meaning for text, each in rates if (found := units().after(text, each.end()))]
    per = Unit("time", (quantity.per,)) if quantity.per else next(iter(pers), None)
    is_scaled = _SCALE.search(fold(quantity.span.of(document.text))) is not None and quantity.step >= 10
    bases = {each[1] for _, each in rates}
    near = document.tokens_in(Span(quantity.span.start - _RATE_REACH, quantity.span.end + _RATE_REACH))
    basis = next((stem(token) for token in near if token.lower in bases), "")
    return Figure(document, mention, measure_of(quantity, per, is_scaled=is_scaled), basis)


def figures_of(sentences: Iterable[Sentence], locale: Locale) -> Iterator[Figure]:
    """Their quantities, and the dates and times of day between which a length of time may lie."""
    for sentence in sentences:
        document = sentence.document
        for mention in index_values(document, scan_quantities, locale).by_sentence.get(sentence.index, ()):
            quantity = mention.value
            if is_amount(quantity, document):
                yield _quantity_figure(document, mention)
            elif quantity.top is not None and "from" in (
                mention.frame[1],
                quantity.span.of(document.text)[:4],
            ):
                ends = (replace(quantity, figure=end, top=None) for end in quantity.figures)
                yield from (_quantity_figure(document, replace(mention, value=end)) for end in ends)
        for dated in index_values(document, scan_dates, locale).by_sentence.get(sentence.index, ()):
            words = dated.value.span.of(document.text)
            # A record's 1750 is read as a year for want of a comma.
            if words.isdecimal() and len(words) == 4 and int(words) not in _RECENT_YEARS:
                yield Figure(document, dated, Measure(int(words)))
            elif moment := _moment(dated.value):
                yield Figure(document, dated, moment)


def _moment(value: Date) -> Measure | None:
    years, months, days, _, seconds = (extent[0] if extent else None for extent in value.readings[0])
    if seconds is not None:
        return Measure(seconds / 3600, CLOCK)
    if months and days:
        try:
            return Measure(date(years or _SOME_YEAR, months, days).toordinal(), DATE)
        except ValueError:
            return None
    return Measure(years + ((months or 1) - 1) / 12, YEAR_NUMBER) if years else None
