import subprocess
import sys

import pytest

from factlint.harness.core.on_disk import DiskDict, DiskList


def test_a_disk_list_reads_as_the_list_that_it_was_given():
    items = [("a", 1), None, "\ud800", {"b": [2.5]}]
    on_disk = DiskList(iter(items))
    assert (list(on_disk), len(on_disk), on_disk[-1], on_disk[::-2]) == (items, 4, items[-1], items[::-2])
    assert not DiskList([])
    with pytest.raises(IndexError):
        on_disk[4]


def test_a_disk_dict_reads_as_a_dict():
    on_disk, plain = DiskDict(), {}
    for key, item in [("1", "first"), ("01", None), ("a\0b", 2), ("a\0c", 3), ("\ud800", 4), ("1", "second")]:
        on_disk[key] = plain[key] = item
    assert on_disk == plain and len(on_disk) == 5
    assert "01" in on_disk and "a" not in on_disk


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_temporary_folder_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    program = """
import resource
from factlint.harness.core.on_disk import DiskList
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
DiskList("word " * 2000 for _ in range(1000))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"FactlintError: the temporary folder {tmp_path}: " in done.stderr and "TMPDIR" in done.stderr
