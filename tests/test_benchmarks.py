"""The arithmetic of the accuracy benchmark, against scikit-learn."""

from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import balanced_accuracy_score, roc_auc_score

from factlint.harness.core.measurements import Measurement
from factlint.harness.core.records import Case
from factlint.harness.core.settings import Settings


@pytest.fixture
def figures(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    from labelled_sets import LabelledSet
    from signals import figures_of

    def of(scores, is_correct, groups):
        labels = ["correct" if each else "wrong" for each in is_correct]
        cases = [Case(str(n), "", group=str(groups[n]), label=label) for n, label in enumerate(labels)]
        return figures_of(scores, LabelledSet("made up", Settings(), [(c, Measurement()) for c in cases]))

    return of


GENERATOR = np.random.default_rng(0)
IS_CORRECT = GENERATOR.random(60) < 0.7
SCORES = np.round(0.3 * IS_CORRECT + 0.7 * GENERATOR.random(60), 1)


def test_figures_agree_with_scikit_learn(figures):
    found = figures(SCORES, IS_CORRECT, range(60))
    assert found.balanced_accuracy.value == pytest.approx(balanced_accuracy_score(IS_CORRECT, SCORES >= 0.5))
    assert found.roc_auc.value == pytest.approx(roc_auc_score(IS_CORRECT, SCORES))


def test_copies_within_a_group_do_not_narrow_an_interval(figures):
    once = figures(SCORES, IS_CORRECT, range(60))
    copied = figures(np.tile(SCORES, 5), np.tile(IS_CORRECT, 5), np.tile(np.arange(60), 5))
    assert copied.balanced_accuracy == pytest.approx(once.balanced_accuracy)


def test_the_solver_learns_a_sum_from_its_writers_expression(monkeypatch, align_claims):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    import solver_training
    from solver_examples import lessons_of

    from factlint.checks.values.quantities.solver.search import Solver

    source, answer = "A ticket is $20. Members get 15% off. Parking is $6.", "Three cost $60, so you pay $51."
    aligned = align_claims(source, answer, question="What do 3 members pay?", mode="source")
    lessons, is_followed = lessons_of(aligned, "3*20*(1-15/100)")
    assert is_followed and [each.workings[0].words for each in lessons] == ["3 × $20", "$60 less 15%"]

    monkeypatch.setattr(solver_training, "_LEAST_SEEN", 1)
    monkeypatch.setattr(solver_training, "EPOCHS", 80)
    vocabulary = solver_training.vocabulary_of(lessons)
    weights = solver_training.fit_network(solver_training.orders_of(lessons, vocabulary), vocabulary, seed=0)
    # Fitted with PyTorch, and run with NumPy.
    found = [Solver([weights], vocabulary).answers(each.task)[0] for each in lessons]
    assert [each.term.measure.value for each in found] == pytest.approx([60, 51])
    assert min(each.chance for each in found) > 0.8
