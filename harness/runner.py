"""Measures a suite's cases into a store, a few at a time, so that an interrupted run can carry on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from factlint.harness.analysis.premises import WIDE_CHARACTERS
from factlint.harness.measurer import Measurer
from factlint.harness.records import Case
from factlint.harness.store import Store

# Given the cases done, all the cases, and the share of this sitting's work that is done.
Progress = Callable[[int, int, float], None]

# Ten to twenty seconds of work on two cores: what an interruption can cost.
_CHUNK_WORK = 8000
_CLAIM_CHARACTERS = 120


def measure_remaining(store: Store, measurer: Measurer, progress: Progress | None = None) -> None:
    works = [_work(case) for case in store.unmeasured()]
    total, all_work = store.count(), sum(works)
    done, work_done = total - len(works), 0
    for chunk in _chunks(store.unmeasured()):
        if progress:
            progress(done, total, work_done / all_work)
        store.add(chunk, measurer.measure(chunk))
        done, work_done = done + len(chunk), work_done + sum(map(_work, chunk))
    if progress:
        progress(total, total, 1.0)


def _work(case: Case) -> int:
    """About how many characters the models will read."""
    claims = 1 + len(case.candidate) // _CLAIM_CHARACTERS
    source = min(sum(map(len, case.sources)), WIDE_CHARACTERS)
    return 20 + len(case.candidate) + sum(map(len, case.references)) + claims * source // 3


def _chunks(cases: Iterable[Case]) -> Iterator[list[Case]]:
    chunk: list[Case] = []
    work = 0
    for case in cases:
        chunk.append(case)
        work += _work(case)
        if work >= _CHUNK_WORK:
            yield chunk
            chunk, work = [], 0
    if chunk:
        yield chunk
