"""junit.xml: one test for each bound of the gate, and one for each case."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import TextIO
from xml.etree.ElementTree import Element, SubElement, tostring

from factlint.harness.core.records import Result
from factlint.harness.scoring.summary import Summary
from factlint.reports import wording
from factlint.reports.carets import case_text
from factlint.reports.safe_text import one_line, shortened

WIDTH = 100
FINDINGS_SHOWN = 20
MESSAGE_LIMIT = 300


@contextmanager
def junit_writer(out: TextIO, summary: Summary) -> Iterator[Callable[[Result], object]]:
    name, counts = one_line(summary.name), summary.counts
    bounds = wording.bound_rows(summary)
    broken = sum(not bound.holds for bound in bounds)

    out.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    out.write(
        _opening(
            "testsuites", "factlint", counts["total"] + len(bounds), counts["fail"] + broken, counts["error"]
        )
    )
    if bounds:
        out.write(_opening("testsuite", f"{name}.gate", len(bounds), broken, 0))
        out.writelines(_line(_bound_test(bound, f"{name}.gate")) for bound in bounds)
        out.write("</testsuite>\n")
    out.write(_opening("testsuite", name, counts["total"], counts["fail"], counts["error"]))
    yield lambda result: out.write(_line(_case_test(result, name)))
    out.write("</testsuite>\n</testsuites>\n")


def _bound_test(bound: wording.BoundRow, suite: str) -> Element:
    test = Element("testcase", classname=suite, name=one_line(bound.subject))
    if not bound.holds:
        failure = SubElement(test, "failure", type="gate", message=f"{bound.outcome}; must be {bound.limit}")
        failure.text = ", ".join(wording.first_few(bound.cases))
    return test


def _case_test(result: Result, suite: str) -> Element:
    test = Element("testcase", classname=suite, name=one_line(result.id))
    if result.verdict == "error":
        detail = SubElement(
            test, "error", type="not_judged", message=shortened(result.error or "", MESSAGE_LIMIT)
        )
    elif result.verdict == "fail":
        errors = [f"{found.check}: {found.message}" for found in result.findings if found.severity == "error"]
        kind = "similar_but_wrong" if result.similar_but_wrong else "fail"
        detail = SubElement(test, "failure", type=kind, message=shortened(" | ".join(errors), MESSAGE_LIMIT))
    elif result.findings or result.review:
        detail = SubElement(test, "system-out")
    else:
        return test
    detail.text = case_text(result, WIDTH, max_findings=FINDINGS_SHOWN, quote_evidence=True)
    return test


def _opening(tag: str, name: str, tests: int, failures: int, errors: int) -> str:
    return f'<{tag} name="{escape(name)}" tests="{tests}" failures="{failures}" errors="{errors}">\n'


def _line(test: Element) -> str:
    return tostring(test, encoding="unicode") + "\n"
