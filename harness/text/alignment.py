"""Finds, for each claim, the sentences of the evidence that speak of the same thing."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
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
Embed = Callable[[Sequence[str]], Vectors]
Words = frozenset[str]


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
    if len(sentences) < 2:
        return tuple(Alignment(claim, tuple(sentences)) for claim in claims)
    sought = [claim.sentence.content_lemmas for claim in claims]
    orders = rank(sought, [sentence.content_lemmas for sentence in sentences], vectors)
    return tuple(
        Alignment(claim, tuple(sentences[position] for position in order))
        for claim, order in zip(claims, orders, strict=True)
    )


def rank(
    claims: Sequence[Words], sentences: Sequence[Words], vectors: tuple[Vectors, Vectors] | None
) -> Iterator[list[int]]:
    """Each claim's nearest sentences: by shared words, rare ones counting most, plus the cosine."""
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for position, words in enumerate(sentences):
        for word in words:
            holders[word].append(position)
    places = cache(lambda word: np.array(holders.get(word, ()), dtype=np.intp))
    rows: Iterator[Vectors | int] = _cosines(*vectors) if vectors else repeat(0)
    for words, cosines in zip(claims, rows, strict=False):
        shared, total = np.zeros(len(sentences)), 1e-9
        for word in sorted(words):
            found = places(word)
            rarity = math.log(1 + len(sentences) / max(len(found), 1))
            shared[found] += rarity
            total += rarity
        # Rounded, so that the last digits of an embedding cannot reorder equals.
        yield _closest((shared / total + cosines).round(3))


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
