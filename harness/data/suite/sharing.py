"""Shared settings that would reach no system, or too many."""

from collections.abc import Iterator, Sequence

from factlint.harness.core.messages import listed
from factlint.harness.data.suite.endpoints import server_of
from factlint.harness.data.suite.generating import generate_section
from factlint.harness.data.suite.layers import Layer
from factlint.harness.data.suite.resolution import Stack
from factlint.harness.data.suite.schema import System, dotted


def sharing_problems(stack: Stack, systems: Sequence[str]) -> Iterator[str]:
    stacks = {name: stack.of_system(name) for name in systems}
    generating = {
        name: section for name, own in stacks.items() if (section := generate_section(own.validate(), name))
    }
    for layer in stack.layers:
        path = layer.override
        if not path or path[0] not in System.model_fields or not _holds(stack, layer):
            continue
        needs_calls = path[0] == "generate" and path[1:] not in ((), ("enabled",))
        readers = list(generating if needs_calls else systems)
        if not readers:
            yield f"{layer.origin}: no system generates its outputs, so none would use it. Remove it."
        elif not any(_holds(stacks[name], layer) for name in readers):
            yield (
                f"{layer.origin}: no system would use it, as their own keys come first. "
                f"Set systems.NAME.{dotted(path)}, where NAME is {listed(readers, 'or')}."
            )
    key = ("generate", "key_env")
    servers = {
        server_of(section.url)
        for name, section in generating.items()
        if section.url and section.key_env and any(stacks[name].setter(key) is each for each in stack.layers)
    }
    if len(servers) > 1:
        yield (
            f"{stack.place(key)}: generate.key_env would send one key to {listed(sorted(servers))}. "
            "Set systems.NAME.generate.key_env for each system that is to have it."
        )


def _holds(stack: Stack, override: Layer) -> bool:
    """Whether the override's value is the one in force."""
    wanted, found = _at(override.values, override.override), _at(stack.values(), override.override)
    if isinstance(wanted, dict) and isinstance(found, dict):
        return wanted.items() <= found.items()
    return wanted == found


def _at(values: object, path: Sequence[str]) -> object:
    for key in path:
        values = values.get(key) if isinstance(values, dict) else None
    return values
