"""Turns pairings of quantities into signals, allowing for arithmetic and for lists."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from factlint.checks.rules import Equivalence
from factlint.checks.values.cues import cue
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.enumerations import coordinations, list_lengths
from factlint.checks.values.pairing import NEARBY_SENTENCES, ValuePairing, values_nearby
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.derivations import is_derived
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.signals import equivalence_of, signal_of
from factlint.checks.values.units import Unit
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.document import Sentence
from factlint.harness.text.phrases import fold

_LONGEST_SENTENCE = 200  # tokens
_CUE_REACH = 30  # characters


def quantity_outcomes(
    aligned: AlignedClaims, pairing: ValuePairing[Quantity]
) -> Iterator[RuleSignal | Equivalence]:
    if pairing.outcome == "supported":
        yield from equivalence_of(aligned, pairing)
    elif pairing.outcome in ("swap", "misplaced"):
        is_worked_out = pairing.outcome == "misplaced" and _is_worked_out(aligned, pairing)
        yield signal_of(aligned, replace(pairing, strength="weak") if is_worked_out else pairing)
    elif _counts_a_list(pairing) and pairing.strength != "certain":
        return
    elif _is_worked_out(aligned, pairing):
        # A changed number can match a sum by chance, but then its words are those of the stated one.
        link, is_negated = pairing.link, pairing.claimed.in_negated_clause
        is_copy = link and link.affinity >= 0.6 and link.stated.in_negated_clause == is_negated
        is_copy = is_copy and not _announces_arithmetic(pairing)
        yield signal_of(aligned, replace(pairing, strength="likely" if is_copy else "weak"))
    else:
        yield _miscount(aligned, pairing) or signal_of(aligned, _tempered(aligned, pairing))


def _is_worked_out(aligned: AlignedClaims, pairing: ValuePairing[Quantity]) -> bool:
    quantities = values_nearby(aligned, pairing.alignment, scan_quantities)
    claim = pairing.claimed.value
    if pairing.link and pairing.link.stated.value.figure == claim.figure:
        return False
    has_percentages = any(quantity.family in ("share", "points") for quantity in quantities)
    if claim.family == "count" and pairing.claimed.noun == "point" and has_percentages:
        claim = replace(claim, unit=Unit("points"))
    return is_derived(claim, quantities, values_nearby(aligned, pairing.alignment, scan_dates))


def _announces_arithmetic(pairing: ValuePairing[Quantity]) -> bool:
    """Whether the claim speaks of a total or a difference, and the sentence of its rival does not."""
    link = pairing.link
    if link is None:
        return False
    claimed = _has_arithmetic_word(pairing.alignment.claim.sentence, pairing.claimed.value.span)
    stated = link.document.sentences[link.stated.sentence]
    return claimed and not _has_arithmetic_word(stated, link.stated.value.span)


def _has_arithmetic_word(sentence: Sentence, value: Span) -> bool:
    before = Span(max(sentence.span.start, value.start - _CUE_REACH), value.start)
    after = Span(value.end, min(sentence.span.end, value.end + _CUE_REACH))
    words = fold(f"{before.of(sentence.document.text)} | {after.of(sentence.document.text)}")
    return cue("arithmetic").near(words, 0, len(words))


def _is_small_count(quantity: Quantity) -> bool:
    return quantity.family == "count" and quantity.is_plain and quantity.figure in range(2, 13)


def _counts_a_list(pairing: ValuePairing[Quantity]) -> bool:
    """Whether the number is the length of a list in the evidence, or of one that the candidate gives."""
    claimed, alignment, link = pairing.claimed, pairing.alignment, pairing.link
    is_counted_there = link is not None and link.stated.noun == claimed.noun != ""
    if not _is_small_count(claimed.value) or is_counted_there:
        return False
    sentences = [*alignment.nearest[:NEARBY_SENTENCES], *([] if link else [alignment.claim.sentence])]
    short = [sentence for sentence in sentences if len(sentence.tokens) < _LONGEST_SENTENCE]
    return any(int(claimed.value.figure) in list_lengths(sentence) for sentence in short)


def _miscount(aligned: AlignedClaims, pairing: ValuePairing[Quantity]) -> RuleSignal | None:
    """A count against a closed list of another length."""
    quantity, nearest = pairing.claimed.value, pairing.alignment.nearest
    if pairing.outcome != "absent" or not _is_small_count(quantity) or not nearest:
        return None
    sentence = nearest[0]
    if len(sentence.tokens) >= _LONGEST_SENTENCE:
        return None
    lists = [members for members in coordinations(sentence) if len(members) > 2]
    shared = sentence.content_lemmas & pairing.alignment.claim.sentence.content_lemmas
    if (
        len(lists) != 1
        or len(shared) < 2
        or cue("open_list").near(fold(sentence.text), 0, len(sentence.text))
    ):
        return None
    members, document = lists[0], sentence.document
    message = f"says {quantity.span.of(aligned.candidate.text)}; the {document.field} lists {len(members)}"
    evidence = document.cite(Span(members[0].span.start, members[-1].span.end))
    return RuleSignal("miscount", "contradicted", "likely", message, quantity.span, evidence)


def _tempered(aligned: AlignedClaims, pairing: ValuePairing[Quantity]) -> ValuePairing[Quantity]:
    claimed, link = pairing.claimed, pairing.link
    quantity = claimed.value
    if link and quantity.hedge and link.stated.value.hedge not in ("", quantity.hedge):
        # "Over 18s only" and "not for under 18s" agree, and so may "free over $50" and "$5 under $50".
        if claimed.in_negated_clause != link.stated.in_negated_clause:
            return replace(pairing, strength="weak")
        is_floor_for_cap = {quantity.hedge, link.stated.value.hedge} == {"at_least", "at_most"}
        if pairing.strength == "certain" and link.affinity < 0.6 and not is_floor_for_cap:
            return replace(pairing, strength="likely")
    if link and pairing.strength == "certain" and link.affinity < 0.8 and _announces_arithmetic(pairing):
        return replace(pairing, strength="likely")
    if pairing.outcome == "finer" and quantity.hedge not in ("", "at_least", "at_most"):
        return replace(pairing, strength="weak")
    if pairing.outcome == "absent" or (quantity.family == "rank" and pairing.strength != "certain"):
        # Small numbers are often counted from the text, or stand for "both" and "a couple".
        is_small = quantity.family in ("count", "rank", "multiple") and quantity.figure in range(4)
        dates = values_nearby(aligned, pairing.alignment, scan_dates)
        parts = {extent[0] for date in dates for extent in date.readings[0][:3] if extent}
        parts |= {period.seconds[0] // 3600 % 12 for date in dates if (period := date.readings[0]).seconds}
        if is_small or (quantity.family in ("count", "rank") and quantity.figure in parts):
            return replace(pairing, strength="weak")
    return pairing
