"""Which reader takes which file."""

from collections.abc import Callable
from pathlib import Path

from factlint.harness.errors import FactlintError
from factlint.harness.readers.delimited import read_delimited
from factlint.harness.readers.json_files import read_json, read_json_lines
from factlint.harness.readers.table import Recogniser, Table
from factlint.harness.readers.text_files import TextFile, missing_file, open_text

TEXT_READERS: dict[str, Callable[[TextFile, Recogniser], Table]] = {
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".json": read_json,
    ".csv": read_delimited,
    ".tsv": read_delimited,
}


def file_problem(path: Path) -> str | None:
    """Says why the path is no data file, without reading it."""
    problem = missing_file(path)
    if problem or path.suffix.lower() in TEXT_READERS:
        return problem
    return f"{path}: not a known kind of data file. Save it as one of {', '.join(TEXT_READERS)}."


def read_file(path: Path, recognises: Recogniser) -> Table:
    if problem := file_problem(path):
        raise FactlintError(problem)
    return TEXT_READERS[path.suffix.lower()](open_text(path), recognises)
