"""A parsed text, in records of our own, so that checks never import spaCy.

All offsets here are into the cleaned text (`Document.text`); `cite` and `original_span` lead back.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, TypeVar

from factlint.harness.core.records import ENGLISH, Evidence, EvidenceField, Span
from factlint.harness.text.cleaning import CleanText, Line

FULL_STOPS = (".", "!", "?", "。", "।", "؟", "۔")
# The labels of asides: see languages/asides.py.
CHAT, REFUSAL = "chat", "refusal"

CONTENT_PARTS = frozenset(["NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"])
_START, _END = attrgetter("span.start"), attrgetter("span.end")


# Not a frozen dataclass, which is several times slower to make.
class Token(NamedTuple):
    index: int  # type: ignore[assignment]
    text: str
    span: Span
    lemma: str  # in lower case
    pos: str
    tag: str
    dep: str
    head: int  # the index of its head; a root is its own head
    is_stop: bool
    # These two follow from the others. They are fields, because the checks ask for them most.
    lower: str
    is_content: bool


@dataclass(frozen=True, slots=True)
class Aside:
    """In another language, words that state nothing."""

    label: str
    span: Span


# The entity recogniser's labels for whatever overlaps a span: PERSON, ORG, GPE and so on.
# It runs when first asked, and costs two thirds as much as a parse, so ask it last.
LabelsAt = Callable[[Span], list[str]]


def _no_labels(span: Span) -> list[str]:
    return []


Placed = TypeVar("Placed", Token, Aside)


def _overlapping(in_order: tuple[Placed, ...], span: Span) -> tuple[Placed, ...]:
    first = bisect_right(in_order, span.start, key=_END)
    return in_order[first : bisect_left(in_order, span.end, first, key=_START)]


@dataclass(frozen=True, eq=False, repr=False)
class Sentence:
    document: Document
    index: int
    tokens: tuple[Token, ...]
    line: Line

    @cached_property
    def span(self) -> Span:
        return Span(self.tokens[0].span.start, self.tokens[-1].span.end)

    @property
    def text(self) -> str:
        return self.span.of(self.document.text)

    @cached_property
    def content_lemmas(self) -> frozenset[str]:
        return frozenset(token.lemma for token in self.tokens if token.is_content)


@dataclass(frozen=True, eq=False)
class Parse:
    """The analysis of one distinct text, shared by every case that holds it."""

    clean: CleanText
    tokens: tuple[Token, ...]
    sentence_starts: tuple[int, ...]
    labels_at: LabelsAt = _no_labels
    # Any other has no syntax: see languages/shallow_parse.py.
    language: str = ENGLISH
    asides: tuple[Aside, ...] = ()

    @cached_property
    def children(self) -> tuple[list[Token], ...]:
        children: tuple[list[Token], ...] = tuple([] for _ in self.tokens)
        for token in self.tokens:
            if token.head != token.index:
                children[token.head].append(token)
        return children


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """A parse in its place in a case. `field` is None for the candidate and the question."""

    parse: Parse
    field: EvidenceField | None = None
    index: int = 0

    @property
    def text(self) -> str:
        return self.parse.clean.text

    @property
    def language(self) -> str:
        return self.parse.language

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.parse.tokens

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        lines = self.parse.clean.lines
        starts = self.parse.sentence_starts
        sentences = []
        for index, (first, last) in enumerate(zip(starts, (*starts[1:], len(self.tokens)), strict=False)):
            line = bisect_right(lines, self.tokens[first].span.start, key=lambda line: line.span.start) - 1
            sentences.append(Sentence(self, index, self.tokens[first:last], lines[line]))
        return tuple(sentences)

    @cached_property
    def headings(self) -> frozenset[str]:
        return frozenset(sentence.text for sentence in self.sentences if sentence.line.kind == "heading")

    def labels_at(self, span: Span) -> set[str]:
        return set(self.parse.labels_at(span))

    def aside_at(self, span: Span, label: str) -> Span | None:
        """In another language, the part of `span` that is chat, or a refusal."""
        named = _overlapping(self.parse.asides, span)
        return next((each.span for each in named if each.label == label), None)

    def after(self, aside: Span, within: Span) -> Span:
        rest = self.tokens_in(Span(aside.end, within.end))
        return Span(rest[0].span.start if rest else within.end, within.end)

    def head(self, token: Token) -> Token:
        return self.tokens[token.head]

    def children(self, token: Token) -> list[Token]:
        return self.parse.children[token.index]

    def subtree(self, token: Token) -> Iterator[Token]:
        """The token and all that hangs from it, in no set order."""
        waiting = [token]
        while waiting:
            yield (current := waiting.pop())
            waiting.extend(self.children(current))

    def tokens_in(self, span: Span) -> tuple[Token, ...]:
        """The tokens that overlap `span`."""
        return _overlapping(self.tokens, span)

    def sentence_at(self, offset: int) -> Sentence:
        following = bisect_right(self.sentences, offset, key=lambda sentence: sentence.span.start)
        return self.sentences[max(following - 1, 0)]

    def original_span(self, span: Span) -> Span:
        return self.parse.clean.original_span(span)

    def cite(self, span: Span) -> Evidence:
        if self.field is None:
            raise ValueError("only references, sources and required facts can be cited")
        return Evidence(self.field, self.index, self.original_span(span))
