"""Finds a short answer's words in a reply."""

from __future__ import annotations

import re
from collections.abc import Iterator

from factlint.harness.analysis.stems import stem

Words = tuple[str, ...]

_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,:]\d+)*|[^\W\d_]+")
_FILLERS = frozenset(["the", "a", "an", "and", "of", "in", "on", "at", "s"])
_DENIALS = frozenset(["not", "no", "never", "nor", "neither", "unlik", "instead", "rather"])
_GLOSS = re.compile(r"\s*\([^()]*\)|\s\"[^\"]+\"(?=\s)")


def words_of(text: str) -> Words:
    text = re.sub(r"n't\b", " not", text).replace("rather than", "rather")
    words = [stem(word) if word.isalpha() else word.replace(",", "") for word in _WORD.findall(text)]
    return tuple(word for word in words if word not in _FILLERS) or tuple(words)


def overlap(answer: str, reply: Words, question: Words = ()) -> float:
    """1 if the reply has the answer's words in a row, undenied. Else the share that it has, kept under 1."""
    return max((_overlap(words_of(form), reply, question) for form in _forms(answer)), default=0.0)


def _forms(answer: str) -> Iterator[str]:
    """ "Vienna (Austria)" is given by "Vienna", and "Burma or Myanmar" by either."""
    yield answer
    bare = _GLOSS.sub("", answer)
    yield bare
    choices = bare.split(" or ")
    if len(choices) == 2 and all(choice[:1].isupper() for choice in choices):
        yield from choices


def _overlap(answer: Words, reply: Words, question: Words) -> float:
    # Words that merely echo the question show nothing: "Mars or Venus?"
    telling = set(answer) - set(question)
    if not telling:
        return float(bool(answer) and reply == answer)
    places = [n for n, word in enumerate(reply) if word == answer[0] and reply[n : n + len(answer)] == answer]
    if places:
        return float(any(n == 0 or reply[n - 1] not in _DENIALS for n in places))
    share = len(telling & set(reply)) / len(telling)
    # A bare reply that is the head of a longer answer: "Oslo" for "Oslo, in 1952".
    rest = tuple(word for word in reply if word not in question)
    if rest and answer[: len(rest)] == rest:
        share = max(share, 0.75)
    return round(0.9 * share, 4)
