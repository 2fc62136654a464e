"""CSV and TSV, as programs and spreadsheets save them."""

import csv
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.data.readers.grids import header_index, rows_below_header
from factlint.harness.data.readers.table import Recogniser, Table
from factlint.harness.data.readers.text_files import TextFile

DELIMITERS = ",\t;|"


@dataclass(frozen=True)
class Layout:
    lines_above: int
    delimiter: str
    # Typed by hand as `a, b`: the space belongs to the delimiter.
    spaced: bool
    quoting: bool = True


def read_delimited(file: TextFile, recognises: Recogniser) -> Table:
    # The csv module's own limit is 128 KB a cell, and can only be set for the whole process.
    csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_LENGTH))
    top = list(islice(file.lines(), limits.LINES_ABOVE_HEADER + 1))
    layout = _find_header(top, recognises, "\t" if file.name.lower().endswith(".tsv") else ",")
    notes = list(file.notes)
    if any(line.strip(DELIMITERS + ' "\n') for line in top[: layout.lines_above]):
        notes.append(
            f"{file.name}: the header is on line {layout.lines_above + 1}; skipped what is above it."
        )
    if layout.delimiter == "\t" and _quotes_are_text(file, layout):
        layout = replace(layout, quoting=False)
    return Table(
        file.name,
        lambda: rows_below_header(file.name, _records(file, layout), layout.delimiter),
        tuple(notes),
        flat=True,
    )


def _find_header(top: list[str], recognises: Recogniser, usual_delimiter: str) -> Layout:
    splits = [
        (number, delimiter, [cell for cell in cells if cell.strip()])
        for number, line in enumerate(top)
        for delimiter in DELIMITERS
        for cells in csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    ]
    if not splits:
        return Layout(0, usual_delimiter, spaced=False)
    splits.sort(key=lambda split: (split[0], -len(split[2]), split[1] != usual_delimiter))
    number, delimiter, _ = splits[header_index([cells for _, _, cells in splits], recognises)]
    return Layout(number, delimiter, spaced=f"{delimiter} " in top[number])


def _quotes_are_text(file: TextFile, layout: Layout) -> bool:
    """Many programs write TSV with no quoting, so that a cell may start with a quotation."""
    count, first_long_row = 0, None
    try:
        for line, cells in _records(file, layout):
            count += 1
            if first_long_row is None and any("\n" in cell for cell in cells):
                first_long_row = line
    except FactlintError:
        return _unquoted_count(file, layout) > 0
    if first_long_row and (unquoted := _unquoted_count(file, layout)) > count:
        raise FactlintError(
            f"{file.name}:{first_long_row}: a quotation mark opens a cell here, and a later line closes it. "
            f"If the marks are quoting, the file has {count - 1:,} row{'s' * (count != 2)}; "
            f"if they are text, it has {unquoted - 1:,}. If they are text, put quotation marks around "
            'this cell and double those inside it: "Hello becomes """Hello". '
            "If they are quoting, save the data as CSV or JSONL."
        )
    return False


def _unquoted_count(file: TextFile, layout: Layout) -> int:
    """How many rows there are if quotation marks are text; 0 if those rows differ in width."""
    widths = Counter(len(cells) for _, cells in _records(file, replace(layout, quoting=False)))
    return widths.total() if len(widths) == 1 else 0


def _records(file: TextFile, layout: Layout) -> Iterator[tuple[int, list[str]]]:
    """The header and each row that is not blank, with the line that it starts on."""
    reader = csv.reader(
        islice(file.lines(), layout.lines_above, None),
        delimiter=layout.delimiter,
        skipinitialspace=layout.spaced,
        quoting=csv.QUOTE_MINIMAL if layout.quoting else csv.QUOTE_NONE,
        strict=True,
    )
    line = layout.lines_above + 1
    try:
        for cells in reader:
            # A table that was copied from a chat ends with its Markdown fence.
            if any(cell.strip() for cell in cells) and not (layout.lines_above and cells == ["```"]):
                yield line, cells
            line = layout.lines_above + reader.line_num + 1
    except csv.Error:
        raise FactlintError(
            f"{file.name}:{line}: a cell in this row opens with a quotation mark but does not end with one. "
            'Put quotation marks around the whole cell, and double those inside it ("").'
        ) from None
