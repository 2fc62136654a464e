"""A run's signature: all that its verdicts depend on, beside its cases. The gate is no part of it."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from factlint.harness.policy import Policy
from factlint.harness.settings import Settings

# Raise it when verdicts are drawn from measurements in another way.
_VERDICT_VERSION = 1


def signature_of(measured_with: Mapping[str, Any], settings: Settings, policy: Policy) -> dict[str, Any]:
    judged_with = {
        "version": _VERDICT_VERSION,
        "weights": _digest(policy.weights),
        "thresholds": settings.thresholds.model_dump(),
        "unsupported": settings.unsupported,
    }
    sections = {**measured_with, "policy": judged_with}
    return {"digest": _digest(sections), **sections}


def differences(old: Any, new: Any) -> Iterator[str]:
    """The dotted keys under which two nested mappings differ."""
    return (key for key, _, _ in _differing_values(old, new))


def differing_settings(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    """Each difference between two signatures, as "policy.thresholds.score: 0.5 -> 0.6"."""
    return [
        f"{key}: {_shown(before)} -> {_shown(after)}"
        for key, before, after in _differing_values(old, new)
        if key != "digest"
    ]


def _differing_values(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for key in {**old, **new}:
            yield from _differing_values(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif old != new:
        yield path, old, new


def _shown(value: Any) -> str:
    if value is None or isinstance(value, Mapping):
        return "none" if value is None else "set"
    if isinstance(value, str):
        return re.sub(r"(@[0-9a-f]{8})[0-9a-f]{32}$", r"\1", value)
    return json.dumps(value, ensure_ascii=False)


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
