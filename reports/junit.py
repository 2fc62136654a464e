"""junit.xml: one test for each bound of the gate, and one for each case."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import TextIO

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
        out.writelines(_bound_test(bound, f"{name}.gate") for bound in bounds)
        out.write("</testsuite>\n")
    out.write(_opening("testsuite", name, counts["total"], counts["fail"], counts["error"]))
    yield lambda result: out.write(_case_test(result, name))
    out.write("</testsuite>\n</testsuites>\n")


def _bound_test(bound: wording.BoundRow, suite: str) -> str:
    if bound.holds:
        return _test(suite, bound.subject)
    cases, message = ", ".join(wording.first_few(bound.cases)), f"{bound.outcome}; must be {bound.limit}"
    return _test(suite, bound.subject, _detail("failure", cases, type="gate", message=message))


def _case_test(result: Result, suite: str) -> str:
    if result.verdict == "pass" and not (result.findings or result.review):
        return _test(suite, result.id)
    text = case_text(result, WIDTH, max_findings=FINDINGS_SHOWN, quote_evidence=True)
    if result.verdict == "error":
        detail = _detail(
            "error", text, type="not_judged", message=shortened(result.error or "", MESSAGE_LIMIT)
        )
    elif result.verdict == "fail":
        errors = [f"{found.check}: {found.message}" for found in result.findings if found.severity == "error"]
        kind = "similar_but_wrong" if result.similar_but_wrong else "fail"
        detail = _detail("failure", text, type=kind, message=shortened(" | ".join(errors), MESSAGE_LIMIT))
    else:
        detail = _detail("system-out", text)
    return _test(suite, result.id, detail)


def _test(suite: str, name: str, detail: str = "") -> str:
    opening = f'<testcase classname="{escape(suite)}" name="{escape(one_line(name))}"'
    return f"{opening}>{detail}</testcase>\n" if detail else f"{opening} />\n"


def _detail(tag: str, text: str, **attributes: str) -> str:
    listed = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{tag}{listed}>{escape(text, quote=False)}</{tag}>"


def _opening(tag: str, name: str, tests: int, failures: int, errors: int) -> str:
    return f'<{tag} name="{escape(name)}" tests="{tests}" failures="{failures}" errors="{errors}">\n'
