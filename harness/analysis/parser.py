"""Runs spaCy, once per distinct text."""

from __future__ import annotations

import sys
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from factlint.harness.analysis.cleaning import CleanText, clean
from factlint.harness.analysis.document import NamedSpan, Parse, Token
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
    def __init__(self, folder: Path) -> None:
        self._folder = folder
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
        if not texts:
            return
        nlp = _load(self._folder)
        blocks = [list(_blocks(text)) for text in texts]
        docs = nlp.pipe(
            (
                _with_sentence_limits(nlp.make_doc(block.of(text.text)))
                for text, spans in zip(texts, blocks, strict=True)
                for block in spans
            ),
            batch_size=32,
        )
        for text, spans in zip(texts, blocks, strict=True):
            yield _record(text, [(block.start, next(docs)) for block in spans])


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


def _record(text: CleanText, blocks: list[tuple[int, Doc]]) -> Parse:
    tokens: list[Token] = []
    starts: list[int] = []
    named: list[NamedSpan] = []
    for offset, doc in blocks:
        first = len(tokens)
        starts += [first + sentence.start for sentence in doc.sents]
        named += [NamedSpan(e.label_, Span(offset + e.start_char, offset + e.end_char)) for e in doc.ents]
        tokens += [
            Token(
                index=first + token.i,
                text=token.text,
                span=Span(offset + token.idx, offset + token.idx + len(token)),
                lemma=token.lemma_.lower(),
                pos=sys.intern(token.pos_),
                tag=sys.intern(token.tag_),
                dep=sys.intern(token.dep_),
                head=first + token.head.i,
                is_stop=token.is_stop,
            )
            for token in doc
        ]
    return Parse(text, tuple(tokens), tuple(starts), tuple(named))
