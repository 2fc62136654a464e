"""Importing users' code: an edit is noticed, and the caller's own modules are left alone."""

import importlib
import sys

import pytest

from factlint.harness.core.user_code import import_named


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def write(name, code=""):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code)

    yield write
    for name in [name for name in sys.modules if name.startswith("shop_")]:
        del sys.modules[name]


@pytest.mark.parametrize(
    "line", ["from shop_lib.words import WORD", "from shop_lib import words; WORD = words.WORD"]
)
def test_an_edit_in_a_folder_with_no_init_file_is_noticed(write, tmp_path, line):
    write("shop_rules.py", line)
    digests = {}
    for word in ("old", "new"):
        write("shop_lib/words.py", f"WORD = '{word}'")
        found, digests[word] = import_named("shop_rules", "WORD", tmp_path)
        assert found == word
    assert digests["old"] != digests["new"]


def test_a_plain_folder_is_not_the_installed_module_of_its_name(write, tmp_path):
    write("shop_rules.py", "from json import dumps")
    before = import_named("shop_rules", "dumps", tmp_path)
    write("json/tool.py", "print('unrelated')")
    assert import_named("shop_rules", "dumps", tmp_path) == before


@pytest.mark.parametrize("is_caller_first", [True, False])
def test_the_callers_modules_stay_while_an_edited_check_is_imported_anew(write, tmp_path, is_caller_first):
    write("shop_app/__init__.py")
    write("shop_app/models.py")
    write("shop_app/checks.py", "from . import models, words; WORD = words.WORD")
    write("shop_app/state.py")
    write("shop_app/words.py", "WORD = 'old'")
    sys.path.append(str(tmp_path))
    if not is_caller_first:
        import_named("shop_app.checks", "WORD", tmp_path)
    state = importlib.import_module("shop_app.state")
    for word in ("old", "new"):
        write("shop_app/words.py", f"WORD = '{word}'")
        assert import_named("shop_app.checks", "WORD", tmp_path)[0] == word
        assert sys.modules["shop_app.state"] is sys.modules["shop_app"].state is state


def test_a_module_of_the_callers_never_runs_stale_under_a_new_digest(write, tmp_path):
    write("shop_rules.py", "WORD = 'old'")
    sys.path.append(str(tmp_path))
    rules = importlib.import_module("shop_rules")
    import_named("shop_rules", "WORD", tmp_path)
    write("shop_rules.py", "WORD = 'new'")
    with pytest.raises(ImportError, match="reload it"):
        import_named("shop_rules", "WORD", tmp_path)
    importlib.reload(rules)
    assert import_named("shop_rules", "WORD", tmp_path)[0] == "new"
