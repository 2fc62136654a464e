"""Which settings reach which system or judge. Suites are only loaded: no address is called."""

import json

import pytest

from factlint import FactlintError
from factlint.harness.data.suite import load_systems, parse_overrides

A, B, C = (f"http://127.0.0.1:{port}/v1" for port in (8001, 8002, 8003))
AT_A = {"url": A, "model": "m", "key_env": "A_KEY"}


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cases.csv").write_text("question,reference,candidate,old,new\nWhy?,So.,So.,So.,So.\n")

    def load(assignments, **keys):
        (tmp_path / "suite.yaml").write_text(json.dumps({"data": "cases.csv", **keys}))
        return load_systems(tmp_path / "suite.yaml", parse_overrides(assignments.split()))

    return load


def generating(**sections):
    return {name: {"generate": section} for name, section in sections.items()}


def sections(suites):
    return [suite.generation.prompter.settings for suite in suites]


STORED = {name: {"generate": False, "columns": {"candidate": name}} for name in ("old", "new")}


@pytest.mark.parametrize(("assignment", "systems", "said"), [
    ("generate.model=new", generating(a={"model": "x"}, b={"model": "y"}), "systems.NAME.generate.model"),
    ("generate.model=new", generating(a={"model": "x"}, b={"command": "cat"}), "systems.NAME.generate.model"),
    ("generate.model=new", generating(a={"model": "x"}, b=False), "systems.NAME.generate.model"),
    ("generate.command=cat", generating(a={"url": B}, b={"url": C}), "systems.NAME.generate.command"),
    ("generate.key_env=KEY", generating(a={"url": B}, b={"url": C}), "systems.NAME.generate.key_env"),
    ("generate.parameters.seed=7", generating(a={"parameters": {"seed": 1}}, b={"parameters": {"seed": 2}}),
     "systems.NAME.generate.parameters.seed"),
    ("generate.model=new", STORED, "no system generates"),
    ("columns.candidate=question", STORED, "systems.NAME.columns.candidate"),
    ("data=cases.csv", {"a": {"data": "./cases.csv"}, "b": {"data": "././cases.csv"}}, "systems.NAME.data"),
])  # fmt: skip
def test_an_override_that_no_system_would_use_is_refused(load, assignment, systems, said):
    with pytest.raises(FactlintError, match=f"--set {assignment.partition('=')[0]}: .*{said}"):
        load(assignment, generate=AT_A, systems=systems)


@pytest.mark.parametrize(("assignment", "models"), [
    ("generate.model=new", ["new", "own"]),
    ("systems.b.generate.model=new", ["m", "new"]),
    ("generate.parameters.seed=null", ["m", "own"]),
])  # fmt: skip
def test_an_override_that_some_system_uses(load, assignment, models):
    suites = load(assignment, generate=AT_A, systems=generating(a={}, b={"model": "own"}))
    assert [section.model for section in sections(suites)] == models


@pytest.mark.parametrize("name", ["generate", "judge"])
@pytest.mark.parametrize(("assignments", "key_env"), [
    ("X.model=other", "A_KEY"),
    (f"X.url={A}/other", "A_KEY"),
    (f"X.url={B}", None),
    (f"X.url={B} X.key_env=B_KEY", "B_KEY"),
    (f"X.key_env=B_KEY X.url={B}", "B_KEY"),
])  # fmt: skip
def test_a_key_does_not_follow_a_changed_address(load, name, assignments, key_env):
    suites = load(assignments.replace("X.", f"{name}."), **{name: AT_A})
    assert (suites[0].settings.judge if name == "judge" else sections(suites)[0]).key_env == key_env


@pytest.mark.parametrize(("assignments", "own", "keys"), [
    ("generate.key_env=KEY", {"url": B}, ["KEY", None]),
    ("systems.b.generate.key_env=KEY", {"url": B}, ["A_KEY", "KEY"]),
    ("", {"key_env": "KEY"}, ["A_KEY", "KEY"]),
    (f"generate.url={C}", {"key_env": "KEY"}, [None, None]),
    (f"systems.b.generate.url={C}", {"url": B, "key_env": "KEY"}, ["A_KEY", None]),
])  # fmt: skip
def test_a_key_reaches_only_the_systems_on_its_server(load, assignments, own, keys):
    suites = load(assignments, generate=AT_A, systems=generating(a={}, b=own))
    assert [section.key_env for section in sections(suites)] == keys


def test_a_key_with_no_address_beside_it_is_shared_on_one_server_only(load):
    shared = {"model": "m", "key_env": "KEY"}
    suites = load("", generate=shared, systems=generating(a={"url": A}, b={"url": f"{A}/b"}))
    assert [section.key_env for section in sections(suites)] == ["KEY", "KEY"]
    with pytest.raises(FactlintError, match="would send one key to"):
        load("generate.key_env=KEY", generate={"model": "m"}, systems=generating(a={"url": A}, b={"url": B}))
