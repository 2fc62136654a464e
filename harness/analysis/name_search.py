"""Looks up a candidate's names in all of its evidence."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from factlint.harness.analysis.claims import Claim
from factlint.harness.analysis.document import Document, Sentence
from factlint.harness.analysis.gazetteer import Gazetteer
from factlint.harness.analysis.name_identity import Likeness, Register, build_register, likeness, register_of
from factlint.harness.analysis.names import LINKS, Name, find_names
from factlint.harness.analysis.roles import Slot
from factlint.harness.analysis.stems import stem


@dataclass(frozen=True, eq=False)
class Mention:
    """A name in the evidence."""

    document: Document
    name: Name
    slot: Slot


class NameSearch:
    def __init__(
        self,
        candidate: Document,
        evidence: Sequence[Document],
        question: Document | None,
        gazetteer: Gazetteer,
    ) -> None:
        self.evidence = evidence
        self._gazetteer = gazetteer
        self._registers = {document: register_of(document, gazetteer) for document in evidence}
        self._question = register_of(question, gazetteer) if question else None
        expected = {
            word
            for register in self._registers.values()
            for mentions in register.mentions.values()
            for word in mentions[0].distinctive_words
            if word not in register.lower_case_words
        }
        self._candidate = build_register(candidate, find_names(candidate, gazetteer, expected))
        self._likenesses: dict[tuple[str, str], Likeness] = {}
        self._related: dict[str, list[tuple[Likeness, Mention]]] = {}

    def names_in(self, claim: Claim) -> list[Name]:
        names = self._candidate.by_sentence.get(claim.sentence.index, [])
        return [name for name in names if claim.span.holds(name.span)]

    def slot(self, name: Name) -> Slot:
        return self._candidate.slots[name]

    def mentions_in(self, sentences: Sequence[Sentence]) -> list[Mention]:
        return [
            Mention(sentence.document, name, register.slots[name])
            for sentence in sentences
            for register in [register_of(sentence.document, self._gazetteer)]
            for name in register.by_sentence.get(sentence.index, [])
        ]

    def likeness(self, first: Name, second: Name) -> Likeness:
        key = (first.text, second.text)
        if key not in self._likenesses:
            self._likenesses[key] = likeness(first, second, self._gazetteer)
        return self._likenesses[key]

    def matches(
        self, name: Name, least: Likeness = Likeness.POSSIBLE, at_least_as_long: bool = False
    ) -> list[Mention]:
        """The mentions in the evidence that are at least this like the name."""
        if name.text not in self._related:
            self._related[name.text] = [
                (alike, Mention(document, other, register.slots[other]))
                for document, register in self._registers.items()
                for mentions in register.mentions.values()
                if (alike := likeness(name, mentions[0], self._gazetteer))
                for other in mentions
            ]
        return [
            mention
            for alike, mention in self._related[name.text]
            if alike >= least and (not at_least_as_long or len(mention.name.words) >= len(name.words))
        ]

    def is_in_evidence(self, name: Name, nearest: Sequence[Sentence]) -> bool:
        if self.matches(name, Likeness.ALIAS) or self.matches(
            name, Likeness.SHORTENED, at_least_as_long=True
        ):
            return True
        if name.is_acronym and any(_spells_out(sentence, name) for sentence in nearest):
            return True
        if name.label == "PERSON" and any(
            self._is_other_person(name, m) for m in self.matches(name, Likeness.NAMESAKE)
        ):
            return False
        return all(
            any(stem(word) in register.stems for register in self._registers.values())
            for word in name.words
            if word not in LINKS and len(word) > 1
        ) and not (name.entry and len(name.words) > 1 and self._has_other_known_name(name))

    def _is_other_person(self, name: Name, mention: Mention) -> bool:
        return self.likeness(name, mention.name) == Likeness.NAMESAKE and mention.name.label == "PERSON"

    def _has_other_known_name(self, name: Name) -> bool:
        """Whether the words of "North Korea" are there only because "South Korea" is."""
        return any(
            mentions[0].entry and set(mentions[0].words) & set(name.words)
            for register in self._registers.values()
            for mentions in register.mentions.values()
        )

    def is_close_to_evidence(self, name: Name) -> bool:
        """Whether the evidence has a near spelling of the name, or a place that lies in it."""
        for mention in self.matches(name):
            if self.likeness(name, mention.name) == Likeness.POSSIBLE:
                entries = name.entry, mention.name.entry
                if not (entries[0] and entries[1] and entries[0].referent.lies_in(entries[1].referent)):
                    return True
        return False

    def is_in_question(self, name: Name) -> bool:
        return self._question is not None and self._holds(self._question, name)

    def is_in_claims(self, other: Name, names: Sequence[Name] | None) -> bool:
        """Whether a name of the evidence is among `names`, or anywhere in the candidate if that is None."""
        if names is None:
            return self._holds(self._candidate, other)
        words = other.distinctive_words
        is_unmarked = bool(words) and all(word in self._candidate.lower_case_words for word in words)
        return is_unmarked or any(self.likeness(name, other) >= Likeness.POSSIBLE for name in names)

    def is_named_in_full(self, other: Name) -> bool:
        return all(stem(word) in self._candidate.stems for word in other.words)

    def is_proper(self, name: Name) -> bool:
        """Whether it is surely a name, and more than a description in capitals."""
        if name.entry or name.label == "DRUG":
            return True
        registers = [self._candidate, *self._registers.values()]
        return name.is_sure and any(
            all(word not in register.lower_case_words for register in registers)
            for word in name.distinctive_words
        )

    def _holds(self, register: Register, name: Name) -> bool:
        return all(stem(word) in register.stems for word in name.distinctive_words or name.words) or any(
            self.likeness(name, mentions[0]) >= Likeness.POSSIBLE for mentions in register.mentions.values()
        )


def _spells_out(sentence: Sentence, acronym: Name) -> bool:
    """Whether words in a row have the acronym's initials, capitalised or not."""
    letters = "".join(filter(str.isupper, acronym.text)).lower()
    initials = "".join(
        token.lower[0] if token.pos in ("NOUN", "PROPN", "ADJ", "VERB", "ADV") else " "
        for token in sentence.tokens
        if token.lower not in LINKS and token.text not in ("-", "'s")
    )
    return letters in initials
