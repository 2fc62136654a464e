"""A run's signature: all that its verdicts depend on, beside its cases. The gate is no part of it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from factlint.harness.core.settings import Settings
from factlint.harness.scoring.policy import GROUNDED, Policy

# Raise it when verdicts are drawn from measurements in another way.
_VERDICT_VERSION = 1


def signature_of(measured_with: Mapping[str, Any], settings: Settings, policy: Policy) -> dict[str, Any]:
    # A run that was measured with no grounding model keeps its signature when a head's weights change.
    is_grounded = "grounding" in measured_with.get("models", ())
    weights = {
        name: each for name, each in policy.weights.items() if is_grounded or not name.startswith(GROUNDED)
    }
    decided_with = {
        "version": _VERDICT_VERSION,
        "weights": _digest(weights),
        "thresholds": settings.thresholds.model_dump(),
        "unsupported": settings.unsupported,
    }
    sections = {**measured_with, "policy": decided_with}
    return {"digest": _digest(sections), **sections}


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
