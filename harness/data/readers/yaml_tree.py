"""YAML to plain values that remember their lines.

Scalars stay as they were written, and the schema converts those that are numbers or switches.
YAML's own rules would turn `no` into false, `007` into 7 and `1.10` into 1.1.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import encodable, quoted
from factlint.harness.data.readers.values import Written

KeyPath = tuple[str | int, ...]

STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|map|seq|merge|value)")
READS_THE_SAME_AS_JSON = re.compile(
    r"true|false|0|-?[1-9]\d{0,14}|-?(0|[1-9]\d{0,6})\.\d{0,7}[1-9]", re.ASCII
)
NULLS = ("", "~", "null")
NUMBER_SIGN = re.compile(r" +#\d")


@dataclass
class YamlTree:
    value: object = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    # Keys with nothing after the colon.
    blanks: list[KeyPath] = field(default_factory=list)
    # Mistakes that do not stop the reading, each with its line.
    problems: list[tuple[int, str]] = field(default_factory=list)


class YamlError(FactlintError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


def plain_scalar(text: str) -> str | None:
    if text in NULLS:
        return None
    return Written(text) if READS_THE_SAME_AS_JSON.fullmatch(text) else encodable(text)


def parse_yaml(text: str, cases_under: KeyPath = ("cases",)) -> YamlTree:
    try:
        documents = [node for node in yaml.compose_all(text, _ShallowLoader) if node.value != ""]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise YamlError(line, f"YAML cannot hold the character U+{error.character:04X}. Remove it.") from None
    except (OverflowError, ValueError):
        # PyYAML does not check that the code in a \U escape is that of a character.
        line = text.count("\n", 0, text.find("\\U") + 1) + 1
        raise YamlError(line, "a \\U escape names no character. Double the backslash.") from None
    if len(documents) > 1:
        raise YamlError(_line(documents[1]), "a second YAML document starts here. Remove the --- above it.")
    builder = _Builder(text, cases_under)
    builder.tree.value = builder.build(documents[0], (), 0) if documents else None
    return builder.tree


class _ShallowLoader(yaml.SafeLoader):
    depth = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise _too_deep(self.line + 1)
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


class _Builder:
    def __init__(self, text: str, cases_under: KeyPath) -> None:
        self.cases_under = cases_under
        self.text = text
        self.tree = YamlTree()
        self.values_left = len(text) + limits.ALIASED_VALUES
        self.length_left = len(text) + limits.ALIASED_LENGTH

    def build(self, node: yaml.Node, path: KeyPath, depth: int) -> Any:
        self._admit(node, depth)
        self.tree.lines.setdefault(path, _line(node))
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, path, depth)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, (*path, index), depth + 1) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode) and node.style:
            return encodable(node.value)
        if not node.value:
            self.tree.blanks.append(path)
        if path[: len(self.cases_under)] == self.cases_under and NUMBER_SIGN.match(
            self.text, node.end_mark.index
        ):
            self._report(node, 'YAML drops all from " #" on as a comment. Put the text in quotation marks.')
        return encodable(node.value) if node.tag.endswith(":str") else plain_scalar(node.value)

    def _admit(self, node: yaml.Node, depth: int) -> None:
        self.values_left -= 1
        self.length_left -= len(node.value)
        if self.values_left < 0 or self.length_left < 0:
            raise YamlError(
                _line(node), "aliases repeat this too many times. Move the cases to a JSONL file."
            )
        if depth > limits.NESTING:
            raise _too_deep(_line(node))
        if not STANDARD_TAG.fullmatch(node.tag):
            tag = quoted(node.tag.replace("tag:yaml.org,2002:", "!!"))
            raise YamlError(_line(node), f"the YAML tag {tag} is not allowed. Remove it, or quote the text.")

    def _mapping(self, node: yaml.MappingNode, path: KeyPath, depth: int) -> dict[str, object]:
        own: dict[str, object] = {}
        inherited: dict[str, object] = {}
        for key_node, value_node in node.value:
            self._admit(key_node, depth)
            if not isinstance(key_node, yaml.ScalarNode):
                self._report(
                    key_node, "a key must be text. Put text that starts with { or [ in quotation marks."
                )
                continue
            key = encodable(key_node.value)
            if key_node.tag.endswith(":merge"):
                inherited = self._merged(value_node, path, depth) | inherited
            elif key in own:
                first = self.tree.lines[(*path, key)]
                self._report(key_node, f"duplicate key {quoted(key)}, first used on line {first}. Keep one.")
            elif node.flow_style and self._has_no_colon(key_node, value_node):
                self._report(
                    key_node,
                    f"{quoted(key)} reads as a key with no value. Put text that has a comma in quotation "
                    "marks, and a space after a key's colon.",
                )
            else:
                self.tree.lines[(*path, key)] = _line(key_node)
                own[key] = self.build(value_node, (*path, key), depth + 1)
        return inherited | own

    def _merged(self, node: yaml.Node, path: KeyPath, depth: int) -> dict[str, object]:
        merged: dict[str, object] = {}
        for parent in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if not isinstance(parent, yaml.MappingNode):
                raise YamlError(_line(node), "<< merges keys, and this has none. Point it at a mapping.")
            merged = self.build(parent, path, depth + 1) | merged
        return merged

    def _has_no_colon(self, key: yaml.Node, value: yaml.Node) -> bool:
        is_empty = value.start_mark.index == value.end_mark.index
        return is_empty and ":" not in self.text[key.end_mark.index : value.end_mark.index]

    def _report(self, node: yaml.Node, problem: str) -> None:
        self.tree.problems.append((_line(node), problem))


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _too_deep(line: int) -> YamlError:
    return YamlError(line, f"nested more than {limits.NESTING} levels deep. Flatten it.")


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> YamlError:
    # Something left open is noticed only at the end of the text, far from where it was opened.
    at_end = error.problem_mark is None or not text[error.problem_mark.index :].strip()
    mark = (error.context_mark if at_end else None) or error.problem_mark
    problem = error.problem or "unreadable"
    if "'\\t'" in problem:
        mend = "Use spaces in place of tabs."
    elif "'`'" in problem:
        mend = "Remove the Markdown fence, or put the text in quotation marks."
    elif (space := text.find(":\u00a0")) >= 0:
        line = text.count("\n", 0, space) + 1
        mend = f"Line {line} has a no-break space after its colon: type a plain space."
    elif at_end:
        mend = "Close the quotation mark or bracket, or add the missing colon."
    else:
        mend = (
            'Check the indentation, and put text that holds ": " or starts with a symbol in quotation marks.'
        )
    return YamlError(mark.line + 1 if mark else 1, f"not valid YAML ({problem}). {mend}")
