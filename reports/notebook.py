"""A run as a notebook shows it: the outcome and the worst few cases, with no script."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from factlint.harness.core.records import Finding, Result
from factlint.harness.scoring.summary import Summary
from factlint.reports import wording
from factlint.reports.ranking import worst_cases
from factlint.reports.safe_text import shortened
from factlint.reports.templating import render_page

FAILED_SHOWN = 5
UNJUDGED_SHOWN = 2
FINDINGS_SHOWN = 3
TEXT_SHOWN = 240
LEAD_IN = 60


def notebook_html(summary: Summary, results: Iterable[Result]) -> str:
    worst = worst_cases(results, failed=FAILED_SHOWN, unjudged=UNJUDGED_SHOWN)
    cases = []
    for result in worst:
        errors = [finding for finding in result.findings if finding.severity == "error"][:FINDINGS_SHOWN]
        reasons = [result.error] if result.error else [f"{error.check}: {error.message}" for error in errors]
        reasons = [shortened(reason, TEXT_SHOWN) for reason in reasons]
        cases.append((result, shortened(result.id, 40), _excerpt(result.candidate, errors), reasons))
    page = render_page(
        "notebook.html",
        ["notebook.css"],
        [],
        summary=summary,
        wording=wording,
        cases=cases,
        hidden=summary.counts["fail"] + summary.counts["error"] - len(worst),
    )
    return "".join(page)


def _excerpt(text: str, errors: list[Finding]) -> list[tuple[str, bool]]:
    """The stretch of the text round its first error, in pieces that are marked or not."""
    spans = [error.candidate_span for error in errors if error.candidate_span]
    # Beside a wrong word, a mark on its whole claim would hide it.
    spans = [span for span in spans if not any(span != other and span.holds(other) for other in spans)]
    start = max(min(min(spans).start - LEAD_IN, len(text) - TEXT_SHOWN), 0) if spans else 0
    end = min(start + TEXT_SHOWN, len(text))
    runs = groupby(range(start, end), lambda place: any(span.start <= place < span.end for span in spans))
    pieces = [("".join(text[place] for place in places), is_marked) for is_marked, places in runs]
    return [("…" if start else "", False), *pieces, ("…" if end < len(text) else "", False)]
