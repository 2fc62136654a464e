"""Decides whether a quantity was worked out rightly, worked out wrongly, or not worked out at all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from factlint.checks.values.owners import clause_of
from factlint.checks.values.pairing import SAME_WORDS, Link, ValuePairing
from factlint.checks.values.quantities.amounts import BOUNDS, Quantity
from factlint.checks.values.quantities.derivations import Derivation
from factlint.checks.values.quantities.equations import written_like
from factlint.checks.values.quantities.operands import Problem, says, verb_of, words_round
from factlint.checks.values.quantities.steps import Result
from factlint.checks.values.quantities.workings import Worked, unspecific
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.text.vocabulary import new_words

SUMS = ("total", "left", "comparison", "average")
_OPERATIONS = (*SUMS, "each", "now")
_CUE_REACH = 30  # characters
_LONG_SENTENCE = 10  # content words
_NEAR_MISS = Decimal("1.5")


def announces_arithmetic(pairing: ValuePairing[Quantity], cues: Sequence[str] = _OPERATIONS) -> bool:
    """Whether the claim speaks of a total, a rest or the like, and the words of its rival do not."""
    link = pairing.link
    claimed = words_round(pairing.alignment.claim.sentence, pairing.claimed.value.span, _CUE_REACH)
    stated = words_round(link.sentence, link.stated.value.span, _CUE_REACH) if link else ""
    return any(says(claimed, name) and not says(stated, name) for name in cues)


def is_copy(pairing: ValuePairing[Quantity]) -> bool:
    """A changed number can match a sum by chance, but then its words are those of the stated one."""
    link, is_negated = pairing.link, pairing.claimed.in_negated_clause
    is_alike = link and link.affinity >= SAME_WORDS and link.stated.in_negated_clause == is_negated
    return bool(is_alike) and not announces_arithmetic(pairing)


def has_same_words(pairing: ValuePairing[Quantity], link: Link[Quantity]) -> bool:
    claimed = words_round(pairing.alignment.claim.sentence, pairing.claimed.value.span)
    return claimed.split() == words_round(link.sentence, link.stated.value.span).split()


def is_retold(pairing: ValuePairing[Quantity], link: Link[Quantity]) -> bool:
    """Whether the claim is a long sentence of the evidence, in much the same words."""
    mine, theirs = pairing.alignment.claim.sentence.content_lemmas, link.sentence.content_lemmas
    return len(mine) >= _LONG_SENTENCE and 2 * len(mine & theirs) >= len(mine | theirs)


@dataclass(frozen=True, eq=False)
class Calculation:
    pairing: ValuePairing[Quantity]
    problem: Problem

    @cached_property
    def derivation(self) -> Derivation:
        return Derivation(self.problem, self.pairing.claimed)

    def outcome(self) -> Worked | RuleSignal | None:
        pairing, problem, claimed = self.pairing, self.problem, self.pairing.claimed.value
        if problem.aligned.mode == "answer" or pairing.outcome == "swap" or pairing.claimed.is_denied:
            return None
        # "Half" and "doubled" pass as supported when the evidence has nothing like them.
        is_stated = pairing.outcome == "supported" and not (
            claimed.faint and self._is_ratio and not pairing.link
        )
        # A yearly fee agrees with the monthly one only by a sum.
        stated = pairing.link.stated.value if pairing.link else None
        is_converted = bool(claimed.per and stated and stated.per not in (None, claimed.per))
        # A value that the evidence gives needs no arithmetic, unless a word problem gives it by chance.
        if pairing.outcome == "supported" and not (
            problem.is_closed and (self._is_announced or is_converted or not is_stated)
        ):
            return None
        if proof := self.derivation.proof:
            return self._worked(proof) if self._is_meant(proof) else None
        has_figure = stated is not None and stated.figure == claimed.figure
        # In another language, no word says which sum was meant.
        return None if is_stated or has_figure or not problem.aligned.is_english else self._miscalculation()

    @cached_property
    def _is_announced(self) -> bool:
        return announces_arithmetic(self.pairing)

    @property
    def _is_ratio(self) -> bool:
        return self.pairing.claimed.value.family in ("share", "multiple")

    @property
    def _has_other_results(self) -> bool:
        """Whether the claim works out several values, so that its words call for no one sum for this."""
        given = {each.quantity.amount for each in self.problem.operands}
        own = (each.quantity for each in self.problem.factors)
        return any(each.amount not in given and each.family != "count" and not each.faint for each in own)

    def _is_meant(self, result: Result) -> bool:
        """Whether the claim gives this result, as against a stated value with a slip in it."""
        pairing, link = self.pairing, self.pairing.link
        if link is None:
            return True
        unsaid = [each for each in result.used if not self.problem.is_repeated(each)]
        # "5 men and 2 women" for "3 men and 2 women" repeats all but the one value.
        is_slip = [each.quantity for each in unsaid] == [link.stated.value] and len(result.used) > 1
        # "The fee is $32" for "The fee is $7" is no sum of two other prices.
        is_apart = link.stated.value not in (each.quantity for each in result.used)
        if is_retold(pairing, link) or (is_apart and result.used and has_same_words(pairing, link)):
            return False
        if self._is_announced:
            return not (is_slip and self.problem.factors) or any(each.is_tied for each in result.used)
        if link.stated.value.figure == pairing.claimed.value.figure or (is_slip and not unsaid[0].is_rate):
            return False
        if not self.problem.is_closed:
            return not is_copy(pairing) and pairing.strength != "certain"
        # Some sum lies within almost any bound, and two shares in one sentence are seldom of one whole.
        is_weak = pairing.claimed.value.hedge in BOUNDS or all(
            each.quantity.family == "share" for each in result.used
        )
        if is_weak and is_copy(pairing):
            return False
        return any(each.is_tied for each in unsaid) or not (is_copy(pairing) and self._has_one_owner(result))

    def _has_one_owner(self, result: Result) -> bool:
        """Whether the claim is about one operand alone: "Tom has 8", where Tom has 5 and Ann has 3."""
        candidate, span = self.problem.aligned.candidate, self.problem.span
        subject = clause_of(candidate, span).subject
        doer = (subject.lower if subject else "", verb_of(candidate, span).lemma)
        alike = [each for each in result.used if (each.subject, each.verb) == doer]
        if len(alike) < len(result.used):
            return bool(alike)
        # Of one subject's two values, "on Monday" picks out one.
        following = self.pairing.claimed.frame[2:]
        return result.operation != "sum" or any(each.mention.frame[2:] == following for each in alike)

    def _worked(self, proof: Result) -> Worked:
        pairing, problem = self.pairing, self.problem
        if problem.is_closed and proof.used and self._adds_nothing():
            return Worked(pairing.alignment.claim.span, pairing.alignment.nearest[0].text)
        return Worked(problem.span, unspecific(problem.aligned.candidate, pairing.claimed))

    def _adds_nothing(self) -> bool:
        """Whether the claim gives just its result, in the evidence's words: no direction, no denial."""
        problem = self.problem
        turns = ("negation", "comparison", "change", "fall")
        if (
            problem.factors
            or says(problem.given_words, "negation")
            or any(says(problem.claim_words, n) for n in turns)
        ):
            return False
        others = [
            token for token in self.pairing.alignment.claim.tokens if not token.span.overlaps(problem.span)
        ]
        new = new_words(others, problem.aligned.evidence)
        return all(
            any(says(token.lemma, name) or says(token.lower, name) for name in (*_OPERATIONS, "holding"))
            for token in new
        )

    def _miscalculation(self) -> RuleSignal | None:
        """For a claim whose words say which sum was meant, and whose value is not its result."""
        derivation, claimed = self.derivation, self.pairing.claimed.value
        if not (self.problem.is_closed or self._is_announced or self._is_ratio):
            return None
        meant = derivation.expected or (derivation.shown or derivation.nearest if claimed.is_plain else None)
        if meant is None or derivation.gives(meant) or not self._is_meant(meant):
            return None
        if self._has_other_results and meant is not derivation.shown:
            return None
        figure, is_whole = derivation.figure_of(meant), derivation.uses_all(meant)
        is_near = figure / _NEAR_MISS <= abs(claimed.figure) <= figure * _NEAR_MISS
        is_named = self._is_announced or meant.operation in ("rise", "fall")
        is_implied = self._is_ratio or not meant.used or any(each.is_tied for each in meant.used)
        # A bare number need not be in the result's unit.
        is_implied = is_implied and (claimed.family != "count" or meant.dimension == "count")
        if meant is derivation.expected:
            is_sure = (is_named or is_implied or is_near) if is_whole else is_named and is_near
        else:
            is_shown = meant is derivation.shown and (is_named or self._is_ratio)
            is_sure = (is_whole or is_shown) and is_near and not derivation.is_possible
        # Beside one stated value in the same words, "the source says 14" is the plainer fault.
        if not is_sure or (self.pairing.strength == "certain" and not (is_named or is_implied)):
            return None
        strength: Strength = "certain" if is_whole and not derivation.is_possible else "likely"
        right = written_like(figure, min(claimed.step, Decimal(1))) + "%" * (claimed.family == "share")
        message = f"says {claimed.span.of(self.problem.aligned.candidate.text)}; {meant.words} is {right}"
        evidence = next(
            (each.document.cite(each.quantity.span) for each in meant.used if each.document.field), None
        )
        return RuleSignal("miscalculated", "contradicted", strength, message, claimed.span, evidence)
