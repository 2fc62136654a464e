"""The network that scores the next step of a sum. It runs on NumPy, and is fitted with PyTorch."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, NamedTuple

from factlint.checks.values.quantities.solver.measures import OF_TWO, SYMMETRIC

# An array of NumPy's or of PyTorch's.
Array = Any

LAYERS, HEADS = 2, 4
FIGURE_TRAITS, TERM_TRAITS = 48, 12
NEVER = -1e4


class Batch(NamedTuple):
    """Sums so far. Those of one task may share their first three arrays."""

    figure_traits: Array  # sums by figures by traits
    relevances: Array
    figure_relations: Array  # sums by figures by figures by relations
    term_traits: Array  # sums by terms by traits
    members: Array
    term_relations: Array
    may_combine: Array
    is_operand: Array
    is_term: Array


def step_scores(
    weights: Mapping[str, Array],
    batch: Batch,
    xp: ModuleType,
    bags: Callable[[Array, Array], Array] = lambda table, traits: table[traits].sum(2),
    drop: Callable[[Array], Array] = lambda rows: rows,
) -> Array:
    """For each sum, the log-odds of stopping, of each operation on one term, and of each on two."""

    def linear(rows: Array, name: str) -> Array:
        return rows @ weights[name] + weights[f"{name} bias"]

    figures = bags(weights["traits"], batch.figure_traits) + linear(batch.relevances, "relevances")
    figures = _normal(drop(figures))
    figures = figures + linear(drop(_positive(linear(figures, "figure in"))), "figure out")
    terms = linear(xp.concatenate([batch.members[:, n] @ figures for n in range(3)], -1), "members")
    terms = terms + bags(weights["traits"], batch.term_traits)
    held = batch.members.sum(1)
    held = (held / (held.sum(-1)[..., None] + 1e-9))[:, None]
    relations = xp.moveaxis(held @ xp.moveaxis(batch.figure_relations, 3, 1) @ held.swapaxes(2, 3), 1, 3)
    relations = xp.concatenate([relations, batch.term_relations], -1)
    relations = xp.concatenate([relations, relations.swapaxes(1, 2)], -1)
    # How each stands to the claimed value.
    terms = terms + linear(relations[:, :, 0], "to claim")
    relations = _positive(linear(relations, "relations"))
    absent = (1 - batch.is_term) * NEVER
    for layer in range(LAYERS):
        parts = linear(_normal(terms), f"attend {layer}").reshape(*terms.shape[:2], 3, HEADS, -1)
        query, key, value = (parts[:, :, n].swapaxes(1, 2) for n in range(3))
        scores = query @ key.swapaxes(2, 3) / key.shape[-1] ** 0.5 + absent[:, None, None]
        attention = softmax(scores + xp.moveaxis(linear(relations, f"bias {layer}"), 3, 1), xp)
        read = (attention @ value).swapaxes(1, 2).reshape(terms.shape)
        related = (attention.swapaxes(1, 2) @ relations).reshape(*terms.shape[:2], -1)
        terms = terms + drop(linear(xp.concatenate([read, related], -1), f"read {layer}"))
        terms = terms + drop(linear(_positive(linear(_normal(terms), f"in {layer}")), f"out {layer}"))
    terms = _normal(terms)
    terms = terms + linear(terms[:, :1], "claim")
    first, second = linear(terms, "first")[:, :, None], linear(terms, "second")[:, None]
    of_two = linear(_positive(first + second + first * second + linear(relations, "pair")), "of two")
    of_one = linear(_positive(linear(terms, "single")), "of one")
    stop = linear(_positive(linear(terms[:, 0], "whole")), "stop")
    is_symmetric = xp.arange(len(OF_TWO)) < len(SYMMETRIC)
    of_two = xp.where(batch.may_combine, of_two + of_two.swapaxes(1, 2) * is_symmetric, NEVER)
    of_one = xp.where(batch.is_operand[..., None], of_one, NEVER)
    return xp.concatenate([stop, of_one.reshape(len(stop), -1), of_two.reshape(len(stop), -1)], -1)


def softmax(scores: Array, xp: ModuleType) -> Array:
    weights = xp.exp(scores - xp.amax(scores, -1)[..., None])
    return weights / weights.sum(-1)[..., None]


def _positive(rows: Array) -> Array:
    return rows.clip(0)


def _normal(rows: Array) -> Array:
    return rows / ((rows * rows).mean(-1)[..., None] + 1e-6) ** 0.5
