"""Sentences, words and stems for any language but English, found without a parser's model."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, lru_cache

import snowballstemmer
from babel import Locale, UnknownLocaleError

from factlint.harness.core.records import Span
from factlint.harness.text.cleaning import CleanText
from factlint.harness.text.document import CONTENT_PARTS, FULL_STOPS, Parse, Token
from factlint.harness.text.languages import CAPITALISES_NOUNS, PAUSES

_HAN, _HIRAGANA, _KATAKANA = "\u3005\u3400-\u9fff", "\u3041-\u309f", "\u30a1-\u30fa\u30fc"
# Python does not count as letters the vowel signs of Arabic, Hebrew and the Indian scripts.
_SIGNS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0971-\u0dff\u0e31-\u0e4e"
# Chinese and Japanese put no spaces between words, so each of their characters counts as one.
_TOKEN = re.compile(
    rf"(?P<number>\d+(?:[.,:]\d+)*)|(?P<han>[{_HAN}])|(?P<ending>[{_HIRAGANA}]{{1,200}})|[{_KATAKANA}]{{1,200}}"
    rf"|(?:[^\W\d_{_HAN}{_HIRAGANA}{_KATAKANA}]|[{_SIGNS}]){{1,200}}(?P<elided>(?<!\w{{5}})'(?=\w))?"
    r"|(?P<mark>\S)"
)
_UNSPACED = re.compile(f"[{_HAN}{_HIRAGANA}{_KATAKANA}]")
_ABBREVIATION = re.compile(
    r"[^\W\d]|[b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]{2,4}|ca|sra|dra|mme|mio|prof|dott|sig|av|inkl|ул|им|тыс|руб"
)
_CLOSERS = "\"')]」』"
_LONGEST_SENTENCE = 300
# In words: a clause with a full stop, and one without.
_SHORTEST_CLAUSE, _LONGEST_PHRASE = 3, 7


def shallow_parse(text: CleanText, language: str, stop_words: Collection[str]) -> Parse:
    tokens: list[Token] = []
    starts: list[int] = []
    for line in text.lines:
        for words in _sentences(list(_TOKEN.finditer(text.text, *line.span)), language, stop_words):
            starts.append(len(tokens))
            tokens += _tokens(words, len(tokens), language, stop_words)
    return Parse(text, tuple(tokens), tuple(starts), language=language)


def _sentences(
    words: Sequence[re.Match[str]], language: str, stop_words: Collection[str]
) -> Iterator[Sequence[re.Match[str]]]:
    start, stop = 0, None
    for position, word in enumerate(words):
        is_attached = position > 0 and words[position - 1].end() == word.start()
        if word[0] in FULL_STOPS or (stop and is_attached and word[0] in _CLOSERS):
            stop = stop or position
            continue
        is_break = stop and _ends_sentence(words[stop - 1], words[stop], word, language, stop_words)
        if is_break or position - start >= _LONGEST_SENTENCE:
            yield words[start:position]
            start = position
        stop = None
    if words:
        yield words[start:]


def _ends_sentence(
    last: re.Match[str],
    stop: re.Match[str],
    following: re.Match[str],
    language: str,
    stop_words: Collection[str],
) -> bool:
    is_spaced = following.string[following.start() - 1] == " "
    if not stop[0].isascii() or (stop[0] != "." and _UNSPACED.match(last[0])):
        return True
    if not is_spaced or following[0][0].islower():
        return False
    # "14. März" and "Dr. Weber" go on. A new sentence mostly opens with a function word.
    is_ordinal = language in CAPITALISES_NOUNS and last[0].isdigit() and len(last[0]) <= 2
    is_doubtful = stop[0] == "." and (is_ordinal or bool(_ABBREVIATION.fullmatch(last[0].lower())))
    return not is_doubtful or (len(following[0]) > 1 and following[0].lower() in stop_words)


def _tokens(
    words: Sequence[re.Match[str]], first: int, language: str, stop_words: Collection[str]
) -> Iterator[Token]:
    for position, word in enumerate(words):
        lower = word[0].lower()
        is_stop = bool(word["ending"] or word["elided"]) or lower in stop_words
        part = "PUNCT" if word["mark"] else "NUM" if word["number"] else "PART" if is_stop else "X"
        if part == "X" and _is_name(words, position, language):
            part = "PROPN"
        # The checks tell a clause from a phrase by its subject, for which its first word stands.
        is_first = not position or words[position - 1][0] in PAUSES
        role = "nsubj" if is_first and _is_clause(words[position:]) else ""
        index = first + position
        span, stem = Span(*word.span()), _stem(lower, language)
        is_content = part in CONTENT_PARTS and not is_stop
        yield Token(index, word[0], span, stem, part, "", role, index, is_stop, lower, is_content)


def _is_clause(words: Sequence[re.Match[str]]) -> bool:
    length = sum(0.6 if word["han"] else not word["mark"] for word in words)
    is_closed = any(word[0] in FULL_STOPS for word in words[-2:])
    return length > _LONGEST_PHRASE or (is_closed and length >= _SHORTEST_CLAUSE)


def _is_name(words: Sequence[re.Match[str]], position: int, language: str) -> bool:
    word = words[position][0]
    # "Dr" and "Sra" are titles.
    if not word[0].isupper() or (word[1:].islower() and _ABBREVIATION.fullmatch(word.lower())):
        return False
    before = words[position - 1][0] if position else ":"
    after = words[position + 1][0] if position + 1 < len(words) else ""
    if language in CAPITALISES_NOUNS:
        return (position > 1 and before.istitle()) or (position > 0 and after.istitle())
    return before not in ':"¿¡(' or after.istitle()


@lru_cache(maxsize=65_536)
def _stem(word: str, language: str) -> str:
    return _stemmer(language)(word) or word


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    try:
        stem: Callable[[str], str] = snowballstemmer.stemmer(str(Locale(language).english_name)).stemWord
    except (KeyError, UnknownLocaleError):
        return lambda word: word[:6]
    return stem
