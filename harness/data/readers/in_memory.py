"""Cases that are Python objects already: dicts, DataFrames and a suite's inline cases."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import quoted
from factlint.harness.data.readers.narrow_floats import widened_arrow
from factlint.harness.data.readers.table import Row, Table
from factlint.harness.data.readers.values import native

if TYPE_CHECKING:
    from pandas import DataFrame, Series


def read_objects(rows: object) -> Table:
    # Nobody can hold a DataFrame without having imported pandas, so it is never imported here.
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(rows, pandas.DataFrame):
        return _read_frame(rows)
    if isinstance(rows, Mapping | str | bytes) or not isinstance(rows, Iterable):
        raise FactlintError(
            f"the cases are one {type(rows).__name__}. Give a list of dicts, one a case, or a DataFrame."
        )
    return read_mappings("the rows", _numbered(rows))


def read_mappings(
    name: str, placed: Iterable[tuple[str, object]], *, flat: bool = False, notes: tuple[str, ...] = ()
) -> Table:
    rows = []
    for place, cells in placed:
        if not isinstance(cells, Mapping):
            raise FactlintError(
                f'{place}: a case needs named fields. Write it as {{"candidate": "...", "reference": "..."}}.'
            )
        rows.append(Row(place, {str(column): cell for column, cell in cells.items()}))
    return Table(name, lambda: iter(rows), notes, flat=flat)


def _read_frame(frame: DataFrame) -> Table:
    if frame.index.name is not None and frame.index.name not in frame.columns:
        frame = frame.reset_index()
    for name in frame.columns[frame.columns.duplicated()]:
        raise FactlintError(f"the DataFrame: two columns are named {quoted(name)}. Rename one.")
    # One missing value turns a column of integers into floats, and id 7 into "7.0".
    with_integers = frame.astype(frame.select_dtypes("float").convert_dtypes().dtypes.to_dict())
    columns = [_cells(column) for _, column in with_integers.items()]
    records = (dict(zip(frame.columns, cells, strict=True)) for cells in zip(*columns, strict=True))
    return read_mappings("the DataFrame", _numbered(records), flat=True)


def _cells(column: Series[Any]) -> list[object]:
    """pandas' own ways to Python objects would add digits to a float32."""
    if (arrow_type := getattr(column.dtype, "pyarrow_dtype", None)) is not None:
        return [widened_arrow(cell, arrow_type) for cell in column]
    cells = column.array
    return [native(cells[index]) for index in range(len(cells))]


def _numbered(rows: Iterable[object]) -> Iterable[tuple[str, object]]:
    return ((f"row {number}", row) for number, row in enumerate(rows, 1))
