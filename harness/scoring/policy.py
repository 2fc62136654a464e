"""Weighs what was measured of one claim or answer into the probability that it is right.

A claim must be both consistent with its evidence and supported by it. Each of the two is a logistic
model over a few named features, and the claim's score is their product. benchmarks/fit_policy.py fits them.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from statistics import fmean

import yaml

from factlint.harness.core.certainty import (
    CERTAINLY_RIGHT,
    CERTAINLY_WRONG,
    PROBABLY_WRONG,
    UNLIKELY_SUM,
    UNRELATED,
    has_certain_signal,
    is_rejected_by_nli,
)
from factlint.harness.core.measurements import (
    VALUE_CHECKS,
    Abstention,
    AbstentionScores,
    Grounding,
    Mention,
    NliScores,
    RuleSignal,
    Support,
    View,
)

# The start of the name of each table for a grounding head: that of its claims, and of its abstentions.
GROUNDED, ABSTENTION = "grounded ", "abstention "
# The end of the name of the multilingual head's table for long evidence.
BESIDE_LONG = " long"
_SURE_OF_AN_ABSTENTION = 0.85
_VETOES_BESIDE_A_SOURCE = {
    (check, rule) for check in VALUE_CHECKS for rule in ("mismatch", "miscalculated", "other_tier")
}


@dataclass(frozen=True)
class Features:
    table: str
    values: dict[str, float]


@dataclass(frozen=True)
class Policy:
    # For each table, the weights of each of its factors.
    weights: Mapping[str, Mapping[str, Mapping[str, float]]]

    def of_support(self, support: Support) -> float:
        chance = self._of_support(support)
        # No NLI model can tell the right sum from a wrong one.
        return min(chance, PROBABLY_WRONG) if any(s.rule == UNLIKELY_SUM for s in support.signals) else chance

    def _of_support(self, support: Support) -> float:
        if support.verbatim:
            return CERTAINLY_RIGHT
        if support.grounding:
            return self._of_grounded(support, support.grounding)
        if "multilingual" in support.beliefs:
            return _unweighed(support.beliefs["multilingual"])
        if not support.beliefs and support.new_words >= UNRELATED:
            # No rule finds fault with a text about something else, and no model was asked.
            return CERTAINLY_WRONG
        return self._chance(support_features(support), is_vetoed(support))

    def of_mention(self, mention: Mention) -> float:
        if "multilingual" in mention.beliefs:
            return _unweighed(mention.beliefs["multilingual"])
        return self._chance(mention_features(mention), has_certain_signal(mention.signals))

    def of_abstention(self, abstention: Abstention) -> float:
        if abstention.scores:
            return self._chance(abstention_features(abstention, abstention.scores), False)
        return 1 - _SURE_OF_AN_ABSTENTION if abstention.answer else _SURE_OF_AN_ABSTENTION

    def _of_grounded(self, support: Support, grounding: Grounding) -> float:
        if grounding.head is None:
            # A user's own classifier was not fitted to, so its probability stands as it is.
            chance = 1 / (1 + math.exp(min(grounding.doubt, 30)))
            return min(chance, CERTAINLY_WRONG if is_vetoed(support) else CERTAINLY_RIGHT)
        return self._chance(grounded_features(support, grounding), is_vetoed(support))

    def _chance(self, features: Features, is_certainly_wrong: bool) -> float:
        chance = 1.0
        for weights in self.weights[features.table].values():
            chance /= 1 + math.exp(-sum(weight * features.values[name] for name, weight in weights.items()))
        return min(chance, CERTAINLY_WRONG if is_certainly_wrong else CERTAINLY_RIGHT)


@cache
def shipped_policy() -> Policy:
    tables = (files("factlint.configs").joinpath(name) for name in ("policy.yaml", "grounding/policy.yaml"))
    by_claim, grounded = (yaml.safe_load(table.read_text(encoding="utf-8")) for table in tables)
    return Policy(by_claim | grounded)


def _unweighed(belief: NliScores) -> float:
    """The weights were fitted on English text and English models, so they do not apply."""
    return min(belief.entailment, CERTAINLY_RIGHT)


def is_vetoed(support: Support) -> bool:
    """Beside a source, only the rules that are nearly always right on real outputs overrule the model."""
    return has_certain_signal(
        [s for s in support.signals if not support.grounding or (s.check, s.rule) in _VETOES_BESIDE_A_SOURCE]
    )


def grounded_features(support: Support, grounding: Grounding) -> Features:
    first, second = support.beliefs.get("near"), support.beliefs.get("second")
    values = {
        "doubt": grounding.doubt,
        "mean_doubt": grounding.mean_doubt,
        "length": math.log(grounding.claims),
        "new_words": support.new_words,
        "certain": float(has_certain_signal(support.signals)),
        "new_in_output": grounding.new_in_output or 0.0,
        "entailed": _log_odds(first.entailment) if first else 0.0,
        "denied": _log_odds(first.contradiction) if first else 0.0,
        "second_entailed": _log_odds(second.entailment) if second else 0.0,
        "second_denied": max(_log_odds(second.contradiction), 0.0) if second else 0.0,
    }
    ending = "" if grounding.new_in_output is None else BESIDE_LONG
    return Features(f"{GROUNDED}{grounding.head}{ending}", values | _rule_features(support.signals))


def abstention_features(abstention: Abstention, scores: AbstentionScores) -> Features:
    values = {
        "bias": 1.0,
        "doubt": scores.doubt,
        "has_words": float(abstention.answer is not None),
        "denied": _log_odds(scores.stated.contradiction) - _log_odds(scores.stated.entailment),
        "answered": _log_odds(scores.answered.entailment) if scores.answered else 0.0,
        "is_whole_reply": float(scores.answered is not None),
    }
    return Features(f"{ABSTENTION}{scores.head}", values)


def support_features(support: Support) -> Features:
    table = "rules" if not support.beliefs else "reference" if support.against == "reference" else "source"
    return Features(table, _rule_features(support.signals) | _model_features(support.beliefs))


def mention_features(mention: Mention) -> Features:
    if reverse := mention.beliefs.get("reverse"):
        stated = mention.beliefs["near"]
        return Features(
            "mention_in_sentences",
            {
                "bias": 1.0,
                "overlap": mention.overlap,
                "entailed": _log_odds(stated.entailment),
                "denied": max(_log_odds(stated.contradiction), 0.0),
                "reverse_entailed": _log_odds(reverse.entailment),
                "reverse_denied": max(_log_odds(reverse.contradiction), 0.0),
            },
        )
    values = _rule_features(mention.signals) | _model_features(mention.beliefs)
    if mention.is_statement and mention.beliefs:
        # Sharing words shows little of a sentence: it is weighed as a claim is.
        return Features("reference", values)
    overlap = 0.0 if is_rejected_by_nli(mention) else mention.overlap
    if overlap == 1:
        # Short of that denial, the models' doubts about an answer that is there are mostly mistaken.
        values = dict.fromkeys(values, 0.0) | {"bias": 1.0}
    values |= {"found": float(overlap == 1), "overlap": overlap}
    return Features("mention" if mention.beliefs else "mention_rules", values)


def _rule_features(signals: Sequence[RuleSignal]) -> dict[str, float]:
    found = {(signal.kind, signal.strength != "weak") for signal in signals}
    return {
        "bias": 1.0,
        "any_mismatch": float(any(kind == "contradicted" for kind, _ in found)),
        "mismatch": float(("contradicted", True) in found),
        # NLI models barely tell one unfamiliar name from another.
        "other_name": float(any(s.rule == "changed_name" and s.strength != "weak" for s in signals)),
        "novelty": float(("unsupported", True) in found),
    }


def _model_features(beliefs: Mapping[View, NliScores]) -> dict[str, float]:
    first = [belief for view, belief in beliefs.items() if view in ("near", "wide")]
    second = [belief for view, belief in beliefs.items() if view not in ("near", "wide")]
    if not first:
        return {}
    entailed, denied = _log_odds(max(first).entailment), fmean(_log_odds(b.contradiction) for b in first)
    # Where the second model was not asked, the first one's answer stands for it.
    entailed_2, denied_2 = entailed, denied
    if second:
        entailed_2, denied_2 = (
            _log_odds(max(second).entailment),
            fmean(_log_odds(b.contradiction) for b in second),
        )
    if len(second) < len(first):
        # Having read less than the first model, it can find support but cannot miss it.
        entailed_2 = max(entailed, entailed_2)
    return {"entailed": entailed, "denied": denied, "second_entailed": entailed_2, "second_denied": denied_2}


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.001), 0.999)
    return math.log(chance / (1 - chance))
