"""Cuts long sources down to the sentences that a case needs, before any of them is parsed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby, zip_longest
from typing import NamedTuple

from factlint.harness.core.records import Case, Span
from factlint.harness.text.alignment import Embed, rank
from factlint.harness.text.blocks import find_blocks
from factlint.harness.text.characters import Traced
from factlint.harness.text.citations import numbered_citations
from factlint.harness.text.claims import Claim, every_sentence
from factlint.harness.text.cleaning import CleanText, Line, clean
from factlint.harness.text.document import Document
from factlint.harness.text.json_records import find_json
from factlint.harness.text.readings import readings
from factlint.harness.text.span_index import SpanIndex
from factlint.harness.text.stems import stem

# In characters: what every case may have, and what each character of its other texts adds.
_LEAST_ROOM = 2500
_ROOM_FOR_EACH_CHARACTER = 3
# Sources that exceed the room by less are read whole: cases that share one then share all the work on it.
_WORTH_CUTTING = 1.5
# However little room there is.
_LEAST_NEAREST = 3
# Not after an initial or a short capitalised word, which may be an abbreviation.
_SENTENCE_END = re.compile(r"""(?:[a-z]{4}|\b[a-z]{2,3}(?<!vs)|\d|[)%])[.!?]["')\]]{0,3} (?=["']?[A-Z])""")
_WORD = re.compile(r"\w+(?:[.,'’]\w{2,})*")


class Excerpt(NamedTuple):
    text: CleanText
    # A sentence is a block of its own, so cases that share a source share its parses.
    blocks: list[Span]


@dataclass(frozen=True, eq=False, repr=False)
class _Piece:
    """A sentence of a source, as far as its punctuation shows."""

    source: CleanText
    span: Span
    line: Line
    stems: frozenset[str]
    is_record: bool
    # The sentence that opens its list, or the question that it answers.
    opening: _Piece | None
    # What it leans on: the sentence before it, its line's first, its list's opening and its heading.
    context: tuple[_Piece, ...]

    @property
    def text(self) -> str:
        return self.span.of(self.source.text)

    @property
    def in_context(self) -> set[_Piece]:
        return {self, *self.context}


def needs_excerpts(case: Case) -> bool:
    # Beside a reference, retrieval is measured, which asks of every passage whether it is of use.
    is_each_judged = bool(case.references) and len(case.sources) > 1
    return not is_each_judged and sum(map(len, case.sources)) > _WORTH_CUTTING * _room(case)


def _room(case: Case) -> int:
    texts = (case.candidate, case.question or "", *case.references, *case.required_facts)
    return _LEAST_ROOM + _ROOM_FOR_EACH_CHARACTER * sum(map(len, texts))


def excerpts(case: Case, candidate: Document, others: Sequence[Document], embed: Embed) -> dict[int, Excerpt]:
    """For each source that loses a sentence, by its position. `others` are the case's remaining texts."""
    by_source = [_pieces(source) for source in case.sources]
    claims = [claim for text in (candidate, *others) for claim in every_sentence(text)]
    pieces = list(chain.from_iterable(by_source))
    rankings = _rankings([piece for piece in pieces if not piece.is_record], claims, embed)
    kept = _nearest(rankings, _room(case))
    is_cited = any(numbered_citations(case.candidate))
    if is_cited:
        # Citations are judged passage by passage.
        for ranking in rankings:
            for nearest in {id(piece.source): piece for piece in reversed(ranking)}.values():
                kept |= nearest.in_context
    # Sums and counts need every row of a table, every field of a record and every item of a list.
    kept.update(each for piece in pieces if piece.is_record for each in piece.in_context)
    kept |= _with_missing_words(claims, kept, chain(*rankings, pieces))
    kept.update([piece for piece in pieces if piece.opening in kept])
    if is_cited or not kept:
        # A passage of which nothing is kept would seem not to exist.
        kept.update(its[0] for its in by_source if its and kept.isdisjoint(its))
    return {
        n: _written_out(case.sources[n], [piece for piece in its if piece in kept])
        for n, its in enumerate(by_source)
        if not kept.issuperset(its)
    }


def _stems(claim: Claim) -> frozenset[str]:
    return frozenset(stem(token.text) for token in claim.tokens if token.is_content)


def _rankings(pieces: Sequence[_Piece], claims: Sequence[Claim], embed: Embed) -> list[list[_Piece]]:
    if not (claims and pieces):
        return []
    vectors = embed([readings(claim)[0] for claim in claims]), embed([piece.text for piece in pieces])
    orders = rank(list(map(_stems, claims)), [piece.stems for piece in pieces], vectors)
    return [[pieces[n] for n in order] for order in orders]


def _nearest(rankings: Sequence[Sequence[_Piece]], room: int) -> set[_Piece]:
    """The claims take turns at choosing."""
    kept: set[_Piece] = set()
    for turn, chosen in enumerate(zip_longest(*rankings)):
        for piece in filter(None, chosen):
            if turn < _LEAST_NEAREST or room > 0:
                added = piece.in_context - kept
                kept |= added
                room -= sum(len(each.text) for each in added)
    return kept


def _with_missing_words(claims: Sequence[Claim], kept: set[_Piece], pieces: Iterable[_Piece]) -> set[_Piece]:
    """No word may seem new only because its sentence was left out."""
    missing = set[str]().union(*map(_stems, claims)).difference(*(piece.stems for piece in kept))
    added: set[_Piece] = set()
    for piece in pieces:
        if not missing.isdisjoint(piece.stems):
            added |= piece.in_context
            missing -= piece.stems
    return added


@lru_cache(maxsize=16)
def _pieces(source: str) -> tuple[_Piece, ...]:
    text = clean(source)
    lines = SpanIndex((line.span, line) for line in text.lines)
    records = SpanIndex((span, None) for span, _ in find_json(source))
    pieces: list[_Piece] = []
    opening = heading = None
    for line, spans in groupby(_sentences(text), key=lambda span: lines.overlapping(span)[0]):
        first = None
        for span in spans:
            question = pieces[-1] if pieces and pieces[-1].text.endswith("?") else None
            its_opening = opening if line.kind == "item" else question
            context = tuple(filter(None, (*pieces[-1:], first, its_opening, heading)))
            is_record = line.kind == "row" or bool(records.overlapping(text.original_span(span)))
            stems = frozenset(map(stem, _WORD.findall(span.of(text.text))))
            pieces.append(_Piece(text, span, line, stems, is_record, its_opening, context))
            first = first or pieces[-1]
        opening = opening if line.kind == "item" else pieces[-1]
        heading = first if line.kind == "heading" else heading
    return tuple(pieces)


def _sentences(text: CleanText) -> Iterator[Span]:
    for start, end in find_blocks(text):
        for stop in _SENTENCE_END.finditer(text.text, start, end):
            yield Span(start, stop.end() - 1)
            start = stop.end()
        yield Span(start, end)


def _written_out(source: str, pieces: Sequence[_Piece]) -> Excerpt:
    written, lines = Traced(), []
    blocks: list[Span] = []
    for line, its in groupby(pieces, key=lambda piece: piece.line):
        first = len(blocks)
        for piece in its:
            if blocks:
                written.insert(" " if blocks[first:] else "\n", Span(written.ends[-1], written.ends[-1]))
            blocks.append(Span(len(written), len(written) + len(piece.text)))
            place = slice(*piece.span)
            written.add(piece.text, piece.source.starts[place], piece.source.ends[place])
        lines.append(replace(line, span=Span(blocks[first].start, len(written))))
    return Excerpt(CleanText(source, written.text, tuple(lines), written.starts, written.ends), blocks)
