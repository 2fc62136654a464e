"""Rewrites the values of a text in another language as English, for the English scanners to read.

The text is put in lower case, and each step writes its English in capitals. So a later step can tell
the two apart, and the last masks whatever is still foreign, lest "once" or "sept" be read as English.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from factlint.harness.core.records import Span
from factlint.harness.text.characters import Traced, plain_characters
from factlint.harness.text.languages import languages_with_rules
from factlint.harness.text.languages.numerals import (
    DIGITS,
    Part,
    english_digits,
    in_english,
    ordinal,
    read_number,
    scaled,
)
from factlint.harness.text.languages.rules import MONTHS, Rules, rules_of
from factlint.harness.text.languages.spelling import EDGE, VARIANTS

MASK = "□"
_Edit = tuple[int, int, str]
_START = re.compile(rf"\d|{EDGE}\w")
_JOINS = re.compile("[A-Za-z0-9]")
_NETWORK = re.compile(r"(?<![\d.,])[2-6]G(?![A-Za-z])")
_RANGE_LINK = re.compile(r" ?[-~] ?")
_SENTENCE_START = re.compile(r"(?:^|[.!?:\n] ?)\Z")
# The first group is a code, such as "a320" or "covid-19".
_FOREIGN = re.compile(r"((?<![a-z])[a-z]{1,8}-?\d[a-z\d]*)|(?:[^\W\dA-Z²³¼-¾⅐-⅞]|[\u0900-\u0963])+")
_ROMAN = {"i": 1, "v": 5, "x": 10, "iv": 4, "ix": 9}


def values_in_english(text: str, language: str) -> Traced | None:
    """The values of `text` as English writes them, and its other words masked; None without rules.

    Scan the result with the default `Locale`, and map a span back with `written_span`.
    """
    if language not in languages_with_rules():
        return None
    rules = rules_of(language)
    traced = _folded(_NETWORK.sub(MASK * 2, text))
    traced = _edited(traced, _idioms(traced.text, rules))
    traced = _edited(traced, _calendar_names(traced, text, rules))
    traced = _translated(traced, rules, "abbreviations")
    traced = _edited(traced, _numbers(traced.text, rules))
    for form, english in rules.forms:
        traced = _replaced(traced, form, partial(_filled, english, rules))
    traced = _translated(traced, rules, "units")
    traced = _replaced(traced, rules.lists["passages"], lambda _: MASK)
    for table in ("rates", "links", "before", "after", "anywhere"):
        traced = _translated(traced, rules, table)
    traced = _replaced(traced, _FOREIGN, lambda match: match[1] or MASK)
    for form, english in rules.english_forms:
        traced = _replaced(traced, form, partial(_filled, english, rules))
    lowered = Traced()
    lowered.add(traced.text.lower(), traced.starts, traced.ends)
    return lowered


def written_span(english: Traced, span: Span) -> Span:
    """Where a stretch of the rewritten text stands in the text as written."""
    return Span(min(english.starts[span.start : span.end]), max(english.ends[span.start : span.end]))


def negation_cues(text: str, language: str) -> tuple[Span, ...] | None:
    """The words that negate, less idioms such as "nicht nur"; None for a language without rules.

    One negation may have two ("no vino nadie"): ask whether a clause has any, not how many.
    """
    if language not in languages_with_rules():
        return None
    lists = rules_of(language).lists
    traced = _replaced(_folded(text), lists["not_negations"], lambda _: MASK)
    return tuple(written_span(traced, Span(*cue.span())) for cue in lists["negations"].finditer(traced.text))


def says_source_is_silent(text: str, language: str) -> bool:
    """As "the text does not mention the price" does."""
    return language in languages_with_rules() and bool(
        rules_of(language).lists["silences"].search(_folded(text).text)
    )


def opening_yes_or_no(text: str, start: int, language: str) -> re.Match[str] | None:
    """A yes or a no that stands apart at `start`, in a group of that name."""
    return rules_of(language).yes_or_no.match(text, start) if language in languages_with_rules() else None


def greeting_by_name(text: str, sentence: Span, language: str) -> Span | None:
    """As "Hoi Sanne," opens a sentence, and "Groetjes, Daan" is one."""
    if language not in languages_with_rules():
        return None
    found = rules_of(language).greeting_by_name.match(text, *sentence)
    return Span(*found.span()) if found else None


def _folded(text: str) -> Traced:
    plain, folded = plain_characters(text), Traced()
    for character, start, end in zip(plain.text, plain.starts, plain.ends, strict=True):
        digit = unicodedata.decimal(character, None)
        folded.insert(
            character.lower().translate(VARIANTS) if digit is None else str(digit), Span(start, end)
        )
    return folded


def _edited(traced: Traced, edits: Iterable[_Edit]) -> Traced:
    text, edited, position, last = traced.text, Traced(), 0, ""
    for start, end, english in edits:
        if english == text[start:end]:
            continue
        edited.copy(traced, position, start)
        last = text[start - 1] if start > position else last
        if _JOINS.match(last) and english[:1].isalnum():
            english = f" {english}"
        if _JOINS.match(text, end) and english[-1:].isalnum():
            english = f"{english} "
        if not english and text[end : end + 1].isdigit():
            english = MASK
        if english or not edited:
            edited.insert(english, written_span(traced, Span(start, end)))
        else:  # a counter, which is marked with its number
            edited.ends[-1] = traced.ends[end - 1]
        position, last = end, english[-1:] or last
    if not position:
        return traced
    edited.copy(traced, position)
    return edited


def _replaced(traced: Traced, pattern: re.Pattern[str], english: Callable[[re.Match[str]], str]) -> Traced:
    return _edited(traced, ((*match.span(), english(match)) for match in pattern.finditer(traced.text)))


def _translated(traced: Traced, rules: Rules, table: str) -> Traced:
    words, pattern = rules.tables[table]
    return _replaced(traced, pattern, words.english)


def _idioms(text: str, rules: Rules) -> Iterator[_Edit]:
    for match in rules.lists["not_values"].finditer(text):
        # 万一 means "just in case", but not inside 九万一千.
        before = text[match.start() - 1 : match.start()]
        if not (before.isdigit() or rules.numbers.at(before, 0)):
            yield *match.span(), MASK


def _calendar_names(traced: Traced, written: str, rules: Rules) -> Iterator[_Edit]:
    words, pattern = rules.tables["calendar"]
    for match in pattern.finditer(traced.text):
        start, end = match.span()
        before, after = traced.text[max(start - 8, 0) : start], traced.text[end : end + 6]
        # Julio and Domingo are people.
        is_name = written[traced.starts[start]].isupper() and not rules.capitalises_months
        opens_sentence = _SENTENCE_START.search(before) and words.english(match) not in MONTHS
        if not is_name or opens_sentence or re.search(r"\d", before + after):
            yield start, end, words.english(match)


def _numbers(text: str, rules: Rules) -> Iterator[_Edit]:
    position = 0
    while opening := _START.search(text, position):
        start, digits = opening.start(), DIGITS.match(text, opening.start())
        parts = read_number(text, start, rules)
        position = parts[-1].end if parts else digits.end() if digits else opening.end()
        if not parts:
            continue
        unit = rules.lists["unit"].match(text, position)
        if not (digits or unit or _stands_alone(text, start, position, rules)):
            continue
        if shared := _with_shared_scale(text, parts, rules):
            yield start, position, in_english(shared)
        elif digits and digits.end() == position:
            yield start, position, english_digits(digits[0], rules) or digits[0]
        else:
            yield start, position, in_english(parts)
        # The "cent" of "pour cent" is no number.
        position = unit.end() if unit and not re.search(r"\d", unit[0]) else position


def _stands_alone(text: str, start: int, end: int, rules: Rules) -> bool:
    """Whether number words with no unit are a value, and no article or part of a word."""
    doubtful = rules.lists["doubtful"].match(text, start)
    is_all = len(text) - (end - start) <= 2 and not re.search(r"\w", text[:start] + text[end:])
    return is_all or not doubtful or doubtful.end() < end or bool(rules.lists["counted"].match(text, end))


def _with_shared_scale(text: str, parts: list[Part], rules: Rules) -> list[Part] | None:
    """The first number of "3~5万", with the scale that is written only once."""
    first = parts[-1]
    link = _RANGE_LINK.match(text, first.end) or rules.tables["range_links"][1].match(text, first.end)
    second = read_number(text, link.end(), rules) if link and len(parts) == 1 else []
    if len(second) != 1 or first.scale >= 1000 or second[0].scale < 1000:
        return None
    value = scaled(first.value, second[0].scale)
    return [Part(value, first.end, first.room, second[0].scale)] if value < second[0].value else None


def _filled(english: str, rules: Rules, match: re.Match[str]) -> str:
    fields = {"minute": "0"} | {name: value for name, value in match.groupdict().items() if value}
    fields["minute"] = fields["minute"].zfill(2)
    if fields.get("month", "").isdigit():
        fields["month"] = MONTHS[int(fields["month"]) - 1]
    if "day" in fields:
        fields["day"] = {"FIRST": "1", "SECOND": "2"}.get(fields["day"], fields["day"])
    if "era" in fields:
        fields["year"] = str(rules.eras[fields["era"]] + int(fields["year"]) - 1)
    if "roman" in fields:
        fields["nth"] = str(sum(_ROMAN[each] for each in re.findall("i[vx]|.", fields["roman"])))
    if "nth" in fields:
        fields["nth"] = ordinal(int(fields["nth"]))
    if "paid" in fields:
        fields["off"] = str(100 - int(fields["paid"].replace(".", "").ljust(2, "0")))
    clock = _Clock(int(fields.get("hour", 0)), int(fields["minute"]))
    return english.format(match[0], *match.groups(""), clock=clock, **fields)


@dataclass(frozen=True)
class _Clock:
    """In a form, {clock:-15} is a quarter to the hour, and {clock:-} the form's own minutes to it."""

    hour: int
    minute: int

    def __format__(self, shift: str) -> str:
        minutes = -self.minute if shift == "-" else self.minute + int(shift or 0)
        hour, minute = divmod(60 * self.hour + minutes, 60)
        return f"{12 if (self.hour, hour) == (1, 0) else hour % 24}:{minute:02}"
