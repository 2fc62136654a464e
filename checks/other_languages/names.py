"""Names that the evidence lacks, told by their capitals. Scripts without any are left to the model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby
from typing import ClassVar

from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Document, Token
from factlint.harness.text.languages import CAPITALISES_NOUNS
from factlint.harness.text.stems import fold
from factlint.harness.text.vocabulary import new_words

# How alike two spellings of one name are, within a language and across two.
_INFLECTED, _TRANSLATED = 0.85, 0.6


@dataclass(frozen=True)
class CapitalisedNames:
    name: ClassVar[str] = "entities"
    version: ClassVar[int] = 1
    reads: ClassVar[str] = "other"

    def run(self, aligned: AlignedClaims) -> list[RuleSignal] | None:
        named = [each for each in aligned.alignments if _names(each.claim.tokens) and each.nearest]
        if not named or aligned.mode == "answer":
            return None
        return [signal for alignment in named for signal in _signals(alignment, aligned)]


def _signals(alignment: Alignment, aligned: AlignedClaims) -> Iterator[RuleSignal]:
    candidate, nearest = aligned.candidate, alignment.nearest[0]
    document = nearest.document
    is_translated = candidate.language != document.language
    near = [token for sentence in alignment.nearest for token in sentence.tokens]
    likeness = _TRANSLATED if is_translated else _INFLECTED
    # A name in another script cannot be compared by its spelling.
    scripts = {_is_latin(token) for token in near if token.text[0].isupper()}
    ours = _lacking(alignment.claim.tokens, aligned.given_texts, near, likeness)
    ours = [name for name in ours if _is_latin(name[0]) in scripts]
    theirs = _lacking(nearest.tokens, [candidate], alignment.claim.tokens, likeness)
    # Munich is München, and every German noun has a capital.
    strength: Strength = "weak" if is_translated or candidate.language in CAPITALISES_NOUNS else "likely"
    for name in ours:
        span = _span(name)
        says = f"says {span.of(candidate.text)}"
        if len(ours) == len(theirs) == 1:
            message = f"{says}; the {document.field} says {_span(theirs[0]).of(document.text)}"
            evidence = document.cite(_span(theirs[0]))
            yield RuleSignal("changed_name", "contradicted", strength, message, span, evidence)
        elif strength == "likely":
            message = f"{says}, which the {document.field} does not mention"
            yield RuleSignal("new_name", "unsupported", strength, message, span)


def _lacking(
    tokens: Sequence[Token], documents: Sequence[Document], near: Sequence[Token], likeness: float
) -> list[list[Token]]:
    """The names with a word that the documents lack, and that no word nearby resembles."""
    spellings = {fold(token.text) for token in near if token.text[0].isupper()}
    lacking = {
        word
        for word in new_words((token for token in tokens if token.pos == "PROPN"), documents)
        if not word.text.isupper() and not get_close_matches(fold(word.text), spellings, 1, likeness)
    }
    return [name for name in _names(tokens) if lacking.intersection(name)]


def _names(tokens: Sequence[Token]) -> list[list[Token]]:
    return [list(run) for is_name, run in groupby(tokens, lambda token: token.pos == "PROPN") if is_name]


def _is_latin(token: Token) -> bool:
    return fold(token.text)[:1].isascii()


def _span(name: Sequence[Token]) -> Span:
    return Span(name[0].span.start, name[-1].span.end)
