"""Has spaCy embed each distinct word once. That layer sees no context, and is a third of the network."""

from __future__ import annotations

from typing import Any

import numpy as np
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from thinc.api import Model, chain, with_array

# Some 15 MB.
_MOST_WORDS = 20_000


def remember_word_vectors(nlp: Language) -> None:
    networks = [each.model for _, each in nlp.pipeline if isinstance(each, TrainablePipe)]
    for embed in [
        node.get_ref("embed") for each in networks for node in each.walk() if node.has_ref("embed")
    ]:
        # Any other kind, as one with pretrained vectors is, may read more than a word's own features.
        match [layer.name.partition("(")[0] for layer in embed.layers]:
            case ["extract_features", "list2ragged", "with_array", "with_array", "ragged2list"]:
                by_word: Model[Any, Any] = chain(*(wrapper.layers[0] for wrapper in embed.layers[2:4]))
                embed.layers[2:4] = [with_array(Model("once", _once, layers=[by_word], attrs={"known": {}}))]


def _once(model: Model[Any, Any], features: Any, is_train: bool) -> tuple[Any, Any]:
    known: dict[bytes, Any] = model.attrs["known"]
    if len(known) > _MOST_WORDS:
        known.clear()
    words = np.ascontiguousarray(features).view(f"V{features.itemsize * features.shape[1]}").ravel().tolist()
    if new := {word: row for row, word in enumerate(words) if word not in known}:
        known.update(zip(new, model.layers[0].predict(features[list(new.values())]), strict=True))
    return np.array([known[word] for word in words]), None
