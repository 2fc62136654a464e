from pathlib import Path

from factlint.harness.cache.output_cache import OutputCache


def test_info_counts_the_entries_and_clear_removes_them(factlint, monkeypatch):
    monkeypatch.setenv("FACTLINT_CACHE", "kept")
    assert "Entries  0" in factlint("cache", "info").stdout
    assert not Path("kept").exists()

    cache = OutputCache(Path("kept"))
    cache.answer("nli 1", range(3), lambda new: ((n, b"private words" * 100_000) for n in new))
    assert "Entries  3 (nli 3)" in factlint("cache", "info").stdout
    assert factlint("cache", "clear").returncode == 0
    assert "MB of at most 1,000 MB\nEntries  0" in factlint("cache", "info").stdout
    assert sum(file.stat().st_size for file in Path("kept").iterdir()) < 100_000
    assert not any(b"private" in file.read_bytes() for file in Path("kept").iterdir())
    assert cache.answer("nli 1", [0], lambda new: [(0, b"anew")]) == [b"anew"]
