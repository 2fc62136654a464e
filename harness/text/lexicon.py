"""Reads the word lists and tables that a package keeps in its en/ folder."""

from functools import cache
from importlib.resources import files


@cache
def read_lines(package: str, name: str) -> tuple[str, ...]:
    """The lines of a data file, less blank ones and those that start with #."""
    text = files(package).joinpath("en", name).read_text(encoding="utf-8")
    return tuple(line for line in text.splitlines() if line.strip() and not line.startswith("#"))


@cache
def read_words(package: str, name: str) -> frozenset[str]:
    return frozenset(word for line in read_lines(package, name) for word in line.split())


def read_table(package: str, name: str) -> list[list[str]]:
    return [line.split("\t") for line in read_lines(package, name)]
