"""Splits a text into the claims that it makes: greetings, lead-ins and headings are none."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from factlint.harness.analysis.cleaning import Line
from factlint.harness.analysis.document import Document, Sentence, Token
from factlint.harness.analysis.lexicon import read_lines
from factlint.harness.records import Span

_ATTRIBUTION = (
    r"(the|this) (provided |given )?(passage|text|context|article|document|source) (also |further |then )?"
    r"(says|states|notes|mentions|explains|reports|indicates|adds|highlights) that "
    r"|(please )?(note|keep in mind|bear in mind|be aware) that "
    r"|it('s| is) (also )?(worth noting|worth mentioning|important to note) that "
    r"|(i'm|i am|we're|we are) (happy|glad|pleased|sorry) to (say|confirm|report|tell you|let you know) that "
)
_SIGN_OFF = re.compile(r"(\w+ )?(regards|wishes|sincerely|faithfully|cheers|best|thanks|thank you),", re.I)
_GENERIC_HEADING = re.compile(
    r"\b(summary|overview|key|main|details|points|highlights|takeaways|notes?|background|conclusion|answer"
    r"|here('s| is| are))\b",
    re.IGNORECASE,
)
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")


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
        return not any(token.dep in _SUBJECTS for token in self.tokens)


@cache
def _pleasantry() -> re.Pattern[str]:
    # A run of words stops at "but" and "that", behind which a fact can hide.
    words = r"(?:(?! but | and (?:your|the|we|it) )[^\d,;:.!?–—]){0,120}"
    forms = "|".join(line.replace("~", words) for line in read_lines("pleasantries.txt"))
    closing = r"(?:\s*[,:;.!–—]+\s*(?:but |and )?|\s+-\s+|\W*$)"
    return re.compile(f"(?:{forms}){closing}|{_ATTRIBUTION}", re.IGNORECASE)


@cache
def _refusal() -> re.Pattern[str]:
    return re.compile("|".join(read_lines("refusals.txt")), re.IGNORECASE)


def find_claims(document: Document) -> tuple[Claim, ...]:
    claims = [
        claim for claim in _statements(document) if not (_only_declines(claim) or _is_small_talk(claim))
    ]
    # A question can take a fact for granted, or be all that there is to judge, as in a translation.
    questions = [claim for claim in claims if claim.text.endswith("?")]
    idle = [claim for claim in questions if len(questions) < len(claims) and not _assumes_a_fact(claim)]
    return tuple(claim for claim in claims if claim not in idle)


@cache
def _small_talk() -> frozenset[str]:
    return frozenset(" ".join(read_lines("small_talk.txt")).split())


def _is_small_talk(claim: Claim) -> bool:
    """As in "That sounds really stressful." Alone, such a sentence may be the answer: "It's simple."."""
    words = [token for token in claim.tokens if token.is_content]
    is_alone = len(claim.sentence.document.sentences) == 1
    is_reply = claim.tokens[0].lower in ("yes", "no")
    known = all(token.lemma in _small_talk() or token.lower in _small_talk() for token in words)
    return bool(words) and known and not (is_alone or is_reply or claim.context)


def _assumes_a_fact(question: Claim) -> bool:
    is_to_reader = any(token.lower in ("you", "your") for token in question.tokens)
    return not is_to_reader and any(token.pos in ("PROPN", "NUM") for token in question.tokens)


def find_refusal(document: Document) -> Claim | None:
    """The first sentence in which the text declines to answer."""
    return next(filter(_only_declines, _statements(document)), None)


def _only_declines(claim: Claim) -> bool:
    return bool(_refusal().search(claim.text)) and not re.search(r"\b(but|although|though) |;", claim.text)


def _statements(document: Document) -> list[Claim]:
    sentences = _without_signature(document.sentences)
    claims = []
    # The headings and lead-ins that are still open, outermost first.
    openers: list[tuple[Line, str]] = []
    for sentence, following in zip(sentences, (*sentences[1:], None), strict=False):
        line, span = sentence.line, _after_pleasantries(sentence)
        while openers and openers[-1][0] is not line and not _hangs_from(line, openers[-1][0]):
            openers.pop()
        text = span.of(document.text)
        if following and _opens_section(sentence, following):
            openers.append((line, "" if _GENERIC_HEADING.search(text) else text.rstrip(": ")))
            if not _states_something_itself(Claim(sentence, span)):
                continue
            claims.append(Claim(sentence, span))
        elif any(character.isalnum() for character in text):
            context = ", ".join(words for _, words in openers[-2:] if words)
            claims.append(Claim(sentence, span, context))
    return claims


def _without_signature(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    for position in range(max(len(sentences) - 4, 1), len(sentences)):
        is_signed = all(len(sentence.tokens) <= 6 for sentence in sentences[position:])
        if is_signed and _SIGN_OFF.fullmatch(sentences[position].text):
            return sentences[:position]
    return sentences


def _after_pleasantries(sentence: Sentence) -> Span:
    text, start = sentence.text, 0
    while start < len(text) and (opening := _pleasantry().match(text, start)):
        start = opening.end()
    return Span(sentence.span.start + start, sentence.span.end)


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
    """ "Sales fell 9% in May:" does; "The kit includes:" and "Pricing" only lead to what follows."""
    if (
        opener.is_fragment
        or not opener.tokens
        or re.search(r"\b(follow(s|ing)|below|here|these)\b", opener.text, re.I)
    ):
        return False
    last = next((token for token in reversed(opener.tokens) if token.pos != "PUNCT"), opener.tokens[0])
    has_value = any(token.pos in ("NUM", "PROPN") for token in opener.tokens)
    return has_value and last.pos in ("NOUN", "PROPN", "NUM", "SYM")
