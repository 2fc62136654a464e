"""Measures cases in other languages: balanced accuracy, and the errors marked on the right words."""

from __future__ import annotations

import argparse
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

import factlint
from factlint.harness.core.records import Result, Span
from factlint.harness.core.settings import MULTILINGUAL_NLI

# A finding may mark this many characters beyond the fault.
_SLACK = 15


def written_cases(*, held_out: bool) -> Iterator[dict[str, Any]]:
    for name, held_every in (("languages", 3), ("languages-held-out", 1)):
        languages = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
        for language, entries in languages.items():
            for number, entry in enumerate(entries, 1):
                if (number % held_every == 0) == held_out:
                    yield from _pair(entry | {"tags": [language], "group": f"{name}-{language}-{number}"})


def _pair(entry: dict[str, Any]) -> Iterator[dict[str, Any]]:
    right, wrong = entry.pop("right"), entry.pop("wrong")
    fault = f"{wrong.index('⟦')} {wrong.index('⟧') - 1}"
    yield entry | {"candidate": right, "label": "correct"}
    yield entry | {"candidate": re.sub("[⟦⟧]", "", wrong), "label": "wrong", "fault": fault}


def sampled_cases(path: Path, skipped: int, size: int) -> list[dict[str, Any]]:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    random.Random(0).shuffle(rows)
    return rows[skipped : skipped + size]


def is_right(result: Result) -> bool:
    return result.verdict == ("pass" if result.label == "correct" else "fail")


def is_marked(result: Result) -> bool:
    fault = Span(*map(int, result.extra["fault"].split()))
    spans = [each.candidate_span for each in result.findings if each.severity == "error"]
    return any(s and s.overlaps(fault) and s.end - s.start <= fault.end - fault.start + _SLACK for s in spans)


def share_right(results: list[Result], label: str) -> float:
    return fmean(is_right(result) for result in results if result.label == label)


def balanced_accuracy(results: list[Result]) -> float:
    return (share_right(results, "correct") + share_right(results, "wrong")) / 2


def report(results: list[Result]) -> None:
    for language in dict.fromkeys(result.tags[0] for result in results):
        print(f"{language} {balanced_accuracy([r for r in results if r.tags[0] == language]):.0%}", end="  ")
    print(f"\nbalanced accuracy {balanced_accuracy(results):.1%} of {len(results)}")
    print(f"right ones passed {share_right(results, 'correct'):.1%}")
    print(f"errors caught {share_right(results, 'wrong'):.1%}")
    if placed := [result for result in results if "fault" in result.extra]:
        print(f"errors marked {fmean(map(is_marked, placed)):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--data", type=Path, help="other labelled cases, whose first tag is their language")
    parser.add_argument("--sample", type=int, default=200, help="how many of those")
    parser.add_argument("--skip", type=int, default=0, help="how many to pass over first")
    parser.add_argument("--model", default=MULTILINGUAL_NLI, help="a multilingual NLI model")
    parser.add_argument("--precision", default="float32")
    options = parser.parse_args()
    cases = (
        sampled_cases(options.data, options.skip, options.sample)
        if options.data
        else list(written_cases(held_out=options.held_out))
    )
    settings = {"models.multilingual_nli": options.model, "inference.precision": options.precision}
    run = factlint.evaluate(cases, settings=settings | {"similarity": False})
    report(run.results)
    for each in () if options.held_out or options.data else run.results:
        if not is_right(each):
            print(each.label, each.candidate, [finding.message for finding in each.findings])
