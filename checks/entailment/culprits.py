"""Narrows a claim that the NLI model rejects to the words at fault."""

from __future__ import annotations

from collections.abc import Sequence

from factlint.checks.entailment.repairs import Repair, cuts, departs_once, swaps
from factlint.harness.core.inquiry import Inquiry, Question, ask
from factlint.harness.core.measurements import Culprit, NliScores
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Token
from factlint.harness.text.readings import Edit, readings

_MOST_REPAIRS = 2
_MOST_CHANGED = 0.6
_CLASH = 0.9
_MENDED = 0.7
_UNKNOWN = NliScores(entailment=0.0, contradiction=0.1)


def find_culprit(
    alignment: Alignment,
    premise: str,
    edits: tuple[Edit, ...],
    new: Sequence[Token],
    every_view_contradicts: bool,
) -> Inquiry[Culprit | None]:
    """The words that clash with their counterpart, or whose repair makes the model accept the claim.

    A word that is merely new may be a synonym.
    """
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
    beliefs = yield from _beliefs_in_isolation(swapped, text, nearest.document.text)
    swapped.sort(key=lambda swap: -beliefs.get(swap, _UNKNOWN).contradiction)
    # Only in a sentence that mostly agrees with the evidence do two clashing phrases speak of one thing.
    is_close = sum(len(swap.span.of(text)) for swap in swapped) <= _MOST_CHANGED * len(claim.text)
    if (
        every_view_contradicts
        and is_close
        and swapped
        and beliefs.get(swapped[0], _UNKNOWN).contradiction >= _CLASH
    ):
        return culprit(swapped[0])

    synonyms = [swap.span for swap, belief in beliefs.items() if belief.entailment > 0.5]
    suspects = [
        repair
        for repair in dict.fromkeys([*swapped, *cuts(claim, new)])
        # A claim with most of its words taken out is true of anything.
        if len(repair.span.of(text)) <= _MOST_CHANGED * len(claim.text)
        and not any(span.holds(repair.span) for span in synonyms)
    ]
    for repair in sorted(suspects, key=has_new_word, reverse=True)[:_MOST_REPAIRS]:
        if (yield from ask(premise, repaired(repair))).entailment >= _MENDED:
            return culprit(repair)
    return None


def _beliefs_in_isolation(
    swapped: Sequence[Repair], text: str, evidence: str
) -> Inquiry[dict[Repair, NliScores]]:
    """Each phrase against its counterpart alone ("stronger", "worse"), which costs only a few tokens."""
    questions = {
        swap: Question(swap.counterpart.of(evidence), swap.span.of(text))
        for swap in swapped
        if swap.counterpart
    }
    return dict(zip(questions, (yield list(questions.values())), strict=True))
