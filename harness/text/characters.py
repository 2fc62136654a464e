"""Replaces odd characters by the plain ones that they look like, and drops those that cannot be seen."""

from __future__ import annotations

import re
import unicodedata
from array import array
from collections.abc import Iterable, Iterator
from typing import Literal

from factlint.harness.core.records import Span

_LOOK_ALIKES = {
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("−‐‑‒﹣", "-"),
    "…": "...",
}
_LONGEST_CLUSTER = 30
# With the character before it, which an accent in it may belong to.
_ODD_RUN = re.compile(r"[ -~]?[^ -~\r\n\u2028\u2029]+")


class Traced:
    """A text, and where each of its characters starts and ends in the original."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self.starts = array("i")
        self.ends = array("i")

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def text(self) -> str:
        if len(self._pieces) != 1:
            self._pieces = ["".join(self._pieces)]
        return self._pieces[0]

    def add(self, text: str, starts: Iterable[int], ends: Iterable[int]) -> None:
        self._pieces.append(text)
        self.starts.extend(starts)
        self.ends.extend(ends)

    def add_original(self, original: str, start: int, end: int) -> None:
        self.add(original[start:end], range(start, end), range(start + 1, end + 1))

    def insert(self, text: str, origin: Span) -> None:
        """Add words that all stand for one stretch of the original."""
        self.add(text, [origin.start] * len(text), [origin.end] * len(text))

    def copy(self, other: Traced, start: int = 0, end: int | None = None) -> None:
        self.add(other.text[start:end], other.starts[start:end], other.ends[start:end])

    def part(self, start: int, end: int) -> Traced:
        part = Traced()
        part.copy(self, start, end)
        return part

    def through(self, earlier: Traced) -> Traced:
        """For a text made from `earlier.text`: the same, traced to what that was made from."""
        traced = Traced()
        starts, ends = [earlier.starts[n] for n in self.starts], [earlier.ends[n - 1] for n in self.ends]
        traced.add(self.text, starts, ends)
        return traced

    def without(self, spans: Iterable[tuple[int, int]]) -> Traced:
        kept, position = Traced(), 0
        for start, end in sorted(spans):
            kept.copy(self, position, start)
            position = max(position, end)
        if not position:
            return self
        kept.copy(self, position)
        return kept


def plain_characters(original: str) -> Traced:
    plain, position = Traced(), 0
    for run in _ODD_RUN.finditer(original):
        plain.add_original(original, position, run.start())
        for cluster in _clusters(original, *run.span()):
            plain.insert(_plain(cluster.of(original)), cluster)
        position = run.end()
    plain.add_original(original, position, len(original))
    return plain


def _clusters(text: str, start: int, stop: int) -> Iterator[Span]:
    """Each character with its accents."""
    while start < stop:
        end = start + 1
        while end < min(stop, start + _LONGEST_CLUSTER) and unicodedata.combining(text[end]):
            end += 1
        yield Span(start, end)
        start = end


def _plain(cluster: str) -> str:
    first = cluster[0]
    if first.isspace():
        return " "
    if unicodedata.category(first) in ("Cf", "Cc", "Cs"):
        return ""
    # Only full-width forms and ligatures are folded: NFKC would also turn "10²" into "102".
    is_variant = "！" <= first <= "～" or "￠" <= first <= "￦" or "ﬀ" <= first <= "ﬆ"
    form: Literal["NFKC", "NFC"] = "NFKC" if is_variant else "NFC"
    return _LOOK_ALIKES.get(cluster) or unicodedata.normalize(form, cluster)
