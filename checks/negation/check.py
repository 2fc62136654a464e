"""A statement that the evidence makes with the opposite polarity."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, starmap
from typing import ClassVar

from factlint.checks.negation.cues import negative_hints
from factlint.checks.negation.polarity import (
    Statement,
    are_comparable,
    closeness,
    conflict,
    differ_in_subject,
)
from factlint.checks.negation.statements import may_conflict, statements_of, statements_with
from factlint.checks.rules import Equivalence
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Document, Sentence
from factlint.harness.text.yes_no import yes_or_no, yes_or_no_span

_STRENGTHS: tuple[Strength, ...] = ("certain", "likely", "weak")
# A cue this many words from its predicate is marked together with it.
_NEAR = 4
# A word repeated without end is compared this many times.
_MOST_COMPARED = 200
# Clauses that share this many arguments are about one thing, though a few others differ.
_MANY_SHARED = 4


@dataclass(frozen=True, eq=False)
class _Said:
    """A statement in its sentence."""

    sentence: Sentence
    statement: Statement

    @property
    def keys(self) -> frozenset[str]:
        return statements_of(self.sentence).keys

    @property
    def span(self) -> Span:
        """The predicate with its negation, or the negation alone if they stand apart."""
        word, cues = self.statement.token, self.statement.cues
        marked = [word, *(cue for cue in cues if abs(cue.index - word.index) <= _NEAR)]
        marked = marked if marked[1:] or not cues else [cues[0]]
        # What affirms the disease of "positive for flu" is the adjective.
        above = self.sentence.document.head(self.sentence.document.head(word))
        marked += [above] if not cues and word.dep == "pobj" and above.pos == "ADJ" else []
        marked += [
            child for cue in marked for child in self.sentence.document.children(cue) if child.dep == "prt"
        ]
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


@dataclass(frozen=True)
class NegationCheck:
    name: ClassVar[str] = "negation"
    version: ClassVar[int] = 1

    def run(self, aligned: AlignedClaims) -> list[RuleSignal | Equivalence] | None:
        outcomes: list[RuleSignal | Equivalence] = [*_opposite_answer(aligned)]
        for alignment in aligned.alignments:
            if may_conflict(alignment.claim.sentence, alignment.nearest):
                outcomes += _ClaimReview(aligned, alignment).signals()
        return outcomes if outcomes or aligned.alignments else None


def _opposite_answer(aligned: AlignedClaims) -> Iterator[RuleSignal]:
    candidate, question = aligned.candidate, aligned.question
    # "Yes, it is not" and "No, it is not" can both answer a negative question.
    is_negative = question is not None and any(token.dep == "neg" for token in question.tokens)
    for reference in (document for document in aligned.evidence if document.field == "reference"):
        plain = [yes_or_no_span(document) for document in (candidate, reference)]
        if not any(plain):
            continue
        given, expected = _answer(candidate, question), _answer(reference, question)
        if given and expected and given[0] != expected[0]:
            strength: Strength = "certain" if all(plain) and not is_negative else "likely"
            yield _signal("yes_or_no", strength, candidate, given[1], reference, expected[1])


def _answer(document: Document, question: Document | None) -> tuple[bool, Span] | None:
    """A text's yes or no, and the words that give it: outright, or by saying what the question asks."""
    if span := yes_or_no_span(document):
        return bool(yes_or_no(document)), span
    if question is None or not question.tokens or question.sentences[-1].tokens[0].pos != "AUX":
        return None
    answers = {
        not conflict(asked.statement, said.statement): said.span
        for asked in _said_in(question.sentences[-1])
        for said in _on_same_predicate(asked.statement, [document])
        if asked.statement.is_main
        and said.statement.is_main
        and said.statement.is_asserted
        and said.statement.predicate.key == asked.statement.predicate.key
        and not (asked.statement.cues or said.statement.hints or said.statement.is_partial)
        and _share(asked.statement.arguments, said.keys) == 1
    }
    return next(iter(answers.items())) if len(answers) == 1 else None


def _on_same_predicate(statement: Statement, documents: Sequence[Document]) -> Iterator[_Said]:
    """The statements with this one's predicate, or with its contrary."""
    for document in documents:
        for key in filter(None, (statement.predicate.key, statement.predicate.contrary)):
            yield from starmap(_Said, islice(statements_with(key, document), _MOST_COMPARED))


def _signal(
    rule: str, strength: Strength, candidate: Document, span: Span, evidence: Document, cited: Span
) -> RuleSignal:
    holder = "source" if evidence.field == "source" else "reference"
    message = f'says "{span.of(candidate.text)}"; the {holder} says "{cited.of(evidence.text)}"'
    return RuleSignal(rule, "contradicted", strength, message, span, evidence.cite(cited))


def _said_in(sentence: Sentence) -> list[_Said]:
    statements = statements_of(sentence).each
    return [_Said(sentence, statement) for statement in statements[:_MOST_COMPARED]]


def _share(part: frozenset[str], whole: frozenset[str]) -> float:
    return len(part & whole) / len(part) if part else 1.0


class _ClaimReview:
    def __init__(self, aligned: AlignedClaims, alignment: Alignment) -> None:
        self._aligned = aligned
        self._alignment = alignment
        claim = alignment.claim
        self._said = [
            said for said in _said_in(claim.sentence) if claim.span.holds(said.statement.token.span)
        ]
        self._nearby = [said for sentence in alignment.nearest for said in _said_in(sentence)]
        self._is_source = aligned.mode == "source"

    def signals(self) -> list[RuleSignal]:
        found = [signal for said in self._said if (signal := self._contradiction(said))]
        kept: list[RuleSignal] = []
        for signal in sorted(
            found or self._unmatched_negations(), key=lambda f: _STRENGTHS.index(f.strength)
        ):
            if not any(_mark_the_same(signal, other) for other in kept):
                kept.append(signal)
        return sorted(kept, key=lambda signal: signal.candidate_span)

    def _contradiction(self, said: _Said) -> RuleSignal | None:
        claimed = said.statement
        keys = (claimed.predicate.key, claimed.predicate.contrary)
        related = [other for other in self._nearby if keys[0] and other.statement.predicate.key in keys]
        opposed = [
            o for o in related if conflict(claimed, o.statement) and are_comparable(claimed, o.statement)
        ]
        rival = max(opposed, key=lambda other: closeness(claimed, other.statement), default=None)
        if rival is None:
            return None
        related += _on_same_predicate(claimed, self._aligned.evidence)
        agreeing = [other.statement for other in related if not conflict(claimed, other.statement)]
        if any(closeness(claimed, other) >= closeness(claimed, rival.statement) for other in agreeing):
            return None
        strength = self._strength(said, rival)
        if strength is None:
            return None
        is_contested = any(
            other.is_main and other.arguments & claimed.arguments and are_comparable(claimed, other)
            for other in agreeing
        )
        if is_contested or self._echoes(said, rival):
            strength = "likely" if strength == "certain" and not self._is_source else "weak"
        is_opposite = not (claimed.cues or rival.statement.cues or _share_a_root(claimed, rival.statement))
        if is_opposite and strength == "certain" and not _have_same_words(claimed, rival.statement):
            strength = "likely"
        return _between("opposite" if is_opposite else "polarity", strength, said, rival)

    def _echoes(self, said: _Said, rival: _Said) -> bool:
        """Whether the claim also says what the rival does, so that the two are about different things."""
        return any(
            other.statement.predicate.key == rival.statement.predicate.key
            and other.statement.is_denied == rival.statement.is_denied
            and closeness(other.statement, rival.statement) >= closeness(said.statement, rival.statement)
            for other in self._said
        )

    def _strength(self, said: _Said, rival: _Said) -> Strength | None:
        # "Did not fly to Rome" is contradicted only by a flight, and only by one to Rome.
        denial, affirmation = (rival, said) if rival.statement.is_denied else (said, rival)
        denied, affirmed = denial.statement, affirmation.statement
        shared = len(denied.arguments & affirmed.arguments)
        covered = _share(denied.arguments, affirmation.keys)
        if not shared and denied.arguments and affirmed.arguments:
            return None
        if self._is_source and (shared < 2 or covered < 0.6):
            return "weak" if shared > 1 or covered == 1 else None
        if covered < 0.5 or _may_be_reconciled(denial, affirmation):
            return "weak"
        if not (denied.is_asserted and affirmed.is_asserted):
            is_same = denied.arguments == affirmed.arguments and denied.time == affirmed.time
            return "likely" if is_same or (covered >= 0.7 and shared >= _MANY_SHARED) else "weak"
        is_nearly_whole = covered >= 0.7 and (shared >= _MANY_SHARED or affirmed.arguments <= denial.keys)
        is_whole = covered == 1 or is_nearly_whole
        return "certain" if is_whole and _are_like_for_like(said, rival) else "likely"

    def _unmatched_negations(self) -> Iterator[RuleSignal]:
        """A negation with no counterpart in a sentence that otherwise says much the same in other words."""
        if not self._alignment.nearest or self._aligned.mode == "answer":
            return
        nearest = _said_in(self._alignment.nearest[0])
        for side, others in ((self._said, nearest), (nearest, self._said)):
            denials = [s for s in side if s.statement.cues and s.statement.is_denied and s.statement.is_main]
            affirmations = [other for other in others if other.statement.is_main and not other.statement.cues]
            if denials and affirmations and not any(other.statement.cues for other in others):
                signals = (self._unmatched(denial, affirmations) for denial in denials)
                yield from islice(filter(None, signals), 1)

    def _unmatched(self, denial: _Said, affirmations: list[_Said]) -> RuleSignal | None:
        denied = denial.statement
        rival = max(affirmations, key=lambda other: closeness(denied, other.statement))
        keys = {denied.predicate.key, denied.predicate.contrary}
        is_explained = any(
            other.statement.predicate.key in keys and not conflict(denied, other.statement)
            for other in _said_in(rival.sentence)
        )
        shared = len(denied.arguments & rival.keys)
        is_close = _share(denied.arguments, rival.keys) >= 0.5 and shared >= (3 if self._is_source else 1)
        if is_explained or not is_close or differ_in_subject(denied, rival.statement):
            return None
        if denial not in self._said:
            return _between("unmatched_negation", "weak", rival, denial)
        is_negative = rival.statement.predicate.is_inverted or rival.statement.token.lemma in negative_hints()
        is_clear = (
            shared > 2 and denied.is_asserted and not (is_negative or _may_be_reconciled(denial, rival))
        )
        return _between(
            "unmatched_negation", "likely" if is_clear and not self._is_source else "weak", denial, rival
        )


def _mark_the_same(first: RuleSignal, second: RuleSignal) -> bool:
    """Whether they overlap on either side, as the signals for a verb and for its object do."""
    one, other = (signal.evidence and signal.evidence.span for signal in (first, second))
    return first.candidate_span.overlaps(second.candidate_span) or bool(one and other and one.overlaps(other))


def _share_a_root(first: Statement, second: Statement) -> bool:
    shorter, longer = sorted((first.token.lemma, second.token.lemma), key=len)
    return shorter[:4] in longer


def _have_same_words(first: Statement, second: Statement) -> bool:
    """Nearly so: "waits fell" agrees with "speed rose", so opposites tell little once other words differ."""
    return (
        first.subject == second.subject
        and len(first.arguments ^ second.arguments) <= len(first.arguments) // 4
    )


def _may_be_reconciled(denial: _Said, affirmation: _Said) -> bool:
    """Whether some word could let both hold: "avoids", "until", "some", "hoped to", or another particular."""
    denied, affirmed = denial.statement, affirmation.statement
    if (
        affirmed.hints - denied.hints
        or (denied.hints - affirmed.hints) & {"not", "except"}
        or denied.is_partial
    ):
        return True
    if affirmed.token.dep == "xcomp" and affirmed.governor and affirmed.governor not in denial.keys:
        return denied.token.dep != "xcomp"
    own_sorts = [
        {sort for sort, key in one.statement.particulars if key not in other.keys}
        for one, other in ((denial, affirmation), (affirmation, denial))
    ]
    is_of_another_kind = (
        denied.subject & affirmed.subject
        and denied.subject - affirmation.keys
        and affirmed.subject - denial.keys
    )
    is_short = len(denied.arguments & affirmed.arguments) < _MANY_SHARED
    return is_short and bool(own_sorts[0] & own_sorts[1] or is_of_another_kind)


def _are_like_for_like(first: _Said, second: _Said) -> bool:
    """Whether they are said of the same time, in the same way, and neither is someone's mere claim."""
    one, other = first.statement, second.statement
    is_framed_alike = all(
        said.statement.governor is None or said.statement.governor in beside.keys
        for said, beside in ((first, second), (second, first))
    )
    return is_framed_alike and (one.time, one.is_main, one.is_partial) == (
        other.time,
        other.is_main,
        other.is_partial,
    )


def _between(rule: str, strength: Strength, said: _Said, rival: _Said) -> RuleSignal:
    return _signal(rule, strength, said.sentence.document, said.span, rival.sentence.document, rival.span)
