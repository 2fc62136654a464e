"""Turns worked answers into lessons for the solver: the steps by which each of their values is reached."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import isclose

from solver_expressions import Reader, applied, shape_of

from factlint.checks.values.quantities.solver.features import Task
from factlint.checks.values.quantities.solver.gathering import new_figures, stated_figures, written_figures
from factlint.checks.values.quantities.solver.search import MOST_STEPS, Answer
from factlint.checks.values.quantities.solver.solution import Solution
from factlint.checks.values.quantities.solver.solutions import Solutions
from factlint.checks.values.quantities.solver.terms import Term
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims


@dataclass(frozen=True)
class Lesson:
    task: Task
    # The simplest ways to the claimed value. None at all for a value that is not worked out.
    workings: Sequence[Term]


def _shortened(term: Term, own: Sequence[Term]) -> Term | None:
    """With the output's own value in the place of each part that the output gives."""
    if term.figure or not term.operation:
        return term
    for each in own:
        if each.figure and Solution(each.figure, ()).gives(term):
            return each
    operands = [_shortened(each, own) for each in term.operands]
    return Term.worked(term.operation, *operands) if all(operands) else None


@dataclass
class _Teacher:
    expression: ast.expr
    lessons: list[Lesson] = field(default_factory=list)
    reached_the_end: bool = False

    def answers(self, task: Task) -> list[Answer]:
        claimed = Solution(task.claimed, ())
        reader = Reader([term for term in task.terms[1:] if not term.operation])
        whole = reader.read(self.expression)
        own = [term for term in task.terms[1:] if term.operation]
        used = list(dict.fromkeys(part for part in reader.parts if part.figure))

        def matching(readings: Iterable[Term]) -> list[Term]:
            terms = list(readings)
            terms += applied(["converted"], [each for each in terms if each.figure])
            return [each for each in terms if not each.figure and claimed.gives(each)]

        ends = matching(whole) or matching(applied(["rounded_up", "rounded_down"], whole))
        tiers = (ends, matching(reader.parts), matching(_near(own, used)))
        # A senseless reading can round to the claimed value, so an exact one comes first.
        exact = [[each for each in tier if _is_exact(claimed, each)] for tier in tiers]
        found = next(filter(None, (*exact, *tiers)), [])
        self.reached_the_end |= not set(found).isdisjoint(ends)
        if not found:
            return []

        def fits(term: Term) -> bool:
            is_close = _is_exact(claimed, term) if any(exact) else claimed.gives(term)
            return is_close and 0 < len(term.steps) <= MOST_STEPS

        found = list(filter(fits, [*filter(None, (_shortened(each, own) for each in found)), *found]))
        if all(len(each.steps) > 1 for each in found):
            # The output may group the parts in another way than the expression does.
            found += [each for each in _totals(own, used) if fits(each) and each.measure.value > 0]
        if not found:
            return []
        least = min(map(_cost, found))
        simplest = list({shape_of(each): each for each in found if _cost(each) == least}.values())
        self.lessons.append(Lesson(task, simplest))
        return [Answer(simplest[0], 1.0)]


def _is_exact(claimed: Solution, term: Term) -> bool:
    return isclose(abs(claimed.figure_of(term)), abs(claimed.mention.value.figure), rel_tol=1e-6)


def _cost(term: Term) -> tuple[int, int]:
    """The fewest steps, and then the fewest constants."""
    steps = term.steps
    return len(steps), sum(len(step.operands) == 1 for step in steps)


def _near(own: Sequence[Term], used: Sequence[Term]) -> Iterator[Term]:
    """Values on the side: one step from the sum's figures and the output's other results."""
    terms = [*used, *own]
    names = ["sum", "difference", "product", "quotient", "change", "raised", "cut"]
    steps = [each for each in applied(names, terms, terms) if each.measure.value > 0]
    yield from steps
    yield from applied(["converted", "rest"], terms)


def _totals(own: Sequence[Term], used: Sequence[Term]) -> Iterator[Term]:
    for first, second in permutations([*own, *used], 2):
        if first in own:
            yield from applied(["sum", "difference", "product", "quotient"], [first], [second])
            yield from applied(["difference", "quotient"], [second], [first])


def lessons_of(aligned: AlignedClaims, expression: str) -> tuple[list[Lesson], bool]:
    """And whether the expression's own result is among them."""
    teacher = _Teacher(ast.parse(expression, mode="eval").body)
    has_values = bool(Solutions(aligned, teacher.answers).of_new_values)
    return teacher.lessons, has_values and teacher.reached_the_end


def unworked_lessons(aligned: AlignedClaims, faults: Sequence[Span] = ()) -> list[Lesson]:
    """For the values that are made up, and those that are copied, as if there were a slip in them."""
    stated, written = stated_figures(aligned), written_figures(aligned)
    new, lessons = new_figures(written, stated), []
    for figure in (each for each in written if stated and each.quantity and not each.quantity.faint):
        is_invented = any(aligned.candidate.original_span(figure.span).overlaps(each) for each in faults)
        if is_invented == (figure in new):
            others = [each for each in written if each is not figure]
            before, after = (
                sum(each.span < figure.span for each in new),
                sum(each.span > figure.span for each in new),
            )
            lessons.append(Lesson(Task(aligned, figure, stated, others, [], (before, after)), []))
    return lessons
