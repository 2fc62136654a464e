import numpy as np
import pytest
from scipy import stats

from factlint.harness.results.resampling import (
    central_interval,
    holm,
    mean_interval,
    paired_p_value,
    plausible_totals,
)


@pytest.mark.parametrize(
    ("fixed", "regressed"), [(0, 1), (0, 5), (0, 6), (3, 3), (12, 4), (40, 61), (4900, 5100), (0, 900)]
)
def test_independent_cases_get_mcnemars_exact_test(fixed, regressed):
    differences = [1] * fixed + [-1] * regressed + [0] * 20
    expected = stats.binomtest(fixed, fixed + regressed).pvalue
    assert paired_p_value(differences, range(len(differences))) == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize(
    ("totals", "tolerance"),
    [
        ([3, 3, -1, 2, 0, 5, 1, -2, 4], 1e-12),
        ([10, 10, 10], 1e-12),
        ([0.31, 0.2, -0.11, 0.05, 0.4, 0.12, -0.07, 0.22], 0.01),
    ],
)
def test_groups_get_the_permutation_test(totals, tolerance):
    expected = stats.permutation_test((totals,), np.sum, permutation_type="samples").pvalue
    halves = [total / 2 for total in totals] * 2
    assert paired_p_value(halves, [*range(len(totals))] * 2) == pytest.approx(expected, abs=tolerance)


def test_the_interval_is_scipys_bootstrap_of_groups_in_any_order():
    random = np.random.default_rng(1)
    groups = random.integers(60, size=400)
    values = random.normal(size=400) + random.normal(size=60)[groups]
    sums, sizes = np.bincount(groups, values), np.bincount(groups)
    expected = stats.bootstrap(
        (sums, sizes), lambda s, n: s.sum() / n.sum(), paired=True, method="percentile", rng=random
    ).confidence_interval
    interval = mean_interval(values, groups.tolist())
    assert interval == pytest.approx(tuple(expected), abs=0.015)
    assert mean_interval(values[::-1], groups[::-1].tolist()) == interval


@pytest.mark.parametrize(("hits", "misses"), [(10, 0), (8, 4), (150, 50)])
def test_a_share_of_independent_cases_gets_jeffreys_interval(hits, misses):
    drawn = plausible_totals([(1, 0)] * hits + [(0, 1)] * misses, range(hits + misses))
    expected = stats.beta(hits + 0.5, misses + 0.5).interval(0.95)
    assert central_interval(drawn[:, 0] / drawn.sum(axis=1)) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("group_count", "group_size"), [(30, 1), (300, 1), (40, 8)])
def test_equal_systems_differ_significantly_at_most_one_time_in_twenty(group_count, group_size):
    random = np.random.default_rng(2)
    groups = np.repeat(np.arange(group_count), group_size)
    significant = 0
    for _ in range(2000):
        # Each system is good or bad at a whole group, which a test of single cases would take for evidence.
        base, new = (random.random(len(groups)) < random.beta(2, 1, group_count)[groups] for _ in range(2))
        significant += paired_p_value(new.astype(int) - base, groups.tolist()) < 0.05
    assert 0.01 < significant / 2000 <= 0.05


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
