"""Tells the language of a case's texts. In doubt it is English: a name, a title, a value, code.

py3langid names the language. It is shown only prose, for it takes "Orbán met Putin" for Hungarian.
"""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from factlint.harness.core.records import ENGLISH, Case
from factlint.harness.text.characters import plain_characters
from factlint.harness.text.languages import languages_with_rules
from factlint.harness.text.lexicon import read_words

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

# How many times likelier than English another language must be, by how many short words that English
# lacks a text has: one that only borrows "gemütlichkeit" has none. One with an accent counts twice.
_BEYOND_DOUBT = (1000, 100, 8)
# The same, where other texts of the case are in that language.
_IN_COMPANY = 3
# A short sentence fits several related languages. The odds in favour of one with rules, and of the case's.
_FAVOUR = 10
# A long text is known by this many stretches, spread over it.
_SAMPLES = 6
_SAMPLE_CHARACTERS = 250

# Python does not count as letters the vowel signs of Arabic, Hebrew and the Indian scripts.
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0971-\u0dff\u0e31-\u0e4e])"
_WORD_OR_STOP = re.compile(rf"{_LETTER}+(?:['-]{_LETTER}+)*|(?<!\d)[.!?\n]")
_LATIN = re.compile(r"[a-zA-Z\u00c0-\u02ff\u1e00-\u1eff]")
# Scripts written without spaces: Thai, Lao, Burmese, Khmer, Japanese and Chinese.
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]+")
_FENCED = re.compile(r"```(\w*)\n(.*?)```", re.DOTALL)
_PROSE_TAGS = frozenset({"", "text", "txt", "plain", "plaintext", "markdown", "md"})
_LANGUAGE_TAG = re.compile(r"[a-z]+(?:ish|ese|an)(?<!fortran)|french|dutch|hindi|arabic|greek|czech|thai")
# A comment, a prompt, an assignment, a block, a call or a statement's end.
_SIGN_OF_CODE = re.compile(r"^[ \t]*(?://|/\*|-- |\$ |>>>|#!)|[={}]|\w\(|</|;$", re.MULTILINE)
_CODE = re.compile(r"`[^`\n]+`|(?<![!-~])[!-~]*?(?:[=\\@<>{}]|\w[_/(\[]\w|[a-z]\.[a-z])[!-~]*")
_QUOTED = re.compile(r"""["“„«「][^"“”«»「」]+["”“»」]|(?<!\w)'[^']+'(?!\w)|\([^()]+\)|\*[^*]+\*""")
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])[.!?。।؟۔։።](?:\W|$)|。")
_PARTICLES = r"(?:de|del|della|des|di|da|do|dos|das|du|la|las|le|les|los|el|al|van|von|der|den|und|y|e|et|en)"
_WITHIN_NAME = re.compile(rf"(?<!\w)([A-ZÀ-Þ]\w+)(?:[ -]{_PARTICLES})+(?=[ -][A-ZÀ-Þ])")
_ENGLISH_SHAPE = re.compile(
    r"[a-z]{3,}(?:ing|ed|ly|ness)|[a-z]*(?:ght|ould)[a-z]*|wh[a-z]+|[a-z]+(?:n't|'re|'ll|'ve)"
)


@dataclass(frozen=True)
class Languages:
    """Those of one case."""

    output: str = ENGLISH
    # Of each text that is not in English.
    foreign: Mapping[str, str] | None = None
    # What keeps the English models from judging the case, such as its "source".
    foreign_part: str | None = None

    def of(self, text: str) -> str:
        return self.foreign.get(text, ENGLISH) if self.foreign else ENGLISH


ALL_ENGLISH = Languages()


def languages_of(case: Case) -> Languages:
    """A text too short to show its language has that of the output, or else that of the others."""
    asked = [case.question] if case.question else []
    replies = list(filter(str.strip, [case.candidate, *case.references]))
    texts = list(dict.fromkeys(filter(str.strip, [*replies, *case.sources, *case.required_facts, *asked])))
    texts += [text for text in case.earlier_turns if text.strip() and text not in texts]
    foreign = {text: is_foreign(text) for text in texts}
    are_replies_english = any(map(_has_english, replies))
    clear = [text for text in texts if foreign[text]]
    if (
        not clear
        and not any(map(_has_english, texts))
        and _are_foreign_together(short := [*replies[:2], *asked])
    ):
        clear, foreign = short, foreign | dict.fromkeys([*replies, *asked], True)
    part = _foreign_part(case, foreign)
    # A question may ask for a translation. It settles only replies too short to show their language.
    if not part and asked and foreign[asked[0]] and not are_replies_english:
        part = "question"
    if not part:
        return ALL_ENGLISH
    main = _named(clear)
    named = {text: _named([text], main) for text in clear}
    unclear = [text for text in texts if text not in named]
    likeliest = {text: _in_company(text, main) for text in unclear}
    named |= {text: its for text, its in likeliest.items() if _odds_against_english(text, its) >= _IN_COMPANY}
    english = {text for text in [case.candidate, *unclear] if _shows_english(text, main)}
    telling = next(text for text in [case.candidate, *asked, *texts] if text in named or text in english)
    if telling in named:
        named |= {text: named[telling] for text in unclear if text not in named and text not in english}
    output = named.get(case.candidate, named.get(telling, ENGLISH))
    # No model is needed to fail an empty output.
    return Languages(output, named, part) if case.candidate.strip() else Languages(output)


def _foreign_part(case: Case, foreign: Mapping[str, bool]) -> str | None:
    references = list(filter(str.strip, case.references))
    parts = {
        "output": foreign.get(case.candidate),
        "reference": references and all(map(foreign.get, references)),
        "source": any(map(foreign.get, case.sources)),
        "required fact": any(map(foreign.get, case.required_facts)),
    }
    return next((part for part, is_so in parts.items() if is_so), None)


def with_english_references(case: Case) -> Case:
    """One reference is enough, so the others are blanked. The rest keep their indices."""
    if len(case.references) < 2 or not case.candidate.strip():
        return case
    return replace(case, references=tuple("" if is_foreign(text) else text for text in case.references))


def is_foreign(text: str) -> bool:
    return _is_foreign(_sample(text))


def _are_foreign_together(texts: Sequence[str]) -> bool:
    """Phrases that are too short one by one, as the lines of a user interface are."""
    words = dict.fromkeys(word for text in texts for word in _words(_prose(_sample(text))))
    if words and not any(map(_LATIN.match, words)):
        return sum(map(len, words)) > 3
    return len(texts) > 1 and is_foreign(" ".join(words))


def _has_english(text: str) -> bool:
    sample = _sample(text)
    return _is_plainly_english(sample) or any(_english_weight(word) == 1 for word in _words(_prose(sample)))


def _shows_english(text: str, rival: str) -> bool:
    """A terse sentence may have none of the words that only English has."""
    is_sentence = len(_words(_prose(_sample(text)))) > 3
    return _has_english(text) or (is_sentence and _odds_against_english(text, rival) < 1 / _BEYOND_DOUBT[1])


def _named(texts: Sequence[str], favoured: str | None = None) -> str:
    """The likeliest language but English."""
    tables = [_chances(_prose(_sample(text))) for text in texts[:_SAMPLES]]

    def log_odds(code: str) -> float:
        favour = math.log(_FAVOUR) * ((code in languages_with_rules()) + (code == favoured))
        return favour + sum(math.log(max(table[code], 1e-4)) for table in tables)

    return max((code for code in tables[0] if code != ENGLISH), key=log_odds)


def _in_company(text: str, main: str) -> str:
    """The case's language, unless the text is all but surely in another that has rules."""
    chances, own = _chances(_prose(_sample(text))), _named([text], main)
    is_plain = own in languages_with_rules() and chances[own] > _BEYOND_DOUBT[0] * chances[main]
    return own if is_plain else main


def _odds_against_english(text: str, language: str) -> float:
    sample = _sample(text)
    if _is_plainly_english(sample):
        return 0
    chances = _chances(" ".join(_words(_prose(sample))))
    return chances[language] / chances[ENGLISH]


@lru_cache(maxsize=256)
def _chances(text: str) -> dict[str, float]:
    """Of the languages that have an ISO 639-1 code."""
    return {code: max(float(chance), 1e-30) for code, chance in _identifier().rank(text) if len(code) == 2}


@cache
def _identifier() -> LanguageIdentifier:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def _sample(text: str) -> str:
    outside = _FENCED.sub(" ", text)
    if any(map(str.isalpha, outside)):
        return _spread(outside)
    fences = (_spread(body) for tag, body in _FENCED.findall(text) if _may_be_prose(tag.lower()))
    return _spread("\n".join(body for body in fences if not _SIGN_OF_CODE.search(body)))


def _may_be_prose(fence_tag: str) -> bool:
    return fence_tag in _PROSE_TAGS or bool(_LANGUAGE_TAG.fullmatch(fence_tag))


def _spread(text: str) -> str:
    if len(text) <= _SAMPLES * _SAMPLE_CHARACTERS:
        return text
    step = len(text) // _SAMPLES
    return " ".join(text[n * step : n * step + _SAMPLE_CHARACTERS] for n in range(_SAMPLES))


@lru_cache(maxsize=256)
def _prose(text: str) -> str:
    """Less code, and less what English only quotes."""
    text = _CODE.sub(" ", unicodedata.normalize("NFKC", plain_characters(text).text))
    if text.isupper() and _SENTENCE_END.search(text):
        text = text.capitalize()
    unquoted = _QUOTED.sub(" ", text)
    return unquoted if any(_english_weight(word) == 1 for word in _words(unquoted)) else text


@lru_cache(maxsize=256)
def _is_foreign(text: str) -> bool:
    if _is_plainly_english(text):
        return False
    text = _prose(text)
    # Chinese and Japanese have a full stop of their own: an English one follows a name.
    is_sentence = bool(_SENTENCE_END.search(text)) and not _UNSPACED.fullmatch(text.strip(" ."))
    words = _words(_WITHIN_NAME.sub(r"\1", _UNSPACED.sub(" ", text)))
    latin = [word for word in words if _LATIN.match(word)]
    others = [word for word in words if not _LATIN.match(word) and len(word) > 1]
    unspaced = sum(map(len, _UNSPACED.findall(text)))
    if _is_in_other_script(others, unspaced, latin, is_sentence):
        return True
    return _is_in_other_words(latin, text, is_sentence)


def _is_plainly_english(text: str) -> bool:
    """The quick way out, which most texts take."""
    words = text.lower().split()
    is_latin = len(text.encode("ascii", "ignore")) >= 0.98 * len(text)
    return is_latin and 6 * sum(map(read_words(__package__, "own_words.txt").__contains__, words)) > len(
        words
    )


def _words(text: str) -> list[str]:
    """Without the capitalised words inside a sentence, which may be names in any language."""
    words, is_first = [], True
    for word in _WORD_OR_STOP.findall(text):
        is_stop = word in ".!?\n"
        if not is_stop and (is_first or not word[0].isupper() or "'" in word):
            words.append(word)
        is_first = is_stop
    return words


def _is_in_other_script(others: list[str], unspaced: int, latin: list[str], is_sentence: bool) -> bool:
    caseless = sum(word.lower() == word.upper() for word in others)
    lower = sum(word.islower() for word in others)
    # In words, roughly. A script without capitals hides its names, so it takes more to be sure.
    length = lower * 1.5 + caseless / 2 + unspaced / 3.5
    english = sum(word.islower() + _english_weight(word) for word in latin)
    return length >= (1.4 if is_sentence else 2.5 if caseless or unspaced else 4) and length > 1.5 * english


def _is_in_other_words(words: list[str], text: str, is_sentence: bool) -> bool:
    words = [word for word in words if word.lower() not in read_words(__package__, "loanwords.txt")]
    unknown = [word for word in words if len(word) > 1 and not _english_weight(word)]
    english = sum(_english_weight(word) == 1 for word in words)
    is_long_enough = is_sentence or sum(map(str.islower, words)) > 3
    if not (is_long_enough and any(word.islower() and len(word) > 2 for word in unknown)):
        return False
    if 4 * english >= len(words):
        return False
    # Names sway it towards their own language, and without them little may be left: both must agree.
    odds = min(max(each.values()) / each[ENGLISH] for each in map(_chances, (text, " ".join(words))))
    if 8 * english >= len(words):
        # A few words may only look English, as the Dutch "been" does.
        return odds >= max(_BEYOND_DOUBT)
    short = sum(len(word) <= 3 or "'" in word for word in unknown)
    # Several long ones count as one, unless they are a list, as of dishes.
    short += not short and len(unknown) - text.count(",") >= 4
    short += sum(len(word) <= 3 and word.islower() and not word.isascii() for word in unknown)
    return odds >= _BEYOND_DOUBT[min(short, 2)]


def _english_weight(word: str) -> float:
    """1 for a common word that only English has; half for one that it shares, or that looks English."""
    word = word.lower()
    if word in read_words(__package__, "own_words.txt"):
        return 1
    return 0.5 * bool(word in read_words(__package__, "shared_words.txt") or _ENGLISH_SHAPE.fullmatch(word))
