"""Looks for the arithmetic by which a claimed quantity follows from the evidence.

Any number can be reached from a few others. So a step counts only if the words call for it, and a match
only if few other results lie near it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import combinations, permutations, product

from factlint.checks.values.owners import ValueMention, telling_stems
from factlint.checks.values.quantities.amounts import BOUNDS, Quantity
from factlint.checks.values.quantities.naming import Naming
from factlint.checks.values.quantities.operands import Operand, Problem, says
from factlint.checks.values.quantities.steps import Result, Steps
from factlint.checks.values.units import COUNT, PERCENT, YEAR
from factlint.checks.values.value import Relation

# The greatest chance that a wrong number would have matched too: in a word problem, and in a long text.
_CHANCE_IN_A_PROBLEM, _CHANCE = 0.2, 0.06
# The most operands in one chain of steps.
_LONGEST_IN_A_PROBLEM, _LONGEST = 4, 3
_FEW_OPERANDS, _FEW_RESULTS = 5, 4
_DAY = 86_400


@dataclass(frozen=True, eq=False)
class Derivation:
    problem: Problem
    claimed: ValueMention[Quantity]

    @cached_property
    def proof(self) -> Result | None:
        """The result that is the claimed value, if that is no coincidence."""
        if self._claim.hedge in BOUNDS:
            return self.expected if self.expected and self.gives(self.expected) else None
        if self.shown and len(self.problem.factors) == 2 and self._matches(self.shown):
            return self.shown
        size, width = abs(self._claim.figure), 2 * self._slack
        rivals: set[int] = set()
        for results in self._tiers:
            figures = [abs(self.figure_of(result)) for result in results if not self._matches(result)]
            rivals |= {round(figure / width) for figure in figures if size / 2 <= figure <= size * 2}
            if match := next(filter(self._matches, results), None):
                # A wrong number lies anywhere from half the claimed one to twice it.
                chance = (len(rivals) + (not self.problem.is_closed)) * width / (size * 3 / 2 or 1)
                return (
                    match if chance <= (_CHANCE_IN_A_PROBLEM if self.problem.is_closed else _CHANCE) else None
                )
        return None

    @cached_property
    def expected(self) -> Result | None:
        """The one result that the words call for, if there is just one."""
        results = self._likeliest
        if says(self.problem.claim_words, "total") and {each.operation for each in results} == {"sum"}:
            most = max(len(each.used) for each in results)
            results = [each for each in results if len(each.used) == most]
        return results[0] if len({round(float(self.figure_of(each)), 6) for each in results}) == 1 else None

    @property
    def nearest(self) -> Result | None:
        """Of the likeliest results, the one closest to the claim. Among many, some lie close by chance."""
        results = self._likeliest
        if says(self.problem.claim_words, "total"):
            results = [each for each in results if not each.subtracts] or results
        results = results if len(results) <= _FEW_RESULTS else []
        return min(results, key=lambda each: abs(self.figure_of(each) - self._claim.figure), default=None)

    @cached_property
    def shown(self) -> Result | None:
        """The closest result of two operands that the claim gives too: "18% (180 of 1,200)"."""
        given = {each.quantity.amount for each in self.problem.factors}
        results = (each for tier in self._tiers for each in tier if len(each.used) == 2)
        shown = [each for each in results if given >= {used.quantity.amount for used in each.used}]
        return min(shown, key=lambda each: abs(self.figure_of(each) - self._claim.figure), default=None)

    @cached_property
    def is_possible(self) -> bool:
        """Whether one step gives the claim, though the words may not call for it."""
        pool = self._pools[-1] if self._pools else []
        leaves = [Result.of(each) for each in pool if not each.quantity.faint]
        results = list(self._unchained(leaves))
        for one, other in permutations(leaves, 2):
            may_combine = other.dimension in ("count", "multiple", "share", one.dimension)
            results += [step for step, fits in self._steps.between(one, other) if fits or may_combine]
        results = [each for each in results if not self._changes_little(each)]
        if self.problem.is_closed:
            results = [each for each in results if not self._has_wrong_operands(each)]
        return any(self._matches(each) or self._rounds(each) for each in filter(self._is_comparable, results))

    def gives(self, result: Result) -> bool:
        """Whether the claim is that result, a rounding of it, or a bound that holds it."""
        claim, figure = self._claim, self.figure_of(result)
        if claim.hedge in BOUNDS:
            return claim.admits(figure) or (claim.hedge == "at_least" and self._rounds(result))
        exact = replace(claim, figure=figure, hedge="", step=Decimal("1e-9"), is_fraction=False)
        return self._matches(result) or self._rounds(result) or claim.against(exact) < Relation.CONFLICTS

    def uses_all(self, result: Result) -> bool:
        if not self.problem.is_closed:
            return False
        if self._is_as_named(result):
            return True
        # In "one rope is 4 m long", "one" is no part of a sum of lengths.
        families = {each.quantity.family for each in result.used}
        given = (each.quantity for each in self._pools[-1])
        return len(result.used) >= sum(
            not (each.faint and families and each.family not in families) for each in given
        )

    def figure_of(self, result: Result) -> Decimal:
        """In the claim's unit."""
        claim = self._claim
        if claim.unit.dimension == result.dimension:
            return claim.unit.from_base(result.amount)
        if claim.family == "points":
            return claim.unit.from_base(result.figure)
        if claim.family == "age":
            return result.amount / YEAR.size
        return result.figure / (
            100 if claim.unit == COUNT and result.unit == PERCENT and claim.figure < 1 else 1
        )

    @property
    def _claim(self) -> Quantity:
        return self.claimed.value

    @cached_property
    def _pools(self) -> list[list[Operand]]:
        """Less a word problem's figures of other things, unless a rate may bring them in."""
        problem, claim = self.problem, self._claim
        if not problem.is_closed or any(each.is_rate for each in problem.operands):
            return problem.pools
        (pool,), words = problem.pools, telling_stems(problem.alignment.claim.tokens)
        kept = [
            each
            for each in pool
            if each.noun in ("", *words)
            or each.change
            or each.quantity.family in ("share", "multiple")
            or each.quantity.family == claim.family != "count"
        ]
        is_enough = sum(each.quantity.family == claim.family for each in kept) > 1
        is_shared_out = says(problem.claim_words, "each") and len(kept) > 1 and all(e.noun for e in kept)
        return [kept if is_enough or is_shared_out else pool]

    @cached_property
    def _steps(self) -> Steps:
        return Steps(self.problem, self.claimed)

    @cached_property
    def _naming(self) -> Naming:
        return Naming(self.problem, self.claimed.owners)

    def _is_as_named(self, result: Result) -> bool:
        """Rates must be for the claim's own period, or be turned into it."""
        periods = {each.quantity.per for each in result.used} - {None, self._claim.per}
        is_converted = len(result.used) == 1 and self._claim.per is not None
        return self._naming.is_exact(result.used) and (is_converted or not periods)

    def _has_wrong_operands(self, result: Result) -> bool:
        is_partial = result.operation == "sum" and self._naming.is_partial(result.used)
        is_partial = is_partial or (bool(result.used) and self._naming.is_unfinished(result.used))
        named = self._naming.named
        # A comparison of two named things is of their two figures.
        is_padded = len(named) == 2 and named < set(result.used) and " than " in self.problem.claim_words
        is_padded = is_padded and len({each.quantity.family for each in result.used}) == 1
        return is_partial or is_padded or self._naming.mix_up(result.used) is not None

    @cached_property
    def _slack(self) -> Decimal:
        claim, size = self._claim, abs(self._claim.figure)
        # A loose hedge would let almost any result through.
        slack = size / 25 if claim.hedge or claim.is_fraction else min(size / 30, claim.step / 2)
        return max(slack, size * Decimal("1e-9"), Decimal("1e-12"))

    def _matches(self, result: Result) -> bool:
        figure = self.figure_of(result)
        if self._claim.family == "age" and result.operation == "elapsed":
            return int(figure) == self._claim.figure
        return abs(abs(figure) - abs(self._claim.figure)) <= self._slack

    def _rounds(self, result: Result) -> bool:
        """Whole buses, a birthday yet to come, a stay with both its days counted."""
        claim, gap = self._claim, abs(self.figure_of(result) - self._claim.figure)
        if result.operation == "elapsed":
            is_in_whole_days = claim.unit.size >= _DAY and claim.figure % 1 == 0
            return gap <= (1 if is_in_whole_days or claim.family == "age" else claim.step / 10)
        return (
            result.operation == "quotient"
            and claim.unit == COUNT
            and gap < 1
            and claim.figure == int(claim.figure)
        )

    @property
    def _likeliest(self) -> list[Result]:
        return next(filter(None, self._tiers[: 2 if self.problem.is_closed else 1]), [])

    @cached_property
    def _tiers(self) -> list[list[Result]]:
        """The results that the words call for, the likeliest first."""
        tiers = [self._answers(pool) for pool in self._pools]
        if not self.problem.is_closed:
            return tiers
        (results,), (pool,) = tiers, self._pools
        named = {each for each in pool if each.noun == self.claimed.noun != ""}
        whole = [each for each in results if self.uses_all(each)]
        exact = [each for each in whole if self._is_as_named(each)]
        means = [each for each in whole if each.operation == "average" and len(each.used) > 2]
        return [
            exact or means or whole,
            [each for each in results if named and named == set(each.used)],
            [each for each in results if len(each.used) <= 2],
            results,
        ]

    def _answers(self, pool: Sequence[Operand]) -> list[Result]:
        leaves = [Result.of(each) for each in pool if each.quantity.hedge not in BOUNDS]
        is_small = self.problem.is_closed and len(leaves) <= _LONGEST_IN_A_PROBLEM
        longest = len(leaves) if is_small else _LONGEST if len(leaves) <= _FEW_OPERANDS else 2
        return [
            each
            for each in (*self._chains(leaves, longest), *self._unchained(leaves))
            if self._is_comparable(each)
            and not self._changes_little(each)
            and self._steps.may_end_with(each)
            and not self._has_wrong_operands(each)
        ]

    def _chains(self, leaves: Sequence[Result], longest: int) -> list[Result]:
        """Every result of up to `longest` operands, each used once."""
        reached = {frozenset([n]): [leaf] for n, leaf in enumerate(leaves)}
        for size in range(2, longest + 1):
            for chosen in map(frozenset, combinations(range(len(leaves)), size)):
                parts = [part for part in reached if part < chosen]
                pairs = (pair for part in parts for pair in product(reached[part], reached[chosen - part]))
                distinct: dict[object, Result] = {}
                for step in (step for pair in pairs for step, fits in self._steps.between(*pair) if fits):
                    distinct.setdefault((round(float(step.amount), 9), step.dimension, step.operation), step)
                reached[chosen] = list(distinct.values())
        return [result for chosen, results in reached.items() if len(chosen) > 1 for result in results]

    def _unchained(self, leaves: Sequence[Result]) -> Iterator[Result]:
        yield from self._steps.over_all(leaves)
        yield from self._steps.over_all([each for each in leaves if each.used[0] in self._naming.named])
        yield from self._steps.both_of(leaves)
        yield from (result for leaf in leaves for result in self._steps.from_one(leaf, leaves))
        yield from self._steps.rescaled(leaves)
        yield from self._steps.between_dates(leaves)

    def _changes_little(self, result: Result) -> bool:
        """A claim of about 2,600 is not worked out from 2,600 and 4, nor one of 41 from 41 and "one"."""
        counts = [each.quantity.figure for each in result.used if each.quantity.unit == COUNT]
        if len(result.used) == 2 and sorted(counts) == [1, result.figure]:
            return True
        alike = (each.quantity for each in result.used if each.quantity.unit == result.unit)
        return any(0 < abs(each.figure - result.figure) <= self._slack for each in alike)

    def _is_comparable(self, result: Result) -> bool:
        claim = self._claim
        if claim.unit.dimension == result.dimension:
            return True
        if claim.family == "points" or (claim.unit == COUNT and self.claimed.noun == "point"):
            return result.dimension == "share" and result.operation == "difference"
        if claim.family == "age" or result.operation == "elapsed":
            return claim.family == "age" and result.operation == "elapsed"
        # "He has 19 left" leaves its unit unsaid, and $40 at $2 a pound is 20 pounds.
        is_count_of_units = result.unit == COUNT and result.operation == "quotient"
        is_bare = claim.unit == COUNT and not self.claimed.noun
        return is_bare or (is_count_of_units and claim.family not in ("share", "money"))
