"""Cause and effect the wrong way round, which NLI models tend to accept."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from factlint.checks.entailment.causation import Causation, find_causations
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.text.aligned_claims import AlignedClaims

_SHORT_SIDE = 6


@dataclass(frozen=True)
class CauseCheck:
    """A part of the entailment check."""

    name: ClassVar[str] = "entailment"
    version: ClassVar[int] = 1

    def run(self, aligned: AlignedClaims) -> Iterator[RuleSignal]:
        for alignment in aligned.alignments:
            claims = list(find_causations(alignment.claim.sentence))
            if not claims:
                continue
            stated = [each for sentence in alignment.nearest for each in find_causations(sentence)]
            for claimed in claims:
                reversal = next((each for each in stated if _reverses(claimed, each)), None)
                # Two things can each cause the other.
                if reversal and not any(all(claimed.fit(each)) for each in stated):
                    yield _signal(claimed, reversal)


def _reverses(claimed: Causation, stated: Causation) -> bool:
    if claimed.cause.isdisjoint(stated.effect) or claimed.effect.isdisjoint(stated.cause):
        return False
    return sum(claimed.fit(stated.reversed())) > sum(claimed.fit(stated)) + 1


def _signal(claimed: Causation, stated: Causation) -> RuleSignal:
    # A long side may hold a chain of causes of its own.
    is_plain = all(
        len(side) <= _SHORT_SIDE for each in (claimed, stated) for side in (each.cause, each.effect)
    )
    strength: Strength = "certain" if is_plain and sum(claimed.fit(stated.reversed())) > 2 else "likely"
    document = stated.document
    message = f'reverses cause and effect; the {document.field} says "{stated.span.of(document.text)}"'
    return RuleSignal(
        "reversed_cause", "contradicted", strength, message, claimed.span, document.cite(stated.span)
    )
