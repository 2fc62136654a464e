import time

import pytest
from playwright.sync_api import expect

from factlint.harness.core.records import Finding, Span

pytestmark = pytest.mark.slow


@pytest.fixture
def open_report(offline_page, reports_of):
    def load(results, **options):
        offline_page.goto((reports_of(results, **options) / "report.html").as_uri())
        return offline_page

    return load


@pytest.fixture
def mixed(case):
    return [
        case(id="passed", f1=0.3, tags=("retail",), label="wrong"),
        case("It costs $45.", "$45", id="unlike", f1=-0.1, check="numbers", tags=("bank",)),
        case(id="unjudged", error="not English"),
        case("Due on 14 March.", "14 March", "12 March", id="alike", tags=("retail",), label="wrong"),
    ]


def listed(page):
    return page.locator(".case h3").all_text_contents()


def test_filters_and_search(open_report, mixed):
    page = open_report(mixed)
    assert listed(page) == ["alike", "unlike", "unjudged", "passed"]
    for field, value, expected in [
        ("verdict", "fail", ["alike", "unlike"]),
        ("verdict", "similar", ["alike"]),
        ("verdict", "disagrees", ["passed"]),
        ("check", "numbers", ["unlike"]),
        ("tag", "retail", ["alike", "passed"]),
    ]:
        page.select_option(f"[name={field}]", value)
        assert listed(page) == expected
        page.click("#clear-filters")
    for query, expected in [("$45", ["unlike"]), ("ENGLISH", ["unjudged"]), ("(", [])]:
        page.fill("[name=query]", query)
        assert listed(page) == expected
    page.click("a[data-tag=bank]")
    assert listed(page) == ["unlike"]


def test_a_point_leads_to_its_case_by_mouse_and_by_keyboard(open_report, mixed):
    page = open_report(mixed)
    page.select_option("[name=verdict]", "pass")
    page.locator("#plot .marks.similar").click(force=True)
    expect(page.locator(".case:focus h3")).to_have_text("alike")
    page.press("#plot", "ArrowRight")
    expect(page.locator("#plot-tip")).to_contain_text("unlike")
    page.keyboard.press("Enter")
    expect(page.locator(".case:focus h3")).to_have_text("unlike")


def test_marks_are_right_after_astral_characters_and_light_up_together(open_report, case):
    source = "İ 😀𝒜 filler. " * 150_000 + "It is due on 12 March. " + "Filler. " * 1000
    page = open_report([case("😀😀 İ due 14 March.", "14 March", "12 March", source=("Other.", source))])
    page.focus(".finding")
    assert page.locator("mark.linked").all_text_contents() == ["14 March", "12 March"]
    shown = page.locator(".evidence .text")
    assert len(shown.text_content()) < 600
    more = page.get_by_role("button", name="Show more")
    while more.count():
        more.click()
    assert shown.text_content() == source


def test_overlapping_marks_leave_the_text_whole(open_report, case):
    spans = [Span(0, 9), Span(3, 13), None]
    findings = tuple(Finding("dates", "contradicted", "error", "wrong", span, None) for span in spans)
    page = open_report([case("On 9 May 2021.", findings=findings)])
    assert page.text_content(".output .text") == "On 9 May 2021."
    page.focus(".finding >> nth=1")
    assert "".join(page.locator("mark.linked").all_text_contents()) == "9 May 2021"


def test_the_cited_reference_is_shown_first(open_report, case):
    references = tuple(f"Answer {n}." for n in range(40))
    page = open_report([case(wrong="12", right="37", references=references)])
    assert page.locator(".evidence .text").all_text_contents() == ["Answer 37."]
    page.get_by_text("Show 39 other texts").click()
    assert page.locator(".evidence .text").count() == 40


def test_users_text_stays_text_and_fits_a_narrow_screen(open_report, awkward_run):
    results, options = awkward_run
    page = open_report(results, **options)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.locator("img").count() == 0
    assert page.text_content(".output .text").startswith("</script><!--<img src=x")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.click("a[data-tag]")
    assert len(listed(page)) == 2


def test_ten_thousand_cases_open_and_filter_without_a_stall(open_report, case):
    source = ("A long shared source. " * 90_000,)
    page = open_report(
        [
            case(id=f"case {n}", wrong="12" if n % 3 else None, f1=(n + 1) / 10_000, source=source)
            for n in range(10_000)
        ]
    )
    started = time.monotonic()
    page.reload()
    expect(page.locator("#case-count")).to_have_text("10,000 cases")
    page.fill("[name=query]", "case 9999")
    assert listed(page) == ["case 9999"]
    page.goto(f"{page.url}#case-5000")
    expect(page.locator(".case:focus h3")).to_have_text("case 4999")
    assert time.monotonic() - started < 15
