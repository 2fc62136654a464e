"""A DeBERTa-v3 classifier's forward pass, doing only the work that its answer needs.

It gives transformers' logits. It projects the relative positions once rather than per batch, reads only
the distances that occur in a text, and finishes the last layer for the first token alone.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import gelu, scaled_dot_product_attention

from factlint.harness.models import kernel
from factlint.harness.models.layers import Norm, Packing, TransformerLayer
from factlint.harness.models.linear import load_linear
from factlint.harness.models.weights import Weights

_V3 = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
    "type_vocab_size": 0,
    "max_relative_positions": -1,
}
_PROJECTIONS = ("query_proj", "key_proj", "value_proj")
# On a CPU, the most attention scores that are worked on at once, to stay in its cache.
_CPU_SCORES = 200_000


class LeanDeberta:
    @staticmethod
    def suits(config: Mapping[str, Any], weights: Weights) -> bool:
        return (
            all(config.get(key) == value for key, value in _V3.items())
            and sorted(config.get("pos_att_type") or []) == ["c2p", "p2c"]
            and config.get("position_buckets", -1) > 0
            and not config.get("conv_kernel_size")
            and config.get("embedding_size", config["hidden_size"]) == config["hidden_size"]
            and weights.has("deberta.encoder.LayerNorm.weight")
        )

    def __init__(self, config: Mapping[str, Any], weights: Weights) -> None:
        self._weights = weights
        heads, epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._norm = Norm(weights, "deberta.embeddings.LayerNorm", epsilon)
        self._layers = [
            TransformerLayer(weights, f"deberta.encoder.layer.{n}", _PROJECTIONS, heads, epsilon)
            for n in range(config["num_hidden_layers"])
        ]
        self._pool, self._classify = load_linear(weights, "pooler.dense"), load_linear(weights, "classifier")
        self._heads: int = heads
        self._farthest: int = config["max_position_embeddings"]
        self._buckets: int = config["position_buckets"]
        table = weights.read("deberta.encoder.rel_embeddings.weight")[: 2 * self._buckets]
        self._positions = Norm(weights, "deberta.encoder.LayerNorm", epsilon)(table)
        self._attentions: list[_RelativeAttention] = []
        self._reach = 0

    def logits(self, rows: Sequence[Sequence[int]]) -> Tensor:
        (first_tokens,) = deque(self.hidden_states(rows, ends_on_first_tokens=True), maxlen=1)
        return self._classify(gelu(self._pool(first_tokens)))

    def hidden_states(
        self, rows: Sequence[Sequence[int]], *, ends_on_first_tokens: bool = False
    ) -> Iterator[Tensor]:
        """Each layer's output, with the rows laid end to end."""
        lengths = [len(row) for row in rows]
        self._prepare(max(lengths))
        packing = Packing(lengths, self._weights.placement)
        tokens = [token for row in rows for token in row]
        hidden = self._norm(self._weights.rows("deberta.embeddings.word_embeddings.weight", tokens))
        for layer, attention in zip(self._layers, self._attentions, strict=True):
            only = packing.first_tokens if ends_on_first_tokens and layer is self._layers[-1] else None
            hidden = layer(hidden, packing, attention, attention.positions, only)
            yield hidden

    def _prepare(self, length: int) -> None:
        """Project the distances that a text of this length has. Most runs need only the near ones."""
        if length <= self._reach:
            return
        near = self._buckets // 2
        # In steps, so that each slightly longer text does not project them all again.
        reach = near if length <= near else max(math.ceil(length / near) * near, self._farthest)
        span = reach + kernel.MARGIN
        needed, row_of = torch.unique(self._rows_for(torch.arange(1 - span, span)), return_inverse=True)
        place = self._weights.placement.put
        self._attentions = [
            _RelativeAttention(layer.project(self._positions[place(needed)]), place(row_of), self._heads)
            for layer in self._layers
        ]
        self._reach = reach

    def _rows_for(self, distances: Tensor) -> Tensor:
        """A near distance has a row of its own. Far ones share rows, on a logarithmic scale."""
        near = self._buckets // 2
        far = (distances.abs().clamp(min=near) / near).log() / math.log((self._farthest - 1) / near)
        buckets = torch.where(
            distances.abs() <= near, distances, ((far * (near - 1)).ceil().long() + near) * distances.sign()
        )
        return (buckets + self._buckets).clamp(0, 2 * self._buckets - 1)


class _RelativeAttention:
    """Sums three scores: content to content, content to position, and position to content."""

    def __init__(self, projected: Tensor, row_of: Tensor, heads: int) -> None:
        query, key, _ = projected.view(len(projected), 3, heads, -1).permute(1, 2, 3, 0)
        scale = (3 * query.shape[1]) ** -0.5
        # The keys' distances fall, so that `_skewed` serves both.
        keys, queries = key[..., row_of.flip(0)] * scale, query[..., row_of] * scale
        self.positions = kernel.Positions(scale, keys.contiguous(), queries.contiguous())

    def __call__(self, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None) -> Tensor:
        count, heads, length, _ = query.shape
        middle = self.positions.keys.shape[2] // 2
        distances = slice(middle - length + 1, middle + length)
        step = max(1, _CPU_SCORES // (count * length**2)) if query.is_cpu else heads
        attended = []
        for some in (slice(start, start + step) for start in range(0, heads, step)):
            bias = (
                _skewed(query[:, some], self.positions.keys[some, :, distances])
                + _skewed(key[:, some], self.positions.queries[some, :, distances]).mT
            )
            if mask is not None:
                bias += mask
            attended.append(
                scaled_dot_product_attention(
                    query[:, some], key[:, some], value[:, some], bias, scale=self.positions.scale
                )
            )
        return attended[0] if len(attended) == 1 else torch.cat(attended, dim=1)


def _skewed(content: Tensor, by_distance: Tensor) -> Tensor:
    """The score of token i with the distance j - i: its scores with every distance, each row shifted."""
    count, heads, length, _ = content.shape
    scores = content.transpose(0, 1).reshape(heads, count * length, -1) @ by_distance
    row = 2 * length - 1
    strides = (length * row, count * length * row, row - 1, 1)
    return scores.as_strided((count, heads, length, length), strides, length - 1)
