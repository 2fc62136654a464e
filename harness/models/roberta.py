"""RoBERTa's forward pass. It gives transformers' hidden states, with no padding and no transformers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from factlint.harness.models.layers import Norm, Packing, TransformerLayer
from factlint.harness.models.weights import Weights

_WORDS = "roberta.embeddings.word_embeddings.weight"


class LeanRoberta:
    @staticmethod
    def suits(config: Mapping[str, Any], weights: Weights) -> bool:
        return (
            config.get("model_type") in ("roberta", "xlm-roberta")
            and config.get("hidden_act") == "gelu"
            and config.get("position_embedding_type", "absolute") == "absolute"
            and not config.get("is_decoder")
            and weights.has("roberta.embeddings.LayerNorm.weight")
        )

    def __init__(self, config: Mapping[str, Any], weights: Weights, depth: int) -> None:
        self._weights = weights
        heads, epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        # Positions are counted from after the padding token's id.
        places = weights.read("roberta.embeddings.position_embeddings.weight")[config["pad_token_id"] + 1 :]
        self._places = places + weights.rows("roberta.embeddings.token_type_embeddings.weight", [0])
        self._norm = Norm(weights, "roberta.embeddings.LayerNorm", epsilon)
        self._layers = [
            TransformerLayer(weights, f"roberta.encoder.layer.{n}", ("query", "key", "value"), heads, epsilon)
            for n in range(depth)
        ]

    def hidden_states(self, rows: Sequence[Sequence[int]]) -> Iterator[Tensor]:
        """The embeddings and then each layer's output, with the rows' tokens end to end."""
        packing = Packing([len(row) for row in rows], self._weights.placement)
        words = self._weights.rows(_WORDS, [token for row in rows for token in row])
        hidden = self._norm(words + torch.cat([self._places[: len(row)] for row in rows]))
        yield hidden
        for layer in self._layers:
            hidden = layer(hidden, packing, scaled_dot_product_attention)
            yield hidden
