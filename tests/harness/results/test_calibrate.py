from datetime import UTC, datetime

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from factlint.harness.results.calibrate.agreement import agreement
from factlint.harness.results.calibrate.sample import Sample, draw_sample
from factlint.harness.results.calibrate.tuning import Dial, Goal, split
from factlint.harness.results.review.labels import Decision
from factlint.harness.results.review.queue import review_queue

THRESHOLDS = [step / 10 for step in range(1, 10)]


def sample_of(is_wrong, groups=None, weights=None):
    ids = tuple(map(str, range(len(is_wrong))))
    weights = np.ones(len(ids)) if weights is None else weights
    return Sample(ids, tuple(groups or ids), np.array(is_wrong, dtype=bool), weights)


def tuned(scores, sample, goal, thresholds=THRESHOLDS, current=None):
    dial = Dial(thresholds, np.array(scores)[:, None] < np.array(thresholds), current)
    return dial.tune(sample, split(sample), goal)


def reviewed(queue, is_wrong):
    now = datetime.now(UTC)
    return {
        q.key: Decision(q.key, "", "wrong" if is_wrong(q.result) else "correct", "", now, q.part, q.part_size)
        for q in queue
    }


def test_rates_are_scikit_learns():
    random = np.random.default_rng(0)
    wrong, flags, weights = random.random(200) < 0.3, random.random(200) < 0.4, random.integers(1, 9, 200)
    rates = agreement(flags, sample_of(wrong, weights=weights))
    expected = [
        score(wrong, flags, sample_weight=weights)
        for score in (metrics.balanced_accuracy_score, metrics.precision_score, metrics.recall_score)
    ]
    assert [rates.balanced_accuracy.value, rates.precision.value, rates.recall.value] == pytest.approx(
        expected
    )


def test_intervals_are_jeffreys_and_widen_for_groups():
    wrong, flags = [True] * 40 + [False] * 40, np.array([True] * 30 + [False] * 50)
    alone = agreement(flags, sample_of(wrong)).recall.interval
    grouped = agreement(flags, sample_of(wrong, [str(n // 10) for n in range(80)])).recall.interval
    assert alone == pytest.approx(stats.beta(30.5, 10.5).interval(0.95), abs=0.01)
    assert grouped[0] < alone[0] - 0.2
    assert agreement(np.zeros(80, dtype=bool), sample_of(wrong)).precision is None


@pytest.mark.parametrize(
    ("goal", "threshold"),
    [
        (Goal(), 0.6),
        (Goal(precision=1), 0.3),
        (Goal(precision=0.8), 0.6),
        (Goal(recall=0.5), 0.3),
        (Goal(recall=0.95), 0.8),
        (Goal(recall=1), None),
    ],
)
def test_the_threshold_meets_the_goal(goal, threshold):
    wrong = [0.15] * 10 + [0.55] * 8 + [0.75, 0.95]
    correct = [0.45] * 2 + [0.65] * 6 + [0.85] * 12
    assert tuned(wrong + correct, sample_of([1] * 20 + [0] * 20), goal).threshold == threshold


@pytest.mark.parametrize(("current", "threshold"), [(0.2, 0.2), (0.9, 0.5)])
def test_of_equal_thresholds_the_current_or_the_middle_is_chosen(current, threshold):
    sample = sample_of([1] * 10 + [0] * 10)
    assert tuned([0.15] * 10 + [0.85] * 10, sample, Goal(), current=current).threshold == threshold


def test_tuning_on_noise_shows_no_gain_although_groups_repeat():
    random = np.random.default_rng(0)
    sample = sample_of(np.repeat([1, 0], 60), [str(n // 4) for n in range(120)])
    for held_out in split(sample):
        assert len(set(held_out.reshape(-1, 4).sum(axis=1)) - {0, 4}) == 0
    fine = np.linspace(0, 1, 101).tolist()
    found = [tuned(np.repeat(random.random(30), 4), sample, Goal(), fine) for _ in range(60)]
    assert np.mean([each.rates.balanced_accuracy.value for each in found]) == pytest.approx(0.5, abs=0.03)


def test_the_queues_uneven_sample_gives_the_whole_runs_recall(case):
    """Of 1,000 cases 100 fail, 90 of them rightly, and 90 errors pass: recall is one half."""
    estimates, naive = [], []
    for run in range(40):
        results = [
            case(f"Run {run}, output {n}.", "output" if n < 100 else None, id=str(n)) for n in range(1000)
        ]
        queue = review_queue(results, 0.5)
        sample = draw_sample(queue, reviewed(queue[:125], lambda result: 10 <= int(result.id) < 190))
        flags = np.array([int(number) < 100 for number in sample.ids])
        estimates.append(agreement(flags, sample).recall)
        naive.append(flags[sample.is_wrong].mean())
    assert np.mean(naive) > 0.95
    assert np.median([each.value for each in estimates]) == pytest.approx(0.5, abs=0.07)
    assert np.mean([each.interval[0] <= 0.5 <= each.interval[1] for each in estimates]) >= 0.9


def test_weights_come_from_the_queue_that_was_reviewed(case):
    then = review_queue([case(f"Output {n}.", "Output" if n < 8 else None) for n in range(40)], 0.5)
    now = review_queue([case(f"Output {n}.", "Output" if n < 30 else None) for n in range(40)], 0.5)
    sample = draw_sample(now, reviewed(then[:10], lambda result: True))
    assert sorted(sample.weights) == [1] * 8 + [16] * 2


def test_a_review_overrides_the_label_column(case):
    queue = review_queue([case("One.", id="a", label="correct"), case("Two.", id="b", label="correct")], 0.5)
    sample = draw_sample(queue, reviewed([q for q in queue if q.result.id == "b"], lambda result: True))
    assert dict(zip(sample.ids, sample.is_wrong, strict=True)) == {"a": False, "b": True}
