"""Sentence embeddings, for finding the evidence in a long text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from sentence_transformers import SentenceTransformer

from factlint.harness.inference.cache import Output
from factlint.harness.inference.catalogue import ModelFiles
from factlint.harness.inference.loading import loading


class Embedder:
    def __init__(self, files: ModelFiles) -> None:
        with loading(files):
            self._model = SentenceTransformer(str(files.folder), device="cpu")

    def embed(self, sentences: Sequence[str]) -> Iterator[tuple[str, Output]]:
        """Each sentence with its unit vector."""
        vectors = self._model.encode(list(sentences), normalize_embeddings=True, show_progress_bar=False)
        return zip(sentences, np.asarray(vectors, dtype=np.float32), strict=True)
