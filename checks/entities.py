"""People, organisations, places and products: changed, invented or in each other's role."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import ClassVar

from factlint.harness.analysis.alignment import Alignment
from factlint.harness.analysis.gazetteer import load_gazetteer
from factlint.harness.analysis.name_identity import Likeness
from factlint.harness.analysis.name_search import Mention, NameSearch
from factlint.harness.analysis.names import Name, is_generic
from factlint.harness.analysis.roles import is_symmetric
from factlint.harness.comparison import Comparison, Equivalence, Fault, Strength
from factlint.harness.records import Mode
from factlint.harness.settings import EntitySettings

# Values of Slot.fit: two names stand in the same slot, or in much the same.
_SAME_SLOT = 3.0
_SIMILAR_SLOT = 1.5
# A long source offers many slots, so more of them fit by chance.
_SOURCE_MARGIN = 1.0
# Swaps are sought among this many names of a claim, to keep a long list from costing its square.
_MOST_NAMES = 12
_FAMILIES = {"GPE": "place", "LOC": "place", "FAC": "place", "NORP": "place"}


@dataclass(frozen=True)
class EntityCheck:
    name: ClassVar[str] = "entities"
    version: ClassVar[int] = 1

    settings: EntitySettings = field(default_factory=EntitySettings)

    def run(self, comparison: Comparison) -> list[Fault | Equivalence] | None:
        aliases = tuple((name, *others) for name, others in self.settings.aliases.items())
        gazetteer = load_gazetteer(aliases, self.settings.terms)
        search = NameSearch(comparison.candidate, comparison.evidence, comparison.question, gazetteer)
        claims = [_ClaimReview(search, alignment, comparison.mode) for alignment in comparison.alignments]
        if not any(claim.names for claim in claims):
            return None
        return [outcome for claim in claims for outcome in claim.outcomes()]


class _ClaimReview:
    def __init__(self, search: NameSearch, alignment: Alignment, mode: Mode) -> None:
        self._search = search
        self._alignment = alignment
        self._mode = mode
        self._margin = _SOURCE_MARGIN if mode == "source" else 0.0
        self.names = search.names_in(alignment.claim)
        self._nearby = search.mentions_in(alignment.nearest) if self.names else []

    def outcomes(self) -> Iterator[Fault | Equivalence]:
        swaps = dict(self._swaps())
        for name in self.names:
            if equivalence := self._equivalence(name):
                yield equivalence
            is_known = self._search.is_in_evidence(name, self._alignment.nearest)
            if fault := swaps.get(name) or (self._misplaced(name) if is_known else self._new(name)):
                yield fault

    def _equivalence(self, name: Name) -> Equivalence | None:
        if self._search.matches(name, Likeness.IDENTICAL):
            return None
        for mention in self._search.matches(name, Likeness.ALIAS):
            other = mention.name
            is_demonym = [bool(each.entry and each.entry.is_demonym) for each in (name, other)]
            # "A Netherlands court" reads well enough; "a court in Dutch" does not.
            modifies_noun = name.tokens[-1].dep in ("amod", "compound")
            if modifies_noun or not any(is_demonym):
                return Equivalence(name.span, other.text)
        return None

    def _fit(self, name: Name, mention: Mention) -> float:
        return self._search.slot(name).fit(mention.slot)

    def _own_fit(self, name: Name) -> float:
        """How well the evidence's best mention of this very name fits the slot that the claim gives it."""
        return max((self._fit(name, mention) for mention in self._search.matches(name)), default=0.0)

    def _swaps(self) -> Iterator[tuple[Name, Fault]]:
        for first, second in combinations(self.names[:_MOST_NAMES], 2):
            if self._search.likeness(first, second) >= Likeness.POSSIBLE:
                continue
            one, other = self._displaced_by(first, second), self._displaced_by(second, first)
            if not one or not other or one.slot is other.slot:
                continue
            if strength := self._swap_strength(first, second, one, other):
                yield first, _contradiction("swapped_names", strength, first, one, " in this role")
                yield second, _contradiction("swapped_names", strength, second, other, " in this role")

    def _displaced_by(self, name: Name, other: Name) -> Mention | None:
        """The mention of `other` in the evidence that fits the slot of `name` better than `name` does."""
        mentions = [m for m in self._nearby if self._search.likeness(other, m.name) >= Likeness.SHORTENED]
        best = max(mentions, key=lambda mention: self._fit(name, mention), default=None)
        return best if best and self._fit(name, best) > self._own_fit(name) else None

    def _swap_strength(self, first: Name, second: Name, one: Mention, other: Mention) -> Strength | None:
        taken = []
        for name, mention in ((first, one), (second, other)):
            held = {role for match in self._search.matches(name) for role in match.slot.roles}
            roles = self._search.slot(name).roles
            taken.append((roles & mention.slot.roles) - held)
        predicates = [{role.predicate for role in self._search.slot(n).roles} for n in (first, second)]
        is_mutual = any(map(is_symmetric, predicates[0] | predicates[1]))
        if is_mutual or self._is_turned_round(first, second, one):
            return None
        if all(taken):
            is_one_event = {role.predicate for role in taken[0]} & {role.predicate for role in taken[1]}
            is_close = min(self._fit(first, one), self._fit(second, other)) >= _SAME_SLOT + self._margin
            return "certain" if is_one_event or is_close else "likely"
        gain = min(
            self._fit(first, one) - self._own_fit(first), self._fit(second, other) - self._own_fit(second)
        )
        return "likely" if gain >= _SIMILAR_SLOT + self._margin else None

    def _is_turned_round(self, first: Name, second: Name, mention: Mention) -> bool:
        """Whether a word such as "slower" for "faster", or "not", may make up for the change of places."""
        sentences = (self._alignment.claim.sentence, mention.document.sentences[mention.name.sentence])
        turning = [
            {
                token.lower.replace("n't", "not")
                for token in sentence.tokens
                if token.tag in ("JJR", "RBR") or token.dep == "neg" or token.lower in _DIRECTIONS
            }
            for sentence in sentences
        ]
        return turning[0] != turning[1] or "respectively" in turning[0]

    def _misplaced(self, name: Name) -> Fault | None:
        """A name of the evidence, in the slot that the evidence gives to another."""
        if self._mode == "answer" or not name.distinctive_words or not self._search.matches(name):
            return None
        rivals = [
            mention
            for mention in self._nearby
            if mention.name.distinctive_words
            and _are_of_a_kind(name, mention.name)
            and all(self._search.likeness(own, mention.name) < Likeness.POSSIBLE for own in self.names)
        ]
        rival = max(rivals, key=lambda mention: self._fit(name, mention), default=None)
        if rival is None:
            return None
        gain = self._fit(name, rival) - self._own_fit(name)
        if gain < _SIMILAR_SLOT:
            return None
        beside = self._search.matches(name)
        is_apart = all(
            m.name.sentence != rival.name.sentence or m.document is not rival.document for m in beside
        )
        is_clear = gain >= _SAME_SLOT + self._margin * (1 if is_apart else 2)
        return _contradiction("misplaced_name", "likely" if is_clear else "weak", name, rival, " here")

    def _new(self, name: Name) -> Fault | None:
        if namesake := self._namesake(name):
            return namesake
        is_lengthened = bool(self._search.matches(name))
        rivals = [m for m in self._nearby if not self._search.is_in_claims(m.name, self._rival_scope())]
        rival = max(rivals, key=lambda m: self._fit(name, m) + _are_of_a_kind(name, m.name), default=None)
        is_asked = self._search.is_in_question(name)
        if rival and not is_lengthened and (strength := self._change_strength(name, rival)):
            if not is_asked or strength != "weak":
                return _contradiction("changed_name", strength, name, rival)
        if is_asked or self._mode == "answer" or self._search.is_close_to_evidence(name):
            return None
        is_clear = self._search.is_proper(name) and not is_lengthened and not name.is_acronym
        is_demonym = bool(name.entry and name.entry.is_demonym)
        fields = " or ".join(dict.fromkeys(_field(document.field) for document in self._search.evidence))
        message = f"names {name.text}, which the {fields} does not"
        return Fault(
            "new_name", "unsupported", "likely" if is_clear and not is_demonym else "weak", message, name.span
        )

    def _rival_scope(self) -> list[Name] | None:
        # An answer that names the right thing anywhere has given it; a claim must name it itself.
        return None if self._mode == "answer" else self.names

    def _change_strength(self, name: Name, rival: Mention) -> Strength | None:
        fit = self._fit(name, rival) - self._margin
        is_of_a_kind = _are_of_a_kind(name, rival.name)
        are_proper = self._search.is_proper(name) and self._search.is_proper(rival.name)
        if not are_proper:
            return "weak" if fit >= _SIMILAR_SLOT or (self._mode == "answer" and is_of_a_kind) else None
        if self._mode == "answer":
            return "likely" if fit >= _SAME_SLOT else "weak"
        are_listed = bool(name.entry and rival.name.entry) and is_of_a_kind
        if fit >= (_SIMILAR_SLOT if are_listed else _SAME_SLOT) and not _may_be_aliases(name, rival.name):
            return "certain"
        if fit >= _SIMILAR_SLOT or (is_of_a_kind and self._mode == "reference" and fit > 0):
            return "likely"
        return None

    def _namesake(self, name: Name) -> Fault | None:
        """Part of the name is right: the same surname with another first name."""
        if self._search.matches(name, Likeness.SHORTENED, at_least_as_long=True):
            return None
        namesakes = [
            mention
            for mention in self._search.matches(name, Likeness.NAMESAKE)
            if self._search.likeness(name, mention.name) == Likeness.NAMESAKE
            and not self._search.is_named_in_full(mention.name)
        ]
        rival = max(namesakes, key=lambda mention: self._fit(name, mention), default=None)
        if rival is None or self._search.is_in_question(name):
            return None
        other, fit = rival.name, self._fit(name, rival) - self._margin
        differing = set(name.words) ^ set(other.words)
        is_one_word = len(name.words) == len(other.words) and len(differing) == 2
        are_people = "PERSON" in (name.label, other.label) and not any(map(is_generic, differing))
        strength: Strength = "weak"
        if is_one_word and name.is_sure and other.is_sure:
            if are_people and self._mode != "answer":
                strength = "certain" if fit >= _SIMILAR_SLOT else "likely"
            elif fit >= _SAME_SLOT and not all(map(is_generic, differing)):
                strength = "likely"
        return _contradiction("changed_part", strength, name, rival)


_DIRECTIONS = frozenset(
    ["before", "after", "ahead", "behind", "above", "below", "north", "south", "east", "west", "respectively"]
)


def _family(name: Name) -> str:
    if name.entry and name.entry.referent.kind != "thing":
        return name.entry.referent.kind
    return _FAMILIES.get(name.label, name.label)


def _are_of_a_kind(first: Name, second: Name) -> bool:
    families = {_family(first), _family(second)}
    # The parser takes people for companies too often for that difference to count.
    return len(families) == 1 or "" in families or families == {"PERSON", "ORG"}


def _may_be_aliases(name: Name, rival: Name) -> bool:
    """Whether knowledge that the gazetteer lacks could make one name right for the other."""
    if name.entry and rival.entry:
        return False
    if name.is_acronym != rival.is_acronym:
        return not (name if name.is_acronym else rival).entry
    if (name.label == "DRUG") != (rival.label == "DRUG"):
        return True
    is_region = bool(name.entry and name.entry.referent.kind == "place")
    if is_region and _family(rival) != "PERSON":
        return True
    # A forename may belong to the person whom the other text calls by surname.
    return {name.is_forename, rival.is_forename} == {True, False} and len(name.words + rival.words) == 2


def _field(name: str | None) -> str:
    return "source" if name == "source" else "reference"


def _contradiction(rule: str, strength: Strength, name: Name, rival: Mention, where: str = "") -> Fault:
    message = f"says {name.text}; the {_field(rival.document.field)} says {rival.name.text}{where}"
    return Fault(rule, "contradicted", strength, message, name.span, rival.document.cite(rival.name.span))
