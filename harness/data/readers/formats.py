"""Which reader takes which file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import quoted
from factlint.harness.data.readers.aligned_text import read_lines
from factlint.harness.data.readers.data_files import (
    DataFile,
    first_bytes,
    is_stream,
    locate,
    missing_file,
    split_part,
)
from factlint.harness.data.readers.delimited import read_delimited
from factlint.harness.data.readers.inspect_logs import read_eval_archive
from factlint.harness.data.readers.json_files import read_json, read_json_lines
from factlint.harness.data.readers.parquet_files import read_parquet
from factlint.harness.data.readers.table import Recogniser, Table
from factlint.harness.data.readers.text_files import TextFile, open_text
from factlint.harness.data.readers.workbooks import read_workbook
from factlint.harness.data.readers.yaml_files import is_yaml_list, read_yaml

TEXT_READERS: dict[str, Callable[[TextFile, Recogniser], Table]] = {
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".json": read_json,
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".yaml": read_yaml,
    ".yml": read_yaml,
}
BINARY_READERS: dict[str, Callable[[DataFile, Recogniser], Table]] = {
    ".xlsx": read_workbook,
    ".xlsm": read_workbook,
    ".parquet": read_parquet,
    ".eval": read_eval_archive,
}
SUFFIXES = (*TEXT_READERS, *BINARY_READERS)


def file_problem(path: Path, *, may_be_lines: bool) -> str | None:
    """Says why the path is no data file, without reading it."""
    problem = missing_file(path)
    if problem or may_be_lines or is_stream(path) or _suffix(path) in SUFFIXES:
        return problem
    return (
        f"{path}: not a known kind of data file. Save it as one of {', '.join(SUFFIXES)}. "
        "If it is plain text with one output a line, name its references with -r FILE."
    )


def read_files(
    outputs: Sequence[Path], references: Sequence[Path], recognises: Recogniser
) -> tuple[list[Table], list[Table]]:
    """Where references have files of their own, any file of no known format is plain text."""
    # A stream has no ending to tell its format by, so it follows the files that it goes with.
    named = [path for path in (*outputs, *references) if not is_stream(path)]
    streams_are_lines = bool(references) and not any(_suffix(path) in SUFFIXES for path in named)

    def read(path: Path, column: str) -> Table:
        if problem := file_problem(path, may_be_lines=bool(references)):
            raise FactlintError(problem)
        file = locate(path)
        suffix = _format_of_stream(file) if file.is_stream and not streams_are_lines else _suffix(path)
        if suffix in BINARY_READERS:
            table = BINARY_READERS[suffix](file, recognises)
        elif suffix in TEXT_READERS:
            table = TEXT_READERS[suffix](open_text(file), recognises)
        else:
            table = read_lines(open_text(file), column)
        if file.part is not None and not table.has_parts:
            raise FactlintError(
                f"{file.name}: has no part {quoted(file.part)}. Only a workbook or promptfoo's results "
                "have parts: leave off the # and what follows."
            )
        return table

    return [read(path, "candidate") for path in outputs], [read(path, "reference") for path in references]


def _suffix(path: Path) -> str:
    return split_part(path)[0].suffix.lower()


def _format_of_stream(file: DataFile) -> str:
    start = first_bytes(file, 64)
    if start.startswith(b"PK\x03\x04"):
        # A zip file starts with the name of its first member.
        return ".eval" if start[30:].startswith((b"_journal/", b"samples/", b"header.json")) else ".xlsx"
    if start.startswith(b"PAR1"):
        return ".parquet"
    text = open_text(file)
    if text.start().lstrip().startswith(("{", "[")):
        return ".json"
    return ".yaml" if is_yaml_list(text) else ".csv"
