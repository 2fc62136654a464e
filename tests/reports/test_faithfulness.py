"""Every view of a run, and of two, has the figure, and none makes one up."""

import json
import re
from xml.etree import ElementTree

import pytest
from rich.console import Console

from factlint.api import Run
from factlint.harness.core.records import ClaimResult, Span
from factlint.harness.results.compare.changes import compare_runs
from factlint.harness.run.run_folder import FinishedRun, summary_json
from factlint.reports.compare.files import write_comparison
from factlint.reports.compare.terminal import print_comparison
from factlint.reports.notebook import notebook_html
from factlint.reports.terminal import print_summary


def printed(printer, *arguments):
    console = Console(width=120, color_system=None)
    with console.capture() as capture:
        printer(console, *arguments)
    return capture.get()


def words_of(markup):
    return " ".join(re.sub(r"<[^>]*>|\|", " ", markup).split())


def words_in(path):
    return words_of(path.read_text("utf-8"))


@pytest.fixture
def results(case):
    claims = (ClaimResult(Span(0, 22), "supported", 0.97),)
    return [
        case(id="whole", faithfulness=1.0, claims=claims, tags=("bank",)),
        case(id="part", wrong="12", faithfulness=0.25, claims=claims, tags=("retail",)),
        case(id="bare", claims=(), tags=("quiz",)),
    ]


def test_the_terminal_and_the_notebook(results, summary_of):
    summary = summary_of(results, min_faithfulness=0.9)
    text = words_of(printed(print_summary, summary, results, None))
    assert "Faithfulness mean 62.5%" in text and "FAIL Mean faithfulness 62.5% at least 90%" in text
    assert "Faithfulness: mean 62.5%" in notebook_html(summary, results)


def test_markdown(results, reports_of):
    text = words_in(reports_of(results) / "summary.md")
    for words in ("Faithfulness: mean 62.5%", "retail 1 0% 1 1 0.90 25%", "quiz 1 100% 0 0 0.90 n/a"):
        assert words in text


def test_the_page(results, reports_of):
    page = (reports_of(results) / "report.html").read_text("utf-8")
    for words in ("Faithfulness 62.5% of claims supported", "Coverage Faithfulness retail", "n/a 25% bank"):
        assert words in words_of(page)
    cases = json.loads(re.search(r'id="case-data">(.*?)</script>', page, re.DOTALL)[1])
    assert [each["faithfulness"] for each in cases] == [1, 0.25, None]


@pytest.mark.slow
def test_a_case_shows_its_figure_if_it_has_one(results, reports_of, offline_page):
    offline_page.goto((reports_of(results) / "report.html").as_uri())
    shown = offline_page.locator(".case .scores > span", has_text="Faithfulness").all_text_contents()
    assert shown == ["Faithfulness 25%", "Faithfulness 100%"]


def test_a_run_without_the_figure(case, summary_of, reports_of):
    results = [case()]
    summary = summary_of(results)
    assert "Faithfulness" not in printed(print_summary, summary, results, None) + notebook_html(
        summary, results
    )
    assert "Faithfulness n/a not measured" in words_in(reports_of(results) / "report.html")


def test_junit_has_a_test_for_each_bound(results, reports_of):
    tags = {"bank": {"min_faithfulness": 1}, "quiz": {"min_faithfulness": 0}}
    gate = ElementTree.parse(reports_of(results, min_faithfulness=0.9, tags=tags) / "junit.xml").getroot()[0]
    assert {test.get("name"): [part.get("message") for part in test] for test in gate} == {
        "Mean faithfulness": ["62.5%; must be at least 90%"],
        "Mean faithfulness, tag bank": [],
        "Mean faithfulness, tag quiz": [
            "not measured: no output makes a claim that could be checked; must be at least 0%"
        ],
        "Not judged": [],
    }


def test_a_data_frame(results, summary_of):
    summary = summary_of(results)
    table = Run(results, summary_json(summary), True, None, summary).to_pandas()
    assert table["faithfulness"].fillna(-1).tolist() == [1, 0.25, -1]
    assert table["claims"][0][0]["status"] == "supported"


@pytest.mark.parametrize(("before", "is_shown"), [(0.5, True), (None, False)])
def test_a_comparison(case, tmp_path, before, is_shown):
    base, new = (FinishedRun("run", {}, [case(faithfulness=share)]) for share in (before, 0.75))
    comparison = compare_runs(base, new)
    page = write_comparison(tmp_path, "c", comparison)
    for text in (
        words_of(printed(print_comparison, comparison)),
        words_in(tmp_path / "c.md"),
        words_in(page),
    ):
        assert re.findall(r"Faithfulness \S+ \S+ \S+", text) == ["Faithfulness 50% 75% +25.0"] * is_shown
