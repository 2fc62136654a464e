"""What a stored opinion does to a case's score and findings."""

from collections.abc import Sequence
from dataclasses import replace

from factlint.harness.core.certainty import CERTAINLY_RIGHT
from factlint.harness.core.opinion import CHECK_NAME, Opinion
from factlint.harness.core.records import Finding
from factlint.harness.core.settings import Settings

_SCORE_STEP = 0.0001


def with_opinion(
    chance: float, findings: Sequence[Finding], opinion: Opinion, settings: Settings
) -> tuple[float, tuple[Finding, ...]]:
    """The judge gives no probability, so the score moves only as far as the edge of the band."""
    assert settings.judge
    (lower, upper), threshold = settings.judge.band, settings.thresholds.score
    if opinion.verdict == "correct":
        return max(min(upper, CERTAINLY_RIGHT), threshold), tuple(
            _cleared(finding, opinion) for finding in findings
        )
    kind = "unsupported" if opinion.verdict == "off_topic" else opinion.verdict
    fault = Finding(
        CHECK_NAME, kind, "error", opinion.reason or f"the judge says: {kind}", opinion.span, None
    )
    if opinion.verdict == "unsupported" and settings.unsupported == "warning":
        return chance, (*findings, replace(fault, severity="warning"))
    return max(0.0, min(lower, round(threshold - _SCORE_STEP, 4))), (*findings, fault)


def _cleared(finding: Finding, opinion: Opinion) -> Finding:
    if finding.severity != "error":
        return finding
    reason = f": {opinion.reason}" if opinion.reason else ""
    return replace(finding, severity="warning", message=f"{finding.message} (cleared by the judge{reason})")
