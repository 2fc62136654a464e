"""Reads one number of another language, in digits, in words or in both, and writes it as English does."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from factlint.harness.text.languages.rules import Rules
from factlint.harness.text.languages.spelling import EDGE, NumberWord

# The first form is a telephone number.
DIGITS = re.compile(r"0\d{2,5}(?: \d{2,8})+|(?:[1-9]\d{0,2}(?:[ ']\d{3}){1,9}(?!\d)|\d+)(?:[.,]\d+)*")
_WITH_COMMA = re.compile(r"(?:[1-9]\d{0,2}(?:[. ']\d{3}){1,9}|\d{1,24})(?:,\d{1,24})?")
_WITH_POINT = re.compile(r"(?:[1-9]\d{0,2}(?:,\d\d){0,4}(?:[, ']\d{3}){1,9}|\d{1,24})(?:\.\d{1,24})?")
_FROM_COMMA, _FROM_POINT = str.maketrans(",. '", ".,,,"), str.maketrans(" '", ",,")
_EDGE = re.compile(EDGE)
_SCALES = {10**12: "TRILLION", 10**9: "BILLION", 10**6: "MILLION", 10**3: "THOUSAND"}
_INDIAN_SCALES = {10**5: "LAKH", 10**7: "CRORE"}
_HALF = Decimal("0.5")
_MOST_STEPS = 64
_MOST_DIGITS = 16


@dataclass(frozen=True)
class Part:
    """One term of the sum that a number is: 2,000 and 500 in "two thousand five hundred"."""

    value: Decimal
    end: int
    # Only a smaller term may follow.
    room: Decimal
    scale: int = 1
    kind: str = "cardinal"


def read_number(text: str, start: int, rules: Rules) -> list[Part]:
    """The terms of the longest number that starts at `start`; none if no number does."""
    best: list[Part] = []
    pending: list[list[Part]] = [[]]
    # A compound may part in several ways: "centottanta" is cent-ottanta, though "cento" is longer.
    for _ in range(_MOST_STEPS):
        if not pending:
            break
        parts = pending.pop()
        if parts and _may_end(text, parts, rules) and (not best or parts[-1].end > best[-1].end):
            best = parts
        for word, end in reversed(_following(text, parts, start, rules)):
            if longer := _with_word(parts, word, end):
                pending.append(longer)
    return _completed(text, best, rules) if best else best


def in_english(parts: list[Part]) -> str:
    """Keeps the precision: 120万 is "1.20 MILLION"."""
    total, last = sum((part.value for part in parts[1:]), parts[0].value), parts[-1]
    if last.kind == "ordinal":
        return {1: "FIRST", 2: "SECOND"}.get(int(total)) or ordinal(int(total))
    if last.scale < 1000 or total < 1000:
        may_be_year = parts[0].kind == "digits" and total < 2200 if len(parts) == 1 else 1900 < total < 2100
        return f"{total:f}" if may_be_year else f"{total:,f}"
    scale = last.scale if last.scale in _INDIAN_SCALES else next(each for each in _SCALES if each <= total)
    return f"{total.scaleb(-Decimal(scale).adjusted()):,f} {(_SCALES | _INDIAN_SCALES)[scale]}"


def english_digits(digits: str, rules: Rules) -> str | None:
    """None for what is no number, such as "3.10.12". Marks that fit only the other convention follow it."""
    if rules.has_decimal_comma and _WITH_COMMA.fullmatch(digits):
        return digits.translate(_FROM_COMMA)
    return digits.translate(_FROM_POINT) if _WITH_POINT.fullmatch(digits) else None


def ordinal(number: int) -> str:
    ending = "TH" if number % 100 in (11, 12, 13) else {1: "ST", 2: "ND", 3: "RD"}.get(number % 10, "TH")
    return f"{number}{ending}"


def scaled(value: Decimal, scale: int) -> Decimal:
    """Unlike `value * scale`, this adds no significant zeros."""
    return value * Decimal(scale).normalize()


def _following(text: str, parts: list[Part], start: int, rules: Rules) -> list[tuple[NumberWord, int]]:
    if not parts:
        return _words_at(text, start, rules)
    last = parts[-1]
    start = last.end + text.startswith((" ", "-"), last.end)
    words = _words_at(text, start, rules)
    # The "cents" of "50 cents" and the 千 of 5千克 are no scales.
    unit = rules.lists["unit"].match(text, last.end)
    if unit and words and unit.end() + (last.kind == "digits") > words[0][1]:
        return []
    # The "un" of "un 0,5 %" is an article.
    words = [each for each in words if each[0].kind != "digits" or last.scale > 1]
    if last.room >= 100 and (joiner := rules.lists["joiners"].match(text, start)):
        after = _words_at(text, joiner.end() + text.startswith(" ", joiner.end()), rules)
        is_tight = joiner.start() == last.end
        return [each for each in after if each[0].kind in ("cardinal", "scale") or is_tight] or words
    if point := rules.lists["point"].match(text, last.end):
        digits, end = _spelt_digits(text, point.end(), rules)
        if digits:
            return [(NumberWord(Decimal(f"0.{digits}"), "digits"), end)]
    return words


def _words_at(text: str, start: int, rules: Rules) -> list[tuple[NumberWord, int]]:
    if match := DIGITS.match(text, start):
        digits = english_digits(match[0], rules)
        return [(NumberWord(Decimal(digits.replace(",", "")), "digits"), match.end())] if digits else []
    if match := rules.lists["digit_strings"].match(text, start):
        digits, end = _spelt_digits(match[0], 0, rules)[0], match.end()
        return [(NumberWord(Decimal(digits), "digits"), end)]
    return rules.numbers.at(text, start)


def _spelt_digits(text: str, end: int, rules: Rules) -> tuple[str, int]:
    digits = ""
    while len(digits) < _MOST_DIGITS:
        found = rules.numbers.at(text, end + bool(digits and text.startswith(" ", end)))
        if not found or found[0][0].kind != "cardinal" or found[0][0].value not in range(100):
            break
        digits, end = f"{digits}{found[0][0].value}", found[0][1]
    return digits, end


def _with_word(parts: list[Part], word: NumberWord, end: int) -> list[Part] | None:
    value, scale = word.value, 1
    if word.kind == "scale":
        scale = int(value)
        # In 2,500百万 the whole of 250,000 counts the last scale.
        counted = [part.value for part in parts if part.value < value or part.scale < min(scale, 1000)]
        if parts and not counted and parts[-1].room <= value:
            return None
        parts = parts[: len(parts) - len(counted)]
        value = scaled(sum(counted[1:], counted[0]) if counted else Decimal(1), scale)
    elif parts and value == _HALF and word.kind == "cardinal":  # "two million and a half"
        scale = parts[-1].scale
        value = scaled(value, scale)
    if parts and not 0 < value < parts[-1].room:
        return None
    if word.kind == "ordinal" or word.value % 1:
        room = 0
    elif word.kind == "cardinal":
        room = next((size for size in (100, 10) if value and not value % size), 1)
    else:
        room = scale
    return [*parts, Part(value, end, Decimal(room), scale, word.kind)]


def _may_end(text: str, parts: list[Part], rules: Rules) -> bool:
    *earlier, last = parts
    if earlier:
        # In "3 millions 2021" and "two thousand and three thousand", another number has begun.
        is_apart = last.kind == "digits" and last.value >= 1 and text.startswith(" ", earlier[-1].end)
        after = rules.numbers.at(text, last.end + text.startswith(" ", last.end))
        is_counting = last.scale == 1 and any(word.kind == "scale" for word, _ in after[:1])
        if is_apart or (is_counting and not rules.lists["unit"].match(text, last.end)):
            return False
    if _EDGE.match(text, last.end):
        return True
    unit = rules.lists["unit"].match(text, last.end)  # "zweijährig"
    return unit is not None and len(unit[0]) > 2


def _completed(text: str, parts: list[Part], rules: Rules) -> list[Part]:
    """Reads 一万五 as 15,000."""
    if not rules.drops_last_scale or len(parts) < 2:
        return parts
    *earlier, last = parts
    if earlier[-1].scale < 100 or last.end - earlier[-1].end > 1 or last.value > 9:
        return parts
    scale = earlier[-1].scale // 10
    return [*earlier, replace(last, value=scaled(last.value, scale), scale=scale)]
