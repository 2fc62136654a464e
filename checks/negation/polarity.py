"""Statements, affirmed or denied, and whether two can both hold."""

from __future__ import annotations

from dataclasses import dataclass

from factlint.checks.negation.predicates import Predicate
from factlint.harness.text.document import Token


@dataclass(frozen=True, eq=False)
class Statement:
    """One thing said of something: a verb, an adjective, or that a thing is there."""

    token: Token
    predicate: Predicate
    # The words that negate it, apart from its own affix.
    cues: tuple[Token, ...]
    # Keys of the words of its subject, and of all the other words of its clause, the subject's included.
    subject: frozenset[str]
    arguments: frozenset[str]
    # Words of its clause, or of those above, that may stand for a negation: "avoided", "only".
    hints: frozenset[str]
    # Its names, numbers and objects of prepositions, each as its sort and its key: ("for", "child").
    particulars: frozenset[tuple[str, str]]
    # "past", "present", or its modal verb.
    time: str
    # The key of the word that it is the complement of: "hope" in "hoped to win".
    governor: str | None
    # False for a question, a condition or a possibility.
    is_asserted: bool
    # True for what is said of only some: "some", "not all".
    is_partial: bool
    is_passive: bool
    # For a word that merely modifies another, the keys of that other.
    modified: frozenset[str] | None = None

    @property
    def is_main(self) -> bool:
        return self.modified is None

    @property
    def is_denied(self) -> bool:
        return (len(self.cues) + self.predicate.is_inverted) % 2 == 1


def conflict(first: Statement, second: Statement) -> bool:
    """For two statements with the same predicate or contrary ones, said of the same things."""
    if first.predicate.key == second.predicate.key:
        return first.is_denied != second.is_denied
    return not first.is_denied and not second.is_denied


def closeness(first: Statement, second: Statement) -> float:
    """About the number of arguments that they share; those of the subject count twice."""
    owners = (first.modified or first.subject) & (second.modified or second.subject)
    shared = len(first.arguments & second.arguments) + len(owners)
    return shared - 0.01 * len(first.arguments ^ second.arguments)


def are_comparable(first: Statement, second: Statement) -> bool:
    """Whether they could be about the same things."""
    if _are_converse(first, second):
        return False
    if first.modified is not None and second.modified is not None:
        return bool(first.modified & second.modified)
    if first.is_main and second.is_main:
        return not differ_in_subject(first, second)
    modifier, main = (second, first) if first.is_main else (first, second)
    is_thing = modifier.token.pos in ("NOUN", "PROPN")
    return not main.arguments.isdisjoint(modifier.modified or ()) or (is_thing and bool(main.cues))


def differ_in_subject(first: Statement, second: Statement) -> bool:
    """Whether each has a subject that the other's clause does not mention."""
    return (
        bool(first.subject and second.subject)
        and first.subject.isdisjoint(second.arguments)
        and second.subject.isdisjoint(first.arguments)
        and len(first.arguments & second.arguments) < 3
    )


def _are_converse(first: Statement, second: Statement) -> bool:
    """Whether the parties have changed places, as from "A sold to B" to "B bought from A"."""
    if first.is_passive != second.is_passive:
        return False
    moved = [(a.subject - b.subject) & b.arguments for a, b in ((first, second), (second, first))]
    is_comparison = {first.token.tag, second.token.tag} & {"JJR", "RBR"}
    return any(moved) if is_comparison else all(moved)
