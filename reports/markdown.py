"""summary.md: short enough for a pull request's comment or a CI job's summary."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from factlint.harness.core.records import Result
from factlint.harness.scoring.summary import Summary
from factlint.reports import wording
from factlint.reports.carets import case_text
from factlint.reports.markdown_text import escaped, fenced, table
from factlint.reports.ranking import tags_worst_first, worst_cases

FAILED_SHOWN = 10
UNJUDGED_SHOWN = 3
FINDINGS_SHOWN = 4
TAGS_SHOWN = 20
WIDTH = 100


def write_markdown(out: TextIO, summary: Summary, results: Iterable[Result]) -> None:
    sections = [
        _gate(summary),
        _figures(summary),
        _checks(summary),
        _tags(summary),
        _retrieval_by_tag(summary),
        _cases(summary, results),
        _signature(summary),
    ]
    out.write("\n\n".join(block for section in sections for block in section) + "\n")


def _gate(summary: Summary) -> Iterator[str]:
    headline = wording.headline(summary)
    yield f"# {escaped(summary.name)}"
    yield f"**{headline.title}.** {headline.detail}"
    if rows := wording.bound_rows(summary):
        yield table(
            ["Bound", "Actual", "Limit", "Result"],
            [
                [escaped(row.subject), row.outcome, row.limit, "holds" if row.holds else "**fails**"]
                for row in rows
            ],
        )
    yield from (f"**{escaped(row.subject)}** fails on {_case_links(row.cases)}." for row in rows if row.cases)


def _case_links(ids: Sequence[str]) -> str:
    shown = ids[: wording.IDS_SHOWN]
    links = [f"[{escaped(case)}](report.html#case={wording.encoded_id(case)})" for case in shown]
    if hidden := len(ids) - len(shown):
        links.append(f"[and {hidden:,} more](report.html#gate)")
    return ", ".join(links)


def _figures(summary: Summary) -> Iterator[str]:
    lines = [f"{label}: {figure}" for label, figure in wording.figure_lines(summary)]
    yield "\n".join(f"- {line}" for line in [wording.counts_sentence(summary), *lines])


def _checks(summary: Summary) -> Iterator[str]:
    rows = []
    for name, check in summary.checks.items():
        counts = (check.errors, check.contradicted, check.unsupported, check.omitted, check.warnings)
        cells = [f"{count:,}" for count in counts] if check.enabled else ["disabled", "", "", "", ""]
        rows.append([escaped(name), *cells])
    yield "## Errors by check"
    yield table(
        ["Check", "Cases with errors", "Contradicted", "Unsupported", "Omitted", "With warnings"], rows
    )


def _tags(summary: Summary) -> Iterator[str]:
    if not summary.tags:
        return
    raw = summary.similarity is not None and not summary.similarity.rescaled
    similarity = "Raw BERTScore" if raw else "BERTScore"
    yield "## By tag"
    yield table(
        ["Tag", "Cases", "Pass rate", "Failed", "Similar but wrong", similarity, "Faithfulness"],
        [
            [
                escaped(tag),
                f"{figures.counts['total']:,}",
                wording.percent(figures.pass_rate),
                f"{figures.counts['fail']:,}",
                f"{figures.counts['similar_but_wrong']:,}",
                wording.decimal(figures.mean_similarity),
                wording.percent(figures.mean_faithfulness),
            ]
            for tag, figures in tags_worst_first(summary)[:TAGS_SHOWN]
        ],
    )
    if len(summary.tags) > TAGS_SHOWN:
        yield f"And {len(summary.tags) - TAGS_SHOWN:,} more in summary.json."


def _retrieval_by_tag(summary: Summary) -> Iterator[str]:
    rows = [
        [
            escaped(tag),
            f"{retrieval.cases:,}",
            wording.percent(retrieval.recall),
            wording.percent(retrieval.precision),
            f"{blame.retrieval:,}",
            f"{blame.generation:,}",
        ]
        for tag, figures in tags_worst_first(summary)[:TAGS_SHOWN]
        if (retrieval := figures.retrieval) and (blame := figures.blame)
    ]
    if rows:
        yield "## Retrieval by tag"
        yield table(["Tag", "Cases", "Recall", "Precision", "Retrieval faults", "Generation faults"], rows)


def _cases(summary: Summary, results: Iterable[Result]) -> Iterator[str]:
    worst = worst_cases(results, failed=FAILED_SHOWN, unjudged=UNJUDGED_SHOWN)
    if not worst:
        return
    yield "## Worst cases"
    yield fenced("\n\n".join(case_text(result, WIDTH, max_findings=FINDINGS_SHOWN) for result in worst))
    if hidden := summary.counts["fail"] + summary.counts["error"] - len(worst):
        yield f"And {hidden:,} more in report.html."


def _signature(summary: Summary) -> Iterator[str]:
    if digest := summary.signature.get("digest"):
        yield f"Signature: {escaped(str(digest))}"
    if summary.overlap:
        signatures = summary.overlap.signatures
        yield f"sacreBLEU: BLEU `{signatures['bleu']}`, chrF `{signatures['chrf']}`"
