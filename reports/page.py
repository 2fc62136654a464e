"""report.html: one file that works offline."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TextIO

from factlint.harness.records import Result
from factlint.harness.summary import Summary
from factlint.reports import wording


def write_page(out: TextIO, summary: Summary, results: Iterable[Result]) -> None:
    out.write(f"<!doctype html><h1>{wording.headline(summary).title}</h1>\n")
