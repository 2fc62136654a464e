import pytest

from factlint.harness.data.suite import load_suite


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_load(name, content, **overrides):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_suite((tmp_path / name).relative_to(tmp_path), overrides)

    return write_and_load
