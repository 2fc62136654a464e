"""The presets' models with seeded random weights, for timing a machine that cannot get the real ones.

python benchmarks/seeded_models.py pack FOLDER CASES.jsonl    # where the real models are
python benchmarks/seeded_models.py fill FOLDER                # on the other machine
HF_HUB_CACHE=FOLDER python benchmarks/seeded_models.py run cases.jsonl

`pack` copies all but the weights, and records the real NLI models' answers. `run` is the factlint command:
every forward pass is made, and its answer gives way to the recorded one, so the checks ask what they would.
Give it a cache of its own, since it keeps these answers under the real models' names.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from speed_stand_ins import Pair, StandIn

from factlint.harness.models import services

MODELS = (
    "roberta-large",
    "distilroberta-base",
    "cross-encoder/nli-deberta-v3-xsmall",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "sentence-transformers/all-MiniLM-L6-v2",
)
ANSWERS = "answers.json"
# What speed.py puts before a case to make it a new one.
_DAY = re.compile(r"(?<=n day )\d+")


def _key(model: str, pair: Pair) -> str:
    return _DAY.sub("1", "\n".join([model, *pair]))


def pack(folder: Path, cases: str) -> None:
    import factlint
    from factlint.harness.models.catalogue import locate_model

    for name in MODELS:
        snapshot = locate_model(name, "models.nli").folder
        copy = folder / snapshot.parents[1].name
        weights = shutil.ignore_patterns("*.safetensors", "*.bin")
        shutil.copytree(snapshot, copy / "snapshots" / snapshot.name, ignore=weights, dirs_exist_ok=True)
        (copy / "refs").mkdir(exist_ok=True)
        (copy / "refs" / "main").write_text(snapshot.name)
    answers: dict[str, list[float]] = {}
    predict = services.CachedNli.predict

    def recorded(nli: services.CachedNli, pairs: Sequence[Pair]) -> Any:
        scores = predict(nli, pairs)
        for pair, its in zip(pairs, scores, strict=True):
            answers[_key(nli.files.name, pair)] = [round(its.entailment, 4), round(its.contradiction, 4)]
        return scores

    services.CachedNli.predict = recorded
    rows = [
        {key: f"On day 1, {row[key]}" for key in ("candidate", "reference")}
        for row in map(json.loads, Path(cases).read_text(encoding="utf-8").splitlines())
    ]
    for preset in ("default", "fast"):
        factlint.evaluate(rows, preset=preset, settings={"similarity": False, "workers": 0}, cache=False)
    (folder / ANSWERS).write_text(json.dumps(answers))


def fill(folder: Path) -> None:
    import torch
    import transformers
    from safetensors.torch import save_file

    torch.manual_seed(0)
    for path in sorted(folder.glob("*/snapshots/*/config.json")):
        config = transformers.AutoConfig.from_pretrained(path.parent)
        with torch.device("meta"):
            shapes = getattr(transformers, config.architectures[0])(config).state_dict()
        weights = {}
        for name, shape in shapes.items():
            # As large as keeps a layer's output at its input's size, so that attention is far from even.
            drawn = torch.randn(shape.shape) * (shape.shape[1] ** -0.5 if shape.dim() == 2 else 0.05)
            is_gain = "norm.weight" in name.lower()
            weights[name] = (drawn + 1 if is_gain else drawn).to(config.dtype or torch.float32)
        save_file(weights, path.with_name("model.safetensors"), metadata={"format": "pt"})


class Replay:
    """A model whose answers give way to recorded ones, or else to a stand-in's."""

    asked: Counter[str] = Counter()  # noqa: RUF012

    def __init__(self, model: Any, name: str, answers: dict[str, list[float]]) -> None:
        self._model, self._name, self._answers = model, name, answers

    def predict(self, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Any]]:
        for pair, _ in self._model.predict(pairs):
            answer = self._answers.get(_key(self._name, pair))
            self.asked["recorded" if answer else "stood in for"] += 1
            yield (pair, np.array(answer, dtype=np.float32)) if answer else next(StandIn().predict([pair]))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)


def run() -> None:
    from functools import cache

    from factlint.cli.main import main

    answers = json.loads(Path(os.environ["HF_HUB_CACHE"], ANSWERS).read_text())

    @cache
    def load_nli(files: Any, *settings: Any) -> Replay:
        from factlint.harness.models.nli import NliModel

        return Replay(NliModel(files, *settings), files.name, answers)

    services._load_nli = load_nli
    try:
        main()
    finally:
        Path("record.json").write_text(json.dumps(Replay.asked))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["pack", folder, cases]:
            pack(Path(folder), cases)
        case ["fill", folder]:
            fill(Path(folder))
        case _:
            run()
