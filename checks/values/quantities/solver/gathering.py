"""Gathers the figures that a case gives, and those that its output adds."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from itertools import islice, zip_longest

from factlint.checks.values.owners import standing_in_question
from factlint.checks.values.quantities.solver.figures import Figure, figures_of
from factlint.harness.text.aligned_claims import AlignedClaims

# These bound the work, however long the texts are.
_MOST_WRITTEN, _MOST_STATED, _MOST_ASKED = 60, 120, 20


def stated_figures(aligned: AlignedClaims) -> list[Figure]:
    """Those of the evidence and the question, but for a premise on which the evidence has its own figure."""
    stated = _of_evidence(aligned)
    asked = figures_of(aligned.question.sentences, aligned.locale) if aligned.question else ()
    return stated + [
        figure
        for figure in deque(asked, _MOST_ASKED)
        if standing_in_question(figure.document, figure.span) != "premise"
        or not any(
            e.measure.unit == figure.measure.unit and e.phrase_stems & figure.phrase_stems for e in stated
        )
    ]


def _of_evidence(aligned: AlignedClaims) -> list[Figure]:
    """All of them, or in a long text those of the sentences nearest to the claims."""
    sentences = [sentence for document in aligned.evidence for sentence in document.sentences]
    figures = list(islice(figures_of(sentences, aligned.locale), _MOST_STATED + 1))
    if len(figures) <= _MOST_STATED:
        return figures
    by_rank = zip_longest(*(each.related for each in aligned.alignments))
    nearest = dict.fromkeys(sentence for rank in by_rank for sentence in rank if sentence)
    figures = list(islice(figures_of(nearest, aligned.locale), _MOST_STATED))
    return sorted(figures, key=lambda each: (each.document.index, each.span))


def written_figures(aligned: AlignedClaims) -> list[Figure]:
    sentences = list(dict.fromkeys(each.claim.sentence for each in aligned.alignments))
    return list(islice(figures_of(sentences, aligned.locale), _MOST_WRITTEN))


def new_figures(written: Sequence[Figure], stated: Sequence[Figure]) -> list[Figure]:
    """The first mention of each quantity that neither the evidence nor the question gives."""
    known = list(stated)
    for figure in written:
        if figure.quantity and not any(map(figure.repeats, known)):
            known.append(figure)
    return known[len(stated) :]
