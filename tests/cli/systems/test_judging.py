"""The LLM judge in a run. The local checks are faked but for the last test, so that each score is known."""

import json
import pickle
from pathlib import Path

import pytest

from factlint._runs import measuring
from factlint.harness.core.measurements import NliScores
from factlint.harness.llm.judge.check import JudgeCheck
from factlint.harness.run.run_folder import read_header, read_run
from factlint.harness.scoring.policy import Policy

REFERENCE = "Box 1 is red."


def says(verdict, quote=""):
    return json.dumps({"reason": "As I read it.", "quote": quote, "verdict": verdict})


@pytest.fixture
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("FACTLINT_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def run(factlint, no_models, monkeypatch, endpoint, own_cache):
    """Runs a suite with a case for each local score."""
    local_checks = measuring.measurer_for

    class Judged(local_checks):
        def __init__(self, settings, outputs):
            super().__init__(settings)
            self.judge_check = JudgeCheck(settings, outputs, measuring.local_score)
            self.signature["judge"] = self.judge_check.signature

        def measure(self, cases):
            return self.judge_check.with_opinions(cases, super().measure(cases))

    monkeypatch.setattr(measuring, "measurer_for", Judged)
    monkeypatch.setattr(
        Policy, "of_support", lambda _, s: s.beliefs.get("near", NliScores(0.02, 0)).entailment
    )

    def run(scores, *options, start="Box", out="out", **judge):
        cases = [
            {"candidate": f"{start} {n} is blue.", "reference": REFERENCE, "entailment": score}
            for n, score in enumerate(scores)
        ]
        judge = {"url": endpoint.url, "model": "m", "retries": 0, "concurrency": 1} | judge
        Path("suite.yaml").write_text(json.dumps({"cases": cases, "judge": judge}))
        return factlint("run", "suite.yaml", "--out", out, *options)

    return run


def results(folder="out"):
    found = read_run(Path(folder)).results
    for result in found:
        assert any(finding.severity == "error" for finding in result.findings) == (result.verdict == "fail")
    return found


def test_only_unsure_cases_are_sent(run, endpoint):
    endpoint.reply = lambda _: says("correct")
    run([0.19, 0.2, 0.8, 0.81])
    assert [json.loads(prompt) for prompt in endpoint.prompts] == [
        {"references": [REFERENCE], "output": f"Box {n} is blue."} for n in (1, 2)
    ]
    assert [(r.verdict, r.checks["judge"]) for r in results()] == [
        ("fail", "not_applicable"), ("pass", "ran"), ("pass", "ran"), ("pass", "not_applicable")
    ]  # fmt: skip


def test_no_band_lets_the_judge_clear_a_certain_fault(run, endpoint):
    run([None], band=[0, 1])
    assert (results()[0].verdict, endpoint.requests) == ("fail", [])


@pytest.mark.parametrize(("score", "opinion", "setting", "verdict", "new_score"), [
    (0.3, "correct", "name=a", "pass", 0.8),
    (0.7, "contradicted", "name=a", "fail", 0.2),
    (0.7, "omitted", "name=a", "fail", 0.2),
    (0.7, "unsupported", "name=a", "fail", 0.2),
    (0.7, "unsupported", "unsupported=warning", "pass", 0.7),
    (0.3, "unsupported", "unsupported=warning", "fail", 0.3),
    (0.7, "contradicted", "unsupported=warning", "fail", 0.2),
    (0.3, "correct", "thresholds.score=0.9", "pass", 0.9),
    (0.7, "contradicted", "thresholds.score=0.1", "fail", 0.0999),
])  # fmt: skip
def test_report_draws_verdicts_from_stored_opinions(
    run, factlint, endpoint, score, opinion, setting, verdict, new_score
):
    endpoint.script = [says(opinion)]
    run([score], "--no-cache")
    factlint("report", "out", "--set", setting)
    assert [(result.verdict, result.score) for result in results()] == [(verdict, new_score)]
    assert len(endpoint.requests) == 1


def test_the_findings_say_what_the_judge_did(run, endpoint):
    endpoint.script = [says("correct"), says("contradicted", "blue")]
    done = run([0.3, 0.7], "--set", "gate.max_check_errors.judge=0")
    ((cleared,), (fault,)) = (result.findings for result in results())
    assert cleared.message.endswith("(cleared by the judge: As I read it.)")
    assert (fault.check, fault.kind, fault.candidate_span.of("Box 1 is blue.")) == (
        "judge",
        "contradicted",
        "blue",
    )
    assert done.returncode == 1


def test_below_the_floor_an_unsure_case_fails_with_no_call(run, endpoint):
    run([0.7, 0.95], start="Tin", min_similarity=0.3)
    assert ([result.verdict for result in results()], endpoint.requests) == (["fail", "pass"], [])
    assert results()[0].findings[0].message.startswith("off-topic")


@pytest.mark.parametrize("reply", ["Looks right to me.", (500, {}), "cut off"])
def test_no_opinion_is_no_pass_and_is_asked_for_again(run, endpoint, reply):
    endpoint.script = [endpoint.completion(says("correct"), "length") if reply == "cut off" else reply]
    assert run([0.7]).returncode == 2
    assert [(r.verdict, r.checks["judge"]) for r in results()] == [("error", "broke")]
    endpoint.script = [says("correct")]
    assert run([0.7]).returncode == 0


@pytest.mark.parametrize(("status", "calls"), [(401, 1), (400, 5)])
def test_a_judge_that_always_fails_stops_the_run(run, endpoint, status, calls):
    endpoint.reply = lambda _: (status, {"detail": "No."})
    done = run([0.5] * 20)
    assert (done.returncode, len(endpoint.requests)) == (2, calls)


@pytest.mark.parametrize(("change", "calls", "is_comparable"), [
    ({"timeout": 9}, 1, True),
    ({"band": [0.1, 0.9]}, 1, False),
    ({"min_similarity": 0.1}, 1, False),
    ({"model": "other"}, 2, False),
    ({"parameters": {"temperature": 1}}, 2, False),
])  # fmt: skip
def test_opinions_are_cached_and_signed(run, factlint, endpoint, change, calls, is_comparable):
    endpoint.reply = lambda _: says("correct")
    run([0.3])
    run([0.3], out="new", **change)
    assert len(endpoint.requests) == calls
    assert factlint("compare", "out", "new").returncode == (0 if is_comparable else 2)


def test_a_judge_at_another_address_resumes_no_opinions(run, endpoint, endpoints):
    other = endpoints()
    endpoint.script, other.script = [says("correct")], [says("contradicted")]
    run([0.5])
    assert "differs in judge.url" in run([0.5], url=other.url).stderr
    run([0.5], "--overwrite", url=other.url)
    assert results()[0].verdict == "fail"


def test_the_key_reaches_no_file(run, endpoint, key):
    endpoint.script = [json.dumps({"verdict": "omitted", "reason": key}).replace("/", "\\/"), f"Hello, {key}"]
    done = run([0.5, 0.5], key_env="BOT_KEY")
    assert [result.verdict for result in results()] == ["fail", "error"]
    assert "4f9Qz" not in done.stdout + done.stderr
    assert [file for file in Path().rglob("*.*") if file.is_file() and b"4f9Qz" in file.read_bytes()] == []


@pytest.mark.parametrize(("options", "judge", "said"), [
    ([], {"url": None}, "There is no default"),
    ([], {"band": [0.8, 0.2]}, "lower score to the higher"),
    ([], {"key_env": "NO_SUCH_KEY"}, "judge.key_env"),
    (["--set", "similarity=false"], {"min_similarity": 0.2}, "needs BERTScore"),
])  # fmt: skip
def test_mistakes(run, options, judge, said):
    done = run([0.5], *options, **judge)
    assert done.returncode == 2
    assert said in done.stderr


@pytest.mark.slow
@pytest.mark.models
def test_with_the_real_checks(factlint, endpoint, own_cache):
    endpoint.reply = lambda _: says("contradicted")
    cases = [{"candidate": text, "reference": REFERENCE} for text in (REFERENCE, "Box 2 is red.", "")]
    judge = {"url": endpoint.url, "model": "m", "band": [0, 1]}
    Path("suite.yaml").write_text(json.dumps({"preset": "fast", "cases": cases, "judge": judge}))
    factlint("run", "suite.yaml", "--out", "out", "--no-cache")
    assert [result.has_error_from("judge") for result in results()] == [True, False, False]

    header = read_header(Path("out"))
    assert header.measured_with["judge"]["prompt_version"]
    assert (
        measuring.measurer_for(pickle.loads(pickle.dumps(header.settings))).signature == header.measured_with
    )

    factlint("run", "suite.yaml", "--out", "off", "--set", "judge=false")
    factlint("run", "out", "--out", "again", "--preset", "fast")
    assert [results(folder)[0].verdict for folder in ("off", "again")] == ["pass", "pass"]
    assert "judge" not in read_run(Path("off")).signature
    assert len(endpoint.requests) == 1
