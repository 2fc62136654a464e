"""Nothing is cut off unseen, and nothing hangs."""

import time

import pytest

import factlint
from factlint.harness.models.parser import Parser

pytestmark = pytest.mark.models

RULES_ONLY = {"similarity": False, "checks.entailment": False}
LOG = "".join(f"Crew {name} swept the yard and oiled all the gates.\n" for name in "BCDEFGHJKL")


def result_of(settings, **case):
    return factlint.evaluate([case], preset="fast", settings=settings).results[0]


def errors(result):
    return [finding for finding in result.findings if finding.severity == "error"]


@pytest.mark.parametrize(
    ("closed", "verdict"), [("automated in 1987", "pass"), ("automated in 1978", "fail")]
)
def test_the_last_line_of_a_source_of_20_000_words(closed, verdict):
    source = LOG * 200 + "The lighthouse was automated in 1987."
    assert len(source.split()) > 20_000
    result = result_of({}, candidate=f"Its lighthouse was {closed}.", source=source)
    assert result.verdict == verdict
    assert [error.evidence.span.of(source) for error in errors(result)] == ["1987"] * (verdict == "fail")


def test_little_of_a_long_source_is_parsed_and_its_passages_keep_their_numbers(monkeypatch):
    parsed, run_spacy = [], Parser._run_spacy
    monkeypatch.setattr(
        Parser, "_run_spacy", lambda self, texts: run_spacy(self, parsed.extend(texts) or texts)
    )
    chores = [f"On day {n} the crew swept the yard and oiled all the gates." for n in range(1200)]
    source = [" ".join(chores[:600]), "Fog is common.", " ".join([*chores[600:], "The tower is 31 m tall."])]
    result = result_of(RULES_ONLY, candidate="Fog is common [2]. The tower is 41 m tall [3].", source=source)
    assert [(e.evidence.index, e.evidence.span.of(source[2])) for e in errors(result)] == [(2, "31 m")]
    assert 0 < sum(map(len, parsed)) < sum(map(len, source)) / 10


@pytest.mark.parametrize(
    ("ending", "wrong"), [("The hall seats 540 people.", "540"), ("The hall is a ruin.", "ruin")]
)
def test_an_error_after_token_512_of_an_output(ending, wrong):
    opening = LOG * 6
    assert len(opening.split()) > 512
    result = result_of(
        {"similarity": False}, candidate=opening + ending, reference=opening + "The hall seats 450 people."
    )
    (error,) = errors(result)
    assert error.candidate_span.start >= len(opening) and wrong in error.candidate_span.of(result.candidate)


@pytest.mark.parametrize(
    "candidate",
    ["The total is " + "7" * 5000 + ".", "buffalo " * 10_000, "not " * 10_000],
    ids=["5,000 digits", "a noun 10,000 times", "a negation 10,000 times"],
)
@pytest.mark.parametrize(
    "settings",
    [RULES_ONLY, pytest.param({"similarity": False}, marks=pytest.mark.slow)],
    ids=["rules", "NLI"],
)
def test_repetition_causes_no_hang(candidate, settings):
    started = time.process_time()
    result = result_of(settings, candidate=candidate, reference="The total is 12.")
    assert result.verdict != "pass" and "broke" not in (result.error or "")
    assert time.process_time() - started < 90
