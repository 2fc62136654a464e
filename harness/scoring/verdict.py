"""From a case's measurements and a policy to its verdict, score and findings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from factlint.harness.core.certainty import CERTAINLY_RIGHT, CERTAINLY_WRONG
from factlint.harness.core.measurements import (
    Abstention,
    Assessment,
    ClaimMeasurement,
    Measurement,
    Mention,
    Support,
)
from factlint.harness.core.records import Case, ClaimResult, Finding, Result
from factlint.harness.core.settings import Settings
from factlint.harness.scoring import findings as say
from factlint.harness.scoring.claims import claim_result, faithfulness, with_skipped
from factlint.harness.scoring.judge_opinion import with_opinion
from factlint.harness.scoring.policy import Policy
from factlint.harness.scoring.retrieval import blame, retrieval, unretrieved

# A reply gives a reference's answer if it states this much of one of its claims.
_ANSWER_SHARE = 0.6


@dataclass(frozen=True)
class _Part:
    """One thing that must hold for the case to be right."""

    chance: float
    findings: tuple[Finding, ...] = ()
    claims: tuple[ClaimResult, ...] = ()


def decide(case: Case, measurement: Measurement, settings: Settings, policy: Policy) -> Result:
    result = partial(
        Result,
        id=case.id,
        candidate=case.candidate,
        similarity=measurement.similarity,
        error=measurement.error,
        mode=measurement.mode,
        checks=measurement.checks,
        references=case.references,
        source=case.sources,
        question=case.question,
        required_facts=case.required_facts,
        tags=case.tags,
        group=case.group,
        label=case.label,
        extra=case.extra,
        overlap=measurement.overlap,
        comet=measurement.comet,
        language=measurement.language,
    )
    if measurement.error:
        return result(verdict="error", score=None, similar_but_wrong=False, findings=())
    whole, coverage = _Weighing(case, settings, policy).of(measurement)
    if measurement.opinion:
        whole = _Part(
            *with_opinion(whole.chance, whole.findings, measurement.opinion, settings), whole.claims
        )
    if measurement.findings:
        is_faulted = any(finding.severity == "error" for finding in measurement.findings)
        whole = _all_of([whole, _Part(CERTAINLY_WRONG if is_faulted else 1.0, measurement.findings)])
    if measurement.miscitations:
        severity = settings.checks.citations.severity
        found = tuple(say.finding(signal, severity) for signal in measurement.miscitations)
        whole = _all_of([whole, _Part(CERTAINLY_WRONG if severity == "error" else 1.0, found)])
    failed = any(finding.severity == "error" for finding in whole.findings)
    similarity = measurement.similarity
    warnings = (
        []
        if failed
        else [
            *unretrieved(case, measurement.retrieved, whole.findings),
            *[say.OFF_TOPIC] * measurement.is_off_topic,
        ]
    )
    claims = None if measurement.skipped is None else with_skipped(whole.claims, measurement.skipped)
    return result(
        verdict="fail" if failed else "pass",
        score=whole.chance,
        similar_but_wrong=failed and bool(similarity and similarity.f1 >= settings.thresholds.similarity),
        findings=tuple(sorted(dict.fromkeys([*whole.findings, *warnings]), key=_reading_order)),
        coverage=coverage,
        claims=claims,
        faithfulness=faithfulness(claims or ()),
        retrieval=retrieval(case, measurement.retrieved),
        blame=blame(measurement.retrieved, whole.findings) if failed else None,
    )


def _reading_order(finding: Finding) -> tuple[bool, bool, tuple[int, ...]]:
    return finding.severity != "error", finding.candidate_span is None, finding.candidate_span or ()


def _all_of(parts: Sequence[_Part]) -> _Part:
    """A case is as right as its weakest part. A product would fail long answers for their length."""
    chance = min((part.chance for part in parts), default=CERTAINLY_RIGHT)
    findings = tuple(finding for part in parts for finding in part.findings)
    return _Part(round(chance, 4), findings, tuple(claim for part in parts for claim in part.claims))


def _each_fault_once(part: _Part) -> _Part:
    """A wrong value is found as the answer, and later in its claim, which has the narrower evidence."""

    def fault(finding: Finding) -> object:
        span, evidence = finding.candidate_span, finding.evidence
        if not (span and evidence):
            return finding
        return finding.check, finding.kind, finding.severity, span, evidence.field, evidence.index

    return replace(part, findings=tuple({fault(each): each for each in part.findings}.values()))


@dataclass(frozen=True)
class _Weighing:
    case: Case
    settings: Settings
    policy: Policy

    def of(self, measurement: Measurement) -> tuple[_Part, float | None]:
        if measurement.silence:
            wanted = bool(self.case.references or self.case.required_facts)
            return _Part(0.0, (say.silence(measurement),)), 0.0 if wanted else None
        asked = [self._required(fact) for fact in measurement.required_facts]
        if measurement.answers:
            asked.append(self._answer(measurement.answers))
        stated = [float(self._holds(part.chance)) for part in asked]
        parts = [*asked, *map(self._abstention, measurement.abstentions)]
        if measurement.mode == "answer":
            parts += [self._explanation(claim) for each in measurement.assessments for claim in each.claims]
        elif measurement.assessments:
            # Matching any one reference is enough.
            judged = [self._assessment(each, bool(measurement.answers)) for each in measurement.assessments]
            best, of_reference = max(judged, key=lambda pair: (self._holds(pair[0].chance), pair[0].chance))
            parts.append(best)
            stated += of_reference
            is_silent = all(claim.status == "skipped" for claim in best.claims)
            if is_silent and not (measurement.answers or measurement.abstentions):
                parts.append(_Part(0.0, (say.silence(replace(measurement, silence="no_claim")),)))
        return _each_fault_once(_all_of(parts)), round(fmean(stated), 4) if stated else None

    def _holds(self, chance: float) -> bool:
        return round(chance, 4) >= self.settings.thresholds.score

    def _required(self, fact: Mention) -> _Part:
        chance = self.policy.of_mention(fact)
        return _Part(chance, () if self._holds(chance) else tuple(say.missing_fact(fact, self.case)))

    def _abstention(self, abstention: Abstention) -> _Part:
        chance = self.policy.of_abstention(abstention)
        return _Part(chance, tuple(say.abstention(abstention, self.case, self._holds(chance))))

    def _explanation(self, claim: ClaimMeasurement) -> _Part:
        """Beside a gold answer, a claim needs no support. It must only not contradict it."""
        (support,) = claim.supports
        chance = self.policy.of_support(support)
        if self._holds(chance):
            return _Part(CERTAINLY_RIGHT, claims=(claim_result(claim, support, chance, ()),))
        if not say.contradicts_gold(support):
            return _Part(CERTAINLY_RIGHT, claims=(ClaimResult(claim.span, "skipped", reason="answer_only"),))
        found = tuple(each for each in say.errors(claim, support, self.case) if each.kind == "contradicted")
        return _Part(chance, found, (claim_result(claim, support, chance, found),))

    def _answer(self, answers: Sequence[Mention]) -> _Part:
        best = max(answers, key=self.policy.of_mention)
        chance = self.policy.of_mention(best)
        return _Part(chance, () if self._holds(chance) else tuple(say.missing_answer(answers, self.case)))

    def _assessment(self, assessment: Assessment, has_short_answers: bool) -> tuple[_Part, list[float]]:
        parts = [self._claim(claim, has_short_answers) for claim in assessment.claims]
        # Unsupported claims can be let off, but not a candidate that is nothing else.
        if self.settings.unsupported == "warning" and (
            has_short_answers or any(part.claims[0].status == "supported" for part in parts)
        ):
            parts = [_let_off(part, self.settings.thresholds.score) for part in parts]
        if self.case.question and self.case.sources and not has_short_answers:
            parts += self._gives_answer(assessment)
        contradicted = [
            finding.evidence
            for part in parts
            for finding in part.findings
            if finding.severity == "error" and finding.kind == "contradicted" and finding.evidence
        ]
        if assessment.omissions:
            parts.append(_Part(CERTAINLY_WRONG, assessment.omissions))
        named = [finding.evidence for finding in assessment.omissions if finding.evidence]
        stated, omissions = [], []
        for fact in assessment.reference_facts:
            is_misstated = any(fact.sentence.overlaps(evidence) for evidence in contradicted)
            stated.append(0.0 if is_misstated else fact.stated)
            if fact.missing and not (is_misstated or any(map(fact.sentence.overlaps, named))):
                omissions.append(say.omission(fact.missing, self.case))
        return _all_of([*parts, _Part(CERTAINLY_RIGHT, tuple(omissions))]), stated

    def _gives_answer(self, assessment: Assessment) -> Iterator[_Part]:
        """A reply that is true to the passages must still say something of what the reference says."""
        supports = [s for claim in assessment.claims for s in claim.supports if s.against == "reference"]
        stated = max((fact.stated for fact in assessment.reference_facts), default=None)
        if not supports or stated == 1 or any(map(say.overrules, supports)):
            return
        chance = max(map(self.policy.of_support, supports))
        if stated is not None and stated < _ANSWER_SHARE:
            chance = min(chance, stated / 2)
        if not self._holds(chance):
            yield _Part(chance, (say.unanswered(supports[0], self.case),))

    def _claim(self, claim: ClaimMeasurement, has_short_answers: bool) -> _Part:
        chances = {support.against: self.policy.of_support(support) for support in claim.supports}
        first, *others = claim.supports
        disagreements: list[Finding] = []
        deciding = max(claim.supports, key=lambda support: chances[support.against])
        if others and not self._holds(chances[deciding.against]):
            able = others if has_short_answers else claim.supports
            deciding = next(filter(say.overrules, able), others[0])
        # Where the reference and the source disagree, the reference wins. A bare answer says too
        # little to overrule a claim: whether it was given is judged apart.
        may_overrule = self._holds(chances[first.against]) or not has_short_answers
        if others and may_overrule and self._disagree(first, others[0]):
            deciding = first
            disagreements.append(say.disagreement(claim, others[0]))
        chance = chances[deciding.against]
        # A certain fault fails its claim at any threshold.
        holds = self._holds(chance) and chance > CERTAINLY_WRONG
        found = say.doubts(deciding) if holds else say.errors(claim, deciding, self.case)
        return _Part(chance, (*found, *disagreements), (claim_result(claim, deciding, chance, found),))

    def _disagree(self, reference: Support, source: Support) -> bool:
        held = [self._holds(self.policy.of_support(support)) for support in (reference, source)]
        return held[0] != held[1] and say.overrules(source if held[0] else reference)


def _let_off(part: _Part, threshold: float) -> _Part:
    errors = [finding for finding in part.findings if finding.severity == "error"]
    if not errors or any(finding.kind == "contradicted" for finding in errors):
        return part
    return _Part(threshold, tuple(replace(each, severity="warning") for each in part.findings), part.claims)
