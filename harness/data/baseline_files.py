"""BERTScore's rescaling baselines, in the file format of the bert-score package."""

from __future__ import annotations

import csv
from pathlib import Path

from factlint.harness.core.atomic import atomic_writer
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.records import Baseline
from factlint.harness.data.readers.text_files import open_text

_HEADER = ("LAYER", "P", "R", "F")


def read_baseline_file(path: Path) -> Baseline:
    """bert-score's format: a header, then `layer,precision,recall,f1` for each layer from 0."""
    rows = [(number, line.strip()) for number, line in enumerate(open_text(path).lines(), 1) if line.strip()]
    baseline = []
    for layer, (number, line) in enumerate(rows[1:]):
        try:
            stated, *scores = (float(cell.strip('"')) for cell in line.split(","))
        except ValueError:
            stated, scores = -1, []
        if stated != layer or len(scores) != 3 or not all(-1 <= score < 1 for score in scores):
            raise FactlintError(
                f"{path}:{number}: expected layer {layer} and three scores below 1, parted by commas, "
                f"under the header {','.join(_HEADER)}. `factlint baseline` writes such a file."
            )
        baseline.append(tuple(scores))
    return baseline


def write_baseline_file(path: Path, baseline: Baseline) -> None:
    with atomic_writer(path) as file:
        rows = ((layer, *scores) for layer, scores in enumerate(baseline))
        csv.writer(file, lineterminator="\n").writerows([_HEADER, *rows])
