"""A statement that the evidence makes with the opposite polarity."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from factlint.harness.analysis.alignment import Alignment
from factlint.harness.analysis.document import Document, Sentence
from factlint.harness.analysis.polarity import Statement, answer_offsets, statements_of, yes_or_no
from factlint.harness.comparison import Comparison, Equivalence, Fault, Strength
from factlint.harness.records import Span

_STRENGTHS: tuple[Strength, ...] = ("certain", "likely", "weak")
# A cue this many words from its predicate is marked together with it.
_NEAR = 4
# A word repeated without end is compared this many times.
_MOST_COMPARED = 200


@dataclass(frozen=True, eq=False)
class _Said:
    """A statement in its sentence."""

    sentence: Sentence
    statement: Statement

    @property
    def keys(self) -> frozenset[str]:
        return statements_of(self.sentence.document).keys[self.sentence.index]

    @property
    def span(self) -> Span:
        """The predicate with its negation, or the negation alone if they stand apart."""
        word, cues = self.statement.token, self.statement.cues
        marked = [word, *(cue for cue in cues if abs(cue.index - word.index) <= _NEAR)]
        marked = marked if marked[1:] or not cues else [cues[0]]
        first, last = min(token.index for token in marked), max(token.index for token in marked)
        tokens = self.sentence.document.tokens
        # "n't" and the "not" of "cannot" are the ends of words.
        if (
            first
            and tokens[first].lower in ("n't", "not")
            and tokens[first - 1].span.end == tokens[first].span.start
        ):
            first -= 1
        return Span(tokens[first].span.start, tokens[last].span.end)

    @property
    def words(self) -> str:
        return self.span.of(self.sentence.document.text)


@dataclass(frozen=True)
class NegationCheck:
    name: ClassVar[str] = "negation"
    version: ClassVar[int] = 1

    def run(self, comparison: Comparison) -> list[Fault | Equivalence] | None:
        outcomes: list[Fault | Equivalence] = [*_opposite_answer(comparison)]
        for alignment in comparison.alignments:
            outcomes += _ClaimReview(comparison, alignment).faults()
        return outcomes if outcomes or comparison.alignments else None


def _opposite_answer(comparison: Comparison) -> Iterator[Fault]:
    candidate = comparison.candidate
    for reference in comparison.evidence:
        if reference.field != "reference":
            continue
        given, expected = answer_offsets(candidate), answer_offsets(reference)
        if given and expected and yes_or_no(candidate) != yes_or_no(reference):
            # "Yes, it is not" and "No, it is not" can both answer a negative question.
            is_negative = comparison.question and any(t.dep == "neg" for t in comparison.question.tokens)
            strength: Strength = "likely" if is_negative else "certain"
            yield _fault("yes_or_no", strength, candidate, Span(*given), reference, Span(*expected))


def _fault(
    rule: str, strength: Strength, candidate: Document, span: Span, evidence: Document, cited: Span
) -> Fault:
    holder = "source" if evidence.field == "source" else "reference"
    message = f'says "{span.of(candidate.text)}"; the {holder} says "{cited.of(evidence.text)}"'
    return Fault(rule, "contradicted", strength, message, span, evidence.cite(cited))


def _said_in(sentence: Sentence) -> list[_Said]:
    statements = statements_of(sentence.document).by_sentence[sentence.index]
    return [_Said(sentence, statement) for statement in statements[:_MOST_COMPARED]]


def _share(part: frozenset[str], whole: frozenset[str]) -> float:
    return len(part & whole) / len(part) if part else 1.0


def _closeness(first: Statement, second: Statement) -> float:
    shared = len(first.arguments & second.arguments) + len(first.subject & second.subject)
    return shared - 0.01 * len(first.arguments ^ second.arguments)


def _conflict(first: Statement, second: Statement) -> bool:
    if first.predicate.key == second.predicate.key:
        return first.is_denied != second.is_denied
    return not first.is_denied and not second.is_denied


class _ClaimReview:
    def __init__(self, comparison: Comparison, alignment: Alignment) -> None:
        self._comparison = comparison
        self._alignment = alignment
        claim = alignment.claim
        self._said = [
            said for said in _said_in(claim.sentence) if claim.span.holds(said.statement.token.span)
        ]
        self._is_source = comparison.mode == "source"

    def faults(self) -> list[Fault]:
        found = [fault for said in self._said if (fault := self._contradiction(said))]
        kept: list[Fault] = []
        for fault in sorted(found or self._unmatched_negations(), key=lambda f: _STRENGTHS.index(f.strength)):
            if not any(fault.span.overlaps(other.span) for other in kept):
                kept.append(fault)
        return sorted(kept, key=lambda fault: fault.span)

    def _on_same_predicate(self, statement: Statement) -> Iterator[_Said]:
        for document in self._comparison.evidence:
            by_key = statements_of(document).by_key
            for key in filter(None, (statement.predicate.key, statement.predicate.contrary)):
                for index, other in by_key.get(key, [])[:_MOST_COMPARED]:
                    yield _Said(document.sentences[index], other)

    def _contradiction(self, said: _Said) -> Fault | None:
        claimed = said.statement
        related = list(self._on_same_predicate(claimed))
        opposed = [
            other
            for other in related
            if _conflict(claimed, other.statement)
            and other.sentence in self._alignment.nearest
            and _are_comparable(claimed, other.statement)
        ]
        rival = max(opposed, key=lambda other: _closeness(claimed, other.statement), default=None)
        if rival is None:
            return None
        closeness = _closeness(claimed, rival.statement)
        agreeing = [other.statement for other in related if not _conflict(claimed, other.statement)]
        if any(_closeness(claimed, other) >= closeness for other in agreeing):
            return None
        strength = self._strength(said, rival)
        if strength is None:
            return None
        is_contested = any(
            other.arguments & claimed.arguments and other.is_main and not _differ_in_subject(claimed, other)
            for other in agreeing
        )
        if is_contested or self._echoes(said, rival):
            strength = "weak" if strength != "certain" or self._is_source else "likely"
        is_opposite = (
            not claimed.cues and not rival.statement.cues and not _share_a_root(claimed, rival.statement)
        )
        if is_opposite and strength == "certain" and not self._is_plain_opposite(said, rival):
            strength = "likely"
        rule = "opposite" if is_opposite else "polarity"
        return _fault(rule, strength, said.sentence.document, said.span, rival.sentence.document, rival.span)

    def _echoes(self, said: _Said, rival: _Said) -> bool:
        """Whether the claim also says what the rival does, so that the two are about different things."""
        return any(
            other.statement.predicate.key == rival.statement.predicate.key
            and other.statement.is_denied == rival.statement.is_denied
            and _closeness(other.statement, rival.statement) >= _closeness(said.statement, rival.statement)
            for other in self._said
        )

    def _is_plain_opposite(self, said: _Said, rival: _Said) -> bool:
        """The same words, but for the opposite: "A beat B" against "B lost to A" is no such pair."""
        first, second = said.statement, rival.statement
        has_same_subject = first.subject == second.subject
        return has_same_subject and len(first.arguments ^ second.arguments) <= len(first.arguments) // 4

    def _strength(self, said: _Said, rival: _Said) -> Strength | None:
        # "Did not fly to Rome" is contradicted only by a flight, and only by one to Rome.
        denial, affirmation = (rival, said) if rival.statement.is_denied else (said, rival)
        denied, affirmed = denial.statement, affirmation.statement
        shared = denied.arguments & affirmed.arguments
        covered = _share(denied.arguments, affirmation.keys)
        if _differ_in_subject(denied, affirmed) or (not shared and denied.arguments and affirmed.arguments):
            return None
        if covered < 0.5:
            return "weak" if len(shared) > 1 or not self._is_source else None
        if (
            not (denied.is_asserted and affirmed.is_asserted)
            or denied.hints != affirmed.hints
            and (affirmed.hints - denied.hints or "not" in denied.hints)
        ):
            return "weak"
        least_shared = 2 if self._is_source else 1
        is_whole = (
            covered == 1
            or (covered >= 0.7 and len(shared) > 3)
            or affirmed.arguments <= denial.keys
            and covered >= 0.7
        )
        if is_whole and len(shared) >= least_shared and denied.is_main == affirmed.is_main:
            return "certain"
        return "likely" if len(shared) >= least_shared or not self._is_source else "weak"

    def _unmatched_negations(self) -> Iterator[Fault]:
        """A negation with no counterpart in a sentence that otherwise says much the same in other words."""
        if not self._alignment.nearest or not self._said or self._comparison.mode == "answer":
            return
        nearest = _said_in(self._alignment.nearest[0])
        for denials, others in ((self._said, nearest), (nearest, self._said)):
            if not others or any(other.statement.cues for other in others):
                continue
            for denial in denials:
                if not (denial.statement.cues and denial.statement.is_denied and denial.statement.is_main):
                    continue
                if fault := self._unmatched(denial, others, is_claimed=denials is self._said):
                    yield fault
                    return

    def _unmatched(self, denial: _Said, others: list[_Said], is_claimed: bool) -> Fault | None:
        denied = denial.statement
        main = [other for other in others if other.statement.is_main] or others
        rival = max(main, key=lambda other: _closeness(denied, other.statement))
        keys = {denied.predicate.key, denied.predicate.contrary}
        is_explained = any(
            other.statement.predicate.key in keys and not _conflict(denied, other.statement)
            for other in others
        )
        covered = _share(denied.arguments, rival.keys)
        if (
            is_explained
            or covered < 0.5
            or not denied.arguments
            or _differ_in_subject(denied, rival.statement)
        ):
            return None
        has_hint = bool(rival.statement.hints - denied.hints) or rival.statement.predicate.is_inverted
        is_clear = (
            is_claimed and not has_hint and not self._is_source and len(denied.arguments & rival.keys) > 2
        )
        said, cited = (denial, rival) if is_claimed else (rival, denial)
        strength: Strength = "likely" if is_clear and denied.is_asserted else "weak"
        return _fault(
            "unmatched_negation",
            strength,
            said.sentence.document,
            said.span,
            cited.sentence.document,
            cited.span,
        )


def _are_comparable(first: Statement, second: Statement) -> bool:
    """Two modifiers must modify the same word; a modifier and a predicate must share a root."""
    if first.is_main and second.is_main:
        return True
    if not first.is_main and not second.is_main:
        return bool(first.subject & second.subject)
    modifier, main = (second, first) if first.is_main else (first, second)
    return bool(modifier.subject & main.arguments) or (modifier.token.pos == "NOUN" and bool(main.cues))


def _differ_in_subject(first: Statement, second: Statement) -> bool:
    """Whether each has a subject that the other's clause does not mention."""
    return (
        bool(first.subject and second.subject)
        and first.subject.isdisjoint(second.arguments)
        and second.subject.isdisjoint(first.arguments)
        and len(first.arguments & second.arguments) < 3
    )


def _share_a_root(first: Statement, second: Statement) -> bool:
    shorter, longer = sorted((first.token.lemma, second.token.lemma), key=len)
    return shorter[:4] in longer
