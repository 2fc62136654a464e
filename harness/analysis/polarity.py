"""Whether two statements can both hold, and whether a text says yes or no."""

from __future__ import annotations

import re

from factlint.harness.analysis.document import Document
from factlint.harness.analysis.statements import Statement
from factlint.harness.records import Span

_OPENING_ANSWER = re.compile(
    r"""\W*(?:(?:well|actually|unfortunately|sadly|sorry|in\ short|i'm\ afraid)[,:]?\s+
         |(?:the\ )?(?:short\ )?answer(?:\ is)?:?\s+"?)*
    (?:(?P<no>no|nope|false|incorrect|(?:absolutely|certainly|definitely|of\ course)\ not|not\ at\ all)
      |(?P<yes>yes|yep|yeah|true|correct))
    (?:\s*(?:[,!;:"—–]|\.(?!\s*\d)|-\s|$|\n)|\s+(?=(?:it|you|they|he|she|we|i|there)\b))""",
    re.VERBOSE | re.IGNORECASE,
)
_STATED_ANSWER = re.compile(
    r'\banswer(?: is|:) "?(?:(?P<no>no)|(?P<yes>yes))"?\s*(?:[.,!;]|$)', re.IGNORECASE
)


def yes_or_no(document: Document) -> bool | None:
    """The yes or no that a text opens with or plainly gives."""
    match = _answer_in(document)
    return match["yes"] is not None if match else None


def yes_or_no_span(document: Document) -> Span | None:
    """Where that yes or no stands."""
    match = _answer_in(document)
    return Span(*match.span("yes" if match["yes"] else "no")) if match else None


def _answer_in(document: Document) -> re.Match[str] | None:
    return _OPENING_ANSWER.match(document.text[:200]) or _STATED_ANSWER.search(document.text)


def conflict(first: Statement, second: Statement) -> bool:
    """For two statements with the same predicate or contrary ones, said of the same things."""
    if first.predicate.key == second.predicate.key:
        return first.is_denied != second.is_denied
    return not first.is_denied and not second.is_denied


def closeness(first: Statement, second: Statement) -> float:
    """About the number of arguments that they share; those of the subject count twice."""
    shared = len(first.arguments & second.arguments) + len(first.subject & second.subject)
    return shared - 0.01 * len(first.arguments ^ second.arguments)


def are_comparable(first: Statement, second: Statement) -> bool:
    """Whether they could be about the same things."""
    if first.is_main and second.is_main:
        return not (differ_in_subject(first, second) or _are_converse(first, second))
    if not first.is_main and not second.is_main:
        return bool(first.subject & second.subject)
    modifier, main = (second, first) if first.is_main else (first, second)
    is_thing = modifier.token.pos in ("NOUN", "PROPN")
    return bool(modifier.subject & main.arguments) or (is_thing and bool(main.cues))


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
