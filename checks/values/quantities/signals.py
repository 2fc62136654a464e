"""Turns pairings of quantities into signals, allowing for arithmetic and for lists."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from factlint.checks.rules import Equivalence
from factlint.checks.values.cues import cue
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.enumerations import coordinations, list_lengths
from factlint.checks.values.index import index_values
from factlint.checks.values.owners import PREDICATES, clause_of
from factlint.checks.values.pairing import NEARBY_SENTENCES, Link, ValuePairing, values_nearby
from factlint.checks.values.quantities.amounts import BOUNDS, Quantity
from factlint.checks.values.quantities.calculations import (
    SUMS,
    Calculation,
    announces_arithmetic,
    has_same_words,
    is_copy,
    is_retold,
)
from factlint.checks.values.quantities.derivations import Derivation
from factlint.checks.values.quantities.operands import Operand, Problem, says, words_round
from factlint.checks.values.quantities.qualifiers import rate_in_words, with_rate
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.quantities.workings import Worked, Workings, unspecific
from factlint.checks.values.signals import equivalence_of, evidence_name, signal_of
from factlint.checks.values.value import Relation
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.document import Sentence
from factlint.harness.text.phrases import fold

_LONGEST_SENTENCE = 200  # tokens
# A claim with more values than this lists them: it works nothing out.
_MOST_WORKED_OUT = 6
# The affinity of two values that stand for one thing, though one of them has words of its own.
_SAME_PLACE = 0.4
# A claim's hedge and the evidence's, on one figure. Reports drop the "at least" of a toll without harm.
_OVERSTATED = {("over", ""), ("", "over"), ("under", ""), ("", "under")}
_OVERSTATED |= {("", "at_most"), ("over", "at_least"), ("under", "at_most")}


def quantity_outcomes(
    aligned: AlignedClaims, pairings: Sequence[ValuePairing[Quantity]], workings: Workings
) -> Iterator[RuleSignal | Equivalence]:
    proved: list[Operand] = []
    per_claim = Counter(pairing.alignment for pairing in pairings)
    for pairing in pairings:
        claimed = pairing.claimed.value
        if workings.settles(claimed.span, is_stated=pairing.outcome in ("swap", "misplaced")):
            continue
        earlier = [*workings.results_before(claimed.span), *proved[-_MOST_WORKED_OUT:]]
        if pairing.outcome != "supported" and any(_repeats(pairing, step) for step in earlier):
            yield Worked(claimed.span, unspecific(aligned.candidate, pairing.claimed))
            continue
        is_amount = claimed.top is None and not claimed.code and claimed.family != "rank"
        may_calculate = is_amount and per_claim[pairing.alignment] <= _MOST_WORKED_OUT
        # What an equation works on is not its result.
        may_calculate = may_calculate and not workings.settles(claimed.span)
        calculation = Calculation(pairing, Problem(aligned, pairing.alignment, claimed.span, earlier))
        if may_calculate and (outcome := calculation.outcome()):
            proved += [Operand(pairing.claimed, aligned.candidate, bool(claimed.per))] * isinstance(
                outcome, Worked
            )
            yield outcome
        else:
            yield from _outcomes(aligned, pairing, calculation.derivation if may_calculate else None)


def _repeats(pairing: ValuePairing[Quantity], step: Operand) -> bool:
    """Whether the claim gives an earlier result again, and not a stated value with a slip in it."""
    is_stated_there = pairing.outcome == "swap" or (
        pairing.strength == "certain" and is_copy(pairing) and not pairing.claimed.overlap(step.mention)
    )
    return pairing.claimed.value.against(step.quantity) <= Relation.FOLLOWS and not is_stated_there


def _outcomes(
    aligned: AlignedClaims, pairing: ValuePairing[Quantity], derivation: Derivation | None
) -> Iterator[RuleSignal | Equivalence]:
    link, claimed = pairing.link, pairing.claimed.value
    if rival := _other_part_of_change(aligned, pairing):
        yield signal_of(aligned, replace(pairing, outcome="mismatch", strength="certain", link=rival))
        return
    if _is_overstated(aligned, pairing):
        yield signal_of(aligned, replace(pairing, outcome="mismatch", strength="certain"))
        return
    if pairing.outcome == "supported":
        yield from equivalence_of(aligned, pairing)
        return
    if link and _is_loose_bound(aligned, pairing):
        yield Equivalence(claimed.span, link.words)
        return
    if link and pairing.outcome == "mismatch" and _is_at_another_rate(claimed, link.stated.value):
        yield _rate_signal(aligned, pairing, link)
        return
    is_new = pairing.outcome != "swap" and not (link and link.stated.value.figure == claimed.figure)
    is_possible = is_new and derivation is not None and derivation.is_possible
    if pairing.outcome in ("swap", "misplaced"):
        yield signal_of(aligned, replace(pairing, strength="weak") if is_possible else pairing)
    elif _counts_a_list(pairing) and pairing.strength != "certain":
        yield from [Worked(claimed.span, "several")] * _counts_the_one_list(pairing)
    elif is_possible:
        yield signal_of(aligned, replace(pairing, strength="likely" if is_copy(pairing) else "weak"))
    else:
        yield _miscount(aligned, pairing) or signal_of(aligned, _tempered(aligned, pairing))


def _is_at_another_rate(claimed: Quantity, stated: Quantity) -> bool:
    return bool(claimed.per and stated.per) and claimed.per != stated.per and claimed.amount == stated.amount


def _rate_signal(aligned: AlignedClaims, pairing: ValuePairing[Quantity], link: Link[Quantity]) -> RuleSignal:
    """The figures are the same, so the message gives the period of each."""
    claimed, text = pairing.claimed.value, aligned.candidate.text
    signal = signal_of(aligned, pairing, with_rate(fold(text), claimed.span))
    said, stated = (rate_in_words(each.per) for each in (claimed, link.stated.value))
    message = f"says {claimed.span.of(text)} {said}; {evidence_name(aligned)} says {link.words} {stated}"
    return replace(signal, message=message)


def _is_loose_bound(aligned: AlignedClaims, pairing: ValuePairing[Quantity]) -> bool:
    """ "Fewer than 90 came" is true if 30 did. Of a rule, though, a looser limit is another limit."""
    link, claimed = pairing.link, pairing.claimed.value
    if link is None or pairing.outcome not in ("finer", "mismatch") or link.affinity < _SAME_PLACE:
        return False
    stated, words = link.stated.value, words_round(pairing.alignment.claim.sentence, claimed.span)
    if stated.top is not None and claimed.hedge in BOUNDS and claimed.unit == stated.unit:
        # Not of a tier, such as "orders of $40 to $65 ship free": the bound would take in others.
        role = clause_of(aligned.candidate, claimed.span).role
        return all(map(claimed.admits, stated.figures)) and role in PREDICATES and not says(words, "rule")
    if stated.hedge in BOUNDS:
        # A copy with another figure in it is a slip, though it may be true.
        is_told_anew = not has_same_words(pairing, link) and not is_retold(pairing, link)
        is_rule = _is_condition(pairing.alignment.claim.sentence, claimed) or _is_condition(
            link.sentence, stated
        )
        # "Up to 70% off" promises more than "up to 50% off" does.
        is_plain_bound = claimed.hedge != "at_most" and aligned.is_english and not is_rule
        return claimed.takes_in(stated) and is_told_anew and is_plain_bound and aligned.mode == "reference"
    is_strict = claimed.hedge in ("over", "under")
    is_report = claimed.hedge in ("at_least", "at_most") and not says(words, "rule")
    return pairing.outcome == "finer" and stated.is_plain and (is_strict or is_report)


def _is_condition(sentence: Sentence, bound: Quantity) -> bool:
    """As in "orders over $50", "for 10 or more" and "must be under 5 kg"."""
    before = [token for token in sentence.tokens if token.span.end <= bound.span.start]
    is_attached = any(token.pos in ("NOUN", "ADP") for token in before[-1:])
    return is_attached or says(words_round(sentence, bound.span), "rule")


def _other_part_of_change(aligned: AlignedClaims, pairing: ValuePairing[Quantity]) -> Link[Quantity] | None:
    """The 60 of "fell by 2 to 60", for a claim of "fell to 2", and the other way round."""
    link, claimed = pairing.link, pairing.claimed.value
    if link is None or not aligned.is_english or pairing.claimed.in_negated_clause:
        return None
    if not (part := _part_in_change(pairing.alignment.claim.sentence, claimed)):
        return None
    mentions = index_values(link.document, scan_quantities, aligned.locale).by_sentence[link.stated.sentence]
    alike = [each for each in mentions if each.value.family == claimed.family]
    if len(alike) != 2:
        return None
    rival, taken = sorted(alike, key=lambda each: claimed.against(each.value).agrees)
    parts = [_part_in_change(link.sentence, each.value) for each in (rival, taken)]
    is_taken = claimed.against(taken.value).agrees and claimed.against(rival.value).differs
    return (
        replace(link, stated=rival) if is_taken and parts[0] == part and parts[1] not in ("", part) else None
    )


def _part_in_change(sentence: Sentence, quantity: Quantity) -> str:
    """Whether it is the "size" of a change, or the "level" that one leads to."""
    before, _, after = words_round(sentence, quantity.span).partition(" | ")
    if not (says(before, "change") or says(before, "fall") or says(before, "comparison")):
        return ""
    lead = before.split()[-1]
    if lead in ("to", "now"):
        return "level"
    is_direct = says(lead, "fall") or says(lead, "rise")
    return "size" if lead == "by" or (is_direct and after.split()[:1] == ["to"]) else ""


def _is_overstated(aligned: AlignedClaims, pairing: ValuePairing[Quantity]) -> bool:
    """A bound put on a figure, taken off it or narrowed. That is harmless only in a retelling."""
    link, claimed = pairing.link, pairing.claimed.value
    if link is None:
        return False
    stated = link.stated.value
    if pairing.outcome == "supported":
        # "Over five years" may mean "during".
        is_period = claimed.is_duration and "over" in fold(
            link.words + claimed.span.of(aligned.candidate.text)
        )
        is_changed = (
            claimed.amount == stated.amount and (claimed.hedge, stated.hedge) in _OVERSTATED and not is_period
        )
    else:
        is_changed = pairing.outcome == "finer" and stated.top is not None
    return is_changed and has_same_words(pairing, link)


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


def _counts_the_one_list(pairing: ValuePairing[Quantity]) -> bool:
    """Whether it is the length of the only list in the nearest sentence, which leaves nothing to chance."""
    lists = [members for each in pairing.alignment.nearest[:1] for members in coordinations(each)]
    return [len(members) for members in lists] == [pairing.claimed.value.figure] and len(lists[0]) > 2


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
    is_sum = not quantity.code and announces_arithmetic(pairing, SUMS)
    if link and quantity.hedge and link.stated.value.hedge not in ("", quantity.hedge):
        # "Over 18s only" and "not for under 18s" agree, and so may "free over $50" and "$5 under $50".
        if claimed.in_negated_clause != link.stated.in_negated_clause:
            return replace(pairing, strength="weak")
        is_floor_for_cap = {quantity.hedge, link.stated.value.hedge} == {"at_least", "at_most"}
        if pairing.strength == "certain" and link.affinity < 0.6 and not is_floor_for_cap:
            return replace(pairing, strength="likely")
    if link and pairing.strength == "certain" and link.affinity < 0.8 and is_sum:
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
