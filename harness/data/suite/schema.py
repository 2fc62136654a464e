"""The keys of a suite file, and questions about their types."""

from collections.abc import Iterator, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, Field

from factlint.harness.core.section import Section
from factlint.harness.core.settings import Settings
from factlint.harness.data.readers.yaml_tree import KeyPath as KeyPath
from factlint.harness.llm.generation.settings import GenerateSettings

# None leaves the field unread, whatever the columns are called.
Column = Annotated[tuple[str, ...], Field(max_length=1)] | None
SeveralColumns = tuple[str, ...] | None


class Columns(Section):
    id: Column = None
    candidate: Column = None
    reference: SeveralColumns = None
    references: SeveralColumns = None
    source: SeveralColumns = None
    question: Column = None
    required_facts: SeveralColumns = None
    tags: SeveralColumns = None
    group: Column = None
    label: Column = None


class System(Section):
    """Where one system's outputs are. Its keys override the suite's."""

    data: tuple[str, ...] = ()
    columns: Columns = Columns()
    generate: GenerateSettings | None = None


class SuiteFile(Settings):
    data: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    cases: list[Any] = Field(default_factory=list)
    columns: Columns = Columns()
    # Not among the Settings, which a run folder stores: nothing in a folder can then be run.
    generate: GenerateSettings | None = None
    systems: dict[str, System] = Field(default_factory=dict)


def bare_type(annotation: Any) -> Any:
    """The type without its constraints and its `| None`."""
    if get_origin(annotation) is Annotated:
        return bare_type(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        options = [option for option in get_args(annotation) if option is not NoneType]
        return bare_type(options[0]) if len(options) == 1 else annotation
    return annotation


def keys_of(kind: Any) -> dict[str, Any]:
    """A section's keys with their types. Empty for any other type."""
    if get_origin(kind) or not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return {}
    return {name: bare_type(field.annotation) for name, field in kind.model_fields.items()}


def type_under(kind: Any, key: str | int) -> Any:
    """None where the schema has nothing to say."""
    if get_origin(kind) is dict:
        return bare_type(get_args(kind)[1])
    if get_origin(kind) is tuple:
        return bare_type(get_args(kind)[0])
    return keys_of(kind).get(str(key))


def type_at(path: Sequence[str | int]) -> Any:
    kind = SuiteFile
    for key in path:
        kind = type_under(kind, key)
    return kind


def all_keys(kind: Any = SuiteFile) -> Iterator[tuple[str, ...]]:
    for key, inner in keys_of(kind).items():
        yield (key,)
        yield from ((key, *path) for path in all_keys(inner))


def dotted(path: Sequence[str | int]) -> str:
    return ".".join(key for key in path if isinstance(key, str))
