"""Wires the suite, the checks, the store and the reports into a run. Not part of the public face."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files
from itertools import islice
from pathlib import Path

from factlint.checks.checker import Checker
from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.differences import differences
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.measurements import Measurement
from factlint.harness.core.on_disk import DiskList
from factlint.harness.core.paths import result_cache_folder
from factlint.harness.core.records import Case, Result
from factlint.harness.core.settings import Settings
from factlint.harness.data.suite import Suite, override_settings
from factlint.harness.llm.generation.generator import with_output
from factlint.harness.llm.generation.kept import KeptOutputs, mark_finished
from factlint.harness.results.compare.baseline import against_baseline, read_baseline
from factlint.harness.results.compare.changes import compare_runs
from factlint.harness.results.review.labels import Decision, read_labels
from factlint.harness.results.review.verdicts import with_review
from factlint.harness.run import run_folder
from factlint.harness.run.measurer import Measurer
from factlint.harness.run.run_folder import FinishedRun
from factlint.harness.run.runner import Executor, Job, Progress, in_this_process, measure_remaining
from factlint.harness.run.store import STORE_NAME, Header, Store, open_store
from factlint.harness.scoring.gate import as_gated
from factlint.harness.scoring.policy import shipped_policy
from factlint.harness.scoring.signature import signature_of
from factlint.harness.scoring.summary import Summary, summarise
from factlint.harness.scoring.verdict import decide
from factlint.reports.compare.files import write_comparison
from factlint.reports.files import write_reports

_log = logging.getLogger(__name__)

# What a verdict, the gate or a report reads and no measurement does.
_POLICY_KEYS = ("thresholds", "unsupported", "gate", "name", "labels")
# `report` may change the thresholds and `unsupported`, so they must have no say in who is asked.
_USUAL_POLICY = Settings()


@dataclass(frozen=True)
class OpenRun:
    summary: Summary
    results: Callable[[], Iterator[Result]]
    folder: Path | None


def suite_path(path: Path | None) -> Path:
    """A suite file, a data file, the cases of a run folder, or with no path the packaged example."""
    if path is None:
        return _example_folder() / "suite.yaml"
    if (path / STORE_NAME).is_file() and not (path / run_folder.RESULTS_NAME).is_file():
        # This raises, and says whether the run is unfinished or has lost its results.
        run_folder.read_run(path)
    return path / run_folder.RESULTS_NAME if (path / run_folder.RESULTS_NAME).is_file() else path


def measurer_for(settings: Settings, outputs: OutputCache | None = None) -> Measurer:
    checker = Checker(settings)
    if not checker.versions.keys() - {"coverage"}:
        raise FactlintError(
            "checks: every check of the facts is disabled, so nothing could fail. Enable one."
        )
    return Measurer(settings, checker, outputs or OutputCache(result_cache_folder()), local_score)


def local_score(case: Case, measurement: Measurement) -> float | None:
    """What the LLM judge's cases are chosen by."""
    return decide(case, measurement, _USUAL_POLICY, shipped_policy()).score


@contextmanager
def run_suite(
    suite: Suite,
    folder: Path | Callable[[], Path] | None,
    *,
    limit: int | None = None,
    cache: bool = True,
    overwrite: bool = False,
    progress: Progress | None = None,
    executor: Executor = in_this_process,
    on_start: Callable[[], None] = lambda: None,
) -> Iterator[OpenRun]:
    """Score a suite.

    `folder` may be a function, which is called once the run is sure to start. `on_start` is called
    when the folder's earlier run has been given up.
    """
    if isinstance(folder, Path):
        run_folder.check_usable(folder, overwrite)
    labels = _usual_labels(suite.path)
    # Read now, so that a mistake in it does not wait for the end of the run.
    _decisions(suite.settings.labels or labels)
    outputs = OutputCache(result_cache_folder() if cache else None)
    measurer = measurer_for(suite.settings, outputs)
    measurer.learn_idf(islice(suite.cases(), limit))
    signature = signature_of(measurer.signature, suite.settings, shipped_policy())
    baseline = read_baseline(suite.settings, signature, folder if isinstance(folder, Path) else None)
    folder = folder() if callable(folder) else folder
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    left_out = max(suite.case_count - limit, 0) if limit else 0
    header = Header(suite.name, suite.settings, measurer.signature, labels=labels, left_out=left_out)
    with open_store(folder) as store:
        if folder and not overwrite and (earlier := store.header()):
            _check_alike(folder, earlier, header)
        cases: Iterable[Case] = islice(suite.cases(), limit)
        if suite.generation:
            # Read first: they may come from the results that are about to go.
            asked, kept = DiskList(cases), suite.generation.kept_in(folder, overwrite)
            # Before any call, so that a system that breaks leaves no earlier verdict standing.
            _withdraw(store, overwrite)
            on_start()
            outcomes = suite.generation.outcomes(asked, kept, suite.settings.gate.max_errors)
            cases = (with_output(case, outcomes.get(case.id)) for case in asked)
        store.begin(header, cases, keep_measurements=not overwrite)
        if not suite.generation:
            if folder:
                run_folder.remove_outputs(folder)
            on_start()
        job = Job(measurer, partial(measurer_for, suite.settings), outputs, suite.settings.inference.device)
        measure_remaining(store, job, executor, progress)
        finished = _publish(store, replace(header, finished=True), folder, baseline)
        # One of several systems is finished only when they all are.
        if folder and not suite.system:
            mark_finished(folder)
        yield finished


@contextmanager
def republish(folder: Path, overrides: Mapping[str, object]) -> Iterator[OpenRun]:
    """Verdicts, gate and reports again from the stored measurements."""
    with run_folder.finished_store(folder, read_only=False) as (store, header):
        settings = override_settings(header.settings, overrides)
        changed = differences(header.settings.model_dump(), settings.model_dump())
        if measured := [key for key in changed if key.partition(".")[0] not in _POLICY_KEYS]:
            raise FactlintError(
                f"--set: {measured[0]} changes what is measured, and `report` can set only "
                f"{', '.join(_POLICY_KEYS)}. Use `factlint run {folder} --set ...`."
            )
        baseline = read_baseline(
            settings, signature_of(header.measured_with, settings, shipped_policy()), folder
        )
        yield _publish(
            store, replace(header, name=settings.name or header.name, settings=settings), folder, baseline
        )


def withdraw_run(folder: Path, overwrite: bool) -> None:
    """Gives up the run in a folder whose turn is still to come."""
    if (folder / STORE_NAME).is_file():
        with open_store(folder) as store:
            _withdraw(store, overwrite)
        if overwrite:
            KeptOutputs.anew(folder)


def _withdraw(store: Store, overwrite: bool) -> None:
    if store.folder:
        run_folder.remove_outputs(store.folder)
    store.reopen(keep_measurements=not overwrite)


def _check_alike(folder: Path, earlier: Header, header: Header) -> None:
    changed = list(differences(earlier.measured_with, header.measured_with))
    # The address is not signed, but two servers may give one name to different models.
    old, new = earlier.settings.judge, header.settings.judge
    if old and new and old.url != new.url:
        changed.append("judge.url")
    mend = "Give --out another folder, or add --overwrite to replace it"
    # An unfinished run has no verdicts to lose, so it may go on under another policy.
    if earlier.finished and not changed:
        policies = (signature_of({}, each.settings, shipped_policy())["policy"] for each in (earlier, header))
        changed = list(differences(*policies))
        mend += f", or judge it again with `factlint report {folder} --set ...`"
    if changed:
        raise FactlintError(f"{folder} holds a run that differs in {', '.join(changed)}. {mend}.")


def _example_folder() -> Path:
    return Path(str(files("factlint.configs") / "example"))


def _usual_labels(path: Path | None) -> str | None:
    """Beside the suite or data file. A run that is scored again keeps the file that it had."""
    if path is None:
        return None
    if path.name == run_folder.RESULTS_NAME and (path.parent / STORE_NAME).is_file():
        return str(run_folder.labels_of(run_folder.read_header(path.parent), path.parent).absolute())
    # An installed package is no place for a user's work.
    beside = Path("example") if path.resolve().parent == _example_folder().resolve() else path
    return str(beside.parent.resolve() / f"{beside.stem}.labels.jsonl")


def _decisions(labels: Path | str | None) -> dict[str, Decision]:
    return read_labels(Path(labels)) if labels else {}


def _publish(store: Store, header: Header, folder: Path | None, baseline: FinishedRun | None) -> OpenRun:
    policy, settings = shipped_policy(), header.settings
    labels = run_folder.labels_of(header, folder) if folder else settings.labels or header.labels
    decisions = _decisions(labels)
    if settings.gate.use_reviews and not decisions:
        _log.warning("gate.use_reviews is set, but %s holds no labels.", labels or "this run")

    def results() -> Iterator[Result]:
        judged = (decide(case, measurement, settings, policy) for case, measurement in store.measured())
        return (with_review(result, decisions) for result in judged)

    signature = signature_of(header.measured_with, settings, policy)
    comparison = standing = None
    if baseline:
        earlier = DiskList(as_gated(with_review(result, decisions), settings) for result in baseline.results)
        own = FinishedRun(
            header.name, signature, DiskList(as_gated(result, settings) for result in results())
        )
        comparison = compare_runs(replace(baseline, results=earlier), own)
        standing = against_baseline(comparison, own.results)
    summary = summarise(
        results(),
        name=header.name,
        settings=settings,
        signature=signature,
        baseline=standing,
        left_out=header.left_out,
    )
    if folder:
        with run_folder.new_outputs(folder, partial(store.write_header, header)) as drafts:
            run_folder.write_results(drafts, results())
            write_reports(drafts, summary, results)
            if comparison:
                write_comparison(drafts, run_folder.BASELINE_STEM, comparison)
            run_folder.write_summary(drafts, summary)
    return OpenRun(summary, results, folder)
