"""Splits a text into the claims that it makes: greetings, lead-ins and headings are none."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from factlint.harness.core.records import SkipReason, Span
from factlint.harness.text.abstention import is_referral, split_off_abstentions, topic
from factlint.harness.text.chatter import (
    SUBJECTS,
    after_pleasantries,
    is_small_talk,
    without_signature,
    without_source_list,
)
from factlint.harness.text.cleaning import Line
from factlint.harness.text.document import Document, Sentence, Token
from factlint.harness.text.vocabulary import new_words

_GENERIC_HEADING = re.compile(
    r"\b(summary|overview|key|main|details|points|highlights|takeaways|notes?|background|conclusion|answer"
    r"|here('s| is| are))\b",
    re.IGNORECASE,
)
_POINTS_AHEAD = re.compile(
    r"\b(follow(s|ing)|below|here|these|this|several|few|couple|some|how|what|why|when|where|if|depends"
    r"|(option|reason|way|step|thing|point|detail|part|factor|change|catch|condition|rule|item)s?)\b",
    re.IGNORECASE,
)
_GIVES_THE_ANSWER = re.compile(r"(the )?(final |correct |short )?answer(:| is) \S", re.IGNORECASE)
_AMOUNT = re.compile(r"[$€£¥] ?\d|\d ?%")


@dataclass(frozen=True, eq=False)
class Claim:
    """A sentence, less any pleasantry or lead-in at its start."""

    sentence: Sentence
    span: Span
    # The heading or lead-in that a list item hangs from.
    context: str = ""

    @property
    def text(self) -> str:
        return self.span.of(self.sentence.document.text)

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.sentence.document.tokens_in(self.span)

    @property
    def is_fragment(self) -> bool:
        return not any(token.dep in SUBJECTS for token in self.tokens)


# Several checks ask, of the same few texts.
@lru_cache(maxsize=4)
def find_claims(document: Document) -> tuple[Claim, ...]:
    asserted = (
        replace(each, span=split_off_abstentions(document, each.span)[0]) for each in _statements(document)
    )
    claims = [claim for claim in asserted if claim.text]
    if all(is_idle(claim) or is_referral(claim.tokens) for claim in claims) and (
        find_abstentions(document) or _asks_and_offers(claims)
    ):
        # They close a refusal or a question, and are as little an answer as it is.
        claims = [claim for claim in claims if is_idle(claim)]
    # Small talk or a question may be all that there is to judge, as in a translation.
    telling = [claim for claim in claims if not is_idle(claim)]
    return tuple(telling or claims)


def claims_beside(references: Sequence[Document], document: Document) -> tuple[Claim, ...]:
    """ "It does not mention the fee" is a claim too, where a reference speaks of the fee."""
    claims = {claim.sentence: claim for claim in find_claims(document)}
    for whole in _statements(document):
        for clause in split_off_abstentions(document, whole.span)[1]:
            words, is_own = topic(document, clause), any(t.lower == "i" for t in document.tokens_in(clause))
            if not is_own and any(3 * len(new_words(words, [each])) < len(words) for each in references):
                claims[whole.sentence] = whole
    return tuple(sorted(claims.values(), key=lambda claim: claim.span))


def _asks_and_offers(claims: Sequence[Claim]) -> bool:
    """As "Which model is it? Then I can look it up." does, and "Lost your key? Ask at the desk." does not."""
    telling = (claim for claim in claims if not is_idle(claim))
    is_own = all(any(token.lower == "i" for token in claim.tokens) for claim in telling)
    return is_own and any(claim.text.endswith("?") for claim in claims)


def every_sentence(document: Document) -> tuple[Claim, ...]:
    return tuple(Claim(sentence, sentence.span) for sentence in document.sentences)


def find_abstentions(document: Document) -> list[Span]:
    """The clauses in which the text declines to answer, or says that its sources do not."""
    return [
        clause for each in _statements(document) for clause in split_off_abstentions(document, each.span)[1]
    ]


def why_skipped(sentence: Sentence) -> SkipReason:
    """Of a sentence that makes no claim."""
    if split_off_abstentions(sentence.document, sentence.span)[1]:
        return "refusal"
    if sentence.index in _source_list(sentence.document):
        return "citation"
    following = sentence.document.sentences[sentence.index + 1 : sentence.index + 2]
    return "heading" if following and _opens_section(sentence, following[0]) else "chat"


@lru_cache(maxsize=1)
def _source_list(document: Document) -> frozenset[int]:
    """Found once, though each of a text's sentences may ask."""
    others = {sentence.index for sentence in without_source_list(document.sentences)}
    return frozenset(range(len(document.sentences))) - others


def is_idle(claim: Claim) -> bool:
    if not claim.text.endswith("?"):
        return not claim.context and is_small_talk(claim.tokens)
    # A question can take a fact for granted.
    is_to_reader = any(token.lower in ("you", "your") for token in claim.tokens)
    is_particular = any(token.pos in ("PROPN", "NUM") for token in claim.tokens)
    return not (_AMOUNT.search(claim.text) or (is_particular and not is_to_reader))


@lru_cache(maxsize=4)
def _statements(document: Document) -> tuple[Claim, ...]:
    sentences = without_signature(without_source_list(document.sentences))
    claims = []
    # The headings and lead-ins that are still open, outermost first.
    openers: list[tuple[Line, str]] = []
    for sentence, following in zip(sentences, (*sentences[1:], None), strict=False):
        line, span = sentence.line, after_pleasantries(sentence)
        while openers and openers[-1][0] is not line and not _hangs_from(line, openers[-1][0]):
            openers.pop()
        text = span.of(document.text)
        if following and _opens_section(sentence, following):
            openers.append((line, "" if _GENERIC_HEADING.search(text) else text.rstrip(": ")))
            if _states_something_itself(Claim(sentence, span)):
                claims.append(Claim(sentence, span))
        elif any(character.isalnum() for character in text):
            context = ", ".join(words for _, words in openers[-2:] if words)
            claims.append(Claim(sentence, span, context))
    return tuple(claims)


def _opens_section(sentence: Sentence, following: Sentence) -> bool:
    if following.line is sentence.line:
        return sentence.line.kind == "heading"
    if sentence.line.kind == "heading" or sentence.text.endswith(":"):
        return True
    is_label = len(sentence.tokens) <= 5 and sentence.span == sentence.line.span
    is_label = is_label and sentence.text[-1].isalpha() and ":" not in sentence.text
    return is_label and following.line.kind in ("item", "row") and _hangs_from(following.line, sentence.line)


def _hangs_from(line: Line, opener: Line) -> bool:
    if opener.kind == "heading":
        return line.kind != "heading"
    if opener.kind == "item":
        return line.kind == "item" and line.indent > opener.indent
    return line.kind in ("item", "row")


def _states_something_itself(opener: Claim) -> bool:
    """Unlike "The kit includes:" or "Pricing", "Your claim was refused:" needs nothing after it."""
    words = [token for token in opener.tokens if token.pos != "PUNCT"]
    if words and _GIVES_THE_ANSWER.match(opener.sentence.text):
        return True
    if _AMOUNT.search(opener.text) and (opener.is_fragment or words[-1].pos != "VERB"):
        return True
    if opener.is_fragment or _POINTS_AHEAD.search(opener.text):
        return False
    is_passive = words[-1].tag == "VBN" and any(token.dep == "auxpass" for token in words)
    has_verb = any(token.pos in ("VERB", "AUX") for token in words)
    return is_passive or (has_verb and words[-1].pos in ("NOUN", "PROPN", "NUM", "SYM", "ADJ"))
