"""Finds the quantities in a text, in one pass. Durations are among them; dates are not."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal
from functools import cache

from factlint.harness.analysis.amounts import Quantity
from factlint.harness.analysis.dates import scan_dates
from factlint.harness.analysis.identifiers import read_identifier
from factlint.harness.analysis.numerals import ARTICLE, NUMERAL_START, Numeral, read_numeral, with_added_part
from factlint.harness.analysis.phrases import Phrases, cue, fold, read_table
from factlint.harness.analysis.units import (
    COUNT,
    FOOT,
    INCH,
    MINUTE,
    PERCENT,
    RANK,
    TIMES,
    YEARS_OLD,
    Unit,
    currencies,
    units,
)
from factlint.harness.records import Span
from factlint.harness.settings import Locale

_MULTIPLES = {"once": 1, "twice": 2, "thrice": 3, "doubled": 2, "tripled": 3, "trebled": 3, "quadrupled": 4}
_LETTER_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "b": 10**9, "t": 10**12}
_RATES = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month", "annually": "year"}
_RATES |= {"yearly": "year", "per annum": "year"}

_START = re.compile(
    rf"(?<!\w)(?:(?P<numeral>{NUMERAL_START})|(?P<multiple>{'|'.join(_MULTIPLES)})\b|(?P<article>an?)(?= )"
    r"|(?P<letters>[a-z]{1,8})-?(?=[0-9]))"
)
_REST_OF_WORD = re.compile(r"\w*")
_LETTER_SCALE = re.compile(r"( ?)(mm|[kmbt])(?![\w²³/])")
_LARGE_SCALE = re.compile(r" (?=(?:thousand|million|billion|trillion)\b)")
_MINUS = re.compile(r"(?:(?<![\w%)-])(?<![0-9%] )-|\b(?:minus|negative) |\b(?:was|is|of|at|to) - )$")
_NOT_A_UNIT = re.compile(r" (?:[xp]\b|[vst] ?[0-9])")
_AGE_BRACKET = re.compile(r"\b(?:his|her|their|my|your|early|mid|late|0s and|0s or|under|over)[ -]$")
_FEET_AND_INCHES = re.compile(r"""(?:' ?|ft)(1[01]|[0-9])(?:"|''|ins?\b|\b)""")
_ATTACHED_INCHES = re.compile(r"in\b| in(?= (?:tall|long|wide|high|deep|thick)\b|\))")
_HOURS_AND_MINUTES = re.compile(r"h ?([0-5]?[0-9])m(?:ins?)?\b")
_BELOW_ZERO = re.compile(r" below (?:zero|freezing)\b")
_OF_A = re.compile(r"(?: of)?[ -]an?(?=[ -])")
_PER = re.compile(r"(?: [a-z]{2,12})??(?: ?/ ?| per | an? | each | every )(?=[a-z])")
_RATE = re.compile(rf"(?: [a-z]{{2,12}})?? ({'|'.join(_RATES)})\b")
_AGED = re.compile(r"\b(?:aged?|ages|age of) $")
_RANGE_LINK = re.compile(r" ?- ?| to |-to-| and | or | through ")
_RANGE_LEAD = re.compile(r"\b(between|from) $")
_RATIO_LINK = re.compile(r"[ -](?:in|out of)(?: every)?[ -]")
_SENTENCE_END = re.compile(r"[.!?;] |\n")


def scan_quantities(text: str, locale: Locale) -> tuple[Quantity, ...]:
    """The quantities of a text, in order and without overlaps."""
    folded = _without_dates(text, locale)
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
        found[-1:] = _join(folded, found[-1], quantity) if found else [quantity]
    qualified: list[Quantity] = []
    for quantity, following in zip(found, [*found[1:], None], strict=False):
        room = Span(
            qualified[-1].span.end if qualified else 0, following.span.start if following else len(text)
        )
        if not (quantity.faint and quantity.unit.dimension == "time" and _is_rate(folded, quantity, room)):
            qualified.append(_qualify(folded, quantity, room))
    return tuple(qualified)


def _without_dates(text: str, locale: Locale) -> str:
    characters = list(cue("not_a_value").blank_out(fold(text)))
    for date in scan_dates(text, locale):
        characters[date.span.start : date.span.end] = "\0" * (date.span.end - date.span.start)
    return "".join(characters)


def _end_of_word(text: str, offset: int) -> int:
    rest = _REST_OF_WORD.match(text, offset)
    return rest.end() if rest else offset


def _lead(pattern: re.Pattern[str], text: str, offset: int) -> re.Match[str] | None:
    return pattern.search(text, max(offset - 12, 0), offset)


def _read(text: str, original: str, match: re.Match[str], locale: Locale) -> Quantity | None:
    start, end = match.span()
    if match["multiple"]:
        is_conjunction = match[0] == "once" and _read_rate(text, end) is None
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
        return numeral and _measure(text, original, article.start, replace(numeral, end=numeral.end + shift))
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
        return _lead(_AGE_BRACKET, text, start) is not None
    if word == "half" and not _OF_A.match(text, numeral.end):
        return text.endswith(("first ", "second ", "other ", "first-", "second-"), 0, start)
    if word != "one" or text.startswith("-", numeral.end):
        return False
    if text.endswith(("day ", "number "), 0, start) or _RATIO_LINK.match(text, numeral.end):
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
    minus = _lead(_MINUS, text, start)
    currency = currencies().before(text, minus.start() if minus else start)
    if currency:
        minus = minus or _lead(_MINUS, text, currency.start)
        start = currency.start
    if minus:
        start = min(start, minus.end() - 2 if minus[0].endswith(" - ") else minus.start())
    numeral = _with_letter_scale(text, original, numeral, is_money=currency is not None)
    unit, numeral = _read_unit(text, numeral, currency.meaning if currency else None)
    if unit == COUNT and numeral.is_fraction:
        unit, numeral = PERCENT, replace(numeral, value=numeral.value * 100, step=Decimal(1))
    elif unit == COUNT and _lead(_AGED, text, start):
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
    counts = letter == "m" and re.match(
        r" (?:people|[a-z]{3,}[^s ]s)\b", text[match.end() : match.end() + 24]
    )
    is_scale = is_money or (not match[1] and (letter in ("k", "K", "M", "B") or counts))
    return numeral.scaled(_LETTER_SCALES[match[2]], match.end()) if is_scale else numeral


def _read_unit(text: str, numeral: Numeral, currency: Unit | None) -> tuple[Unit, Numeral]:
    gap = _OF_A.match(text, numeral.end) if numeral.is_fraction else None
    filler = cue("filler").after(text, numeral.end)
    found = units().after(text, gap.end() if gap else filler.end if filler else numeral.end)
    if currency:
        is_repeated = found and found.meaning == currency and text[found.start].isalpha()
        return currency, replace(numeral, end=found.end) if found and is_repeated else numeral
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


def _join(text: str, first: Quantity, second: Quantity) -> list[Quantity]:
    """Two neighbours, as one quantity where they make a compound, a ratio or a range."""
    if second.span.start - first.span.end > 16 or first.code or second.code or first.top is not None:
        return [first, second]
    link = text[first.span.end : second.span.start]
    span = Span(first.span.start, second.span.end)
    if link == " " and first.unit == FOOT and second.unit == COUNT and second.figure < 12:
        second = replace(second, unit=INCH)
    if link in (" ", " and ", ", ") and _is_compound(first, second):
        figure = second.unit.from_base(first.amount + second.amount)
        return [replace(second, span=span, figure=figure, faint=False)]
    if _RATIO_LINK.fullmatch(link) and _is_ratio(first, second, link):
        share = 100 * first.figure / second.figure
        return [Quantity(span, share, PERCENT, parts=(first.figure, second.figure), is_fraction=True)]
    lead = _lead(_RANGE_LEAD, text, first.span.start)
    if not _RANGE_LINK.fullmatch(link) or RANK in (first.unit, second.unit):
        return [first, second]
    is_range = link != " and " or (lead is not None and lead[1] == "between")
    if is_range or text[first.span.end - 1].isdigit():
        first = _sharing(first, second)
    if (
        is_range
        and second.unit == COUNT
        and (first.unit.is_money or first.unit == YEARS_OLD)
        and link != " or "
    ):
        second = replace(second, unit=first.unit)
        first = _sharing(first, second)
    if not is_range or first.unit != second.unit or first.figure >= second.figure:
        return [first, second]
    if link == " or " and second.figure - first.figure > 1:
        return [first, second]
    if lead and lead[1] == "from" and _tells_of_change(text, lead.start()):
        return [first, second]
    span = Span(lead.start() if lead else span.start, span.end)
    return [replace(second, span=span, figure=first.figure, top=second.figure, faint=False)]


def _is_compound(first: Quantity, second: Quantity) -> bool:
    """As in "5 ft 10 inches" and "an hour and 20 minutes"."""
    return (
        first.family == second.family
        and first.family in ("time", "length", "mass")
        and 0 < second.amount < first.unit.size <= second.unit.size * 60
        and second.unit != first.unit
    )


def _is_ratio(first: Quantity, second: Quantity, link: str) -> bool:
    is_round = second.figure <= 10 or (first.figure == 1 and "in" in link)
    return first.unit == second.unit == COUNT and 0 < first.figure < second.figure and is_round


def _sharing(first: Quantity, second: Quantity) -> Quantity:
    """The first of "3 to 5 million euros", with the scale and unit that are written only once."""
    if first.unit not in (COUNT, second.unit):
        return first
    scale = next((s for s in (10**12, 10**9, 10**6, 10**3) if second.figure >= s), 1)
    if second.step >= 100 and first.step <= 1 and abs(first.figure) * scale <= second.figure * 5:
        first = replace(first, figure=first.figure * scale, step=first.step * scale)
    return replace(first, unit=second.unit, faint=False)


def _clause_start(text: str, offset: int, reach: int) -> int:
    start = max(offset - reach, 0)
    return max((end.end() for end in _SENTENCE_END.finditer(text, start, offset)), default=start)


def _tells_of_change(text: str, offset: int) -> bool:
    start = _clause_start(text, offset, 80)
    return cue("change").near(text, start, offset) or cue("fall").near(text, start, offset)


def _is_rate(text: str, quantity: Quantity, room: Span) -> bool:
    """Whether this is the "a day" of "two tablets a day"."""
    between = text[room.start : quantity.span.start]
    is_close = room.start > 0 and len(between) < 16 and between.count(" ") <= 2
    return (
        is_close
        and text.startswith("a", quantity.span.start)
        and not re.search(r"\b(?:for|in|after)\b", between)
    )


def _read_rate(text: str, offset: int) -> Decimal | None:
    if rate := _RATE.match(text, offset):
        unit = units().after(_RATES[rate[1]], 0)
    else:
        per = _PER.match(text, offset)
        unit = units().after(text, per.end()) if per else None
    return unit.meaning.size if unit and unit.meaning.dimension == "time" else None


@cache
def _hedges(side: str) -> Phrases[str]:
    rows = [row for row in read_table("number_hedges.tsv") if row[0] == side]
    return Phrases({spelling: meaning for _, meaning, spellings in rows for spelling in spellings.split("|")})


def _qualify(text: str, quantity: Quantity, room: Span) -> Quantity:
    """Adds what the words round a quantity say of it. Its span may grow, within `room`."""
    if quantity.code or quantity.unit == RANK:
        return quantity
    start, end = quantity.span
    hedge = ""
    before, after = _hedges("before").before(text, start), _hedges("after").after(text, end)
    if before and before.start >= room.start and not _is_false_hedge(text, before.start, before.end):
        hedge, start = before.meaning, before.start
    elif after and after.end <= room.end:
        hedge, end = after.meaning, after.end
    return replace(
        quantity,
        span=Span(start, end),
        hedge=hedge if quantity.top is None or hedge == "about" else "",
        per=_read_rate(text, end),
        is_loss=cue("fall").near(text, _clause_start(text, start, 50), end + 16),
    )


def _is_false_hedge(text: str, start: int, end: int) -> bool:
    """Whether the words only look like a hedge, as in "went up to 6%"."""
    return text[start:end] == "up to" and cue("change").before(text, start) is not None
