"""The folder of a run: where it is made, and its two machine-readable files."""

from __future__ import annotations

import json
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from factlint.harness.atomic import atomic_writer
from factlint.harness.errors import FactlintError
from factlint.harness.records import Result
from factlint.harness.store import FORMAT_VERSION, STORE_NAME
from factlint.harness.summary import Summary

RESULTS_NAME = "results.jsonl"
SUMMARY_NAME = "summary.json"
# summary.json is removed first and written last: a folder that has it holds a finished run.
_OUTPUTS = (SUMMARY_NAME, RESULTS_NAME, "summary.md", "report.html", "junit.xml")

_RESULT = TypeAdapter(Result)
_SUMMARY = TypeAdapter(Summary)


def new_run_folder() -> Path:
    runs = Path(".factlint", "runs")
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


def check_usable(folder: Path, overwrite: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise FactlintError(f"{folder} is a file. Give --out a folder.")
    strays = [name for name in _OUTPUTS if (folder / name).exists()]
    if strays and not overwrite and not (folder / STORE_NAME).exists():
        raise FactlintError(
            f"{folder} is not a run folder, and its {strays[0]} would be overwritten. "
            "Give --out another folder, or add --overwrite."
        )


def remove_outputs(folder: Path) -> None:
    for name in _OUTPUTS:
        (folder / name).unlink(missing_ok=True)


def result_json(result: Result) -> dict[str, Any]:
    return dict(_RESULT.dump_python(result, mode="json"))


def result_line(result: Result) -> str:
    line = json.dumps(result_json(result), ensure_ascii=False, allow_nan=False)
    # Python's splitlines, and some editors, break lines at these three.
    return line.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def summary_json(summary: Summary) -> dict[str, Any]:
    return {"format_version": FORMAT_VERSION, **_SUMMARY.dump_python(summary, mode="json")}


def write_results(folder: Path, results: Iterable[Result]) -> None:
    with atomic_writer(folder / RESULTS_NAME) as file:
        file.writelines(result_line(result) + "\n" for result in results)


def write_summary(folder: Path, summary: Summary) -> None:
    with atomic_writer(folder / SUMMARY_NAME) as file:
        file.write(json.dumps(summary_json(summary), ensure_ascii=False, allow_nan=False, indent=2) + "\n")
