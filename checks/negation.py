"""A statement that the evidence makes with the opposite polarity."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from factlint.harness.comparison import Comparison, Equivalence, Fault


@dataclass(frozen=True)
class NegationCheck:
    name: ClassVar[str] = "negation"
    version: ClassVar[int] = 1

    def run(self, comparison: Comparison) -> list[Fault | Equivalence] | None:
        return [
            Fault("polarity", "contradicted", "weak", f'says "{token.text}"', token.span)
            for alignment in comparison.alignments
            for token in alignment.claim.tokens
            if token.dep == "neg" and not any(t.dep == "neg" for s in alignment.nearest for t in s.tokens)
        ]
