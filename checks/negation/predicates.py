"""Reduces a word to what it predicates, so that "unsafe", "not safe" and "dangerous" can be compared."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from factlint.harness.text.lexicon import read_lines
from factlint.harness.text.stems import stem

_ANY_WORD = re.compile(r"(?:non-?|un(?!der|i[ftvolqs])|dis)(\w{3,})|(\w{3,})less(?:ly)?")
# On verbs and nouns these prefixes mostly mean "into".
_ADJECTIVE = re.compile(r"(?:in(?!ter|tra|fra)|im(?=[mpb])|il(?=l)|ir(?=r))(\w{4,})")


@dataclass(frozen=True)
class Predicate:
    key: str
    # Whether the word denies its key: "unsafe" and "dangerous" both have the key of "safe".
    is_inverted: bool = False
    # For "rise", the key of "fall": both cannot hold, though neither need.
    contrary: str | None = None


@cache
def _listed() -> dict[str, Predicate]:
    listed = {}
    for line in read_lines(__package__, "opposites.tsv"):
        left, relation, right = line.split("\t")
        key, other = (stem(side.split(", ")[0]) for side in (left, right))
        if relation == "either":
            sides = Predicate(key), Predicate(key, is_inverted=True)
        else:
            sides = Predicate(key, contrary=other), Predicate(other, contrary=key)
        for words, predicate in zip((left, right), sides, strict=True):
            listed.update(dict.fromkeys(words.split(", "), predicate))
    return listed


@lru_cache(maxsize=16_384)
def predicate_of(word: str, lemma: str, is_adjective: bool = False, particle: str = "") -> Predicate:
    for form in (f"{lemma} {particle}", word, lemma):
        if form in _listed():
            return _listed()[form]
    if base := _without_negative_affix(word, lemma, is_adjective):
        plain = _listed().get(base) or Predicate(stem(base))
        return Predicate(plain.key, not plain.is_inverted, plain.contrary)
    return Predicate(stem(lemma))


@cache
def _false_affixes() -> frozenset[str]:
    return frozenset(read_lines(__package__, "false_affixes.txt"))


def _without_negative_affix(word: str, lemma: str, is_adjective: bool) -> str | None:
    if not {word, lemma}.isdisjoint(_false_affixes()):
        return None
    match = _ANY_WORD.fullmatch(lemma) or (_ADJECTIVE.fullmatch(lemma) if is_adjective else None)
    return match[match.lastindex or 1] if match else None
