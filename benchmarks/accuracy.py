"""How often factlint is right on labelled sets, beside each of its signals alone. Prints Markdown.

python benchmarks/accuracy.py DATA_DIR

It uses the shipped weights. For the sets that they were fitted to, fit_policy.py cross-validates.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import product

import numpy as np
from labelled_sets import LabelledSet, add_set_options, measure_sets, with_every_claim_asked
from signals import Figures, best_threshold, figures_of, merged, nli_alone, rules_alone

from factlint.harness.core.records import Result, Span
from factlint.harness.scoring.policy import shipped_policy

# A finding is "little more than" the labelled span if it has at most this many characters outside it.
SLACK = 20


def print_signals(labelled: LabelledSet, results: Sequence[Result]) -> None:
    print(Figures.heading("Signal"))
    if labelled.settings.similarity.enabled:
        f1 = [result.similarity.f1 if result.similarity else -1.0 for result in results]
        print(figures_of(f1, labelled, best_threshold(f1, labelled)).row("BERTScore, at its best threshold"))
    print(figures_of(rules_alone(labelled, shipped_policy()), labelled).row("Rules alone"))
    if not any(case.sources for case, _ in labelled.measured):
        print(figures_of(nli_alone(with_every_claim_asked(labelled)), labelled).row("First NLI model alone"))
    print(figures_of([result.score or 0.0 for result in results], labelled).row("Merged"))


def print_precision(results: Sequence[Result]) -> None:
    """Of the cases in which a check finds an error, how many are labelled wrong."""
    flagged: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for result in results:
        checks = {finding.check for finding in result.findings if finding.severity == "error"}
        flagged.update(checks)
        right.update(checks if result.label == "wrong" else ())
    print(
        "\nPrecision, by case:",
        ", ".join(f"{check} {right[check]}/{n}" for check, n in sorted(flagged.items())),
    )


def print_kinds(results: Sequence[Result]) -> None:
    """By first tag, which names a set's kinds of output or its languages."""
    cases = Counter(result.tags[0] for result in results if result.tags)
    right = Counter(
        result.tags[0]
        for result in results
        if result.tags and result.verdict == ("pass" if result.label == "correct" else "fail")
    )
    if cases:
        print("Right, by kind:", ", ".join(f"{kind} {right[kind]}/{n}" for kind, n in cases.items()))


def print_spans(results: Sequence[Result]) -> None:
    marked = [(result, faults) for result in results if (faults := _faults(result))]
    on_span = tight = 0
    for result, faults in marked:
        spans = [f.candidate_span for f in result.findings if f.severity == "error" and f.candidate_span]
        outside = [
            max(wrong.start - span.start, 0) + max(span.end - wrong.end, 0)
            for span, wrong in product(spans, faults)
            if span.overlaps(wrong)
        ]
        on_span += bool(outside)
        tight += any(characters <= SLACK for characters in outside)
    if marked:
        print(
            f"Spans: of {len(marked)} errors, {on_span} have a finding on the labelled words, "
            f"{tight} with at most {SLACK} characters more"
        )


def _faults(result: Result) -> list[Span]:
    """A set gives the wrong words, their place, or several places."""
    if result.label != "wrong":
        return []
    span = result.extra.get("span")
    if isinstance(span, str) and span:
        start = result.candidate.index(span)
        return [Span(start, start + len(span))]
    return [Span(*each[:2]) for each in ([span] if span else result.extra.get("spans") or ())]


def print_calibration(results: Sequence[Result]) -> None:
    """The mean gap between the score and the share of right cases, with right and wrong weighing the same."""
    scores = np.array([result.score or 0.0 for result in results])
    is_correct = np.array([result.label == "correct" for result in results])
    weights = np.where(is_correct, 0.5 / is_correct.sum(), 0.5 / (~is_correct).sum())
    gaps = np.bincount(np.minimum(scores * 10, 9).astype(int), weights * (scores - is_correct))
    print(f"Calibration error, in ten bins: {np.abs(gaps).sum():.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_set_options(parser)
    parser.add_argument("--no-bertscore", action="store_true", help="leave out the slowest signal")
    options = parser.parse_args()
    for labelled in measure_sets(options, similarity=not options.no_bertscore, grounding=True):
        results = merged(labelled, shipped_policy())
        unjudged = sum(result.verdict == "error" for result in results)
        print(f"\n## {labelled.name}: {len(results)} cases, {unjudged} not judged (counted as failed)\n")
        print_signals(labelled, results)
        print_precision(results)
        print_kinds(results)
        print_spans(results)
        print_calibration(results)


if __name__ == "__main__":
    main()
