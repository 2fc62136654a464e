"""Whether a text says yes or no."""

from __future__ import annotations

import re

from factlint.harness.core.records import Span
from factlint.harness.text.document import Document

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
