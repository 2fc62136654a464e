import re

import pytest
import yaml

BOTH = ["wrong"] * 20 + ["correct"] * 20


def figures(done, signal):
    (line,) = [line for line in done.stdout.splitlines() if line.startswith(f"  {signal}")]
    return [float(value) for value in re.findall(r"(\d\.\d\d) \(", line)]


def test_the_proposed_threshold_does_what_was_promised(factlint, outputs, read_json):
    outputs("cases.jsonl", "s" * 40, label=BOTH, entailment=[0.6] * 20 + [0.995] * 20)
    factlint("run", "cases.jsonl", "--out", "run", "--set", "thresholds.score=0.03")
    done = factlint("calibrate", "run")
    assert done.returncode == 0
    assert [figures(done, signal)[0] for signal in ("Verdict, at", "Verdict, tuned", "BERTScore")] == [
        0.5,
        1,
        0.5,
    ]

    proposed = yaml.safe_load(done.stdout.split("\n\n")[-1])["thresholds"]
    assert list(proposed) == ["score"]
    factlint("report", "run", "--set", f"thresholds.score={proposed['score']}")
    assert read_json("run/summary.json")["agreement"]["balanced_accuracy"] == 1


def test_a_goal_out_of_reach_gets_no_threshold(factlint, outputs):
    factlint("run", outputs("cases.jsonl", "f" * 15 + "p" * 25, label=BOTH), "--out", "run")
    assert (
        "No threshold gives a recall of at least 90%"
        in factlint("calibrate", "run", "--recall", "0.9").stdout
    )
    done = factlint("calibrate", "run", "--precision", "0.9")
    assert figures(done, "Check: numbers") == [0.88, 1, 0.75]
    assert yaml.safe_load(done.stdout.split("\n\n")[-1]) == {
        "thresholds": {"score": 0.5, "similarity": 0.555}
    }


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        ({}, "No judged case has a label"),
        ({"label": ["correct"] * 40}, 'Every label is "correct"'),
        ({"label": ["wrong"] * 9 + ["correct"] * 31}, "Too few labels"),
        ({"label": BOTH, "group": "abcd" * 10}, "Too few groups"),
        ({"label": BOTH[:30] + [None] * 10}, "missed errors cannot be counted"),
    ],
)
def test_with_too_little_to_go_on_nothing_is_proposed(factlint, outputs, columns, reason):
    factlint("run", outputs("cases.jsonl", "f" * 30 + "p" * 10, **columns), "--out", "run")
    done = factlint("calibrate", "run")
    assert done.returncode == 0 and reason in " ".join(done.stdout.split())
    assert "thresholds:" not in done.stdout


def test_runs_of_the_same_cases_are_ranked(factlint, outputs):
    for name, entailment in [("guessing", [0.1, 0.99] * 20), ("knowing", [0.1] * 20 + [0.99] * 20)]:
        outputs("cases.jsonl", "s" * 40, label=BOTH, entailment=entailment)
        factlint("run", "cases.jsonl", "--out", name, "--set", f"models.nli=org/{name}")
    done = factlint("calibrate", "guessing", "knowing")
    assert figures(done, "1. knowing") == [1, 0.5] and figures(done, "2. guessing")[0] <= 0.5
    assert "models.nli: org/guessing -> org/knowing" in done.stdout
    assert "knowing ranks first, significantly." in done.stdout

    factlint("run", outputs("others.jsonl", "f" * 40, label=BOTH), "--out", "others")
    refused = factlint("calibrate", "knowing", "others")
    assert refused.returncode == 2 and "no labelled case in common" in refused.stderr
