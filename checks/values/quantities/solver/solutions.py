"""Goes through an output's new values, each of which may be worked from the evidence and from the others."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, product, zip_longest
from typing import cast

from factlint.checks.values.owners import ValueMention, standing_in_question
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.operands import says
from factlint.checks.values.quantities.solver.features import Task
from factlint.checks.values.quantities.solver.figures import Figure, figures_of
from factlint.checks.values.quantities.solver.measures import BY_THE_CALENDAR, agrees, figure_as
from factlint.checks.values.quantities.solver.search import Answer, shipped_solver
from factlint.checks.values.quantities.solver.terms import Term
from factlint.checks.values.quantities.solver.wording import is_worded_as
from factlint.checks.values.units import COUNT
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.phrases import fold

# A value is proved if its chance is this share of another result's, and this share of that of no sum at all.
_BESIDE_A_RIVAL, _AMONG_FIGURES, _BESIDE_NO_SUM = 0.003, 0.4, 0.1
_LEAST = 0.0005
_MAY_BE_COPIED = 0.3
_FEW_FIGURES = 4
_QUESTION_CHARACTERS = 600
# These bound the work, however long the texts are.
_MOST_NEW, _MOST_WRITTEN, _MOST_STATED, _MOST_ASKED = 12, 60, 120, 20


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


def stated_figures(aligned: AlignedClaims) -> list[Figure]:
    """Those of the evidence and the question, but for a premise on which the evidence has its own figure."""
    stated = _of_evidence(aligned)
    asked = figures_of(aligned.question.sentences, aligned.locale) if aligned.question else ()
    return stated + [
        figure
        for figure in deque(asked, _MOST_ASKED)
        if standing_in_question(figure.document, figure.span) != "premise"
        or not any(
            e.measure.unit == figure.measure.unit and e.phrase_stems & figure.phrase_stems for e in stated
        )
    ]


def _of_evidence(aligned: AlignedClaims) -> list[Figure]:
    """All of them, or in a long text those of the sentences nearest to the claims."""
    sentences = [sentence for document in aligned.evidence for sentence in document.sentences]
    figures = list(islice(figures_of(sentences, aligned.locale), _MOST_STATED + 1))
    if len(figures) <= _MOST_STATED:
        return figures
    by_rank = zip_longest(*(each.related for each in aligned.alignments))
    nearest = dict.fromkeys(sentence for rank in by_rank for sentence in rank if sentence)
    figures = list(islice(figures_of(nearest, aligned.locale), _MOST_STATED))
    return sorted(figures, key=lambda each: (each.document.index, each.span))


def written_figures(aligned: AlignedClaims) -> list[Figure]:
    sentences = list(dict.fromkeys(each.claim.sentence for each in aligned.alignments))
    return list(islice(figures_of(sentences, aligned.locale), _MOST_WRITTEN))


def new_figures(written: Sequence[Figure], stated: Sequence[Figure]) -> list[Figure]:
    """The first mention of each quantity that neither the evidence nor the question gives."""
    known = list(stated)
    for figure in written:
        if figure.quantity and not any(map(figure.repeats, known)):
            known.append(figure)
    return known[len(stated) :]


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
