"""Follows an output's written steps: a right equation carries its operands' support over to its result."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from factlint.checks.rules import Equivalence
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.index import index_values
from factlint.checks.values.owners import ValueMention, standing_in_question
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.equations import Equation, find_equations, miscalculations
from factlint.checks.values.quantities.expressions import Term
from factlint.checks.values.quantities.naming import Naming
from factlint.checks.values.quantities.operands import Operand, Problem, says, words_round
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.units import COUNT, PERCENT
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.document import Document
from factlint.harness.text.span_index import SpanIndex

# What a sum needs no evidence for: to halve, to make a percentage, to change units.
_CONSTANTS = (1, 2, 100, 1000)
_CALENDAR = (4, 7, 12, 24, 30, 52, 60, 360, 365)
_REMEMBERED_STEPS = 6
# Later equations mostly work on the results of these.
_MOST_NAMED = 20


@dataclass(frozen=True)
class Worked(Equivalence):
    """A value that is proved by arithmetic.

    The evidence has no words for it, so `evidence_words` leave the value open, and a model judges the rest.
    Where there is no rest to judge, the span is the whole claim and the words are the evidence's.
    """


def unspecific(document: Document, mention: ValueMention[Quantity]) -> str:
    """Words that stand where a quantity did, and say nothing of its size."""
    quantity = mention.value
    first = document.tokens_in(quantity.span)[-1]
    if quantity.family == "multiple":
        return "increased" if first.pos == "VERB" else "several times"
    if quantity.family == "count":
        return "a number of" if mention.noun else "a certain number"
    if quantity.family in ("share", "age", "time"):
        return {"share": "a certain percentage", "age": "a certain age", "time": "some time"}[quantity.family]
    return "a certain amount"


@dataclass(frozen=True, eq=False)
class Workings:
    aligned: AlignedClaims

    @cached_property
    def equations(self) -> list[Equation]:
        """Those of the claims. Beside a gold answer, working is for the answer's own check to weigh."""
        aligned = self.aligned
        is_read = aligned.mode != "answer" and aligned.is_english
        found = find_equations(aligned.candidate.text, aligned.locale) if is_read else ()
        return [each for each in found if each.verdict != "unsure" and not self._is_quoted(each)]

    def outcomes(self) -> Iterator[RuleSignal | Equivalence]:
        wrong = {each.result for each in self.equations if each.verdict == "wrong"}
        signals = miscalculations(self.aligned.candidate, self.aligned.locale) if wrong else []
        yield from (signal for signal in signals if signal.candidate_span in wrong)
        yield from self._mix_ups.values()
        chains: list[tuple[Span, Equation]] = []
        for equation in self._proved:
            is_sequel = chains and chains[-1][0].overlaps(equation.span)
            chains[-1:] = (
                [(Span(chains[-1][0].start, equation.span.end), chains[-1][1])]
                if is_sequel
                else [*chains[-1:], (equation.span, equation)]
            )
        for span, first in chains:
            words = "a certain percentage" if first.results[0].unit == PERCENT else "a certain amount"
            yield Worked(span, words)

    def settles(self, span: Span, *, is_stated: bool = False) -> bool:
        """Whether an equation accounts for a value. A stated operand must still belong where it is used."""
        return any(is_new or not is_stated for is_new in self._settled.overlapping(span))

    def results_before(self, span: Span) -> list[Operand]:
        count = bisect_right(self._proved, span.start, key=lambda equation: equation.span.end)
        terms = [each.results[0] for each in self._proved[max(count - _REMEMBERED_STEPS, 0) : count]]
        mentions = [each for term in terms for each in self._mentions.overlapping(term.span)]
        return [Operand(mention, self.aligned.candidate) for mention in mentions]

    def _is_quoted(self, equation: Equation) -> bool:
        words = equation.span.of(self.aligned.candidate.text)
        return any(words in document.text for document in self.aligned.evidence)

    @cached_property
    def _mentions(self) -> SpanIndex[ValueMention[Quantity]]:
        mentions = index_values(self.aligned.candidate, scan_quantities, self.aligned.locale).mentions
        return SpanIndex((mention.value.span, mention) for mention in mentions)

    @cached_property
    def _stated(self) -> set[Decimal]:
        """The figures of the evidence and the question, years among them."""
        aligned, figures = self.aligned, set[Decimal]()
        for document in (*aligned.evidence, *filter(None, [aligned.question])):
            for mention in index_values(document, scan_quantities, aligned.locale).mentions:
                if document.field or standing_in_question(document, mention.value.span) != "premise":
                    figures |= {abs(figure) for figure in (*mention.value.figures, *mention.value.parts)}
                    if mention.value.unit == PERCENT:
                        share = mention.value.figure / 100
                        words = words_round(document.sentences[mention.sentence], mention.value.span)
                        figures |= {share, 1 - share if says(words, "cut") else 1 + share}
            dates = index_values(document, scan_dates, aligned.locale).mentions
            figures |= {Decimal(years[0]) for date in dates if (years := date.value.readings[0].years)}
        return figures

    @cached_property
    def _followed(self) -> tuple[list[Equation], list[tuple[Span, bool]]]:
        proved, settled, results = [], [], set[Decimal]()
        for equation in self.equations:
            known = [term for term in equation.operands if self._is_known(term, equation, results)]
            settled += [(term.span, term.numeral.value not in self._stated) for term in known]
            is_grounded = len(known) == len(equation.operands)
            if is_grounded or equation.verdict == "wrong":
                settled.append((equation.result, True))
            if is_grounded and equation.verdict == "right" and equation.span not in self._mix_ups:
                proved.append(equation)
                results |= {term.numeral.value for term in equation.results}
        return sorted(proved, key=lambda equation: equation.span.end), settled

    @cached_property
    def _mix_ups(self) -> dict[Span, RuleSignal]:
        """For each equation that takes one thing's figure for another's."""
        claims = SpanIndex((each.claim.span, each) for each in self.aligned.alignments)
        results = {term.numeral.value for each in self.equations for term in each.results}
        found = {}
        for equation in self.equations[:_MOST_NAMED]:
            # A bare number may be a count or a constant that the evidence has by chance.
            terms = [t for t in equation.operands if t.unit != COUNT and t.numeral.value not in results]
            for alignment in claims.overlapping(equation.result)[:1] if terms else ():
                if signal := _mix_up(terms, Problem(self.aligned, alignment, equation.result)):
                    found[equation.span] = signal
        return found

    @property
    def _proved(self) -> list[Equation]:
        return self._followed[0]

    @cached_property
    def _settled(self) -> SpanIndex[bool]:
        return SpanIndex(self._followed[1])

    def _is_known(self, term: Term, equation: Equation, results: set[Decimal]) -> bool:
        # A table's "480" may be the working's "$480 million", and the other way round.
        figures = {
            term.numeral.value * Decimal(1000) ** power
            for power in (0, 1, 2, -1, -2)[: 5 if term.figure > 99 else 1]
        }
        if any(figure in self._stated or figure in results for figure in (*figures, term.figure)):
            return True
        if term.unit not in (COUNT, PERCENT) and term.unit.dimension != "time":
            return False
        words = words_round(
            self.aligned.candidate.sentence_at(term.span.start), Span(term.span.start, term.span.start)
        )
        is_calendar = term.figure in _CALENDAR and says(words, "period")
        return term.figure in (*_CONSTANTS, len(equation.operands) - 1) or is_calendar


def _mix_up(terms: Sequence[Term], problem: Problem) -> RuleSignal | None:
    used = {
        operand: term
        for operand in problem.operands
        for term in terms
        if (operand.quantity.figure, operand.quantity.unit) == (term.numeral.value, term.unit)
    }
    naming = Naming(problem)
    pair = naming.mix_up(list(used))
    if pair is None or list(used.values()).count(used[pair[0]]) > 1:
        return None
    (other, wanted), span = pair, used[pair[0]].span
    message = (
        f"says {span.of(problem.aligned.candidate.text)}, which is for {naming.label_of(other)}; "
        f"the {wanted.document.field} says {wanted.words} for {naming.label_of(wanted)}"
    )
    strength: Strength = "certain" if problem.is_closed else "likely"
    evidence = wanted.document.cite(wanted.quantity.span)
    return RuleSignal("miscalculated", "contradicted", strength, message, span, evidence)
