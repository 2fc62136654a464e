"""A person's verdict beside the machine's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from factlint.harness.records import Result, Review
from factlint.harness.review.labels import Decision, label_key
from factlint.harness.settings import Settings


def with_review(result: Result, decisions: Mapping[str, Decision]) -> Result:
    decision = decisions.get(label_key(result)) if decisions and result.verdict != "error" else None
    review = Review(decision.label, decision.note) if decision and (decision.label or decision.note) else None
    return result if review == result.review else replace(result, review=review)


def as_gated(result: Result, settings: Settings) -> Result:
    """What the gate counts: the person's verdict, if there is one and the suite honours it."""
    if not (settings.gate.use_reviews and result.is_overruled):
        return result
    if result.verdict == "fail":
        warnings = tuple(finding for finding in result.findings if finding.severity == "warning")
        return replace(result, verdict="pass", similar_but_wrong=False, findings=warnings)
    is_similar = result.similarity is not None and result.similarity.f1 >= settings.thresholds.similarity
    return replace(result, verdict="fail", similar_but_wrong=is_similar)
