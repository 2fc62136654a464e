"""Says what is wrong with a claim, and chooses the words to mark."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean

from factlint.harness.core.certainty import (
    SAME_SUBJECT,
    STRONG_CONTRADICTION,
    UNLIKELY_SUM,
    UNRELATED,
    has_certain_signal,
)
from factlint.harness.core.measurements import (
    VALUE_CHECKS,
    Abstention,
    ClaimMeasurement,
    Measurement,
    Mention,
    RuleSignal,
    Support,
)
from factlint.harness.core.records import NOTHING_RETRIEVED, Case, Evidence, Finding, Kind, Severity, Span

_SILENCES = {
    "empty": "the output is empty",
    "refusal": "declines to answer",
    "only_reasoning": "gives no answer after its reasoning",
    "no_claim": "states nothing that could be checked",
}
_BODIES = {"reference": "the reference", "source": "the source", "both": "the reference and the source"}
OFF_TOPIC = Finding("coverage", "omitted", "warning", "does not speak of what was asked", None, None)
_LONGEST_QUOTE = 140
_NEAR_SUBJECT = 0.6
# A model that marks no more characters than this beyond a rule has found the same fault.
_SAME_WORDS_WITHIN = 25


def is_contradicted(support: Support) -> bool:
    return _rule_contradicts(support) or _nli_contradicts(support)


def overrules(support: Support) -> bool:
    """Whether it is contradicted by words about the same thing, as against words that merely differ."""
    return is_contradicted(support) and (support.new_words <= SAME_SUBJECT or _rule_contradicts(support))


def contradicts_gold(support: Support) -> bool:
    """A reply may bring other figures and names, so it takes the same subject, and the models' agreement."""
    is_same_subject = support.new_words <= (_NEAR_SUBJECT if _rule_contradicts(support) else SAME_SUBJECT)
    return is_same_subject and (_nli_contradicts(support) if support.beliefs else _rule_contradicts(support))


def _rule_contradicts(support: Support) -> bool:
    return any(signal.kind == "contradicted" and signal.strength != "weak" for signal in support.signals)


def errors(claim: ClaimMeasurement, support: Support, case: Case) -> list[Finding]:
    """The errors of a claim that does not hold. A rule's finding is preferred: it marks fewer words."""
    signals = [signal for signal in support.signals if signal.strength != "weak"]
    if any(signal.rule == UNLIKELY_SUM for signal in signals):
        # What the models say of a claim with a doubtful sum in it is noise.
        return [finding(signal, "error") for signal in signals]
    nli_contradicts = _nli_contradicts(support)
    if support.new_words >= UNRELATED and not (is_contradicted(support) or any(map(_is_of_a_value, signals))):
        message = f"has nothing in common with {_BODIES[support.against]}"
        message = (
            "is not supported: nothing was retrieved"
            if case.sources == NOTHING_RETRIEVED and not support.evidence
            else message
        )
        return [Finding("entailment", "unsupported", "error", message, claim.span, None)]
    if support.grounding and support.culprit:
        return _grounded_errors(claim, support, support.culprit.span, case)
    if not signals:
        # A weak signal names the fault only if the model's own evidence does not point elsewhere.
        signals = [s for s in support.signals if not nli_contradicts or s.kind == "contradicted"]
        signals = [s for s in signals if not support.culprit or _marks(s, support.culprit.span)]
    found = [finding(signal, "error") for signal in signals]
    # A mere "unsupported" must not hide a contradiction, which a suite cannot make a warning.
    if not found or (nli_contradicts and all(each.kind != "contradicted" for each in found)):
        found.append(_entailment_error(claim, support, case, nli_contradicts))
    return found


def _grounded_errors(claim: ClaimMeasurement, support: Support, marked: Span, case: Case) -> list[Finding]:
    """The model says where the fault is, and a rule that agrees says why."""
    agreeing = [s for s in support.signals if s.strength == "certain" or _marks(s, marked)]
    signals = [signal for signal in agreeing if signal.strength != "weak"] or agreeing
    found = [finding(signal, "error") for signal in signals]
    unexplained = marked.end - marked.start - sum(len(s.candidate_span.of(case.candidate)) for s in signals)
    nli_contradicts = _nli_contradicts(support)
    hides_contradiction = nli_contradicts and all(each.kind != "contradicted" for each in found)
    is_proved = has_certain_signal(signals)
    if not found or hides_contradiction or (unexplained > _SAME_WORDS_WITHIN and not is_proved):
        found.append(_entailment_error(claim, support, case, nli_contradicts))
    return found


def doubts(support: Support) -> list[Finding]:
    """The warnings of a claim that holds."""
    return [finding(signal, "warning") for signal in support.signals if signal.strength == "likely"]


def disagreement(claim: ClaimMeasurement, source: Support) -> Finding:
    message = "the reference and the source disagree on this; the reference was followed"
    return Finding("entailment", "contradicted", "warning", message, claim.span, source.evidence)


def silence(measurement: Measurement) -> Finding:
    message = _SILENCES[measurement.silence or "empty"]
    return Finding("coverage", "omitted", "error", message, measurement.silence_span, None)


def abstention(abstention: Abstention, case: Case, holds: bool) -> Iterator[Finding]:
    severity: Severity = "warning" if holds else "error"
    answer = abstention.answer
    if abstention.scores:
        answer = None if holds else answer or abstention.scores.nearest
    if answer:
        message = f"gives no answer, though the source says {_quote(answer, case)}"
        yield Finding("coverage", "omitted", severity, message, abstention.span, answer)
    elif abstention.asks_back or not holds:
        message = "asks back rather than answering" if abstention.asks_back else _SILENCES["refusal"]
        yield Finding("coverage", "omitted", severity, message, abstention.span, None)


def unretrieved(fact: Evidence, case: Case) -> Finding:
    message = f"is right, but no passage supports {_quote(fact, case)}"
    return Finding("coverage", "unsupported", "warning", message, None, fact)


def omission(missing: Evidence, case: Case) -> Finding:
    return Finding("coverage", "omitted", "warning", f"leaves out {_quote(missing, case)}", None, missing)


def missing_fact(fact: Mention, case: Case) -> Iterator[Finding]:
    message = f"does not state the required fact {_quote(fact.evidence, case)}"
    yield Finding("coverage", "omitted", "error", message, None, fact.evidence)


def missing_answer(answers: Sequence[Mention], case: Case) -> Iterator[Finding]:
    nearest = answers[0]
    rivals = [signal for signal in nearest.signals if signal.strength != "weak"] or nearest.signals[:1]
    yield from (finding(signal, "error") for signal in rivals)
    if not rivals:
        others = " or another accepted answer" if len(case.references) > 1 else ""
        message = f"does not give the answer {_quote(nearest.evidence, case)}{others}"
        yield Finding("coverage", "omitted", "error", message, nearest.offered, nearest.evidence)


def unanswered(support: Support, case: Case) -> Finding:
    said = f": {_quote(support.evidence, case)}" if support.evidence else ""
    message = f"does not give the reference's answer{said}"
    return Finding("coverage", "omitted", "error", message, None, support.evidence)


def _is_of_a_value(signal: RuleSignal) -> bool:
    return signal.check in VALUE_CHECKS


def _marks(signal: RuleSignal, span: Span) -> bool:
    return signal.candidate_span.overlaps(span)


def _nli_contradicts(support: Support) -> bool:
    if support.new_words >= UNRELATED:
        # With no word in common, one model's "contradiction" often means only "unrelated".
        return "second" in support.beliefs and all(
            b.contradiction > STRONG_CONTRADICTION for b in support.beliefs.values()
        )
    if not support.beliefs:
        return False
    contradiction = fmean(belief.contradiction for belief in support.beliefs.values())
    neutral = fmean(1 - sum(belief) for belief in support.beliefs.values())
    return contradiction > max(neutral, 0.2)


def _entailment_error(
    claim: ClaimMeasurement, support: Support, case: Case, nli_contradicts: bool
) -> Finding:
    kind: Kind = "contradicted" if nli_contradicts else "unsupported"
    span = support.culprit.span if support.culprit else claim.span
    evidence = (support.culprit and support.culprit.counterpart) or support.evidence
    message = f"is not supported by {_BODIES[support.against]}"
    if evidence and evidence is not support.evidence:
        message = (
            f"says {_quoted(span.of(case.candidate))}; the {evidence.field} says {_quote(evidence, case)}"
        )
    elif evidence and nli_contradicts:
        message = f"contradicts the {evidence.field}: {_quote(evidence, case)}"
    return Finding("entailment", kind, "error", message, span, evidence)


def finding(signal: RuleSignal, severity: Severity) -> Finding:
    return Finding(
        signal.check, signal.kind, severity, signal.message, signal.candidate_span, signal.evidence
    )


def _quote(evidence: Evidence, case: Case) -> str:
    return _quoted(case.words_at(evidence))


def _quoted(words: str) -> str:
    line = " ".join(words.split())
    return f'"{line}"' if len(line) <= _LONGEST_QUOTE else f'"{line[: _LONGEST_QUOTE - 3].rstrip()}..."'
