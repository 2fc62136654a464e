"""Words that speak of the conversation and not of the world: pleasantries, small talk, attributions.

What is taken for chatter goes unchecked, so none of it may hold a value or a negation of its own.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import takewhile

from factlint.harness.core.records import ENGLISH, Span
from factlint.harness.text.citations import NUMBERED_PASSAGE, PLACE_IN_A_DOCUMENT, SOURCE_LIST, SOURCE_NOTE
from factlint.harness.text.cleaning import Line
from factlint.harness.text.document import CHAT, Sentence, Token
from factlint.harness.text.lexicon import read_lines, read_words

SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")

_ACCORDING_TO = (
    r"(according to|based on|from|in|(as )?per|as (stated|mentioned|described|noted|shown) (in|on))"
)
_ATTRIBUTION = (
    rf"((the|this) (provided |given |first |second |third |last )?"
    rf"(passage|text|context|article|document|source)"
    rf"|{NUMBERED_PASSAGE}) (also |further |then )?"
    r"(say|state|note|mention|explain|report|indicate|add|highlight|confirm|suggest)s?( that|,|:) "
    rf"|{NUMBERED_PASSAGE} (also )?(says|states) "
    rf"|{_ACCORDING_TO} ({NUMBERED_PASSAGE}|{PLACE_IN_A_DOCUMENT})( (of|in) [^,;:]{{1,60}})?, "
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


@cache
def _pleasantry() -> re.Pattern[str]:
    words = rf"(?:(?!{_FACT_AHEAD})[^\d,;:.!?–—]){{0,120}}"
    forms = "|".join(line.replace("~", words) for line in read_lines(__package__, "pleasantries.txt"))
    closing = r"(?:\s*[,:;.!–—]+\s*(?:but |and )?|\s+-\s+|\W*$)"
    return re.compile(f"{_ATTRIBUTION}|(?:{forms}){closing}", re.IGNORECASE)


def after_pleasantries(sentence: Sentence) -> Span:
    document = sentence.document
    if document.language != ENGLISH:
        chat = document.aside_at(sentence.span, CHAT)
        return document.after(chat, sentence.span) if chat else sentence.span
    return Span(sentence.span.start + _length_of_pleasantries(sentence.text), sentence.span.end)


# Each sentence of a batch of cases is asked about several times.
@lru_cache(maxsize=1024)
def _length_of_pleasantries(text: str) -> int:
    length = 0
    while length < len(text) and (opening := _pleasantry().match(text, length)):
        length = opening.end()
    return length


def is_small_talk(tokens: Sequence[Token]) -> bool:
    """As in "That sounds really stressful."."""
    known = read_words(__package__, "small_talk.txt")
    if any(token.is_content and token.lemma not in known and token.lower not in known for token in tokens):
        return False
    is_about_something = any(token.dep in SUBJECTS and token.pos != "PRON" for token in tokens)
    has_polarity = any(token.dep == "neg" or token.lower in ("yes", "no") for token in tokens)
    return any(token.is_content for token in tokens) and not (is_about_something or has_polarity)


def without_signature(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    for position in range(max(len(sentences) - 4, 1), len(sentences)):
        if _SIGN_OFF.fullmatch(sentences[position].text) and all(map(_is_name, sentences[position + 1 :])):
            return sentences[:position]
    return sentences


def without_source_list(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """Less "Sources:" and the lines under it, or the footnotes that do without that heading."""
    for first in sentences[1:]:
        if SOURCE_LIST.match(first.text) or SOURCE_NOTE.match(first.text):
            listed = takewhile(partial(_is_listed, opening=first.line), sentences[first.index :])
            return (*sentences[: first.index], *sentences[first.index + len(list(listed)) :])
    return sentences


def _is_listed(sentence: Sentence, opening: Line) -> bool:
    line = sentence.line
    return (
        line is opening
        or line.kind == "item"
        or sentence.document.text.startswith(("[", "http"), line.span.start)
    )


def _is_name(sentence: Sentence) -> bool:
    return len(sentence.tokens) <= 6 and not any(t.pos in ("NUM", "AUX", "VERB") for t in sentence.tokens)
