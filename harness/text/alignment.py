"""Finds, for each claim, the sentences of the evidence that speak of the same thing."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Sentence

NEAREST = 5
RELATED = 60
_CLAIMS_AT_ONCE = 128

Vectors = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Alignment:
    claim: Claim
    # The nearest first.
    related: tuple[Sentence, ...]

    @property
    def nearest(self) -> tuple[Sentence, ...]:
        return self.related[:NEAREST]


def align(
    claims: Sequence[Claim], sentences: Sequence[Sentence], vectors: tuple[Vectors, Vectors] | None = None
) -> tuple[Alignment, ...]:
    """Rank by shared words, rare ones counting most, plus the cosine of their `vectors` where given."""
    if len(sentences) < 2:
        return tuple(Alignment(claim, tuple(sentences)) for claim in claims)
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for position, sentence in enumerate(sentences):
        for lemma in sentence.content_lemmas:
            holders[lemma].append(position)
    places = cache(lambda lemma: np.array(holders.get(lemma, ()), dtype=np.intp))
    alignments = []
    rows: Iterator[Vectors | int] = _cosines(*vectors) if vectors else repeat(0)
    for claim, cosines in zip(claims, rows, strict=False):
        shared, total = np.zeros(len(sentences)), 1e-9
        for lemma in sorted(claim.sentence.content_lemmas):
            found = places(lemma)
            rarity = math.log(1 + len(sentences) / max(len(found), 1))
            shared[found] += rarity
            total += rarity
        # Rounded, so that the last digits of an embedding cannot reorder equals.
        order = _closest((shared / total + cosines).round(3))
        alignments.append(Alignment(claim, tuple(sentences[position] for position in order)))
    return tuple(alignments)


def _cosines(claims: Vectors, sentences: Vectors) -> Iterator[Vectors]:
    """A row for each claim. The whole table could fill the memory."""
    for start in range(0, len(claims), _CLAIMS_AT_ONCE):
        yield from claims[start : start + _CLAIMS_AT_ONCE] @ sentences.T


def _closest(closeness: NDArray[np.float64]) -> list[int]:
    """The positions of the highest figures, and of equals the earliest, without sorting them all."""
    positions = np.arange(len(closeness))
    if len(closeness) > RELATED:
        least = np.partition(closeness, -RELATED)[-RELATED]
        positions = np.concatenate([positions[closeness > least], positions[closeness == least][:RELATED]])
    return list(positions[np.argsort(-closeness[positions], kind="stable")[:RELATED]].tolist())
