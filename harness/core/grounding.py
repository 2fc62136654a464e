"""A grounding model as the checks see it."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from factlint.harness.core.records import Span

MULTILINGUAL_HEAD = "multilingual"


class GroundingText(NamedTuple):
    """What a grounding model reads in one pass."""

    evidence: str
    question: str
    output: str


class TokenScore(NamedTuple):
    """The log-odds that a token of the output is at fault, and that it belongs to mere chat."""

    span: Span
    doubt: float
    chat: float


class GroundingModel(Protocol):
    @property
    def head(self) -> str | None:
        """The name of factlint's fitted head. None for a user's own token classifier."""

    def scores(self, text: GroundingText) -> list[TokenScore]: ...
