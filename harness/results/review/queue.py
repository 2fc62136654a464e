"""The order in which cases are put to a person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import get_args

from factlint.harness.core.records import Result
from factlint.harness.results.review.labels import Part, label_key

PARTS: tuple[Part, ...] = get_args(Part)
_OTHERS_BETWEEN_PASSES = 4


@dataclass(frozen=True)
class Queued:
    result: Result
    key: str
    part: Part
    part_size: int


def review_queue(results: Iterable[Result], threshold: float) -> list[Queued]:
    """The judged cases, a part at a time, with a pass in every fifth place.

    Within a part they are shuffled, by key: whoever stops early has labelled a fair sample of it.
    """
    judged = [(result, _part_of(result, threshold)) for result in results if result.verdict != "error"]
    sizes = Counter(part for _, part in judged)
    ordered = sorted(
        (Queued(result, label_key(result), part, sizes[part]) for result, part in judged),
        key=lambda queued: (PARTS.index(queued.part), queued.key),
    )
    passes = (queued for queued in ordered if queued.part == "passed")
    queue = []
    for count, queued in enumerate((queued for queued in ordered if queued.part != "passed"), 1):
        queue.append(queued)
        if count % _OTHERS_BETWEEN_PASSES == 0:
            queue += islice(passes, 1)
    return [*queue, *passes]


def _part_of(result: Result, threshold: float) -> Part:
    if result.similar_but_wrong:
        return "similar"
    # Nearer to the threshold than to either end of the scale.
    if threshold / 2 < (result.score or 0.0) < (1 + threshold) / 2:
        return "uncertain"
    return "failed" if result.verdict == "fail" else "passed"
