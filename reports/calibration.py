"""`factlint calibrate` in the terminal. It ends in YAML for the suite, or in why there is none."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from factlint.harness.core.certainty import SIGNIFICANCE
from factlint.harness.results.calibrate.agreement import Estimate, Rates
from factlint.harness.results.calibrate.calibration import Calibration, Proposal
from factlint.harness.results.calibrate.sample import Sample
from factlint.harness.results.calibrate.tuning import FOLDS, Goal
from factlint.reports.console import print_lines, print_table, print_wrapped
from factlint.reports.safe_text import one_line
from factlint.reports.wording import MISSING, bare_p, counted, percent

_PART_NAMES = {
    "similar": "similar-but-wrong case",
    "uncertain": "uncertain case",
    "failed": "other failed case",
    "passed": "confidently passed case",
}


def print_calibration(console: Console, calibration: Calibration) -> None:
    if calibration.sample.ids:
        print_wrapped(console, Text(" ".join(_sample_sentences(calibration.sample))))
        console.print()
    if calibration.p_values:
        _print_ranking(console, calibration)
    if calibration.verdict:
        _print_signals(console, calibration, calibration.verdict)
    if calibration.proposal:
        print_lines(console, (Text(one_line(line)) for line in _proposal(calibration, calibration.proposal)))
    else:
        print_wrapped(
            console, Text.assemble(("No thresholds are proposed. ", "bold"), calibration.obstacle or "")
        )


def _sample_sentences(sample: Sample) -> Iterator[str]:
    total, wrong = len(sample.ids), int(sample.is_wrong.sum())
    yield (
        f"{counted(total, 'labelled case')}: {total - wrong:,} correct and {wrong:,} wrong "
        f"({sample.from_review:,} from review, {total - sample.from_review:,} from the label column)."
    )
    if sample.weights.max() > 1:
        yield "Each is weighed by how many cases it stands for in its part of the review queue."
    for part, size in sample.unlabelled_parts:
        yield f"The figures leave out {counted(size, _PART_NAMES[part])}, with no label among them."
    if sample.left_out:
        yield f"Left out, as not judged in every run: {counted(sample.left_out, 'labelled case')}."


def _print_ranking(console: Console, calibration: Calibration) -> None:
    ranking = calibration.ranking
    console.print(Text("Balanced accuracy of each run, tuned and cross-validated", "bold"))
    rows = [
        [
            f"{place}. {each.run.name}",
            _figure(each.verdict.rates.balanced_accuracy),
            _figure(each.similarity.rates.balanced_accuracy if each.similarity else None),
            p_value,
        ]
        for place, (each, p_value) in enumerate(
            zip(ranking, ["", *map(bare_p, calibration.p_values)], strict=True), 1
        )
    ]
    print_table(console, ("Run", "Verdict", "BERTScore alone", "p against 1."), rows)
    for each in ranking:
        if each.differences:
            lines = [
                f"{each.run.name} differs from the first run given:",
                *(f"  {d}" for d in each.differences),
            ]
            print_lines(console, (Text(one_line(line), "dim") for line in lines))
    level = [
        each.run.name for each, p in zip(ranking[1:], calibration.p_values, strict=True) if p >= SIGNIFICANCE
    ]
    ending = f"but these labels cannot tell it from {', '.join(level)}" if level else "significantly"
    print_wrapped(console, Text(one_line(f"{ranking[0].run.name} ranks first, {ending}.")))
    console.print()


def _print_signals(console: Console, calibration: Calibration, verdict: Rates) -> None:
    signals = {f"Verdict, at {calibration.run.settings.thresholds.score:g}": verdict}
    if calibration.tuned:
        signals["Verdict, tuned"] = calibration.tuned.rates
    if calibration.similarity:
        signals["BERTScore alone, tuned"] = calibration.similarity.rates
    signals |= {f"Check: {check}": rates for check, rates in calibration.checks.items()}
    console.print(Text(one_line(f"Agreement of {calibration.run.name} with the labels"), "bold"))
    print_table(
        console,
        ("Signal", "Balanced accuracy", "Precision", "Recall"),
        [[name, *map(_figure, (r.balanced_accuracy, r.precision, r.recall))] for name, r in signals.items()],
    )
    method = "Precision and recall are of wrong outputs, with 95% intervals."
    if calibration.tuned:
        method += f" Tuned figures are cross-validated, in {FOLDS} folds by group."
    print_wrapped(console, Text(method, "dim"))
    console.print()


def _proposal(calibration: Calibration, proposal: Proposal) -> Iterator[str]:
    current, goal = calibration.run.settings.thresholds, _goal_name(calibration.goal)
    if proposal.score is None:
        yield f"No threshold gives {goal} on these labels, so none is proposed."
        return
    yield f"# For {goal}:"
    yield "thresholds:"
    was = "as now: tuning gains nothing" if proposal.score == current.score else f"now {current.score:g}"
    yield f"  score: {proposal.score:g}  # {was}"
    if proposal.similarity is not None:
        yield f"  similarity: {proposal.similarity:g}  # now {current.similarity:g}; BERTScore's best cut"


def _goal_name(goal: Goal) -> str:
    if goal.precision is not None:
        return f"a precision of at least {percent(goal.precision)}"
    return (
        "the best balanced accuracy"
        if goal.recall is None
        else f"a recall of at least {percent(goal.recall)}"
    )


def _figure(estimate: Estimate | None) -> str:
    if estimate is None:
        return MISSING
    low, high = estimate.interval
    return f"{estimate.value:.2f} ({low:.2f}-{high:.2f})"
