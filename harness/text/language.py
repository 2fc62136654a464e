"""Tells text that is clearly not English. In doubt it is English: a name, a title, a value, code."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from factlint.harness.core.records import Case
from factlint.harness.text.characters import plain_characters
from factlint.harness.text.lexicon import read_lines, read_words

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
# A comment, a prompt, an assignment, a block, a call or a statement's end.
_SIGN_OF_CODE = re.compile(r"^[ \t]*(?://|/\*|-- |\$ |>>>|#!)|[={}]|\w\(|</|;$", re.MULTILINE)
_CODE = re.compile(r"`[^`\n]+`|(?<![!-~])[!-~]*?(?:[=\\@<>{}]|\w[_/(\[]\w|[a-z]\.[a-z])[!-~]*")
_QUOTED = re.compile(r"""["“„«「][^"“”«»「」]+["”“»」]|(?<!\w)'[^']+'(?!\w)|\([^()]+\)|\*[^*]+\*""")
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])[.!?。।؟۔։።](?:\W|$)|。")
_PARTICLES = r"(?:de|del|della|des|di|da|do|dos|das|du|la|las|le|les|los|el|al|van|von|der|den|und|y|e|et|en)"
_WITHIN_NAME = re.compile(rf"(?<!\w)([A-ZÀ-Þ]\w+)(?:[ -]{_PARTICLES})+(?=[ -][A-ZÀ-Þ])")
# These also stand in names written in lower case, and in phrases that English has borrowed.
_PARTICLE = re.compile(r"de|del|di|da|du|la|le|al|von|en|et")


@dataclass(frozen=True)
class _Language:
    words: frozenset[str]
    shapes: re.Pattern[str]


def foreign_part(case: Case) -> str | None:
    """Which part of a case keeps the English checks from judging it, if any."""
    if not case.candidate.strip():
        return None
    if is_foreign(case.candidate):
        return "output"
    references = list(filter(str.strip, case.references))
    if references and all(map(is_foreign, references)):
        return "reference"
    if any(map(is_foreign, case.sources)):
        return "source"
    if any(map(is_foreign, case.required_facts)):
        return "required fact"
    # A question may ask for a translation. It settles only replies too short to show their language.
    if case.question and is_foreign(case.question):
        replies = _words(_sample(" ".join([case.candidate, *references])))
        if not any(_english_weight(word.lower()) == 1 for word in replies):
            return "question"
    return None


def with_english_references(case: Case) -> Case:
    """One reference is enough, so the others are blanked. The rest keep their indices."""
    if len(case.references) < 2 or not case.candidate.strip():
        return case
    return replace(case, references=tuple("" if is_foreign(text) else text for text in case.references))


def is_foreign(text: str) -> bool:
    return _is_foreign(_sample(text))


def _sample(text: str) -> str:
    outside = _FENCED.sub(" ", text)
    if any(map(str.isalpha, outside)):
        return _spread(outside)
    fences = (_spread(body) for tag, body in _FENCED.findall(text) if _may_be_prose(tag.lower()))
    return _spread("\n".join(body for body in fences if not _SIGN_OF_CODE.search(body)))


def _may_be_prose(fence_tag: str) -> bool:
    return fence_tag in _PROSE_TAGS or fence_tag.capitalize() in _languages()


def _spread(text: str) -> str:
    if len(text) <= _SAMPLES * _SAMPLE_CHARACTERS:
        return text
    step = len(text) // _SAMPLES
    return " ".join(text[n * step : n * step + _SAMPLE_CHARACTERS] for n in range(_SAMPLES))


@lru_cache(maxsize=64)
def _is_foreign(text: str) -> bool:
    if _is_plainly_english(text):
        return False
    text = _CODE.sub(" ", unicodedata.normalize("NFKC", plain_characters(text).text))
    # Chinese and Japanese have a full stop of their own: an English one follows a name.
    is_sentence = bool(_SENTENCE_END.search(text)) and not _UNSPACED.fullmatch(text.strip(" ."))
    if is_sentence and text.isupper():
        text = text.capitalize()
    # English around a quotation makes the whole English.
    unquoted = _QUOTED.sub(" ", text)
    if any(_english_weight(word.lower()) == 1 for word in _words(unquoted)):
        text = unquoted
    words = _words(_WITHIN_NAME.sub(r"\1", _UNSPACED.sub(" ", text)))
    latin = [word for word in words if _LATIN.match(word)]
    others = [word for word in words if not _LATIN.match(word) and len(word) > 1]
    unspaced = sum(map(len, _UNSPACED.findall(text)))
    return _is_in_other_script(others, unspaced, latin, is_sentence) or _is_in_other_words(latin, is_sentence)


def _is_plainly_english(text: str) -> bool:
    """The quick way out, which most texts take."""
    words = text.lower().split()
    is_latin = len(text.encode("ascii", "ignore")) >= 0.98 * len(text)
    return is_latin and 6 * sum(map(_only_english().__contains__, words)) > len(words)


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
    english = sum(word.islower() + _english_weight(word.lower()) for word in latin)
    return length >= (1.4 if is_sentence else 2.5 if caseless or unspaced else 4) and length > 1.5 * english


def _is_in_other_words(words: list[str], is_sentence: bool) -> bool:
    if sum(word.islower() for word in words) < (1 if is_sentence else 4):
        return False
    lowered = [word.lower() for word in words]
    for language in _other_languages():
        spelt = [_as_clue(word, language) for word in words]
        clues = {word: _clue_weight(word, language) for word in spelt}
        if not _are_telling([word for word in clues if clues[word]], language):
            continue
        if max(clues.values()) <= 0.5 or sum(clues.values()) < (1.5 if is_sentence else 2.5):
            continue
        weight = sum(clues[word] for word in spelt)
        english = sum(_english_weight(word) for word in lowered if word not in language.words)
        if weight >= len(lowered) / 6 and weight >= 1 + 3 * english:
            return True
    return False


def _as_clue(word: str, language: _Language) -> str:
    """A capitalised word may be a name, so its accents say nothing: "Pelé died" is not French."""
    lowered = word.lower()
    if not word[0].isupper() or lowered in language.words:
        return lowered
    return unicodedata.normalize("NFD", lowered.removesuffix("'s")).encode("ascii", "ignore").decode()


def _are_telling(clues: list[str], language: _Language) -> bool:
    """Not endings and shared words: "Add a tomato, a potato". Nor the name of a dish: "Order bánh mì"."""
    if len(clues) < 2:
        return False
    own = [clue for clue in clues if clue in language.words and clue not in _english().words]
    odd = [clue for clue in clues if clue not in language.words and (not clue.isascii() or "'" in clue)]
    return bool(own) or len(odd) + any(map(language.shapes.fullmatch, odd)) > 2


def _clue_weight(word: str, language: _Language) -> float:
    if word in read_words(__package__, "loanwords.txt"):
        return 0.5 * (word in language.words)
    if word in language.words:
        is_shared = (
            word in _english().words or _PARTICLE.fullmatch(word) or (len(word) == 1 and word.isascii())
        )
        return 0.5 if is_shared else 1
    if not word.isascii():
        return 1 + 0.5 * bool(language.shapes.fullmatch(word))
    return 0.75 * bool(len(word) > 4 and not _english_weight(word) and language.shapes.fullmatch(word))


def _english_weight(word: str) -> float:
    """1 for a common word that only English has; half for one that it shares, or that looks English."""
    if word in _english().words:
        return 1 if word in _only_english() else 0.5
    return 0.5 * bool(len(word) > 4 and word.isascii() and _english().shapes.fullmatch(word))


@cache
def _only_english() -> frozenset[str]:
    return _english().words.difference(*(language.words for language in _other_languages()))


def _english() -> _Language:
    return _languages()["English"]


def _other_languages() -> list[_Language]:
    return [language for name, language in _languages().items() if name != "English"]


@cache
def _languages() -> dict[str, _Language]:
    clues: defaultdict[str, list[str]] = defaultdict(list)
    for line in read_lines(__package__, "languages.tsv"):
        name, words = line.split("\t")
        clues[name] += words.split()
    return {
        name: _Language(
            frozenset(clue for clue in its if "*" not in clue),
            re.compile("|".join(clue.replace("*", ".*") for clue in its if "*" in clue)),
        )
        for name, its in clues.items()
    }
