"""Merges the sections that may name a server, so that a key goes only to the one that it was named for."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from factlint.harness.data.suite.layers import Layer, merged
from factlint.harness.llm.generation.settings import without_replaced

CALLING_SECTIONS = ("generate", "judge")


def calling_section(layers: Sequence[Layer], name: str) -> dict[str, Any]:
    section = _merged_section(layers, name)
    if section.get("key_env"):
        home = _address_of_key(layers, name)
        if home and server_of(home) != server_of(section.get("url")):
            del section["key_env"]
    return section


def server_of(url: object) -> str:
    """Its scheme, host and port."""
    return "/".join(str(url).lower().split("/")[:3])


def _merged_section(layers: Sequence[Layer], name: str) -> dict[str, Any]:
    sections = [layer.values[name] for layer in layers if name in layer.values]
    # Only those after the last that unsets it.
    in_force = list(takewhile(lambda section: isinstance(section, dict), reversed(sections)))[::-1]
    return merged(without_replaced(in_force) if name == "generate" else in_force)


def _address_of_key(layers: Sequence[Layer], name: str) -> object:
    """The address that whoever named the key had in view."""
    position = max(n for n, layer in enumerate(layers) if layer.depth_of((name, "key_env")) == 2)
    so_far, later = layers[: position + 1], layers[position + 1 :]
    if layers[position].override:
        # Overrides are given together, in any order.
        views = [[*so_far, *takewhile(lambda layer: layer.override, later)]]
    else:
        views = [[layer for layer in view if not layer.override] for view in (so_far, layers)]
    return next(filter(None, (_merged_section(view, name).get("url") for view in views)), None)
