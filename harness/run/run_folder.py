"""The folder of a run: where it is made, and its two machine-readable files, written and read."""

from __future__ import annotations

import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from factlint.harness.core.atomic import atomic_writer
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.on_disk import DiskList
from factlint.harness.core.records import Result
from factlint.harness.run.store import (
    FORMAT_VERSION,
    STORE_NAME,
    DamagedStore,
    Header,
    Store,
    check_format,
    open_store,
)
from factlint.harness.scoring.summary import Summary

RESULTS_NAME = "results.jsonl"
SUMMARY_NAME = "summary.json"
# summary.json is removed first and written last: a folder that has it holds a finished run.
_OUTPUTS = (SUMMARY_NAME, RESULTS_NAME, "summary.md", "report.html", "junit.xml", "flagged.csv")
# The stem of the files that compare a run with its baseline.
BASELINE_STEM = "baseline"
# What a suite of several systems writes beside their folders.
RANKING_FILES = ("ranking.json", "ranking.md")
LABELS_NAME = "labels.jsonl"
_DRAFTS_NAME = ".drafts"

_RESULT = TypeAdapter(Result)
_SUMMARY = TypeAdapter(Summary)


@dataclass(frozen=True)
class FinishedRun:
    """A run's verdicts, as they were published."""

    name: str
    signature: dict[str, Any]
    results: Sequence[Result]


@dataclass(frozen=True)
class _SummaryHead:
    signature: dict[str, Any]
    counts: dict[str, int]


def new_run_folder(runs: Path = Path(".factlint", "runs")) -> Path:
    runs.mkdir(parents=True, exist_ok=True)
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    folder, attempt = runs / stamp, 1
    while True:
        try:
            folder.mkdir()
        except FileExistsError:
            attempt += 1
            folder = runs / f"{stamp}-{attempt}"
        else:
            return folder


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise FactlintError(f"{folder} is a file. Give --out a folder.")


def check_usable(folder: Path, overwrite: bool) -> None:
    check_folder(folder)
    if not overwrite and any((folder / name).exists() for name in RANKING_FILES):
        raise FactlintError(
            f"{folder} holds the runs of several systems. Give --out another folder, or add --overwrite."
        )
    strays = [name for name in _OUTPUTS if (folder / name).exists()]
    if strays and not overwrite and not (folder / STORE_NAME).exists():
        raise FactlintError(
            f"{folder} is not a run folder, and its {strays[0]} would be overwritten. "
            "Give --out another folder, or add --overwrite."
        )


def remove_outputs(folder: Path) -> None:
    for name in (*_OUTPUTS, *(f"{BASELINE_STEM}.{suffix}" for suffix in ("json", "md", "html"))):
        (folder / name).unlink(missing_ok=True)


def remove_ranking(folder: Path) -> None:
    for name in RANKING_FILES:
        (folder / name).unlink(missing_ok=True)


@contextmanager
def new_outputs(folder: Path, on_written: Callable[[], None]) -> Iterator[Path]:
    """A folder to write all the outputs in. They replace the run's only once every one is whole."""
    drafts = folder / _DRAFTS_NAME
    shutil.rmtree(drafts, ignore_errors=True)
    drafts.mkdir()
    try:
        yield drafts
        remove_outputs(folder)
        on_written()
        for path in sorted(drafts.iterdir(), key=lambda path: path.name == SUMMARY_NAME):
            path.replace(folder / path.name)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def result_json(result: Result) -> dict[str, Any]:
    return dict(_RESULT.dump_python(result, mode="json"))


def result_line(result: Result) -> str:
    # Spaced as `json.dumps` spaces it, but quicker. No string holds a raw line break.
    line = _RESULT.dump_json(result, indent=0).decode().replace(",\n", ", ").replace("\n", "")
    # Python's splitlines, and some editors, break lines at these three.
    return line.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def summary_json(summary: Summary) -> dict[str, Any]:
    return {"format_version": FORMAT_VERSION, **_SUMMARY.dump_python(summary, mode="json")}


@contextmanager
def results_writer(folder: Path) -> Iterator[Callable[[Result], object]]:
    with atomic_writer(folder / RESULTS_NAME) as file:
        yield lambda result: file.write(result_line(result) + "\n")


def write_summary(folder: Path, summary: Summary) -> None:
    write_json(folder / SUMMARY_NAME, summary_json(summary))


def write_json(path: Path, content: object) -> None:
    with atomic_writer(path) as file:
        file.write(json.dumps(content, ensure_ascii=False, allow_nan=False, indent=2) + "\n")


def read_run(folder: Path) -> FinishedRun:
    """From summary.json and results.jsonl alone, so that those two are all that a baseline needs."""
    if not all((folder / name).is_file() for name in (SUMMARY_NAME, RESULTS_NAME)):
        with finished_store(folder):
            raise FactlintError(
                f"{folder} has lost its results. Write them again: `factlint report {folder}`."
            )
    try:
        summary = json.loads((folder / SUMMARY_NAME).read_bytes())
        check_format(summary["format_version"], folder)
        head = TypeAdapter(_SummaryHead).validate_python(summary)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise _damaged(folder, SUMMARY_NAME, "is not a run's summary") from None
    results = DiskList(_read_results(folder))
    if len(results) != (total := head.counts.get("total")):
        raise _damaged(folder, RESULTS_NAME, f"has {len(results):,} cases, and the run had {total}")
    return FinishedRun(str(folder), head.signature, results)


@contextmanager
def finished_store(folder: Path, *, read_only: bool = True) -> Iterator[tuple[Store, Header]]:
    """With every one of its cases."""
    _check_has_store(folder)
    with open_store(folder, read_only=read_only) as store:
        header = _finished_header(store, folder)
        store.check_whole(header)
        yield store, header


def read_header(folder: Path) -> Header:
    _check_has_store(folder)
    with open_store(folder, read_only=True) as store:
        return _finished_header(store, folder)


def _check_has_store(folder: Path) -> None:
    if not (folder / STORE_NAME).is_file():
        inside = sorted(store.parent for store in folder.glob(f"*/{STORE_NAME}"))
        mend = f"Name one of the runs in it, such as {inside[-1]}" if inside else "Name one that `run` wrote"
        cause = f"it has no {STORE_NAME}" if folder.exists() else "it does not exist"
        raise FactlintError(f"{folder} is not a run folder: {cause}. {mend}.")
    if (folder / SUMMARY_NAME).exists() and not (folder / STORE_NAME).stat().st_size:
        raise DamagedStore(folder, "it is empty")


def _finished_header(store: Store, folder: Path) -> Header:
    header = store.header()
    if header is None or not header.finished:
        raise FactlintError(
            f"{folder} holds an unfinished run. Finish it: `factlint run ... --out {folder}`."
        )
    return header


def labels_of(header: Header, folder: Path) -> Path:
    """Cases that came from no file keep their labels in the run folder."""
    return Path(header.settings.labels or header.labels or folder / LABELS_NAME)


def _read_results(folder: Path) -> Iterator[Result]:
    with (folder / RESULTS_NAME).open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if line.strip():
                    yield _RESULT.validate_json(line)
            except ValidationError:
                raise _damaged(folder, f"{RESULTS_NAME}:{number}", "is not a result") from None


def _damaged(folder: Path, place: str, cause: str) -> FactlintError:
    has_store = (folder / STORE_NAME).exists()
    mend = f"Write it again: `factlint report {folder}`" if has_store else "Copy it again from the run"
    return FactlintError(f"{folder / place} {cause}. {mend}.")
