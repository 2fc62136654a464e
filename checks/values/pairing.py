"""Pairs each value of the candidate with the value of the evidence that belongs to the same thing."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Literal

from factlint.checks.values.index import EvidenceIndex, Scanner, index_values
from factlint.checks.values.owners import PREDICATES, V, ValueMention, clause_of, standing_in_question
from factlint.checks.values.value import Relation
from factlint.harness.core.measurements import Strength
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Document, Sentence

Outcome = Literal["supported", "mismatch", "swap", "misplaced", "finer", "absent"]

# Affinities: 0 for values with nothing in common, and about 1 for the same place in the same sentence.
_SURELY_PAIRED = {"reference": 0.3, "source": 0.45}
_PROBABLY_PAIRED = {"reference": 0.12, "source": 0.25}
SAME_WORDS = 0.6
# Margins of overlap, in words.
_CLEAR_MARGIN = 0.45
_WIDE_MARGIN = 1.5
NEARBY_SENTENCES = 3
_MOST_VALUES = 20


@dataclass(frozen=True, eq=False)
class Link(Generic[V]):
    """A value of the evidence, as seen from one value of the candidate."""

    stated: ValueMention[V]
    document: Document
    relation: Relation
    overlap: float
    affinity: float
    in_nearest_sentence: bool

    @property
    def sentence(self) -> Sentence:
        return self.document.sentences[self.stated.sentence]

    @property
    def words(self) -> str:
        return self.stated.value.span.of(self.document.text)


@dataclass(frozen=True, eq=False)
class ValuePairing(Generic[V]):
    claimed: ValueMention[V]
    alignment: Alignment
    outcome: Outcome
    strength: Strength = "weak"
    link: Link[V] | None = None


@dataclass(frozen=True, eq=False)
class _Claimed(Generic[V]):
    mention: ValueMention[V]
    alignment: Alignment
    links: list[Link[V]]  # the closest first
    # The same value in the question, where that is a reason to repeat it.
    asked: Link[V] | None

    @property
    def is_in_question(self) -> bool:
        return self.asked is not None

    @cached_property
    def support(self) -> Link[V] | None:
        agreeing = [link for link in self.links if link.relation.agrees]
        return max(agreeing, key=lambda link: link.affinity - 0.1 * link.relation, default=None)

    def paired(
        self, outcome: Outcome, strength: Strength = "weak", link: Link[V] | None = None
    ) -> ValuePairing[V]:
        return ValuePairing(self.mention, self.alignment, outcome, strength, link)


def pair_values(
    aligned: AlignedClaims,
    scanner: Scanner[V],
    relate: Callable[[V, V], Relation],
    is_wanted: Callable[[V], bool] = lambda _: True,
) -> list[ValuePairing[V]]:
    """One pairing for each wanted value in the candidate's claims."""
    claimed = list(_link(aligned, scanner, relate, is_wanted))
    pairer = _Pairer(aligned, claimed)
    return [pairer.pair(value) for value in claimed]


def _link(
    aligned: AlignedClaims,
    scanner: Scanner[V],
    relate: Callable[[V, V], Relation],
    is_wanted: Callable[[V], bool],
) -> Iterator[_Claimed[V]]:
    locale = aligned.locale
    candidate = index_values(aligned.candidate, scanner, locale)
    if not candidate.mentions:
        return
    evidence = EvidenceIndex(aligned.evidence, scanner, locale)
    for alignment in aligned.alignments:
        nearest = [(sentence.document, sentence.index) for sentence in alignment.nearest[:1]]
        for mention in candidate.by_sentence.get(alignment.claim.sentence.index, []):
            if not (is_wanted(mention.value) and alignment.claim.span.overlaps(mention.value.span)):
                continue
            links = []
            for document, stated in evidence.near(mention):
                relation = relate(mention.value, stated.value)
                if relation != Relation.UNRELATED:
                    overlap, is_nearest = mention.overlap(stated), (document, stated.sentence) in nearest
                    affinity = _affinity(mention, stated, overlap)
                    if is_nearest and not aligned.is_english:
                        # With no syntax, and in a translation no shared word, its sentence places a value.
                        affinity = max(affinity, _PROBABLY_PAIRED["source"])
                    if relation.differs:
                        affinity *= 1 + 0.3 * mention.value.likeness(stated.value)
                    links.append(Link(stated, document, relation, overlap, affinity, is_nearest))
            links.sort(key=lambda link: (-link.affinity, not link.in_nearest_sentence))
            yield _Claimed(mention, alignment, links, _asked(aligned, mention, scanner, relate))


def _asked(
    aligned: AlignedClaims, mention: ValueMention[V], scanner: Scanner[V], relate: Callable[[V, V], Relation]
) -> Link[V] | None:
    """What the user said is evidence of their own case, but not of the world."""
    question, links = aligned.question, []
    if question is None:
        return None
    for given in index_values(question, scanner, aligned.locale).near(mention):
        if (relation := relate(mention.value, given.value)).agrees:
            overlap = mention.overlap(given)
            links.append(Link(given, question, relation, overlap, _affinity(mention, given, overlap), False))
    link = max(links, key=lambda link: link.affinity, default=None)
    if link is None or aligned.mode == "answer" or mention.in_negated_clause:
        return link
    standing = standing_in_question(question, link.stated.value.span)
    _, subject, role = clause_of(aligned.candidate, mention.value.span)
    is_of_world = subject is not None and subject.pos != "PRON" and role in (*PREDICATES, "prep")
    is_moved = standing == "own" and is_of_world and not link.overlap and not _is_yours(aligned, mention)
    return None if standing == "premise" or is_moved else link


def _is_yours(aligned: AlignedClaims, mention: ValueMention[V]) -> bool:
    subject = clause_of(aligned.candidate, mention.value.span).subject
    owners = [subject, *aligned.candidate.children(subject)] if subject else []
    return any(token.lower in ("you", "your") for token in owners) or "your" in mention.frame[:2]


def _affinity(claimed: ValueMention[V], stated: ValueMention[V], overlap: float) -> float:
    sizes = sum(claimed.owners.values()) * sum(stated.owners.values())
    affinity = 0.7 * overlap / max(math.sqrt(sizes), 1)
    outer_left, left, right, outer_right = (
        mine == theirs and mine[:1].isalnum()
        for mine, theirs in zip(claimed.frame, stated.frame, strict=True)
    )
    affinity += 0.05 * (left + right + (left and outer_left) + (right and outer_right))
    if claimed.noun and claimed.noun == stated.noun:
        return affinity + 0.2
    return affinity * 0.6 if _count_different_things(claimed, stated) else affinity


def _count_different_things(claimed: ValueMention[V], stated: ValueMention[V]) -> bool:
    has_nouns = bool(claimed.noun and stated.noun) and claimed.value.family in ("count", "rank")
    is_other_order = claimed.value.family == "count" and claimed.value.likeness(stated.value) < 0
    return (has_nouns or is_other_order) and claimed.noun != stated.noun


class _Pairer(Generic[V]):
    def __init__(self, aligned: AlignedClaims, claimed: list[_Claimed[V]]) -> None:
        self._aligned = aligned
        # A value of the evidence that the candidate repeats is accounted for, so it is a poor rival.
        self._repeated_by: dict[ValueMention[V], list[_Claimed[V]]] = {}
        for value in claimed:
            for link in value.links:
                if link.relation == Relation.SAME or link is value.support:
                    self._repeated_by.setdefault(link.stated, []).append(value)
        self._unsupported = Counter(
            value.mention.value.family
            for value in claimed
            if not (value.support or value.is_in_question or value.mention.value.faint)
        )

    def pair(self, value: _Claimed[V]) -> ValuePairing[V]:
        if self._aligned.mode == "answer":
            return self._pair_with_answer(value)
        rivals = [link for link in value.links if link.relation.differs and not link.stated.is_denied]
        if value.mention.is_denied or self._repeats_the_user(value, rivals):
            return value.paired("supported")
        if value.support and not _is_coincidence(value.support, rivals):
            return self._pair_supported(value, value.support, rivals)
        return self._pair_unsupported(value, rivals)

    def _repeats_the_user(self, value: _Claimed[V], rivals: list[Link[V]]) -> bool:
        """As "you bought it 45 days ago" does, and "you can return it within 45 days" does not."""
        asked, rival = value.asked, rivals[0].affinity if rivals else 0
        if asked is None or not rivals or (value.support and value.support.affinity > asked.affinity):
            return False
        if value.mention.frame[1] == "within" != asked.stated.frame[1]:
            return False
        is_yours = _is_yours(self._aligned, value.mention)
        return rival < SAME_WORDS and asked.affinity >= (rival / 2 if is_yours else rival)

    def _pair_with_answer(self, value: _Claimed[V]) -> ValuePairing[V]:
        """A bare answer has no words round it, and the candidate may add what it likes."""
        rivals = [
            link for link in value.links if link.relation.differs and link.stated not in self._repeated_by
        ]
        is_aside = value.is_in_question or value.mention.is_denied or value.mention.value.faint
        if (
            value.support
            or is_aside
            or not rivals
            or any(link.relation == Relation.FINER for link in value.links)
        ):
            return value.paired("supported", link=value.support)
        is_only_offer = self._unsupported[value.mention.value.family] == 1
        is_whole_answer = sum(rivals[0].stated.owners.values()) <= 1 and len(value.links) == 1
        is_brief = sum(value.mention.owners.values()) <= 1
        if is_only_offer and is_whole_answer and is_brief:
            return value.paired("mismatch", _capped("certain", value, rivals[0]), rivals[0])
        return value.paired("mismatch", "likely" if is_only_offer else "weak", rivals[0])

    def _pair_supported(self, value: _Claimed[V], support: Link[V], rivals: list[Link[V]]) -> ValuePairing[V]:
        """The value is in the evidence, but may there belong to something else."""
        best_overlap = max(link.overlap for link in value.links if link.relation.agrees)
        for rival in rivals[:3]:
            margin = rival.overlap - best_overlap
            counter_margin = self._counter_margin(value, support, rival)
            if counter_margin is not None and margin + counter_margin >= _CLEAR_MARGIN:
                if _count_different_things(value.mention, rival.stated):
                    continue
                # A value that the evidence gives twice may have been taken from its other place.
                is_unique = sum(link.words == rival.words for link in rivals) == 1
                if min(margin, counter_margin) >= _CLEAR_MARGIN and is_unique:
                    return value.paired("swap", _capped("certain", value, rival), rival)
                if min(margin, counter_margin) > -_CLEAR_MARGIN:
                    return value.paired("swap", _capped("likely", value, rival), rival)
        is_free = rivals and not self._is_accounted_for(rivals[0])
        if is_free and (strength := _misplacement_strength(value, support, rivals[0], best_overlap)):
            return value.paired("misplaced", _capped(strength, value, rivals[0]), rivals[0])
        is_same_thing = support.in_nearest_sentence or support.affinity >= _PROBABLY_PAIRED[_field(support)]
        is_same_thing = is_same_thing or (not rivals and support.overlap >= _CLEAR_MARGIN)
        is_outranked = bool(rivals) and rivals[0].overlap > best_overlap + _CLEAR_MARGIN
        return value.paired("supported", link=support if is_same_thing and not is_outranked else None)

    def _counter_margin(self, value: _Claimed[V], support: Link[V], rival: Link[V]) -> float | None:
        """How much better the value that repeats `rival` would fit in the place of `support`."""
        margins = []
        for other in self._repeated_by.get(rival.stated, [])[:5]:
            crossed = [
                link.overlap
                for link in other.links
                if link.stated is support.stated and link.relation.differs
            ]
            if other is not value and crossed:
                margins.append(crossed[0] - max(link.overlap for link in other.links if link.relation.agrees))
        return max(margins, default=None)

    def _is_accounted_for(self, rival: Link[V]) -> bool:
        """Whether the candidate gives this value of the evidence too, in a place that fits it as well."""
        return any(
            other.mention.overlap(rival.stated) >= rival.overlap - _CLEAR_MARGIN
            for other in self._repeated_by.get(rival.stated, [])[:20]
        )

    def _pair_unsupported(self, value: _Claimed[V], rivals: list[Link[V]]) -> ValuePairing[V]:
        free = [link for link in rivals if not self._is_accounted_for(link)]
        coarser = next((link for link in value.links if link.relation == Relation.FINER), None)
        if free and not (coarser and coarser.affinity > free[0].affinity + 0.1):
            rival = max(free, key=lambda link: link.affinity + 0.1 * (link.relation == Relation.CONFLICTS))
            if strength := self._mismatch_strength(value, rival, free):
                return value.paired("mismatch", _capped(strength, value, rival), rival)
        if value.is_in_question or value.mention.value.faint:
            return value.paired("supported")
        if coarser and (coarser.in_nearest_sentence or coarser.affinity >= _PROBABLY_PAIRED[_field(coarser)]):
            return value.paired("finer", "likely", coarser)
        return value.paired("absent", "likely")

    def _mismatch_strength(self, value: _Claimed[V], rival: Link[V], free: list[Link[V]]) -> Strength | None:
        claimed, stated, field = value.mention, rival.stated, _field(rival)
        if claimed.value.faint or (stated.value.faint and claimed.owners):
            if rival.affinity < _SURELY_PAIRED["source"]:
                return None
            if _in_same_slot(claimed, stated):
                return "certain" if rival.affinity >= SAME_WORDS else "likely"
            return "weak"
        if rival.affinity >= _SURELY_PAIRED[field]:
            return "certain"
        # The multilingual model misses many a changed figure, so there the rules must be bolder.
        is_close = field == "reference" or (rival.in_nearest_sentence and not self._aligned.is_english)
        if is_close and self._are_last_pair(value, rival, free):
            is_alike = rival.overlap >= _CLEAR_MARGIN or claimed.value.likeness(stated.value) > 0
            is_sure = (is_alike or not claimed.owners) and not _count_different_things(claimed, stated)
            return "certain" if is_sure else "likely"
        return "likely" if rival.affinity >= _PROBABLY_PAIRED[field] else None

    def _are_last_pair(self, value: _Claimed[V], rival: Link[V], free: list[Link[V]]) -> bool:
        """When each side has one value of a kind left over, the two are about the same thing."""
        leftovers = [link for link in free if link is rival or not link.stated.value.faint]
        nearest = [link for link in leftovers if link.in_nearest_sentence]
        return self._unsupported[value.mention.value.family] == 1 and [rival] in (nearest, leftovers)


def _misplacement_strength(
    value: _Claimed[V], support: Link[V], rival: Link[V], best_overlap: float
) -> Strength | None:
    """How surely the claim's place is that of `rival`, though its value is found elsewhere."""
    margin, lead = rival.overlap - best_overlap, rival.affinity - support.affinity
    if margin < _CLEAR_MARGIN or rival.affinity < _SURELY_PAIRED["reference"]:
        return None
    if value.mention.value.faint or rival.stated.value.faint:
        return "likely" if lead >= 0.4 and _in_same_slot(value.mention, rival.stated) else None
    is_neighbour = rival.document is support.document and rival.stated.sentence == support.stated.sentence
    if is_neighbour and lead < 0.4 and _nothing_favours(support, rival, value.mention):
        return "likely"
    if lead < 0.15:
        return None
    if margin >= _WIDE_MARGIN and lead >= 0.4 and rival.affinity >= SAME_WORDS:
        return "certain"
    return "likely" if margin >= _WIDE_MARGIN or lead >= 0.3 or _field(rival) == "reference" else "weak"


def _nothing_favours(support: Link[V], rival: Link[V], claimed: ValueMention[V]) -> bool:
    """Whether no word of the claim belongs to `support` clearly more than to `rival`."""
    return all(
        min(weight, support.stated.owners.get(word, 0)) - rival.stated.owners.get(word, 0) < _CLEAR_MARGIN
        for word, weight in claimed.owners.items()
    )


def _is_coincidence(support: Link[V], rivals: list[Link[V]]) -> bool:
    """Whether a value merely fits one about something else: a long source has many that do."""
    is_stray = support.relation != Relation.SAME and not support.in_nearest_sentence and support.overlap < 1
    return is_stray and bool(rivals) and rivals[0].affinity >= max(0.3, 3 * support.affinity)


def _in_same_slot(claimed: ValueMention[V], stated: ValueMention[V]) -> bool:
    same_words = sum(mine == theirs for mine, theirs in zip(claimed.frame, stated.frame, strict=True))
    return claimed.noun == stated.noun != "" or same_words >= 3


def _field(link: Link[V]) -> str:
    return "source" if link.document.field == "source" else "reference"


def _capped(strength: Strength, value: _Claimed[V], rival: Link[V]) -> Strength:
    # "Not open on Sunday" and "open on Saturday" name different days, and agree.
    differs_in_polarity = value.mention.in_negated_clause != rival.stated.in_negated_clause
    is_unsure = rival.relation == Relation.DOUBTFUL or value.is_in_question or differs_in_polarity
    return "likely" if strength == "certain" and is_unsure else strength


def values_nearby(aligned: AlignedClaims, alignment: Alignment, scanner: Scanner[V]) -> list[V]:
    """The values in the question and in the sentences of the evidence nearest to the claim."""
    locale = aligned.locale
    mentions = [
        mention
        for sentence in alignment.nearest[:NEARBY_SENTENCES]
        for mention in index_values(sentence.document, scanner, locale).by_sentence.get(sentence.index, [])[
            :_MOST_VALUES
        ]
    ]
    if aligned.question:
        mentions += index_values(aligned.question, scanner, locale).mentions[:_MOST_VALUES]
    return [mention.value for mention in mentions]
