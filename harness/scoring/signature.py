"""A run's signature: all that its verdicts depend on, beside its cases. The gate is no part of it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from factlint.harness.core.settings import Settings
from factlint.harness.scoring.policy import ABSTENTION, GROUNDED, Policy

# Raise it when verdicts are drawn from measurements in another way.
_VERDICT_VERSION = 1
# The first version of the reading whose measurements a table of weights applies to.
_READ_SINCE = {"mention_in_sentences": 3}


def signature_of(measured_with: Mapping[str, Any], settings: Settings, policy: Policy) -> dict[str, Any]:
    weights = {name: each for name, each in policy.weights.items() if _can_apply(name, measured_with)}
    decided_with = {
        "version": _VERDICT_VERSION,
        "weights": _digest(weights),
        "thresholds": settings.thresholds.model_dump(),
        "unsupported": settings.unsupported,
    }
    sections = {**measured_with, "policy": decided_with}
    return {"digest": _digest(sections), **sections}


def _can_apply(table: str, measured_with: Mapping[str, Any]) -> bool:
    """A stored run keeps its signature when weights change that none of its verdicts can rest on."""
    if table.startswith((GROUNDED, ABSTENTION)):
        return "grounding" in measured_with.get("models", ())
    reading: int = measured_with.get("reading", {}).get("version", 0)
    return reading >= _READ_SINCE.get(table, 0)


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
