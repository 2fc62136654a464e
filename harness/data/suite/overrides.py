"""Settings given with --set, or from Python."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, get_origin

from pydantic import JsonValue

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import quoted, refuse
from factlint.harness.data.readers.values import as_json
from factlint.harness.data.readers.yaml_tree import YamlError, parse_yaml, plain_scalar
from factlint.harness.data.suite.layers import Layer, written_out
from factlint.harness.data.suite.schema import dotted, keys_of, type_at, type_under


def parse_overrides(assignments: Iterable[str]) -> dict[str, object]:
    """Reads KEY=VALUE pairs. A value may be a list or mapping in YAML's one-line form."""
    overrides: dict[str, object] = {}
    problems = []
    for assignment in assignments:
        key, equals, text = (part.strip() for part in assignment.partition("="))
        try:
            if not (key and equals and text):
                raise FactlintError("expected KEY=VALUE, as in gate.min_pass_rate=0.9; null unsets a key.")
            overrides.pop(key, None)
            overrides[key] = _value(text)
        except FactlintError as error:
            problems.append(f"--set {quoted(assignment)}: {error}")
    refuse(problems)
    return overrides


def override_layers(overrides: Mapping[str, object]) -> list[Layer]:
    layers = []
    for path, value in _leaves(overrides, ()):
        for key in reversed(path[1:]):
            value = {key: value}
        values = written_out({path[0]: value}, Path())
        layers.append(Layer(f"--set {dotted(path)}", values, {}, Path(), override=path))
    return layers


def _value(text: str) -> object:
    if text[0] not in "[{\"'":
        return as_json(plain_scalar(text))
    tree = parse_yaml(text)
    if tree.problems:
        raise YamlError(*tree.problems[0])
    return as_json(tree.value)


def _leaves(values: Mapping[str, object], above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in values.items():
        path = (*above, *_steps(str(key).split("."), type_at(above)))
        if value and isinstance(value, Mapping) and type_at(path):
            yield from _leaves(value, path)
        else:
            yield path, value


def _steps(parts: list[str], kind: Any) -> list[str]:
    """Keeps the dots of the user's own names, such as the tag in `gate.tags.v1.2.min_pass_rate`."""
    if not parts:
        return []
    length = 1
    if get_origin(kind) is dict and type_under(kind, "") is not JsonValue:
        inner_keys = keys_of(type_under(kind, ""))
        length = next((i for i, part in enumerate(parts) if i and part in inner_keys), len(parts))
        if inner_keys and length == len(parts) > 1 and "_" in parts[-1]:
            length -= 1  # A misspelt key, more likely than the end of a name.
    key = ".".join(parts[:length])
    return [key, *_steps(parts[length:], type_under(kind, key))]
