import sqlite3
import subprocess
import sys

import pytest

from factlint.harness.cache import cache_file
from factlint.harness.cache.cache_file import FILE_NAME, CacheFile
from factlint.harness.cache.output_cache import BorrowedCache, OutputCache
from factlint.harness.core.errors import FactlintError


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
    with sqlite3.connect(tmp_path / FILE_NAME) as database:
        database.execute("UPDATE outputs SET value = x'5a'")
    assert OutputCache(tmp_path).answer("m", ["a"], model) == [b"A"]


def test_a_damaged_file_is_rebuilt(tmp_path, model):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    for _ in range(2):
        assert OutputCache(tmp_path).answer("m", ["a"], model) == [b"A"]
    assert model.asked == ["a"]


def test_a_folder_that_cannot_be_made_costs_no_run(tmp_path, model):
    (tmp_path / "file").touch()
    assert OutputCache(tmp_path / "file" / "cache").answer("m", ["a"], model) == [b"A"]


@pytest.mark.parametrize("damage", ["overwritten in the middle", "cut short", "another layout"])
def test_damage_anywhere_gives_right_answers_and_a_working_cache(tmp_path, model, damage):
    texts = [f"text {n} " * 30 for n in range(300)]
    shouted = [text.upper().encode() for text in texts]
    OutputCache(tmp_path).answer("m", texts, model)
    path = tmp_path / FILE_NAME
    database = sqlite3.connect(path)
    if damage == "another layout":
        database.executescript("DROP TABLE outputs; CREATE TABLE outputs (other)")
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    database.close()
    content = path.read_bytes()
    if damage != "another layout":
        path.write_bytes(
            content[:30_000] + (b"" if damage == "cut short" else b"\xff" * 20_000 + content[50_000:])
        )
    for _ in range(2):
        assert OutputCache(tmp_path).answer("m", texts, model) == shouted
    assert OutputCache(tmp_path).answer("m", texts, pytest.fail) == shouted


def test_the_entries_unused_longest_make_room(tmp_path, monkeypatch, model):
    monkeypatch.setenv("FACTLINT_CACHE_MB", "1")
    cache = OutputCache(tmp_path)
    for hour in range(30):
        monkeypatch.setattr(cache_file, "_age", lambda hour=hour: hour)
        cache.answer("m", ["daily", *(f"{hour} {n} " * 1000 for n in range(20))], model)
    model.asked.clear()
    cache.answer("m", ["daily", "0 0 " * 1000, "29 0 " * 1000], model)
    assert model.asked == ["0 0 " * 1000]
    sqlite3.connect(tmp_path / FILE_NAME).execute("PRAGMA wal_checkpoint")
    assert 700_000 < (tmp_path / FILE_NAME).stat().st_size <= 1_000_000


@pytest.mark.parametrize("size", ["1GB", "0", "-5"])
def test_a_size_that_cannot_be_read_is_refused(tmp_path, monkeypatch, size):
    monkeypatch.setenv("FACTLINT_CACHE_MB", size)
    with pytest.raises(FactlintError, match=f'FACTLINT_CACHE_MB: "{size}" is no size'):
        OutputCache(tmp_path)


WRITER = """
import sys
from pathlib import Path
from factlint.harness.cache.output_cache import OutputCache

cache = OutputCache(Path(sys.argv[1]))
texts = [f"{who} {n}" for n in range(200) for who in ("all", sys.argv[2])]
print(flush=True)
input()
assert cache.answer("m", texts, lambda new: ((t, t.encode()) for t in new)) == [t.encode() for t in texts]
"""


def test_several_processes_fill_one_new_cache_at_once(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, who], **pipes) for who in "abcd"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    assert [(writer.communicate()[1], writer.returncode) for writer in writers] == [(b"", 0)] * 4
    assert CacheFile(tmp_path).counts() == {"m": 1000}


def test_a_borrowed_cache_is_read_and_left_to_its_owner_to_write(tmp_path, model):
    owner, borrowed = OutputCache(tmp_path), BorrowedCache(tmp_path)
    owner.answer("m", ["a"], model)
    assert borrowed.answer("m", ["a", "b"], model) == [b"A", b"B"]
    assert CacheFile(tmp_path).counts() == {"m": 1}
    for entry in borrowed.take_new():
        owner.keep(entry)
    assert owner.answer("m", ["b"], model) == [b"B"]
    assert model.asked == ["a", "b"]
    assert BorrowedCache(tmp_path / "elsewhere").answer("m", ["a"], model) == [b"A"]
    assert not (tmp_path / "elsewhere").exists()
