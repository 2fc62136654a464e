"""Fits a preset's grounding head and the policy that weighs it, and prints their accuracy out of fold.

python benchmarks/fit_grounding.py DATA_DIR --preset default [--write]

It can be stopped and run again: features and heads stay in --work, and NLI answers in factlint's cache.
"""

from __future__ import annotations

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import grounding_report as report
import yaml
from fit_policy import AGAINST, EITHER, FOR, Example, as_yaml, fit_table, only, weighed
from grounding_examples import FOLDS, FOREIGN_SETS, OPEN_SETS, LabelledOutput, labelled_outputs, lot
from grounding_features import FeatureStore
from grounding_training import EPOCHS, Projection, fit_head, lesson
from labelled_sets import LabelledSet, measured_set
from safetensors.torch import save_file
from signals import merged

from factlint._runs.measuring import measurer_for
from factlint.checks.grounding.windows import Window, aligned_abstention, windows
from factlint.harness.core.grounding import MULTILINGUAL_HEAD, GroundingText, TokenScore
from factlint.harness.core.records import Result
from factlint.harness.core.settings import MULTILINGUAL_NLI, Settings
from factlint.harness.data.suite import suite_from_rows
from factlint.harness.models.catalogue import ModelFiles, locate_model
from factlint.harness.models.grounding import Head, load_head
from factlint.harness.models.grounding_heads import HEADS_FOLDER
from factlint.harness.models.services import token_scores
from factlint.harness.models.token_features import TokenFeatures
from factlint.harness.run.measurer import Measurer
from factlint.harness.scoring.policy import (
    ABSTENTION,
    BESIDE_LONG,
    GROUNDED,
    Policy,
    abstention_features,
    grounded_features,
    is_vetoed,
    shipped_policy,
)
from factlint.harness.text.claims import find_abstentions
from factlint.harness.text.language import languages_of

# For each preset: its head, and the share of the outputs that the head is fitted to and that are then judged.
PRESETS = {"default": ("base", 1.0, 1.0), "fast": ("xsmall", 0.5, 0.4), "thorough": ("base", 1.0, 0.3)}
# The head for other languages is fitted to English too: to these shares of the sets.
PRESETS["multilingual"] = (MULTILINGUAL_HEAD, 1.0, 1.0)
MULTILINGUAL_SHARES = {
    **dict.fromkeys(("written-snippets", "written-hard-answers", "demetr", *FOREIGN_SETS), 1.0),
    **{"written-abstentions": 0.7, "written-situations": 0.3},
    **dict.fromkeys(("ragtruth-qa", "ragtruth-summary", "mtrag"), 1.0),
    **{"written-help-desk": 0.35, "written-long-answers": 0.25, "written-records": 0.12},
    **dict.fromkeys(("summedits-source", "bump"), 0.5),
}
MULTILINGUAL_EPOCHS = 8
_OF_EVERY_HEAD = {
    "bias": EITHER,
    "length": FOR,
    **dict.fromkeys(("doubt", "mean_doubt", "new_words"), AGAINST),
    **dict.fromkeys(("certain", "mismatch", "any_mismatch", "novelty"), AGAINST),
}
# Beside an English head, the model whose states it reads adds nothing.
FEATURES = _OF_EVERY_HEAD | {"second_denied": AGAINST, "second_entailed": FOR}
MULTILINGUAL_FEATURES = _OF_EVERY_HEAD | {"denied": AGAINST, "entailed": FOR}
ABSTENTION_FEATURES = {
    **dict.fromkeys(("bias", "is_whole_reply"), EITHER),
    **dict.fromkeys(("doubt", "has_words", "denied", "answered"), AGAINST),
}
HEADER = """\
# The weights that harness/scoring/policy.py gives to each head in this folder, beside the other signals.
# Written by benchmarks/fit_grounding.py: fit them again rather than edit them.
"""
_OUTPUTS_FOR_PROJECTION = 300
# The written sets are large, and the policy has few weights: this share of their sources is enough.
_WRITTEN_JUDGED = 0.3


@dataclass(frozen=True)
class StoredPasses:
    """A grounding model that reads the backbone's features from disk."""

    head: str
    network: Head
    store: FeatureStore

    def scores(self, text: GroundingText) -> list[TokenScore]:
        return token_scores(self.network.scores(self.store.of(text)))


def windows_of(output: LabelledOutput, measurer: Measurer) -> Iterator[Window]:
    case = measurer.parse(output.case, languages_of(output.case))
    if case.claims:
        yield from windows(case.align(case.sources or case.references, case.mode))
    for clause in find_abstentions(case.candidate):
        yield from windows(aligned_abstention(case, clause))


def fit_heads(
    outputs: Sequence[LabelledOutput],
    measurer: Measurer,
    store: FeatureStore,
    files: dict[Path, set[int]],
    epochs: int,
) -> None:
    """Each file that is missing, from the outputs at its positions."""
    if all(path.exists() for path in files):
        return

    def read(output: LabelledOutput) -> list[tuple[Window, TokenFeatures]]:
        return [(window, store.of(window.text)) for window in windows_of(output, measurer)]

    projection = Projection(
        [each for output in outputs[:_OUTPUTS_FOR_PROJECTION] for _, each in read(output)]
    )
    lessons = {}
    for position, output in enumerate(outputs):
        if position % 20 == 0:
            print(f"\rFeatures: {position} of {len(outputs)}", end="", file=sys.stderr, flush=True)
        if its := read(output):
            lessons[position] = lesson(output, its, projection)
    for path, positions in files.items():
        if not path.exists():
            print(f"\nFitting {path.stem}", end="", file=sys.stderr, flush=True)
            head = projection.folded_into(fit_head([lessons[n] for n in lessons if n in positions], epochs))
            save_file(head.state_dict(), path.with_suffix(".partial"), {"backbone": store.backbone.identity})
            path.with_suffix(".partial").replace(path)


def measure(
    outputs: Sequence[LabelledOutput], settings: Settings, measurer: Measurer, models: Sequence[StoredPasses]
) -> list[LabelledSet]:
    """Through factlint's own pipeline, each output by the model for its fold."""
    measured = defaultdict(list)
    for fold, model in enumerate(models):
        measurer.grounding = measurer.multilingual.grounding = model
        # By group, so that a source is parsed and scanned once.
        its = sorted((each for each in outputs if each.fold == fold), key=lambda each: each.case.group or "")
        found = measured_set(f"fold {fold}", settings, [each.case for each in its], measurer)
        for output, pair in zip(its, found.measured, strict=True):
            measured[output.set_name].append(pair)
    return [LabelledSet(name, settings, measured[name]) for name in sorted(measured)]


def fit_weights(
    name: str, sets: Sequence[LabelledSet], outputs: Mapping[str, LabelledOutput]
) -> dict[str, dict[str, dict[str, float]]]:
    examples = [example for labelled in sets for example in _examples(labelled, outputs)]
    claims = f"{GROUNDED}{name}"
    tables = {claims: (FEATURES, examples), f"{ABSTENTION}{name}": (ABSTENTION_FEATURES, examples)}
    if name == MULTILINGUAL_HEAD:
        tables[claims] = MULTILINGUAL_FEATURES, examples
        # Written answers are as often reworded when right as when wrong. Real ones are not.
        real = [e for labelled in sets if labelled.name in OPEN_SETS for e in _examples(labelled, outputs)]
        tables[claims + BESIDE_LONG] = MULTILINGUAL_FEATURES | {"new_in_output": AGAINST}, real
    return {table: fit_table(table, {"right": features}, its) for table, (features, its) in tables.items()}


def _examples(labelled: LabelledSet, outputs: Mapping[str, LabelledOutput]) -> Iterator[Example]:
    for (case, _), (measurement, is_correct, weight) in zip(
        labelled.measured, weighed(labelled), strict=True
    ):
        faults = outputs[case.id].faults or ()
        false = [each for each in measurement.abstentions if any(map(each.span.overlaps, faults))]
        for each in false or measurement.abstentions:
            if each.scores:
                yield Example([abstention_features(each, each.scores)], not false, 1.0)
        supports = [claim.supports[0] for each in measurement.assessments for claim in each.claims]
        parts = [grounded_features(support, support.grounding) for support in supports if support.grounding]
        if parts and not false and not any(map(is_vetoed, supports)):
            yield Example(parts, is_correct, weight)


def out_of_fold(
    name: str, sets: Sequence[LabelledSet], outputs: Mapping[str, LabelledOutput]
) -> list[tuple[LabelledSet, list[Result]]]:
    """Each case judged by a policy that saw no case of its fold."""
    policies = []
    for fold in range(FOLDS):
        others = [only(labelled, lambda id, fold=fold: outputs[id].fold != fold) for labelled in sets]
        policies.append(Policy({**shipped_policy().weights, **fit_weights(name, others, outputs)}))
    return [
        (
            each,
            [
                merged(replace(each, measured=[pair]), policies[outputs[pair[0].id].fold])[0]
                for pair in each.measured
            ],
        )
        for each in sets
    ]


def write(name: str, head: Path, weights: dict[str, dict[str, dict[str, float]]]) -> None:
    (HEADS_FOLDER / f"{name}.safetensors").write_bytes(head.read_bytes())
    path = HEADS_FOLDER / "policy.yaml"
    tables = yaml.safe_load(path.read_text(encoding="utf-8")) | weights
    path.write_text(HEADER + as_yaml(tables), encoding="utf-8")


def _is_judged(output: LabelledOutput) -> bool:
    return not output.set_name.startswith("written") or lot(f"judged {output.case.group}") < _WRITTEN_JUDGED


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path, help="a folder of labelled .jsonl files")
    parser.add_argument("--preset", default="default", choices=PRESETS)
    parser.add_argument("--work", type=Path, default=Path(".factlint/grounding"), help="about 5 GB")
    parser.add_argument("--precision", default="float32", help="bfloat16 is twice as quick with AVX-512")
    parser.add_argument(
        "--leave-out", metavar="SET", help="fit a head to the other sets, and measure this one"
    )
    parser.add_argument("--write", action="store_true", help="replace the files in configs/grounding/")
    return parser.parse_args()


def main() -> None:
    options = _options()
    name, head_share, policy_share = PRESETS[options.preset]
    overrides = {"preset": options.preset, "similarity": False, "inference.precision": options.precision}
    if name == MULTILINGUAL_HEAD:
        overrides |= {
            "preset": "default",
            **dict.fromkeys(("models.nli", "models.second_nli"), MULTILINGUAL_NLI),
        }
    settings = suite_from_rows([{"candidate": "a", "source": "a"}], overrides).settings
    backbone: ModelFiles = locate_model(settings.models.nli, "models.nli")
    store, measurer = FeatureStore(backbone, options.work, settings.inference), measurer_for(settings)
    every = labelled_outputs(options.data_dir, MULTILINGUAL_SHARES if name == MULTILINGUAL_HEAD else None)
    outputs = every[: int(len(every) * head_share)]

    def head_without(label: str, is_left_out: Sequence[bool]) -> tuple[Path, set[int]]:
        return options.work / f"{name}-{label}.safetensors", {
            n for n, out in enumerate(is_left_out) if not out
        }

    whole = head_without("all", [False] * len(outputs))
    folds = [head_without(f"fold-{n}", [each.fold == n for each in outputs]) for n in range(FOLDS)]
    chosen = [each for each in every[: int(len(every) * policy_share)] if _is_judged(each)]
    if options.leave_out:
        folds = [
            head_without(options.leave_out, [each.set_name == options.leave_out for each in outputs])
        ] * FOLDS
        chosen = [each for each in chosen if each.set_name == options.leave_out]
    fit_heads(
        outputs,
        measurer,
        store,
        dict([*folds, whole]),
        MULTILINGUAL_EPOCHS if name == MULTILINGUAL_HEAD else EPOCHS,
    )
    sets = measure(
        chosen, settings, measurer, [StoredPasses(name, load_head(path), store) for path, _ in folds]
    )
    # `thorough` has the models of `default`, and so its weights.
    if options.leave_out or options.preset == "thorough":
        judged = [(each, merged(each, shipped_policy())) for each in sets]
        (report.print_sets if options.leave_out else report.print_all)(judged)
        return
    by_id = {each.case.id: each for each in chosen}
    judged = out_of_fold(name, sets, by_id)
    (report.print_sets if name == MULTILINGUAL_HEAD else report.print_all)(judged)
    weights = fit_weights(name, sets, by_id)
    print(f"\n{as_yaml(weights)}")
    if options.write:
        write(name, whole[0], weights)


if __name__ == "__main__":
    main()
