"""YAML files: suites, and lists of cases."""

from contextlib import suppress

import yaml

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import refuse
from factlint.harness.data.readers.in_memory import read_mappings
from factlint.harness.data.readers.json_files import cases_in
from factlint.harness.data.readers.table import Recogniser, Table
from factlint.harness.data.readers.text_files import TextFile
from factlint.harness.data.readers.yaml_tree import YamlError, YamlTree, parse_yaml


def read_tree(file: TextFile, *, cases_under: tuple[str, ...]) -> YamlTree:
    if file.data.path.stat().st_size > limits.YAML_BYTES:
        raise FactlintError(
            f"{file.name}: over the limit of {limits.YAML_BYTES:,} bytes for YAML. "
            "Move the cases to a JSONL or CSV file."
        )
    try:
        return parse_yaml("".join(file.lines()), cases_under)
    except YamlError as error:
        raise FactlintError(f"{file.name}:{error.line}: {error}") from None


def is_yaml_list(file: TextFile) -> bool:
    """Looks no further than the start. What is wrong with the file is left for `read_tree` to say."""
    with suppress(yaml.YAMLError, OverflowError, ValueError):
        for event in yaml.parse(file.start(), yaml.SafeLoader):
            if isinstance(event, yaml.NodeEvent):
                return isinstance(event, yaml.SequenceStartEvent)
    return False


def read_yaml(file: TextFile, recognises: Recogniser) -> Table:
    tree = read_tree(file, cases_under=())
    refuse([f"{file.name}:{line}: {problem}" for line, problem in sorted(tree.problems)])
    cases = cases_in([] if tree.value is None else tree.value, file.name, recognises)
    keys = tree.value.items() if isinstance(tree.value, dict) else ()
    above = tuple(key for key, value in keys if value is cases)
    placed = ((f"{file.name}:{tree.lines.get((*above, index), 1)}", case) for index, case in enumerate(cases))
    return read_mappings(file.name, placed, notes=file.notes)
