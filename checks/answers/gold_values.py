"""A gold answer that is a number: matched in the unit that the question asks for, at the gold's precision."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from factlint.checks.answers.gold_sentences import main_claim
from factlint.checks.values.cues import cue
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.qualifiers import direction_of
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.units import COUNT, PERCENT, Unit
from factlint.harness.core.records import Span
from factlint.harness.core.settings import Locale
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Document
from factlint.harness.text.final_answer import FinalAnswer, concludes
from factlint.harness.text.phrases import fold
from factlint.harness.text.vocabulary import new_words

# What follows names a scale or a unit: "in USD millions", "how many minutes".
_ASKED_UNIT = re.compile(
    r"\b(?:in|how many) (?:units of |(?:USD|EUR|GBP|[$€£]) ?)?([^\d\s]+(?: [^\d\s]+){0,2})", re.I
)
_ASKS_FOR_A_TIME = re.compile(r"\b(?:when|year|date|decade|century)\b(?![- ](?:over|on|end))", re.IGNORECASE)
_LIKE_A_YEAR = re.compile(r"(?<![\w.,/–-])[12]\d{3}(?![\w/–-]|[.,]\d)")
_RESULT = re.compile(r".*[=≈]")
# An answer less precise than the gold may lie this far from it.
_ROUNDED_WITHIN = Decimal("0.02")


@dataclass(frozen=True)
class ValueOffers:
    """The numbers that a reply gives as its answer."""

    gold: Span
    right: tuple[Span, ...]
    wrong: tuple[Span, ...]
    # No other sentence could be the answer.
    is_final: bool


def value_offers(
    gold: Document, answer: FinalAnswer, question: Document | None, locale: Locale
) -> ValueOffers | None:
    """None unless the gold is a number."""
    asked = question.text if question else ""
    wanted = _gold_value(gold, question, locale)
    if wanted is None:
        return None
    readings = list(_readings(wanted, asked, locale))
    given = {each.amount for each in scan_quantities(asked, locale)}
    offers = {claim: found for claim in answer.deciding if (found := _offers(claim, readings, asked, locale))}
    # A number that the question gave is an answer only where the reply has no other.
    fresh = {
        claim: new
        for claim, found in offers.items()
        if (new := [each for each in found if each.amount not in given or _RESULT.match(claim.text)])
    }
    offers = fresh or {claim: found[-1:] for claim, found in offers.items()}
    deciding = _last_word(list(offers), answer)
    values = [value for claim in deciding or offers for value in offers[claim]]
    direction, reply = _direction_wanted(gold, wanted, asked), fold(answer.claims[0].sentence.document.text)
    right = tuple(
        value.span
        for value in values
        if any(_agrees(value, each) for each in readings) and direction * direction_of(reply, value) >= 0
    )
    return ValueOffers(
        wanted.span, right, tuple(value.span for value in values if value.span not in right), bool(deciding)
    )


def _direction_wanted(gold: Document, value: Quantity, question: str) -> int:
    """A bare gold may be the size of a fall, unless the question asks only of a rise."""
    if value.figure < 0:
        return 0
    asked = fold(question)
    rises, falls = (cue(name).near(asked, 0, len(asked)) for name in ("rise", "fall"))
    return direction_of(fold(gold.text), value) or int(rises and not falls)


def _last_word(claims: Sequence[Claim], answer: FinalAnswer) -> Sequence[Claim]:
    """Of the claims that offer a number, the one that settles the matter, if one does."""
    if answer.is_marked or len(claims) == 1:
        return claims[:1]
    if answer.is_worked_out:
        after = [claim for claim in claims if not _RESULT.match(claim.text) and concludes(claim)]
        later_sums = [
            claim for claim in claims if _RESULT.match(claim.text) and after and claim.span > after[-1].span
        ]
        return after[-1:] if after and not later_sums else claims[-1:]
    return [claim for claim in claims[-1:] if concludes(claim)]


def _gold_value(gold: Document, question: Document | None, locale: Locale) -> Quantity | None:
    if question and _ASKS_FOR_A_TIME.search(question.text) and _LIKE_A_YEAR.search(gold.text):
        return None
    main, asked = main_claim(gold), [question] if question else []
    values = _numbers(gold.text, main.span, locale)
    if len(values) != 1 or not values[0].is_plain or values[0].family == "rank":
        return None
    others = [
        token for token in main.tokens if not token.span.overlaps(values[0].span) and token.text.isalpha()
    ]
    # "Apollo 11" is a name, and "5 km from the coast" says more than a number.
    new = new_words(others, asked)
    is_name = any(token.text.istitle() for token in (others if main.is_fragment else new))
    return None if is_name or len(new) > 1 else values[0]


def _numbers(text: str, within: Span, locale: Locale) -> list[Quantity]:
    """With what looks like a year, where there is nothing else."""
    found = [
        replace(each, span=Span(each.span.start + within.start, each.span.end + within.start))
        for each in scan_quantities(within.of(text), locale)
    ]
    years = _LIKE_A_YEAR.finditer(text, *within)
    return found or [Quantity(Span(*year.span()), Decimal(year[0])) for year in years]


def _readings(gold: Quantity, question: str, locale: Locale) -> Iterator[Quantity]:
    """First as it stands, though a bare number is in the unit that the question names, if it names one."""
    asked = [
        one
        for words in _ASKED_UNIT.findall(question)
        for one in scan_quantities("1 " + re.sub(r"(illion|thousand)s", r"\1", words), locale)[:1]
    ]
    unit = next((one.unit for one in asked if one.unit != COUNT), COUNT) if gold.unit == COUNT else gold.unit
    yield replace(gold, unit=unit)
    yield from (_scaled(gold, one.figure, unit) for one in asked if one.figure != 1)
    if gold.unit == PERCENT:
        yield _scaled(gold, Decimal("0.01"), COUNT)
    if gold.unit == COUNT:
        yield _scaled(gold, Decimal(100), PERCENT)


def _scaled(value: Quantity, factor: Decimal, unit: Unit) -> Quantity:
    return replace(value, figure=value.figure * factor, step=value.step * factor, unit=unit)


def _offers(claim: Claim, readings: Sequence[Quantity], question: str, locale: Locale) -> list[Quantity]:
    text = claim.sentence.document.text
    working = _RESULT.match(claim.text)
    result = Span(claim.span.start + (working.end() if working else 0), claim.span.end)
    return [
        value
        for value in _numbers(text, result, locale)
        if not (
            value.code
            or value.family == "rank"
            or (value.faint and not any(_agrees(value, r) for r in readings))
        )
        and not (_LIKE_A_YEAR.fullmatch(value.span.of(text)) and value.span.of(text) in question)
        and any(COUNT in (value.unit, each.unit) or value.family == each.family for each in readings)
    ]


def _agrees(value: Quantity, gold: Quantity) -> bool:
    if value.unit.dimension == gold.unit.dimension:
        figure, step = gold.unit.from_base(value.amount), value.step * value.unit.size / gold.unit.size
    elif value.unit == PERCENT and abs(gold.figure) < 1:
        # A bare 0.035 is 3.5%.
        return False
    elif COUNT in (value.unit, gold.unit) and not (value.is_fraction or gold.is_fraction):
        figure, step = value.figure, value.step
    else:
        return False
    gap = min(
        abs(figure - gold.figure),
        abs(figure + gold.figure) if value.is_loss or gold.is_loss else abs(figure - gold.figure),
    )
    # A fraction is exact, though it is kept as a whole percentage.
    is_at_gold_precision = gap <= (gold.step / 200 if gold.is_fraction else gold.step / 2)
    is_rounded = gap <= min(step / 2, abs(gold.figure) * _ROUNDED_WITHIN) and not value.is_fraction
    return value.top is None and (is_at_gold_precision or is_rounded)
