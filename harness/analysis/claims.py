"""Splits a text into the claims that it makes."""

from __future__ import annotations

from dataclasses import dataclass

from factlint.harness.analysis.document import Document, Sentence, Token
from factlint.harness.records import Span


@dataclass(frozen=True, eq=False)
class Claim:
    """A sentence, less any pleasantry or lead-in at its start."""

    sentence: Sentence
    span: Span
    # The heading or lead-in that a list item hangs from.
    context: str = ""

    @property
    def text(self) -> str:
        return self.span.of(self.sentence.document.text)

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.sentence.document.tokens_in(self.span)


def find_claims(document: Document) -> tuple[Claim, ...]:
    return tuple(Claim(s, s.span) for s in document.sentences if s.line.kind != "heading")
