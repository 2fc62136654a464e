from dataclasses import replace

import pytest

from factlint.harness.core.measurements import (
    Assessment,
    ClaimMeasurement,
    Measurement,
    NliScores,
    RuleSignal,
    Support,
)
from factlint.harness.core.records import Case, Evidence, Scores, Similarity, Span
from factlint.harness.core.settings import Settings
from factlint.harness.scoring.policy import shipped_policy
from factlint.harness.scoring.verdict import decide

CASE = Case("1", "The fee is 12 euros.", references=("The fee is 10 euros.",), sources=("It costs 12.",))
ENTAILED, CONTRADICTED, NEUTRAL = NliScores(0.995, 0.001), NliScores(0.001, 0.995), NliScores(0.002, 0.003)


def signal(strength, kind="contradicted"):
    return RuleSignal("mismatch", kind, strength, "says 12", Span(11, 13), None, check="numbers")


def support(belief, *signals, against="reference"):
    return Support(against, Evidence(against, 0, Span(0, 5)), 0.2, False, {"near": belief}, signals)


def assessment(*claims):
    return Assessment(tuple(ClaimMeasurement(Span(0, 20), supports) for supports in claims))


def result_of(*assessments, f1=0.9, **settings):
    similarity = Similarity(f1, f1, f1, Scores(f1, f1, f1), True, "reference", False)
    measurement = Measurement("reference", similarity, assessments=assessments)
    result = decide(CASE, measurement, Settings(**settings), shipped_policy())
    assert (result.verdict == "fail") == any(finding.severity == "error" for finding in result.findings)
    return result


def said(result):
    return [(finding.check, finding.kind, finding.severity) for finding in result.findings]


@pytest.mark.parametrize(
    ("claim", "findings"),
    [
        (support(ENTAILED), []),
        (support(CONTRADICTED), [("entailment", "contradicted", "error")]),
        (support(NEUTRAL), [("entailment", "unsupported", "error")]),
        (support(ENTAILED, signal("certain")), [("numbers", "contradicted", "error")]),
        (support(ENTAILED, signal("weak")), []),
        (support(CONTRADICTED, signal("weak")), [("numbers", "contradicted", "error")]),
    ],
)
def test_findings_of_one_claim(claim, findings):
    assert said(result_of(assessment([claim]))) == findings


@pytest.mark.parametrize(("second", "kind"), [(CONTRADICTED, "contradicted"), (NEUTRAL, "unsupported")])
def test_with_no_word_in_common_it_takes_both_models_to_contradict(second, kind):
    claim = replace(support(CONTRADICTED), new_words=1.0, beliefs={"near": CONTRADICTED, "second": second})
    assert said(result_of(assessment([claim]))) == [("entailment", kind, "error")]


def test_a_certain_fault_fails_at_any_threshold():
    wrong = assessment([support(ENTAILED, signal("certain"))])
    assert result_of(wrong, thresholds={"score": 0.001}).verdict == "fail"


def test_one_wrong_claim_fails_the_case_and_one_right_reference_passes_it():
    right, wrong = assessment([support(ENTAILED)]), assessment([support(ENTAILED)], [support(CONTRADICTED)])
    assert result_of(wrong).verdict == "fail"
    assert result_of(wrong, right).verdict == "pass"


def test_similarity_sets_the_flag_and_never_the_score():
    wrong = assessment([support(CONTRADICTED)])
    near, far = result_of(wrong, f1=0.6), result_of(wrong, f1=0.59)
    assert (near.similar_but_wrong, far.similar_but_wrong) == (True, False)
    assert near.score == far.score
    assert not result_of(assessment([support(ENTAILED)])).similar_but_wrong


@pytest.mark.parametrize(
    ("claims", "verdict"),
    [
        ([support(ENTAILED), support(NEUTRAL)], "pass"),
        ([support(NEUTRAL)], "fail"),
        ([support(ENTAILED), support(CONTRADICTED)], "fail"),
        ([support(ENTAILED), support(CONTRADICTED, signal("likely", "unsupported"))], "fail"),
    ],
)
def test_unsupported_as_a_warning(claims, verdict):
    assert result_of(assessment(*([claim] for claim in claims)), unsupported="warning").verdict == verdict


@pytest.mark.parametrize(
    ("by_reference", "by_source", "verdict", "warned"),
    [
        (NEUTRAL, ENTAILED, "pass", False),
        (ENTAILED, NEUTRAL, "pass", False),
        (ENTAILED, CONTRADICTED, "pass", True),
        (CONTRADICTED, ENTAILED, "fail", True),
        (NEUTRAL, NEUTRAL, "fail", False),
    ],
)
def test_the_reference_wins_over_the_source(by_reference, by_source, verdict, warned):
    result = result_of(assessment([support(by_reference), support(by_source, against="source")]))
    assert result.verdict == verdict
    assert any("disagree" in finding.message for finding in result.findings) == warned


@pytest.mark.parametrize("belief", [ENTAILED, CONTRADICTED])
def test_an_unlikely_sum_fails_its_claim_and_is_the_one_finding(belief):
    unlikely = replace(signal("likely", "unsupported"), rule="unlikely_sum")
    assert said(result_of(assessment([support(belief, unlikely)]))) == [("numbers", "unsupported", "error")]
