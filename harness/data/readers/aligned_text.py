"""Plain text with one case a line, in step with other such files."""

from collections.abc import Iterator
from itertools import islice

from factlint.harness.data.readers.table import Row, Table
from factlint.harness.data.readers.text_files import TextFile


def read_lines(file: TextFile, column: str) -> Table:
    """A blank line is a row too: skipping it would pair every later line with the wrong one."""

    def rows() -> Iterator[Row]:
        for number, line in enumerate(file.lines(), 1):
            yield Row(f"{file.name}:{number}", {column: line.removesuffix("\n")})

    return Table(file.name, rows, file.notes, aligned=True)


def without_blank_ends(tables: list[Table]) -> list[Table]:
    """Drops the blank lines that lie beyond the last row of every table, as an editor may leave them."""
    length = max(map(_filled_length, tables)) if any(table.aligned for table in tables) else 0
    return [_cut(table, length) if table.aligned else table for table in tables]


def _filled_length(table: Table) -> int:
    rows = enumerate(table.rows(), 1)
    filled = (n for n, row in rows if not table.aligned or any(str(c).strip() for c in row.cells.values()))
    return max(filled, default=0)


def _cut(table: Table, length: int) -> Table:
    return Table(table.name, lambda: islice(table.rows(), length), table.notes, aligned=True)
