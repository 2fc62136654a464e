"""Looks for the phrases of a table just before or just after a place in a text."""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

Meaning = TypeVar("Meaning")

_FOLDS = str.maketrans(string.ascii_uppercase + "–º", string.ascii_lowercase + "-°")
_GAP = "(?: ?- ?| )"
_GAPS = re.compile("[ -]+")
_WORD_END = r"(?!(?<=[^\W\d_])[^\W_])"
_SENTENCE_END = re.compile(r"[.!?;] |\n")
_LONGEST_PHRASE = 48


def fold(text: str) -> str:
    """Lower case with plain dashes. Unlike `str.lower` it keeps every offset, even after "İ"."""
    return text.translate(_FOLDS)


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the phrases, longest first, in which hyphens and spaces stand for each other."""
    ordered = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return "(?:" + "|".join(_GAP.join(map(re.escape, re.split("[ -]", p))) for p in ordered) + ")"


def lead_match(pattern: re.Pattern[str], text: str, offset: int) -> re.Match[str] | None:
    """Searches the few characters before `offset` with a pattern that is anchored at its end."""
    return pattern.search(text, max(offset - 16, 0), offset)


def clause_start(text: str, offset: int, reach: int) -> int:
    """Where the clause that holds `offset` starts, looking back `reach` characters at most."""
    start = max(offset - reach, 0)
    return max((end.end() for end in _SENTENCE_END.finditer(text, start, offset)), default=start)


class Found(NamedTuple, Generic[Meaning]):
    meaning: Meaning
    start: int
    end: int


class Phrases(Generic[Meaning]):
    """All methods take folded text, and match whole words only."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._meanings = {_key(phrase): meaning for phrase, meaning in meanings.items()}
        self._phrases = tuple(meanings)

    # Most tables are searched in one way only, and compiling is much of a short run's time.

    @cached_property
    def _forward(self) -> re.Pattern[str]:
        return re.compile(f"{_GAP}?({any_of(self._phrases)}){_WORD_END}")

    @cached_property
    def _backward(self) -> re.Pattern[str]:
        return re.compile(f"[ -]?({any_of(phrase[::-1] for phrase in self._phrases)}){_WORD_END}")

    @cached_property
    def _anywhere(self) -> re.Pattern[str]:
        return re.compile(rf"(?:(?<!\w)|(?=n't)){any_of(self._phrases)}(?!\w)")

    def after(self, text: str, offset: int) -> Found[Meaning] | None:
        match = self._forward.match(text, offset)
        return Found(self._meanings[_key(match[1])], *match.span(1)) if match else None

    def before(self, text: str, offset: int) -> Found[Meaning] | None:
        match = self._backward.match(text[max(offset - _LONGEST_PHRASE, 0) : offset][::-1])
        if not match:
            return None
        return Found(self._meanings[_key(match[1][::-1])], offset - match.end(1), offset - match.start(1))

    def near(self, text: str, start: int, end: int) -> bool:
        """Whether any of the phrases lies between the offsets."""
        return self._anywhere.search(text, max(start, 0), end) is not None

    def blank_out(self, text: str) -> str:
        return self._anywhere.sub(lambda match: "\0" * len(match[0]), text)


def _key(phrase: str) -> str:
    return _GAPS.sub(" ", phrase)
