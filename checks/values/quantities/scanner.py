"""Finds the quantities in a text, in one pass. Durations are among them; dates are not."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal

from factlint.checks.values.cues import cue
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.numerals import (
    ARTICLE,
    NUMERAL_START,
    OF_A,
    Numeral,
    read_numeral,
    with_added_part,
)
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.equations import find_equations
from factlint.checks.values.quantities.identifiers import read_identifier
from factlint.checks.values.quantities.joins import RATIO_LINK, join_neighbours
from factlint.checks.values.quantities.notation import plain_math
from factlint.checks.values.quantities.qualifiers import qualify_all, read_rate
from factlint.checks.values.units import (
    COUNT,
    INCH,
    MINUTE,
    PERCENT,
    RANK,
    TIMES,
    YEAR,
    YEARS_OLD,
    Unit,
    currencies,
    units,
)
from factlint.harness.core.records import Span
from factlint.harness.core.settings import Locale
from factlint.harness.text.phrases import fold, lead_match

_MULTIPLES = {"once": 1, "twice": 2, "thrice": 3, "doubled": 2, "tripled": 3, "trebled": 3, "quadrupled": 4}
_LETTER_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "b": 10**9, "t": 10**12}

_START = re.compile(
    rf"(?<!\w)(?:(?P<numeral>{NUMERAL_START})|(?P<multiple>{'|'.join(_MULTIPLES)})\b|(?P<article>an?)(?= )"
    r"|(?P<letters>[a-z]{1,8})-?(?=[0-9]))"
)
_REST_OF_WORD = re.compile(r"\w*")
_LETTER_SCALE = re.compile(r"( ?)(mm|[kmbt])(?![\w²³/])")
_LARGE_SCALE = re.compile(r" (?=(?:thousand|million|billion|trillion)\b)")
# After a number and its unit's symbol, as in 5"-7", a dash makes a range.
_MINUS = re.compile(
    r"(?:(?<![\w%)-])(?<![0-9%] )(?<![0-9][\"'°€£$])-|"
    r"\b(?:minus|negative) |(?:\b(?:was|is|of|at|to)|\() - )\Z"
)
_NOT_A_UNIT = re.compile(r" (?:[xp]\b|[vst] ?[0-9])")
_AGE_BRACKET = re.compile(r"\b(?:his|her|their|my|your|early|mid|late|0s and|0s or)[ -]\Z")
_FEET_AND_INCHES = re.compile(r"""(?:' ?|ft)(1[01]|[0-9])(?:"|''|ins?\b|\b)""")
_ATTACHED_INCHES = re.compile(r"in\b| in(?= (?:tall|long|wide|high|deep|thick)\b|\))")
_HOURS_AND_MINUTES = re.compile(r"h ?([0-5]?[0-9])m(?:ins?)?\b")
_AGE_LIMIT = re.compile(r"(?:under|over)[ -][0-9]{1,2}$")
_BELOW_ZERO = re.compile(r" below (?:zero|freezing)\b")
_AGED = re.compile(r"\b(?:aged?|ages|age of|age is|age was) (?:about |around |over |under )?$")


def scan_quantities(text: str, locale: Locale) -> tuple[Quantity, ...]:
    """The quantities of a text, in order and without overlaps."""
    plain = plain_math(text)
    found = _scan(plain.text, locale)
    return tuple(replace(each, span=plain.written(each.span)) for each in found) if plain.traced else found


def _scan(text: str, locale: Locale) -> tuple[Quantity, ...]:
    folded = _prepared(text, locale)
    found: list[Quantity] = []
    position = 0
    while start := _START.search(folded, position):
        floor = found[-1].span.end if found else 0
        quantity = _read(folded, text, start, locale)
        if quantity is None:
            position = _end_of_word(folded, start.start() + 1)
            continue
        position = quantity.span.end
        if quantity.span.start < floor:
            quantity = replace(quantity, span=Span(start.start(), position))
        found[-1:] = join_neighbours(folded, found[-1], quantity) if found else [quantity]
    return qualify_all(folded, found)


def _prepared(text: str, locale: Locale) -> str:
    """Folded text of the same length, less its dates and the signs that make "48 - 12" look like a score."""
    characters = list(cue("not_a_value").blank_out(fold(text)))
    for date in scan_dates(text, locale):
        characters[date.span.start : date.span.end] = "\0" * (date.span.end - date.span.start)
    for equation in find_equations(text, locale):
        for start, end in equation.signs if equation.verdict != "unsure" else ():
            characters[start:end] = "\0" * (end - start)
    return "".join(characters)


def _end_of_word(text: str, offset: int) -> int:
    rest = _REST_OF_WORD.match(text, offset)
    return rest.end() if rest else offset


def _read(text: str, original: str, match: re.Match[str], locale: Locale) -> Quantity | None:
    start, end = match.span()
    if match["multiple"]:
        is_conjunction = match[0] == "once" and read_rate(text, end) is None
        figure = Decimal(_MULTIPLES[match[0]])
        return (
            None if is_conjunction else Quantity(Span(start, end), figure, TIMES, faint=match[0] != "twice")
        )
    if match["article"]:
        return _read_article(text, original, Span(start, end), locale)
    if match["letters"]:
        if not (currencies().before(text, end) and len(match[0]) > 1):
            return read_identifier(text, original, start)
        start = end
    elif identifier := read_identifier(text, original, start):
        return identifier
    numeral = read_numeral(text, start, locale)
    if numeral is None or _is_no_value(text, original, start, numeral):
        return None
    return _measure(text, original, start, numeral)


def _read_article(text: str, original: str, article: Span, locale: Locale) -> Quantity | None:
    """Reads "a million" and "an hour"."""
    if _LARGE_SCALE.match(text, article.end):
        window = text[article.end : article.end + 200]
        numeral = read_numeral("one" + window, 0, locale)
        shift = article.end - len("one")
        if numeral is None:
            return None
        return _measure(text, original, article.start, replace(numeral, end=numeral.end + shift))
    unit = units().after(text, article.end)
    if unit is None or unit.end - unit.start < 3 or text.startswith(("second", "night", "sec"), unit.start):
        return None
    if unit.meaning.dimension not in ("time", "length", "mass", "volume", "points"):
        return None
    quantity = _measure(text, original, article.start, Numeral(article.end, Decimal(1)))
    is_faint = quantity.figure == 1 and not text.startswith("fortnight", unit.start)
    return replace(quantity, faint=is_faint)


def _is_no_value(text: str, original: str, start: int, numeral: Numeral) -> bool:
    """Whether this is the pronoun "one", a match's "half", a network's "5G" or someone's "40s"."""
    word = text[start : numeral.end]
    if word in ("3", "4", "5") and original.startswith("G", numeral.end):
        return not text[numeral.end + 1 : numeral.end + 2].isalpha()
    if text.startswith("s", numeral.end):
        return lead_match(_AGE_BRACKET, text, start) is not None
    if word == "half" and not OF_A.match(text, numeral.end):
        return text.endswith(("first ", "second ", "other ", "first-", "second-"), 0, start)
    if word != "one" or text.startswith("-", numeral.end):
        return False
    if text.endswith(("day ", "number "), 0, start) or RATIO_LINK.match(text, numeral.end):
        return False
    is_span_of_time = text.startswith(" day", numeral.end) and text.endswith(
        ("for ", "in ", "takes "), 0, start
    )
    return not is_span_of_time and bool(
        cue("pronoun").before(text, start) or cue("after_pronoun").after(text, numeral.end)
    )


def _measure(text: str, original: str, start: int, numeral: Numeral) -> Quantity:
    """The numeral at `start`, with its sign, currency and unit."""
    word = text[start : numeral.end]
    if numeral.is_ordinal:
        return Quantity(Span(start, numeral.end), numeral.value, RANK, faint=word in ("first", "second"))
    takes_article = word.startswith(("hundred", "dozen")) or (numeral.is_fraction and word.isalpha())
    if (takes_article or word.startswith("quarter")) and (article := ARTICLE.before(text, start)):
        start = article.start
    minus = lead_match(_MINUS, text, start)
    currency = currencies().before(text, minus.start() if minus else start)
    if currency:
        minus = minus or lead_match(_MINUS, text, currency.start)
        start = currency.start
    if minus:
        start = min(start, minus.end() - 2 if minus[0].endswith(" - ") else minus.start())
    numeral = _with_letter_scale(text, original, numeral, is_money=currency is not None)
    unit, numeral = _read_unit(text, numeral, currency.meaning if currency else None)
    if unit == COUNT and numeral.is_fraction:
        unit, numeral = PERCENT, replace(numeral, value=numeral.value * 100, step=Decimal(1))
    elif unit in (COUNT, YEAR) and lead_match(_AGED, text, start):
        unit = YEARS_OLD
    below_zero = _BELOW_ZERO.match(text, numeral.end)
    return Quantity(
        Span(start, below_zero.end() if below_zero else numeral.end),
        -numeral.value if minus or below_zero else numeral.value,
        unit,
        numeral.step,
        other_reading=numeral.other_reading,
        is_fraction=numeral.is_fraction and unit == PERCENT,
        faint=word in ("one", "half", "zero", "quarter") and unit in (COUNT, PERCENT),
    )


def _with_letter_scale(text: str, original: str, numeral: Numeral, is_money: bool) -> Numeral:
    match = _LETTER_SCALE.match(text, numeral.end)
    if not match:
        return numeral
    letter = original[match.start(2) : match.end(2)]
    # "5m" is a length, unless it is money or counts something: "5m users".
    counts = letter in ("m", "b") and re.match(
        r" (?:people|[a-z]{3,}[^s ]s)\b", text[match.end() : match.end() + 24]
    )
    # "221b" is a house, and "1.2b" a number.
    is_usual = letter in ("k", "K", "M", "B") or (letter == "b" and numeral.step < 1)
    is_scale = is_money or (not match[1] and (is_usual or counts))
    return numeral.scaled(_LETTER_SCALES[match[2]], match.end()) if is_scale else numeral


def _read_unit(text: str, numeral: Numeral, currency: Unit | None) -> tuple[Unit, Numeral]:
    gap = OF_A.match(text, numeral.end) if numeral.is_fraction else None
    filler = cue("filler").after(text, numeral.end)
    found = units().after(text, gap.end() if gap else filler.end if filler else numeral.end)
    if currency:
        is_repeated = found and found.meaning == currency and text[found.start].isalpha()
        return currency, replace(numeral, end=found.end) if found and is_repeated else numeral
    if text.startswith("s", numeral.end) and _AGE_LIMIT.search(text, max(numeral.end - 9, 0), numeral.end):
        return YEARS_OLD, replace(numeral, end=numeral.end + 1)
    if height := _FEET_AND_INCHES.match(text, numeral.end):
        return INCH, replace(numeral, end=height.end(), value=numeral.value * 12 + int(height[1]))
    if minutes := _HOURS_AND_MINUTES.match(text, numeral.end):
        return MINUTE, replace(numeral, end=minutes.end(), value=numeral.value * 60 + int(minutes[1]))
    if attached := _ATTACHED_INCHES.match(text, numeral.end):
        return INCH, replace(numeral, end=attached.end())
    if found is None:
        degrees = re.match(r" ?°|[ -]degrees?\b", text[numeral.end : numeral.end + 10])
        return COUNT, replace(numeral, end=numeral.end + degrees.end()) if degrees else numeral
    if _NOT_A_UNIT.match(text, numeral.end):
        return COUNT, numeral
    return found.meaning, with_added_part(text, replace(numeral, end=found.end))
