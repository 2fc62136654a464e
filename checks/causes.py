"""Cause and effect the wrong way round, which NLI models tend to accept."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from factlint.harness.analysis.causes import find_causations
from factlint.harness.comparison import Comparison, Fault, Strength


@dataclass(frozen=True)
class CauseCheck:
    """A part of the entailment check."""

    name: ClassVar[str] = "entailment"
    version: ClassVar[int] = 1

    def run(self, comparison: Comparison) -> Iterator[Fault]:
        for alignment in comparison.alignments:
            stated = [(each, s.document) for s in alignment.nearest for each in find_causations(s)]
            for claimed in find_causations(alignment.claim.sentence):
                # Two things can each cause the other.
                if any(all(claimed.fit(each)) for each, _ in stated):
                    continue
                for each, document in stated:
                    crossed = claimed.fit(each.reversed())
                    if all(crossed) and sum(crossed) > sum(claimed.fit(each)) + 1:
                        said = each.span.of(document.text)
                        message = (
                            f'has cause and effect the wrong way round; the {document.field} says "{said}"'
                        )
                        strength: Strength = "certain" if sum(crossed) > 2 else "likely"
                        yield Fault(
                            "reversed_cause",
                            "contradicted",
                            strength,
                            message,
                            claimed.span,
                            document.cite(each.span),
                        )
                        break
