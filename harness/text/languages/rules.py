"""Loads a language's rules: its own folder, what all languages share, and CLDR's names and formats."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import yaml

from factlint.harness.text.languages.spelling import EDGE, VARIANTS, NumberWords, folded, number_words

# Babel is imported where it is used, so that an English run never loads it.
if TYPE_CHECKING:
    from babel import Locale

Forms = tuple[tuple[re.Pattern[str], str], ...]

MONTHS = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER".split()  # noqa: SIM905
# What a form may name in angle brackets.
_PARTS = {
    "day": r"(?<![\d.,:])(?P<day>3[01]|[12]\d|0?[1-9]|FIRST|SECOND)(?:ST|ND|RD|TH)?(?!\d)",
    "month": r"(?<!\d)(?P<month>1[0-2]|0?[1-9])(?!\d)",
    "monthname": f"(?P<month>{'|'.join(MONTHS)})",
    "year": r"(?<!\d)(?<!\d[.,])(?P<year>1\d{3}|2[01]\d\d)(?!\d|[.,]\d{3})",
    "hour": r"(?<!\d)(?<!\d[.,:])(?P<hour>2[0-4]|[01]?\d)(?!\d)",
    # Seldom a number of hours, though the same word may follow it.
    "late": r"(?<!\d)(?<!\d[.,:])(?P<hour>1[3-9]|2[0-3])(?!\d)",
    "minute": r"(?P<minute>[0-5]?\d)(?!\d)",
    "nth": r"(?<!\d)(?<!\d[.,])(?P<nth>\d{1,3})(?!\d)",
    "roman": r"(?P<roman>(?=[xvi])x{0,2}(?:ix|iv|v?i{0,3}))",
    "number": r"(?<![\d.])(?<!\d,)(\d[\d,]{0,30}(?:\.\d{1,30})?(?: (?:THOUSAND|[A-Z]{1,2}ILLION))?)",
}
_COUNTS = (1, 2, 5, 1.5)  # between them, these take every plural form


class Words:
    """Patterns, each with the English that it stands for."""

    def __init__(self, table: Mapping[str, str]) -> None:
        pairs = [(word, english) for english, words in table.items() for word in words.split()]
        pairs.sort(key=lambda pair: -_width(pair[0]))
        self._english = {f"w{position}": english.upper() for position, (_, english) in enumerate(pairs)}
        named = (f"{_expanded(word)}(?P<w{position}>)" for position, (word, _) in enumerate(pairs))
        self.pattern = f"(?:{'|'.join(named) or '(?!)'}){EDGE}"

    def english(self, match: re.Match[str]) -> str:
        return self._english[match.lastgroup or ""]


@dataclass(frozen=True)
class Rules:
    """common.yaml says what each field holds."""

    numbers: NumberWords
    has_decimal_comma: bool
    drops_last_scale: bool
    capitalises_months: bool
    eras: Mapping[str, int]
    forms: Forms
    english_forms: Forms
    # Each table of words, with the pattern that finds them where they count.
    tables: Mapping[str, tuple[Words, re.Pattern[str]]]
    lists: Mapping[str, re.Pattern[str]]
    yes_or_no: re.Pattern[str]
    greeting_by_name: re.Pattern[str]


@cache
def rules_of(language: str) -> Rules:
    from babel import Locale
    from babel.numbers import get_decimal_symbol

    common, own, locale = _read("common.yaml"), _read(f"{language}/words.yaml"), Locale(language)
    own["units"] = _merged(common["symbols"], *_unit_names(common, locale), own["units"])
    own["calendar"] = _merged(*_calendar_names(locale, "wide"), own.get("calendar", {}))
    own["calendar"] = _merged(own["calendar"], *_weekdays_in_ranges(locale))
    own["abbreviations"] = _merged(*_calendar_names(locale, "abbreviated"))
    own["rates"] = {
        f"per {unit}": own["units"][unit] for unit in ("hours", "days", "weeks", "months", "years")
    }
    own["range_links"] = own["links"]
    tables = {}
    for name, place in common["places"].items():
        words = Words(own.get(name, {}))
        place = place.replace("<of>", _any(own.get("of", ""))).replace("<per>", _any(own.get("per", "")))
        tables[name] = words, re.compile(place.replace("<words>", words.pattern).replace("<edge>", EDGE))
    lists = {name: re.compile(f"{EDGE}{_any(own.get(name, ''))}{EDGE}") for name in common["lists"]}
    lists["unit"] = re.compile(f" ?{tables['units'][0].pattern}")
    lists["point"] = re.compile(f" ?{_any(own['point'])} ?")
    lists["counted"] = re.compile(f" ?{_any(own.get('counted', ''))}{EDGE}")
    lists["joiners"] = re.compile(_any(own.get("joiners", "")))
    link = _any(own["links"].get("and", "") + " , 、")
    # One digit that is no part of a longer value.
    digit = r"[1-9](?![ .,:]?\d| ?[A-Z%°⁄])"
    lists["passages"] = re.compile(rf"{EDGE}{_any(own.get('passages', ''))} ?{digit}(?: ?{link} ?{digit})*")
    name_words = rf"(?: (?i:{_any(own.get('titles', ''))})| [A-ZÀ-ÞА-Я][\w'-]+){{1,4}}"
    is_day_first = locale.date_formats["short"].pattern.startswith("d")
    forms = [
        *common["forms"].items(),
        *(common["day_first_forms"].items() if is_day_first else ()),
        *own["forms"].items(),
        *_date_forms(locale),
        *own.get("last_forms", {}).items(),
        *common["last_forms"].items(),
    ]
    return Rules(
        numbers=number_words(language, own["numbers"], own.get("scales", {})),
        has_decimal_comma=get_decimal_symbol(locale) == ",",
        drops_last_scale=own.get("drops_last_scale", False),
        capitalises_months=not locale.months["format"]["wide"][1].islower(),
        eras=own.get("eras", {}),
        forms=_compiled(forms, own),
        english_forms=_compiled(common["english_forms"].items(), own),
        tables=tables,
        lists=lists,
        yes_or_no=re.compile(
            rf"[\s¡]*(?:(?P<no>{_any(own['denying'])})|(?P<yes>{_any(own['affirming'])}))"
            r" ?(?:[,.!;:、。।–—-]|$)",
            re.IGNORECASE,
        ),
        # Many a greeting is an adjective too, as in "Beste Actrice Emma Stone."
        greeting_by_name=re.compile(
            rf"¡?(?i:{_any(own.get('greetings', ''))})(?:,{name_words} ?(?:[,.!:]|$)|{name_words} ?[,!:])"
        ),
    )


def _compiled(forms: Iterable[tuple[str, str]], own: Mapping[str, Any]) -> Forms:
    def pattern(form: str) -> re.Pattern[str]:
        for name in ("at", "until"):
            leads = [f"(?<={EDGE}{_expanded(lead)} )" for lead in own.get(name, "").split()]
            form = form.replace(f"<{name}>", f"(?:{'|'.join(leads) or '(?!)'})")
        return re.compile(f"{EDGE}(?:{_expanded(form)}){EDGE}")

    return tuple((pattern(form), english) for form, english in forms)


def _read(path: str) -> dict[str, Any]:
    return dict(yaml.safe_load(files(__package__).joinpath(path).read_text("utf-8").translate(VARIANTS)))


def _expanded(pattern: str) -> str:
    pattern = pattern.replace("_", " ").replace("…", r"[^\W\d]{0,4}")
    return re.sub(r"(?<!\?P)<(\w+)>", lambda part: _PARTS[part[1]], pattern)


def _width(pattern: str) -> int:
    """Roughly how much a pattern matches, so that the longer is tried first."""
    return len(re.sub(r"\[.*?\]", ".", re.sub(r"\(\?<?[=!].*?\)", "", pattern)))


def _any(words: str) -> str:
    return f"(?:{'|'.join(map(_expanded, sorted(words.split(), key=_width, reverse=True))) or '(?!)'})"


def _merged(*tables: Mapping[str, str]) -> dict[str, str]:
    merged: dict[str, dict[str, None]] = {}
    for table in tables:
        for english, words in table.items():
            merged.setdefault(english, {}).update(dict.fromkeys(words.split()))
    return {english: " ".join(words) for english, words in merged.items()}


def _literal(name: str) -> str:
    return "_".join(map(re.escape, folded(name).split()))


def _unit_names(common: Mapping[str, Any], locale: Locale) -> Iterator[dict[str, str]]:
    from babel.numbers import get_currency_name
    from babel.units import format_unit

    for count in _COUNTS:
        for unit, english in common["cldr_units"].items():
            # Some names stand before their number; a form reads those.
            if name := re.fullmatch(r"[\d.,]+(\D+)", format_unit(count, unit, "long", locale=locale)):
                yield {english: _literal(name[1])}
        for code in common["cldr_currencies"].split():
            yield {code: _literal(get_currency_name(code, count, locale))}


def _calendar_names(locale: Locale, width: str) -> Iterator[dict[str, str]]:
    for context in ("format", "stand-alone"):
        for month, name in locale.months[context][width].items():
            if not name.endswith("月"):  # a number, which the date forms read
                yield {MONTHS[month - 1]: _literal(name.rstrip(".॰"))}
        for day, name in locale.days[context][width].items() if width == "wide" else ():
            yield {type(locale)("en").days["format"]["wide"][day]: _literal(name)}


def _weekdays_in_ranges(locale: Locale) -> Iterator[dict[str, str]]:
    """Alone, "so" and "mar" are other words. In "Mo-So" they are not."""
    short = {day: _literal(name.rstrip(".")) for day, name in locale.days["format"]["abbreviated"].items()}
    after = "|".join(f"(?<={name}{stop}-)" for name in short.values() for stop in ("", r"\."))
    for day, name in short.items():
        opening = rf"{name}\.?(?=-(?:{'|'.join(short.values())}){EDGE})"
        yield {type(locale)("en").days["format"]["wide"][day]: f"{opening} (?:{after}){name}"}


def _date_forms(locale: Locale) -> Iterator[tuple[str, str]]:
    from babel.dates import tokenize_pattern

    skeletons = locale.datetime_skeletons
    for pattern, english in (
        (locale.date_formats["long"], "{day} {month} {year}"),
        (skeletons["MMMMd"], "{day} {month}"),
        (skeletons["yMMMM"], "{month} {year}"),
    ):
        parts = []
        # A word that stands apart after the year, as in Russian, is often left out.
        for kind, value in tokenize_pattern(re.sub(r"(?<=y)\s'\w+'\.$", "", pattern.pattern)):
            if isinstance(value, str):
                parts.append(_literal(value).replace(r"\.", r"\.?"))
            elif kind == "field":
                month = "<monthname>" if value[1] > 2 else "<month>"
                parts.append({"d": "<day>", "y": "<year>"}.get(value[0], month))
        yield " ?".join(filter(None, parts)), english
