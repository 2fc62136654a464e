import subprocess
import sys

import pytest

from factlint.harness.core.on_disk import Shelf, Spool


def test_a_spool_reads_as_the_list_that_it_was_given():
    items = [("a", 1), None, "\ud800", {"b": [2.5]}]
    spool = Spool(iter(items))
    assert (list(spool), len(spool), spool[-1], spool[::-2]) == (items, 4, items[-1], items[::-2])
    assert not Spool([])
    with pytest.raises(IndexError):
        spool[4]


def test_a_shelf_reads_as_a_dict():
    shelf, plain = Shelf(), {}
    for key, item in [("1", "first"), ("01", None), ("a\0b", 2), ("a\0c", 3), ("\ud800", 4), ("1", "second")]:
        shelf[key] = plain[key] = item
    assert shelf == plain and len(shelf) == 5
    assert "01" in shelf and "a" not in shelf


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_temporary_folder_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    program = """
import resource
from factlint.harness.core.on_disk import Spool
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
Spool("word " * 2000 for _ in range(1000))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"FactlintError: the temporary folder {tmp_path}: " in done.stderr and "TMPDIR" in done.stderr
