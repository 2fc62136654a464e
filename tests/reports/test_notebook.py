import re

import pytest

from factlint import evaluate
from factlint.harness.core.settings import GateSettings, Settings
from factlint.harness.scoring.summary import summarise
from factlint.reports.notebook import notebook_html


def shown(results, name="cases", **gate):
    settings = Settings(gate=GateSettings(**gate))
    return notebook_html(summarise(results, name=name, settings=settings, signature={}), results)


def test_it_shows_the_gate_and_marks_the_worst_cases(case):
    wrong = [case("It is due on 14 March.", "14 March", id=f"w{number}") for number in range(400)]
    html = shown([case(), *wrong, case(id="broken", error="no text")], min_pass_rate=0.9, max_errors=1)
    assert html.count("<mark>14 March</mark>") == 5 and len(html) < 6000
    for words in ("Gate failed", "402 cases", "at least 90%", "not judged", "no text", "And 395 more"):
        assert words in html


def test_a_long_output_is_cut_round_its_error(case):
    html = shown([case("Filler. " * 900 + "It is due on 14 March. " + "More. " * 900, "14 March")])
    assert re.search(r"<p>….{,80}<mark>14 March</mark>.{,200}…</p>", html)


@pytest.mark.slow
def test_users_text_stays_text(case, awkward, offline_page):
    html = shown([case(awkward, "<img src=x", id="<b>id</b>", message=awkward)], name="<i>name</i>")
    offline_page.set_content(html)
    assert offline_page.locator("img, script, b, i").count() == 0
    assert offline_page.inner_text("mark") == "<img src=x"
    assert offline_page.inner_text("body").count("{{7*7}}") == 2


@pytest.mark.models
def test_a_run_displays_itself():
    run = evaluate([{"candidate": "The hall seats 540.", "reference": "The hall seats 450."}], preset="fast")
    assert "The hall seats <mark>540</mark>." in run._repr_html_()
