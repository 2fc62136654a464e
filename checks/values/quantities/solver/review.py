"""Revises what the rules made of an output's quantities, where the solver knows better."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from factlint.checks.rules import Equivalence
from factlint.checks.values.quantities.equations import find_equations, written_like
from factlint.checks.values.quantities.solver.solution import Solution
from factlint.checks.values.quantities.solver.solutions import Solutions, solutions_of
from factlint.checks.values.quantities.solver.terms import Term
from factlint.checks.values.quantities.solver.wording import is_worded_as
from factlint.checks.values.quantities.workings import Worked, unspecific
from factlint.checks.values.signals import evidence_name
from factlint.harness.core.certainty import UNLIKELY_SUM
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims

Outcome = RuleSignal | Equivalence

# The rules that say no more than that the evidence lacks a value, or has another.
_NOT_FOUND = ("absent", "mismatch", "misplaced", "finer")
# The chance of a sum at which it clears a value that nobody asked for, and at which a message names it.
_UNASKED, _NAMED = 0.1, 0.6
# The chance of another sum at which it overrules a right equation, or a sum that the rules found.
_OVERRULES = 0.4
_FAR_OFF = 12  # times
_NUMBER = re.compile(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?")


def reviewed(aligned: AlignedClaims, outcomes: Iterable[Outcome]) -> list[Outcome]:
    """The solver may clear any value. It faults one only where a question calls for an amount."""
    if aligned.mode == "answer" or not aligned.is_english:
        return list(outcomes)
    solutions = solutions_of(aligned)
    return [revised for outcome in outcomes for revised in _revised(outcome, solutions)]


def _revised(outcome: Outcome, solutions: Solutions) -> list[Outcome]:
    aligned = solutions.aligned
    if isinstance(outcome, Equivalence):
        faults = _faults(outcome.span, solutions, _OVERRULES) if isinstance(outcome, Worked) else ()
        return [*faults] or [outcome]
    span, is_certain = outcome.candidate_span, outcome.strength == "certain"
    if outcome.rule == "swap" and solutions.is_asked and not is_certain and solutions.is_operand(span):
        # In "$368 ÷ $16 = 23" and "70% (63 of 90)", no word says whose each figure is.
        return [replace(outcome, strength="weak")]
    # The rules guess which sum was meant. Only a wrong equation is beyond excuse.
    is_guessed = (
        outcome.rule == "miscalculated" and solutions.is_asked and not _ends_a_wrong_equation(aligned, span)
    )
    # With no question, the rules know a word problem and a changed copy better.
    is_open = aligned.question or not (is_certain or solutions.has_few_figures)
    solution = solutions.at(span) if is_open and (outcome.rule in _NOT_FOUND or is_guessed) else None
    if solution is None or (is_certain and solution.claimed.span != span):
        return [outcome]
    if solution.is_grounded and (aligned.question or solution.chance >= _UNASKED):
        return [Worked(span, unspecific(aligned.candidate, solution.mention))]
    return [*(() if is_certain or is_guessed else _faults(span, solutions))] or [outcome]


def _ends_a_wrong_equation(aligned: AlignedClaims, span: Span) -> bool:
    equations = find_equations(aligned.candidate.text, aligned.locale)
    return any(each.result == span and each.verdict == "wrong" for each in equations)


def _faults(span: Span, solutions: Solutions, least_rival: float = 0) -> Iterator[RuleSignal]:
    for solution in solutions.of_results if solutions.is_asked else ():
        is_here = span.overlaps(solution.claimed.span) and solutions.at(solution.claimed.span) is solution
        if is_here and solution.is_unlikely and not solutions.restates(solution):
            yield from [_fault(solutions.aligned, solution)] * (solution.rival.chance >= least_rival)


def _fault(aligned: AlignedClaims, solution: Solution) -> RuleSignal:
    claimed, (rival, chance) = solution.claimed, solution.rival
    if rival is None or chance < _NAMED or not _is_worth_naming(rival, solution):
        message = f"says {claimed.words}, which no likely sum of {evidence_name(aligned)}'s figures gives"
        return RuleSignal(UNLIKELY_SUM, "unsupported", "likely", message, claimed.span)
    message = f"says {claimed.words}; the likelier sum is {rival.words}{_outcome_of(rival, solution)}"
    evidence = next((each.document.cite(each.span) for each in rival.figures if each.document.field), None)
    return RuleSignal(UNLIKELY_SUM, "contradicted", "likely", message, claimed.span, evidence)


def _is_worth_naming(rival: Term, solution: Solution) -> bool:
    """A sum that is in another unit, or far off, is more likely the solver's mistake than the output's."""
    size, figure = abs(float(solution.mention.value.figure)), abs(solution.figure_of(rival))
    if not size / _FAR_OFF <= figure <= size * _FAR_OFF or solution.rests_on_the_output(rival):
        return False
    return rival.name == "change" or is_worded_as(rival, solution.claimed)


def _outcome_of(rival: Term, solution: Solution) -> str:
    """In the claim's own unit. Nothing where the two cannot be written alike."""
    claimed, quantity = solution.claimed, solution.mention.value
    number = _NUMBER.search(claimed.words)
    if not (number and quantity.is_plain) or Decimal(number[0].replace(",", "")) != abs(quantity.figure):
        return ""
    figure = written_like(
        Decimal(f"{solution.figure_of(rival):.9f}").copy_abs(), min(quantity.step, Decimal(1))
    )
    words = claimed.words.replace(number[0], figure, 1)
    if rival.name == "change":
        return f", a {'rise' if rival.measure.value > 0 else 'fall'} of {words.lstrip('-')}"
    return f", which is {words}" if quantity.figure >= 0 else ""
