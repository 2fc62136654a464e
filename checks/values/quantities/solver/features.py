"""What the network is told of a claimed value, of the figures it may be worked from, and of a sum so far.

It is not told the claimed value, so a wrong answer cannot lead it there.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from factlint.checks.values.index import index_values
from factlint.checks.values.owners import stem
from factlint.checks.values.quantities.amounts import BOUNDS
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.quantities.solver.figures import Figure, naming_stems
from factlint.checks.values.quantities.solver.measures import (
    MOMENTS,
    SYMMETRIC,
    Measure,
    kind_of,
    operations_on,
)
from factlint.checks.values.quantities.solver.terms import Term
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.document import Token
from factlint.harness.text.questions import asking_sentence

Floats = NDArray[np.float32]

# The fitted weights depend on all of this file: fit them again after a change.
MOST_GIVEN, MOST_EARLIER = 16, 6
_QUESTION_TOKENS = 120
_MOST_LIMITS = 8
RELEVANCES, FIGURE_RELATIONS, TERM_RELATIONS = 36, 14, 9


@dataclass(frozen=True, eq=False)
class Task:
    """One value of the output, with all that it may be worked from."""

    aligned: AlignedClaims
    claimed: Figure
    # Those of the question and the evidence.
    stated: Sequence[Figure]
    # The output's others, which only bring their figures into the pool.
    written: Sequence[Figure]
    # The output's other values: those that are proved, with their working, and its own counts.
    own: Sequence[Term]
    # How many new values the output has before it, and after it.
    place: tuple[int, int]

    @cached_property
    def terms(self) -> list[Term]:
        """The claimed value first, which is no operand."""
        return [Term.of(self.claimed), *map(Term.of, self._nearest), *self.own[-MOST_EARLIER:]]

    @cached_property
    def figures(self) -> list[Figure]:
        return [term.figures[0] for term in self.terms]

    @cached_property
    def _asked(self) -> Sequence[Token]:
        return self.aligned.question.tokens[-_QUESTION_TOKENS:] if self.aligned.question else ()

    @cached_property
    def _queries(self) -> tuple[set[str], ...]:
        asking = asking_sentence(self.aligned.question).tokens if self.aligned.question else ()
        claimed = self.claimed
        return naming_stems(self._asked), naming_stems(asking), claimed.phrase_stems, claimed.sentence_stems

    @cached_property
    def _candidates(self) -> list[Figure]:
        is_time = self.claimed.measure.unit.dimension in ("time", "count")
        return [each for each in self.stated if is_time or each.measure.unit.dimension != "year"]

    @cached_property
    def _rarity(self) -> dict[str, float]:
        counts = Counter(word for each in self._candidates for word in each.sentence_stems)
        return {word: 1 / math.sqrt(count) for word, count in counts.items()}

    @cached_property
    def _nearest(self) -> list[Figure]:
        wanted, used = set.union(*self._queries), {f for term in self.own for f in term.sources}
        own = [
            each for each in self.written if abs(each.mention.sentence - self.claimed.mention.sentence) < 3
        ]

        def nearness(figure: Figure) -> float:
            shared = (self._weight(wanted & words) for words in (figure.phrase_stems, figure.sentence_stems))
            is_sure = figure.document.field is None or figure in used
            is_shown = any(each.repeats(figure) for each in own)
            return sum(shared) + 100 * is_sure + 2 * is_shown - (figure.measure.unit in MOMENTS)

        kept = set(sorted(self._candidates, key=nearness, reverse=True)[:MOST_GIVEN])
        return [each for each in self._candidates if each in kept]

    def _weight(self, words: Iterable[str]) -> float:
        return math.fsum(self._rarity.get(word, 1) for word in words)

    @cached_property
    def relevances(self) -> Floats:
        """For each figure, how far its words are those of the question and the claim, beside its rivals'."""
        rows = np.zeros((len(self.figures), RELEVANCES // 3, 3), np.float32)
        for n, figure in enumerate(self.figures[1:], 1):
            near = {word for word, weight in figure.mention.owners.items() if weight > 0.5}
            contexts = (figure.phrase_stems, figure.sentence_stems, near & figure.sentence_stems)
            pairs = [
                (self._weight(q & words), self._weight(words)) for q in self._queries for words in contexts
            ]
            rows[n, :, :2] = [(math.log1p(shared), shared / (whole + 0.5)) for shared, whole in pairs]
        kinds = [(each.document.field is None, each.measure.unit.family) for each in self.figures]
        for n, kind in enumerate(kinds[1:], 1):
            rivals = [m for m in range(1, len(kinds)) if kinds[m] == kind and m != n]
            rows[n, :, 2] = rows[n, :, 0] - (rows[rivals, :, 0].max(axis=0) if rivals else 0)
        return rows.reshape(len(rows), RELEVANCES)

    @cached_property
    def relations(self) -> Floats:
        return np.array([[self._relation(a, b) for b in self.figures] for a in self.figures], np.float32)

    def _relation(self, one: Figure, other: Figure) -> tuple[float, ...]:
        is_same_text = one.document is other.document
        gap = other.mention.sentence - one.mention.sentence if is_same_text else None
        phrases = one.phrase_stems & other.phrase_stems
        subjects = [each.subject.lower for each in (one, other) if each.subject]
        return (
            is_same_text,
            gap == 0,
            gap == 1,
            is_same_text and one.span < other.span,
            gap == 0 and any(token.span.overlaps(other.span) for token in one.phrase),
            gap != 0 and math.log1p(self._weight(phrases)),
            gap != 0 and math.log1p(self._weight(one.sentence_stems & other.sentence_stems)),
            gap != 0 and 2 * len(phrases) / (len(one.phrase_stems) + len(other.phrase_stems) + 1),
            one.mention.noun == other.mention.noun != "",
            one.basis == other.mention.noun != "",
            other.mention.noun in one.phrase_stems,
            len(subjects) == 2 and subjects[0] == subjects[1],
            one.verb.lemma == other.verb.lemma,
            other.subject is not None and stem(other.subject) in naming_stems(one.after),
        )

    @cached_property
    def traits(self) -> list[list[str]]:
        """For each figure, the names of what is true of it."""
        return [list(self._claim_traits()), *(list(self._traits(each)) for each in self.figures[1:])]

    def _claim_traits(self) -> Iterator[str]:
        claimed, (before, after) = self.claimed, self.place
        yield from (f"claim {trait}" for trait in _wording(claimed))
        yield from (f"before {min(before, 2)}", f"after {min(after, 2)}", f"asked {bool(self._asked)}")
        yield f"opens {claimed.mention.sentence == 0}"
        yield f"figures {min(len(self.stated), 8)}"
        yield f"sentences {sum(len(each.sentences) for each in self.aligned.evidence).bit_length()}"
        if self.aligned.question:
            yield from (f"asks {word}" for word in _lemmas(asking_sentence(self.aligned.question).tokens))

    def _traits(self, figure: Figure) -> Iterator[str]:
        document, quantity = figure.document, figure.quantity
        yield "in output" if document is self.aligned.candidate else f"in evidence {bool(document.field)}"
        yield from _wording(figure)
        yield f"is one {figure.measure.value == 1}"
        yield f"below one {abs(figure.measure.value) < 1}"
        yield f"last sentence {figure.sentence is document.sentences[-1]}"
        yield f"first sentence {figure.mention.sentence == 0}"
        alike = [each for each in self.stated if each.measure.unit.dimension == figure.measure.unit.dimension]
        yield f"rivals {min(len(alike), 4)}"
        if quantity and document.field:
            yield from self._tier(figure)

    def _tier(self, figure: Figure) -> Iterator[str]:
        """Whether the user's own figure lies within a range or a bound of its sentence."""
        asked = [each.quantity for each in self.stated if each.document.field is None and each.quantity]
        index = index_values(figure.document, scan_quantities, self.aligned.locale)
        for limit in (each.value for each in index.by_sentence[figure.mention.sentence][:_MOST_LIMITS]):
            for own in (each for each in asked if each.unit.dimension == limit.unit.dimension):
                size = limit.unit.from_base(own.amount)
                if limit.top is not None:
                    yield f"in tier {limit.figure <= size <= limit.top}"
                elif limit.hedge in BOUNDS:
                    yield f"in bound {limit.admits(size)}"


def _lemmas(tokens: Iterable[Token]) -> list[str]:
    return sorted({token.lemma for token in tokens if token.lemma.isalpha() and token.pos != "NUM"})


def _unit_traits(measure: Measure) -> Iterator[str]:
    for role, unit in (("unit", measure.unit), ("per", measure.per)):
        yield f"{role} {unit.family if unit else ''}"
        if unit and unit.dimension == "time":
            yield f"{role} {unit.size:.0f}"


def _wording(figure: Figure) -> Iterator[str]:
    yield from _unit_traits(figure.measure)
    for side, tokens in (("left", figure.before), ("right", figure.after)):
        for n, token in enumerate(tokens[:2]):
            yield f"{side} {n} {'#' if token.pos == 'NUM' else token.lower}"
        yield f"{side} {tokens[0].tag if tokens else ''}"
    yield from (f"near {word}" for word in _lemmas(figure.phrase))
    yield from (f"verb {figure.verb.lemma}", f"tense {figure.verb.tag}", f"line {figure.sentence.line.kind}")
    yield f"subject {figure.subject.tag if figure.subject else ''}"
    yield f"has basis {bool(figure.basis)}"
    yield f"negated {figure.mention.in_negated_clause}"
    if quantity := figure.quantity:
        yield from (f"hedge {quantity.hedge}", f"faint {quantity.faint}", f"kind {quantity.family}")


def term_traits(task: Task, steps: Sequence[Term]) -> list[list[str]]:
    """For the task's terms and then the steps so far."""
    terms = [*task.terms, *steps]
    in_steps = {operand for step in steps for operand in step.operands}
    in_output = {figure for term in task.own for figure in term.sources}
    in_sum = {figure for step in steps for figure in step.sources}
    traits = [[f"steps {len(steps)}", f"loose {min(sum(step not in in_steps for step in steps), 3)}"]]
    if steps:
        traits[0] += [f"ends with {steps[-1].name}"]
        traits[0] += [f"gives {steps[-1].measure.unit.family} for {task.claimed.measure.unit.family}"]
    for term in terms[1:]:
        own = [f"term {trait}" for trait in _unit_traits(term.measure)]
        own.append(f"used {term in in_steps or term.figure in in_sum} {term.figure in in_output}")
        if term.operation:
            own.append(f"made by {term.name}")
        own += [
            f"operand {n} of {s.operation.name}"
            for s in steps
            for n, o in enumerate(s.operands)
            if o is term and s.operation
        ][:2]
        if not term.figure:
            own += [f"latest {term is steps[-1]}", f"negative {term.measure.value < 0}"]
            own += [f"share of one {term.measure.value < 1}"]
        traits.append(own)
    return traits


class Layout(NamedTuple):
    """A sum so far, as arrays over its terms."""

    # Terms by figures: a term's own figure, those of its first operand, and those of its second.
    members: Floats
    relations: Floats
    # Terms by terms by operations.
    may_combine: NDArray[np.bool_]
    is_operand: NDArray[np.bool_]


def layout(task: Task, steps: Sequence[Term]) -> Layout:
    terms = [*task.terms, *steps]
    places = {figure: n for n, figure in enumerate(task.figures)}
    members = np.zeros((3, len(terms), len(places)), np.float32)
    members[0, : len(places)] = np.eye(len(places))
    for n, step in enumerate(steps, len(places)):
        for side, operand in enumerate(step.operands, 1):
            own = [places[figure] for figure in operand.figures]
            members[side, n, own] = 1 / len(set(own))
    within = np.zeros((len(terms), len(places)), np.float32)
    for n, term in enumerate(terms):
        within[n, [places[each] for each in (*term.figures, *term.sources) if each in places]] = 1
    shared = within @ within.T
    codes: dict[object, int] = {None: -1}

    def coded(keys: Iterable[object]) -> NDArray[np.int_]:
        return np.array([codes.setdefault(key, len(codes)) for key in keys])[:, None]

    measures = [term.measure for term in terms]
    unit, per = coded(m.unit for m in measures), coded(m.per for m in measures)
    dimension = coded(m.unit.dimension for m in measures)
    per_dimension = coded(m.per and m.per.dimension for m in measures)
    sizes = np.array([np.nan, *(m.value * float(m.unit.size) for m in measures[1:])])[:, None]
    relations = [
        dimension == dimension.T,
        unit == unit.T,
        per_dimension == dimension.T,
        (per == per.T) & (per >= 0),
        sizes > sizes.T,
        sizes == sizes.T,
        shared > 0,
        shared == within.sum(axis=1),
        np.eye(len(terms), dtype=bool),
    ]
    order = np.arange(len(terms))[:, None]
    is_pair = (order > 0) & (order.T > 0) & (order != order.T)
    kinds = [kind_of(measure) for measure in measures]
    allowed = np.array([[operations_on(one, other) for other in kinds] for one in kinds]) & is_pair[..., None]
    allowed[..., : len(SYMMETRIC)] &= (order < order.T)[..., None]
    return Layout(members, np.stack(relations, axis=-1).astype(np.float32), allowed, order[:, 0] > 0)


def numbered(traits: Sequence[Sequence[str]], vocabulary: Mapping[str, int], width: int) -> NDArray[np.int64]:
    """0 stands for no trait."""
    rows = np.zeros((len(traits), width), np.int64)
    for row, names in zip(rows, traits, strict=True):
        known = [vocabulary[name] for name in names if name in vocabulary][:width]
        row[: len(known)] = known
    return rows
