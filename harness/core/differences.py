"""Where two signatures, or two sets of settings, differ."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any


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
