"""Lines and tables for a terminal, with no spaces at their ends."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from factlint.reports.safe_text import one_line, shortened

MAX_WIDTH = 120
_CELL_LIMIT = 80


def text_width(console: Console) -> int:
    return min(console.width, MAX_WIDTH)


def print_lines(console: Console, lines: Iterable[Text]) -> None:
    for line in lines:
        # Wrapping by Rich would part carets from their words, and break a path in two.
        console.print(line, soft_wrap=True)


def print_path(console: Console, label: str, path: Path) -> None:
    print_lines(console, [Text.assemble((f"{label}: ", "bold"), one_line(str(path)))])


def print_wrapped(console: Console, content: RenderableType) -> None:
    for segments in console.render_lines(content, console.options.update_width(text_width(console))):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        print_lines(console, [line])


def print_grid(console: Console, rows: Iterable[Sequence[Text]]) -> None:
    grid = Table.grid(padding=(0, 2))
    for row in rows:
        grid.add_row(*row)
    for column in grid.columns:
        column.overflow = "fold"
    if grid.row_count:
        print_wrapped(console, Padding.indent(grid, 2))


def print_table(console: Console, header: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> None:
    """A column of names, then columns of figures. It keeps its own width: a folded figure misleads."""
    cells = [[Text(name, "dim") for name in header]]
    cells += [[Text(shortened(c, _CELL_LIMIT)) if isinstance(c, str) else c for c in row] for row in rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]
    for row in cells:
        for number, (cell, width) in enumerate(zip(row, widths, strict=True)):
            cell.align("right" if number else "left", width)
        line = Text("  ").join([Text(), *row])
        line.rstrip()
        print_lines(console, [line])
