"""The status of each of a candidate's sentences, and the share that its evidence supports."""

from __future__ import annotations

from collections.abc import Sequence

from factlint.harness.core.measurements import ClaimMeasurement, SkippedSentence, Support
from factlint.harness.core.records import ClaimResult, ClaimStatus, Finding


def claim_result(
    claim: ClaimMeasurement, deciding: Support, chance: float, findings: Sequence[Finding]
) -> ClaimResult:
    errors = [finding for finding in findings if finding.severity == "error"]
    # Only a claim that holds can be chat: an invented policy is not excused for sounding like advice.
    if not errors and deciding.grounding and deciding.grounding.chat > 0:
        return ClaimResult(claim.span, "skipped", reason="chat")
    status: ClaimStatus = "supported"
    if errors:
        status = "contradicted" if any(error.kind == "contradicted" for error in errors) else "unsupported"
    evidence = next((error.evidence for error in errors if error.evidence), deciding.evidence)
    return ClaimResult(claim.span, status, round(chance, 4), evidence)


def with_skipped(
    claims: Sequence[ClaimResult], skipped: Sequence[SkippedSentence]
) -> tuple[ClaimResult, ...]:
    others = (ClaimResult(sentence.span, "skipped", reason=sentence.reason) for sentence in skipped)
    return tuple(sorted((*claims, *others), key=lambda claim: claim.span))


def faithfulness(claims: Sequence[ClaimResult]) -> float | None:
    statuses = [claim.status for claim in claims if claim.status != "skipped"]
    return round(statuses.count("supported") / len(statuses), 4) if statuses else None
