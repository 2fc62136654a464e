"""Runs spaCy, once per distinct text."""

from __future__ import annotations

import json
import zlib
from bisect import bisect_left, bisect_right
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic_core import from_json, to_json
from threadpoolctl import ThreadpoolController

from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.records import ENGLISH, Span
from factlint.harness.core.settings import ModelSettings
from factlint.harness.models.parser_model import parser_identity
from factlint.harness.text.blocks import LONGEST_BLOCK, find_blocks
from factlint.harness.text.cleaning import CleanText, clean
from factlint.harness.text.document import CONTENT_PARTS, Parse, Token
from factlint.harness.text.excerpts import Excerpt

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

    from factlint.harness.models.word_classes import WordClass, WordClasses

# Its text, and where its sentences start.
_Block = tuple[str, tuple[int, ...]]

_REMEMBERED_CHARACTERS = 200_000
# What a remembered text costs beside its words, in characters.
_OVERHEAD = 30
_MOST_WORDS = 100_000
# In characters. The entity recogniser sees four words to each side, so it needs no more of a text.
_MARGIN = 80
# Whether a token starts a sentence, as spaCy writes it.
_YES, _NO, _MAYBE = 1, -1, 0
_PRONOUNS = frozenset(["I", "You", "Your", "It", "We", "They", "This", "That", "The"])


@lru_cache(maxsize=2)
def _load(folder: Path) -> tuple[Language, WordClasses]:
    import spacy
    from spacy.pipeline import Lemmatizer
    from thinc.api import use_ops

    from factlint.harness.models.word_classes import WordClasses
    from factlint.harness.models.word_vectors import remember_word_vectors

    # NumPy's matrix product is twice as quick as spaCy's own. The parser finds the sentences.
    with use_ops("numpy", use_blis=False):
        nlp = spacy.load(folder, exclude=["senter"])
        remember_word_vectors(nlp)
    for _, component in nlp.pipeline:
        if isinstance(component, Lemmatizer):
            # It would search a list of 50,000 words for every new one.
            index = component.lookups.get_table("lemma_index", {})
            index.update({part: frozenset(words) for part, words in index.items()})
    return nlp, WordClasses(nlp)


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def _on_one_thread() -> Any:
    # The matrices are small, and idle threads would spin on the cores that PyTorch needs next.
    return _thread_pools().limit(limits=1, user_api="blas")


@lru_cache(maxsize=64)
def _shallow_parse(text: str, language: str) -> Parse:
    from factlint.harness.text.languages.shallow_parse import shallow_parse

    return shallow_parse(clean(text), language, _stop_words(language))


@cache
def _stop_words(language: str) -> frozenset[str]:
    from spacy.util import get_lang_class

    try:
        return frozenset(get_lang_class(language).Defaults.stop_words)
    except ImportError:  # spaCy does not know the language
        return frozenset()


class Parser:
    def __init__(self, folder: Path, outputs: OutputCache | None = None) -> None:
        self.identity = parser_identity(folder)
        self._folder = folder
        self._outputs = outputs or OutputCache(None)
        # No method: a parse must not keep its parser, and so every recent parse, alive.
        self._recognise = partial(_recognised, folder, self.identity, self._outputs)
        self._recent: OrderedDict[str, Parse] = OrderedDict()
        self._recent_characters = 0

    def parse(self, texts: Sequence[str]) -> list[Parse]:
        """The texts of one call, however long, are remembered until a call brings a new one."""
        new = [clean(text) for text in dict.fromkeys(texts) if text not in self._recent]
        for text in texts:
            if text in self._recent:
                self._recent.move_to_end(text)
        if new:
            self._make_room(wanted=set(texts))
            for parse in self.parse_excerpts([Excerpt(text, list(find_blocks(text))) for text in new]):
                self._recent[parse.clean.original] = parse
                self._recent_characters += len(parse.clean.original) + _OVERHEAD
        return [self._recent[text] for text in texts]

    def parse_in(self, language: str, text: str) -> Parse:
        return self.parse([text])[0] if language == ENGLISH else _shallow_parse(text, language)

    def _make_room(self, wanted: set[str]) -> None:
        while self._recent_characters > _REMEMBERED_CHARACTERS and next(iter(self._recent)) not in wanted:
            self._recent_characters -= len(self._recent.popitem(last=False)[0]) + _OVERHEAD

    def parse_excerpts(self, excerpts: Sequence[Excerpt]) -> Iterator[Parse]:
        pieces = [block.of(text.text) for text, spans in excerpts for block in spans]
        parsed = iter(self._outputs.answer(f"parse 5 {self.identity}", pieces, self._run_spacy))
        for text, spans in excerpts:
            tokens, starts = _unpacked(text, [(block.start, next(parsed)) for block in spans])
            openings = [tokens[start].span.start for start in starts]
            yield Parse(text, tokens, starts, _Labels(text.text, spans, openings, self._recognise))

    def _run_spacy(self, pieces: list[str]) -> Iterator[tuple[str, bytes]]:
        for batch in _batches(pieces):
            nlp, classes = _load(self._folder)
            docs = [_with_sentence_limits(nlp.make_doc(piece)) for piece in batch]
            with _on_one_thread():
                docs = list(nlp.pipe(docs, disable=["ner", *classes.components]))
            yield from zip(batch, map(_packed, docs, classes.of(docs)), strict=True)
            # spaCy keeps every word that it has seen, for as long as the pipeline lives.
            if len(nlp.vocab) > _MOST_WORDS:
                _load.cache_clear()


class _Labels:
    """Runs the entity recogniser on a sentence of a text when that sentence is first asked about."""

    def __init__(
        self, text: str, blocks: list[Span], openings: list[int], recognise: Callable[[_Block], bytes]
    ) -> None:
        self._text, self._blocks, self._openings, self._recognise = text, blocks, openings, recognise
        self._found: dict[Span, list[tuple[str, Span]]] = {}

    def __call__(self, span: Span) -> list[str]:
        first = max(bisect_right(self._openings, span.start) - 1, 0)
        sentences = map(self._sentence, range(first, bisect_left(self._openings, span.end)))
        return [
            label
            for sentence, with_margins in sentences
            for label, place in self._entities(with_margins)
            if place.overlaps(span) and place.overlaps(sentence)
        ]

    def _sentence(self, index: int) -> tuple[Span, Span]:
        """Its place, and the same with as much of the margins as its block has."""
        start, *following = self._openings[index : index + 2]
        block = self._blocks[bisect_right(self._blocks, start, key=lambda block: block.end)]
        end = min([*following, block.end])
        return Span(start, end), Span(max(start - _MARGIN, block.start), min(end + _MARGIN, block.end))

    def _entities(self, block: Span) -> list[tuple[str, Span]]:
        if block not in self._found:
            first, last = (bisect_left(self._openings, offset) for offset in block)
            openings = tuple(offset - block.start for offset in self._openings[first:last])
            found = json.loads(self._recognise((block.of(self._text), openings)))
            self._found[block] = [(label, Span(block.start + a, block.start + b)) for label, a, b in found]
        return self._found[block]


def _recognised(folder: Path, identity: str, outputs: OutputCache, block: _Block) -> bytes:
    def recognise(blocks: object) -> Iterator[tuple[_Block, bytes]]:
        (text, openings), (nlp, _) = block, _load(folder)
        doc = nlp.make_doc(text)
        with _on_one_thread():
            if identity.startswith(f"{ModelSettings().parser}@"):
                # This pipeline's recogniser reads only the words and where sentences start.
                starts = [_YES if token.idx in openings else _NO for token in doc]
                doc = nlp.get_pipe("ner")(_with_starts(doc, starts))
            else:
                doc = nlp(_with_sentence_limits(doc))
        yield block, json.dumps([(each.label_, each.start_char, each.end_char) for each in doc.ents]).encode()

    return outputs.answer(f"parse 4 {identity} entities", [block], recognise)[0]


def _batches(pieces: list[str]) -> Iterator[list[str]]:
    start = size = 0
    for end, piece in enumerate(pieces, 1):
        size += len(piece)
        if size >= LONGEST_BLOCK or end == len(pieces):
            yield pieces[start:end]
            start, size = end, 0


def _with_sentence_limits(doc: Doc) -> Doc:
    """Let a sentence start only after closing punctuation: left free, the parser cuts sentences in two."""
    words, spaces = [token.text for token in doc], doc.to_array("SPACY").tolist()
    starts, closed = [_YES] * len(words), False
    for index, word in enumerate(words):
        is_closer = word in "\"')]" and not spaces[index - 1]
        if index and (not closed or is_closer or word in ",;:.!?"):
            starts[index] = _NO
        elif index and not _opens_sentence(words, index):
            starts[index] = _MAYBE
        closed = word.endswith((".", "!", "?")) or (closed and is_closer)
    return _with_starts(doc, starts)


def _with_starts(doc: Doc, starts: list[int]) -> Doc:
    # All at once: to set one token's, spaCy looks through the whole text.
    column: Any = np.array(starts).astype(np.uint64)
    return doc.from_array(["SENT_START"], column)


def _opens_sentence(words: Sequence[str], index: int) -> bool:
    # A full stop after a short capitalised word may belong to an abbreviation that spaCy does not know.
    before, stop, word = words[max(index - 2, 0)], words[index - 1], words[index]
    if len(stop) == 2 and stop[0].isalpha():  # spaCy takes the end of "0.27 m." or "a B." for an initial
        return word.istitle() and ((before[-1].isdigit() and stop.islower()) or word in _PRONOUNS)
    return stop in (".", "!", "?") and word[0].isupper() and not (before.istitle() and len(before) <= 4)


def _packed(doc: Doc, classes: list[WordClass]) -> bytes:
    columns: Any = ["IDX", "LENGTH", "HEAD"]
    places = doc.to_array(columns).astype(np.int64).T.tolist()
    return zlib.compress(to_json([places, classes, [sentence.start for sentence in doc.sents]]), level=1)


def _unpacked(text: CleanText, blocks: list[tuple[int, bytes]]) -> tuple[tuple[Token, ...], tuple[int, ...]]:
    """The tokens, and those that start a sentence."""
    tokens: list[Token] = []
    starts: list[int] = []
    for offset, packed in blocks:
        first = len(tokens)
        places, classes, its_starts = from_json(zlib.decompress(packed))
        starts += [first + start for start in its_starts]
        for index, start, length, to_head, (lemma, pos, tag, dep, is_stop) in zip(
            count(first), *places, classes
        ):
            start += offset
            word, span = text.text[start : start + length], Span(start, start + length)
            head, is_content = index + to_head, pos in CONTENT_PARTS and not is_stop
            tokens.append(
                Token(index, word, span, lemma, pos, tag, dep, head, is_stop, word.lower(), is_content)
            )
    return tuple(tokens), tuple(starts)
