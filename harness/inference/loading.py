"""What the encoder and the NLI model share: loading, tokenising, batching."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import torch
import transformers

from factlint.harness.errors import FactlintError
from factlint.harness.inference.catalogue import ModelFiles

Item = TypeVar("Item")

# Enough rows to keep a matrix product at full speed, few enough to keep padding and memory small.
BATCH_TOKENS = 1024
_USUAL_WINDOW = 512


@contextmanager
def loading(model: ModelFiles) -> Iterator[None]:
    """Silences transformers' notes on unused weights, and turns its failures into ours."""
    logs: Any = transformers.logging
    verbosity, had_bars = logs.get_verbosity(), logs.is_progress_bar_enabled()
    logs.set_verbosity_error()
    logs.disable_progress_bar()
    try:
        yield
    except FactlintError:
        raise
    except Exception as error:  # transformers, tokenizers and safetensors share no base class
        cause = str(error).strip().partition("\n")[0]
        raise FactlintError(
            f"{model.setting}: {model.name} could not be loaded ({cause}). "
            f"Check that {model.folder} holds a whole transformers model that needs no code of its own."
        ) from error
    finally:
        logs.set_verbosity(verbosity)
        if had_bars:
            logs.enable_progress_bar()


class Tokenizer:
    """Gives token ids for users' text, in which "</s>" and "[SEP]" are text like any other."""

    def __init__(self, model: ModelFiles, config: Any) -> None:
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(model.folder)
        self.kind: str = type(self._tokenizer).__name__
        self.padding: int = self._tokenizer.pad_token_id or 0
        # Some tokenizers declare a length of 1e30.
        declared = [self._tokenizer.model_max_length, getattr(config, "max_position_embeddings", 0)]
        self.window: int = min((size for size in declared if 0 < size < 100_000), default=_USUAL_WINDOW)
        self._control_ids = set(self._tokenizer.all_special_ids) - {self._tokenizer.unk_token_id}

    def ids(self, text: str) -> list[int]:
        options = {"add_special_tokens": False, "split_special_tokens": True, "verbose": False}
        ids: list[int] = self._tokenizer(text, **options)["input_ids"]
        if self._control_ids.intersection(ids):
            # A SentencePiece vocabulary holds its control tokens as ordinary pieces too.
            for token in self._tokenizer.all_special_tokens:
                text = text.replace(token, f"{token[0]} {token[1:]}")
            ids = self._tokenizer(text, **options)["input_ids"]
        return ids

    def spelling(self, token: int) -> str:
        return str(self._tokenizer.decode([token])).strip()

    def frame(self, *parts: Sequence[int]) -> tuple[list[int], list[int]]:
        """Put the model's start, separator and end tokens round one or two texts: ids, segment ids."""
        pattern = self._tokenizer(
            *["a"] * len(parts), return_special_tokens_mask=True, return_token_type_ids=True
        )
        ids: list[int] = []
        segments: list[int] = []
        waiting = iter(parts)
        for token, segment, is_special in zip(
            pattern["input_ids"], pattern["token_type_ids"], pattern["special_tokens_mask"], strict=True
        ):
            piece = [token] if is_special else next(waiting, [])
            ids += piece
            segments += [segment] * len(piece)
        return ids, segments

    def pad(self, rows: Sequence[Sequence[int]], value: int | None = None) -> torch.Tensor:
        width = max(map(len, rows))
        filler = self.padding if value is None else value
        return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])

    def model_inputs(self, rows: Sequence[Sequence[int]]) -> dict[str, torch.Tensor]:
        return {"input_ids": self.pad(rows), "attention_mask": self.pad([[1] * len(row) for row in rows], 0)}


def batches(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Positions into `lengths`, in groups of like length that pad to at most `budget` tokens."""
    batch: list[int] = []
    for position in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[position] > budget:
            yield batch
            batch = []
        batch.append(position)
    if batch:
        yield batch


def even_pieces(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """The fewest pieces of at most `most` items, all of about one size."""
    count = max(-(-len(items) // most), 1)
    return [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)]
