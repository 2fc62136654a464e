"""Fits the networks that find the sum behind a value, and writes configs/solver.safetensors.

python benchmarks/fit_solver.py DATA_DIR

They learn sums from the model-written problems in worked/, and learn when there is none from DATA_DIR's sets.
Afterwards raise the versions of NumberCheck and DateCheck.
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
import random
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from grounding_examples import labelled_outputs
from safetensors.numpy import save_file
from solver_examples import Lesson, lessons_of, unworked_lessons
from solver_training import State, fit_network, orders_of, vocabulary_of

from factlint._runs.measuring import measurer_for
from factlint.checks.values.quantities.solver.search import WEIGHTS
from factlint.harness.core.records import Case
from factlint.harness.data.suite import load_suite
from factlint.harness.run.measurer import Measurer
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment

WORKED = Path(__file__).parent / "worked"
MEMBERS = 2
# As multiples of the shares that the grounding heads are fitted to.
UNWORKED_SETS = {
    **{"demetr": 2.5, "summedits-source": 1.5, "bump": 1.5},
    **{"ragtruth-qa": 0.5, "ragtruth-summary": 0.4, "ragtruth-records": 0.2},
    **dict.fromkeys(("written-snippets", "written-help-desk", "written-records"), 1.3),
}
_UNWORKED_IN_AN_OUTPUT = 2
# The share of the problems whose copied operands are lessons too.
_COPIES_IN_PROBLEMS = 0.25

_orders: list[list[list[State]]] = []


def _aligned(measurer: Measurer, case: Case) -> AlignedClaims:
    """The solver ranks the evidence's figures itself, so no sentence is looked up."""
    parsed = measurer.parse(case)
    alignments = tuple(Alignment(claim, ()) for claim in parsed.claims)
    return AlignedClaims("source", parsed.candidate, parsed.sources, alignments, parsed.question)


def all_lessons(data_dir: Path) -> Iterator[Lesson]:
    chance = random.Random(0)

    def some(lessons: Sequence[Lesson], count: int) -> list[Lesson]:
        return chance.sample(lessons, min(count, len(lessons)))

    for path in sorted(WORKED.glob("*.jsonl")):
        suite = load_suite(path, {"similarity": False})
        measurer, read, cases = measurer_for(suite.settings), 0, list(suite.cases())
        for case in cases:
            aligned = _aligned(measurer, case)
            lessons, is_read = lessons_of(aligned, case.extra["sum"])
            read += is_read
            yield from lessons
            if is_read and chance.random() < _COPIES_IN_PROBLEMS:
                yield from some(unworked_lessons(aligned), 1)
        print(f"{path.name}: the sums of {read} of {len(cases)} problems were followed", file=sys.stderr)
    for output in labelled_outputs(data_dir, UNWORKED_SETS):
        if output.faults is not None:
            lessons = unworked_lessons(_aligned(measurer, output.case), output.faults)
            yield from some(lessons, _UNWORKED_IN_AN_OUTPUT)


def _fit_member(vocabulary: dict[str, int], seed: int) -> dict[str, np.ndarray]:
    torch.set_num_threads(1)
    return fit_network(_orders, vocabulary, seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    lessons = list(all_lessons(parser.parse_args().data_dir))
    unworked = sum(not each.workings for each in lessons)
    print(f"Fitting to {len(lessons)} values, {unworked} of them not worked out", file=sys.stderr)
    vocabulary = vocabulary_of(lessons)
    # Forked workers share these without a copy.
    _orders.extend(orders_of(lessons, vocabulary))
    with multiprocessing.get_context("fork").Pool(MEMBERS) as pool:
        members = pool.starmap(_fit_member, [(vocabulary, seed) for seed in range(MEMBERS)])
    tensors = {
        f"{n} {name}": each.astype(np.float16) for n, its in enumerate(members) for name, each in its.items()
    }
    save_file(tensors, WEIGHTS, {"traits": json.dumps(list(vocabulary))})


if __name__ == "__main__":
    main()
