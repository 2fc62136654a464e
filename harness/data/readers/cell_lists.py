"""Lists that were written into one cell, by JSON, Python or NumPy."""

import ast
import json
import re
import warnings

STRING = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
ITEM = re.compile(rf"{STRING}|-?\d++(?:\.\d++)?+|None|null|nan", re.DOTALL)
# NumPy writes no commas, and Python would read its ['a' 'b'] as ['ab'].
LIST = re.compile(rf"\[\s*+(?:(?:{ITEM.pattern})(?:\s*+,\s*+|\s++|(?=\])))*+\]", re.DOTALL)
MISSING = ("None", "null", "nan")


def list_in_cell(cell: str, *, of_numbers: bool) -> list[str] | None:
    """None if the cell is ordinary text. `[1, 2]` may well be an answer, so the caller decides on those."""
    if not LIST.fullmatch(cell.strip()):
        return None
    items = [item for item in ITEM.findall(cell) if item not in MISSING]
    if items and not of_numbers and not any(map(_is_string, items)):
        return None
    return [_unquoted(item) if _is_string(item) else item for item in items]


def _is_string(item: str) -> bool:
    return item[0] in "'\""


def _unquoted(item: str) -> str:
    if "\\" not in item:
        return item[1:-1]
    with warnings.catch_warnings(action="ignore"):
        for parse in (json.loads, ast.literal_eval):
            try:
                return str(parse(item))
            except (ValueError, SyntaxError):
                continue
    return item[1:-1]
