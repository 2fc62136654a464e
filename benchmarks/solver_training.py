"""Fits the solver's networks to lessons, one step of a sum at a time."""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from solver_examples import Lesson
from solver_expressions import shape_of
from torch import Tensor

from factlint.checks.values.quantities.solver import features
from factlint.checks.values.quantities.solver.measures import OF_ONE, OF_TWO, SYMMETRIC
from factlint.checks.values.quantities.solver.network import HEADS, LAYERS, Batch, step_scores
from factlint.checks.values.quantities.solver.search import figure_arrays, term_arrays
from factlint.checks.values.quantities.solver.terms import Term

WIDTH, RELATION_WIDTH = 64, 24
EPOCHS = 30
_BATCH, _RATE, _DECAY = 64, 3e-3, 0.2
_DROPOUT, _TRAIT_DROPOUT = 0.05, 0.35
_LEAST_SEEN = 10
_WORD_TRAIT = re.compile(r"(claim )?(near|asks|verb|left \d|right \d) ")


class State(NamedTuple):
    arrays: tuple[np.ndarray, ...]
    # The right next steps: an operation and its operands' places. None of them means "stop".
    wanted: list[tuple[int, ...]]


def vocabulary_of(lessons: Sequence[Lesson]) -> dict[str, int]:
    """The traits that are seen with several different texts."""
    seen: set[tuple[str, str]] = set()
    for task, workings in ((each.task, each.workings) for each in lessons):
        steps = workings[0].steps if workings else []
        rows = [
            *task.traits,
            *(r for n in range(len(steps) + 1) for r in features.term_traits(task, steps[:n])),
        ]
        seen |= {(task.aligned.evidence[0].text, trait) for row in rows for trait in row}
    counts = Counter(trait for _, trait in seen)
    return {name: n for n, name in enumerate(sorted(t for t in counts if counts[t] >= _LEAST_SEEN), 1)}


def states_of(lesson: Lesson, vocabulary: Mapping[str, int], chance: random.Random) -> Iterator[State]:
    """Along one of the lesson's workings, in one of its orders."""
    task, figures = lesson.task, figure_arrays(lesson.task, vocabulary)
    workings = [{shape_of(step): step for step in each.steps} for each in lesson.workings]
    terms = {shape_of(term): term for term in task.terms}
    steps: list[Term] = []
    while True:
        ready = {
            shape: step
            for working in workings
            for shape, step in working.items()
            if shape not in terms and all(shape_of(each) in terms for each in step.operands)
        }
        places = {shape: n for n, shape in enumerate(terms)}
        wanted = []
        for step in ready.values():
            operands = [places[shape_of(each)] for each in step.operands]
            operands = sorted(operands) if step.operation.name in SYMMETRIC else operands
            wanted.append(((OF_TWO if len(operands) == 2 else OF_ONE).index(step.operation), *operands))
        yield State((*figures, *term_arrays(task, tuple(steps), vocabulary)), wanted)
        if not ready:
            return
        shape, step = chance.choice(list(ready.items()))
        steps.append(Term.worked(step.operation, *(terms[shape_of(each)] for each in step.operands)))
        terms[shape] = steps[-1]
        workings = [each for each in workings if shape in each]


def _padded(arrays: Sequence[np.ndarray]) -> Tensor:
    whole = np.zeros((len(arrays), *np.max([each.shape for each in arrays], axis=0)), arrays[0].dtype)
    for row, each in zip(whole, arrays, strict=True):
        row[tuple(map(slice, each.shape))] = each
    return torch.from_numpy(whole)


def _batch(states: Sequence[State]) -> tuple[Batch, Tensor]:
    batch = Batch(*map(_padded, zip(*(state.arrays for state in states), strict=True)))
    count = batch.is_term.shape[1]
    is_wanted = np.zeros((len(states), 1 + count * len(OF_ONE) + count * count * len(OF_TWO)), bool)
    for row, state in zip(is_wanted, states, strict=True):
        row[0] = not state.wanted
        for operation, *operands in state.wanted:
            if len(operands) == 1:
                row[1 + operands[0] * len(OF_ONE) + operation] = True
            else:
                pair = operands[0] * count + operands[1]
                row[1 + count * len(OF_ONE) + pair * len(OF_TWO) + operation] = True
    return batch, torch.from_numpy(is_wanted)


def _new_weights(traits: int) -> dict[str, Tensor]:
    relations = 2 * (features.FIGURE_RELATIONS + features.TERM_RELATIONS)
    shapes = {
        "relevances": (features.RELEVANCES, WIDTH),
        "members": (3 * WIDTH, WIDTH),
        "to claim": (relations, WIDTH),
        "relations": (relations, RELATION_WIDTH),
        "pair": (RELATION_WIDTH, WIDTH),
        "of two": (WIDTH, len(OF_TWO)),
        "of one": (WIDTH, len(OF_ONE)),
        "stop": (WIDTH, 1),
        **dict.fromkeys(
            ("figure in", "figure out", "claim", "first", "second", "single", "whole"), (WIDTH, WIDTH)
        ),
    }
    for n in range(LAYERS):
        shapes |= {f"attend {n}": (WIDTH, 3 * WIDTH), f"bias {n}": (RELATION_WIDTH, HEADS)}
        shapes |= {f"read {n}": (WIDTH + HEADS * RELATION_WIDTH, WIDTH)}
        shapes |= {f"in {n}": (WIDTH, 2 * WIDTH), f"out {n}": (2 * WIDTH, WIDTH)}
    weights = {name: torch.randn(shape) * 0.6 / shape[0] ** 0.5 for name, shape in shapes.items()}
    weights |= {f"{name} bias": torch.zeros(shape[1]) for name, shape in shapes.items()}
    weights["traits"] = torch.randn(traits + 1, WIDTH) * 0.03
    weights["traits"][0] = 0
    return {name: each.requires_grad_() for name, each in weights.items()}


def _bags(table: Tensor, traits: Tensor) -> Tensor:
    kept = traits.flatten(0, 1)
    return torch.nn.functional.embedding_bag(kept, table, mode="sum", padding_idx=0).unflatten(
        0, traits.shape[:2]
    )


def fit_network(
    orders: Sequence[Sequence[Sequence[State]]], vocabulary: Mapping[str, int], seed: int
) -> dict[str, np.ndarray]:
    """`orders` has, for each lesson, the states along each of a few orders."""
    torch.manual_seed(seed)
    chance, weights = random.Random(seed), _new_weights(len(vocabulary))
    is_word = torch.tensor([False, *(bool(_WORD_TRAIT.match(trait)) for trait in vocabulary)])
    optimiser = torch.optim.AdamW(weights.values(), _RATE, weight_decay=_DECAY, fused=True)
    drop = partial(torch.nn.functional.dropout, p=_DROPOUT)
    for epoch in range(EPOCHS):
        states = [state for each in orders for state in chance.choice(each)]
        # Sums of one size go together, so that little is padded.
        states.sort(key=lambda state: len(state.arrays[-1]) + 3 * chance.random())
        groups = [states[n : n + _BATCH] for n in range(0, len(states), _BATCH)]
        chance.shuffle(groups)
        for n, group in enumerate(groups):
            done = (epoch + n / len(groups)) / EPOCHS
            optimiser.param_groups[0]["lr"] = _RATE * min(done * 20 + 0.01, 1 - done)
            batch, is_wanted = _batch(group)
            is_lost = (torch.rand(batch.figure_traits.shape) < _TRAIT_DROPOUT) & is_word[batch.figure_traits]
            kept = batch.figure_traits * ~is_lost
            scores = step_scores(weights, batch._replace(figure_traits=kept), torch, _bags, drop)
            loss = scores.logsumexp(1) - scores.masked_fill(~is_wanted, -torch.inf).logsumexp(1)
            optimiser.zero_grad()
            loss.clamp(max=100).mean().backward()
            torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
            optimiser.step()
    return {name: each.detach().numpy() for name, each in weights.items()}


def orders_of(lessons: Sequence[Lesson], vocabulary: Mapping[str, int]) -> list[list[list[State]]]:
    chance, found = random.Random(0), []
    for lesson in lessons:
        has_choice = len(lesson.workings) > 1 or any(len(each.steps) > 2 for each in lesson.workings)
        found.append([list(states_of(lesson, vocabulary, chance)) for _ in range(1 + has_choice)])
    return found
