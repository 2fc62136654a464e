"""A gold answer that is a closed list, and the members that a reply leaves out or adds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from factlint.checks.answers.matching import is_denied, places_of, words_of
from factlint.harness.core.records import Span
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Document
from factlint.harness.text.parsed_case import is_short_answer
from factlint.harness.text.vocabulary import new_words

_AFTERTHOUGHTS = (" plus ", " as well as ", " along with ")
_SEPARATOR = re.compile(
    rf"\s*(?:,?(?:{'|'.join(_AFTERTHOUGHTS)})|[,;] (?:and |or |& )?|\n| and | or | & | / )"
)
_LONGEST_MEMBER = 4
_NOUN_PHRASE = ("NOUN", "PROPN", "ADJ", "NUM", "DET", "X", "SYM")


def members_of(gold: Document, question: Document | None) -> list[Span]:
    """None unless it lists short things, and several are asked for. "Paris, France" is one."""
    members = list(_items(gold.text, Span(0, len(gold.text.rstrip(".")))))
    if len(gold.sentences) == 1 and len(members) > 2 and not is_short_answer(gold):
        # "The inner planets are Mercury, ..." has words of its own before the first.
        words = gold.tokens_in(members[0])
        lead = max((n for n, token in enumerate(words[:-1]) if token.pos in ("VERB", "AUX")), default=-1)
        members[0] = Span(words[lead + 1].span.start, members[0].end)
    if (
        len(members) < 2
        or " or " in gold.text
        or any(len(each.of(gold.text).split()) > _LONGEST_MEMBER for each in members)
    ):
        return []
    is_plural = question is None or any(
        token.tag in ("NNS", "NNPS")
        or token.lower in ("are", "were", "list", "who")
        # The tagger takes "Which countries border" for a verb and its object.
        or (token.tag == "VBZ" and token.pos == "VERB" and before.tag == "WDT")
        for before, token in pairwise([question.tokens[-1], *question.tokens])
    )
    is_joined = bool(re.search(r" and | & |[;\n]", gold.text))
    if not (is_plural and (is_joined or len(members) > 2)):
        return []
    are_words = all(member.of(gold.text).isalnum() for member in members)
    return members if are_words or "DATE" not in gold.labels_at(Span(0, len(gold.text))) else []


def places_in(claims: Sequence[Claim], member: str) -> list[Span]:
    return [
        Span(claim.span.start + place.start, claim.span.start + place.end)
        for claim in claims
        for place in places_of(words_of(member), claim.text)
        if not is_denied(place, claim.text)
    ]


def extra_members(claims: Sequence[Claim], found: Sequence[Span], question: Document | None) -> list[Span]:
    """The other items of the enumeration that holds most of the members `found`."""
    document = claims[0].sentence.document

    def held(items: Sequence[Span]) -> int:
        return sum(any(map(item.overlaps, found)) for item in items)

    items = max(_enumerations(claims), key=held, default=[])
    return [
        item
        for item in items
        if held(items) > 1
        and not any(map(item.overlaps, found))
        and new_words(document.tokens_in(item), [question] if question else [])
    ]


def _enumerations(claims: Sequence[Claim]) -> Iterator[list[Span]]:
    for (kind, _), group in groupby(
        claims, lambda claim: (claim.sentence.line.kind, claim.sentence.line.indent)
    ):
        if kind in ("item", "row"):
            yield [line.span for line in dict.fromkeys(claim.sentence.line for claim in group)]
    for claim in claims:
        yield from _runs(claim)


def _runs(claim: Claim) -> Iterator[list[Span]]:
    """Noun phrases in a row. Words before the first and after the last belong to the sentence."""
    document = claim.sentence.document
    run: list[Span] = []
    is_closed = False
    for item in _items(document.text, claim.span):
        words = [token for token in document.tokens_in(item) if token.pos != "PUNCT"]
        others = [n for n, token in enumerate(words) if token.pos not in _NOUN_PHRASE and len(words) > 1]
        opening, closing = (words[: others[0]], words[others[-1] + 1 :]) if others else (words, words)
        is_last = document.text.endswith((" and ", " or ", " & ", *_AFTERTHOUGHTS), 0, item.start)
        is_closed &= not document.text.endswith(_AFTERTHOUGHTS, 0, item.start)
        # "A, B and C, the last of which" and "A and B, and D is" list no further member.
        continues = (
            bool(opening) and not is_closed and (not others or (is_last and words[others[0]].pos == "ADP"))
        )
        if run and continues:
            run.append(Span(opening[0].span.start, opening[-1].span.end))
        if others or not run or not continues:
            yield run
            run = [Span(closing[0].span.start, closing[-1].span.end)] if closing else []
        is_closed = is_last and len(run) > 1
    yield run


def _items(text: str, span: Span) -> Iterator[Span]:
    start = span.start
    for separator in _SEPARATOR.finditer(text, *span):
        if start < separator.start():
            yield Span(start, separator.start())
        start = separator.end()
    if start < span.end:
        yield Span(start, span.end)
