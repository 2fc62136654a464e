"""Paired resampling for figures that, like BLEU, come from pooled counts and not from a mean."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence

import numpy as np

from factlint.harness.metrics.overlap import corpus_scores
from factlint.harness.results.compare.pairing import CasePair
from factlint.harness.results.resampling import Floats, Interval, central_interval, group_totals

_DRAWS = 1000


def overlap_moves(pairs: Sequence[CasePair]) -> Iterator[tuple[str, int, float, float, Interval, float]]:
    """Each figure's name, cases, value in each run, and the interval and p-value of its change."""
    groups, rows = [], array("d")
    for pair in pairs:
        if pair.base.overlap_addends and pair.new.overlap_addends:
            groups.append(pair.group)
            rows.extend([*pair.base.overlap_addends, *pair.new.overlap_addends])
    if not groups:
        return
    # Sorted, so that the order of the cases changes nothing.
    kinds, counts = np.unique(
        group_totals(np.reshape(rows, (len(groups), -1)), groups), axis=0, return_counts=True
    )
    base, new = np.hsplit(kinds, 2)
    random, units = np.random.default_rng(0), counts.sum()
    base_total, new_total, gains = counts @ base, counts @ new, new - base
    resampled, permuted = [], []
    for _ in range(_DRAWS):
        drawn = random.multinomial(units, counts / units)
        resampled.append(_scores(drawn @ new) - _scores(drawn @ base))
        swapped = random.binomial(counts, 0.5) @ gains
        permuted.append(_scores(new_total - swapped) - _scores(base_total + swapped))
    before, after = corpus_scores(base_total.tolist()), corpus_scores(new_total.tolist())
    for name, deltas, chance in zip(before, np.transpose(resampled), np.transpose(permuted), strict=True):
        old, now = before[name], after[name]
        if old is not None and now is not None:
            as_large = int((np.abs(chance) >= abs(now - old) - 1e-9).sum())
            interval = central_interval(deltas[~np.isnan(deltas)])
            yield name, len(groups), old, now, interval, (1 + as_large) / (1 + _DRAWS)


def _scores(totals: Floats) -> Floats:
    """NaN where a draw holds no case with the figure."""
    return np.array(list(corpus_scores(totals.tolist()).values()), dtype=np.float64)
