"""Finds the things that lie at a place in a text, without looking at all the others."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic, TypeVar

from factlint.harness.core.records import Span

Thing = TypeVar("Thing")

_STRIP = 256  # characters


class SpanIndex(Generic[Thing]):
    def __init__(self, placed: Iterable[tuple[Span, Thing]]) -> None:
        self._placed = list(placed)
        self._by_strip: dict[int, list[int]] = {}
        for position, (span, _) in enumerate(self._placed):
            for strip in _strips(span):
                self._by_strip.setdefault(strip, []).append(position)

    def overlapping(self, span: Span) -> list[Thing]:
        """In the order in which they were given."""
        if not self._placed:
            return []
        near = {position for strip in _strips(span) for position in self._by_strip.get(strip, ())}
        return [self._placed[n][1] for n in sorted(near) if self._placed[n][0].overlaps(span)]


def _strips(span: Span) -> range:
    return range(span.start // _STRIP, span.end // _STRIP + 1)
