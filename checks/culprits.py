"""Narrows a claim that the NLI model rejects to the words at fault."""

from __future__ import annotations

from collections.abc import Sequence

from factlint.harness.analysis.alignment import Alignment
from factlint.harness.analysis.document import Token
from factlint.harness.analysis.readings import Edit, readings
from factlint.harness.analysis.repairs import Repair, cuts, departs_once, swaps
from factlint.harness.inquiry import Inquiry, Question
from factlint.harness.measurements import Culprit

_MOST_REPAIRS = 4
_MENDED = 0.7


def find_culprit(
    alignment: Alignment, premise: str, edits: tuple[Edit, ...], new: Sequence[Token]
) -> Inquiry[Culprit | None]:
    """The words whose repair makes the model accept the claim. A word that is merely new may be a synonym."""
    claim, nearest = alignment.claim, alignment.nearest[0]
    text = claim.sentence.document.text

    def culprit(repair: Repair) -> Culprit:
        counterpart = repair.counterpart and nearest.document.cite(repair.counterpart)
        return Culprit(claim.sentence.document.original_span(repair.span), counterpart)

    def repaired(repair: Repair) -> str:
        words = repair.counterpart.of(nearest.document.text) if repair.counterpart else ""
        others = tuple(edit for edit in edits if not edit[0].overlaps(repair.span))
        return " ".join(readings(claim, (*others, (repair.span, words)))[0].split())

    def has_new_word(repair: Repair) -> bool:
        return any(repair.span.overlaps(word.span) for word in new)

    swapped = swaps(claim, nearest)
    if swapped and departs_once(claim, nearest):
        return culprit(swapped[0])
    # Among many departures, those that merely move words about are not worth a question.
    swapped = swapped if len(swapped) <= _MOST_REPAIRS else list(filter(has_new_word, swapped))
    # A claim with most of its words taken out is true of anything.
    small = [r for r in (*swapped, *cuts(claim, new)) if len(r.span.of(text)) <= 0.6 * len(claim.text)]
    repairs = sorted(dict.fromkeys(small), key=has_new_word, reverse=True)[:_MOST_REPAIRS]
    beliefs = yield [Question(premise, repaired(repair)) for repair in repairs]
    mended = [repair for repair, belief in zip(repairs, beliefs, strict=True) if belief.entailment >= _MENDED]
    return culprit(min(mended, key=lambda repair: len(repair.span.of(text)))) if mended else None
