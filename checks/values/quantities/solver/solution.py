"""What the solver's answers come to for one claimed value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from factlint.checks.values.owners import ValueMention
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.solver.figures import Figure
from factlint.checks.values.quantities.solver.measures import agrees, figure_as
from factlint.checks.values.quantities.solver.search import Answer
from factlint.checks.values.quantities.solver.terms import Term
from factlint.checks.values.quantities.solver.wording import is_worded_as

# A value is proved if its chance is this share of another result's, and this share of that of no sum at all.
_BESIDE_A_RIVAL, _AMONG_FIGURES, _BESIDE_NO_SUM = 0.003, 0.4, 0.1
_LEAST = 0.0005
_MAY_BE_COPIED = 0.3


@dataclass(frozen=True)
class Solution:
    claimed: Figure
    answers: Sequence[Answer]
    # How many the evidence and the question give.
    figure_count: int = 1

    @property
    def mention(self) -> ValueMention[Quantity]:
        return cast(ValueMention[Quantity], self.claimed.mention)

    def gives(self, term: Term | None) -> bool:
        if term is None or not agrees(term.measure, self.claimed.measure, self.mention.value):
            return False
        return is_worded_as(term, self.claimed)

    @cached_property
    def chance(self) -> float:
        """That the sum which the words call for gives the claimed value."""
        return sum(chance for term, chance in self.answers if self.gives(term))

    @cached_property
    def proof(self) -> Term | None:
        terms = (term for term, _ in self.answers if self.gives(term))
        # The more figures there are, the more ways the solver has of going wrong itself.
        share = max(_BESIDE_A_RIVAL, _AMONG_FIGURES / self.figure_count**2)
        is_likely = self.chance >= max(share * self.rival.chance, _BESIDE_NO_SUM * self.unworked, _LEAST)
        return next(terms) if is_likely else None

    @property
    def is_grounded(self) -> bool:
        return self.proof is not None and not self.rests_on_the_output(self.proof)

    def rests_on_the_output(self, term: Term) -> bool:
        """Whether it takes a value from the output that is neither proved nor a mere count."""
        if term.figure and not term.operation:
            return term.figure.document is self.claimed.document and not term.figure.is_small
        return any(map(self.rests_on_the_output, term.operands))

    @property
    def is_unlikely(self) -> bool:
        """Whether it is meant as the result of a sum, and no likely one gives it."""
        likeliest = self.rival.term
        is_looked_up = likeliest is None or (
            len(likeliest.figures) == 1 and self.rival.chance > _MAY_BE_COPIED
        )
        return (
            not (self.proof or self.mention.value.faint or is_looked_up) and self.unworked <= _MAY_BE_COPIED
        )

    @property
    def unworked(self) -> float:
        """The chance that it is copied or made up."""
        return sum(chance for term, chance in self.answers if term is None)

    def figure_of(self, term: Term) -> float:
        return figure_as(term.measure, self.claimed.measure, self.mention.value)

    @cached_property
    def rival(self) -> Answer:
        """The likeliest other result, however it is reached."""
        results: dict[str, Answer] = {}
        for term, chance in self.answers:
            if term and not self.gives(term):
                first, so_far = results.get(key := f"{self.figure_of(term):.6g}", (term, 0.0))
                results[key] = Answer(first, so_far + chance)
        return max(results.values(), key=lambda each: each.chance, default=Answer(None, 0.0))
