"""Has the system under test write a run's outputs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from factlint._runs.resuming import withdraw
from factlint.harness.core.on_disk import DiskList
from factlint.harness.core.records import Case
from factlint.harness.core.settings import Settings
from factlint.harness.llm.generation.generator import Generation, with_output
from factlint.harness.run.store import Store


def with_generated_outputs(
    cases: Iterable[Case],
    generation: Generation,
    settings: Settings,
    store: Store,
    overwrite: bool,
    on_start: Callable[[], None],
) -> Iterator[Case]:
    """Gives up the store's earlier run, and makes every call before it returns."""
    # Read first: they may come from the results that are about to go.
    asked, kept = DiskList(cases), generation.kept_in(store.folder, overwrite)
    # Before any call, so that a system that breaks leaves no earlier verdict standing.
    withdraw(store, overwrite)
    on_start()
    outcomes = generation.outcomes(asked, kept, settings.gate.max_errors)
    return (with_output(case, outcomes.get(case.id)) for case in asked)
