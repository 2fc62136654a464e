"""Wires the suite, the checks, the store and the reports into a run. Not part of the public face."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import islice
from pathlib import Path

from factlint.checks.panel import Panel
from factlint.harness import run_folder
from factlint.harness.errors import FactlintError
from factlint.harness.inference.cache import OutputCache
from factlint.harness.measurer import Measurer
from factlint.harness.paths import result_cache_folder
from factlint.harness.policy import shipped_policy
from factlint.harness.records import Result
from factlint.harness.runner import Progress, measure_remaining
from factlint.harness.settings import Settings
from factlint.harness.signature import differences, signature_of
from factlint.harness.store import STORE_NAME, Header, Store, open_store
from factlint.harness.suite import Suite, load_suite, override_settings
from factlint.harness.summary import Summary, summarise
from factlint.harness.verdict import judge
from factlint.reports.files import write_reports

# What a verdict, the gate or a report reads and no measurement does.
_POLICY_KEYS = ("thresholds", "unsupported", "gate", "name")


@dataclass(frozen=True)
class OpenRun:
    summary: Summary
    results: Callable[[], Iterator[Result]]
    folder: Path | None


def open_suite(path: Path | None, overrides: Mapping[str, object]) -> Suite:
    """A suite file, a data file, the cases of a run folder, or with no path the packaged example."""
    if path is None:
        path = Path(str(files("factlint.configs") / "example" / "suite.yaml"))
    elif (path / run_folder.RESULTS_NAME).is_file():
        path = path / run_folder.RESULTS_NAME
    return load_suite(path, overrides)


def measurer_for(settings: Settings, cache: bool = True) -> Measurer:
    panel = Panel(settings)
    if not panel.versions.keys() - {"coverage"}:
        raise FactlintError(
            "checks: every check of the facts is disabled, so nothing could fail. Enable one."
        )
    return Measurer(settings, panel, OutputCache(result_cache_folder() if cache else None))


@contextmanager
def run_suite(
    suite: Suite,
    folder: Path | Callable[[], Path] | None,
    *,
    limit: int | None = None,
    cache: bool = True,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Iterator[OpenRun]:
    """Score a suite. `folder` may be a function, which is called once the run is sure to start."""
    if isinstance(folder, Path):
        run_folder.check_usable(folder, overwrite)
    measurer = measurer_for(suite.settings, cache)
    measurer.learn_idf(islice(suite.cases(), limit))
    folder = folder() if callable(folder) else folder
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    header = Header(suite.name, suite.settings, measurer.signature)
    with open_store(folder) as store:
        earlier = store.header()
        changed = list(differences(earlier.measured_with, header.measured_with)) if earlier else []
        if changed and not overwrite:
            raise FactlintError(
                f"{folder} holds a run that differs in {', '.join(changed)}. "
                "Give --out another folder, or add --overwrite to replace it."
            )
        store.begin(header, islice(suite.cases(), limit), keep_measurements=not overwrite)
        if folder:
            run_folder.remove_outputs(folder)
        measure_remaining(store, measurer, progress)
        yield _publish(store, replace(header, finished=True), folder)


@contextmanager
def rejudge(folder: Path, overrides: Mapping[str, object]) -> Iterator[OpenRun]:
    """Verdicts, gate and reports again from the stored measurements."""
    if not (folder / STORE_NAME).is_file():
        raise FactlintError(
            f"{folder} is not a run folder: it has no {STORE_NAME}. Name one that `run` wrote."
        )
    with open_store(folder) as store:
        header = store.header()
        if header is None or not header.finished:
            raise FactlintError(
                f"{folder} holds an unfinished run. Finish it: `factlint run ... --out {folder}`."
            )
        settings = override_settings(header.settings, overrides)
        changed = differences(header.settings.model_dump(), settings.model_dump())
        if measured := [key for key in changed if key.partition(".")[0] not in _POLICY_KEYS]:
            raise FactlintError(
                f"--set: {measured[0]} changes what is measured, and `report` can set only "
                f"{', '.join(_POLICY_KEYS)}. Use `factlint run {folder} --set ...`."
            )
        yield _publish(store, replace(header, name=settings.name or header.name, settings=settings), folder)


def _publish(store: Store, header: Header, folder: Path | None) -> OpenRun:
    policy = shipped_policy()

    def results() -> Iterator[Result]:
        return (judge(case, measurement, header.settings, policy) for case, measurement in store.measured())

    signature = signature_of(header.measured_with, header.settings, policy)
    summary = summarise(results(), name=header.name, settings=header.settings, signature=signature)
    if folder:
        run_folder.remove_outputs(folder)
        store.write_header(header)
        run_folder.write_results(folder, results())
        write_reports(folder, summary, results)
        run_folder.write_summary(folder, summary)
    return OpenRun(summary, results, folder)
