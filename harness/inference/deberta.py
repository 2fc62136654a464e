"""A DeBERTa-v3 classifier's forward pass, doing only the work that its answer needs.

It uses the transformers model's own weights and gives the same logits. It pads nothing, projects the
relative positions once rather than per batch, reads only the distances that occur in a text, and
computes the last layer for the first token alone.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention


class LeanDeberta:
    @staticmethod
    def suits(config: Any) -> bool:
        return bool(
            config.model_type == "deberta-v2"
            and config.relative_attention
            and getattr(config, "share_att_key", False)
            and sorted(config.pos_att_type or []) == ["c2p", "p2c"]
            and not getattr(config, "conv_kernel_size", 0)
            and not config.type_vocab_size
        )

    @torch.inference_mode()
    def __init__(self, model: Any) -> None:
        self._model = model
        self._encoder = model.deberta.encoder
        self._heads: int = model.config.num_attention_heads
        attentions = [layer.attention.self for layer in self._encoder.layer]
        self._reach: int = attentions[0].pos_ebd_size
        # Three terms are summed: content to content, content to position, position to content.
        self._scale: float = (3 * attentions[0].attention_head_size) ** -0.5
        positions = self._encoder.get_rel_embedding()[: 2 * self._reach]
        self._position_projections = [
            tuple(self._by_head(project(positions)) * self._scale for project in (a.query_proj, a.key_proj))
            for a in attentions
        ]

    @torch.inference_mode()
    def logits(self, rows: Sequence[Sequence[int]]) -> Tensor:
        lengths = [len(row) for row in rows]
        embedded = [self._model.deberta.embeddings(input_ids=torch.tensor([row])) for row in rows]
        distances = [self._distances(row) for row in embedded]
        hidden = torch.cat([row[0] for row in embedded])
        for depth, layer in enumerate(self._encoder.layer, start=1):
            attention = layer.attention.self
            keys = attention.key_proj(hidden).split(lengths)
            values = attention.value_proj(hidden).split(lengths)
            if depth == len(self._encoder.layer):
                hidden = torch.stack([row[0] for row in torch.split(hidden, lengths)])
                lengths = [1] * len(rows)
            queries = attention.query_proj(hidden).split(lengths)
            attended = [
                self._attend(query, key, value, distance, self._position_projections[depth - 1])
                for query, key, value, distance in zip(queries, keys, values, distances, strict=True)
            ]
            hidden = layer.attention.output(torch.cat(attended), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        logits: Tensor = self._model.classifier(self._model.pooler(hidden[:, None]))
        return logits

    def _distances(self, embedded: Tensor) -> tuple[Tensor, Tensor, slice]:
        """The rows of the position table that a text needs, and which of them each pair of tokens reads."""
        rows = (self._encoder.get_rel_pos(embedded)[0] + self._reach).clamp(0, 2 * self._reach - 1)
        first, last = int(rows.min()), int(rows.max())
        return rows - first, (rows - first).T.contiguous(), slice(first, last + 1)

    def _attend(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        distances: tuple[Tensor, Tensor, slice],
        projections: tuple[Tensor, ...],
    ) -> Tensor:
        count = len(query)
        by_query, by_key, needed = distances
        query, key, value = self._by_head(query), self._by_head(key), self._by_head(value)
        position_query, position_key = (table[:, needed].mT for table in projections)
        attended = torch.empty_like(query)
        # A few heads at a time, so that a long text's score tables stay in the processor's cache.
        step = max(1, 200_000 // by_query.numel())
        for start in range(0, self._heads, step):
            heads = slice(start, start + step)
            size = len(query[heads])
            bias = (query[heads] @ position_key[heads]).gather(2, by_query[:count].expand(size, -1, -1))
            bias += (key[heads] @ position_query[heads]).gather(2, by_key[:, :count].expand(size, -1, -1)).mT
            attended[heads] = scaled_dot_product_attention(
                query[None, heads], key[None, heads], value[None, heads], bias[None], scale=self._scale
            )[0]
        return attended.transpose(0, 1).reshape(count, -1)

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.view(len(rows), self._heads, -1).transpose(0, 1)
