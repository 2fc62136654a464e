"""JSON text to values, with numbers kept as they were written."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import quoted
from factlint.harness.data.readers.text_files import BYTES_AT_ONCE, TextFile
from factlint.harness.data.readers.values import Written

AFTER_ITEM = re.compile(r"\s*([,\]])\s*")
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


def json_values(file: TextFile, text: str, first_line: int) -> Iterator[tuple[int, object]]:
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
                f"{file.name}:{first_line + error.lineno - 1}: not valid JSON at column {error.colno} "
                f"({cause[0].lower()}{cause[1:]}). {_syntax_mend(text, error.pos)}"
            ) from None
        except _RepeatedKey as key:
            raise FactlintError(
                f"{file.name}:{line}: an object that starts here has the key {quoted(key)} twice. Keep one."
            ) from None
        except RecursionError:
            raise FactlintError(
                f"{file.name}:{line}: nested more than {limits.NESTING} levels deep. Flatten it."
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


def whole_text(file: TextFile) -> str:
    with file.opened() as text:
        return text.read().lstrip("\ufeff")


def list_items(file: TextFile) -> Iterator[object]:
    """The items of a file that is one list, with no more of it in memory than an item needs."""
    with file.opened() as source:
        text, at, count = source.read(BYTES_AT_ONCE).lstrip("\ufeff").lstrip()[1:], 0, 0
        while True:
            after = None
            with suppress(json.JSONDecodeError, _RepeatedKey, RecursionError):
                start = NOT_SPACE.search(text, at)
                item, end = DECODER.raw_decode(text, start.start() if start else at)
                after = AFTER_ITEM.match(text, end)
            if after:
                yield item
                at, count = after.end(), count + 1
                if after[1] == "]":
                    if not (text[at:] + source.read()).strip():
                        return
                    break
            elif more := source.read(max(BYTES_AT_ONCE, len(text) - at)):
                text, at = text[at:] + more, 0
            else:
                break
    # The list is empty or broken. Reading it whole finds the line at fault.
    (_, items), *further = json_values(file, whole_text(file), 1)
    if further:
        raise FactlintError(f"{file.name}:{further[0][0]}: more follows the list of cases. Make it one list.")
    yield from items[count:] if isinstance(items, list) else ()
