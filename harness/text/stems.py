"""Reduces words to a form that survives a change of tense, spelling, accent or part of speech."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from factlint.harness.text.document import Token

_UNDECOMPOSABLE = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})
_ENDING = re.compile(r"(?<=\w{3})(?:ation|ment|ing|ion|able|ful|ed|ly|(?<!s)s)$")


@lru_cache(maxsize=65_536)
def fold(word: str) -> str:
    """Lower case, without accents, full stops or apostrophes."""
    if word.isascii():
        return word.lower().replace(".", "").replace("'", "")
    letters = unicodedata.normalize("NFKD", word).casefold().translate(_UNDECOMPOSABLE)
    return "".join(letter for letter in letters if letter not in ".'" and not unicodedata.combining(letter))


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    root = _ENDING.sub("", fold(word)).replace("iz", "is")
    if len(root) > 3 and (root[-1] == "e" or (root[-1] == root[-2] and root[-1] not in "i0123456789")):
        root = root[:-1]
    return root[:-1] + "i" if len(root) > 3 and root.endswith("y") else root


def stem_of(token: Token) -> str:
    return stem(token.lemma or token.text)
