import json
import shlex
import shutil
from importlib.resources import files
from pathlib import Path

import pytest

import factlint as package


@pytest.fixture
def scored(factlint, outputs):
    def run(name, letters, *options):
        factlint("run", outputs(f"{name}.jsonl", letters), "--out", name, *options)
        return name

    return run


def test_compare_prints_the_json_of_the_contract_and_writes_its_files(factlint, scored, read_json):
    done = factlint("compare", scored("old", "ppppfp"), scored("new", "psfppp"), "--json", "--out", "diff")
    found = json.loads(done.stdout)
    assert (done.returncode, found["regressed"], found["fixed"]) == (0, ["c1", "c2"], ["c4"])
    assert (found["delta"], found["p_value"]) == pytest.approx((-1 / 6, 1))
    assert found["interval"] == pytest.approx([-4 / 6, 2 / 6], abs=1e-5)
    assert found == read_json("diff/comparison.json")
    assert sorted(path.suffix for path in Path("diff").iterdir()) == [".html", ".json", ".md"]


def test_unlike_runs_are_refused_with_a_mend_that_works(factlint, scored):
    scored("old", "pp")
    scored("new", "pf", "--preset", "fast", "--set", "thresholds.score=0.7", "--set", "gate.max_errors=1")
    refused = factlint("compare", "old", "new")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "policy.thresholds.score: 0.5 -> 0.7" in refused.stderr and "models.nli:" in refused.stderr
    assert "Settings that differ" in factlint("compare", "old", "new", "--force").stdout

    (mend,) = [line for line in refused.stderr.splitlines() if line.startswith("  factlint run old")]
    assert factlint(*shlex.split(mend)[1:]).returncode == 0
    assert json.loads(factlint("compare", "old-again", "new", "--json").stdout)["regressed"] == ["c1"]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("summary.json", None, "factlint report new"),
        ("summary.json", "[]", "is not a run's summary"),
        ("summary.json", '{"format_version": 99}', "Upgrade factlint"),
        ("results.jsonl", "", "has 0 cases, and the run had 2"),
        ("results.jsonl", "{", "results.jsonl:1 is not a result"),
    ],
)
def test_a_damaged_run_is_refused(factlint, scored, file, content, message):
    scored("old", "pp")
    path = Path(scored("new", "pp"), file)
    path.unlink() if content is None else path.write_text(content)
    done = factlint("compare", "old", "new")
    assert done.returncode == 2 and message in done.stderr


@pytest.mark.parametrize(
    ("letters", "bound", "status"),
    [
        ("sppppppp", "", 0),
        ("sfffffpp", "", 0),
        ("sffffffp", "", 1),
        ("sfpppppp", ", max_new_similar_but_wrong: 0", 0),
        ("pspppppp", ", max_new_similar_but_wrong: 0", 1),
        ("sppppppps", ", max_new_similar_but_wrong: 0", 1),
    ],
)
def test_the_gate_holds_a_run_to_its_baseline(factlint, scored, outputs, letters, bound, status):
    Path("evals").mkdir()
    shutil.move(scored("release", "sppppppp"), "evals")
    Path("evals/release/run.sqlite").unlink()
    outputs("evals/new.jsonl", letters)
    Path("evals/suite.yaml").write_text(f"data: new.jsonl\ngate: {{baseline: release{bound}}}")
    done = factlint("run", "evals/suite.yaml", "--out", "new")
    assert done.returncode == status and "Against the baseline" in done.stdout
    assert ("newly similar but wrong: c" in done.stdout) == ("s" in letters[1:])
    assert factlint("report", "new").returncode == status and Path("new/baseline.html").exists()
    for _ in range(2):
        assert factlint("report", "new", "--set", "gate.baseline=null").returncode == 0
    assert not Path("new/baseline.html").exists()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("gate: {baseline: gone}", "is not a run folder: it does not exist"),
        ("gate: {baseline: new}", "this run's own folder"),
        ("gate: {baseline: old}\nunsupported: warning", "--set unsupported=warning"),
        ("gate:\n  baseline:", "suite.yaml:3: gate.baseline has no value"),
        ("gate: {max_new_similar_but_wrong: 0}", "Name it with gate.baseline"),
        ("systems: {a: {}}", "one system cannot be ranked"),
        ("systems:\n  a:\n  b:", 'suite.yaml:4: "b" reads the same outputs as "a"'),
        ("systems: {a: {}, A: {data: x.jsonl}}", "would share a folder"),
        ("systems: {a: {}, ../b: {data: x.jsonl}}", "cannot name a system's folder"),
        ("systems:\n  a: {}\n  b: {data: x.jsonl}", "suite.yaml:4: x.jsonl"),
        ("systems:\n  a: {}\n  b: {columns: {candidate: v2}}", 'suite.yaml:4: no column "v2"'),
    ],
)
def test_a_bad_baseline_or_system_stops_the_run_before_it_starts(factlint, scored, keys, message):
    scored("old", "pp")
    Path("suite.yaml").write_text(f"data: old.jsonl\n{keys}\n")
    done = factlint("run", "suite.yaml", "--out", "new")
    assert done.returncode == 2 and message in done.stderr
    assert not Path("new").exists()


def test_a_baseline_that_barely_pairs_does_not_hold(factlint, scored, outputs):
    scored("old", "p" * 8)
    outputs("new.jsonl", "ppp")
    done = factlint("run", "new.jsonl", "--out", "new", "--set", "gate.baseline=old")
    assert done.returncode == 1 and "only 3 of the baseline's 8 cases" in Path("new/summary.json").read_text()


def test_a_folder_of_several_systems_is_not_changed_unasked(factlint, outputs):
    outputs("a.jsonl", "pp"), outputs("b.jsonl", "pf")
    Path("suite.yaml").write_text("systems: {a: {data: a.jsonl}, b: {data: b.jsonl}}")
    assert factlint("run", "suite.yaml", "--out", "all").returncode == 0
    before = sorted(Path("all").rglob("*"))
    for command in (["suite.yaml", "--set", "locale.date_order=day_first"], ["a.jsonl"]):
        refused = factlint("run", *command, "--out", "all")
        assert refused.returncode == 2 and "--overwrite" in refused.stderr
        assert sorted(Path("all").rglob("*")) == before
    assert factlint("run", "a.jsonl", "--out", "all", "--overwrite").returncode == 0
    assert not list(Path("all").glob("ranking.*"))


def test_several_systems_get_a_run_each_and_a_ranking(factlint, outputs, read_json):
    outputs("a.jsonl", "p" * 10, terse=["No."] * 10)
    outputs("b.jsonl", "p" * 9 + "f")
    Path("suite.yaml").write_text(
        "data: a.jsonl\ngate: {min_pass_rate: 0.5}\n"
        "systems:\n  terse: {columns: {candidate: terse}}\n  a:\n  b-1.5: {data: b.jsonl}\n"
    )
    done = factlint("run", "suite.yaml", "--out", "all")
    assert done.returncode == 1
    assert done.stdout.splitlines()[-1] == "Too few cases to tell which of a and b-1.5 is best."
    ranks = [(each["system"], each["rank"]) for each in read_json("all/ranking.json")["systems"]]
    assert ranks == [("a", 1), ("b-1.5", 1), ("terse", 3)]
    assert [read_json(f"all/{name}/summary.json")["counts"]["pass"] for name, _ in ranks] == [10, 9, 0]
    assert read_json("all/b-1.5-vs-terse.json")["outcome"] == "better"
    assert "such as all/terse" in factlint("compare", "all", "all/a").stderr
    with pytest.raises(package.FactlintError, match="several systems"):
        package.evaluate("suite.yaml")


@pytest.mark.models
def test_the_two_example_versions_show_the_dangerous_outcome(factlint, read_json):
    done = factlint("run", files("factlint.configs") / "example" / "versions.yaml", "--out", "demo")
    found = read_json("demo/v2-vs-v1.json")
    assert (done.returncode, found["outcome"], found["similarity_up_facts_down"]) == (0, "worse", True)
