"""Runs spaCy, once per distinct text."""

from __future__ import annotations

import json
import sys
import zlib
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from factlint.harness.analysis.cleaning import CleanText, clean
from factlint.harness.analysis.document import NamedSpan, Parse, Token
from factlint.harness.analysis.parser_model import parser_identity
from factlint.harness.inference.cache import OutputCache
from factlint.harness.records import Span

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# spaCy's memory grows with a text's length, and its tokenizer's time with the square of a word's.
_BLOCK_CHARACTERS = 10_000
_LONGEST_WORD = 200
_REMEMBERED_CHARACTERS = 500_000


@cache
def _load(folder: Path) -> Language:
    import spacy

    return spacy.load(folder)


class Parser:
    def __init__(self, folder: Path, outputs: OutputCache | None = None) -> None:
        self.identity = parser_identity(folder)
        self._folder = folder
        self._outputs = outputs or OutputCache(None)
        self._recent: OrderedDict[str, Parse] = OrderedDict()
        self._recent_characters = 0

    def parse(self, texts: Sequence[str]) -> list[Parse]:
        new = [clean(text) for text in dict.fromkeys(texts) if text not in self._recent]
        for parse in self._parse_all(new):
            self._recent[parse.clean.original] = parse
            self._recent_characters += len(parse.clean.original)
        for text in texts:
            self._recent.move_to_end(text)
        parses = [self._recent[text] for text in texts]
        while self._recent_characters > _REMEMBERED_CHARACTERS and len(self._recent) > 1:
            self._recent_characters -= len(self._recent.popitem(last=False)[0])
        return parses

    def _parse_all(self, texts: list[CleanText]) -> Iterator[Parse]:
        blocks = [list(_blocks(text)) for text in texts]
        pieces = [block.of(text.text) for text, spans in zip(texts, blocks, strict=True) for block in spans]
        parsed = iter(self._outputs.answer(f"parse 1 {self.identity}", pieces, self._run_spacy))
        for text, spans in zip(texts, blocks, strict=True):
            yield _record(text, [(block.start, next(parsed)) for block in spans])

    def _run_spacy(self, pieces: list[str]) -> Iterator[tuple[str, bytes]]:
        nlp = _load(self._folder)
        docs = nlp.pipe((_with_sentence_limits(nlp.make_doc(piece)) for piece in pieces), batch_size=32)
        return zip(pieces, map(_packed, docs), strict=True)


def _blocks(text: CleanText) -> Iterator[Span]:
    """The lines of a text, with very long ones cut at a sentence's end where there is one."""
    for line in text.lines:
        start, end = line.span
        while start < end:
            stop = min(end, start + _BLOCK_CHARACTERS)
            if stop < end:
                cut = max(text.text.rfind(". ", start, stop) + 1, 0) or text.text.rfind(" ", start, stop)
                stop = cut if cut > start else stop
            word_start = start
            for word in text.text[start:stop].split(" "):
                if len(word) > _LONGEST_WORD:
                    stop = word_start + _LONGEST_WORD
                    break
                word_start += len(word) + 1
            yield Span(start, stop)
            start = stop + (text.text[stop : stop + 1] == " ")


def _with_sentence_limits(doc: Doc) -> Doc:
    """Let a sentence start only after closing punctuation: left free, the parser cuts sentences in two."""
    closed = False
    for token in doc:
        is_closer = token.text in "\"')]" and not doc[token.i - 1].whitespace_
        if token.i and (not closed or is_closer or token.text in ",;:.!?"):
            token.is_sent_start = False
        elif token.i and doc[token.i - 1].text in (".", "!", "?") and _opens_sentence(doc, token.i):
            token.is_sent_start = True
        closed = token.text.endswith((".", "!", "?")) or (closed and is_closer)
    return doc


def _opens_sentence(doc: Doc, index: int) -> bool:
    # A full stop after a short capitalised word may belong to an abbreviation that spaCy does not know.
    before = doc[max(index - 2, 0)].text
    return doc[index].text[0].isupper() and not (before.istitle() and len(before) <= 4)


def _packed(doc: Doc) -> bytes:
    tokens = [(t.idx, len(t), t.lemma_.lower(), t.pos_, t.tag_, t.dep_, t.head.i, t.is_stop) for t in doc]
    named = [(entity.label_, entity.start_char, entity.end_char) for entity in doc.ents]
    return zlib.compress(json.dumps([tokens, [sentence.start for sentence in doc.sents], named]).encode())


def _record(text: CleanText, blocks: list[tuple[int, bytes]]) -> Parse:
    tokens: list[Token] = []
    starts: list[int] = []
    named: list[NamedSpan] = []
    for offset, packed in blocks:
        first = len(tokens)
        its_tokens, its_starts, its_named = json.loads(zlib.decompress(packed))
        starts += [first + start for start in its_starts]
        named += [NamedSpan(label, Span(offset + start, offset + end)) for label, start, end in its_named]
        for start, length, lemma, *labels, head, is_stop in its_tokens:
            span = Span(offset + start, offset + start + length)
            pos, tag, dep = map(sys.intern, labels)
            tokens.append(
                Token(len(tokens), span.of(text.text), span, lemma, pos, tag, dep, first + head, is_stop)
            )
    return Parse(text, tuple(tokens), tuple(starts), tuple(named))
