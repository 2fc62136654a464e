"""A case with its texts parsed, and the kind of case that it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from factlint.harness.core.grounding import GroundingModel
from factlint.harness.core.records import Mode
from factlint.harness.core.settings import Settings
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import align
from factlint.harness.text.claims import Claim, every_sentence, find_claims
from factlint.harness.text.document import Document
from factlint.harness.text.premises import is_short
from factlint.harness.text.questions import statement_of
from factlint.harness.text.readings import readings

Embed = Callable[[Sequence[str]], NDArray[np.float32]]

_LONGEST_SHORT_ANSWER = 20


@dataclass(frozen=True, eq=False)
class ParsedCase:
    """A case as checks see it: without its id, tags and label. Texts that say nothing are left out."""

    candidate: Document
    references: tuple[Document, ...]
    sources: tuple[Document, ...]
    question: Document | None
    required_facts: tuple[Document, ...]
    settings: Settings
    embed: Embed
    grounding: GroundingModel | None = None

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        claims = find_claims(self.candidate)
        if not claims and not all(map(find_claims, self.references)):
            # Where a reference only declines or greets, that is what there is to get right.
            return every_sentence(self.candidate)
        # "Of course!" is no mere pleasantry after a yes/no question.
        opening = every_sentence(self.candidate)[:1]
        is_reply = self.question and opening and statement_of(opening[0].text, self.question)
        is_dropped = not claims or claims[0].sentence.index > 0
        return (*opening, *claims) if is_reply and is_dropped else claims

    @cached_property
    def has_short_answers(self) -> bool:
        if self.settings.mode in ("answer", "reference"):
            return self.settings.mode == "answer" and bool(self.references)
        short = sum(map(is_short_answer, self.references))
        return self.question is not None and bool(short) and 2 * short >= len(self.references)

    @property
    def mode(self) -> Mode:
        if self.settings.mode != "auto":
            return self.settings.mode
        return "source" if self.sources else "answer" if self.has_short_answers else "reference"

    def align(self, evidence: tuple[Document, ...], mode: Mode) -> AlignedClaims:
        return self._aligned(self.candidate, self.claims, evidence, mode)

    def align_back(self, text: Document) -> AlignedClaims:
        """The other way round: the claims of `text`, with the candidate as their evidence."""
        evidence = Document(self.candidate.parse, "source")
        return self._aligned(text, find_claims(text), (evidence,), "reference")

    def _aligned(
        self, text: Document, claims: tuple[Claim, ...], evidence: tuple[Document, ...], mode: Mode
    ) -> AlignedClaims:
        sentences = [sentence for document in evidence for sentence in document.sentences]
        vectors = None
        if claims and not is_short(evidence):
            claim_vectors = self.embed([readings(claim)[0] for claim in claims])
            vectors = claim_vectors, self.embed([sentence.text for sentence in sentences])
        alignments = align(claims, sentences, vectors)
        return AlignedClaims(mode, text, evidence, alignments, self.question, self.settings.locale)


def is_short_answer(reference: Document) -> bool:
    """A name, a value or a phrase, as against a text written in sentences."""
    words = [token for token in reference.tokens if token.pos != "PUNCT"]
    has_clause = any(token.dep in ("nsubj", "nsubjpass", "expl") for token in words)
    is_written_out = reference.text.rstrip("\"')").endswith((".", "!")) and len(words) > 3
    return len(words) <= _LONGEST_SHORT_ANSWER and not (is_written_out and (has_clause or len(words) > 6))
