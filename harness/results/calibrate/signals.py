"""What each signal of a stored run says of the labelled cases."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from factlint.harness.core.measurements import Measurement
from factlint.harness.core.records import Case, Result
from factlint.harness.core.settings import Settings
from factlint.harness.results.calibrate.sample import Flags, Sample
from factlint.harness.results.calibrate.tuning import Dial
from factlint.harness.run.run_folder import finished_store, labels_of
from factlint.harness.scoring.policy import shipped_policy
from factlint.harness.scoring.signature import signature_of
from factlint.harness.scoring.verdict import decide

# Finer steps would fit the noise of a few hundred labels.
SCORE_THRESHOLDS = (0.03, *(step / 20 for step in range(1, 20)), 0.97, 0.98)
SIMILARITY_THRESHOLDS = tuple(step / 200 for step in range(-200, 201))


@dataclass(frozen=True)
class MeasuredRun:
    name: str
    settings: Settings
    signature: dict[str, Any]
    labels: Path
    # Both by id.
    measured: dict[str, tuple[Case, Measurement]]
    results: dict[str, Result]

    def verdicts(self, sample: Sample) -> Flags:
        return np.array([result.verdict == "fail" for result in self._of(sample)], dtype=np.bool_)

    def checks(self, sample: Sample) -> dict[str, Flags]:
        """The checks that fail at least one of the cases."""
        results = self._of(sample)
        names = sorted({finding.check for result in results for finding in result.findings})
        flags = {name: np.array([result.has_error_from(name) for result in results]) for name in names}
        return {name: flagged for name, flagged in flags.items() if flagged.any()}

    def score_dial(self, sample: Sample) -> Dial:
        """Each case is judged anew at each threshold: a verdict is not just its score against the line."""
        current, policy = self.settings.thresholds.score, shipped_policy()
        thresholds = sorted({*SCORE_THRESHOLDS, current})
        columns = [
            [decide(*self.measured[case], settings, policy).verdict == "fail" for case in sample.ids]
            for settings in map(self._settings_with, thresholds)
        ]
        return Dial(thresholds, np.array(columns).T, current)

    def similarity_dial(self, sample: Sample) -> Dial | None:
        """A case with no BERTScore, such as an empty output, counts as unlike its reference."""
        f1 = np.array([result.similarity.f1 if result.similarity else -np.inf for result in self._of(sample)])
        if not np.isfinite(f1).any():
            return None
        return Dial(SIMILARITY_THRESHOLDS, f1[:, None] < np.array(SIMILARITY_THRESHOLDS))

    def _of(self, sample: Sample) -> Sequence[Result]:
        return [self.results[case] for case in sample.ids]

    def _settings_with(self, score: float) -> Settings:
        thresholds = self.settings.thresholds.model_copy(update={"score": score})
        return self.settings.model_copy(update={"thresholds": thresholds})


def read_measured_run(folder: Path) -> MeasuredRun:
    with finished_store(folder) as (store, header):
        measured = {case.id: (case, measurement) for case, measurement in store.measured()}
    settings, policy = header.settings, shipped_policy()
    return MeasuredRun(
        name=str(folder),
        settings=settings,
        signature=signature_of(header.measured_with, settings, policy),
        labels=labels_of(header, folder),
        measured=measured,
        results={case: decide(*measured[case], settings, policy) for case in measured},
    )
