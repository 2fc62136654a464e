"""factlint on a GPU: its forward passes beside transformers', and its speed beside the usual pipeline's.

python benchmarks/gpu.py DATA_DIR/demetr.jsonl
HF_HUB_CACHE=FOLDER python benchmarks/gpu.py DATA_DIR/demetr.jsonl --seeded

FOLDER is made by seeded_models.py. It prints Markdown.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers
from seeded_models import MODELS
from speed import CONTENDERS, Bench, Row, distinct_rows
from torch import Tensor

from factlint.harness.core.settings import InferenceSettings
from factlint.harness.models.catalogue import ModelFiles, locate_model
from factlint.harness.models.deberta import LeanDeberta
from factlint.harness.models.devices import Placement
from factlint.harness.models.loading import model_inputs
from factlint.harness.models.roberta import LeanRoberta
from factlint.harness.models.tokenizer import load_tokenizer
from factlint.harness.models.weights import Weights

SEEDED = Path(__file__).with_name("seeded_models.py")
PRECISIONS = ("float32", "float16", "bfloat16")
BASELINE_BATCH = 128
TEXTS_COMPARED = 64


def our_states(files: ModelFiles, rows: Sequence[list[int]], placement: Placement) -> Tensor:
    config, weights = files.config(), Weights(files, placement)
    if LeanRoberta.suits(config, weights):
        return list(LeanRoberta(config, weights, config["num_hidden_layers"]).hidden_states(rows))[-1]
    return list(LeanDeberta(config, weights).hidden_states(rows))[-1]


def their_states(model: Any, rows: Sequence[list[int]], placement: Placement) -> Tensor:
    inputs = model_inputs(rows, model.config.pad_token_id, placement)
    states: Tensor = model.to(placement.dtype)(**inputs).last_hidden_state
    return states[inputs["attention_mask"].bool()]


@torch.inference_mode()
def exactness(cases: Sequence[Row], models: Sequence[str], device: str) -> Iterator[str]:
    """The last layer's error, as a share of its size, from transformers in float64 on the same weights."""
    yield "| Model | " + " | ".join(f"{name}: factlint, transformers" for name in PRECISIONS) + " |"
    yield "|---" * (1 + len(PRECISIONS)) + "|"
    texts = [case["candidate"] for case in cases[:TEXTS_COMPARED]]
    # Two long ones, for the distances that share a bucket.
    texts += [" ".join(texts), " ".join(texts[:8])]
    for name in models:
        files = locate_model(name, "models.nli")
        tokenizer = load_tokenizer(files)
        rows = sorted((tokenizer.frame(tokenizer.ids(text)[:500])[0] for text in texts), key=len)[::-1]
        places = [Placement.of(InferenceSettings(device=device, precision=each)) for each in PRECISIONS]
        theirs = []
        for placement in (Placement(places[0].device, torch.float64), *places):
            model = transformers.AutoModel.from_pretrained(files.folder, dtype=placement.dtype)
            theirs.append(their_states(model.to(placement.device), rows, placement))
        exact, *theirs = theirs
        cells = [
            ", ".join(f"{(each - exact).norm() / exact.norm():.1e}" for each in pair)
            for pair in zip((our_states(files, rows, each) for each in places), theirs, strict=True)
        ]
        yield f"| {name} | {' | '.join(cells)} |"


def speed(bench: Bench, precisions: Sequence[str], presets: Sequence[str], is_seeded: bool) -> list[str]:
    cases = bench.write("many", distinct_rows(bench, bench.count))
    command = (SEEDED,) if is_seeded else ("-m", "factlint")
    findings = []
    print("| Process | Seconds | CPU seconds | Peak GB |\n|---|---|---|---|")
    for precision in precisions:
        name = f"bert-score, then an NLI pipeline, {precision}"
        theirs = bench.time(name, CONTENDERS, "baseline", cases, BASELINE_BATCH, precision)
        for preset in presets:
            name, setting = f"`{preset}`, {precision}", f"--set=inference.precision={precision}"
            ours = bench.time(name, *command, "run", cases, "--preset", preset, setting)
            findings.append(
                f"- {name}: {bench.count / ours.seconds:.0f} cases a second, "
                f"{theirs.seconds / ours.seconds:.2f}x the baseline's speed. "
                f"NLI answers: {ours.record or 'real'}"
            )
    return findings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a .jsonl file with candidate and reference")
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--seeded", action="store_true", help="the weights are seeded_models.py's")
    parser.add_argument("--only", choices=("exactness", "speed"))
    parser.add_argument("--models", nargs="+", default=MODELS[:-1], help="for exactness")
    parser.add_argument("--device", default="cuda", help="for exactness")
    parser.add_argument("--precisions", nargs="+", choices=PRECISIONS, default=PRECISIONS[:2])
    parser.add_argument("--presets", nargs="+", default=["default"])
    options = parser.parse_args()
    rows = [json.loads(line) for line in options.data.read_text(encoding="utf-8").splitlines() if line]
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # First, since a child process inherits this one's peak memory.
    if options.only != "exactness":
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder), rows, options.cases, seed=0, earlier=None)
            print("", *speed(bench, options.precisions, options.presets, options.seeded), sep="\n")
    if options.only != "speed":
        print("", *exactness(rows, options.models, options.device), sep="\n")


if __name__ == "__main__":
    main()
