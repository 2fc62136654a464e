"""Measures the labelled sets through factlint's own pipeline. Model outputs and parses are cached on disk."""

from __future__ import annotations

import argparse
import hashlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from unittest.mock import patch

from factlint._runs.measuring import measurer_for
from factlint.harness.core.measurements import Measurement
from factlint.harness.core.records import Case
from factlint.harness.core.settings import Settings
from factlint.harness.data.suite import load_suite
from factlint.harness.run.measurer import Measurer

OWN_SETS = sorted(Path(__file__).parent.glob("*.jsonl"))
# Nothing is fitted to these. Read the mistakes of one only once another has been written to replace it.
HELD_OUT = tuple(path.stem for path in OWN_SETS if path.stem.endswith("-held-out"))
# EVOUNA again, with a system's right answer in place of the gold one.
IN_SENTENCES = "evouna-sentences"
# The sets that the claim-by-claim weights are fitted to. Longer ones would take hours that way.
USUAL_SETS = (
    "demetr",
    "phenomena",
    "summedits-reference",
    "evouna",
    IN_SENTENCES,
    "summedits-source",
    "bump",
    "chatty",
    "everyday-open",
    *HELD_OUT,
)
_CHUNK = 100


@dataclass(frozen=True)
class LabelledSet:
    name: str
    settings: Settings
    measured: list[tuple[Case, Measurement]]

    @property
    def groups(self) -> list[str]:
        return [case.group or case.id for case, _ in self.measured]

    @property
    def is_correct(self) -> list[bool]:
        return [case.label == "correct" for case, _ in self.measured]


def add_set_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data_dir", type=Path, help="a folder of labelled .jsonl files")
    parser.add_argument("--preset", default="default", choices=["fast", "default", "thorough"])
    parser.add_argument("--sets", nargs="+", metavar="NAME", default=USUAL_SETS)
    parser.add_argument("--precision", default="float32", help="bfloat16 is twice as quick with AVX-512")
    parser.add_argument(
        "--one-in", type=int, default=1, metavar="N", help="sample the slow sets of source documents"
    )


def with_every_claim_asked(labelled: LabelledSet) -> LabelledSet:
    """A run asks no model about a claim that a rule has refuted. To stand alone, the model must see it."""
    cases = [case for case, _ in labelled.measured]
    with patch("factlint.checks.entailment.check.is_refuted", return_value=False):
        return measured_set(labelled.name, labelled.settings, cases, _measurer(labelled.settings, False))


def measure_sets(options: argparse.Namespace, *, similarity: bool, grounding: bool) -> Iterator[LabelledSet]:
    paths = {path.stem: path for path in (*sorted(options.data_dir.glob("*.jsonl")), *OWN_SETS)}
    paths[IN_SENTENCES] = options.data_dir / "evouna.jsonl"
    if unknown := set(options.sets) - paths.keys():
        sys.exit(f"No set is named {', '.join(sorted(unknown))}. There are: {', '.join(paths)}.")
    overrides = {"preset": options.preset, "similarity.enabled": similarity}
    for name in options.sets:
        suite = load_suite(paths[name], overrides | {"inference.precision": options.precision})
        cases = [case for case in suite.cases() if case.label]
        cases = list(with_gold_in_sentences(cases)) if name == IN_SENTENCES else cases
        if all(case.sources for case in cases):
            cases = [case for case in cases if _lot(case) % options.one_in == 0]
        yield measured_set(name, suite.settings, cases, _measurer(suite.settings, grounding))


def with_gold_in_sentences(cases: list[Case]) -> Iterator[Case]:
    """For each question, one other right answer and every wrong one, against the briefest right sentence."""
    by_question: dict[str | None, list[Case]] = {}
    for case in cases:
        by_question.setdefault(case.question, []).append(case)
    for answers in by_question.values():
        right = [each for each in answers if each.label == "correct"]
        sentences = [each for each in right if 8 <= len(each.candidate.split()) <= 40]
        if gold := min(sentences, key=lambda each: len(each.candidate), default=None):
            others = sorted((each for each in right if each is not gold), key=_lot)[:1]
            others += [each for each in answers if each.label == "wrong"]
            yield from (replace(each, references=(gold.candidate,)) for each in others)


def _measurer(settings: Settings, grounding: bool) -> Measurer:
    measurer = measurer_for(settings)
    if not grounding:
        measurer.grounding = None
    return measurer


def measured_set(name: str, settings: Settings, cases: list[Case], measurer: Measurer) -> LabelledSet:
    measurements: list[Measurement] = []
    for start in range(0, len(cases), _CHUNK):
        print(f"\r{name}: {start} of {len(cases)}", end="", file=sys.stderr, flush=True)
        measurements += measurer.measure(cases[start : start + _CHUNK])
    print(f"\r{name}: {len(cases)} measured    ", file=sys.stderr)
    return LabelledSet(name, settings, list(zip(cases, measurements, strict=True)))


def _lot(case: Case) -> int:
    return int(hashlib.md5(case.id.encode(), usedforsecurity=False).hexdigest(), 16)
