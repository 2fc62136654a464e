"""Looks up a candidate's names in all of its evidence."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from factlint.checks.entities.gazetteer import Gazetteer
from factlint.checks.entities.identity import Likeness, likeness
from factlint.checks.entities.names import LINKS, Name, find_names
from factlint.checks.entities.register import Register, register_of
from factlint.checks.entities.roles import Slot
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Document, Sentence
from factlint.harness.text.stems import stem

# Of the mentions that are spelled alike, and of the names in one sentence, this many are compared.
_MOST_MENTIONS = 100
# Evidence of up to this many words is cheap enough to read again for each candidate.
_SHORT_TEXT = 300


@dataclass(frozen=True, eq=False)
class NameMention:
    """A name in the evidence."""

    document: Document
    name: Name
    register: Register

    @property
    def slot(self) -> Slot:
        return self.register.slot(self.document, self.name)

    @property
    def sentence(self) -> Sentence:
        return self.document.sentences[self.name.sentence]


class NameSearch:
    def __init__(
        self,
        candidate: Document,
        evidence: Sequence[Document],
        question: Document | None,
        gazetteer: Gazetteer,
    ) -> None:
        self.evidence, self._output = evidence, candidate
        self._gazetteer = gazetteer
        self._registers = {document: register_of(document, gazetteer) for document in evidence}
        self._question = register_of(question, gazetteer) if question else None
        expected = {
            word
            for register in self._registers.values()
            for name, *_ in register.by_text.values()
            for word in name.distinctive_words
            if word not in register.lower_case_words
        }
        self._candidate = Register(candidate, find_names(candidate, gazetteer, expected), gazetteer)
        self._reread_short_evidence()
        self._likenesses: dict[tuple[str, str], Likeness] = {}
        self._related: dict[str, list[tuple[Likeness, NameMention]]] = {}

    def _reread_short_evidence(self) -> None:
        """Find the candidate's names where the evidence hides them, in lower case or opening a sentence."""
        for document, register in self._registers.items():
            if len(document.tokens) > _SHORT_TEXT:
                continue
            seen = {word for name in register.names for word in name.words}
            missed = {
                word
                for name in self._candidate.names
                for word in name.distinctive_words
                if word not in seen and name.is_sure
            }
            if any(stem(word) in register.stems for word in missed):
                names = find_names(document, self._gazetteer, missed)
                self._registers[document] = Register(document, names, self._gazetteer)

    def names_in(self, claim: Claim) -> list[Name]:
        names = self._candidate.by_sentence.get(claim.sentence.index, [])
        return [name for name in names if claim.span.holds(name.span)]

    def slot(self, name: Name) -> Slot:
        return self._candidate.slot(self._output, name)

    def mentions_in(self, sentences: Sequence[Sentence]) -> list[NameMention]:
        mentions = []
        for sentence in sentences:
            register = self._registers.get(sentence.document) or register_of(
                sentence.document, self._gazetteer
            )
            names = register.by_sentence.get(sentence.index, [])[:_MOST_MENTIONS]
            mentions += [NameMention(sentence.document, name, register) for name in names]
        return mentions

    def likeness(self, first: Name, second: Name) -> Likeness:
        key = (first.text, second.text)
        if key not in self._likenesses:
            self._likenesses[key] = likeness(first, second, self._gazetteer)
        return self._likenesses[key]

    def matches(self, name: Name, least: Likeness = Likeness.POSSIBLE) -> list[NameMention]:
        """The mentions in the evidence that are at least this like the name."""
        if name.text not in self._related:
            self._related[name.text] = [
                (alike, NameMention(document, other, register))
                for document, register in self._registers.items()
                for mentions in register.resembling(name)
                if (alike := self.likeness(name, mentions[0]))
                for other in mentions[:_MOST_MENTIONS]
            ]
        return [mention for alike, mention in self._related[name.text] if alike >= least]

    def own_mentions(self, name: Name, nearby: Sequence[NameMention]) -> list[NameMention]:
        """Like `matches`, but sure to hold those of `nearby`, however often the name occurs."""
        return self.matches(name) + [m for m in nearby if self.likeness(name, m.name) >= Likeness.POSSIBLE]

    def namesakes(self, name: Name) -> list[NameMention]:
        mentions = self.matches(name, Likeness.NAMESAKE)
        return [mention for mention in mentions if self.likeness(name, mention.name) == Likeness.NAMESAKE]

    def attested_lemmas(self, claim: Claim) -> frozenset[str]:
        """The content words of a claim that the evidence has somewhere."""
        return frozenset(lemma for lemma in claim.sentence.content_lemmas if self._has_word(lemma))

    def is_in_evidence(self, name: Name, nearest: Sequence[Sentence]) -> bool:
        forms = self.matches(name, Likeness.SHORTENED)
        if self.matches(name, Likeness.ALIAS) or any(len(m.name.words) >= len(name.words) for m in forms):
            return True
        if name.is_acronym and any(_spells_out(sentence, name) for sentence in nearest):
            return True
        if not all(self._has_word(word) for word in name.words if word not in LINKS and len(word) > 1):
            return False
        # Each word of "Ann Lee" or "North Korea" may be there, but in someone else's name.
        has_namesake = any(name.label == each.name.label == "PERSON" for each in self.namesakes(name))
        if has_namesake or (name.entry and name.words[1:] and name.family == "place"):
            whole = re.compile(rf"\b{re.escape(name.text)}\b", re.IGNORECASE)
            return any(whole.search(document.text) for document in self.evidence)
        return True

    def is_implied(self, name: Name, nearest: Sequence[Sentence]) -> bool:
        """Whether the evidence names a place inside this one, or has a near spelling close by."""
        for mention in self.matches(name):
            if name.entry and mention.name.entry:
                if mention.name.entry.referent.lies_in(name.entry.referent):
                    return True
            elif self.likeness(name, mention.name) == Likeness.POSSIBLE and mention.sentence in nearest:
                return True
        return False

    def is_in_question(self, name: Name) -> bool:
        return self._question is not None and self._holds(self._question, name, Likeness.SHORTENED)

    def is_stated(self, other: Name, names: Sequence[Name] | None) -> bool:
        """Whether a name of the evidence is among `names`, or anywhere in the candidate if that is None."""
        if names is None or len(names) > _MOST_MENTIONS:
            return self._holds(self._candidate, other, Likeness.POSSIBLE)
        words = other.distinctive_words
        is_unmarked = bool(words) and all(word in self._candidate.lower_case_words for word in words)
        return is_unmarked or any(self.likeness(name, other) >= Likeness.POSSIBLE for name in names)

    def is_named_in_full(self, other: Name) -> bool:
        return all(stem(word) in self._candidate.stems for word in other.words)

    def is_proper(self, name: Name) -> bool:
        """Whether it is surely a name, and more than a description in capitals."""
        if name.entry or name.is_drug:
            return True
        registers = [self._candidate, *self._registers.values()]
        return name.is_sure and any(
            all(word not in register.lower_case_words for register in registers)
            for word in name.distinctive_words
        )

    def _has_word(self, word: str) -> bool:
        return any(stem(word) in register.stems for register in self._registers.values())

    def _holds(self, register: Register, name: Name, least: Likeness) -> bool:
        return all(stem(word) in register.stems for word in name.distinctive_words or name.words) or any(
            self.likeness(name, mentions[0]) >= least for mentions in register.resembling(name)
        )


def _spells_out(sentence: Sentence, acronym: Name) -> bool:
    """Whether words in a row have the acronym's initials, capitalised or not."""
    initials = "".join(
        token.lower[0] if token.pos in ("NOUN", "PROPN", "ADJ", "VERB", "ADV") else " "
        for token in sentence.tokens
        if token.lower not in LINKS and token.text not in ("-", "'s")
    )
    return "".join(filter(str.isupper, acronym.text)).lower() in initials
