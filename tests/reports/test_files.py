import json
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

REPORTS = ["flagged.csv", "junit.xml", "report.html", "summary.md"]


def read(folder, name):
    return (folder / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "cases", [[], [{"error": "not English"}], [{"f1": None}], [{"wrong": "12", "f1": -1.4}]]
)
def test_runs_with_little_to_show(case, reports_of, cases):
    folder = reports_of([case(**fields) for fields in cases], min_mean_similarity=0.5)
    assert sorted(path.name for path in folder.iterdir()) == REPORTS
    assert not re.search(r"\b(nan|None)\b", "".join(read(folder, name) for name in REPORTS))


def test_junit_has_a_test_for_each_bound_and_case(case, reports_of):
    results = [case(id="a"), case(id="b", wrong="12"), case(id="c", error="not English")]
    root = ElementTree.parse(reports_of(results, min_pass_rate=0.9, max_errors=1) / "junit.xml").getroot()
    assert [(test.get("name"), [part.tag for part in test]) for test in root.iter("testcase")] == [
        ("Pass rate", ["failure"]),
        ("Not judged", []),
        ("a", []),
        ("b", ["failure"]),
        ("c", ["error"]),
    ]
    for suite in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            assert int(suite.get(total)) == len(suite.findall(f".//{tag}"))


def test_users_text_stays_text_in_junit(awkward_run, reports_of):
    results, options = awkward_run
    root = ElementTree.parse(reports_of(results, **options) / "junit.xml").getroot()
    assert "</script><!--<img" in root.find(".//error").text


def test_users_text_stays_text_in_markdown(awkward_run, reports_of):
    results, options = awkward_run
    rendered = MarkdownIt().enable("table").render(read(reports_of(results, **options), "summary.md"))
    assert set(re.findall(r"<([a-z!]\w*)", rendered)) == {
        *("h1", "h2", "p", "strong", "ul", "li", "pre", "code"),
        *("table", "thead", "tbody", "tr", "th", "td"),
    }
    assert rendered.count("<pre>") == rendered.count("<code") == 1


def test_users_text_stays_text_in_the_page(awkward_run, reports_of):
    results, options = awkward_run
    page = read(reports_of(results, **options), "report.html")
    assert "<img" not in page and "<!--" not in page and page.count("</script>") == 2
    cases = json.loads(re.search(r'id="case-data">(.*?)</script>', page, re.DOTALL)[1])
    assert cases[0]["candidate"][slice(*cases[0]["findings"][0]["span"])] == "14 March"


def test_a_shared_source_is_embedded_once(case, reports_of):
    results = [case(id=str(n), source=("A source of every case.",)) for n in range(3)]
    assert read(reports_of(results), "report.html").count("A source of every case.") == 1


@pytest.mark.parametrize("name", ["summary.md", "report.html"])
def test_raw_similarity_is_called_raw(case, reports_of, name):
    assert "F1, raw" in read(reports_of([case(rescaled=False)]), name)
