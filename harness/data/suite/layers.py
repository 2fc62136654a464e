"""One source of settings: a preset, a suite file or an override."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, get_origin

from pydantic import JsonValue

from factlint.harness.core.errors import FactlintError
from factlint.harness.data.readers.text_files import open_text
from factlint.harness.data.readers.values import as_json, as_text
from factlint.harness.data.readers.yaml_files import read_tree
from factlint.harness.data.suite.schema import (
    KeyPath,
    SuiteFile,
    System,
    dotted,
    keys_of,
    type_at,
    type_under,
)


@dataclass(frozen=True)
class Layer:
    origin: str
    values: dict[str, Any]
    lines: Mapping[KeyPath, int]
    # What its relative paths start from.
    folder: Path
    problems: tuple[tuple[int, str], ...] = ()
    notes: tuple[str, ...] = ()
    # The key that it sets, if it is an override.
    override: tuple[str, ...] = ()

    def depth_of(self, path: KeyPath) -> int:
        """How many keys of the path this layer has."""
        value: object = self.values
        for depth, key in enumerate(path):
            if not isinstance(value, dict):
                return len(path)
            if key not in value:
                return depth
            value = value[key]
        return len(path)

    def line_of(self, path: KeyPath) -> int:
        """0 where there are no lines."""
        return next(filter(None, (self.lines.get(path[:end]) for end in range(len(path), -1, -1))), 0)

    def of_system(self, name: str) -> "Layer":
        """The keys of one system, as if they stood at the top level."""
        above, systems = ("systems", name), self.values.get("systems")
        own = systems.get(name) if isinstance(systems, dict) else None
        lines = {path[2:]: line for path, line in self.lines.items() if path[:2] == above}
        return Layer(
            self.origin, own if isinstance(own, dict) else {}, lines, self.folder, override=self.override
        )

    def place(self, line: int) -> str:
        return f"{self.origin}:{line}" if line else self.origin


def file_layer(path: Path) -> Layer:
    file = open_text(path)
    tree = read_tree(file, cases_under=("cases",))
    if not isinstance(tree.value, dict | None):
        raise FactlintError(
            f"{path}:{tree.lines[()]}: a suite is made of keys and values. "
            "Start it with `data: FILE`, or with `cases:` above a list of cases."
        )
    values = written_out(_without_empty_sections(tree.value or {}, SuiteFile), path.parent)
    # A bound left blank, say by an unset variable in a template, must not turn the gate off unseen.
    blank_bounds = [
        (tree.lines[key], f"{dotted(key)} has no value. Give it one, or write null to leave it unset.")
        for key in tree.blanks
        if key[:1] == ("gate",) and type_at(key) in (int, float, str, bool)
    ]
    return Layer(str(path), values, tree.lines, path.parent, (*tree.problems, *blank_bounds), file.notes)


def written_out(values: Mapping[str, object], folder: Path) -> dict[str, Any]:
    """Expands the short forms, so that layers merge key by key."""
    expanded: dict[str, Any] = _expanded(values, SuiteFile)
    if isinstance(models := expanded.get("models"), dict):
        for role, name in models.items():
            # Too long for a path, or under an unknown user's home: then it is no folder.
            with suppress(OSError, RuntimeError):
                if name and isinstance(name, str) and (local := folder / Path(name).expanduser()).is_dir():
                    models[role] = str(local.resolve())
    _make_absolute(expanded, "labels", folder)
    if isinstance(gate := expanded.get("gate"), dict):
        _make_absolute(gate, "baseline", folder)
    if isinstance(plugins := expanded.get("plugins"), list):
        for position, given in enumerate(plugins):
            if isinstance(plugin := {"use": given} if isinstance(given, str) else given, dict):
                plugins[position] = {"folder": "."} | plugin
                _make_absolute(plugins[position], "folder", folder)
    return expanded


def path_from(folder: Path, name: str) -> Path:
    return folder / (Path.home() / name[2:] if name.startswith("~/") else name)


def _make_absolute(section: dict[str, Any], key: str, folder: Path) -> None:
    """A run keeps its settings, and may be opened from any folder."""
    if isinstance(name := section.get(key), str):
        section[key] = os.path.normpath(path_from(folder, name).absolute())


def merged(layers: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Later values win. Mappings merge; lists are replaced whole."""
    result: dict[str, Any] = {}
    for values in layers:
        for key, value in values.items():
            both_mappings = isinstance(value, dict) and isinstance(result.get(key), dict)
            result[key] = merged([result[key], value]) if both_mappings else value
    return result


def _holds_keys(kind: Any) -> bool:
    return bool(keys_of(kind)) or get_origin(kind) is dict


def _without_empty_sections(values: dict[str, object], kind: Any) -> dict[str, object]:
    """A heading with all its lines commented out sets nothing."""
    kept: dict[str, object] = {}
    for key, value in values.items():
        inner = type_under(kind, key)
        if isinstance(value, dict) and _holds_keys(inner):
            kept[key] = _without_empty_sections(value, inner)
        elif value is None and inner is System:
            kept[key] = {}
        elif value is not None or not (_holds_keys(inner) or _is_plain_list(kind, key)):
            kept[key] = value
    return kept


def _is_plain_list(kind: Any, key: str) -> bool:
    """A list for which null is not a value of its own."""
    field = kind.model_fields.get(key) if keys_of(kind) else None
    return field is not None and get_origin(field.annotation) in (list, tuple)


def _expanded(value: object, kind: Any) -> Any:
    if kind is None or get_origin(kind) is list:
        return value
    if kind is JsonValue:
        return as_json(value)
    if isinstance(value, Mapping):
        return {str(key): _expanded(item, type_under(kind, key)) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return [_expanded(item, type_under(kind, 0)) for item in value]
    # As text, `name: 7` is a name, and `min_pass_rate: true` is no number.
    text = str(value) if isinstance(value, PathLike) else as_text(value)
    if text is None:
        return value
    if "enabled" in keys_of(kind):
        return {"enabled": text}
    return [text] if get_origin(kind) is tuple else text
