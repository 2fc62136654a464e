"""The steps of arithmetic that can be taken with some operands, and whether the words call for each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import permutations, product, takewhile

from factlint.checks.values.owners import ValueMention, telling_stems
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.elapsed import times_between
from factlint.checks.values.quantities.operands import Operand, Problem, following_words, says, tokens_after
from factlint.checks.values.units import COUNT, PERCENT, Unit

_SECOND, _KM_PER_HOUR, _METRE, _AREA = Unit("time"), Unit("speed"), Unit("length"), Unit("area")
_METRES_A_SECOND = Decimal("3.6")  # in km/h
_SIGNS = {"sum": "+", "difference": "-", "product": "×", "quotient": "÷", "share": "÷"}


@dataclass(frozen=True)
class Result:
    """An operand, or what some arithmetic makes of several."""

    amount: Decimal  # in the base unit of its dimension
    unit: Unit
    words: str
    used: tuple[Operand, ...]
    operation: str = ""
    noun: str = ""
    is_rate: bool = False
    basis: str = ""
    per: Decimal | None = None
    sign: int = 0
    subtracts: bool = False

    @classmethod
    def of(cls, given: Operand) -> Result:
        value = given.quantity
        plain = cls(value.amount, value.unit, given.words, (given,), noun=given.noun)
        return replace(plain, is_rate=given.is_rate, basis=given.basis, per=value.per, sign=given.sign)

    @property
    def figure(self) -> Decimal:
        return self.unit.from_base(self.amount)

    @property
    def dimension(self) -> str:
        return self.unit.dimension

    def joined(self, operation: str, other: Result, amount: Decimal, unit: Unit | None = None) -> Result:
        mine, theirs = (f"({each.words})" if each.operation else each.words for each in (self, other))
        return Result(
            amount,
            unit or self.unit,
            f"{mine} {_SIGNS[operation]} {theirs}",
            (*self.used, *other.used),
            operation,
            self.noun or (other.noun if operation in ("sum", "difference") else ""),
            sign=self.sign or other.sign,
            subtracts=self.subtracts or other.subtracts or operation == "difference",
        )


# A result, and whether the words call for it.
Step = tuple[Result, bool]


@dataclass(frozen=True, eq=False)
class Steps:
    problem: Problem
    claimed: ValueMention[Quantity]

    def between(self, one: Result, other: Result) -> Iterator[Step]:
        dimensions = (one.dimension, other.dimension)
        # A long report has many moves in points, and one of them leads to almost any share.
        is_move = dimensions == ("share", "points") and (
            self.problem.is_closed or self.claimed.frame[1] == "from"
        )
        if one.dimension == other.dimension or dimensions == ("age", "time") or is_move:
            yield from self._sums(one, other)
        if one.amount <= 0 or other.amount <= 0:
            return
        if one.dimension == other.dimension:
            yield from self._ratios(one, other)
        if one.unit != PERCENT:
            yield from self._parts(one, other) if other.unit == PERCENT else self._scalings(one, other)

    def _sums(self, one: Result, other: Result) -> Iterator[Step]:
        theirs = other.figure if one.dimension == "age" != other.dimension else other.amount
        # What each box holds is not added to the boxes, though a price may be taken from a purse.
        is_price = one.unit.is_money and not (self._is_one_of_several(one) or self._is_one_of_several(other))
        is_sound = (one.is_rate == other.is_rate or is_price) and one.dimension != "multiple"
        total = replace(one.joined("sum", other, one.amount + theirs), is_rate=one.is_rate and other.is_rate)
        yield total, is_sound and self._may_add([one, other])
        if one.amount > theirs or one.dimension == "temperature":
            rest = one.joined("difference", other, one.amount - theirs)
            # What was there before is not taken from a gain.
            is_backwards = (
                one.sign > 0 and not one.operation and other.used[0].verb == "have" and not other.sign
            )
            yield (
                replace(rest, sign=abs(rest.sign)),
                is_sound and one.sign >= 0 >= other.sign and not is_backwards,
            )

    def _is_one_of_several(self, price: Result) -> bool:
        """As in "3 pens at $2 each", where $2 is not what was paid."""
        if price.operation or not price.is_rate:
            return False
        given = price.used[0]
        place, is_each = (given.document, given.mention.sentence), says(" ".join(given.mention.frame), "each")
        return any(
            (is_each and (each.document, each.mention.sentence) == place) or each.noun == price.basis != ""
            for each in self.problem.operands
            if each.quantity.unit == COUNT
        )

    def _may_add(self, terms: Sequence[Result]) -> bool:
        used = [operand for term in terms for operand in term.used]
        nouns = {term.noun for term in terms} - {""}
        # Five apples and three pears are not eight apples.
        is_mixed = terms[0].unit == COUNT and {self.claimed.noun} < nouns and not nouns <= self._counted
        # An outcome has its parts in it already, unless what was lost is to be put back.
        is_outcome = any(
            each.is_total and each.quantity.unit.dimension == terms[0].dimension for each in used
        )
        is_counted = is_outcome and not any(each.change < 0 for each in used)
        return not (is_mixed or is_counted) and all(term.sign >= 0 for term in terms)

    @cached_property
    def _counted(self) -> set[str]:
        """Both, in "8 apples and pears"."""
        return telling_stems(t for t in self.problem.alignment.claim.tokens if t.span >= self.problem.span)

    def _ratios(self, one: Result, other: Result) -> Iterator[Step]:
        ratio, family = one.amount / other.amount, self.claimed.value.family
        # Eggs are put in cartons: the claim counts something other than the operands do.
        is_given = self._counts_what_is_given and not other.is_rate
        is_grouping = (self.claimed.noun not in ("", one.noun, other.noun) and not is_given) or (
            other.is_rate and not self.claimed.noun
        )
        # A sum of money is not made by dividing one price by another.
        if one.unit.is_money and family == "money":
            return
        is_called_for = ratio > 1 and (family == "multiple" or (is_grouping and not one.is_rate))
        yield replace(one.joined("quotient", other, ratio, COUNT), noun=""), is_called_for or self._divides
        if other.per:
            yield one.joined("quotient", other, ratio * other.per, _SECOND), not one.is_rate
        if family == "share" and one.unit != PERCENT:
            yield one.joined("share", other, 100 * ratio, PERCENT), ratio < 1
            change = one.joined("share", other, 100 * abs(ratio - 1), PERCENT)
            words = f"the change from {other.words} to {one.words}"
            operation = "rise" if ratio > 1 else "fall"
            yield replace(change, operation=operation, words=words), len(change.used) == 2

    @cached_property
    def _counts_what_is_given(self) -> bool:
        return self.problem.is_closed and any(
            each.noun == self.claimed.noun for each in self.problem.operands
        )

    def _parts(self, whole: Result, share: Result) -> Iterator[Step]:
        part, given = whole.amount * share.amount / 100, self.problem.given_words
        is_added = says(given, "change") or says(given, "surcharge")
        is_cut = says(given, "cut") or share.sign < 0
        is_rest = not is_added and not self._speaks_of(share, beside=whole)
        is_other = says(self.problem.claim_words, "outcome") or (is_rest and says(given, "rest"))
        yield whole.joined("product", share, part), not is_other
        yield whole.joined("difference", share, whole.amount - part), is_cut or is_rest
        yield whole.joined("sum", share, whole.amount + part), is_added

    def _speaks_of(self, part: Result, beside: Result) -> bool:
        """Whether the claim counts what the share does: the "woodland" of "a third is woodland"."""
        share = part.used[0]
        following = tokens_after(share.document, share.quantity.span, count=6)
        own = telling_stems(takewhile(lambda token: token.pos not in ("PUNCT", "CCONJ"), following))
        is_shared = not (own - {beside.noun}).isdisjoint(self.claimed.owners)
        return is_shared and not (self.claimed.in_negated_clause or says(self.problem.claim_words, "outcome"))

    def _scalings(self, one: Result, other: Result) -> Iterator[Step]:
        times, ratio = one.amount * other.amount, one.amount / other.amount
        match one.dimension, other.dimension:
            case "speed", "time":
                yield one.joined("product", other, times / _METRES_A_SECOND, _METRE), True
            case "length", "speed":
                yield one.joined("quotient", other, ratio * _METRES_A_SECOND, _SECOND), True
            case "length", "time" if self.claimed.value.family == "speed":
                yield one.joined("quotient", other, ratio * _METRES_A_SECOND, _KM_PER_HOUR), True
            case "length", "length":
                yield one.joined("product", other, times, _AREA), True
            case _, "time" if one.per:
                periods = other.figure * _periods(other.unit.size, one.per)
                yield one.joined("product", other, one.amount * periods), True
            case "count", "count":
                is_same_kind = one.noun == other.noun != ""
                yield one.joined("product", other, times), self._multiplies(one, other) and not is_same_kind
            case mine, theirs if mine != theirs and not other.unit.is_money:
                is_multiple = theirs == "multiple"
                is_scaled = is_multiple or self._multiplies(one, other)
                yield one.joined("product", other, one.amount * other.figure), is_scaled
                is_shared = is_multiple or (self._divides and not one.is_rate)
                share = one.joined("quotient", other, one.amount / other.figure)
                yield replace(share, is_rate=theirs == "count"), is_shared

    def _multiplies(self, rate: Result, count: Result) -> bool:
        """A rate goes with a count of what it is given for: 12 trees a row with the rows."""
        if not rate.is_rate or rate.basis == self.claimed.noun != "":
            return False
        if not self.problem.is_closed:
            return True
        partners = {
            each
            for each in self.problem.operands
            if (each.quantity.is_duration if rate.per else each.noun == rate.basis != "")
        }
        return not partners or not partners.isdisjoint(count.used)

    @cached_property
    def _divides(self) -> bool:
        words = self.problem.claim_words
        is_each = bool(self.claimed.value.per) or says(words, "each") or says(words, "average")
        return is_each or says(self.problem.given_words, "split")

    def over_all(self, leaves: Sequence[Result]) -> Iterator[Result]:
        """The sum and the mean of all the values of each dimension."""
        is_mean = says(self.problem.claim_words, "average")
        is_pooled = says(self.problem.claim_words, "each") and says(self.problem.given_words, "split")
        for dimension in dict.fromkeys(leaf.dimension for leaf in leaves):
            alike = [leaf for leaf in leaves if leaf.dimension == dimension]
            # "70, 82 and 91 in her three tests"
            terms = [
                leaf
                for leaf in alike
                if leaf.unit != COUNT or leaf.amount != len(alike) - 1 or len(alike) < 4
            ]
            total = sum((term.amount for term in terms), Decimal(0))
            words = " + ".join(term.words for term in terms)
            used = tuple(operand for leaf in alike for operand in leaf.used)
            if len(terms) > 2 and self._may_add(terms) and not any(term.is_rate for term in terms):
                yield Result(total, terms[0].unit, words, used, "sum")
            if len(terms) > 1 and (is_mean or (is_pooled and terms != alike)):
                yield Result(total / len(terms), terms[0].unit, f"({words}) ÷ {len(terms)}", used, "average")

    def from_one(self, leaf: Result, leaves: Sequence[Result]) -> Iterator[Result]:
        """What follows from one value, with the calendar or with a multiplier that the claim brings."""
        claim = self.claimed.value
        if leaf.unit == PERCENT and claim.family == "share" and leaf.amount < 100:
            yield Result(100 - leaf.amount, PERCENT, f"100% - {leaf.words}", leaf.used, "rest")
        if leaf.per and claim.per and leaf.per != claim.per:
            periods = _periods(claim.per, leaf.per)
            words = f"{leaf.words} × {periods}" if periods > 1 else f"{leaf.words} ÷ {round(1 / periods)}"
            yield Result(leaf.amount * periods, leaf.unit, words, leaf.used, "product")
        # "Three times a day" is "every eight hours".
        if claim.per and leaf.dimension == "time" and leaf.amount and not leaf.per:
            yield Result(claim.per / leaf.amount, COUNT, f"once in {leaf.words}", leaf.used, "quotient")
        if leaf.per and leaf.dimension == "multiple" and leaf.amount:
            yield Result(
                leaf.per / leaf.amount, _SECOND, f"the gap between {leaf.words}", leaf.used, "quotient"
            )
        for factor in map(Result.of, self.problem.factors[:2] if leaf.is_rate else ()):
            if all(factor.amount != each.amount for each in leaves):
                yield from (
                    step for step, fits in self.between(leaf, factor) if fits and step.operation == "product"
                )
                yield from (
                    step for step, fits in self.between(factor, leaf) if fits and step.operation == "quotient"
                )

    def both_of(self, leaves: Sequence[Result]) -> Iterator[Result]:
        """The total of two, where one is given by the other: "4 more than Tom", "twice as many"."""
        if len(leaves) != 2 or not says(self.problem.claim_words, "total"):
            return
        for base, other in permutations(leaves):
            given = other.used[0]
            is_compared = "than" in following_words(given.document, given.quantity.span)
            if other.dimension == "multiple" and base.dimension != "multiple":
                second = base.joined("product", other, base.amount * other.figure)
            elif is_compared and other.dimension == base.dimension:
                operation = "sum" if given.change > 0 else "difference"
                second = base.joined(operation, other, base.amount + given.change * other.amount)
            else:
                continue
            yield replace(base.joined("sum", second, base.amount + second.amount), used=second.used)

    def rescaled(self, leaves: Sequence[Result]) -> Iterator[Result]:
        """What serves four, for as many as the user has."""
        counts = [each for each in leaves if each.unit == COUNT and each.amount > 0]
        stated = [each for each in counts if says(" ".join(each.used[0].mention.frame), "yield")]
        wanted = [each for each in counts if not each.used[0].document.field]
        for old, new, leaf in product(stated[:1], wanted[:1], leaves):
            if leaf not in (old, new) and leaf.dimension in ("count", "mass", "volume"):
                words = f"{leaf.words} × {new.words} ÷ {old.words}"
                used = (*leaf.used, *new.used, *old.used)
                yield Result(leaf.amount * new.amount / old.amount, leaf.unit, words, used, "product")

    def between_dates(self, leaves: Sequence[Result]) -> Iterator[Result]:
        """The time from one to another, and the same less its breaks."""
        claim = self.claimed.value
        breaks = [
            each
            for each in leaves
            if each.dimension == "time" and says(" ".join(each.used[0].mention.frame), "pause")
        ]
        for seconds, words in (
            times_between(self.problem.dates, claim.unit) if claim.family in ("time", "age") else ()
        ):
            yield (net := Result(seconds, _SECOND, words, (), "elapsed"))
            for each in breaks:
                net = Result(
                    net.amount - each.amount, _SECOND, f"{net.words} less {each.words}", net.used + each.used
                )
            if breaks and net.amount > 0:
                yield replace(net, operation="elapsed")

    def may_end_with(self, result: Result) -> bool:
        """Whether the claim's own words allow this as the last step."""
        words, operation, frame = self.problem.claim_words, result.operation, self.claimed.frame
        # "Makes up 18% of" tells a part, and no change.
        rises, falls = (says(words, name) and frame[2] != "of" for name in ("change", "fall"))
        if operation == "elapsed":
            return True
        if operation in ("rise", "fall"):
            return (rises if operation == "rise" else falls) if rises or falls else says(words, "comparison")
        if operation == "rest":
            return self.claimed.in_negated_clause or says(words, "left")
        if operation == "share" and (rises or falls):
            return frame[1] in ("to", "from")
        if says(words, "average"):
            return operation == "average" or (operation == "quotient" and len(result.used) == 2)
        is_step = frame[1] == "by" or self.claimed.value.family == "points"
        if " than " in words or (is_step and (rises or falls)):
            return operation == "difference" or self.claimed.value.family == "multiple"
        if says(words, "left") or frame[2] == "more":
            return result.subtracts
        if (
            says(words, "each")
            and not says(self.problem.given_words, "each")
            and not any(e.is_rate for e in result.used)
        ):
            return operation in ("quotient", "average") and (result.figure >= 1 or result.unit != COUNT)
        return not (result.subtracts and self._only_adds(result.used))

    def _only_adds(self, used: Sequence[Operand]) -> bool:
        """What was picked here and picked there adds up, and so does a total, unless something was lost."""
        problem = self.problem
        if says(problem.claim_words, "comparison") or " than " in problem.given_words:
            return False
        if says(problem.given_words, "cut") and any(each.quantity.unit.is_money for each in used):
            return False
        is_gathered = not problem.is_state and all(each.verb == problem.verb for each in used)
        if says(problem.claim_words, "total"):
            return is_gathered or not any(each.change < 0 for each in used)
        return is_gathered and not any(each.is_total for each in used)


def _periods(length: Decimal, period: Decimal) -> Decimal:
    """How many of a period make a length of time, as people count: 52 weeks in a year."""
    return Decimal(round(length / period)) if length >= period else 1 / Decimal(round(period / length))
