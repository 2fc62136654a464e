"""Turns text as models write it into plain sentences, keeping the way back to the original offsets.

Markdown, list markers, citation marks and odd characters go here, once, so no check has to know them.
"""

from __future__ import annotations

import re
import unicodedata
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from factlint.harness.records import Span

LineKind = Literal["prose", "heading", "item", "row"]

_LOOK_ALIKES = {
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("−‐‑", "-"),
    "…": "...",
}
_LONGEST_CLUSTER = 30
_LINE = re.compile(r"[^\r\n\u2028\u2029]+")
_RULE_OR_FENCE = re.compile(r"[-*_=][-*_= ]{2,}|(?:```|~~~)[\w+-]*")
_TABLE_RULE = re.compile(r"(?=[^|]*\|)(?=[^-]*-)[ \t|:-]+")
_CELL = re.compile(r"(?:\\\||[^|])+")
_HEADING = re.compile(r"\s*#{1,6}\s+")
_BOLD_LINE = re.compile(r"\s*(\*\*|__)[^*_]*[^*_.!?]\1:?\s*")
_MARKER = re.compile(
    r"[\s>]*(?:[•◦▪‣·]\s*|(?:[-*+–]|\(?\d{1,2}[.)]|\(?[a-z]\)|[Ss]tep \d{1,2}[.:)])\s+)"
    r"(?:\[[ xX]\]\s+)?(?=\S)"
)
_INLINE_MARKUP = re.compile(
    r"""
      # A citation follows a phrase; after "is" or "=", or alone, the brackets hold a value.
      (?<=\S)(?<![=:])(?<!\bis)(?<!\bof)(?<!\bare)(?<!\bwas)(?<!\breturns)
      \ ?\[\^?\d{1,3}\^?(?:\ ?[,–-]\ ?\d{1,3}){0,20}\](?:\([^()\s]{1,500}\))?   # [1], [^2^], [1, 3]
    | \ ?[\[(](?i:source|doc|document|passage|ref)s?:?\ ?\d{1,3}(?:,\ ?\d{1,3}){0,20}[\])]
    | \ ?【[^】]{1,60}】
    | \[(?=[^\[\]]{1,300}\]\([^()\s]{1,500}\)) | \]\([^()\s]{1,500}\)           # the frame of a link
    | (?<![\d*])\*{2,3} | \*{2,3}(?![\d*]) | (?<!\w)__ | __(?!\w) | `+ | ^(?:>\ )+
    | (?<![\w*])[*_](?=\w[^*_]{0,200}[*_](?!\w)) | (?<=[^\s\d*_])[*_](?!\w)
    | (?<=[a-z][.!?])[⁰¹²³⁴-⁹]+
    """,
    re.VERBOSE,
)
_INLINE_NUMBERING = re.compile(r"(?:^|(?<=[\s:;,.]))\(?(\d{1,2})[.)] (?=\w)")


@dataclass(frozen=True)
class Line:
    kind: LineKind
    span: Span
    indent: int = 0


@dataclass(frozen=True)
class CleanText:
    original: str
    text: str
    lines: tuple[Line, ...]
    # Where each character of `text` starts and ends in `original`.
    starts: array[int]
    ends: array[int]

    def original_span(self, span: Span) -> Span:
        return Span(min(self.starts[span.start : span.end]), max(self.ends[span.start : span.end]))


def clean(original: str) -> CleanText:
    writer = _Writer(original)
    lines = [Span(*match.span()) for match in _LINE.finditer(original) if not match[0].isspace()]
    header: list[Span] | None = None
    for position, line in enumerate(lines):
        text = line.of(original)
        following = lines[position + 1].of(original) if position + 1 < len(lines) else ""
        if _TABLE_RULE.fullmatch(text) or _RULE_OR_FENCE.fullmatch(text.strip()):
            continue
        if "|" not in text:
            header = None
        if header is not None:
            writer.write_row(header, _cells(original, line))
        elif "|" in text and _TABLE_RULE.fullmatch(following):
            header = _cells(original, line)
        else:
            writer.write_line(line)
    return writer.finish()


def _cells(original: str, line: Span) -> list[Span]:
    text = line.of(original)
    start = line.start + len(text) - len(text.lstrip())
    return [Span(*cell.span()) for cell in _CELL.finditer(original, start, line.start + len(text.rstrip()))]


def _markup(text: str) -> set[int]:
    """Offsets of the characters that are markup."""
    marks = list(_INLINE_MARKUP.finditer(text))
    numbering = list(_INLINE_NUMBERING.finditer(text))
    # "1) ... 2) ..." within a line is a list only if it counts up from one.
    if len(numbering) > 1 and [int(mark[1]) for mark in numbering] == list(range(1, len(numbering) + 1)):
        marks += numbering
    return {offset for mark in marks for offset in range(*mark.span())}


def _plain_characters(text: str) -> Iterator[tuple[str, int, int]]:
    markup = _markup(text)
    start = 0
    while start < len(text):
        end = start + 1
        while end < min(len(text), start + _LONGEST_CLUSTER) and unicodedata.combining(text[end]):
            end += 1
        if start not in markup:
            for character in _plain(text[start:end]):
                yield character, start, end
        start = end


def _plain(cluster: str) -> str:
    first = cluster[0]
    if first.isspace():
        return " "
    if unicodedata.category(first) in ("Cf", "Cc", "Cs"):
        return ""
    # Only full-width forms and ligatures are folded: NFKC would also turn "10²" into "102".
    form: Literal["NFKC", "NFC"] = "NFKC" if "！" <= first <= "～" or "ﬀ" <= first <= "ﬆ" else "NFC"
    return _LOOK_ALIKES.get(cluster) or unicodedata.normalize(form, cluster)


class _Writer:
    def __init__(self, original: str) -> None:
        self._original = original
        self._characters: list[str] = []
        self._starts = array("l")
        self._ends = array("l")
        self._lines: list[Line] = []

    def write_line(self, line: Span) -> None:
        text = line.of(self._original)
        indent = len(text) - len(text.lstrip())
        kind: LineKind = "heading" if _BOLD_LINE.fullmatch(text) else "prose"
        if marker := _HEADING.match(text):
            kind, line = "heading", Span(line.start + marker.end(), line.end)
        if marker := _MARKER.match(line.of(self._original)):
            kind, line = "item" if kind == "prose" else kind, Span(line.start + marker.end(), line.end)
        if kind == "prose" and self._is_wrapped_at(line):
            previous = self._lines.pop()
            self._characters[-1] = " "
            kind, start, indent = previous.kind, previous.span.start, previous.indent
        else:
            start = len(self._characters)
        self._copy(line)
        self._end_line(kind, start, indent)

    def write_row(self, header: list[Span], cells: list[Span]) -> None:
        """Write "| Basic | $5 |" under "| Plan | Price |" as "Basic: Price is $5."."""
        start = len(self._characters)
        filled = [
            (column, cell) for column, cell in enumerate(cells) if cell.of(self._original).strip(" -–—")
        ]
        for position, (column, cell) in enumerate(filled):
            name = header[column].of(self._original) if column < len(header) else ""
            name = "".join(character for character, _, _ in _plain_characters(name)).strip()
            text = cell.of(self._original)
            cell = Span(cell.end - len(text.lstrip()), cell.start + len(text.rstrip()))
            # The first cell names its row, unless it is a bare number: "Day 3".
            if name and (column or text.strip(" *").isdigit()):
                self._insert(f"{name} is " if column else f"{name} ", cell)
            self._copy(cell)
            self._insert("." if position == len(filled) - 1 else ", " if position else ": ", cell)
        self._end_line("row", start, 0)

    def finish(self) -> CleanText:
        text = "".join(self._characters[:-1])
        return CleanText(self._original, text, tuple(self._lines), self._starts, self._ends)

    def _is_wrapped_at(self, line: Span) -> bool:
        """Whether this line carries on a sentence that an editor broke at a fixed width."""
        if not self._lines or self._lines[-1].kind not in ("prose", "item"):
            return False
        previous = self._lines[-1].span
        gap = self._original[self._ends[previous.end - 1] : line.start]
        if gap.count("\n") > 1 or self._characters[previous.end - 1] in '.!?:"':
            return False
        text = line.of(self._original).lstrip()
        if previous.end - previous.start < 30 or re.match(r"[\w .]{1,30}:", text):
            return False
        last_word = "".join(self._characters[previous.end - 12 : previous.end]).split()[-1]
        return text[0].islower() or last_word.endswith(",") or last_word in _NEVER_LAST

    def _copy(self, span: Span) -> None:
        for character, start, end in _plain_characters(span.of(self._original)):
            if character != " " or (self._characters and self._characters[-1] not in " \n"):
                self._insert(character, Span(span.start + start, span.start + end))

    def _insert(self, text: str, origin: Span) -> None:
        self._characters.extend(text)
        self._starts.extend([origin.start] * len(text))
        self._ends.extend([origin.end] * len(text))

    def _end_line(self, kind: LineKind, start: int, indent: int) -> None:
        while len(self._characters) > start and self._characters[-1] == " ":
            self._characters.pop()
            self._starts.pop()
            self._ends.pop()
        if len(self._characters) > start:
            self._lines.append(Line(kind, Span(start, len(self._characters)), indent))
            self._insert("\n", Span(self._ends[-1], self._ends[-1]))


_NEVER_LAST = frozenset(
    ["a", "an", "the", "of", "to", "in", "on", "at", "by", "for", "from", "with", "and", "or"]
)
