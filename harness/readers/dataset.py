"""All the tables of a run, checked once and then read as often as needed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from factlint.harness.errors import FactlintError
from factlint.harness.readers.cases import read_case, without_verdict
from factlint.harness.readers.columns import ColumnMap, Survey, cell_at, map_columns, mapping_notes, survey
from factlint.harness.readers.messages import quoted, refuse, suggestion
from factlint.harness.readers.table import Row, Table
from factlint.harness.readers.values import encodable, is_blank
from factlint.harness.records import Case


@dataclass(frozen=True)
class MappedTable:
    table: Table
    mapping: ColumnMap
    first_number: int
    row_count: int

    def read(self) -> Iterator[tuple[Row, Case]]:
        count = 0
        for count, row in enumerate(map(without_verdict, self.table.rows()), 1):
            yield row, read_case(row, self.mapping, self.first_number + count - 1, flat=self.table.flat)
        if count != self.row_count:
            raise FactlintError(
                f"{self.table.name}: had {self.row_count:,} cases at first, and now has {count:,}. "
                "Run again when nothing is writing to it."
            )


@dataclass(frozen=True)
class Dataset:
    tables: tuple[MappedTable, ...]
    tags: frozenset[str]
    notes: tuple[str, ...]

    @property
    def case_count(self) -> int:
        return sum(table.row_count for table in self.tables)

    def cases(self) -> Iterator[Case]:
        return (case for table in self.tables for _, case in table.read())


def check_tables(tables: Sequence[Table], chosen: ColumnMap, chosen_at: Mapping[str, str]) -> Dataset:
    """Reads every row, so that no input error is left for later. `chosen_at` has each choice's place."""
    surveys = [survey(map(without_verdict, table.rows()), chosen) for table in tables]
    refuse(
        [
            f"{table.name}: no cases. Add at least one, with a candidate and a reference or source."
            for table, seen in zip(tables, surveys, strict=True)
            if not seen.row_count
        ]
    )
    refuse(list(_missing_columns(tables, surveys, chosen, chosen_at)))

    mapped: list[MappedTable] = []
    notes: list[str] = []
    for table, seen in zip(tables, surveys, strict=True):
        mapping = map_columns(table.name, seen, chosen)
        mapped.append(MappedTable(table, mapping, sum(t.row_count for t in mapped) + 1, seen.row_count))
        notes += [*table.notes, *mapping_notes(table.name, seen, mapping)]

    tags: set[str] = set()
    place_of_id: dict[str, str] = {}
    duplicates, odd_labels = [], []
    for source in mapped:
        for row, case in source.read():
            tags.update(case.tags)
            if case.id in place_of_id:
                duplicates.append(
                    f"{row.place}: duplicate id {quoted(case.id)}, first used at {place_of_id[case.id]}. "
                    "Give each case its own, or number the rows with --set columns.id=null"
                )
            place_of_id.setdefault(case.id, row.place)
            if not case.label and any(not is_blank(cell_at(row.cells, c)) for c in source.mapping["label"]):
                odd_labels.append(row.place)
    refuse(duplicates)
    if odd_labels:
        notes.append(
            f'{odd_labels[0]}: the label is neither "correct" nor "wrong", so the case counts as unlabelled '
            f"({len(odd_labels):,} in all)."
        )
    return Dataset(tuple(mapped), frozenset(tags), tuple(map(encodable, notes)))


def _missing_columns(
    tables: Sequence[Table], surveys: Sequence[Survey], chosen: ColumnMap, chosen_at: Mapping[str, str]
) -> Iterator[str]:
    columns = list(dict.fromkeys(column for seen in surveys for column in seen.columns))
    where = tables[0].name if len(tables) == 1 else "the data"
    for field, names in chosen.items():
        for name in names:
            if not any(seen.find(name) for seen in surveys):
                first_step = name.partition(".")[0]
                mend = (
                    f"Check the path below {quoted(first_step)}."
                    if first_step in columns
                    else suggestion(name, columns)
                )
                yield f"{chosen_at[field]}: no column {quoted(name)} in {where}. {mend}"
