"""Finds a short answer's words in a reply."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from factlint.harness.core.records import Span
from factlint.harness.text.stems import stem

Words = tuple[str, ...]

# Signs tell answers apart: $50 and €50, 3/4 and 3-4, C# and C++.
_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,:/]\d+)*|[^\W\d_]+(?:[+#]+|-(?![\w-]| \w))?|[$€£¥%]")
_FILLERS = frozenset(["the", "a", "an", "and", "of", "in", "on", "at", "s", "your", "their", "its"])
_ALSO_WORDS = frozenset(["US", "IT", "WHO"])
_NO_NOUN = re.compile(r"$|[,;]|\.$| (?:and|or) ")
_GLOSS = re.compile(r"\s*\([^()]*\)|\s\"[^\"]+\"(?=\s)")
_QUALIFIER = re.compile(r", (?:in|on|at|with|from|after|who|which) ")
_DENIED_BEFORE = re.compile(
    r"(?:(?:\bnot|n't|\bnever|\bneither|\bnor|\bunlike|rather than|instead of)(?: (?:the|an?|in|on|at|by))*"
    r"|\b(?:no|without)(?: [a-z]+)?) $",
    re.IGNORECASE,
)
_DENIED_AFTER = re.compile(r" (?:is|was|are|were)(?:n't| not) (?:the|an?|correct|right|one|used|included)\b")
_RIVAL = r"(?:[A-Z][\w'.-]*(?: [A-Z][\w'.-]*){0,3}|\d[\d,.]*)"
_CHOICE_BEFORE = re.compile(rf"{_RIVAL},? or $")
_CHOICE_AFTER = re.compile(rf"(?:(?:, {_RIVAL}){{1,9}},?)? or {_RIVAL}")
_CONTEXT = 80
_SHORT_TEXT = 500


def words_of(text: str) -> Words:
    return _read(text)[0]


def _read(text: str) -> tuple[Words, tuple[Span, ...]]:
    return _read_short(text) if len(text) <= _SHORT_TEXT else _read_long(text)


def _scan(text: str) -> tuple[Words, tuple[Span, ...]]:
    found = [(_key(match), Span(*match.span())) for match in _WORD.finditer(text)]
    found = [pair for pair in found if pair[0] not in _FILLERS] or found
    return tuple(word for word, _ in found), tuple(span for _, span in found)


# One reply is held against many answers. Few long ones are kept, for they are large.
_read_short, _read_long = lru_cache(maxsize=1024)(_scan), lru_cache(maxsize=4)(_scan)


def _key(match: re.Match[str]) -> str:
    word, before = match[0], match.string[max(match.start() - 2, 0) : match.start()]
    # The A of "vitamin A" and of "A, D and E" is no article.
    is_letter = word == "A" and (re.fullmatch(r"\w[ -]", before) or _NO_NOUN.match(match.string, match.end()))
    if word in _ALSO_WORDS or is_letter:
        return word
    return stem(word) if word.isalpha() else word.replace(",", "").lower()


def overlap(answer: str, reply: str, question: str = "") -> float:
    """1 if the reply offers the answer's words in a row. Else the share that it has, kept under 1."""
    return max(_overlap(words_of(form), reply, words_of(question)) for form in _forms(answer))


def _forms(answer: str) -> Iterator[str]:
    """For "Vienna (Austria)" or "Vienna, in 1815", also "Vienna"; for "Burma or Myanmar", either."""
    yield answer
    bare = without_glosses(answer)
    yield bare
    yield _QUALIFIER.split(bare)[0]
    choices = bare.split(" or ")
    if len(choices) == 2 and all(choice[:1].isupper() for choice in choices):
        yield from choices


def without_glosses(answer: str) -> str:
    return _GLOSS.sub("", answer)


def _overlap(answer: Words, text: str, question: Words) -> float:
    reply = words_of(text)
    # Words that merely echo the question show nothing: "Mars or Venus?"
    telling = set(answer) - set(question)
    if not telling:
        return float(bool(answer) and reply == answer)
    if places := places_of(answer, text):
        return float(not all(is_denied(place, text) or _is_guess(place, text) for place in places))
    share = sum(word in reply for word in telling) / len(telling)
    # A bare reply that is the head of a longer answer: "Oslo" for "Oslo, in 1952".
    rest = tuple(islice((word for word in reply if word not in question), len(answer) + 1))
    if rest and answer[: len(rest)] == rest:
        share = max(share, 0.75)
    return round(0.9 * share, 4)


def is_one_guess(answer: str, reply: str) -> bool:
    """Whether the reply has the answer only as one choice among several: "Cusco, Lima or Piura"."""
    places = places_of(words_of(answer), reply)
    return bool(places) and all(_is_guess(place, reply) for place in places)


def places_of(answer: Words, text: str) -> list[Span]:
    words, spans = _read(text)
    if not answer or answer[0] not in words:
        return []
    starts = [n for n, word in enumerate(words) if word == answer[0] and words[n : n + len(answer)] == answer]
    return [Span(spans[n].start, spans[n + len(answer) - 1].end) for n in starts]


def is_denied(place: Span, text: str) -> bool:
    before = _DENIED_BEFORE.search(text, max(place.start - _CONTEXT, 0), place.start)
    return bool(before or _DENIED_AFTER.match(text, place.end))


def _is_guess(place: Span, text: str) -> bool:
    before = _CHOICE_BEFORE.search(text, max(place.start - _CONTEXT, 0), place.start)
    return bool(before or _CHOICE_AFTER.match(text, place.end))
