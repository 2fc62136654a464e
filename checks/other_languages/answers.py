"""How much of a gold answer or a required fact a reply has, by its values and the stems of its words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

from factlint.checks.other_languages.negation import clauses
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.index import Scanner, index_values
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.units import COUNT
from factlint.checks.values.value import Relation
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.document import Document, Token
from factlint.harness.text.stems import fold
from factlint.harness.text.vocabulary import new_words

_SAME_SPELLING = 0.85
# A negation this many characters before an answer denies it.
_REACH = 4


def share_given(aligned: AlignedClaims) -> float:
    """Of the one text that is the evidence. It is 1 only if all of it is there, and not denied."""
    (wanted,) = aligned.evidence
    values = list(_values(aligned))
    words = [
        t for t in wanted.tokens if t.is_content and not any(t.span.overlaps(span) for span, _ in values)
    ]
    # Words that merely echo the question show nothing.
    words = new_words(words, [aligned.question]) or ([] if values else words) if aligned.question else words
    words = words if words or values else [token for token in wanted.tokens if token.pos != "PUNCT"]
    said = [
        token
        for each in aligned.alignments
        for token in _affirmed(aligned.candidate, each.claim.tokens, wanted)
    ]
    if not all(is_given for _, is_given in values):
        return 0.0
    if not values and _gives_surname(words, said, aligned.candidate):
        return 1.0
    found = [*(True for _ in values), *(_has(word, said) for word in words)]
    if all(found) and not _is_scattered(words, aligned.candidate):
        return float(bool(found))
    return round(0.9 * sum(found) / len(found), 4)


def gives_other_value(aligned: AlignedClaims) -> bool:
    """Whether the answer is a date or a figure that the reply lacks, though it has another of its kind."""
    if any(is_given for _, is_given in _values(aligned)):
        return False

    def scanned(scanner: Scanner[Any]) -> Iterator[list[Any]]:
        for document in (aligned.evidence[0], aligned.candidate):
            yield [each.value for each in index_values(document, scanner, aligned.locale).mentions]

    wanted, offered = scanned(scan_dates)
    if len(wanted) == 1 and any(each.against(wanted[0]) == Relation.CONFLICTS for each in offered):
        return True
    wanted, offered = scanned(scan_quantities)
    if len(wanted) != 1:
        return False
    is_rival = (each.family in (wanted[0].family, COUNT.family) and not each.faint for each in offered)
    return any(is_rival) and wanted[0].figure not in (each.figure for each in offered)


def _values(aligned: AlignedClaims) -> Iterator[tuple[Span, bool]]:
    scanners: Sequence[Scanner[Any]] = (scan_quantities, scan_dates)
    claims = [each.claim.span for each in aligned.alignments]
    for scanner in scanners:
        offered = index_values(aligned.candidate, scanner, aligned.locale).mentions
        given = [each.value for each in offered if any(map(each.value.span.overlaps, claims))]
        for stated in index_values(aligned.evidence[0], scanner, aligned.locale).mentions:
            gold = stated.value
            # "12 March 1990" gives the answer "1990", but "1990" does not give the day.
            pairs = [(gold, each) for each in given] + [
                (each, gold) for each in given if scanner is scan_quantities
            ]
            yield (
                gold.span,
                any(one.against(other).agrees for one, other in pairs) or _is_copied(gold.span, aligned),
            )


def _is_copied(gold: Span, aligned: AlignedClaims) -> bool:
    """Alone, "1200" looks like a year, and in a sentence like a count."""
    figure = gold.of(aligned.evidence[0].text)
    return len(figure) == 4 and any(
        token.text == figure for each in aligned.alignments for token in each.claim.tokens
    )


def _affirmed(reply: Document, tokens: Sequence[Token], wanted: Document) -> list[Token]:
    if any(clause.cues for clause in clauses(wanted, wanted.tokens)):
        return list(tokens)
    return [
        token
        for clause in clauses(reply, tokens)
        for token in clause.tokens
        if not any(0 <= token.span.start - cue.end <= _REACH for cue in clause.cues)
    ]


def _has(word: Token, said: Sequence[Token]) -> bool:
    spellings = {fold(token.text) for token in said}
    return any(token.lemma == word.lemma for token in said) or bool(
        get_close_matches(fold(word.text), spellings, 1, _SAME_SPELLING)
    )


def _gives_surname(name: Sequence[Token], said: Sequence[Token], reply: Document) -> bool:
    """As "Camões" gives "Luís de Camões", and "Pierre Curie" does not give "Marie Curie"."""
    if len(name) < 2 or not all(word.text.istitle() for word in name[-2:]):
        return False
    places = (token.index for token in said if token.text == name[-1].text)
    neighbours = ([*reply.tokens[max(n - 2, 0) : n], *reply.tokens[n + 1 : n + 2]] for n in places)
    return any(all(_has(t, name) for t in its if t.is_content and t.text.istitle()) for its in neighbours)


def _is_scattered(words: Sequence[Token], reply: Document) -> bool:
    """Chinese characters make a word only side by side."""
    pairs = pairwise(words)
    return any(a.span.end == b.span.start and a.text + b.text not in reply.text for a, b in pairs)
