"""Whether a text says yes or no."""

from __future__ import annotations

import re

from factlint.harness.core.records import ENGLISH, Span
from factlint.harness.text.chatter import after_pleasantries
from factlint.harness.text.document import Document
from factlint.harness.text.languages.rewriting import opening_yes_or_no

_REGRET = r"unfortunately|sadly|(?:i'm\ )?afraid"
_SOFTENER = rf"(?:well|actually|sorry|but|so|happily|fortunately|in\ short|{_REGRET})[,:]?\s+"
_ASSENT = r"absolutely|certainly|definitely|of\ course"
# These open any reply, so they are a yes only with a clause that says so, or with nothing after them.
_COURTESY = r"sure(?:\ thing)?|okay|ok|no\ problem|no\ worries"
_SUBJECT = r"(?:it|they|he|she|you|we|there|that)"
_AUXILIARY = r"(?:is|are|was|were|do|does|did|has|have|can|could|may|will|would|should)"
_STRESS = rf"(?:\ (?:{_ASSENT}|sure|perfectly|totally|completely|quite|just))?"
_APPROVAL = rf"""(?:(?:that|it|this)(?:'s|\ is|(?:'ll|'d|\ will|\ would|\ should)\ be){_STRESS}
                   \ (?:fine|ok|okay|all\ ?right|allowed|possible|no\ problem|not\ a\ problem)
                 |that\ works|go\ (?:right\ )?ahead|go\ for\ it|feel\ free|by\ all\ means|please\ do)"""
# A clause that has no content of its own, and so takes the question's.
_AFFIRMS = rf"(?:{_APPROVAL}|{_SUBJECT}{_STRESS}\ {_AUXILIARY})(?=\s*(?:[,.!;:—–]|$))"
_DENIES = rf"""{_SUBJECT}(?:\ (?:can't|cannot|won't|{_AUXILIARY}(?:n't|\ not))|'s\ not|'re\ not)
    (?:\ possible)?(?=\s*(?:[,.!;:—–]|$))"""
_ANSWER = rf"""
    \W*(?:{_SOFTENER}|(?:the\ )?(?:short\ |final\ )?answer(?:\ is)?:?\s+"?
          |(?:that|this|the)(?:\ statement|\ claim|\ one)?(?:'s|\ is)\ (?=true|false|(?:in)?correct|not\ ))*?
    (?:(?P<regret>(?:sorry|{_REGRET}),?\ (?:but\ )?)|(?P<assent>(?:{_ASSENT}|{_COURTESY})\W{{1,3}}))??
    (?:(?P<no>no|nope|false|incorrect|not\ (?:at\ all|true|correct|quite)
             |(?:{_ASSENT}|{_REGRET}),?\ not|(?(regret){_DENIES}|(?!)))
      |(?P<yes>yes|yep|yeah|true|correct|(?(assent){_AFFIRMS}|(?!))))"""
_FLAGS = re.VERBOSE | re.IGNORECASE
_OPENING_ANSWER = re.compile(
    _ANSWER + r"""(?:\s*(?:[,!;:"—–(]|\.(?!\s*\d)|-\s|$|\n)|\s+(?=(?:it|you|they|he|she|we|i|there)\b))""",
    _FLAGS,
)
_BARE_ANSWER = re.compile(
    rf"""(?:{_ANSWER}|{_ASSENT}|sure(?:\ thing)?)
    (?:,?\ (?:{_APPROVAL}|{_DENIES}|{_SUBJECT}\ \w+(?:n't|'t|\ not)?|{_REGRET}|sorry))?\W*""",
    _FLAGS,
)
_ECHO = re.compile(rf"{_SUBJECT}\ (?P<verb>{_AUXILIARY})(?P<no>n't|'t|\ ?not)?\W*", _FLAGS)
_BARE_COURTESY = re.compile(rf"(?:{_COURTESY})\W*", _FLAGS)
_BARE_APPROVAL = re.compile(rf"(?:{_APPROVAL}|{_COURTESY})\W*", _FLAGS)
_STATED_ANSWER = re.compile(
    r"""\b(?:answer(?:\ to\ \w+\ question)?|statement|claim|verdict)(?:\ is:?|:)\s"?
    (?:(?P<no>no|false)|(?P<yes>yes|true))"?\s*(?:[.,!;:]|$|\n)""",
    _FLAGS,
)
_OPENING_SENTENCES = 3


def yes_or_no(document: Document) -> bool | None:
    """The yes or no that a text opens with or plainly gives."""
    match = _answer_in(document)
    return match["yes"] is not None if match else None


def yes_or_no_span(document: Document) -> Span | None:
    """Where that yes or no stands."""
    match = _answer_in(document)
    return Span(*match.span("yes" if match["yes"] else "no")) if match else None


def bare_yes_or_no(reply: str) -> bool | None:
    """Of a reply that says nothing else: "Of course!", "I'm afraid not."."""
    match = _BARE_ANSWER.fullmatch(reply)
    return not match["no"] if match else None


def echoed_yes_or_no(reply: str, auxiliary: str) -> bool | None:
    """Of a reply that only gives the question's verb back: "You can't." to "Can I?"."""
    match = _ECHO.fullmatch(reply)
    return not match["no"] if match and match["verb"].lower() == auxiliary else None


def is_courtesy(reply: str) -> bool:
    return _BARE_COURTESY.fullmatch(reply) is not None


def is_approval(reply: str) -> bool:
    """ "That's fine." is a yes to "May I?", and a no to "Must I?"."""
    return _BARE_APPROVAL.fullmatch(reply) is not None


def _answer_in(document: Document) -> re.Match[str] | None:
    text = document.text
    if document.language != ENGLISH:
        starts = (after_pleasantries(each).start for each in document.sentences[:_OPENING_SENTENCES])
        answers = (opening_yes_or_no(text, start, document.language) for start in (0, *starts))
        return next(filter(None, answers), None)
    if stated := list(_STATED_ANSWER.finditer(text)):
        return stated[-1]
    for sentence in document.sentences[:_OPENING_SENTENCES]:
        telling = after_pleasantries(sentence)
        for start in (sentence.span.start, telling.start):
            if opening := _OPENING_ANSWER.match(text, start, start + 200):
                return opening
        if telling.start < telling.end:
            break
    return None
