"""How well a signal's flags agree with the labels. A wrong output is the thing to be found."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from factlint.harness.results.calibrate.sample import Flags, Sample
from factlint.harness.results.resampling import (
    Floats,
    Interval,
    central_interval,
    paired_p_value,
    plausible_totals,
)


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: Interval


@dataclass(frozen=True)
class Rates:
    """None where there is nothing to divide by."""

    balanced_accuracy: Estimate | None
    precision: Estimate | None
    recall: Estimate | None


def rates_from(caught: Floats, false_alarms: Floats, missed: Floats, cleared: Floats) -> Floats:
    """Rows of balanced accuracy, precision and recall; NaN where there is nothing to divide by."""
    with np.errstate(invalid="ignore"):
        recall = caught / (caught + missed)
        balanced_accuracy = (recall + cleared / (cleared + false_alarms)) / 2
        return np.stack([balanced_accuracy, caught / (caught + false_alarms), recall])


def agreement(flags: Flags, sample: Sample) -> Rates:
    wrong, weights = sample.is_wrong, sample.weights
    outcomes = np.column_stack([flags & wrong, flags & ~wrong, ~flags & wrong, ~flags & ~wrong])
    weighed = outcomes * weights[:, None]
    # One more missed error would stand for as many cases as a sampled pass does, and so widens recall.
    flagged, unflagged = _typical(weights[flags]), _typical(weights[~flags])
    drawn = plausible_totals(weighed, sample.groups, unseen=[flagged, flagged, unflagged, unflagged])
    return Rates(
        *(
            None if np.isnan(value) else Estimate(float(value), central_interval(draws, around=float(value)))
            for value, draws in zip(rates_from(*weighed.sum(axis=0)), rates_from(*drawn.T), strict=True)
        )
    )


def p_value_between(one: Flags, other: Flags, sample: Sample) -> float:
    """For the difference in balanced accuracy, to which each case adds its share of its class."""
    wrong, weights = sample.is_wrong, sample.weights
    shares = weights / np.where(wrong, weights[wrong].sum(), weights[~wrong].sum()) / 2
    return paired_p_value(shares * (one == wrong) - shares * (other == wrong), sample.groups)


def _typical(weights: Floats) -> float:
    return float((weights**2).sum() / weights.sum()) if len(weights) else 1.0
