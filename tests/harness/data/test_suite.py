from pathlib import Path
from typing import get_args

import pytest

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.settings import Preset, Settings
from factlint.harness.data.suite import load_suite, override_settings, parse_overrides, suite_from_rows

ROW = {"candidate": "c", "reference": "r"}
CASES = "\ncases: [{candidate: c, reference: r, tags: [billing, v1.2]}]\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_load(text, *assignments):
        Path("suite.yaml").write_text(text, encoding="utf-8")
        return load_suite(Path("suite.yaml"), parse_overrides(assignments))

    return write_and_load


@pytest.fixture
def refusal(load):
    def message(text, *assignments):
        with pytest.raises(FactlintError) as error:
            load(text, *assignments)
        return str(error.value)

    return message


@pytest.mark.parametrize(
    ("text", "line", "cause", "mend"),
    [
        ("thresholds:\n  scor: 0.4", 2, 'unknown key "scor" under thresholds', 'Did you mean "score"?'),
        ("thresholds:\n  treshold: 0.4", 2, 'unknown key "treshold"', 'from "score" and "similarity"'),
        ("min_pass_rate: 0.9", 1, "unknown key", 'Did you mean "gate.min_pass_rate"?'),
        ("gate:\n  data: d.csv", 2, "unknown key", 'Did you mean "data", at the top level?'),
        ("gate:\n  max_check_errors:\n    date: 0", 3, 'unknown key "date"', 'Did you mean "dates"?'),
        ("gate:\n  min_pass_rate: 90", 2, "must be at most 1", "Did you mean 0.9?"),
        ("gate:\n  min_pass_rate: 90%", 2, "must be a number", "Did you mean 0.9?"),
        ("gate:\n  min_pass_rate: 0,9", 2, "must be a number", "Did you mean 0.9?"),
        ("gate:\n  min_pass_rate: yes", 2, 'is "yes"', "must be a number"),
        ("gate:\n  min_pass_rate: .nan", 2, 'is ".nan"', "must be a number"),
        ("gate:\n  min_pass_rate:", 2, "has no value", "write null"),
        ("gate: 0.9", 1, 'gate is "0.9"', '"min_pass_rate"'),
        ("preset: fats", 1, 'preset is "fats"', 'Did you mean "fast"?'),
        ("checks: {dates: flase}", 1, 'is "flase"', 'Did you mean "false"?'),
        ("similarity: {baseline: [0.8]}", 1, "similarity.baseline", "takes 3 values"),
        ("name: a\nname: b", 2, 'duplicate key "name"', "first used on line 1"),
        ("gate:\n  tags:\n    biling: {min_pass_rate: 1}", 3, "no case has the tag", 'mean "billing"?'),
        ("columns:\n  source: refrence", 2, 'no column "refrence"', 'Did you mean "reference"?'),
        ("data:\n  - gone.csv", 2, "gone.csv: no such file", "Check the path"),
        ("gate:\n\tmax_errors: 1", 2, "not valid YAML", "Use spaces in place of tabs"),
        ("name:\u00a0a\nmode: auto", 2, "not valid YAML", "Line 1 has a no-break space"),
        ('mode: auto\nname: "\\U99999999"', 2, "names no character", "Double the backslash"),
        ("name: 'open", 1, "not valid YAML", "Close the quotation mark"),
        ("name: a: b", 1, "not valid YAML", "quotation marks"),
        ("name: a\n---\nmode: auto", 3, "a second YAML document", "Remove the ---"),
        ("name: !!python/name:os.getcwd ''", 1, "is not allowed", "Remove it"),
        ("name: &loop [*loop]", 1, "nested more than 32 levels", "Flatten it"),
        pytest.param("name: " + "[" * 5000, 1, "nested more than 32 levels", "Flatten it", id="deep"),
    ],
)
def test_a_mistake_gets_place_cause_and_mend(refusal, text, line, cause, mend):
    [message] = refusal(text + CASES).splitlines()
    assert message.startswith(f"suite.yaml:{line}: ")
    assert cause in message
    assert mend in message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "suite.yaml: no cases"),
        ("just text", "suite.yaml:1: a suite is made of keys and values"),
        ("cases:\n  - just text", "suite.yaml:2: a case needs named fields"),
        ("cases:\n  - {candidate: Yes, today, reference: r}", 'suite.yaml:2: "today" reads as a key'),
        ("cases:\n  - candidate: Order #7 left", 'suite.yaml:2: YAML drops all from " #" on'),
    ],
)
def test_mistakes_in_inline_cases(refusal, text, message):
    assert refusal(text).startswith(message)


def test_all_mistakes_come_at_once(refusal):
    message = refusal("mode: x\nmode: auto\ndata: gone.csv\ngat: {}", "thresholds.score=2")
    places = [line.partition(": ")[0] for line in message.splitlines()]
    assert places == [f"suite.yaml:{line}" for line in (1, 2, 3, 4)] + ["--set thresholds.score"]


def test_alias_expansion_is_bounded(refusal):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert "aliases repeat this too many times" in refusal("\n".join(["a0: &a0 x", *levels]))


def test_anchors_and_merge_keys(load):
    suite = load("cases:\n- &first {candidate: a, reference: r}\n- {candidate: b, <<: *first}")
    assert [(case.candidate, case.references) for case in suite.cases()] == [("a", ("r",)), ("b", ("r",))]


@pytest.mark.parametrize("text", ["no", "007", "1.10", "2024-01-05", "12:30", "0x1F", "None", "true", "7"])
def test_text_stays_text(load, text):
    suite = load(
        f"name: {text}\nchecks: {{entities: {{aliases: {{{text}: [{text}]}}}}}}\n"
        f"gate: {{tags: {{{text}: {{min_pass_rate: 1}}}}}}\n"
        f"cases: [{{id: {text}, candidate: {text}, reference: {text}, tags: [{text}]}}]"
    )
    [case] = suite.cases()
    assert (suite.name, case.id, case.candidate, *case.references, *case.tags) == (text,) * 5
    assert suite.settings.checks.entities.aliases == {text: (text,)}


def test_short_forms(load):
    text = "similarity: false\nchecks: {dates: no, numbers: off, entities: {terms: Pro}}\ngate:\nmodels:"
    settings = load(text + CASES, "checks.numbers.tolerance=0.1").settings
    assert not (
        settings.similarity.enabled or settings.checks.dates.enabled or settings.checks.numbers.enabled
    )
    assert (settings.checks.entities.terms, settings.checks.numbers.tolerance) == (("Pro",), 0.1)


def test_paths_are_relative_to_the_suite_and_ids_run_on(tmp_path):
    (tmp_path / "my-nli").mkdir()
    (tmp_path / "a.csv").write_text("said,reference\nc,r\n")
    (tmp_path / "b.jsonl").write_text('{"said": "c", "source": "s"}')
    text = "data: [a.csv, b.jsonl]\ncolumns: {candidate: said}\nmodels: {nli: my-nli, encoder: org/name}"
    (tmp_path / "nightly.yml").write_text(text + CASES)
    suite = load_suite(tmp_path / "nightly.yml")
    assert [(case.id, case.candidate) for case in suite.cases()] == [("1", "c"), ("2", "c"), ("3", "c")]
    assert (suite.name, suite.case_count) == ("nightly", 3)
    assert suite.settings.models.nli == str((tmp_path / "my-nli").resolve())
    assert suite.settings.models.encoder == "org/name"


@pytest.mark.parametrize("preset", get_args(Preset))
def test_presets_load(preset):
    suite = suite_from_rows([ROW], {"preset": preset})
    assert (type(suite.settings), suite.settings.preset, suite.name) == (Settings, preset, "cases")


def test_overrides_beat_the_suite_which_beats_the_preset(load):
    fast = suite_from_rows([ROW], {"preset": "fast"}).settings
    text = "models: {nli: mine}\ngate: {min_pass_rate: 0.5, max_errors: 3}" + CASES
    settings = load(text, "preset=fast", "gate.max_errors=1").settings
    assert (settings.models.encoder, settings.models.nli) == (fast.models.encoder, "mine")
    assert (settings.gate.min_pass_rate, settings.gate.max_errors) == (0.5, 1)


@pytest.mark.parametrize(
    ("assignment", "value"),
    [
        ("key=0.9", 0.9),
        ("key = false", False),
        ("key=null", None),
        ("key=1.10", "1.10"),
        ("key=a=b: #c", "a=b: #c"),
        ("key=[NO, 007]", ["NO", "007"]),
        ("key={a: 1}", {"a": 1}),
    ],
)
def test_parse_overrides(assignment, value):
    assert parse_overrides([assignment]) == {"key": value}


@pytest.mark.parametrize("assignment", ["key", "=1", "key=", "key=[open", "key={a: 1, a: 2}"])
def test_unreadable_overrides(assignment):
    with pytest.raises(FactlintError, match=r'^--set "'):
        parse_overrides([assignment])


@pytest.mark.parametrize(
    "overrides",
    [
        {"gate.tags.v1.2.min_pass_rate": 1},
        {"gate": {"tags": {"v1.2": {"min_pass_rate": 1}}}},
        {"gate.tags": {"v1.2": {"min_pass_rate": "1"}}},
    ],
)
def test_override_keys_are_dotted_or_nested(overrides):
    assert override_settings(Settings(), overrides).gate.tags["v1.2"].min_pass_rate == 1


def test_override_settings_keeps_the_rest(load):
    text = "models: {nli: mine}\nchecks: {entities: {aliases: {U.S.: [USA]}}}\ngate: {tags: {billing: {}}}"
    settings = load(text + CASES).settings
    assert override_settings(settings, {}) == settings
    for assignment in ("thresholds.score=0.7", "preset=fast"):
        expected = load(text + CASES, assignment).settings
        assert override_settings(settings, parse_overrides([assignment])) == expected


@pytest.mark.parametrize(
    ("key", "message"),
    [("columns.id", "the cases have been read already"), ("gate.max_error", 'Did you mean "max_errors"')],
)
def test_override_settings_refuses(key, message):
    with pytest.raises(FactlintError, match=f"--set {key}: .*{message}"):
        override_settings(Settings(), {key: 1})
