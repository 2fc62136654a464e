"""report.html: one file that works offline."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TextIO

from factlint.harness.core.records import Result
from factlint.harness.scoring.summary import Summary
from factlint.reports import wording
from factlint.reports.page_data import cases_json
from factlint.reports.ranking import tags_worst_first
from factlint.reports.templating import CASE_SCRIPTS, CASE_STYLES, render_page

STYLES = (*CASE_STYLES, "charts.css")
SCRIPTS = (*CASE_SCRIPTS, "case_list.js", "plot.js", "report.js")


def write_page(out: TextIO, summary: Summary, results: Iterable[Result]) -> None:
    signature = {name: list(wording.flattened(section)) for name, section in summary.signature.items()}
    signature.pop("digest", None)
    page = render_page(
        "report.html",
        STYLES,
        SCRIPTS,
        summary=summary,
        headline=wording.headline(summary),
        bounds=wording.bound_rows(summary),
        tags=tags_worst_first(summary),
        signature=signature,
        checks=[name for name, check in summary.checks.items() if check.enabled],
        cases=cases_json(results),
    )
    out.writelines(page)
