from dataclasses import replace

import pytest

from factlint.harness.core.measurements import (
    Assessment,
    ClaimMeasurement,
    Grounding,
    Measurement,
    Mention,
    NliScores,
    RuleSignal,
    SkippedSentence,
    Support,
)
from factlint.harness.core.records import Case, ClaimResult, Evidence, Finding, Span
from factlint.harness.core.settings import Settings
from factlint.harness.scoring.policy import shipped_policy
from factlint.harness.scoring.verdict import decide

CASE = Case("1", "A claim. " * 6, references=("The fee is 10 euros.",), sources=("It costs 10. Pay now.",))
NEAREST, DIFFERING = Evidence("source", 0, Span(0, 12)), Evidence("source", 0, Span(9, 11))
MISMATCH = RuleSignal(
    "mismatch", "contradicted", "certain", "says 12", Span(2, 7), DIFFERING, check="numbers"
)


def grounded(doubt, chat=-5.0, *signals):
    # With no head the model's own probability stands, so that no refit of the policy moves these tests.
    return Support("source", NEAREST, 0.2, signals=signals, grounding=Grounding(None, doubt, doubt, chat, 1))


SUPPORTS = {
    "right": grounded(-3),
    "quoted": Support("source", NEAREST, 0.0, verbatim=True),
    "invented": grounded(3),
    "misstated": grounded(-3, -5, MISMATCH),
    "denied": Support("source", NEAREST, 0.2, beliefs={"near": NliScores(0.001, 0.995)}),
    "friendly": grounded(-3, 5),
    "friendly+invented": grounded(3, 5),
    "friendly+misstated": grounded(-3, 5, MISMATCH),
}


def measured(sentences):
    """A sentence for each word: a claim that stands as SUPPORTS says, or one skipped for that reason."""
    placed = [(Span(9 * n, 9 * n + 8), word) for n, word in enumerate(sentences.split())]
    claims = tuple(ClaimMeasurement(span, (SUPPORTS[word],)) for span, word in placed if word in SUPPORTS)
    skipped = tuple(SkippedSentence(span, word) for span, word in placed if word not in SUPPORTS)
    return Measurement("source", assessments=(Assessment(claims),), skipped=skipped)


def result_of(measurement, **settings):
    return decide(CASE, measurement, Settings(**settings), shipped_policy())


def statuses(result):
    return " ".join(claim.reason if claim.status == "skipped" else claim.status for claim in result.claims)


@pytest.mark.parametrize(
    ("sentences", "expected", "faithfulness", "verdict"),
    [
        ("right quoted", "supported supported", 1, "pass"),
        ("right invented misstated", "supported unsupported contradicted", 0.3333, "fail"),
        ("denied", "contradicted", 0, "fail"),
        ("chat right heading invented refusal", "chat supported heading unsupported refusal", 0.5, "fail"),
        ("friendly right", "chat supported", 1, "pass"),
        # Sounding like chat excuses no fault.
        ("friendly+invented right", "unsupported supported", 0.5, "fail"),
        ("friendly+misstated right", "contradicted supported", 0.5, "fail"),
        ("friendly chat friendly", "chat chat chat", None, "fail"),
    ],
)
def test_every_sentence_has_a_status_in_reading_order(sentences, expected, faithfulness, verdict):
    result = result_of(measured(sentences))
    assert (statuses(result), result.faithfulness, result.verdict) == (expected, faithfulness, verdict)
    assert [claim.span.of(CASE.candidate) for claim in result.claims] == ["A claim."] * len(expected.split())
    assert [claim.span.start for claim in result.claims] == list(range(0, 9 * len(result.claims), 9))


@pytest.mark.parametrize(
    ("sentences", "expected", "faithfulness", "verdict"),
    [
        ("right invented", "supported unsupported", 0.5, "pass"),
        ("right friendly+invented", "supported unsupported", 0.5, "pass"),
        ("right misstated", "supported contradicted", 0.5, "fail"),
        ("invented", "unsupported", 0, "fail"),
        ("friendly invented", "chat unsupported", 0, "fail"),
    ],
)
def test_a_claim_that_is_let_off_stays_unsupported(sentences, expected, faithfulness, verdict):
    result = result_of(measured(sentences), unsupported="warning")
    assert (statuses(result), result.faithfulness, result.verdict) == (expected, faithfulness, verdict)


def test_a_claim_has_its_score_and_the_evidence_that_decided():
    assert result_of(measured("right invented misstated friendly heading")).claims == (
        ClaimResult(Span(0, 8), "supported", 0.9526, NEAREST),
        ClaimResult(Span(9, 17), "unsupported", 0.0474, NEAREST),
        ClaimResult(Span(18, 26), "contradicted", pytest.approx(0, abs=0.05), DIFFERING),
        ClaimResult(Span(27, 35), "skipped", reason="chat"),
        ClaimResult(Span(36, 44), "skipped", reason="heading"),
    )


def test_the_threshold_moves_a_status():
    assert (
        statuses(result_of(measured("right quoted"), thresholds={"score": 0.96})) == "unsupported supported"
    )


def test_an_output_that_is_all_chat_fails_for_stating_nothing():
    result = result_of(measured("friendly friendly"))
    assert (result.verdict, result.score) == ("fail", 0)
    assert [finding.message for finding in result.findings] == ["states nothing that could be checked"]


def test_chat_that_gives_the_answer_passes():
    answer = Mention(Evidence("reference", 0, None), overlap=1)
    assert result_of(replace(measured("friendly"), answers=(answer,))).verdict == "pass"


def test_the_claims_are_those_held_against_the_best_reference():
    wrong, right = measured("right invented"), measured("right right")
    both = replace(right, assessments=wrong.assessments + right.assessments)
    assert statuses(result_of(both)) == "supported supported"


def test_a_plug_ins_finding_fails_the_case_and_leaves_its_claims():
    rude = Finding("tone", "unsupported", "error", "is rude", None, None)
    result = result_of(replace(measured("right"), findings=(rude,)))
    assert (result.verdict, statuses(result), result.faithfulness) == ("fail", "supported", 1)


@pytest.mark.parametrize(
    ("measurement", "claims"),
    [
        (Measurement(error="not English"), None),
        (replace(measured("right"), skipped=None), None),
        (Measurement(silence="empty", skipped=()), ()),
    ],
    ids=["not judged", "stored without claims", "empty"],
)
def test_no_claims_no_faithfulness(measurement, claims):
    result = result_of(measurement)
    assert (result.claims, result.faithfulness) == (claims, None)


@pytest.mark.parametrize(
    ("check", "rule", "verdict"),
    [
        ("numbers", "mismatch", "fail"),
        ("dates", "mismatch", "fail"),
        ("numbers", "swap", "pass"),
        ("entities", "swapped_names", "pass"),
    ],
)
def test_beside_a_source_only_a_reliable_rule_overrules_the_model(check, rule, verdict):
    support = grounded(-3, -5, replace(MISMATCH, check=check, rule=rule))
    measurement = Measurement(
        "source", assessments=(Assessment((ClaimMeasurement(Span(0, 8), (support,)),)),)
    )
    assert result_of(measurement).verdict == verdict
