"""What every format is read into."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

# Says whether a name is that of a column that factlint reads: how a header is told from a title.
Recogniser = Callable[[str], bool]


@dataclass(frozen=True)
class Row:
    # As messages give it: "outputs.csv:7".
    place: str
    cells: Mapping[str, object]
    # Fields that go along with the case, and are never taken for columns.
    carried: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Table:
    name: str
    # Starts from the first row at each call.
    rows: Callable[[], Iterator[Row]]
    notes: tuple[str, ...] = ()
    # True where a list may have been written into a cell as text.
    flat: bool = False
    # True for plain text, whose rows have nothing but their position to be paired by.
    aligned: bool = False
    # True where FILE#PART has a meaning.
    has_parts: bool = False
