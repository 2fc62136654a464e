"""Which of several like values a claim means: of four prices, "a coffee and a bun" names two."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from factlint.checks.values.owners import clause_of, stem, telling_stems
from factlint.checks.values.quantities.operands import Operand, Problem, says
from factlint.harness.text.chatter import SUBJECTS
from factlint.harness.text.document import Token
from factlint.harness.text.phrases import fold
from factlint.harness.text.vocabulary import new_words

# A word with less weight than this is another value's.
_OWN_WORD = 0.3
_JOINS = frozenset(["and", "plus", "than", "to"])
_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(frozen=True, eq=False)
class Naming:
    problem: Problem
    # The weights of the claim's words for this value, where it has other values to share them with.
    owners: Mapping[str, float] = field(default_factory=dict)

    @cached_property
    def named(self) -> set[Operand]:
        """Those that the claim, or else the question, lists or compares. One alone must be the subject.

        A thing that is merely mentioned need be no operand: "It is within the budget: $400 + $350."
        """
        own = [token for token in self._claimed if self.owners.get(stem(token), 1) > _OWN_WORD]
        for tokens, whole in ((own, self._claimed), (self._asked, self._asked)):
            words, places = " ".join(t.lower for t in whole), {stem(t): t.index for t in tokens}
            if says(words, "exception") or says(words, "negation"):
                break
            named = {
                each: places[stem(label[0])]
                for each, label in self._labels.items()
                if label and _stems(label) <= places.keys()
            }
            if len(named) > 1:
                between = (t.lower for t in whole if min(named.values()) < t.index < max(named.values()))
                return set() if _JOINS.isdisjoint(between) else set(named)
            if named:
                return set(named) if tokens is own and self._is_in_subject(*named.values()) else set()
        return set()

    def _is_in_subject(self, index: int) -> bool:
        candidate = self.problem.aligned.candidate
        subject = next((token for token in self._claimed if token.dep in SUBJECTS), None)
        words = list(candidate.subtree(subject)) if subject else []
        return candidate.tokens[index] in words and not any(token.pos == "VERB" for token in words)

    def is_exact(self, used: Sequence[Operand]) -> bool:
        """Whether they hold just the named ones of the evidence's values."""
        return bool(self.named) and self.named == {each for each in used if each.document.field}

    def mix_up(self, used: Sequence[Operand]) -> tuple[Operand, Operand] | None:
        """An operand that nobody spoke of, and the named one in whose place it stands."""
        unused = [each for each in self._labels if each in self.named and each not in used]
        spoken_of = telling_stems([*self._claimed, *self._asked]) if unused else set()
        for wanted in unused:
            alike = [each for each in used if _are_alike(each, wanted)]
            for other in alike if len(alike) == len(self.named) else ():
                label = _stems(self._labels.get(other, []))
                if label and label.isdisjoint(spoken_of) and not self.problem.is_repeated(wanted):
                    return other, wanted
        return None

    def is_partial(self, used: Sequence[Operand]) -> bool:
        """Whether they are only some of one list, though the claim gives a total and singles none out."""
        problem = self.problem
        if not (problem.is_closed and says(problem.claim_words, "total")) or self._singles_out:
            return False
        clauses = {(each.subject, each.verb, each.mention.sentence) for each in used}
        return any(
            clauses == {(each.subject, each.verb, each.mention.sentence)}
            and all(_are_alike(each, other) for other in used)
            and each.noun in ("", *(other.noun for other in used))
            for each in self._labels
            if each not in used
        )

    def is_unfinished(self, used: Sequence[Operand]) -> bool:
        """Whether they leave out a gain or a loss, though the output ends on how much there is."""
        problem = self.problem
        if not (problem.is_closed and problem.is_state and problem.is_last):
            return False
        nouns = {"", *(each.noun for each in used)}
        # "After the hat, he has $38" stops short on purpose.
        if any(token.dep not in SUBJECTS and stem(token) not in nouns for token in self._names):
            return False
        return any(
            each.sign and each.noun in nouns and all(_are_alike(each, other) for other in used)
            for each in problem.operands
            if each not in used
        )

    def label_of(self, operand: Operand) -> str:
        return " ".join(token.text for token in self._labels[operand])

    @cached_property
    def _singles_out(self) -> bool:
        labels = _stems(token for label in self._labels.values() for token in label)
        return bool(labels & _stems(self._names) or new_words(self._names, self.problem.aligned.evidence))

    @cached_property
    def _names(self) -> list[Token]:
        """The words of the claim and the question that could pick out a figure."""
        own = [token for token in self._claimed if not token.span.overlaps(self.problem.span)]
        words = filter(_may_name, (*own, *self._asked))
        return [token for token in words if not (says(token.lower, "total") or says(token.lower, "left"))]

    @property
    def _claimed(self) -> Sequence[Token]:
        return self.problem.alignment.claim.tokens

    @property
    def _asked(self) -> Sequence[Token]:
        question = self.problem.aligned.question
        return [token for each in question.sentences[-2:] for token in each.tokens] if question else []

    @cached_property
    def _labels(self) -> dict[Operand, list[Token]]:
        """For each stated value with rivals, the words that it has and they lack."""
        pool = self.problem.operands
        own = {each: _own_words(each) for each in pool if each.document.field}
        labels = {}
        for operand, words in own.items():
            rivals = [each for each in own if each is not operand and _are_alike(each, operand)]
            shared = _stems(word for each in rivals for word in (*own[each], *_lead_in(operand, each)))
            # In "17 shells on Friday and 22 on Sunday", both count shells.
            shared |= {operand.noun} if any(not each.noun for each in rivals) else set()
            if rivals:
                labels[operand] = [word for word in words if stem(word) not in shared]
        return labels


def _may_name(token: Token) -> bool:
    return token.pos in ("NOUN", "PROPN", "ADJ") or _YEAR.fullmatch(token.text) is not None


def _stems(tokens: Iterable[Token]) -> set[str]:
    return set(map(stem, tokens))


def _are_alike(one: Operand, other: Operand) -> bool:
    return one.quantity.family == other.quantity.family


def _own_words(operand: Operand) -> list[Token]:
    owners, sentence = operand.mention.owners, operand.document.sentences[operand.mention.sentence]
    words = {stem(token): token for token in sentence.tokens if _may_name(token)}
    return [
        token
        for key, token in words.items()
        if owners.get(key, 0) > _OWN_WORD and not says(fold(token.text), "period")
    ]


def _lead_in(operand: Operand, rival: Operand) -> list[Token]:
    """What they share by standing in one sentence: "In Spain, post is €4, or €2 for members"."""
    if (operand.document, operand.mention.sentence) != (rival.document, rival.mention.sentence):
        return []
    document, first = operand.document, min(operand.quantity.span, rival.quantity.span)
    mine, theirs = (clause_of(document, each.quantity.span).subject for each in (operand, rival))
    own = set(document.subtree(mine)) if mine and theirs and mine != theirs else set()
    sentence = document.sentences[operand.mention.sentence]
    is_row = sentence.line.kind == "row"
    return [t for t in sentence.tokens if is_row or (t.span.end <= first.start and t not in own)]
