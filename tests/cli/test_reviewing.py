"""The real command in a process of its own, driven from Chromium."""

import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from factlint.harness.results.review.labels import read_labels

pytestmark = pytest.mark.slow


@pytest.fixture
def serve():
    servers = []

    def start(folder="run", port=0):
        command = [sys.executable, "-m", "factlint", "review", folder, "--port", str(port)]
        servers.append(server := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        server.url, server.port = re.search(
            r"(http://127\.0\.0\.1:(\d+)/)", server.stdout.readline()
        ).groups()
        return server

    yield start
    for server in servers:
        server.kill()
        server.communicate()


@pytest.fixture
def open_tab(browser):
    context, errors = browser.new_context(), []
    context.on("weberror", lambda error: errors.append(error.error))

    def load(server):
        page = context.new_page()
        page.goto(server.url)
        page.wait_for_selector(".case")
        return page

    yield load
    context.close()
    assert errors == []


def on_disk(path="cases.labels.jsonl"):
    return {each.id: (each.label, each.note) for each in read_labels(Path(path)).values()}


def press(page, keys, reviewed):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#reviewed-count")).to_contain_text(re.compile(f"^{reviewed} of"))


def write_note(page, text):
    page.keyboard.press("n")
    expect(page.locator("#note")).to_be_focused()
    page.keyboard.type(text)


def test_a_label_survives_a_killed_server_and_a_rerun(factlint, outputs, serve, open_tab, read_json):
    Path("suite.yaml").write_text("data: cases.jsonl\ngate: {max_similar_but_wrong: 0, use_reviews: true}")
    outputs("cases.jsonl", "pfs")
    assert factlint("run", "suite.yaml", "--out", "run").returncode == 1
    page = open_tab(server := serve())
    write_note(page, "close enough")
    press(page, ["Enter", "c"], reviewed=1)
    server.kill()
    server.wait()
    assert on_disk("suite.labels.jsonl") == {"c2": ("correct", "close enough")}

    page.keyboard.press("w")
    expect(page.locator("#trouble")).to_contain_text("Not saved")
    expect(page.locator(".case h3")).to_have_text("c1")
    serve(port=server.port)
    press(page, "w", reviewed=2)
    expect(page.locator("#trouble")).to_be_hidden()

    again = factlint("run", "suite.yaml", "--out", "again")
    assert again.returncode == 0 and "reviewed as correct: close enough" in again.stdout
    assert read_json("again/summary.json")["counts"]["similar_but_wrong"] == 1
    page = open_tab(serve("again"))
    press(page, "kk", reviewed=2)
    expect(page.locator("#correct")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#note")).to_have_value("close enough")
    page.goto(Path("again/report.html").resolve().as_uri())
    page.click("a[data-verdict=overruled]")
    expect(page.locator(".case .badge")).to_have_text(["Similar but wrong", "Reviewed as correct"])

    factlint("run", "again", "--out", "rescored")
    assert read_json("rescored/summary.json")["reviews"]["reviewed"] == 2
    Path("cases.jsonl").write_text(Path("cases.jsonl").read_text().replace("Box 20.", "Box 21."))
    assert factlint("run", "suite.yaml", "--out", "changed").returncode == 1


def test_two_tabs_undo_and_a_reload_lose_nothing(factlint, outputs, serve, open_tab):
    factlint("run", outputs("cases.jsonl", "pfs"), "--out", "run")
    server = serve()
    first, second = open_tab(server), open_tab(server)
    press(first, "w", reviewed=1)
    press(second, "jcw", reviewed=3)
    press(second, "u", reviewed=2)
    assert on_disk() == {"c2": ("wrong", ""), "c1": ("correct", ""), "c0": (None, "")}
    write_note(second, "half typed")
    second.reload()
    expect(second.locator(".case h3")).to_have_text("c0")
    expect(second.locator("#note")).to_have_value("half typed")


def test_filters_and_the_list(factlint, outputs, serve, open_tab):
    factlint("run", outputs("cases.jsonl", "pfse", tags="abba"), "--out", "run")
    page = open_tab(serve())
    press(page, "lc", reviewed=1)
    for field, value, expected in [
        ("verdict", "fail", ["c2", "c1"]),
        ("check", "numbers", ["c2", "c1"]),
        ("tag", "a", ["c0"]),
        ("reviewed", "no", ["c1", "c0"]),
        ("reviewed", "differs", ["c2"]),
    ]:
        page.select_option(f"[name={field}]", value)
        expect(page.locator(".queue tbody th")).to_have_text(expected)
        page.select_option(f"[name={field}]", "")
    page.click(".queue tbody tr >> nth=2")
    expect(page.locator(".case h3")).to_have_text("c0")


def test_a_hundred_quick_keys_among_ten_thousand_cases(factlint, outputs, serve, open_tab):
    factlint("run", outputs("cases.jsonl", "ppsf" * 2500), "--out", "run")
    server = serve()
    started = time.monotonic()
    page = open_tab(server)
    page.keyboard.type("cw" * 50)
    expect(page.locator("#reviewed-count")).to_have_text("100 of 10,000 reviewed", timeout=30_000)
    page.fill("[name=query]", "c9999")
    expect(page.locator(".case h3")).to_have_text("c9999")
    assert time.monotonic() - started < 40
    assert sorted(label for label, _ in on_disk().values()) == ["correct"] * 50 + ["wrong"] * 50


@pytest.mark.models
@pytest.mark.parametrize(
    "evidence", ["references: [Birds sing., It ships on Monday.]", "source: It ships on Monday."]
)
def test_the_heat_map_shows_the_wrong_word_matched(factlint, serve, open_tab, evidence):
    Path("suite.yaml").write_text(f"preset: fast\ncases:\n- candidate: It ships on Friday.\n  {evidence}\n")
    factlint("run", "suite.yaml", "--out", "run")
    page = open_tab(serve())
    page.keyboard.press("t")
    expect(page.locator(".heat .unlike .match")).to_have_text(re.compile(r"0\.9\d ≠ Monday"), timeout=120_000)
