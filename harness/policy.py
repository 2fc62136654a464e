"""Weighs what was measured of one claim or answer into the probability that it is right.

Each is a logistic model over a few named features. benchmarks/fit_policy.py fits the weights.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from statistics import fmean

import yaml

from factlint.harness.measurements import Belief, Mention, Signal, Support, View

# The most that a claim with a certain fault can score, and the score of one that is quoted.
CERTAINLY_WRONG = 0.02
CERTAINLY_RIGHT = 0.99


@dataclass(frozen=True)
class Features:
    table: str
    values: dict[str, float]


@dataclass(frozen=True)
class Policy:
    weights: Mapping[str, Mapping[str, float]]

    def of_support(self, support: Support) -> float:
        if support.verbatim:
            return CERTAINLY_RIGHT
        return self._chance(support_features(support), support.signals)

    def of_mention(self, mention: Mention) -> float:
        return self._chance(mention_features(mention), mention.signals)

    def _chance(self, features: Features, signals: Sequence[Signal]) -> float:
        weights = self.weights[features.table]
        odds = sum(weight * features.values[name] for name, weight in weights.items())
        return min(
            1 / (1 + math.exp(-odds)), CERTAINLY_WRONG if has_certain_fault(signals) else CERTAINLY_RIGHT
        )


@cache
def shipped_policy() -> Policy:
    return Policy(
        yaml.safe_load(files("factlint.configs").joinpath("policy.yaml").read_text(encoding="utf-8"))
    )


def has_certain_fault(signals: Sequence[Signal]) -> bool:
    return any(signal.strength == "certain" for signal in signals)


def support_features(support: Support) -> Features:
    table = "rules" if not support.beliefs else "reference" if support.against == "reference" else "source"
    return Features(
        table, _shared_features(support.beliefs, support.signals) | {"new_words": support.new_words}
    )


def mention_features(mention: Mention) -> Features:
    values = _shared_features(mention.beliefs, mention.signals)
    if mention.is_statement and mention.beliefs:
        # Sharing words shows little of a sentence: it is weighed as a claim is.
        return Features("reference", values | {"new_words": 1 - mention.overlap})
    values |= {"found": float(mention.overlap == 1), "overlap": mention.overlap}
    return Features("mention" if mention.beliefs else "mention_rules", values)


def _shared_features(beliefs: Mapping[View, Belief], signals: Sequence[Signal]) -> dict[str, float]:
    strengths = {signal.strength for signal in signals}
    values = {"bias": 1.0, "likely": float(bool(strengths - {"weak"})), "weak": float(strengths == {"weak"})}
    if beliefs:
        # A question that was not asked, because the answer was plain, takes the first answer.
        near = beliefs["near"]
        values["denied"] = fmean(belief.contradiction for belief in beliefs.values())
        values |= {view: _log_odds(beliefs.get(view, near).entailment) for view in _VIEWS}
    return values


_VIEWS: tuple[View, ...] = ("near", "wide", "second")


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.001), 0.999)
    return math.log(chance / (1 - chance))
