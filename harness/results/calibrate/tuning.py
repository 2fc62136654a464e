"""Chooses a threshold, and finds how that choice does on cases that it has not seen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold

from factlint.harness.results.calibrate.agreement import Rates, agreement, rates_from
from factlint.harness.results.calibrate.sample import Flags, Sample
from factlint.harness.results.resampling import Floats

FOLDS = 5


@dataclass(frozen=True)
class Goal:
    """The least precision or the least recall. With neither, the best balanced accuracy."""

    precision: float | None = None
    recall: float | None = None


@dataclass(frozen=True)
class Tuned:
    # Chosen on all the labels. None if no threshold reaches the goal.
    threshold: float | None
    # Each case's flag under the threshold that the other folds chose, and their agreement.
    flags: Flags
    rates: Rates


@dataclass(frozen=True)
class Dial:
    """A signal with a threshold: for each labelled case (a row), whether each threshold flags it."""

    thresholds: Sequence[float]
    flags: Flags
    # Kept where no other threshold does better.
    current: float | None = None

    def tune(self, sample: Sample, folds: Sequence[Flags], goal: Goal) -> Tuned:
        unseen = np.zeros(len(sample.ids), dtype=np.bool_)
        for held_out in folds:
            column, _ = self._best(sample.is_wrong, sample.weights * ~held_out, goal)
            unseen[held_out] = self.flags[held_out, column]
        column, is_reached = self._best(sample.is_wrong, sample.weights, goal)
        return Tuned(self.thresholds[column] if is_reached else None, unseen, agreement(unseen, sample))

    def _best(self, is_wrong: Flags, weights: Floats, goal: Goal) -> tuple[int, bool]:
        """The best column, and whether it reaches the goal; if none does, the one that comes nearest."""
        wrong, right = weights * is_wrong, weights * ~is_wrong
        rates = rates_from(wrong @ self.flags, right @ self.flags, wrong @ ~self.flags, right @ ~self.flags)
        balanced_accuracy, precision, recall = np.nan_to_num(rates).round(9)
        shortfall, merit = np.zeros_like(recall), balanced_accuracy
        if goal.precision is not None:
            shortfall, merit = np.maximum(goal.precision - precision, 0), recall
        elif goal.recall is not None:
            shortfall, merit = np.maximum(goal.recall - recall, 0), precision
        grades = list(zip(-shortfall, merit, balanced_accuracy, strict=True))
        top = max(grades)
        best = [column for column, grade in enumerate(grades) if grade == top]
        # The middle of equally good thresholds leaves the most room on both sides.
        column = next((c for c in best if self.thresholds[c] == self.current), best[len(best) // 2])
        return column, not shortfall[column]


def split(sample: Sample) -> list[Flags]:
    """For each fold, the cases that it holds out. A group is never split."""
    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0)
    cases = np.arange(len(sample.ids))
    return [np.isin(cases, held_out) for _, held_out in splitter.split(cases, sample.is_wrong, sample.groups)]
