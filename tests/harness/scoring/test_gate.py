import pytest

from factlint.harness.core.settings import GateSettings
from factlint.harness.scoring.gate import Measured, apply_gate

RUN = Measured(
    10,
    10,
    0.7,
    2,
    mean_coverage=0.1 + 0.7,
    mean_faithfulness=0.9,
    mean_similarity=0.5,
    check_errors={"dates": 3},
)
TAGS = {
    "bare": Measured(total=2, judged=2, pass_rate=1.0),
    "old": Measured(total=2, judged=2, pass_rate=1.0, has_claims=False),
    "loose": Measured(total=2, judged=2, pass_rate=1.0, mean_faithfulness=0.0),
    "unjudged": Measured(total=2, judged=0, pass_rate=0.0, check_errors={"dates": 0}),
}


@pytest.mark.parametrize(
    ("gate", "holds", "actual"),
    [
        ({"min_pass_rate": 0.7}, True, 0.7),
        ({"min_pass_rate": 0.71}, False, 0.7),
        ({"max_similar_but_wrong": 2}, True, 2),
        ({"max_similar_but_wrong": 0}, False, 2),
        ({"max_check_errors": {"dates": 3}}, True, 3),
        ({"max_check_errors": {"dates": 0}}, False, 3),
        ({"min_coverage": 0.8}, True, 0.8),
        ({"min_coverage": 0.81}, False, 0.8),
        ({"min_faithfulness": 0.9}, True, 0.9),
        ({"min_faithfulness": 0.91}, False, 0.9),
        ({"tags": {"loose": {"min_faithfulness": 0}}}, True, 0),
        ({"tags": {"loose": {"min_faithfulness": 0.5}}}, False, 0),
        ({"min_mean_similarity": 0}, True, 0.5),
        ({"min_mean_similarity": 0.6}, False, 0.5),
        ({"tags": {"bare": {"min_pass_rate": 1}}}, True, 1),
        ({"tags": {"unjudged": {"min_pass_rate": 0.1}}}, False, 0),
    ],
)
def test_bounds(gate, holds, actual):
    outcome = apply_gate(GateSettings(**gate), RUN, TAGS)
    assert outcome.configured
    assert (outcome.passed, outcome.bounds[0].holds) == (holds, holds)
    assert outcome.bounds[0].actual == pytest.approx(actual)


@pytest.mark.parametrize(
    ("tag", "limits", "reason"),
    [
        ("absent", {"min_pass_rate": 0}, "no case has this tag"),
        ("absent", {"max_similar_but_wrong": 9}, "no case has this tag"),
        ("bare", {"min_coverage": 0}, "coverage was measured for no case"),
        ("bare", {"min_faithfulness": 0}, "no output makes a claim that could be checked"),
        (
            "old",
            {"min_faithfulness": 0},
            "the run was stored without claims; score it again with factlint run",
        ),
        ("unjudged", {"min_faithfulness": 0}, "no case was judged"),
        ("absent", {"min_faithfulness": 0}, "no case has this tag"),
        ("bare", {"min_mean_similarity": -1}, "no case has a BERTScore"),
        ("bare", {"max_similar_but_wrong": 9}, "no case has a BERTScore"),
        ("bare", {"max_check_errors": {"dates": 9}}, "the dates check is disabled"),
        ("unjudged", {"max_check_errors": {"dates": 9}}, "no case was judged"),
    ],
)
def test_a_bound_that_cannot_be_measured_does_not_hold(tag, limits, reason):
    gate = apply_gate(GateSettings(tags={tag: limits}), RUN, TAGS)
    bound = gate.bounds[0]
    assert (gate.passed, bound.holds, bound.tag, bound.actual, bound.reason) == (
        False,
        False,
        tag,
        None,
        reason,
    )


def test_no_bounds_is_no_gate():
    gate = apply_gate(GateSettings(), RUN, TAGS)
    assert gate.passed and not gate.configured
