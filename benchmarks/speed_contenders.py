"""The programs that speed.py times. Each leaves what it has to say in record.json."""

from __future__ import annotations

import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from timeit import repeat
from typing import Any

ENCODER = "FacebookAI/roberta-large"
LAYER = 17
NLI = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
BATCH = 16
YARDSTICK = "answerdotai/ModernBERT-base"


def read_pairs(path: str) -> tuple[list[str], list[str]]:
    rows = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    return [row["candidate"] for row in rows], [row["reference"] for row in rows]


def their_bertscore(path: str, batch: int = BATCH) -> dict[str, Any]:
    from bert_score import BERTScorer
    from transformers import AutoTokenizer

    scorer = BERTScorer(model_type=ENCODER, num_layers=LAYER)
    # Beside transformers 5, bert-score loses the space that it means to put before a text.
    scorer._tokenizer = AutoTokenizer.from_pretrained(ENCODER, add_prefix_space=True)
    return {
        "scores": [x for column in scorer.score(*read_pairs(path), batch_size=batch) for x in column.tolist()]
    }


def our_bertscore(path: str) -> dict[str, Any]:
    from factlint.bertscore import score

    columns = score(*read_pairs(path), model_type=ENCODER, num_layers=LAYER)
    return {"scores": [x for column in columns for x in column.tolist()]}


def baseline(path: str, batch: str = str(BATCH), precision: str = "float32") -> dict[str, Any]:
    import torch
    from transformers import pipeline

    dtype = getattr(torch, precision)
    with nullcontext() if dtype == torch.float32 else torch.autocast("cuda", dtype):
        record = their_bertscore(path, int(batch))
    classify = pipeline("text-classification", NLI, dtype=dtype)
    pairs = [
        {"text": reference, "text_pair": candidate}
        for candidate, reference in zip(*read_pairs(path), strict=True)
    ]
    pairs.sort(key=lambda pair: len(classify.tokenizer(**pair)["input_ids"]))
    return record | {"labels": [answer["label"] for answer in classify(pairs, batch_size=int(batch))]}


def one_pass(path: str) -> dict[str, Any]:
    """What a token classifier such as LettuceDetect-base costs: each case whole, with no padding."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = (
        AutoTokenizer.from_pretrained(YARDSTICK),
        AutoModel.from_pretrained(YARDSTICK, dtype=torch.float32),
    )
    for row in map(json.loads, Path(path).read_text(encoding="utf-8").splitlines()):
        passages = [row["source"]] if isinstance(row["source"], str) else row["source"]
        prompt = "\n".join([row.get("question", ""), *passages])
        with torch.inference_mode():
            model(**tokenizer(prompt, row["candidate"], return_tensors="pt"))
    return {}


class Stages:
    """Times factlint's own functions from outside."""

    def __init__(self) -> None:
        self.totals: dict[str, dict[str, float]] = defaultdict(
            lambda: {"seconds": 0, "tokens": 0, "operations": 0}
        )

    @contextmanager
    def of(self, stage: str) -> Iterator[dict[str, float]]:
        start = time.perf_counter()
        yield self.totals[stage]
        self.totals[stage]["seconds"] += time.perf_counter() - start

    def wrap(
        self, owner: object, name: str, stage: str, finish: Callable[[Any], Any] = lambda value: value
    ) -> None:
        original = getattr(owner, name)

        def timed(*arguments: Any) -> Any:
            with self.of(stage):
                return finish(original(*arguments))

        setattr(owner, name, timed)

    def wrap_model(self, kind: Any, method: str, length_of: Callable[[Any], int]) -> None:
        """Counts the operations of the layers' weights: two for each weight and token. Attention is extra."""
        build, forward = kind.__init__, getattr(kind, method)

        def timed_build(model: Any, files: Any, *arguments: Any) -> None:
            with self.of("Loading models"):
                build(model, files, *arguments)
            config = files.config()
            depth = arguments[0] if isinstance(arguments[0], int) else config["num_hidden_layers"]
            width = config["hidden_size"]
            model.timed_as = (
                files.name.partition("/")[2],
                depth * width * (4 * width + 2 * config["intermediate_size"]),
            )

        def timed_forward(model: Any, rows: Any, *arguments: Any) -> Any:
            name, weights = model.timed_as
            with self.of(name) as stage:
                tokens = sum(map(length_of, rows))
                stage["tokens"] += tokens
                stage["operations"] += 2 * weights * tokens
                return forward(model, rows, *arguments)

        kind.__init__ = timed_build
        setattr(kind, method, timed_forward)


def factlint_command(*arguments: str) -> dict[str, Any]:
    stages = Stages()
    with stages.of("Importing PyTorch and factlint"):
        from factlint.cli.main import main
        from factlint.harness.core.tuning import tune_process

        # As the command does, before it imports PyTorch.
        tune_process()
        from factlint.harness.models.backbone import Backbone
        from factlint.harness.models.nli import NliModel
        from factlint.harness.models.parser import Parser
    stages.wrap(Parser, "_run_spacy", "spaCy, with its loading", list)
    stages.wrap_model(Backbone, "_forward", len)
    stages.wrap_model(NliModel, "_predict", lambda framed: len(framed[0]))
    sys.argv = ["factlint", *arguments]
    try:
        main()
    except SystemExit as stop:
        if stop.code:
            raise
    return {"stages": stages.totals}


def matrix_rates() -> dict[str, Any]:
    """Operations a second in a large float32 product, at best, by each product that there is."""
    import torch

    from factlint.harness.models import kernel

    size = 2048
    tensor = torch.randn(size, size)
    products: dict[str, Callable[[], object]] = {"PyTorch": lambda: tensor @ tensor}
    if kernel.multiplies_quickest():
        products["factlint's compiled product"] = lambda: kernel.linear(tensor, [tensor], tensor[0])
    products["NumPy"] = lambda: tensor.numpy() @ tensor.numpy()
    return {name: 2 * size**3 / min(repeat(each, number=1, repeat=15)) for name, each in products.items()}


CONTENDERS: dict[str, Callable[..., dict[str, Any]]] = {
    "baseline": baseline,
    "bert_score": their_bertscore,
    "factlint.bertscore": our_bertscore,
    "one pass": one_pass,
    "factlint": factlint_command,
    "matrix": matrix_rates,
}

if __name__ == "__main__":
    Path("record.json").write_text(json.dumps(CONTENDERS[sys.argv[1]](*sys.argv[2:])))
