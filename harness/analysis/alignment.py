"""Finds, for each claim, the sentences of the evidence that speak of the same thing."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from factlint.harness.analysis.claims import Claim
from factlint.harness.analysis.document import Sentence

NEAREST = 5
RELATED = 60


@dataclass(frozen=True, eq=False)
class Alignment:
    claim: Claim
    # The nearest first.
    related: tuple[Sentence, ...]

    @property
    def nearest(self) -> tuple[Sentence, ...]:
        return self.related[:NEAREST]


def align(
    claims: Sequence[Claim], sentences: Sequence[Sentence], cosines: NDArray[np.float32] | None = None
) -> tuple[Alignment, ...]:
    """Rank by shared words, rare ones counting most, plus `cosines` (claims by sentences) where given."""
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for position, sentence in enumerate(sentences):
        for lemma in sentence.content_lemmas:
            holders[lemma].append(position)
    alignments = []
    for row, claim in enumerate(claims):
        shared, total = np.zeros(len(sentences)), 1e-9
        for lemma in sorted(claim.sentence.content_lemmas):
            found = holders.get(lemma, [])
            rarity = math.log(1 + len(sentences) / max(len(found), 1))
            shared[found] += rarity
            total += rarity
        closeness = shared / total + (0 if cosines is None else cosines[row])
        # Rounded, so that the last digits of an embedding cannot reorder equals.
        order = np.argsort(-closeness.round(3), kind="stable")[:RELATED]
        alignments.append(Alignment(claim, tuple(sentences[position] for position in order)))
    return tuple(alignments)
