"""Reads which of two events a sentence puts first."""

from __future__ import annotations

from dataclasses import dataclass

from factlint.checks.values.cues import cue
from factlint.checks.values.owners import telling_stems
from factlint.harness.text.document import Sentence, Token

_ANCHOR_IS_LATER = {"before": True, "prior": True, "after": False, "following": False}


@dataclass(frozen=True)
class EventOrder:
    marker: Token
    earlier: frozenset[str]
    later: frozenset[str]

    def reversal(self, stated: EventOrder) -> float:
        """From 0 to 1: how fully this tells of the same two events in the other order."""
        if self._match(stated.earlier, stated.later) >= self._match(stated.later, stated.earlier):
            return 0
        return self._match(stated.later, stated.earlier)

    def _match(self, earlier: frozenset[str], later: frozenset[str]) -> float:
        pairs = ((self.earlier, earlier), (self.later, later))
        return min(len(mine & theirs) / min(len(mine), len(theirs)) for mine, theirs in pairs)


def find_order(sentence: Sentence) -> EventOrder | None:
    """The order in a sentence with one "before" or "after", and no negation to turn it round."""
    markers = [token for token in sentence.tokens if token.lower in _ANCHOR_IS_LATER]
    if len(markers) != 1 or any(
        cue("negation").near(token.lower, 0, len(token.text)) for token in sentence.tokens
    ):
        return None
    marker, document = markers[0], sentence.document
    if marker.dep not in ("mark", "prep", "advmod"):
        return None
    head = document.head(marker) if marker.dep == "mark" else marker
    inside = {token.index for token in document.subtree(head) if token.index > marker.index}
    anchor = telling_stems(token for token in sentence.tokens if token.index in inside)
    rest = telling_stems(
        token for token in sentence.tokens if token.index not in inside and token is not marker
    )
    anchor, rest = anchor - rest, rest - anchor
    if not anchor or not rest:
        return None
    earlier, later = (rest, anchor) if _ANCHOR_IS_LATER[marker.lower] else (anchor, rest)
    return EventOrder(marker, frozenset(earlier), frozenset(later))
