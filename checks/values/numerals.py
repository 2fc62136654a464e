"""Reads one number, in digits or in words, with its fraction and its scale."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from math import gcd

from factlint.checks.values.units import units
from factlint.harness.core.settings import Locale
from factlint.harness.text.lexicon import read_table
from factlint.harness.text.phrases import Phrases, any_of

CARDINALS = {cardinal: int(value) for value, cardinal, _ in read_table(__package__, "number_words.tsv")}
ORDINALS = {ordinal: int(value) for value, _, ordinal in read_table(__package__, "number_words.tsv")}
_SCALES = {
    spelling: int(factor)
    for factor, spellings in read_table(__package__, "number_scales.tsv")
    for spelling in spellings.split("|")
}
_DENOMINATORS = {word: value for word, value in ORDINALS.items() if 2 < value <= 10} | {
    "half": 2,
    "quarter": 4,
    "hundredth": 100,
    "thousandth": 1000,
}
_SCALE_WORDS = Phrases(_SCALES)
ARTICLE = Phrases({"a": 1, "an": 1})
_VULGAR = "[¼-¾⅐-⅞]"
_MOST_WORDS = 32
_NOUGHTS = ("nought", "naught")

_FIRST_WORDS = any_of([*CARDINALS, *ORDINALS, "half", "quarter", "dozen", "thousandth", *_NOUGHTS])
NUMERAL_START = rf"(?:[0-9]|(?<![.\w])\.[0-9]|{_VULGAR}|{_FIRST_WORDS}\b)"

_WORD = re.compile(r"(?: ?- ?| )?([a-z]{1,12})\b")
_AFTER_COMMA = re.compile(
    rf" ?,(?= (?P<count>(?:(?:{any_of(CARDINALS)}|and)\b(?: ?- ?| )?){{1,6}})(?P<scale>[a-z]*))"
)
_GROUPS = {
    "point": r"(?:,[0-9]{2}){0,3}(?:(?:,| , |, (?=0))[0-9]{3}){1,9}|(?:[ '][0-9]{3}){1,9}",
    "comma": r"(?:(?:\.| \. |[ '])[0-9]{3}){1,9}",
}
# A spaced mark may also end a sentence, and a comma may also part a list such as "1,2,3".
_LOOSE_MARK = r" \. |\. (?=[0-9]{1,2} ?(?:%|per ?cent|[mb]illion))|(?<!,[0-9])(?<!,[0-9]{2}),(?![0-9]+,[0-9])"
_MARKS = {"point": rf"\.|(?<![0-9]{{4}})(?:{_LOOSE_MARK})", "comma": r"\.|,| , "}
_DIGITS = {
    mark: re.compile(
        rf"(?P<whole>[1-9][0-9]{{0,2}}(?:{groups})(?![0-9])|[0-9]{{1,30}}|(?=\.[0-9]))"
        rf"(?:(?P<mark>{_MARKS[mark]})(?P<decimals>[0-9]{{1,30}}))?"
    )
    for mark, groups in _GROUPS.items()
}
_CONTINENTAL = re.compile(
    r"([1-9][0-9]{0,2}(?:(?:\.[0-9]{3}){2,9}|\.[0-9]{3}(?=,[0-9])))(?:(?:,| , )([0-9]{1,30}))?(?![0-9])"
)
_EXPONENT = re.compile(r"e([-+]?[0-9]{1,2})\b| ?[x×*] ?10(?:\^([-+]?[0-9]{1,2})|(⁻?[⁰¹²³⁴-⁹]{1,2}))")
_ORDINAL_ENDING = re.compile(r"(?:(?<=1)st|nd|rd|th)\b")
_POWER = re.compile(r"\^(-?[0-9]{1,2})(?![0-9]|\.[0-9])")
_SLASHED = re.compile(rf"([0-9]{{1,9}})( ?[/⁄] ?)([1-9][0-9]{{0,8}})(?![0-9/]|[.,][0-9])|({_VULGAR})")
_USUAL_DENOMINATORS = (2, 3, 4, 5, 6, 7, 8, 10, 16, 32)
_AND_A_PART = re.compile(
    rf"[ -]and[ -](an?|{any_of(word for word, value in CARDINALS.items() if 0 < value < 10)})"
    rf"[ -]({any_of(_DENOMINATORS)})s?\b"
)
OF_A = re.compile(r"(?: of)?[ -]an?(?=[ -])")


@dataclass(frozen=True)
class Numeral:
    end: int
    value: Decimal
    # What its last written digit is worth: 100,000 in "1.2 million".
    step: Decimal = Decimal(1)
    scale: int = 1
    is_ordinal: bool = False
    is_fraction: bool = False
    # The value under the other convention for marks, as for "1.200".
    other_reading: Decimal | None = None

    def scaled(self, factor: int, end: int) -> Numeral:
        other = self.other_reading and self.other_reading * factor
        return Numeral(end, self.value * factor, self.step * factor, self.scale * factor, other_reading=other)


def read_numeral(text: str, start: int, locale: Locale) -> Numeral | None:
    """The number that starts at `start` in folded text."""
    numeral = _read_slashed(text, start) or _read_digits(text, start, locale) or _read_words(text, start)
    if numeral is None or numeral.is_ordinal:
        return numeral
    numeral = with_added_part(text, numeral)
    for _ in range(2):
        of_a = OF_A.match(text, numeral.end) if numeral.is_fraction else None
        if scale := _SCALE_WORDS.after(text, of_a.end() if of_a else numeral.end):
            numeral = with_added_part(text, numeral.scaled(scale.meaning, scale.end))
    return numeral


def with_added_part(text: str, numeral: Numeral) -> Numeral:
    """Takes in a following "and a half", but not "and a fifth player" or "and a third of the rest"."""
    match = _added_part(text, numeral.end)
    if not match:
        return numeral
    part = Decimal(CARDINALS.get(match[1], 1)) / _DENOMINATORS[match[2]] * numeral.scale
    return replace(numeral, end=match.end(), value=numeral.value + part, step=numeral.step / 10)


def _added_part(text: str, offset: int) -> re.Match[str] | None:
    match = _AND_A_PART.match(text, offset)
    if not match or text.startswith(" of ", match.end()):
        return None
    may_be_ordinal = match[1] in ("a", "an") and match[2] in ORDINALS
    follows = text[match.end() : match.end() + 24]
    return None if may_be_ordinal and not re.match(r" ?(?:[^\w -]|$)|[ -]\w+(?:s|ion)\b", follows) else match


def _read_slashed(text: str, start: int) -> Numeral | None:
    match = _SLASHED.match(text, start)
    if not match:
        return None
    parts = unicodedata.normalize("NFKC", match[4]).split("⁄") if match[4] else match.group(1, 3)
    above, below = map(int, parts)
    is_sure = match[4] or "⁄" in match[2] or (0 < above < below and below in _USUAL_DENOMINATORS)
    # Other pairs may be a blood pressure, a day or two sizes, so only those in lowest terms count.
    is_reduced = match[2] == "/" and match[0][0] != "0" and gcd(above, below) == 1 < below < 100
    is_likely = is_reduced and above < max(below, 10) and not units().after(text, match.end())
    return _fraction(above, below, match.end()) if is_sure or is_likely else None


def _fraction(above: int, below: int, end: int) -> Numeral:
    step = Decimal("0.01") if below < 100 else Decimal(1) / below
    return Numeral(end, Decimal(above) / below, step, is_fraction=above < below)


def _read_digits(text: str, start: int, locale: Locale) -> Numeral | None:
    if match := _CONTINENTAL.match(text, start):
        return _decimal(match[1], match[2] or "", match.end())
    match = _DIGITS[locale.decimal_mark].match(text, start)
    if not match:
        return None
    numeral = _decimal(match["whole"], match["decimals"] or "", match.end())
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", match[0]) and (match["mark"] or "." in match[0]):
        other = numeral.value * 1000 if match["mark"] else numeral.value / 1000
        numeral = replace(numeral, other_reading=other)
    if exponent := _EXPONENT.match(text, numeral.end):
        power = int(unicodedata.normalize("NFKC", exponent[exponent.lastindex or 1]).replace("−", "-"))
        return Numeral(exponent.end(), numeral.value.scaleb(power), numeral.step.scaleb(power))
    if (raised := _POWER.match(text, numeral.end)) and numeral.value:
        value = numeral.value ** int(raised[1])
        return Numeral(raised.end(), value, min(value, numeral.step))
    if match["mark"]:
        return numeral
    if ending := _ORDINAL_ENDING.match(text, numeral.end):
        return replace(numeral, end=ending.end(), is_ordinal=True)
    part = _read_slashed(text, numeral.end + text.startswith(" ", numeral.end))
    if part and part.is_fraction:
        return Numeral(part.end, numeral.value + part.value, part.step)
    return numeral


def _decimal(whole: str, decimals: str, end: int) -> Numeral:
    digits = re.sub("[^0-9]", "", whole) or "0"
    return Numeral(end, Decimal(f"{digits}.{decimals}"), Decimal(1).scaleb(-len(decimals)))


def _read_words(text: str, start: int) -> Numeral | None:
    words: list[tuple[str, int]] = []
    position = start
    while len(words) < _MOST_WORDS and (match := _WORD.match(text, position)):
        words.append(("zero" if match[1] in _NOUGHTS else match[1], match.end()))
        if _added_part(text, match.end()):
            break
        position = _past_comma(text, *words[-1])
    if not words:
        return None
    first, first_end = words[0]
    has_article = ARTICLE.before(text, start) is not None
    if text.startswith(_NOUGHTS, start) and not text.startswith(" point", first_end):
        return None
    is_led = has_article or (first == "quarter" and _SCALE_WORDS.after(text, first_end) is not None)
    if first == "half" or (first in _DENOMINATORS and is_led and _is_part(text, first, first_end)):
        return _fraction(1, _DENOMINATORS[first], first_end)
    if first == "dozen":
        return Numeral(first_end, Decimal(12), Decimal(12), 12)
    if 0 < CARDINALS.get(first, 0) < 10 and len(words) > 1:
        second, second_end = words[1]
        below = _DENOMINATORS.get(second.removesuffix("s"), 0)
        if CARDINALS[first] < below and second.endswith("s") == (first != "one"):
            return _fraction(CARDINALS[first], below, second_end)
    if has_article and first in CARDINALS and [word for word, _ in words[1:2]] == ["second"]:
        return _read_whole(words[:1])  # "a thirty-second clip"
    return _read_whole(words)


def _past_comma(text: str, word: str, end: int) -> int:
    """A number runs on in "two thousand, six hundred", and not in "two thousand, three thousand"."""
    scale = _SCALES.get(word, 0)
    comma = _AFTER_COMMA.match(text, end) if scale >= 1000 else None
    if comma is None:
        return end
    following = _SCALES.get(comma["scale"], 100 if "hundred" in comma["count"] else scale)
    return comma.end() if following < scale else end


def _is_part(text: str, word: str, end: int) -> bool:
    """Tells "a third of them" and "cut by a third" from "a third attempt"."""
    return word == "quarter" or bool(
        re.match(
            r" ?(?:[^\w -]|$)| (?:of|more|less|to|in|from|since|between|over|during|and|\w+er than)\b",
            text[end : end + 20],
        )
    )


def _read_whole(words: list[tuple[str, int]]) -> Numeral | None:
    total, group, room, last_scale = 0, 0, 1000, 10**15
    numeral = None
    for position, (word, end) in enumerate(words):
        value = CARDINALS.get(word, ORDINALS.get(word))
        scale = _SCALES.get(word, 0)
        if word == "and" and room >= 100 and numeral and _ends_number(words[position + 1 :]):
            continue
        if value == 100 and group < 100:
            group, room = (group or 1) * 100, 100
        elif group and 1000 <= scale < last_scale:
            total, group, room, last_scale = total + group * scale, 0, 1000, scale
        elif value is not None and value < room and not (word == "second" and room > 10 and numeral):
            group, room = group + value, 10 if value >= 20 else 0
        elif word == "point" and numeral:
            return _with_spoken_decimals(numeral, words[position + 1 :])
        else:
            break
        worth = scale if scale >= 1000 else 1
        numeral = Numeral(end, Decimal(total + group), Decimal(worth), worth, is_ordinal=word in ORDINALS)
        if numeral.is_ordinal:
            break
    return numeral


def _ends_number(words: list[tuple[str, int]]) -> bool:
    """Tells "two hundred and five" from "two hundred and five hundred"."""
    following = [word for word, _ in words[:2]]
    return bool(following) and "hundred" not in following and following[0] in CARDINALS | ORDINALS


def _with_spoken_decimals(numeral: Numeral, words: list[tuple[str, int]]) -> Numeral:
    for word, end in words:
        digit = 0 if word == "oh" else CARDINALS.get(word, 10)
        if digit > 9:
            break
        step = numeral.step / 10
        numeral = Numeral(end, numeral.value + digit * step, step)
    return numeral
