"""Reads "A led to B" and "B because of A" as a cause and its effect."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from factlint.harness.core.records import Span
from factlint.harness.text.document import Document, Sentence
from factlint.harness.text.stems import stem_of

_CONNECTIVE = re.compile(
    r"""\b(?:
      (?P<back>because(?:\ of)?|(?:due|owing)\ to(?!\ (?:be|start|begin|open|end|arrive)\b)
        | (?:caused|triggered|set\ off|driven|prompted|sparked|brought\ (?:on|about))\ by
        | (?:result|stemm?)(?:ed|s|ing)?\ from | (?:an?|the)\ (?:result|consequence|effect)\ of)
    | (?P<forward>caus(?:ed|es|ing)|(?:the|a)\ cause\ of|(?:led|leads?|leading)\ to|result(?:ed|s|ing)\ in
        | trigger(?:ed|s|ing)|sett?(?:s|ing)?\ off|spark(?:ed|s|ing)|prompt(?:ed|s|ing)|brought\ (?:on|about)
        | (?<=,\ )so(?!\ (?:that|far|much|many)))
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Causation:
    document: Document
    span: Span
    cause: frozenset[str]
    effect: frozenset[str]

    def fit(self, other: Causation) -> tuple[int, int]:
        """How many words the two causes share, and the two effects."""
        return len(self.cause & other.cause), len(self.effect & other.effect)

    def reversed(self) -> Causation:
        return Causation(self.document, self.span, self.effect, self.cause)


def find_causations(sentence: Sentence) -> Iterator[Causation]:
    document = sentence.document
    connectives = list(_CONNECTIVE.finditer(document.text, *sentence.span))
    starts = [sentence.span.start, *(connective.end() for connective in connectives)]
    ends = [*(connective.start() for connective in connectives), sentence.span.end]
    for n, connective in enumerate(connectives):
        # Each side ends at a comma: what lies beyond is another matter.
        opening = document.text.rfind(", ", starts[n], ends[n] - 2)
        closing = document.text.find(", ", starts[n + 1], ends[n + 1])
        before = Span(max(starts[n], opening), ends[n])
        after = Span(starts[n + 1], closing if closing >= 0 else ends[n + 1])
        # "A did not cause B" and "not because of A" assert no cause.
        if any(token.dep == "neg" for token in document.tokens_in(before)[-3:]):
            continue
        left, right = ([t for t in document.tokens_in(side) if t.is_content] for side in (before, after))
        if left and right:
            cause, effect = (right, left) if connective["back"] else (left, right)
            span = Span(left[0].span.start, right[-1].span.end)
            yield Causation(document, span, frozenset(map(stem_of, cause)), frozenset(map(stem_of, effect)))
