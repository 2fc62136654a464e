"""Decides whether two names name the same thing."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from factlint.checks.entities.gazetteer import Gazetteer, Referent, Words, words_of
from factlint.checks.entities.names import LINKS, Name, is_generic
from factlint.checks.entities.spelling import are_variants, may_be_variants
from factlint.harness.text.stems import stem

NUMERAL = re.compile("[ivx]+")
# Longer runs of capitalised words are compared as they are written: each word with each costs the square.
_LONGEST_NAME = 20


class Likeness(IntEnum):
    DIFFERENT = 0
    # Each has a word of its own beside the shared ones: Ann Lee and Bob Lee.
    NAMESAKE = 1
    # Neither proved the same nor safe to call different: a near spelling, a city and its country.
    POSSIBLE = 2
    # One is the other cut short: Lee, A. Lee, Ann Lee.
    SHORTENED = 3
    # Proved the same, though written differently: an alias, an acronym, a spelling.
    ALIAS = 4
    IDENTICAL = 5


def likeness(first: Name, second: Name, gazetteer: Gazetteer) -> Likeness:
    if first.text.casefold() == second.text.casefold():
        return Likeness.IDENTICAL
    if "".join(first.words) == "".join(second.words):
        return Likeness.ALIAS
    if first.entry and second.entry:
        return _likeness_of_known(first.entry.referent, second.entry.referent)
    by_initials = max(_abbreviates(first, second), _abbreviates(second, first))
    return by_initials or _likeness_of_words(first, second, gazetteer)


def _likeness_of_known(first: Referent, second: Referent) -> Likeness:
    if first == second:
        return Likeness.ALIAS
    return Likeness.POSSIBLE if first.lies_in(second) or second.lies_in(first) else Likeness.DIFFERENT


def _abbreviates(short: Name, full: Name) -> Likeness:
    if not short.is_acronym or full.is_acronym:
        return Likeness.DIFFERENT
    letters = "".join(filter(str.isupper, short.text)).lower()
    initials = "".join(word[0] for word in full.words if word not in LINKS)
    every_initial = "".join(word[0] for word in full.words)
    if letters in (initials, every_initial):
        return Likeness.POSSIBLE if short.entry else Likeness.ALIAS
    # Acronyms drop words, borrow inner letters, and keep the word order of another language.
    remaining = iter("".join(full.words))
    is_contraction = letters[0] == every_initial[0] and all(letter in remaining for letter in letters)
    is_close = len(initials) > 1 and (
        letters in initials or initials in letters or sorted(letters) == sorted(initials)
    )
    return Likeness.POSSIBLE if is_close or (is_contraction and not short.entry) else Likeness.DIFFERENT


def _parts(name: Name, gazetteer: Gazetteer) -> Sequence[str | Referent]:
    """The words of a name, with the known names among them resolved."""
    if name.entry:
        return [name.entry.referent]
    return _parts_of_words(name.words, gazetteer)


@lru_cache(maxsize=1024)
def _parts_of_words(name: Words, gazetteer: Gazetteer) -> Sequence[str | Referent]:
    known = {words: entry for words, entry in gazetteer.entries_within(name) if not _is_code(words)}
    inside = {word for words in known for word in words}
    own = [word for word in name if word not in inside and (word not in LINKS or not name[1:])]
    return (*(entry.referent for entry in known.values()), *own)


def _is_code(words: Words) -> bool:
    return len(words) == 1 and len(words[0]) == 2 and words[0] not in ("us", "uk", "eu", "un")


@lru_cache(maxsize=16_384)
def _likeness_of_part(first: str | Referent, second: str | Referent) -> Likeness:
    if first == second:
        return Likeness.IDENTICAL
    if isinstance(first, Referent) and isinstance(second, Referent):
        return Likeness.DIFFERENT
    one, other = (part if isinstance(part, str) else "".join(words_of(part.name)) for part in (first, second))
    if one == other or stem(one) == stem(other):
        return Likeness.IDENTICAL
    if NUMERAL.fullmatch(one) and NUMERAL.fullmatch(other):
        return Likeness.DIFFERENT
    if min(len(one), len(other)) == 1:
        return Likeness.SHORTENED if one[0] == other[0] else Likeness.DIFFERENT
    if are_variants(one, other):
        return Likeness.ALIAS
    return Likeness.POSSIBLE if may_be_variants(one, other) else Likeness.DIFFERENT


def _likeness_of_words(first: Name, second: Name, gazetteer: Gazetteer) -> Likeness:
    shorter, longer = sorted((_parts(first, gazetteer), _parts(second, gazetteer)), key=len)
    if first.is_drug and second.is_drug and len(longer) == 1:
        # Drugs that differ by a syllable are different drugs.
        is_same = are_variants(first.words[-1], second.words[-1])
        return Likeness.ALIAS if is_same else Likeness.DIFFERENT
    if len(shorter) > _LONGEST_NAME:
        return _likeness_of_runs(set(first.words), set(second.words))
    matches = [
        max((_likeness_of_part(part, other) for other in longer), default=Likeness.DIFFERENT)
        for part in shorter
    ]
    shares_distinctive = any(
        match >= Likeness.POSSIBLE and not (isinstance(part, str) and (is_generic(part) or len(part) == 1))
        for part, match in zip(shorter, matches, strict=True)
    )
    if not matches or Likeness.DIFFERENT in matches:
        if set(first.words) <= set(second.words) or set(second.words) <= set(first.words):
            return Likeness.SHORTENED
        if _run_together(first.words, second.words) or _run_together(second.words, first.words):
            return Likeness.POSSIBLE
        return Likeness.NAMESAKE if shares_distinctive else Likeness.DIFFERENT
    if Likeness.POSSIBLE in matches:
        return Likeness.POSSIBLE
    is_respelled = len(shorter) == len(longer) and Likeness.ALIAS in matches
    return Likeness.ALIAS if is_respelled else Likeness.SHORTENED


def _likeness_of_runs(first: set[str], second: set[str]) -> Likeness:
    if first <= second or second <= first:
        return Likeness.SHORTENED
    return Likeness.DIFFERENT if first.isdisjoint(second) else Likeness.NAMESAKE


def _run_together(split: Words, joined: Words) -> bool:
    pairs = (left + right for left, right in pairwise(split))
    return any(pair == word or are_variants(pair, word) for pair in pairs for word in joined)
