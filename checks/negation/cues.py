"""Finds the words of a sentence that negate, and the word that each one negates."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from factlint.harness.text.document import Document, Sentence, Token
from factlint.harness.text.lexicon import read_lines

_NOT = frozenset(["not", "n't", "nt", "never", "cannot"])
_NO = frozenset(["no", "none", "nobody", "nothing", "nowhere", "neither", "nor"])
# Each is followed by the thing that is missing: "free of gluten", "negative for flu".
_ABSENCES = frozenset(
    [
        ("free", "of"),
        ("free", "from"),
        ("clear", "of"),
        ("devoid", "of"),
        ("negative", "for"),
        ("absence", "of"),
        ("lack", "of"),
    ]
)
_DENYING_VERBS = frozenset(["fail", "refuse", "decline", "neglect", "deny", "forget", "unable", "yet"])
_CUE_WORDS = _NOT | _NO | _DENYING_VERBS | {word for word, _ in _ABSENCES} | {"without", "non", "rule"}
_PARTIAL = frozenset(
    ["all", "every", "everyone", "always", "necessarily", "entirely", "completely", "fully", "both", "quite"]
)


@dataclass(frozen=True)
class Cue:
    token: Token
    target: Token
    # A clause's cue negates the clause that holds its target; any other negates the target alone.
    negates_clause: bool
    # "Not all" and "not always" leave the plain statement partly true.
    is_partial: bool = False


@cache
def _idioms() -> re.Pattern[str]:
    phrases = (
        phrase.replace("not ", "(?:not|n't) ") for phrase in read_lines(__package__, "negation_idioms.txt")
    )
    return re.compile(rf"(?:{'|'.join(phrases)})\b", re.IGNORECASE)


@cache
def negative_hints() -> frozenset[str]:
    """Words that are no cues, but can do the work of one: "avoid", "hardly"."""
    return frozenset(read_lines(__package__, "negative_hints.txt"))


def find_cues(sentence: Sentence) -> Iterator[Cue]:
    document, start = sentence.document, sentence.span.start
    cues = [cue for token in sentence.tokens if (cue := _cue(document, token))]
    idioms = [match.span() for match in _idioms().finditer(sentence.text)] if cues else []
    for cue in cues:
        if not any(first <= cue.token.span.start - start < last for first, last in idioms):
            yield cue


def _word_after(document: Document, token: Token, distance: int = 1) -> str:
    return (
        document.tokens[token.index + distance].lower if token.index + distance < len(document.tokens) else ""
    )


def _child(document: Document, token: Token, *relations: str) -> Token | None:
    return next((child for child in document.children(token) if child.dep in relations), None)


def _cue(document: Document, token: Token) -> Cue | None:
    word = token.lower
    if word not in _CUE_WORDS and token.lemma not in _CUE_WORDS:
        return None
    following = _word_after(document, token)
    if word in _NOT or word in _NO:
        return _plain_cue(document, token, following)
    if word == "without":
        target = _child(document, token, "pobj", "pcomp")
        return Cue(token, target, target.pos == "VERB") if target else None
    if (token.lemma, following) in _ABSENCES:
        target = _child(document, document.tokens[token.index + 1], "pobj")
        return Cue(token, target, False) if target and target.lower != "charge" else None
    if word == "free" and token.index > 1 and document.tokens[token.index - 1].text == "-":
        return Cue(token, document.tokens[token.index - 2], False)
    if word == "non" and following == "-" and _word_after(document, token, 2):
        return Cue(token, document.tokens[token.index + 2], False)
    if token.lemma == "lack" and (target := _child(document, token, "dobj")):
        return Cue(token, token, True)
    if token.lemma == "rule" and any(child.lower == "out" for child in document.children(token)):
        return Cue(token, token, True)
    return _denial(document, token) if token.lemma in _DENYING_VERBS else None


def _plain_cue(document: Document, token: Token, following: str) -> Cue | None:
    before = document.tokens[token.index - 1].text if token.index else ""
    is_joined = following == "-" and document.tokens[token.index + 1].span.start == token.span.end
    is_title = token.text.istitle() and before.isalpha()
    is_number = token.lower == "no" and (following in (".", ",", "!", ":", ";", "") or following.isdigit())
    if is_title or is_number or (is_joined and _word_after(document, token, 2) != "one"):
        return None
    head = document.head(token)
    if token.lower == "nor":
        following_part = (t for t in document.children(head) if t.dep == "conj" and t.index > token.index)
        head = next(following_part, head)
    if token.lower == "no" and head.lower in ("longer", "more", "one"):
        return Cue(token, document.head(head), True)
    if token.lower in ("none", "nobody", "nothing") or (
        token.lower == "neither" and token.dep.startswith("nsubj")
    ):
        return Cue(token, token, True)
    is_clausal = head.pos in ("VERB", "AUX") or head.dep in ("acomp", "advmod", "ROOT") or token.lower in _NO
    is_partial = token.lower in _NOT and following in _PARTIAL
    return Cue(token, head, is_clausal or is_partial, is_partial)


def _denial(document: Document, token: Token) -> Cue | None:
    if token.lemma == "deny":
        if clause := _child(document, token, "xcomp", "ccomp"):
            return Cue(token, clause, True)
        # "Denies pain" says that there is none; "denied the request" does not.
        thing = _child(document, token, "dobj")
        return Cue(token, thing, False) if thing and not _child(document, thing, "det", "poss") else None
    if _word_after(document, token) != "to" or not _word_after(document, token, 2):
        return None
    target = document.head(document.tokens[token.index + 1])
    return Cue(token, target, True) if target.pos in ("VERB", "AUX") and target.index > token.index else None
