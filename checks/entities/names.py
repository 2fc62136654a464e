"""Finds the names in a text. The parser's entity labels are noisy, so capital letters lead."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from factlint.checks.entities.gazetteer import Entry, Gazetteer, Words, words_of
from factlint.checks.entities.spelling import is_given_name
from factlint.harness.core.records import Span
from factlint.harness.text.document import Document, LabelsAt, Sentence, Token
from factlint.harness.text.lexicon import read_lines
from factlint.harness.text.stems import fold

PARTICLES = frozenset(words_of("al bin da de del della der di do dos du el ibn la le van von"))
LINKS = frozenset(["of", "for", "and", "on"]) | PARTICLES
_NAME_LABELS = frozenset(["PERSON", "ORG", "GPE", "LOC", "FAC", "NORP", "PRODUCT", "EVENT", "WORK_OF_ART"])
_ORDINARY_ENDING = re.compile(r"(?:tion|sion|ment|ness|ity|ology|ance|ence|ing|ship|ure|ers|ors|ies|ue)s?$")


@dataclass(frozen=True, eq=False)
class Name:
    """One mention, less titles, company suffixes and the possessive."""

    text: str
    tokens: tuple[Token, ...]
    words: Words
    sentence: int
    # PERSON or DRUG, where the words alone show it.
    plain_label: str
    # Set when the gazetteer knows the whole name.
    entry: Entry | None
    # Whether its capitals show it to be a name. None leaves that to the entity recogniser.
    is_marked: bool | None
    labels_at: LabelsAt

    @cached_property
    def label(self) -> str:
        """PERSON, ORG, GPE and so on; DRUG; or empty."""
        return self.plain_label or _label_of(self.tokens[-1], self.labels_at)

    @property
    def is_drug(self) -> bool:
        return self.plain_label == "DRUG"

    @property
    def is_sure(self) -> bool:
        """False when the capital letter may have another cause, such as the start of a sentence."""
        if self.entry or self.is_drug:
            return True
        return bool(self.label) if self.is_marked is None else self.is_marked

    @property
    def span(self) -> Span:
        return Span(self.tokens[0].span.start, self.tokens[-1].span.end)

    @property
    def is_acronym(self) -> bool:
        return len(self.words) == 1 and 2 <= len(self.words[0]) <= 7 and self.text.rstrip("s").isupper()

    @property
    def is_demonym(self) -> bool:
        return self.entry is not None and self.entry.is_demonym

    @property
    def family(self) -> str:
        """What sort of thing it names; empty if that is not known."""
        if self.entry and self.entry.referent.kind != "thing":
            return self.entry.referent.kind
        return "place" if self.label in ("GPE", "LOC", "FAC", "NORP") else self.label

    @property
    def is_forename(self) -> bool:
        return len(self.words) == 1 and is_given_name(self.words[0])

    @cached_property
    def distinctive_words(self) -> Words:
        """The words that say which one it is: "Leeds" in "University of Leeds"."""
        return tuple(word for word in self.words if word not in LINKS and not is_generic(word))


@cache
def _listed(file: str) -> frozenset[str]:
    return frozenset(map(fold, read_lines(__package__, file)))


def is_title(word: str) -> bool:
    return word in _listed("name_titles.txt")


def is_generic(word: str) -> bool:
    return not _listed("name_generics.txt").isdisjoint((word, word.removesuffix("s"))) or is_title(word)


def find_names(document: Document, gazetteer: Gazetteer, expected: Set[str] = frozenset()) -> Iterator[Name]:
    """`expected` holds the words of names seen elsewhere, which count here however they are written."""
    for sentence in document.sentences:
        yield from _SentenceReader(sentence, gazetteer, expected).names()


def _label_of(token: Token, labels_at: LabelsAt) -> str:
    return next((label for label in labels_at(token.span) if label in _NAME_LABELS), "")


@lru_cache(maxsize=16_384)
def _is_never_a_name(word: str) -> bool:
    letters = sum(map(str.isalpha, word))
    if letters <= sum(map(str.isdigit, word)) or word[0].isdigit() or re.search("[/@=_]", word):
        return True
    return word in _listed("not_names.txt") or word.removesuffix("s") in _listed("not_names.txt")


@lru_cache(maxsize=16_384)
def _is_drug(word: str) -> bool:
    return len(word) >= 7 and word.endswith(read_lines(__package__, "drug_endings.txt"))


class _SentenceReader:
    def __init__(self, sentence: Sentence, gazetteer: Gazetteer, expected: Set[str]) -> None:
        self._sentence = sentence
        self._document = sentence.document
        self._gazetteer = gazetteer
        self._labels_at = sentence.document.parse.labels_at
        self._expected = expected
        text = sentence.text
        self._is_caseless = text[1:].islower() or (text.isupper() and len(sentence.tokens) > 3)
        self._is_lower_case = text.islower()
        self._openers = {token.index for token in self._opening_words()}
        self._headline = {token.index for token in self._headline_words()}
        self._known = {token.index: run for run in self._known_runs() for token in run}

    def names(self) -> Iterator[Name]:
        for run in self._runs():
            for part in self._without_titles(run):
                if name := self._name(part, is_titled=part[0] is not run[0]):
                    yield name

    def _opening_words(self) -> Iterator[Token]:
        opens = True
        for token in self._sentence.tokens:
            if opens and token.text[0].isalnum():
                yield token
                opens = False
            opens = opens or token.text in (":", '"', "(", "—", "–", ".", "!", "?", "|", "--")

    def _headline_words(self) -> Sequence[Token]:
        """Words in Title Case as a matter of style: a heading, a label before a colon, a column's name."""
        tokens = self._sentence.tokens
        capitalised = [token for token in tokens if token.text[0].isupper()]
        has_small_word = any(token.text.islower() and len(token.text) > 3 for token in tokens)
        if self._sentence.line.kind == "heading" or self._sentence.text.isupper():
            return tokens
        is_slogan = tokens[-1].text == "!" or any(token.pos == "VERB" for token in capitalised)
        if len(capitalised) > (1 if tokens[-1].text == "!" else 2) and not has_small_word and is_slogan:
            return tokens
        colon = next((position for position, token in enumerate(tokens[:7]) if token.text == ":"), 0)
        label = [] if any(t.text.islower() and not t.is_stop for t in tokens[:colon]) else [*tokens[:colon]]
        if self._sentence.line.kind == "row":
            label += [t for t in tokens if any(n.text == "is" for n in self._following(t, 2))]
        return label

    def _following(self, token: Token, count: int) -> Sequence[Token]:
        position = token.index - self._sentence.tokens[0].index + 1
        return self._sentence.tokens[position : position + count]

    def _known_runs(self) -> Iterator[Sequence[Token]]:
        taken = -1
        for token in self._sentence.tokens:
            first = words_of(token.text)[:1]
            if token.index <= taken or not first or first[0] not in self._gazetteer.first_words:
                continue
            # A hyphen or a "the" may stand between its words.
            reach = min(2 * self._gazetteer.first_words[first[0]], self._gazetteer.longest + 2)
            ahead = [token, *self._following(token, reach)]
            run = next((ahead[:n] for n in range(len(ahead), 0, -1) if self._entry(ahead[:n])), None)
            if run:
                taken = run[-1].index
                yield run

    def _entry(self, run: Sequence[Token]) -> Entry | None:
        text = self._text(run)
        entry = self._gazetteer.entry(words_of(text))
        if entry is None or run[-1].lower in ("the", "'s") or not run[-1].text[0].isalnum():
            return None
        if entry.needs_capitals:
            is_plain_word = run[0].is_stop or run[0].pos not in ("PROPN", "NOUN")
            return entry if text.isupper() or (self._is_lower_case and not is_plain_word) else None
        if entry.referent.kind == "term" or entry.referent.name.islower() or not text.islower():
            return entry
        is_word = text in _listed("place_homographs.txt") or entry.referent.kind == "thing"
        return entry if self._is_caseless and (run[-1].pos == "PROPN" or not is_word) else None

    def _text(self, run: Sequence[Token]) -> str:
        return self._document.text[run[0].span.start : run[-1].span.end]

    def _is_name_word(self, token: Token) -> bool:
        word = fold(token.text)
        if token.index in self._known or _is_drug(word):
            return True
        if token.text.islower() and not self._is_lower_case:
            return False
        if _is_never_a_name(word):
            return False
        if word in self._expected and not token.is_stop:
            return True
        if token.text.islower() or not any(map(str.isupper, token.text)):
            return self._is_lower_case and token.pos == "PROPN"
        if token.index in self._headline:
            return token.pos == "PROPN" and bool(_label_of(token, self._labels_at))
        return token.index not in self._openers or self._opens_with_name(token)

    def _opens_with_name(self, token: Token) -> bool:
        if token.pos == "PROPN" or (not token.text[1:].islower() and not token.is_stop):
            return True
        may_be_mistagged = not token.is_stop and token.pos in ("NOUN", "ADJ", "X", "INTJ")
        return may_be_mistagged and is_given_name(fold(token.text))

    def _runs(self) -> Iterator[list[Token]]:
        run: list[Token] = []
        gap: list[Token] = []
        for token in self._sentence.tokens:
            if not self._is_name_word(token):
                gap.append(token)
                continue
            if run and self._joins(run[-1], gap, token):
                run += [*gap, token]
            else:
                yield from [run] if run else []
                run = [token]
            gap = []
        yield from [run] if run else []

    def _joins(self, left: Token, gap: list[Token], right: Token) -> bool:
        known, next_known = self._known.get(left.index), self._known.get(right.index)
        if known and known is next_known:
            return True
        if (known and next_known) or not self._is_link(left, gap):
            return False
        entry = self._entry(known) if known else None
        return not (entry and entry.is_demonym and left.pos == "ADJ")

    def _is_link(self, left: Token, gap: list[Token]) -> bool:
        between = [token.lower for token in gap]
        if between in (["-"], ["."]):
            return left.span.end == gap[0].span.start and (between == ["-"] or len(left.text) == 1)
        if between in (["of"], ["of", "the"], ["for"]):
            return is_generic(fold(left.text)) and not is_title(fold(left.text))
        return between == ["&"] or all(word in PARTICLES or (word == "-" and gap[1:]) for word in between)

    def _without_titles(self, run: list[Token]) -> Iterator[list[Token]]:
        """Read "Acme President Ann Lee" as two names. A title at the end is a surname: Stephen King."""
        part: list[Token] = []
        for position, token in enumerate(run):
            rest = run[position + 1 : position + 6]
            leads_name = any(not is_generic(fold(t.text)) and t.lower not in LINKS for t in rest)
            if is_title(fold(token.text)) and leads_name and token.index not in self._known:
                yield from [part] if part else []
                part = []
            else:
                part.append(token)
        yield from [part] if part else []

    def _name(self, run: list[Token], is_titled: bool) -> Name | None:
        while len(run) > 1 and (fold(run[-1].text) in _listed("name_suffixes.txt") or run[-1].text in "&-"):
            run = run[:-1]
        words = words_of(text := self._text(run))
        entry = self._entry(run)
        if not words or (
            not entry and all(is_title(w) or w in _listed("name_suffixes.txt") or len(w) < 2 for w in words)
        ):
            return None
        label = ""
        if _is_drug(words[-1]) or (
            entry and entry.referent.kind == "thing" and entry.referent.name.islower()
        ):
            label = "DRUG"
        elif not entry and (is_titled or (is_given_name(words[0]) and not is_generic(words[-1]))):
            label = "PERSON"
        is_marked = self._is_marked(run)
        return Name(text, tuple(run), words, self._sentence.index, label, entry, is_marked, self._labels_at)

    def _is_marked(self, run: list[Token]) -> bool | None:
        if self._is_lower_case or run[-1].index in self._headline:
            return False
        if run[-1].index not in self._openers or not run[0].text[1:].islower():
            return True
        word = fold(run[0].text)
        if is_given_name(word):
            return True
        return None if run[0].pos == "PROPN" and not _ORDINARY_ENDING.search(word) else False
