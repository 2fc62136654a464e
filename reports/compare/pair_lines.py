"""Lays out a case's two outputs as text: side by side where there is room."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from rich.text import Text

from factlint.harness.results.compare.pairing import CasePair
from factlint.reports.carets import INDENT, body_lines, case_lines, heading_lines
from factlint.reports.safe_text import shortened

FINDINGS_SHOWN = 2
_NARROWEST_COLUMN = 46
_RULE = " | "


def pair_lines(pair: CasePair, width: int) -> Iterator[Text]:
    yield Text(shortened(pair.id, width), "bold")
    column = (width - len(INDENT) - len(_RULE)) // 2
    sides = replace(pair.base.result(), id="base"), replace(pair.new.result(), id="new")
    if column < _NARROWEST_COLUMN:
        for side in sides:
            lines = case_lines(side, width - len(INDENT), max_findings=FINDINGS_SHOWN)
            yield from (Text.assemble(INDENT, line) for line in lines)
        return
    headings = (heading_lines(side, column) for side in sides)
    bodies = (body_lines(side, column, max_findings=FINDINGS_SHOWN) for side in sides)
    for left, right in (*zip_longest(*headings, fillvalue=Text()), *zip_longest(*bodies, fillvalue=Text())):
        line = Text.assemble(INDENT, left, " " * (column - left.cell_len), (_RULE, "dim"), right)
        line.rstrip()
        yield line
