"""Cuts a text into the blocks that are parsed one by one. No sentence crosses from one to the next."""

from __future__ import annotations

import re
from collections.abc import Iterator

from factlint.harness.core.records import Span
from factlint.harness.text.cleaning import CleanText

# spaCy's memory grows with a text's length, and its tokenizer's time with the square of a word's.
LONGEST_BLOCK = 10_000
_LONGEST_WORD = 200
# The NLI model reads each part of a long claim against each part of its evidence, which costs the square.
_LONGEST_SENTENCE = 1500
_LONGEST_PART = 400
_SENTENCE_END = re.compile(r"""[.!?]["')\]]{0,3} """)
_PAUSES = ("; ", ", ", " and ", " ")


def find_blocks(text: CleanText) -> Iterator[Span]:
    """The lines of a text, with very long ones cut at a sentence's end where there is one."""
    for line in text.lines:
        for stretch in _stretches(text.text, line.span):
            yield from _blocks(text.text, stretch)


def _stretches(text: str, line: Span) -> Iterator[Span]:
    """The line, cut inside any sentence that seems never to end."""
    start = sentence = line.start
    for end in (*(match.end() for match in _SENTENCE_END.finditer(text, *line)), line.end):
        if end - sentence > _LONGEST_SENTENCE:
            while end - sentence > _LONGEST_PART:
                cut = _pause(text, sentence)
                yield Span(start, cut)
                start = sentence = cut + text.startswith(" ", cut)
        sentence = end
    yield Span(start, line.end)


def _pause(text: str, start: int) -> int:
    for pause in _PAUSES:
        if (found := text.rfind(pause, start + _LONGEST_PART // 2, start + _LONGEST_PART)) >= 0:
            return found + pause.index(" ")
    return start + _LONGEST_PART


def _blocks(text: str, stretch: Span) -> Iterator[Span]:
    start, end = stretch
    while start < end:
        stop = min(end, start + LONGEST_BLOCK)
        if stop < end:
            cut = text.rfind(". ", start, stop) + 1 or text.rfind(" ", start, stop)
            stop = cut if cut > start else stop
        word_start = start
        for word in text[start:stop].split(" "):
            if len(word) > _LONGEST_WORD:
                stop = word_start + _LONGEST_WORD
                break
            word_start += len(word) + 1
        yield Span(start, stop)
        start = stop + text.startswith(" ", stop)
