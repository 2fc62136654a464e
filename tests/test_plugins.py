"""Users' own checks, through the whole pipeline. The built-in checks run without their NLI model."""

import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import factlint
from factlint._runs.publishing import republish
from factlint.harness.run.run_folder import read_header, read_run

pytestmark = pytest.mark.models

NO_MODELS = {"similarity": False, "checks.entailment": False}
CASES = [{"candidate": text, "reference": text, "label": "correct"} for text in ("A red tap.", "A blue tap.")]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def write_check(body, parameters="", module="rules"):
    head = f"import sys\nfrom factlint.plugins import Fault\ndef colour(case{parameters}):\n"
    Path(f"{module}.py").write_text(f"{head}    if 'red' in case.candidate:\n        {body}\n")


def run(plugins="rules:colour", out=None, **settings):
    return factlint.evaluate(CASES, settings={**NO_MODELS, "plugins": plugins, **settings}, out=out)


def test_the_manuals_example():
    manual = (Path(__file__).parents[1] / "docs" / "plugins.md").read_text("utf-8")
    for name, language in {"house_rules.py": "python", "suite.yaml": "yaml"}.items():
        Path(name).write_text(re.search(f"```{language}\n(.*?)```", manual, re.DOTALL)[1])
    done = factlint.evaluate("suite.yaml", settings=NO_MODELS, out="run")
    (finding,) = [finding for finding in done.results[0].findings if finding.check == "links"]
    assert finding.candidate_span.of(done.results[0].candidate) == "https://example.com/track"
    bound = done.summary["gate"]["bounds"][0]
    assert (bound["check"], bound["actual"], done.passed) == ("links", 1, False)
    assert "| links | 1 |" in Path("run/summary.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("body", "verdict", "error"),
    [
        ("yield Fault('red', (2, 5), evidence=('reference', 0, (2, 5)))", "fail", None),
        ("yield Fault('red', severity='warning')", "pass", None),
        ("return [Fault('a lone \\ud800')]", "fail", None),
        ("yield 1 / 0", "error", "ZeroDivisionError: division by zero, at rules.py:5"),
        ("sys.exit(0)", "error", "SystemExit"),
        ("return False", "error", "not iterable"),
        ("yield 'red'", "error", "must yield factlint.plugins.Fault, not str"),
        ("yield Fault('red', (2, 99))", "error", "marks no text in the candidate"),
        ("yield Fault('red', (-3, -1))", "error", "marks no text"),
        ("yield Fault('red', evidence=('source', 0, None))", "error", "no source with index 0"),
        ("yield Fault('red', severity='fatal')", "error", "severity: Input should be 'error' or 'warning'"),
        ("yield Fault(case.label)", "error", "no attribute 'label'"),
        ("case.candidate = ''", "error", "FrozenInstanceError"),
    ],
)
def test_what_a_check_does_to_its_case_alone(body, verdict, error):
    write_check(body)
    red, blue = run(out="run", unsupported="warning", **{"thresholds.score": 0.01}).results
    assert (red.verdict, blue.verdict, blue.checks["colour"]) == (verdict, "pass", "ran")
    assert red.checks["colour"] == ("broke" if error else "ran")
    assert error in red.error if error else [finding.check for finding in red.findings] == ["colour"]


def test_options_take_their_parameters_types_and_prints_stay_out_of_the_results(capsys):
    write_check("print('hm'); yield Fault(repr([a, b, c, d]))", ", a: 'list[int]', b=True, c=0.5, d=''")
    options = {"a": [1, 2], "b": "no", "c": 2, "d": "007"}
    (finding,) = run([{"use": "rules:colour", "name": "paint", "options": options}]).results[0].findings
    assert (finding.check, finding.message) == ("paint", "[[1, 2], False, 2.0, '007']")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("plugins", "message"),
    [
        ("rule:colour", "No module named 'rule'.*must be in"),
        ("rules:color", "has no attribute 'color'"),
        ("rules.py:colour", "Write module:function"),
        ("rules:sys", "is a module. Name a function"),
        ("colour", 'no installed package offers the check "colour"'),
        ("json:colour", "already in use; rename it"),
        (["rules:colour", "rules:colour"], 'two checks are called "colour"'),
        ([{"use": "rules:colour", "name": "dates"}], 'two checks are called "dates"'),
        ([{"use": "rules:colour", "options": {"mots": 1}}], "unexpected keyword argument 'mots'"),
        ([{"use": "rules:colour", "options": {"most": "many"}}], "options.most does not fit"),
    ],
)
def test_a_mistake_stops_the_run_before_it_starts(plugins, message):
    write_check("yield Fault('red')", ", most: int = 1")
    write_check("yield Fault('red')", module="json")
    with pytest.raises(factlint.FactlintError, match=message):
        run(plugins)


def test_the_gate_knows_the_suites_checks_and_no_others():
    write_check("yield Fault('red')")
    with pytest.raises(factlint.FactlintError, match='Did you mean "colour"'):
        run(**{"gate.max_check_errors": {"color": 0}})


def test_an_edit_to_a_check_or_its_helper_is_never_resumed():
    write_check("import helper; yield Fault(helper.WORD)")
    for word in ("old", "new"):
        Path("helper.py").write_text(f"WORD = '{word}'")
        assert run(out=word).results[0].findings[0].message == word
    with pytest.raises(factlint.FactlintError, match=r"differs in checks\.colour\.code"):
        run(out="old")


def test_an_installed_check_runs_only_when_named(monkeypatch):
    metadata = Path("site/acme-1.0.dist-info")
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[factlint.checks]\npaint = acme_rules:colour\n")
    write_check("yield Fault('red')", module="site/acme_rules")
    monkeypatch.syspath_prepend(Path("site").resolve())
    assert run([]).results[0].verdict == "pass" and "acme_rules" not in sys.modules
    assert [finding.check for finding in run("paint").results[0].findings] == ["paint"]


def test_a_run_folder_runs_no_code_and_a_worker_needs_only_the_settings():
    write_check("yield Fault('red')", module="once")
    first = run([{"use": "once:colour", "folder": str(Path.cwd())}], out="run")
    script = """
import json, pickle, sys
from factlint._runs.measuring import measurer_for
print(json.dumps(measurer_for(pickle.load(sys.stdin.buffer)).signature["checks"]))
"""
    settings = pickle.dumps(read_header(Path("run")).settings)
    worker = subprocess.run([sys.executable, "-c", script], input=settings, capture_output=True, cwd="run")
    assert json.loads(worker.stdout) == first.summary["signature"]["checks"]

    del sys.modules["once"]
    Path("once.py").write_text("raise SystemExit('imported')")
    with republish(Path("run"), {"gate.max_check_errors.colour": 0}) as again:
        assert (list(again.results()), again.summary.exit_status) == (first.results, 1)
    assert list(read_run(Path("run")).results) == first.results
    assert "colour" not in factlint.evaluate("run", settings=NO_MODELS).results[0].checks


def test_a_module_beside_the_suite_is_found_from_any_folder():
    for name in ("one", "two"):
        Path(name).mkdir()
        write_check(f"yield Fault('{name}')", module=f"{name}/rules")
        Path(name, "suite.yaml").write_text(json.dumps({"plugins": ["rules:colour"], "cases": CASES}))
        done = factlint.evaluate(f"{name}/suite.yaml", settings=NO_MODELS)
        assert done.results[0].findings[0].message == name


@pytest.mark.parametrize(
    "body", ["raise OSError(f'no luck with {KEY}')", "yield Fault(f'no luck with {KEY}')"]
)
def test_a_key_that_a_check_lets_slip_reaches_no_file(monkeypatch, body):
    monkeypatch.setenv("SHOP_TOKEN_2", key := "tk-4f9Qz81VbTt70")
    write_check(f"import os; KEY = os.environ['SHOP_TOKEN_2']; {body}")
    run(out="run")
    assert "no luck with [hidden]" in Path("run/results.jsonl").read_text("utf-8")
    assert [file for file in Path("run").iterdir() if key.encode() in file.read_bytes()] == []


@pytest.mark.parametrize(
    "options",
    [{"api_key": "hunter2"}, {"headers": {"Authorization": "hunter2"}}, {"login": "me:hunter2hunter2"}],
)
def test_a_key_among_the_options_is_refused(monkeypatch, options):
    monkeypatch.setenv("SHOP_PASSWORD", "hunter2hunter2")
    write_check("yield Fault('red')", ", **options")
    with pytest.raises(factlint.FactlintError, match="seems to hold a key") as stop:
        run([{"use": "rules:colour", "options": options}], out="run")
    assert "hunter2" not in str(stop.value) and not Path("run").exists()
