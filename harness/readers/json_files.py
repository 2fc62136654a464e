"""JSON Lines and JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from factlint.harness.errors import FactlintError
from factlint.harness.readers import limits
from factlint.harness.readers.messages import quoted
from factlint.harness.readers.table import Recogniser, Row, Table
from factlint.harness.readers.text_files import TextFile
from factlint.harness.readers.values import Written

NOT_SPACE = re.compile(r"\S")


class _RepeatedKey(Exception):
    pass


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise _RepeatedKey(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return fields


DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_float=Written,
    parse_int=Written,
    parse_constant=lambda _: None,
    strict=False,
)


def read_json_lines(file: TextFile, recognises: Recogniser) -> Table:
    def rows() -> Iterator[Row]:
        for number, line in enumerate(file.lines(), 1):
            if number == 1 and line.strip() in ("[", "{"):
                raise FactlintError(
                    f"{file.path}:1: JSONL has one whole case a line, and this is indented JSON. "
                    "Rename the file to end in .json."
                )
            for _, value in _documents(file, line.rstrip(), number):
                yield _row(f"{file.path}:{number}", value)

    return Table(str(file.path), rows, file.notes)


def read_json(file: TextFile, recognises: Recogniser) -> Table:
    documents = list(_documents(file, "".join(file.lines()), 1))
    if len(documents) == 1:
        cases = _cases_in(documents[0][1], file, recognises)
        rows = [_row(f"{file.path}, case {number}", case) for number, case in enumerate(cases, 1)]
    else:
        rows = [_row(f"{file.path}:{line}", case) for line, case in documents]
    return Table(str(file.path), lambda: iter(rows), file.notes)


def _documents(file: TextFile, text: str, first_line: int) -> Iterator[tuple[int, object]]:
    """Each top-level value, with the line that it starts on."""
    line, start, end = first_line, 0, 0
    while found := NOT_SPACE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            raise FactlintError(
                f"{file.path}:{first_line + error.lineno - 1}: not valid JSON at column {error.colno} "
                f"({cause[0].lower()}{cause[1:]}). {_syntax_mend(text, error.pos)}"
            ) from None
        except _RepeatedKey as key:
            raise FactlintError(
                f"{file.path}:{line}: an object that starts here has the key {quoted(key)} twice. Keep one."
            ) from None
        except RecursionError:
            raise FactlintError(
                f"{file.path}:{line}: nested more than {limits.NESTING} levels deep. Flatten it."
            ) from None
        yield line, value


def _syntax_mend(text: str, position: int) -> str:
    rest = text[position:]
    if rest.startswith(("'", "“", "‘", "None", "True", "False")):
        return "JSON has straight double quotes, null, true and false: write it with json.dumps."
    if rest.startswith("```"):
        return "Remove the Markdown fence."
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments: remove it."
    if rest.rstrip() == "," or (rest.startswith(("}", "]")) and text[:position].rstrip().endswith(",")):
        return "Remove the last comma."
    return "Mend its quotes, commas and brackets, or write the file again if it was cut short."


def _cases_in(document: object, file: TextFile, recognises: Recogniser) -> list[Any]:
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    own_columns = sum(map(recognises, document))
    wrapped = {
        key: value
        for key, value in document.items()
        if value and isinstance(value, list) and isinstance(value[0], dict)
        if sum(map(recognises, value[0])) > own_columns
    }
    if len(wrapped) > 1:
        first, second, *_ = map(quoted, wrapped)
        raise FactlintError(f"{file.path}: both {first} and {second} hold cases. Give each its own file.")
    if wrapped:
        return next(iter(wrapped.values()))
    if not all(isinstance(column, list) for column in document.values()):
        return [document]
    if len({len(column) for column in document.values()}) > 1:
        lengths = ", ".join(f"{quoted(name)} has {len(column)}" for name, column in document.items())
        raise FactlintError(f"{file.path}: the lists differ in length: {lengths}. Give each one item a case.")
    return [dict(zip(document, cells, strict=True)) for cells in zip(*document.values(), strict=True)]


def _row(place: str, value: object) -> Row:
    if not isinstance(value, dict):
        raise FactlintError(
            f'{place}: not a JSON object. Write each case as {{"candidate": "...", "reference": "..."}}; '
            "a file that is one list of cases must end in .json."
        )
    return Row(place, value)
