"""Models behind the cache. Each is loaded, and torch imported, only when an answer is missing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from factlint.harness.inference.cache import Output, OutputCache
from factlint.harness.inference.catalogue import ModelFiles
from factlint.harness.inference.nli_labels import label_columns
from factlint.harness.measurements import Belief

if TYPE_CHECKING:
    from factlint.harness.inference.embedder import Embedder
    from factlint.harness.inference.nli import NliModel

Pair = tuple[str, str]


class Judge:
    def __init__(self, files: ModelFiles, labels: Mapping[str, str], outputs: OutputCache) -> None:
        self.files = files
        self._columns = label_columns(files, labels)
        self._outputs = outputs
        self._model: NliModel | None = None

    def believe(self, pairs: Sequence[Pair]) -> list[Belief]:
        """How far each premise supports its hypothesis."""
        key = f"nli 1 float32 {self.files.identity} {self._columns}"
        answers = self._outputs.answer(key, pairs, self._compute)
        return [Belief(round(float(entails), 6), round(float(denies), 6)) for entails, denies in answers]

    def _compute(self, pairs: list[Pair]) -> Iterator[tuple[Pair, Output]]:
        from factlint.harness.inference.nli import NliModel

        self._model = self._model or NliModel(self.files, self._columns)
        return self._model.judge(pairs)


class SentenceVectors:
    def __init__(self, files: ModelFiles, outputs: OutputCache) -> None:
        self.files = files
        self._outputs = outputs
        self._model: Embedder | None = None

    def of(self, sentences: Sequence[str]) -> Output:
        """One unit vector a row."""
        key = f"embedding 1 float32 {self.files.identity}"
        return np.stack(self._outputs.answer(key, sentences, self._compute))

    def _compute(self, sentences: list[str]) -> Iterator[tuple[str, Output]]:
        from factlint.harness.inference.embedder import Embedder

        self._model = self._model or Embedder(self.files)
        return self._model.embed(sentences)
