"""A suite file, a data file or rows in memory, to a Suite."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import encodable, quoted, refuse, suggestion
from factlint.harness.core.records import Case
from factlint.harness.core.settings import Settings
from factlint.harness.data.readers.columns import ColumnMap, recogniser
from factlint.harness.data.readers.data_files import is_stream, split_part
from factlint.harness.data.readers.dataset import Dataset, check_tables
from factlint.harness.data.readers.formats import read_files
from factlint.harness.data.readers.in_memory import read_mappings, read_objects
from factlint.harness.data.readers.table import Table
from factlint.harness.data.readers.text_files import open_text
from factlint.harness.data.readers.yaml_files import is_yaml_list
from factlint.harness.data.suite.generating import generate_section, generation_of
from factlint.harness.data.suite.layers import file_layer
from factlint.harness.data.suite.overrides import override_layers
from factlint.harness.data.suite.resolution import Stack, refuse_keys, settings_of
from factlint.harness.data.suite.schema import SuiteFile, System
from factlint.harness.data.suite.sharing import sharing_problems
from factlint.harness.llm.generation.generator import Generation

if TYPE_CHECKING:
    from pandas import DataFrame

SUITE_SUFFIXES = (".yaml", ".yml")
SYSTEM_NAME = re.compile(r"[^\W_]([\w.-]{0,98}[^\W_])?")
NO_OVERRIDES: Mapping[str, object] = MappingProxyType({})


@dataclass(frozen=True)
class Suite:
    settings: Settings
    name: str
    # What was assumed while reading, for the user to see.
    notes: tuple[str, ...]
    case_count: int
    _dataset: Dataset = field(repr=False)
    system: str | None = None
    # The file that it was loaded from.
    path: Path | None = None
    # Set if its cases have no outputs yet.
    generation: Generation | None = None
    # Those that it names under `data` and `references`.
    data_files: tuple[Path, ...] = ()

    def cases(self) -> Iterator[Case]:
        """Starts from the first case at each call."""
        return self._dataset.cases()


def load_systems(path: Path, overrides: Mapping[str, object] = NO_OVERRIDES) -> list[Suite]:
    """Loads a suite file or a bare data file, and reads through all the data to find its errors.

    A suite that lists `systems` gives one Suite for each.
    """
    if path.suffix.lower() not in SUITE_SUFFIXES or is_stream(path) or is_yaml_list(open_text(path)):
        stack, suite_file = _without_suite_file(overrides)
        tables = _read_files(stack, suite_file, [path])
        return [_assemble(stack, suite_file, *tables, None if is_stream(path) else split_part(path)[0])]

    stack = Stack.over_preset([file_layer(path), *override_layers(overrides)])
    systems = stack.validate().systems
    if not systems:
        return [_read_cases(stack, path)]
    refuse(list(_system_problems(stack, systems)))
    refuse(list(sharing_problems(stack, list(systems))))
    suites = {system: _read_cases(stack.of_system(system), path, system) for system in systems}
    return [replace(suite, name=f"{suite.name}: {system}", system=system) for system, suite in suites.items()]


def load_suite(path: Path, overrides: Mapping[str, object] = NO_OVERRIDES) -> Suite:
    suite, *others = load_systems(path, overrides)
    if others:
        raise FactlintError(
            f"{path}: lists several systems, and this call scores one. "
            f"Use `factlint run {path}`, or give each system's data on its own."
        )
    return suite


def _system_problems(stack: Stack, systems: Mapping[str, System]) -> Iterator[str]:
    if len(systems) == 1:
        yield f"{stack.place(('systems',))}: one system cannot be ranked. Add another, or use `data` alone."
    earlier: dict[str, System] = {}
    for name, system in systems.items():
        place = stack.place(("systems", name))
        if not SYSTEM_NAME.fullmatch(name):
            yield (
                f"{place}: {quoted(name)} cannot name a system's folder. Use up to 100 letters, digits, "
                "dots, dashes and underscores, with a letter or digit at each end."
            )
        for other in earlier:
            if other.casefold() == name.casefold():
                yield f"{place}: {quoted(name)} and {quoted(other)} would share a folder. Rename one."
            elif earlier[other] == system:
                yield (
                    f"{place}: {quoted(name)} reads the same outputs as {quoted(other)}. "
                    "Give it its own `data`, `columns` or `generate`."
                )
        earlier[name] = system


def _read_cases(stack: Stack, path: Path, system: str | None = None) -> Suite:
    suite_file = stack.validate()
    tables, references = _read_files(stack, suite_file, list(stack.files("data").values()))
    if suite_file.cases:
        layer = stack.setter(("cases",))
        placed = ((layer.place(layer.line_of(("cases", i))), case) for i, case in enumerate(suite_file.cases))
        tables.append(read_mappings(stack.place(("cases",)), placed))
    if not tables:
        raise FactlintError(f"{path}: no cases. Name a file with `data: FILE`, or list cases under `cases:`.")
    return _assemble(stack, suite_file, tables, references, path, system)


def _read_files(stack: Stack, suite_file: SuiteFile, data: Sequence[Path]) -> tuple[list[Table], list[Table]]:
    references = list(stack.files("references").values())
    return read_files(data, references, recogniser(_chosen_columns(suite_file)))


def suite_from_rows(
    rows: Iterable[Mapping[str, Any]] | DataFrame, overrides: Mapping[str, object] = NO_OVERRIDES
) -> Suite:
    stack, suite_file = _without_suite_file(overrides)
    _, references = _read_files(stack, suite_file, [])
    return _assemble(stack, suite_file, [read_objects(rows)], references, None)


def _without_suite_file(overrides: Mapping[str, object]) -> tuple[Stack, SuiteFile]:
    layers = override_layers(overrides)
    refuse_keys(
        layers,
        {"data", "cases", "systems"},
        "the cases are given already. To read several files, use a suite.",
    )
    stack = Stack.over_preset(layers)
    return stack, stack.validate()


def _chosen_columns(suite_file: SuiteFile) -> ColumnMap:
    chosen = {key: names or () for key, names in suite_file.columns.model_dump(exclude_unset=True).items()}
    if "references" in chosen:
        chosen["reference"] = chosen.get("reference", ()) + chosen.pop("references")
    return chosen


def _assemble(
    stack: Stack,
    suite_file: SuiteFile,
    tables: list[Table],
    references: list[Table],
    path: Path | None,
    system: str | None = None,
) -> Suite:
    chosen_at = {
        key.replace("references", "reference"): stack.place(("columns", key))
        for key in sorted(suite_file.columns.model_fields_set)
    }
    generate = generate_section(suite_file, system)
    chosen = _chosen_columns(suite_file)
    dataset = check_tables(tables, references, chosen, chosen_at, has_outputs=generate is None)
    tags = sorted(dataset.tags)
    refuse(
        [
            f"{stack.place(('gate', 'tags', tag))}: no case has the tag {quoted(tag)}. "
            + (suggestion(tag, tags) if tags else "Tag some cases, or remove it from the gate.")
            for tag in suite_file.gate.tags
            if tag not in dataset.tags
        ]
    )
    notes = (*(note for layer in stack.layers for note in layer.notes), *dataset.notes)
    name = suite_file.name or (encodable(path.stem) if path else "cases")
    generation = generation_of(stack, generate, dataset, system) if generate else None
    settings = settings_of(suite_file)
    files = (*stack.files("data").values(), *stack.files("references").values())
    return Suite(
        settings, name, notes, dataset.case_count, dataset, path=path, generation=generation, data_files=files
    )
