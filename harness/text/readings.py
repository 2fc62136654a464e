"""Words a claim so that it stands on its own: with its list's heading and its pronoun's antecedent."""

from __future__ import annotations

import re
from collections.abc import Sequence

from factlint.harness.core.records import Span
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Document, Sentence, Token
from factlint.harness.text.lexicon import read_words
from factlint.harness.text.vocabulary import has_phrase

Edit = tuple[Span, str]

_PERSONAL = ("he", "she", "his", "her")
_PLURAL = ("they", "their")
_PRONOUNS = (*_PERSONAL, *_PLURAL, "it", "its")
_SUBJECTS = ("nsubj", "nsubjpass")
_NAME_PARTS = ("compound", "amod", "det", "poss", "nummod", "nmod", "case")
_LOOK_BACK = 3
_MOST_ANTECEDENTS = 2
_ABSTRACT = re.compile(r"\w{3}(ion|ment|ity|ing|ness|ance|ence|ure|sis)s?$")
_LABEL = re.compile(r"[^\d:.,]{1,40}: ")


def readings(claim: Claim, edits: tuple[Edit, ...] = (), evidence: Sequence[Document] = ()) -> list[str]:
    """The ways to read a claim, the likeliest first. It holds if any of them does.

    A label or heading may be left off only if it says nothing that could be wrong, like "Cause:".
    """
    texts = _with_antecedents(claim, edits)
    label = _LABEL.match(texts[0])
    is_row = claim.sentence.line.kind == "row"
    if label and not is_row and _is_generic(label[0]) and _has_subject(claim, after=label.end()):
        texts += [text[label.end() :] for text in texts if text.startswith(label[0])]
    if claim.context:
        placed = f"{claim.context}: {texts[0]}"
        if not _tells_apart(claim):
            texts = [*texts, placed] if _has_subject(claim) else [placed, *texts]
        elif _has_subject(claim) and not has_phrase(claim.context, evidence):
            texts = [placed, *texts]
        else:
            texts = [placed]
    return list(dict.fromkeys(text[:1].upper() + text[1:] for text in texts))


def _is_generic(label: str) -> bool:
    listed = read_words(__package__, "labels.txt")
    words = re.findall(r"\w+", label.lower())
    return all({word, word.removesuffix("s")} & listed or _ABSTRACT.search(word) for word in words)


def _with_antecedents(claim: Claim, edits: tuple[Edit, ...]) -> list[str]:
    pronoun = open_pronoun(claim.sentence)
    if pronoun is None or not claim.span.holds(pronoun.span):
        return [edited(claim, edits)]
    antecedents = _antecedents(claim.sentence, pronoun)
    suffix = "'s" if pronoun.tag == "PRP$" else ""
    texts = [edited(claim, (*edits, (pronoun.span, words + suffix))) for words in antecedents]
    # Unless the sentence before names it, the antecedent is a guess: "it" may stand for an event.
    before = claim.sentence.document.sentences[max(claim.sentence.index - 1, 0)]
    is_sure = bool(antecedents) and antecedents[0].istitle() and antecedents[0] in before.text
    return texts if is_sure else [*texts, edited(claim, edits)]


def open_pronoun(sentence: Sentence) -> Token | None:
    """The pronoun that opens a sentence's subject, if it points back to an earlier sentence."""
    document = sentence.document
    for token in sentence.tokens:
        owner = document.head(token) if token.dep == "poss" else token
        if token.text == '"' or (token.dep in _SUBJECTS and token.lower not in _PRONOUNS):
            return None
        if token.lower in _PRONOUNS and owner.dep in _SUBJECTS:
            return None if _is_dummy(token, document) else token
    return None


def _is_dummy(pronoun: Token, document: Document) -> bool:
    """The "it" of "it is hard to say" stands for nothing."""
    verb = document.head(pronoun)
    has_clause = any(child.dep in ("ccomp", "xcomp") for child in document.children(verb))
    is_empty_verb = verb.lemma in ("be", "seem", "appear", "take", "turn") or pronoun.dep == "nsubjpass"
    return pronoun.lower == "it" and ((has_clause and is_empty_verb) or verb.lemma in ("rain", "snow"))


def _antecedents(sentence: Sentence, pronoun: Token) -> list[str]:
    document = sentence.document
    found: dict[str, None] = {}
    for earlier in reversed(document.sentences[max(sentence.index - _LOOK_BACK, 0) : sentence.index]):
        nouns = [t for t in earlier.tokens if t.pos in ("NOUN", "PROPN") and _agrees(t, pronoun, document)]
        nouns = [noun for noun in nouns if noun.dep not in (*_NAME_PARTS, "npadvmod") or noun.dep == "poss"]
        nouns.sort(key=lambda noun: (noun.dep not in _SUBJECTS, noun.pos != "PROPN"))
        for noun in nouns:
            if noun.text[0].isalpha():
                found[_phrase(noun, document, with_partners=pronoun.lower in _PLURAL)] = None
            if len(found) == _MOST_ANTECEDENTS:
                return list(found)
    return list(found)


def _agrees(noun: Token, pronoun: Token, document: Document) -> bool:
    labels = document.labels_at(noun.span)
    is_plural = noun.tag in ("NNS", "NNPS")
    if labels & {"DATE", "TIME", "MONEY", "PERCENT", "QUANTITY"}:
        return False
    if pronoun.lower in _PERSONAL:
        return not is_plural and (noun.dep in _SUBJECTS or "PERSON" in labels)
    if pronoun.lower in _PLURAL:
        # A company or a team is "they" too.
        is_joined = any(child.dep == "conj" for child in document.children(noun))
        return is_plural or is_joined or (noun.dep in _SUBJECTS and "PERSON" not in labels)
    return not is_plural and "PERSON" not in labels


def _phrase(noun: Token, document: Document, with_partners: bool) -> str:
    parts = [
        child for child in document.children(noun) if child.dep in _NAME_PARTS and child.index < noun.index
    ]
    start = min(token.span.start for token in [noun, *(t for part in parts for t in document.subtree(part))])
    last = noun
    while with_partners and (partners := [child for child in document.children(last) if child.dep == "conj"]):
        last = partners[-1]
    return re.sub(r"^(an?|the) ", "the ", document.text[start : last.span.end], flags=re.IGNORECASE)


def _has_subject(claim: Claim, after: int = 0) -> bool:
    start = claim.span.start + after
    return any(t.dep in _SUBJECTS and t.span.start >= start for t in claim.tokens)


def _tells_apart(claim: Claim) -> bool:
    """Whether the heading tells this claim from its like under another: "Basic plan", "2023"."""
    words = claim.context.split()
    others = claim.sentence.document.headings
    return any(word[0].isdigit() for word in words) or len(others) > 1 or claim.sentence.line.indent > 0


def edited(claim: Claim, edits: tuple[Edit, ...]) -> str:
    text, limit = claim.text, claim.span.end
    for span, words in sorted(edits, reverse=True):
        if claim.span.start <= span.start and span.end <= limit:
            text = text[: span.start - claim.span.start] + words + text[span.end - claim.span.start :]
            limit = span.start
    return text
