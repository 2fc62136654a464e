"""Finds and reads a run's labels file."""

from __future__ import annotations

from pathlib import Path

from factlint._runs.inputs import example_folder
from factlint.harness.results.review.labels import Decision, read_labels
from factlint.harness.run import run_folder
from factlint.harness.run.store import STORE_NAME


def usual_labels(path: Path | None) -> str | None:
    """Beside the suite or data file. A run that is scored again keeps the file that it had."""
    if path is None:
        return None
    if path.name == run_folder.RESULTS_NAME and (path.parent / STORE_NAME).is_file():
        return str(run_folder.labels_of(run_folder.read_header(path.parent), path.parent).absolute())
    # An installed package is no place for a user's work.
    beside = Path("example") if path.resolve().parent == example_folder().resolve() else path
    return str(beside.parent.resolve() / f"{beside.stem}.labels.jsonl")


def decisions_in(labels: Path | str | None) -> dict[str, Decision]:
    return read_labels(Path(labels)) if labels else {}
