import errno
import json
import shutil
from pathlib import Path

import pytest

from factlint.harness.core.atomic import atomic_writer
from factlint.harness.core.errors import FactlintError
from factlint.harness.results.review.labels import editing_labels, read_labels
from factlint.harness.run.run_folder import read_run

DATA = Path(__file__).parents[2] / "data"
BASELINES = sorted(DATA.glob("baseline-format-*"))


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, failure):
    path = tmp_path / "results.jsonl"
    path.write_text("old")
    with pytest.raises(type(failure)), atomic_writer(path) as file:
        file.write("half of the new")
        raise failure
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    path = tmp_path / "gone" / "summary.md"
    with pytest.raises(FileNotFoundError) as raised, atomic_writer(path):
        pass
    assert raised.value.filename == str(path)


def test_two_writers_do_not_mix_their_words(tmp_path):
    path = tmp_path / "summary.md"
    with atomic_writer(path) as slow:
        slow.write("the later")
        with atomic_writer(path) as quick:
            quick.write("the earlier and longer")
    assert path.read_text() == "the later"


def test_labels_keep_their_permissions_and_their_content(tmp_path):
    path = Path(shutil.copy(DATA / "labels-format-1.jsonl", tmp_path))
    path.chmod(0o600)
    with editing_labels(path):
        pass
    assert path.stat().st_mode & 0o777 == 0o600
    assert read_labels(path) == read_labels(DATA / "labels-format-1.jsonl") != {}


@pytest.mark.parametrize("stored", BASELINES, ids=lambda path: path.name)
def test_a_stored_baseline_opens(stored):
    assert [result.verdict for result in read_run(stored).results] == ["fail", "pass", "pass", "pass"]


def test_a_baseline_stored_before_claims_has_none():
    results = read_run(DATA / "baseline-format-1").results
    assert [(result.claims, result.faithfulness) for result in results] == [(None, None)] * 4


@pytest.mark.parametrize(
    ("summary", "message"),
    [
        (json.dumps({"format_version": 99, "all": "new"}), "format 99.*Upgrade factlint"),
        ('{"format_version": 1, "sign', "not a run's summary"),
        ("[" * 100_000, "not a run's summary"),
    ],
    ids=["newer", "cut short", "nested without end"],
)
def test_a_baseline_that_cannot_be_read_is_refused(tmp_path, summary, message):
    folder = shutil.copytree(BASELINES[-1], tmp_path / "run")
    (folder / "summary.json").write_text(summary)
    with pytest.raises(FactlintError, match=message):
        read_run(folder)
