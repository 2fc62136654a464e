"""A person's verdict beside the machine's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from factlint.harness.core.records import Result, Review
from factlint.harness.results.review.labels import Decision, label_key


def with_review(result: Result, decisions: Mapping[str, Decision]) -> Result:
    decision = decisions.get(label_key(result)) if decisions and result.verdict != "error" else None
    review = Review(decision.label, decision.note) if decision and (decision.label or decision.note) else None
    return result if review == result.review else replace(result, review=review)
