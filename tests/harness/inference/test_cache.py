import sqlite3

import pytest

from factlint.harness.inference.cache import OutputCache


class Shouter:
    def __init__(self):
        self.asked = []

    def __call__(self, texts):
        self.asked += texts
        return [(text, text.upper().encode()) for text in texts]


@pytest.fixture
def model():
    return Shouter()


def test_each_distinct_input_is_computed_once_across_runs(tmp_path, model):
    assert OutputCache(tmp_path).answer("m", ["a", "b", "a"], model) == [b"A", b"B", b"A"]
    assert OutputCache(tmp_path).answer("m", ["c", "b"], model) == [b"C", b"B"]
    assert model.asked == ["a", "b", "c"]


def test_models_do_not_share_answers(tmp_path, model):
    for key in ("first", "second"):
        OutputCache(tmp_path).answer(key, ["a"], model)
    assert model.asked == ["a", "a"]


def test_a_changed_value_is_not_believed(tmp_path, model):
    OutputCache(tmp_path).answer("m", ["a"], model)
    with sqlite3.connect(tmp_path / "outputs.sqlite") as database:
        database.execute("UPDATE outputs SET value = x'5a'")
    assert OutputCache(tmp_path).answer("m", ["a"], model) == [b"A"]


def test_a_damaged_file_is_rebuilt(tmp_path, model):
    (tmp_path / "outputs.sqlite").write_bytes(b"not a database" * 100)
    for _ in range(2):
        assert OutputCache(tmp_path).answer("m", ["a"], model) == [b"A"]
    assert model.asked == ["a"]


def test_a_folder_that_cannot_be_made_costs_no_run(tmp_path, model):
    (tmp_path / "file").touch()
    assert OutputCache(tmp_path / "file" / "cache").answer("m", ["a"], model) == [b"A"]
