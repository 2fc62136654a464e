"""Models behind the cache. Each is loaded, and torch imported, only when an answer is missing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from factlint.harness.cache.output_cache import Output, OutputCache, TextPair
from factlint.harness.core.measurements import NliScores
from factlint.harness.core.settings import DEFAULT_INFERENCE, InferenceSettings
from factlint.harness.models.catalogue import ModelFiles
from factlint.harness.models.nli_labels import LabelColumns, label_columns

if TYPE_CHECKING:
    from factlint.harness.models.embedder import Embedder
    from factlint.harness.models.encoder import Encoder
    from factlint.harness.models.nli import NliModel


class CachedNli:
    def __init__(
        self,
        files: ModelFiles,
        labels: Mapping[str, str],
        outputs: OutputCache,
        inference: InferenceSettings = DEFAULT_INFERENCE,
    ) -> None:
        self._inference = inference
        self.files = files
        self._columns = label_columns(files, labels)
        self._outputs = outputs

    def predict(self, pairs: Sequence[TextPair]) -> list[NliScores]:
        """How far each premise supports its hypothesis."""
        key = f"nli 1 {self._inference.precision} {self.files.identity} {self._columns.key}"
        answers = self._outputs.answer_arrays(key, pairs, self._compute)
        return [NliScores(round(float(entails), 6), round(float(denies), 6)) for entails, denies in answers]

    def _compute(self, pairs: list[TextPair]) -> Iterator[tuple[TextPair, Output]]:
        return _load_nli(self.files, self._columns, self._inference).predict(pairs)


class SentenceVectors:
    def __init__(
        self, files: ModelFiles, outputs: OutputCache, inference: InferenceSettings = DEFAULT_INFERENCE
    ) -> None:
        self._inference = inference
        self.files = files
        self._outputs = outputs

    def of(self, sentences: Sequence[str]) -> Output:
        """One unit vector a row."""
        key = f"embedding 1 {self._inference.precision} {self.files.identity}"
        return np.stack(self._outputs.answer_arrays(key, sentences, self._compute))

    def _compute(self, sentences: list[str]) -> Iterator[tuple[str, Output]]:
        return _load_embedder(self.files, self._inference).embed(sentences)


# Loaded models outlive a run, so that calling evaluate() again does not load them again.


@lru_cache(maxsize=3)
def _load_nli(files: ModelFiles, columns: LabelColumns, inference: InferenceSettings) -> NliModel:
    from factlint.harness.models.nli import NliModel

    return NliModel(files, columns, inference)


@lru_cache(maxsize=1)
def _load_embedder(files: ModelFiles, inference: InferenceSettings) -> Embedder:
    from factlint.harness.models.embedder import Embedder

    return Embedder(files, inference)


@lru_cache(maxsize=1)
def load_encoder(files: ModelFiles, layer: int, inference: InferenceSettings = DEFAULT_INFERENCE) -> Encoder:
    from factlint.harness.models.encoder import Encoder

    return Encoder(files, layer, inference=inference)
