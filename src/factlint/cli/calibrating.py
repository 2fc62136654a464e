"""`factlint calibrate`."""

from collections.abc import Sequence
from pathlib import Path

from factlint.cli.output import console
from factlint.harness.core.errors import FactlintError
from factlint.harness.results.calibrate.calibration import calibrate
from factlint.harness.results.calibrate.signals import read_measured_run
from factlint.harness.results.calibrate.tuning import Goal
from factlint.reports.calibration import print_calibration


def calibrate_runs(folders: Sequence[Path], precision: float | None, recall: float | None) -> None:
    if precision is not None and recall is not None:
        raise FactlintError("--precision and --recall: one threshold can aim at only one. Leave one out.")
    for option, share in (("--precision", precision), ("--recall", recall)):
        if share is not None and not 0 < share <= 1:
            raise FactlintError(f"{option} is {share:g}, but must be above 0 and at most 1, such as 0.9.")
    runs = [read_measured_run(folder) for folder in dict.fromkeys(folders)]
    print_calibration(console(), calibrate(runs, Goal(precision, recall)))
