"""Scores a labelled set by each signal on its own, and says how well scores agree with labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from labelled_sets import LabelledSet
from numpy.typing import NDArray
from scipy.stats import rankdata

from factlint.harness.core.measurements import Assessment, Measurement, Mention, Support
from factlint.harness.core.records import Result
from factlint.harness.scoring.policy import Policy
from factlint.harness.scoring.verdict import decide

RESAMPLES = 1000


def merged(labelled: LabelledSet, policy: Policy) -> list[Result]:
    return [decide(case, measurement, labelled.settings, policy) for case, measurement in labelled.measured]


def rules_alone(labelled: LabelledSet, policy: Policy) -> list[float]:
    stripped = [(case, without_models(measurement)) for case, measurement in labelled.measured]
    return [result.score or 0.0 for result in merged(replace(labelled, measured=stripped), policy)]


def without_models(measurement: Measurement) -> Measurement:
    def strip(assessment: Assessment) -> Assessment:
        claims = [
            replace(
                claim,
                supports=tuple(replace(support, beliefs={}, grounding=None) for support in claim.supports),
            )
            for claim in assessment.claims
        ]
        return replace(assessment, claims=tuple(claims))

    answers = tuple(replace(answer, beliefs={}) for answer in measurement.answers)
    return replace(measurement, assessments=tuple(map(strip, measurement.assessments)), answers=answers)


def nli_alone(labelled: LabelledSet) -> list[float]:
    """The first model's entailment of the weakest claim, in its best view, and of the best answer.

    The model still has factlint's claims, evidence and proved equivalents, so this is a hard baseline.
    """

    def entailment(part: Support | Mention) -> float:
        # Nothing is asked about words that the evidence holds unchanged.
        views = [belief for view, belief in part.beliefs.items() if not view.startswith("second")]
        return max((belief.entailment for belief in views), default=1.0)

    def weakest(assessment: Assessment) -> float:
        return min((max(map(entailment, claim.supports)) for claim in assessment.claims), default=1.0)

    scores = []
    for _, measurement in labelled.measured:
        parts = [map(weakest, measurement.assessments), map(entailment, measurement.answers)]
        scores.append(min((max(part) for part in map(list, parts) if part), default=0.0))
    return scores


def best_threshold(scores: Sequence[float], labelled: LabelledSet) -> float:
    values, is_correct = np.array(scores), np.array(labelled.is_correct)
    return max(scores, key=lambda threshold: _measures(values, is_correct, threshold)[0])


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{100 * self.value:.1f} ({100 * self.low:.0f}–{100 * self.high:.0f})"


@dataclass(frozen=True)
class Figures:
    balanced_accuracy: Estimate
    errors_caught: Estimate
    false_alarms: Estimate
    roc_auc: Estimate

    @staticmethod
    def heading(first: str) -> str:
        return f"| {first} | Balanced accuracy | Errors caught | False alarms | ROC-AUC |\n{'|---' * 5}|"

    def row(self, name: str) -> str:
        return f"| {name} | {' | '.join(map(str, vars(self).values()))} |"


def figures_of(scores: Sequence[float], labelled: LabelledSet, threshold: float = 0.5) -> Figures:
    """With 95% intervals from resampling whole groups."""
    values, is_correct = np.array(scores), np.array(labelled.is_correct)
    groups = np.array(labelled.groups)
    members = [np.flatnonzero(groups == group) for group in np.unique(groups)]
    generator = np.random.default_rng(0)
    resampled = []
    for _ in range(RESAMPLES):
        drawn = np.concatenate([members[n] for n in generator.integers(len(members), size=len(members))])
        if 0 < is_correct[drawn].sum() < len(drawn):
            resampled.append(_measures(values[drawn], is_correct[drawn], threshold))
    lows, highs = np.percentile(resampled, [2.5, 97.5], axis=0)
    return Figures(*map(Estimate, _measures(values, is_correct, threshold), lows, highs))


def _measures(scores: NDArray[np.float64], is_correct: NDArray[np.bool_], threshold: float) -> list[float]:
    caught = float((scores[~is_correct] < threshold).mean())
    false_alarms = float((scores[is_correct] < threshold).mean())
    right, wrong = is_correct.sum(), (~is_correct).sum()
    roc_auc = (rankdata(scores)[is_correct].sum() - right * (right + 1) / 2) / (right * wrong)
    return [(caught + 1 - false_alarms) / 2, caught, false_alarms, float(roc_auc)]
