"""People, organisations, places and products: changed, invented or in each other's role."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from factlint.checks.entities.gazetteer import load_gazetteer
from factlint.checks.entities.identity import NUMERAL, Likeness
from factlint.checks.entities.names import Name, is_generic
from factlint.checks.entities.roles import SAME_SLOT, SIMILAR_SLOT
from factlint.checks.entities.search import NameMention, NameSearch
from factlint.checks.entities.swaps import find_swaps
from factlint.checks.rules import Equivalence
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.core.records import Mode
from factlint.harness.core.settings import EntitySettings
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment

# A source offers many slots, so more of them fit by chance.
_SOURCE_MARGIN = 1.0
# The fit of two slots that share nothing but the start or the end of a sentence.
_SENTENCE_EDGE = 0.4
# What it adds to a slot's fit when its sentence holds all the other words of the claim.
_SENTENCE_WEIGHT = 4.0
# How much better another name must suit a claim than the name that it has.
_DOUBTFUL_GAIN = 2.0
_CLEAR_GAIN = 2.5


@dataclass(frozen=True)
class EntityCheck:
    name: ClassVar[str] = "entities"
    version: ClassVar[int] = 3

    settings: EntitySettings = field(default_factory=EntitySettings)

    def run(self, aligned: AlignedClaims) -> list[RuleSignal | Equivalence] | None:
        aliases = tuple((name, *others) for name, others in self.settings.aliases.items())
        gazetteer = load_gazetteer(aliases, self.settings.terms)
        search = NameSearch(aligned.candidate, aligned.evidence, aligned.question, gazetteer)
        claims = [_ClaimReview(search, alignment, aligned.mode) for alignment in aligned.alignments]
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
        # An answer that names the right thing anywhere has given it; a claim must name it itself.
        stated = None if mode == "answer" else self.names
        self._left_out = [mention for mention in self._nearby if not search.is_stated(mention.name, stated)]

    def outcomes(self) -> Iterator[RuleSignal | Equivalence]:
        swaps = dict(self._swaps())
        for name in self.names:
            if equivalence := self._equivalence(name):
                yield equivalence
            is_known = self._search.is_in_evidence(name, self._alignment.nearest)
            if signal := swaps.get(name) or (self._misplaced(name) if is_known else self._new(name)):
                yield signal

    def _equivalence(self, name: Name) -> Equivalence | None:
        if self._search.matches(name, Likeness.IDENTICAL):
            return None
        for mention in self._search.matches(name, Likeness.ALIAS):
            # "A Netherlands court" reads well enough; "a court in Dutch" does not.
            modifies_noun = name.tokens[-1].dep in ("amod", "compound")
            if modifies_noun or not (name.is_demonym or mention.name.is_demonym):
                return Equivalence(name.span, mention.name.text)
        return None

    def _fit(self, name: Name, mention: NameMention) -> float:
        return self._search.slot(name).fit(mention.slot)

    def _swaps(self) -> Iterator[tuple[Name, RuleSignal]]:
        sentence = self._alignment.claim.sentence
        for swap in find_swaps(self._search, sentence, self.names, self._nearby, self._margin):
            strength: Strength = "certain" if swap.is_plain else "likely"
            for half in swap.halves:
                yield (
                    half.name,
                    _contradiction("swapped_names", strength, half.name, half.mention, " in this role"),
                )

    def _misplaced(self, name: Name) -> RuleSignal | None:
        """A name of the evidence, in the slot that the evidence gives to another."""
        is_source = self._mode == "source"
        rivals = [
            mention
            for mention in self._left_out
            if mention.name.distinctive_words and (not is_source or _may_be_of_a_kind(name, mention.name))
        ]
        own = self._search.own_mentions(name, self._nearby) if rivals and name.distinctive_words else []
        if self._mode == "answer" or not own:
            return None
        said = self._search.attested_lemmas(self._alignment.claim) - {token.lemma for token in name.tokens}

        def setting(mention: NameMention) -> float:
            return _SENTENCE_WEIGHT * len(said & mention.sentence.content_lemmas) / max(len(said), 2)

        rival = max(rivals, key=lambda mention: self._fit(name, mention) + setting(mention))
        slot_gain = self._fit(name, rival) - max(self._fit(name, mention) for mention in own)
        gain = slot_gain + setting(rival) - max(map(setting, own))
        if gain < _DOUBTFUL_GAIN or slot_gain <= 0:
            return None
        is_clear = gain >= _CLEAR_GAIN and (not is_source or name.family == rival.name.family)
        return _contradiction("misplaced_name", "likely" if is_clear else "weak", name, rival, " here")

    def _new(self, name: Name) -> RuleSignal | None:
        is_asked = self._search.is_in_question(name)
        if not is_asked and (namesake := self._namesake(name)):
            return namesake
        alike = {self._search.likeness(name, mention.name) for mention in self._search.matches(name)}
        if not alike and (change := self._changed(name)) and not (is_asked and change.strength == "weak"):
            return change
        if is_asked or self._mode == "answer" or self._search.is_implied(name, self._alignment.nearest):
            return None
        is_clear = self._search.is_proper(name) and not alike and not name.is_demonym
        # An acronym may stand for something that the evidence says in other words.
        strength: Strength = "likely" if is_clear and (name.entry or not name.text.isupper()) else "weak"
        holders = " or ".join(dict.fromkeys(_holder(document.field) for document in self._search.evidence))
        return RuleSignal(
            "new_name", "unsupported", strength, f"{name.text} is not in the {holders}", name.span
        )

    def _changed(self, name: Name) -> RuleSignal | None:
        if not self._left_out:
            return None
        # Being of a kind adds one, so only these can win. A lone one needs no label.
        best = max(self._fit(name, mention) for mention in self._left_out)
        rival, *others = (mention for mention in self._left_out if self._fit(name, mention) + 1 >= best)
        if others:
            rival = max(
                rival, *others, key=lambda its: self._fit(name, its) + _may_be_of_a_kind(name, its.name)
            )
        if not (strength := self._change_strength(name, rival)):
            return None
        is_wholly_other = set(name.words).isdisjoint(rival.name.words)
        return _contradiction("changed_name" if is_wholly_other else "changed_part", strength, name, rival)

    def _change_strength(self, name: Name, rival: NameMention) -> Strength | None:
        fit = self._fit(name, rival) - self._margin
        is_of_a_kind = partial(_may_be_of_a_kind, name, rival.name)
        is_proper = [self._search.is_proper(each) for each in (name, rival.name)]
        if self._mode == "answer":
            if fit >= SAME_SLOT and all(is_proper):
                return "likely"
            return "weak" if fit >= SIMILAR_SLOT or is_of_a_kind() else None
        if not any(is_proper) or _may_describe(name, rival.name):
            return "weak" if fit >= SIMILAR_SLOT else None
        if not all(is_proper):
            return (
                "likely" if fit >= SAME_SLOT else "weak" if fit >= SIMILAR_SLOT and not is_proper[0] else None
            )
        are_listed = bool(name.entry and rival.name.entry) and is_of_a_kind()
        if fit >= (SIMILAR_SLOT if are_listed else SAME_SLOT) and not _may_be_aliases(name, rival.name):
            return "certain"
        is_counterpart = name.family == rival.name.family and rival.sentence is self._alignment.nearest[0]
        # In a reference, a name is aligned by being the only one of its sort that is left over.
        is_only_rival = is_counterpart and bool(name.family) and self._left_out == [rival]
        if self._mode == "reference" and is_only_rival and not _may_be_aliases(name, rival.name):
            return "certain" if name.family == "PERSON" or fit >= SIMILAR_SLOT else "likely"
        is_plausible = is_counterpart or (fit > _SENTENCE_EDGE and is_of_a_kind())
        return "likely" if fit >= SIMILAR_SLOT or (is_plausible and self._mode == "reference") else None

    def _namesake(self, name: Name) -> RuleSignal | None:
        """Part of the name is right: the same surname with another first name."""
        rival = max(
            (
                mention
                for mention in self._search.namesakes(name)
                if not self._search.is_named_in_full(mention.name)
            ),
            key=lambda mention: self._fit(name, mention) + 2 * _are_two_people(name, mention.name),
            default=None,
        )
        if rival is None:
            return None
        other, fit = rival.name, self._fit(name, rival) - self._margin
        differing = set(name.words) ^ set(other.words)
        strength: Strength = "weak"
        if self._mode == "answer" and len(differing) == 2 and all(map(NUMERAL.fullmatch, differing)):
            strength = "certain"
        elif _are_two_people(name, other) and self._mode != "answer":
            is_aligned = fit >= SIMILAR_SLOT or (
                self._mode == "reference" and name.words[-1] == other.words[-1]
            )
            strength = "certain" if is_aligned and len(name.words) == len(other.words) else "likely"
        elif len(differing) == 2 and fit >= SAME_SLOT and not all(map(is_generic, differing)):
            strength = "likely" if name.is_sure and other.is_sure else "weak"
        elif fit < SIMILAR_SLOT and self._changed(name):
            return None
        return _contradiction("changed_part", strength, name, rival)


def _are_two_people(first: Name, second: Name) -> bool:
    """Whether two namesakes differ as people's names do, in the first name or in the surname."""
    return (
        (first.words[0] == second.words[0] or first.words[-1] == second.words[-1])
        and min(len(first.words), len(second.words)) > 1
        and not any(map(is_generic, first.words + second.words))
        and all(name.tokens[0].pos == "PROPN" and name.is_sure for name in (first, second))
        and "PERSON" in (first.label, second.label)
    )


def _may_be_of_a_kind(first: Name, second: Name) -> bool:
    families = {first.family, second.family}
    # The parser takes people for companies too often for that difference to count.
    return len(families) == 1 or "" in families or families == {"PERSON", "ORG"}


def _may_describe(name: Name, rival: Name) -> bool:
    """Whether one can describe the other: a drug and its brand, "the German leader" and a person."""
    is_national = name.is_demonym or (name.tokens[-1].dep == "compound" and name.family == "place")
    return name.is_drug != rival.is_drug or (is_national and rival.family != "place")


def _may_be_aliases(name: Name, rival: Name) -> bool:
    """Whether knowledge that the gazetteer lacks could make one name right for the other."""
    if name.entry and rival.entry:
        return False
    if name.is_acronym != rival.is_acronym:
        return not (name if name.is_acronym else rival).entry
    may_hold_rival = name.entry is not None and name.family == "place" and rival.family != "PERSON"
    # A forename may belong to the person whom the other text calls by surname.
    are_halves = name.is_forename != rival.is_forename and len(name.words + rival.words) == 2
    # "Billing Department" and "Accounts Team" may be two descriptions of one thing.
    are_descriptions = (
        name.words[-1] != rival.words[-1] and is_generic(name.words[-1]) and is_generic(rival.words[-1])
    )
    return (
        may_hold_rival
        or are_halves
        or are_descriptions
        or not set(name.distinctive_words).isdisjoint(rival.words)
    )


def _holder(evidence_field: str | None) -> str:
    return "source" if evidence_field == "source" else "reference"


def _contradiction(
    rule: str, strength: Strength, name: Name, rival: NameMention, where: str = ""
) -> RuleSignal:
    message = f"says {name.text}; the {_holder(rival.document.field)} says {rival.name.text}{where}"
    return RuleSignal(
        rule, "contradicted", strength, message, name.span, rival.document.cite(rival.name.span)
    )
