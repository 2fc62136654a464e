"""A run folder is whole or plainly unfinished, and is not replaced unasked."""

import errno
from pathlib import Path

import pytest

from factlint.reports import flagged


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture
def fill_disk(monkeypatch):
    """From the call on, the last of the reports cannot be written."""

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(flagged, "write_flagged", fail)


def test_a_run_that_stops_among_its_reports_is_unfinished(factlint, outputs, fill_disk):
    fill_disk()
    assert factlint("run", outputs("d.jsonl", "pf"), "--out", "run").returncode == 2
    assert list(contents("run")) == ["run.sqlite"]
    for command in ("report run", "calibrate run", "review run", "compare run run", "run run"):
        refused = factlint(*command.split())
        assert refused.returncode == 2 and "holds an unfinished run" in refused.stderr


def test_a_report_that_fails_leaves_the_run_as_it_was(factlint, outputs, fill_disk):
    factlint("run", outputs("d.jsonl", "pf"), "--out", "run")
    before = contents("run")
    fill_disk()
    assert factlint("report", "run", "--set", "thresholds.score=0.01").returncode == 2
    after = contents("run")
    assert b'"score":0.01' not in after.pop("run.sqlite")
    assert after == {name: content for name, content in before.items() if name != "run.sqlite"}


def test_the_drafts_of_a_killed_run_are_thrown_away(factlint, outputs):
    Path("run/.drafts").mkdir(parents=True)
    Path("run/.drafts/baseline.md").write_text("stale")
    assert factlint("run", outputs("d.jsonl", "pf"), "--out", "run").returncode == 0
    assert not {".drafts", "baseline.md"} & contents("run").keys()


@pytest.mark.parametrize("setting", ["thresholds.score=0.9", "unsupported=warning"])
def test_verdicts_under_another_policy_are_not_replaced_unasked(factlint, outputs, setting):
    command = ("run", outputs("d.jsonl", "pf"), "--out", "run")
    factlint(*command)
    before = contents("run")["summary.json"]
    refused = factlint(*command, "--set", setting)
    assert refused.returncode == 2 and f"differs in {setting.partition('=')[0]}" in refused.stderr
    assert "factlint report run" in refused.stderr and contents("run")["summary.json"] == before
    assert factlint(*command, "--set", "gate.min_pass_rate=1").returncode == 1
    assert factlint(*command, "--set", setting, "--overwrite").returncode == 0


@pytest.mark.parametrize(("limit", "left_out"), [(1, 2), (3, 0), (9, 0)])
def test_a_limited_run_says_so(factlint, outputs, read_json, limit, left_out):
    factlint("run", outputs("d.jsonl", "ppf"), "--out", "run", "--limit", limit)
    shown = factlint("report", "run").stdout
    assert read_json("run/summary.json")["left_out"] == left_out
    for text in (
        " ".join(shown.split()),
        *(Path("run", name).read_text("utf-8") for name in ("summary.md", "report.html")),
    ):
        assert ("--limit left out 2 cases." in text) == bool(left_out)
