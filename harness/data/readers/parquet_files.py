"""Parquet, a batch of rows at a time."""

from collections import Counter
from collections.abc import Iterator

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.extras import require_extra
from factlint.harness.core.messages import quoted
from factlint.harness.data.readers.archives import damage_reported
from factlint.harness.data.readers.data_files import DataFile
from factlint.harness.data.readers.narrow_floats import widened_arrow
from factlint.harness.data.readers.table import Recogniser, Row, Table

ROWS_AT_ONCE = 64
# pandas stores an index with no name under this one.
UNNAMED_INDEX = "__index_level_"


def read_parquet(file: DataFile, recognises: Recogniser) -> Table:
    require_extra("parquet", "pyarrow", f"{file.name}: reading Parquet")
    return Table(file.name, lambda: _rows(file), flat=True)


def _rows(file: DataFile) -> Iterator[Row]:
    from pyarrow.parquet import ParquetFile

    with (
        damage_reported(file, "Parquet", "Write the file again: it may have been cut short."),
        ParquetFile(file.path, buffer_size=1 << 20, pre_buffer=False) as parquet,
    ):
        columns = Counter(name for name in parquet.schema_arrow.names if not name.startswith(UNNAMED_INDEX))
        for name, count in columns.items():
            if count > 1:
                raise FactlintError(f"{file.name}: two columns are named {quoted(name)}. Rename one.")
        types = {field.name: field.type for field in parquet.schema_arrow}
        records = (record for batch in parquet.iter_batches(ROWS_AT_ONCE) for record in batch.to_pylist())
        for number, record in enumerate(records, 1):
            cells = {name: _cell(widened_arrow(record[name], types[name])) for name in columns}
            yield Row(f"{file.name}, row {number}", cells)


def _cell(value: object) -> object:
    if isinstance(value, bytes):
        # Older writers store text as bytes. Other bytes, such as an image's, are of no use in a result.
        try:
            return value.decode()
        except UnicodeError:
            return None
    # One missing value makes pandas store a column of integers as floats, and id 7 as 7.0.
    return int(value) if isinstance(value, float) and value.is_integer() else value
