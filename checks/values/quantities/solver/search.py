"""Follows the likely steps of a sum, to find what it may come to and how likely each result is."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors import safe_open

from factlint.checks.values.quantities.solver.features import Floats, Task, layout, numbered, term_traits
from factlint.checks.values.quantities.solver.measures import OF_ONE, OF_TWO
from factlint.checks.values.quantities.solver.network import (
    FIGURE_TRAITS,
    TERM_TRAITS,
    Batch,
    softmax,
    step_scores,
)
from factlint.checks.values.quantities.solver.terms import Term

WEIGHTS = Path(str(files("factlint.configs") / "solver.safetensors"))
MOST_STEPS = 7
_BEAM = 24
_LEAST_CHANCE = 0.0005
_SURELY_UNWORKED = 0.97

Steps = tuple[Term, ...]


class Answer(NamedTuple):
    # None for the answer that the value is not worked out at all.
    term: Term | None
    chance: float


@dataclass(frozen=True)
class Solver:
    # Several networks, whose chances are averaged.
    members: Sequence[Mapping[str, Floats]]
    vocabulary: Mapping[str, int]

    @classmethod
    def load(cls, path: Path) -> Solver:
        members: dict[str, dict[str, Floats]] = {}
        with safe_open(path, framework="numpy") as file:
            for key in file.keys():  # noqa: SIM118
                member, _, name = key.partition(" ")
                members.setdefault(member, {})[name] = file.get_tensor(key).astype(np.float32)
            traits = json.loads(file.metadata()["traits"])
        return cls(list(members.values()), {name: n for n, name in enumerate(traits, 1)})

    def answers(self, task: Task) -> list[Answer]:
        """One for each way of working, the likeliest first."""
        beam: list[tuple[Steps, float]] = [((), 1.0)]
        found = []
        figures = figure_arrays(task, self.vocabulary)
        for _ in range(MOST_STEPS + 1):
            arrays = zip(*(term_arrays(task, steps, self.vocabulary) for steps, _ in beam), strict=True)
            batch = Batch(*(each[None] for each in figures), *map(np.stack, arrays))
            chances = np.mean([softmax(step_scores(m, batch, np), np) for m in self.members], axis=0)
            chances *= np.array([chance for _, chance in beam])[:, None]
            found += [
                Answer(steps[-1] if steps else None, float(stop))
                for (steps, _), stop in zip(beam, chances[:, 0], strict=True)
            ]
            if found[0].chance >= _SURELY_UNWORKED:
                break
            beam = _merged(_continued(task, [steps for steps, _ in beam], chances))
            if not beam:
                break
        return sorted(found, key=lambda answer: -answer.chance)


@cache
def shipped_solver() -> Solver:
    return Solver.load(WEIGHTS)


def figure_arrays(task: Task, vocabulary: Mapping[str, int]) -> tuple[np.ndarray, ...]:
    return numbered(task.traits, vocabulary, FIGURE_TRAITS), task.relevances, task.relations


def term_arrays(task: Task, steps: Steps, vocabulary: Mapping[str, int]) -> tuple[np.ndarray, ...]:
    traits = numbered(term_traits(task, steps), vocabulary, TERM_TRAITS)
    return traits, *layout(task, steps), np.ones(len(traits), np.float32)


def _continued(task: Task, beam: Sequence[Steps], chances: Floats) -> Iterator[tuple[Steps, float]]:
    """The likeliest first."""
    rows, actions = np.nonzero(chances[:, 1:] >= _LEAST_CHANCE)
    for n in np.argsort(-chances[rows, actions + 1], kind="stable")[: 4 * _BEAM]:
        steps, action = beam[rows[n]], int(actions[n])
        terms = [*task.terms, *steps]
        if action < len(terms) * len(OF_ONE):
            operand, operation = divmod(action, len(OF_ONE))
            step = Term.worked(OF_ONE[operation], terms[operand])
        else:
            pair, operation = divmod(action - len(terms) * len(OF_ONE), len(OF_TWO))
            step = Term.worked(OF_TWO[operation], *(terms[each] for each in divmod(pair, len(terms))))
        if step:
            yield (*steps, step), float(chances[rows[n], action + 1])


def _merged(sums: Iterator[tuple[Steps, float]]) -> list[tuple[Steps, float]]:
    """Sums that have reached the same values from the same figures are one, in whatever order they did."""
    merged: dict[object, tuple[Steps, float]] = {}
    for steps, chance in sums:
        used = {operand for step in steps for operand in step.operands}
        key = frozenset((f"{step.measure.value:.9g}", step.sources) for step in steps if step not in used)
        first, so_far = merged.get(key, (steps, 0.0))
        merged[key] = first, so_far + chance
    return sorted(merged.values(), key=lambda each: -each[1])[:_BEAM]
