"""Finds two names of a claim that stand in each other's place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from factlint.checks.entities.identity import Likeness
from factlint.checks.entities.names import Name
from factlint.checks.entities.roles import SAME_SLOT, SIMILAR_SLOT, Role, is_symmetric
from factlint.checks.entities.search import NameMention, NameSearch
from factlint.harness.text.document import Sentence

# Swaps are sought among this many names of a claim, to keep a long list from costing its square.
_MOST_NAMES = 12
_DIRECTIONS = frozenset(
    ["before", "after", "ahead", "behind", "above", "below", "north", "south", "east", "west"]
)


@dataclass(frozen=True, eq=False)
class Displacement:
    """A name of the claim, in the slot that the evidence gives to `mention`."""

    name: Name
    mention: NameMention
    # The roles that it takes from the mention, and has nowhere in the evidence.
    roles: frozenset[Role]
    fit: float
    # How much better that slot fits than any that the evidence gives to the name itself.
    gain: float


@dataclass(frozen=True, eq=False)
class Swap:
    halves: tuple[Displacement, Displacement]
    # True when the grammar shows it; false when only the words around the names do.
    is_plain: bool


def find_swaps(
    search: NameSearch,
    sentence: Sentence,
    names: Sequence[Name],
    nearby: Sequence[NameMention],
    margin: float,
) -> Iterator[Swap]:
    """`margin` is added to the fit that a slot needs."""
    for first, second in combinations(names[:_MOST_NAMES], 2):
        if search.likeness(first, second) >= Likeness.POSSIBLE or search.slot(first) is search.slot(second):
            continue
        one, other = (
            _displacement(search, first, second, nearby),
            _displacement(search, second, first, nearby),
        )
        if not one or not other or one.mention.slot is other.mention.slot:
            continue
        if _is_mutual(search, first, second) or _is_turned_round(sentence, one.mention.sentence):
            continue
        if one.roles and other.roles:
            is_one_event = not _predicates(one.roles).isdisjoint(_predicates(other.roles))
            yield Swap((one, other), is_one_event or min(one.fit, other.fit) >= SAME_SLOT + margin)
        elif min(one.gain, other.gain) >= SIMILAR_SLOT + margin:
            yield Swap((one, other), is_plain=False)


def _displacement(
    search: NameSearch, name: Name, other: Name, nearby: Sequence[NameMention]
) -> Displacement | None:
    mentions = [m for m in nearby if search.likeness(other, m.name) >= Likeness.SHORTENED]
    if not mentions:
        return None
    slot, own = search.slot(name), search.own_mentions(name, nearby)
    unheld = slot.roles.difference(*(mention.slot.roles for mention in own))
    best = max(mentions, key=lambda mention: (len(unheld & mention.slot.roles), slot.fit(mention.slot)))
    fit, own_fit = slot.fit(best.slot), max((slot.fit(mention.slot) for mention in own), default=0.0)
    return Displacement(name, best, unheld & best.slot.roles, fit, fit - own_fit)


def _predicates(roles: frozenset[Role]) -> set[str]:
    return {role.predicate for role in roles}


def _is_mutual(search: NameSearch, first: Name, second: Name) -> bool:
    """Whether the claim ties the two by a word that holds both ways: "met", "partner", "with"."""
    return any(
        {one.relation, other.relation} == {"agent", "with"}
        or (
            one.predicate == other.predicate
            and one.relation != other.relation
            and is_symmetric(one.predicate)
        )
        for one in search.slot(first).roles
        for other in search.slot(second).roles
    )


def _is_turned_round(claimed: Sentence, evidence: Sentence) -> bool:
    """Whether "slower" for "faster", or a "not", may make up for the change of places."""
    turning = [
        {
            "not" if token.dep == "neg" else token.lower
            for token in sentence.tokens
            if token.tag in ("JJR", "RBR") or token.dep == "neg" or token.lower in _DIRECTIONS
        }
        for sentence in (claimed, evidence)
    ]
    return turning[0] != turning[1]
