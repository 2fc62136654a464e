"""The slot that a name fills in its sentence: its roles, and the words on either side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

from factlint.checks.entities.names import Name, is_title
from factlint.harness.text.document import Document, Token
from factlint.harness.text.lexicon import read_lines
from factlint.harness.text.stems import fold, stem, stem_of

# Values of Slot.fit: two names stand in the same slot, or in much the same.
SAME_SLOT = 3.0
SIMILAR_SLOT = 1.5

_REACH = 5
_WINDOW = 8
_LIST_WORDS = frozenset([",", "and", "or", "&", "the", "nor"])


class Role(NamedTuple):
    """In "Ann owns billing", Ann is the agent of "own", both plainly and with the detail "billing"."""

    predicate: str
    relation: str
    detail: str = ""


class Neighbour(NamedTuple):
    word: str
    weight: float


@dataclass(frozen=True, eq=False)
class Slot:
    roles: frozenset[Role]
    # Nearest first. A list of names counts as one name, so its members share a slot.
    before: tuple[Neighbour, ...]
    after: tuple[Neighbour, ...]
    nearby: frozenset[str]

    def fit(self, other: Slot) -> float:
        """How alike two slots are, in about the number of telling words that they share."""
        before, after = _shared_run(self.before, other.before), _shared_run(self.after, other.after)
        roles = min(len(self.roles & other.roles), 3)
        both_sides = 0.5 if before and after else 0
        return before + after + both_sides + roles + 0.25 * len(self.nearby & other.nearby)


def _shared_run(first: Sequence[Neighbour], second: Sequence[Neighbour]) -> float:
    total = 0.0
    for one, other in zip(first, second, strict=False):
        if one.word != other.word:
            break
        total += one.weight
    return total


def is_symmetric(predicate: str) -> bool:
    return predicate in _symmetric_stems()


@cache
def _symmetric_stems() -> frozenset[str]:
    return frozenset(map(stem, read_lines(__package__, "symmetric_words.txt")))


@cache
def _senses() -> dict[tuple[str, str], tuple[str, bool]]:
    """From a verb and its particle to the first verb of that meaning, and whether the roles are reversed."""
    senses = {}
    for line in read_lines(__package__, "verb_senses.tsv"):
        for column, verbs in enumerate(line.split("\t")):
            for phrase in verbs.split(", "):
                verb, _, particle = phrase.partition(" ")
                senses[stem(verb), particle] = (stem(line.split("\t")[0].split(", ")[0]), column == 1)
    return senses


def find_slots(document: Document, names: Sequence[Name]) -> Iterator[tuple[Name, Slot]]:
    for members in _lists(document, names):
        tokens = document.sentences[members[0].sentence].tokens
        first = members[0].tokens[0].index - tokens[0].index
        last = members[-1].tokens[-1].index - tokens[0].index + 1
        before, after = tokens[max(first - 3 * _REACH, 0) : first][::-1], tokens[last : last + 3 * _REACH]
        window = [*before[:_WINDOW], *after[:_WINDOW]]
        slot = Slot(
            frozenset(role for name in members[:_REACH] for role in _roles(document, name)),
            tuple(islice(_neighbours(document, before), _REACH)),
            tuple(islice(_neighbours(document, after), _REACH)),
            frozenset(stem_of(token) for token in window if token.is_content),
        )
        yield from ((name, slot) for name in members)


def _lists(document: Document, names: Sequence[Name]) -> Iterator[Sequence[Name]]:
    start = 0
    for position, name in enumerate(names, 1):
        if position == len(names) or not _are_listed(document, name, names[position]):
            yield names[start:position]
            start = position


def _are_listed(document: Document, name: Name, following: Name) -> bool:
    between = [t.lower for t in document.tokens[name.tokens[-1].index + 1 : following.tokens[0].index]]
    if name.sentence != following.sentence or not between:
        return False
    if between in (["-"], ["/"], ["v"], ["vs"], ["vs."], ["versus"]):
        return True
    # "Ann thanked Bob and Eve is leaving": the second name opens a clause.
    after = document.tokens[following.tokens[-1].index + 1 : following.tokens[-1].index + 2]
    is_subject = _head_of(document, following).dep.startswith("nsubj") or any(
        token.dep == "conj" and token.tag in ("VBZ", "VBD") for token in after
    )
    is_new_clause = is_subject and _head_of(document, name).dep in ("dobj", "pobj", "attr")
    return all(word in _LIST_WORDS or is_title(fold(word)) for word in between) and not is_new_clause


def _neighbours(document: Document, tokens: Iterable[Token]) -> Iterator[Neighbour]:
    for token in tokens:
        is_filler = token.pos in ("DET", "PUNCT") or token.dep in ("aux", "auxpass")
        if is_filler or (is_title(fold(token.text)) and token.text[0].isupper()):
            continue
        voice = " (passive)" if _is_passive(document, token) else ""
        yield Neighbour(stem_of(token) + voice, 1.0 if token.is_content else 0.4)
    yield Neighbour("", 0.4)


def _is_passive(document: Document, verb: Token) -> bool:
    if verb.tag != "VBN":
        return False
    relations = {child.dep for child in document.children(verb)}
    return verb.dep == "acl" or not relations.isdisjoint(("auxpass", "agent"))


def _head_of(document: Document, name: Name) -> Token:
    inside = range(name.tokens[0].index, name.tokens[-1].index + 1)
    return next((token for token in reversed(name.tokens) if token.head not in inside), name.tokens[-1])


def _roles(document: Document, name: Name) -> Iterator[Role]:
    token = _head_of(document, name)
    for child in document.children(token):
        if child.dep in ("appos", "compound", "nmod") and child.pos in ("NOUN", "NUM"):
            yield Role(stem_of(child), "is")
        elif child.dep in ("relcl", "acl"):
            subjects = [t for t in document.children(child) if t.dep.startswith("nsubj")]
            if all(subject.tag in ("WP", "WDT") for subject in subjects):
                yield from _verb_roles(
                    document, child, "patient" if _is_passive(document, child) else "agent"
                )
    for _ in range(_REACH):
        head = document.head(token)
        if token.dep == "appos" and head.pos == "NOUN":
            yield Role(stem_of(head), "is")
        elif token.dep != "conj" and not (token.dep == "compound" and _continues_name(head)):
            break
        token = head
    yield from _roles_under_head(document, token)


def _continues_name(head: Token) -> bool:
    return head.pos == "PROPN" and head.text[0].isupper()


def _roles_under_head(document: Document, token: Token) -> Iterator[Role]:
    head = document.head(token)
    previous = document.tokens[max(token.index - 1, 0)]
    if token.dep == "nmod" and head.dep == "dobj" and previous.index == head.head:
        # In "owes Ann 50 dollars" the parser takes the one who is owed for a modifier.
        yield from _verb_roles(document, previous, "to")
    elif token.dep in ("poss", "compound", "amod", "nmod"):
        yield Role(stem_of(head), "of")
        if head.dep in ("nsubj", "nsubjpass"):
            # What the Leeds team does tells it from the Hull team.
            roles = (role for role in _roles_under_head(document, head) if role.detail)
            yield from (role._replace(relation=f"{stem_of(head)} as {role.relation}") for role in roles)
    elif token.dep in ("nsubj", "nsubjpass"):
        for verb in _verbs_sharing_subject(document, head):
            yield from _verb_roles(document, verb, "patient" if _is_passive(document, verb) else "agent")
    elif token.dep == "dobj":
        yield from _verb_roles(document, head, "patient")
    elif token.dep == "dative":
        yield from _verb_roles(document, head, "to")
    elif token.dep == "attr":
        yield from (Role(stem_of(t), "is") for t in document.children(head) if t.dep == "nsubj")
    elif token.dep == "pobj":
        governor = document.head(head)
        if head.lower in ("from", "to"):
            # The parser hangs the two ends of a route from whichever word is nearest.
            yield Role("route", head.lower)
        if governor.pos in ("VERB", "AUX"):
            is_agent = head.dep == "agent" or (head.lower == "by" and governor.tag == "VBN")
            yield from _verb_roles(document, governor, "agent" if is_agent else head.lower)
        else:
            yield Role(stem_of(governor), head.lower)


def _verbs_sharing_subject(document: Document, verb: Token) -> Iterator[Token]:
    waiting = [verb]
    for current in islice(waiting, _REACH):
        yield current
        for child in document.children(current):
            has_subject = any(t.dep.startswith("nsubj") for t in document.children(child))
            if child.dep in ("conj", "xcomp") and child.pos == "VERB" and not has_subject:
                waiting.append(child)


def _verb_roles(document: Document, verb: Token, relation: str) -> Iterator[Role]:
    children = document.children(verb)
    if verb.lemma == "be":
        if relation == "agent":
            yield from (Role(stem_of(t), "is") for t in children if t.dep in ("attr", "acomp"))
        return
    predicate = stem_of(verb)
    particles = [t.lower for t in children if t.dep in ("prt", "prep")]
    particle = next((word for word in [*particles, ""] if (predicate, word) in _senses()), None)
    if particle is not None:
        predicate, is_reversed = _senses()[predicate, particle]
        relation = "patient" if relation == particle else relation
        if is_reversed:
            relation = {"agent": "patient", "patient": "agent"}.get(relation, relation)
    yield Role(predicate, relation)
    for child in children:
        objects = document.children(child) if child.dep == "prep" and relation == "agent" else [child]
        for detail in objects:
            is_other_party = detail.dep in ("dobj", "nsubjpass", "pobj") or (
                detail.dep == "nsubj" and relation != "agent"
            )
            if is_other_party and detail.pos in ("NOUN", "NUM"):
                yield Role(predicate, relation, stem_of(detail))
