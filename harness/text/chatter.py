"""Words that speak of the conversation and not of the world: pleasantries, small talk, refusals.

What is taken for chatter goes unchecked, so none of it may hold a value or a negation of its own.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from factlint.harness.core.records import Span
from factlint.harness.text.document import Sentence, Token
from factlint.harness.text.lexicon import read_lines, read_words

SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")

_ATTRIBUTION = (
    r"(the|this) (provided |given )?(passage|text|context|article|document|source) (also |further |then )?"
    r"(says|states|notes|mentions|explains|reports|indicates|adds|highlights) that "
    r"|(please )?(note|keep in mind|bear in mind|be aware) that "
    r"|it('s| is) (also )?(worth noting|worth mentioning|important to note) that "
    r"|let me (explain|clarify|confirm) that "
    r"|(i'm|i am|we're|we are) (happy|glad|pleased|sorry) to (say|confirm|report|tell you|let you know) that "
)
# What ends the free run of words in a pleasantry, because a fact can hide behind it.
_FACT_AHEAD = (
    r" (?:but|because|caused|due|never|not)\b| (?:and|that) (?:your|the|we|it|there)\b"
    r"| (?:two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|hundred|thousand|million)\b"
    r"| (?:twen|thir|for|fif|six|seven|eigh|nine)ty\b| (?:in|on|by|from) (?-i:[A-Z])"
)
_SIGN_OFF = re.compile(r"(\w+ )?(regards|wishes|sincerely|faithfully|cheers|best|thanks|thank you),", re.I)
_ASIDE = re.compile(r"\d|;|\b(but|although|though) |, (the|it|your|we) ")


@cache
def _pleasantry() -> re.Pattern[str]:
    words = rf"(?:(?!{_FACT_AHEAD})[^\d,;:.!?–—]){{0,120}}"
    forms = "|".join(line.replace("~", words) for line in read_lines(__package__, "pleasantries.txt"))
    closing = r"(?:\s*[,:;.!–—]+\s*(?:but |and )?|\s+-\s+|\W*$)"
    return re.compile(f"{_ATTRIBUTION}|(?:{forms}){closing}", re.IGNORECASE)


@cache
def _refusal() -> re.Pattern[str]:
    return re.compile("|".join(read_lines(__package__, "refusals.txt")), re.IGNORECASE)


def after_pleasantries(sentence: Sentence) -> Span:
    text, start = sentence.text, 0
    while start < len(text) and (opening := _pleasantry().match(text, start)):
        start = opening.end()
    return Span(sentence.span.start + start, sentence.span.end)


def only_declines(text: str) -> bool:
    return bool(_refusal().search(text)) and not _ASIDE.search(text)


def is_small_talk(tokens: Sequence[Token]) -> bool:
    """As in "That sounds really stressful."."""
    words = [token for token in tokens if token.is_content]
    is_known = all({token.lemma, token.lower} & read_words(__package__, "small_talk.txt") for token in words)
    is_about_something = any(token.dep in SUBJECTS and token.pos != "PRON" for token in tokens)
    has_polarity = any(token.dep == "neg" or token.lower in ("yes", "no") for token in tokens)
    return bool(words) and is_known and not (is_about_something or has_polarity)


def without_signature(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    for position in range(max(len(sentences) - 4, 1), len(sentences)):
        if _SIGN_OFF.fullmatch(sentences[position].text) and all(map(_is_name, sentences[position + 1 :])):
            return sentences[:position]
    return sentences


def _is_name(sentence: Sentence) -> bool:
    return len(sentence.tokens) <= 6 and not any(t.pos in ("NUM", "AUX", "VERB") for t in sentence.tokens)
