"""Markdown tables of how verdicts on outputs with a source agree with their labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from labelled_sets import LabelledSet
from signals import Figures, figures_of

from factlint.harness.core.records import Result

Judged = Sequence[tuple[LabelledSet, Sequence[Result]]]

_WORDS = ((0, 50), (50, 100), (100, 150), (150, 10_000))


def print_all(judged: Judged) -> None:
    print_sets(judged)
    ragtruth = [(labelled, results) for labelled, results in judged if labelled.name.startswith("ragtruth")]
    print_f1([result for _, results in ragtruth for result in results])
    print_by_length(ragtruth)
    print_rule_precision([labelled for labelled, _ in judged if not labelled.name.startswith("written")])


def print_sets(judged: Judged, first: str = "Set, cases") -> None:
    print(f"\n{Figures.heading(first)}")
    for labelled, results in judged:
        figures = figures_of([result.score or 0.0 for result in results], labelled)
        print(figures.row(f"{labelled.name}, {len(results)}"))


def print_f1(results: Sequence[Result]) -> None:
    """As RAGTruth's authors count it: a wrong answer, or a character of one, is the positive."""
    flagged = {result.id for result in results if result.verdict != "pass"}
    wrong = {result.id for result in results if result.label == "wrong"}
    marked = _characters(
        (result.id, finding.candidate_span)
        for result in results
        for finding in result.findings
        if finding.severity == "error" and finding.candidate_span
    )
    at_fault = _characters((result.id, span) for result in results for span in result.extra["spans"])
    passed = 1 - len(flagged - wrong) / (len(results) - len(wrong))
    print(
        f"\nRAGTruth: F1 by answer {_f1(flagged, wrong):.1f}, by character {_f1(marked, at_fault):.1f}; "
        f"{100 * passed:.1f}% of right answers pass."
    )


def _characters(spans: Iterable[tuple[str, Sequence[int]]]) -> set[tuple[str, int]]:
    return {(id, offset) for id, span in spans for offset in range(*span)}


def _f1(found: set, wanted: set) -> float:
    return 200 * len(found & wanted) / (len(found) + len(wanted))


def print_by_length(judged: Judged) -> None:
    rows = [row for labelled, results in judged for row in zip(labelled.measured, results, strict=True)]
    bands = []
    for low, high in _WORDS:
        measured, results = zip(
            *(row for row in rows if low <= len(row[1].candidate.split()) < high), strict=True
        )
        bands.append((replace(judged[0][0], name=f"{low} words or more", measured=list(measured)), results))
    print_sets(bands, "RAGTruth by length, cases")


def print_rule_precision(sets: Sequence[LabelledSet]) -> None:
    fired: Counter[tuple[str, str]] = Counter()
    right: Counter[tuple[str, str]] = Counter()
    for case, measurement in (pair for labelled in sets for pair in labelled.measured):
        supports = [claim.supports[0] for each in measurement.assessments for claim in each.claims]
        rules = {(f"{s.check}: {s.rule}", s.strength) for support in supports for s in support.signals}
        fired.update(rules)
        right.update(rules if case.label == "wrong" else ())
    print("\n| Rule | Strength | Cases labelled wrong, of those in which it fires |\n|---|---|---|")
    for rule in sorted(fired, key=lambda rule: rule[::-1]):
        print(f"| {' | '.join(rule)} | {right[rule]}/{fired[rule]} |")
