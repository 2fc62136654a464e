"""Markdown's building blocks, with users' text kept inert."""

import re
from collections.abc import Iterable, Sequence

from factlint.reports.safe_text import shortened


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *rows])


def escaped(text: str) -> str:
    inert = re.sub(r"[\\`*_\[\]<>#|~&$:]|(?<=www)\.", r"\\\g<0>", shortened(text, 200))
    # No escape stops GitHub from notifying an @name, but a zero-width space does.
    return inert.replace("@", "@&#8203;")


def fenced(text: str) -> str:
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}text\n{text}\n{fence}"
