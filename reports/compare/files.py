"""Writes a comparison as JSON, Markdown and one HTML file, and a ranking as JSON and Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from factlint.harness.core.atomic import atomic_writer
from factlint.harness.results.compare.changes import RunComparison, comparison_json
from factlint.harness.results.compare.systems import Ranking, ranking_json
from factlint.harness.run.run_folder import RANKING_FILES, write_json
from factlint.reports.compare import descriptions
from factlint.reports.compare.markdown import comparison_blocks, ranking_blocks
from factlint.reports.page_data import cases_json
from factlint.reports.templating import CASE_SCRIPTS, CASE_STYLES, render_page


def write_comparison(folder: Path, stem: str, comparison: RunComparison) -> Path:
    """Gives the path of the page."""
    write_json(folder / f"{stem}.json", comparison_json(comparison))
    _write_blocks(folder / f"{stem}.md", comparison_blocks(comparison))
    page = folder / f"{stem}.html"
    with atomic_writer(page) as out:
        out.writelines(_page(comparison))
    return page


def write_ranking(folder: Path, ranking: Ranking) -> None:
    as_json, as_markdown = (folder / name for name in RANKING_FILES)
    write_json(as_json, ranking_json(ranking))
    _write_blocks(as_markdown, ranking_blocks(ranking))


def _write_blocks(path: Path, blocks: Iterable[str]) -> None:
    with atomic_writer(path) as out:
        out.write("\n\n".join(blocks) + "\n")


def _page(comparison: RunComparison) -> Iterator[str]:
    pairs = [pair for pairs in descriptions.changed_pairs(comparison).values() for pair in pairs]
    return render_page(
        "compare.html",
        (*CASE_STYLES, "compare.css"),
        (*CASE_SCRIPTS, "case_list.js", "compare.js"),
        comparison=comparison,
        say=descriptions,
        cases=cases_json(side.result() for pair in pairs for side in (pair.base, pair.new)),
    )
