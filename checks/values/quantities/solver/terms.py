"""A figure, or what some steps of arithmetic make of several."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from factlint.checks.values.quantities.solver.figures import Figure
from factlint.checks.values.quantities.solver.measures import Measure, Operation


@dataclass(frozen=True, eq=False)
class Term:
    measure: Measure
    # Where a text gives it.
    figure: Figure | None = None
    operation: Operation | None = None
    operands: tuple[Term, ...] = ()

    @classmethod
    def of(cls, figure: Figure) -> Term:
        return cls(figure.measure, figure)

    @classmethod
    def worked(cls, operation: Operation, *operands: Term) -> Term | None:
        try:
            measure = operation.of(operands[0].measure, operands[-1].measure)
        except ArithmeticError:
            return None
        return cls(measure, None, operation, operands) if math.isfinite(measure.value) else None

    def written_as(self, figure: Figure) -> Term:
        """A result as the output gives it, which later steps then work on."""
        return Term(figure.measure, figure, self.operation, self.operands)

    @property
    def name(self) -> str:
        """That of its last operation."""
        return self.operation.name if self.operation else ""

    @cached_property
    def steps(self) -> list[Term]:
        """Each after its operands."""
        return [] if self.figure else [*dict.fromkeys(s for each in self.operands for s in each.steps), self]

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        """Those that it is worked from directly."""
        return (self.figure,) if self.figure else tuple(f for each in self.operands for f in each.figures)

    @cached_property
    def sources(self) -> frozenset[Figure]:
        """All that went into it, in the output's earlier steps too."""
        return frozenset(f for each in self.operands for f in (*each.figures, *each.sources))

    @property
    def words(self) -> str:
        if self.figure or not self.operation:
            return self.figures[0].words
        goes_on = self.operands[0].name == self.name in ("sum", "product")
        parts = [
            each.words if each.figure or (goes_on and not n) else f"({each.words})"
            for n, each in enumerate(self.operands)
        ]
        return self.operation.written.format(*parts)
