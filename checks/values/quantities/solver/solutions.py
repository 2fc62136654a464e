"""Goes through an output's new values, each of which may be worked from the evidence and from the others."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from factlint.checks.values.quantities.operands import says
from factlint.checks.values.quantities.solver.features import Task
from factlint.checks.values.quantities.solver.figures import Figure, figures_of
from factlint.checks.values.quantities.solver.gathering import new_figures, stated_figures, written_figures
from factlint.checks.values.quantities.solver.measures import BY_THE_CALENDAR
from factlint.checks.values.quantities.solver.search import Answer, shipped_solver
from factlint.checks.values.quantities.solver.solution import Solution
from factlint.checks.values.quantities.solver.terms import Term
from factlint.checks.values.units import COUNT
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.phrases import fold

_MOST_NEW, _FEW_FIGURES = 12, 4
_QUESTION_CHARACTERS = 600


@dataclass(frozen=True, eq=False)
class Solutions:
    aligned: AlignedClaims
    answers: Callable[[Task], Sequence[Answer]]

    def at(self, span: Span) -> Solution | None:
        """For a new value, and for a repeat of it that does not name a stated figure: "Parking is $79"."""
        figure = self._figure_at(span)
        solution = next(
            (each for each in self.of_new_values if figure and figure.repeats(each.claimed)), None
        )
        if figure is None or solution is None or self._is_in_stated_words(figure):
            return None
        if figure is solution.claimed:
            return solution
        added = figure.phrase_stems - solution.claimed.sentence_stems
        names_another = any(added & each.phrase_stems for each in self._stated if each.document.field)
        is_as_first = figure.measure.per in (None, solution.claimed.measure.per)
        return solution if is_as_first and not names_another else None

    def _is_in_stated_words(self, figure: Figure) -> bool:
        """As "The launch fee is $32" is, where the evidence says "The launch fee is $7"."""
        alike = (
            each for each in self._stated if each.document.field and each.measure.unit == figure.measure.unit
        )
        return bool(figure.phrase_stems) and any(each.phrase_stems == figure.phrase_stems for each in alike)

    @cached_property
    def is_asked(self) -> bool:
        """Whether the question calls for an amount, or gives one to work with."""
        question = self.aligned.question
        return question is not None and (
            says(fold(question.text[-_QUESTION_CHARACTERS:]), "asks_an_amount")
            or any(each.quantity for each in figures_of(question.sentences[-3:], self.aligned.locale))
        )

    @property
    def has_few_figures(self) -> bool:
        return len(self._stated) <= _FEW_FIGURES

    def restates(self, solution: Solution) -> bool:
        """Whether it is a proved result again, for another period or in another unit of time."""
        proved = (Term.of(each.claimed) for each in self.of_new_values if each.proof)
        return any(solution.gives(Term.worked(step, term)) for term in proved for step in BY_THE_CALENDAR)

    def is_operand(self, span: Span) -> bool:
        """Whether a proved value is worked from the one that the output has here."""
        figure = self._figure_at(span)
        proofs = (each.proof for each in self.of_new_values if each.proof)
        return figure is not None and any(figure.repeats(used) for each in proofs for used in each.figures)

    @cached_property
    def of_results(self) -> list[Solution]:
        """Beside a result, a small number mostly counts things in the text: "your four bills"."""
        every = self.of_new_values
        named = [each for each in every if each.mention.noun or each.claimed.measure.unit != COUNT]
        in_digits = [each for each in named if any(map(str.isdigit, each.claimed.words))]
        return [each for each in every if not each.claimed.is_small] or in_digits or every * (len(every) == 1)

    @cached_property
    def of_new_values(self) -> list[Solution]:
        solutions: dict[Figure, Solution] = {}
        tried: dict[Figure, list[Figure | None]] = {}
        proved: dict[Figure, Term] = {}
        # A total may come before its parts, and a count may be the output's own: "3 tickets cost $36".
        for is_again, (n, figure) in product((False, True), enumerate(self._new)):
            own = [
                proved.get(each) or Term.of(each)
                for m, each in enumerate(self._new)
                if each in proved or (is_again and each is not figure and (m < n or each.is_small))
            ]
            if figure in proved or tried.get(figure) == [term.figure for term in own]:
                continue
            tried[figure] = [term.figure for term in own]
            solution = self._solved(figure, own)
            if figure not in solutions or solution.chance > solutions[figure].chance:
                solutions[figure] = solution
            if solution.proof:
                proved[figure] = solution.proof.written_as(figure)
        return list(solutions.values())

    def _solved(self, figure: Figure, own: Sequence[Term]) -> Solution:
        before = sum(each.span < figure.span for each in self._new)
        place = before, len(self._new) - before - 1
        others = [each for each in self._written if each is not figure]
        task = Task(self.aligned, figure, self._stated, others, own, place)
        return Solution(figure, self.answers(task), len(self._stated))

    def _figure_at(self, span: Span) -> Figure | None:
        """None for a range, which has two."""
        found = [each for each in self._written if each.span == span and each.quantity]
        return found[0] if len(found) == 1 else None

    @cached_property
    def _stated(self) -> list[Figure]:
        return stated_figures(self.aligned)

    @cached_property
    def _written(self) -> list[Figure]:
        return written_figures(self.aligned)

    @cached_property
    def _new(self) -> list[Figure]:
        return new_figures(self._written, self._stated)[:_MOST_NEW] if self._stated else []


# The numbers check and the dates check both ask.
@lru_cache(maxsize=2)
def solutions_of(aligned: AlignedClaims) -> Solutions:
    return Solutions(aligned, lambda task: shipped_solver().answers(task))
