"""Writes the JSON in a text out as lines of words, which the parser, the rules and the models can read.

{"hours": {"Monday": "9-17"}, "outdoorSeating": false} becomes "hours, Monday: 9-17." and
"outdoor seating: no.". A member of a list of objects becomes one line, like a table's row.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from factlint.harness.core.records import Span
from factlint.harness.text.characters import Traced

_OPENING = re.compile(r'(?:\[\s*)?\{\s*"')
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}"]+', re.DOTALL)
_CHARACTER = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\.|.", re.DOTALL)
_WORD_BREAK = re.compile(r"_+|(?<=[a-z]{2})(?=[A-Z])|(?<=^is)(?=[A-Z])")
_LITERALS = {"true": "yes", "false": "no", "null": "unknown"}
_DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
# Names are repeated on every line below them, so their number and length are bounded.
_MOST_NAMES = 4
_LONGEST_NAME = 80
_DEEPEST = 50
_FIRST_WINDOW = 256
# A literal or an escape that a window cuts short is faulted at most this far from the cut.
_LONGEST_ATOM = 16


@dataclass(frozen=True)
class _Field:
    name: str
    # From its key to the end of its value.
    span: Span
    value: _Value


@dataclass(frozen=True)
class _Record:
    fields: list[_Field]


_Value: TypeAlias = "Traced | _Record | list[_Value]"


def with_records_written_out(text: str) -> Traced | None:
    """None if the text holds no JSON object."""
    written, copied, position = Traced(), 0, 0
    while opening := _OPENING.search(text, position):
        try:
            end, is_valid = _extent(text, opening.start())
        except RecursionError:
            break
        position = max(end, opening.end())
        if not is_valid:
            continue
        try:
            value = _read(_TOKEN.finditer(text, opening.start(), end), 0)
        except RecursionError:
            continue
        written.add_original(text, copied, opening.start())
        for line in _lines(value or [], (), Span(opening.start(), end)):
            written.insert("\n", Span(line.starts[0], line.starts[0]))
            written.copy(line)
        written.insert("\n", Span(end, end))
        copied = end
    if not copied:
        return None
    written.add_original(text, copied, len(text))
    return written


def _extent(text: str, start: int) -> tuple[int, bool]:
    """Where the JSON at `start` ends or breaks, and whether it is valid."""
    # A decoding error counts the lines before it, so many errors in one long text would take quadratic time.
    size = _FIRST_WINDOW
    while True:
        try:
            return start + _DECODER.raw_decode(text[start : start + size])[1], True
        except json.JSONDecodeError as error:
            may_be_cut = error.pos >= size - _LONGEST_ATOM or error.msg.startswith("Unterminated string")
            if not may_be_cut or start + size >= len(text):
                return start + error.pos, False
        size *= 4


def _read(tokens: Iterator[re.Match[str]], depth: int) -> _Value | None:
    """The next value of JSON that is known to be valid, or None at the end of a list."""
    if depth > _DEEPEST:
        raise RecursionError
    token = next(tokens)
    if token[0] == "[":
        return list(iter(lambda: _read(tokens, depth + 1), None))
    if token[0] != "{":
        return None if token[0] == "]" else _scalar(token)
    fields = []
    while (key := next(tokens))[0] != "}":
        value = _read(tokens, depth + 1) or []
        end = value.ends[-1] if isinstance(value, Traced) else key.end()
        fields.append(_Field(_name(_scalar(key).text), Span(key.start(), end), value))
    return _Record(fields)


def _scalar(token: re.Match[str]) -> Traced:
    words = Traced()
    if token[0] in _LITERALS or token[0] == '""':
        words.insert(_LITERALS.get(token[0], "none"), Span(*token.span()))
    elif token[0][0] != '"':
        words.add_original(token.string, *token.span())
    else:
        for character in _CHARACTER.finditer(token.string, token.start() + 1, token.end() - 1):
            plain = json.loads(f'"{character[0]}"') if len(character[0]) > 1 else character[0]
            words.insert(" " if plain.isspace() else plain, Span(*character.span()))
    return words


def _name(key: str) -> str:
    words = _WORD_BREAK.split(key.strip())
    # In a key, a capital marks a new word and not a name.
    return " ".join(word.lower() if word.istitle() and len(words) > 1 else word for word in words).strip()


def _lines(value: _Value, names: Sequence[str], origin: Span) -> Iterator[Traced]:
    if isinstance(value, _Record) and value.fields:
        for field in value.fields:
            yield from _lines(field.value, (*names, field.name), field.span)
    elif isinstance(value, list) and not all(isinstance(member, Traced) for member in value):
        for member in value:
            yield from _row(member, names) if isinstance(member, _Record) else _lines(member, names, origin)
            # A long name is given in full once, not for every member.
            names = [name[:_LONGEST_NAME] for name in names]
    else:
        members = [
            each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Traced)
        ]
        yield _line(names, origin, [("", member) for member in members])


def _row(record: _Record, names: Sequence[str]) -> Iterator[Traced]:
    """Its first short field names it, as a table's first column does."""
    cells = [(field, field.value) for field in record.fields if isinstance(field.value, Traced)]
    cells = [(field, words) for field, words in cells if len(words) <= _LONGEST_NAME]
    names = names[-2:]
    if cells:
        # A "name" and a "value" speak for themselves.
        (first, title), *others = cells
        said = [("" if field.name == "value" else f"{field.name} is ", words) for field, words in others]
        label = "" if first.name == "name" else f"{first.name} "
        yield _line(names, first.span, [(label, title), *said], after_first=": ")
        names = (label + title.text,)
    in_row = {id(field) for field, _ in cells}
    for field in record.fields:
        if id(field) not in in_row:
            yield from _lines(field.value, (*names, field.name), field.span)


def _line(
    names: Sequence[str], origin: Span, cells: Sequence[tuple[str, Traced]], after_first: str = ", "
) -> Traced:
    line = Traced()
    *outer, own = names[-_MOST_NAMES:] or [""]
    if lead := ", ".join(filter(None, [*(name[:_LONGEST_NAME] for name in outer), own])):
        line.insert(lead + (": " if after_first == ", " else ", "), origin)
    for position, (label, words) in enumerate(cells):
        gap = "" if not position else after_first if position == 1 else ", "
        line.insert(gap + label, Span(words.starts[0], words.ends[-1]))
        line.copy(words)
    if not cells:
        line.insert("none", origin)
    if not line.text.rstrip().endswith((".", "!", "?")):
        line.insert(".", Span(line.starts[-1], line.ends[-1]))
    return line
