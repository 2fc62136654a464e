"""Pydantic's complaints about a suite, as cause and mend."""

import math
import re
from typing import Any, Literal, get_args, get_origin

from pydantic_core import ErrorDetails

from factlint.harness.core.messages import closest, listed, quoted, suggestion
from factlint.harness.data.suite.schema import KeyPath, all_keys, dotted, keys_of, type_at

BOUNDS = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}
KINDS = {float: "a number", int: "a whole number", bool: "true or false", str: "one text"}
SWITCHES = ("true", "false")


def explain(error: ErrorDetails) -> str:
    path, given = error["loc"], error["input"]
    if error["type"] == "extra_forbidden":
        return _unknown_key(path)
    if path[-1:] == ("[key]",):
        choices = get_args(get_args(type_at(path[:-2]))[0])
        return f"unknown key {quoted(given)} under {dotted(path[:-2])}. {suggestion(str(given), choices)}"
    if error["type"] in ("value_error", "assertion_error"):
        return f"{dotted(path) or 'the suite'}: {error['msg'].partition(', ')[2]}"
    if error["type"] in ("missing", "too_long", "too_short"):
        return _wrong_length(path)
    return f"{dotted(path)} {_described(given)}, but must be {_expected(type_at(path), error)}"


def _unknown_key(path: KeyPath) -> str:
    section, key = path[:-1], str(path[-1])
    neighbours = list(keys_of(type_at(section)))
    under = f" under {dotted(section)}" if section else ""
    return f"unknown key {quoted(key)}{under}. {_key_mend(key, neighbours, section)}"


def _key_mend(key: str, neighbours: list[str], section: KeyPath) -> str:
    if "." in key:
        return "In a suite file, give each part of a dotted key its own line, indented below the last."
    homes: dict[str, list[tuple[str, ...]]] = {}
    for path in all_keys():
        if path != section:
            homes.setdefault(path[-1], []).append(path)
    if match := closest(key, neighbours, cutoff=0.8):
        return f"Did you mean {quoted(match)}?"
    if match := closest(key, homes, cutoff=0.8):
        nearby = [path for path in homes[match] if section and path[: len(section)] == section]
        paths = nearby or homes[match]
        if paths == [(match,)]:
            return f"Did you mean {quoted(match)}, at the top level?"
        return f"Did you mean {listed(map(dotted, paths), 'or')}?"
    partial = [name for name in neighbours if len(key) > 3 and key.lower() in name]
    return f"Did you mean {listed(partial, 'or')}?" if partial else suggestion(key, neighbours)


def _wrong_length(path: KeyPath) -> str:
    path = path[:-1] if isinstance(path[-1], int) else path
    items = get_args(type_at(path))
    if not items:
        return f"{dotted(path)} is missing. Add it."
    if ... in items:
        return f"{dotted(path)} takes one value, not several. Keep one."
    return f"{dotted(path)} takes {len(items)} values. Write them as [{', '.join(['...'] * len(items))}]."


def _described(given: object) -> str:
    if given is None:
        return "has no value"
    if isinstance(given, dict | list):
        return "holds keys" if isinstance(given, dict) else "is a list"
    return f"is {quoted(given)}"


def _expected(kind: Any, error: ErrorDetails) -> str:
    given = error["input"]
    text = given if isinstance(given, str) else ""
    if get_origin(kind) is Literal or kind is bool:
        choices = SWITCHES if kind is bool else [str(choice) for choice in get_args(kind)]
        match = closest(text, choices, cutoff=0.6)
        return f"{listed(choices, 'or')}." + (f" Did you mean {quoted(match)}?" if match else "")
    if kind in (int, float):
        bounds = [
            f"{BOUNDS[name]} {bound:g}" for name, bound in error.get("ctx", {}).items() if name in BOUNDS
        ]
        meant = _number_meant(text, error) if kind is float else None
        mend = f" Did you mean {meant:g}?" if meant is not None else ""
        return f"{' and '.join(bounds) or KINDS[kind]}.{mend}"
    if keys := keys_of(kind):
        return f"a section with keys from {listed(keys)}. Write each as `key: value`, indented below it."
    if get_origin(kind) is dict:
        return "a section. Write each entry as `name: value`, indented below it."
    if get_origin(kind) in (tuple, list):
        return "a list. Write it as [first, second], or start each item's line with a dash."
    if kind is str:
        return "one text. Put it in quotation marks if it has a colon or brackets."
    return f"something else ({error['msg']})."


def _number_meant(text: str, error: ErrorDetails) -> float | None:
    """What a percentage or a decimal comma stands for."""
    match = re.fullmatch(r"(\d+(?:[.,]\d+)?)\s*(%?)", text.strip())
    if not match:
        return None
    number = float(match[1].replace(",", "."))
    context = error.get("ctx", {})
    if match[2] or (context.get("le", context.get("lt", math.inf)) <= 1 and 2 <= number <= 100):
        return number / 100
    return number if "," in text else None
