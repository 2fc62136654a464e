import time

import pytest
from rich.console import Console

from factlint.harness.results.compare.changes import compare_runs
from factlint.harness.run.run_folder import FinishedRun
from factlint.reports.compare.files import write_comparison
from factlint.reports.compare.terminal import print_comparison
from factlint.reports.wording import p_text


def comparison_of(base, new, name="v2"):
    return compare_runs(FinishedRun("v1", {}, base), FinishedRun(name, {}, new))


def printed(comparison, width):
    console = Console(width=width, color_system=None)
    with console.capture() as capture:
        print_comparison(console, comparison)
    return capture.get()


@pytest.fixture
def mixed(case):
    late = ("Due on 14 March.", "14 March", "12 March")
    base = [case(id="broke", f1=0.5), case(*late, id="mended", tags=("bank",)), case(*late, id="stuck")]
    new = [case(*late, id="broke"), case(id="mended"), case(*late, id="stuck"), case(id="added")]
    return comparison_of(base, new)


@pytest.mark.parametrize(
    ("p_value", "text"), [(0.0496, "p = 0.049"), (0.05, "p = 0.05"), (1, "p = 1"), (1e-9, "p < 0.001")]
)
def test_a_p_value_never_rounds_across_the_line(p_value, text):
    assert p_text(p_value) == text


def test_the_terminal_sets_outputs_side_by_side_and_ends_in_one_sentence(mixed):
    text = printed(mixed, 120)
    assert any("It is due on 12 March." in line and "Due on 14 March." in line for line in text.splitlines())
    assert "only in the new run (1): added" in text and " \n" not in text
    assert "Similarity went up while facts got worse in 1 of 1 regressed case." in text
    assert text.splitlines()[-1] == (
        "Too few cases to tell: the pass rate went from 33.3% to 33.3%, which could be chance (p = 1)."
    )


def test_markdown_leads_with_the_conclusion(mixed, tmp_path):
    write_comparison(tmp_path, "c", mixed)
    blocks = (tmp_path / "c.md").read_text("utf-8").split("\n\n")
    assert blocks[0] == "# v2 against v1" and blocks[1].startswith("**Too few cases to tell:**")
    assert {"## Regressed", "## Fixed", "## Still wrong", "## Pass rate by tag"} <= set(blocks)


@pytest.mark.slow
def test_the_page_filters_pairs_and_links_their_marks(mixed, tmp_path, offline_page):
    page = offline_page
    page.goto(write_comparison(tmp_path, "c", mixed).as_uri())
    assert page.locator(".pair h3").all_text_contents() == ["broke", "mended", "stuck"]
    for link, expected in [("verdict=fixed", "mended"), ("tag=bank", "mended"), ("verdict=fooled", "broke")]:
        page.click(f"a[data-{link}]")
        assert page.locator(".pair h3").all_text_contents() == [expected]
    assert page.locator(".output .text").all_text_contents() == ["It is due on 12 March.", "Due on 14 March."]
    page.focus(".finding")
    assert page.locator("mark.linked").all_text_contents() == ["14 March", "12 March"]


@pytest.mark.slow
def test_users_text_stays_text(awkward_run, awkward, case, tmp_path, offline_page):
    text = awkward.replace("\ud800", "")
    wrong = awkward_run[0][0]
    base = [case(id=wrong.id, question=wrong.question, references=wrong.references), case(id=text)]
    comparison = comparison_of(base, [wrong], name=text)
    assert printed(comparison, 80).replace("\n", "").isprintable()
    offline_page.goto(write_comparison(tmp_path, "c", comparison).as_uri())
    assert offline_page.locator("img").count() == 0 and offline_page.locator(".pair").count() == 1
    outside_fences = (tmp_path / "c.md").read_text("utf-8").split("````")[::2]
    assert "<img" not in "".join(outside_fences).replace("\\<", "")


@pytest.mark.slow
def test_ten_thousand_pairs_open_and_filter_without_a_stall(case, tmp_path, offline_page):
    base, new = (
        [case(id=f"case {n}", wrong="12" if n % step else None, f1=1 / (n + step)) for n in range(10_000)]
        for step in (2, 3)
    )
    address = write_comparison(tmp_path, "c", comparison_of(base, new)).as_uri()
    started = time.monotonic()
    offline_page.goto(address)
    offline_page.fill("[name=query]", "case 9998")
    assert offline_page.locator(".pair h3").all_text_contents() == ["case 9998"]
    assert time.monotonic() - started < 15
