"""The transformer layer that RoBERTa and DeBERTa share, on texts laid end to end with no padding."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from factlint.harness.models import kernel
from factlint.harness.models.devices import Placement
from factlint.harness.models.linear import load_linear
from factlint.harness.models.weights import Weights

# Attention alone needs padding. A CPU pads texts together if the shortest has this share of the longest.
_LIKE_LENGTH = 0.8
# A GPU pays more for a call than for padding, so a group may have this many times the batch's tokens.
_GPU_GROUP_TOKENS = 2
# On a CPU, the most attention scores for one head that are worked on at once, to stay in its cache.
_CPU_GROUP_SCORES = 16_384

# Not cuDNN's, which PyTorch prefers in half precision: it plans anew for each shape, so for every batch.
_ATTENTION_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]

# Given queries, keys and values (texts, heads, tokens, head width), and the padding to mask, if any.
Attend = Callable[[Tensor, Tensor, Tensor, Tensor | None], Tensor]


class Norm:
    def __init__(self, weights: Weights, name: str, epsilon: float) -> None:
        self._weight, self._bias = weights.read(f"{name}.weight"), weights.read(f"{name}.bias")
        self._epsilon = epsilon

    def __call__(self, rows: Tensor) -> Tensor:
        return functional.layer_norm(rows, self._weight.shape, self._weight, self._bias, self._epsilon)


@dataclass(frozen=True)
class _Group:
    """Neighbouring texts that are padded together."""

    tokens: slice
    count: int
    # If their lengths differ: the token for each padded place, the places that are no padding, and the mask.
    padding: tuple[Tensor, Tensor, Tensor] | None


class Packing:
    """Where each text of a batch lies. It is quickest with the longest text first."""

    def __init__(self, lengths: Sequence[int], placement: Placement) -> None:
        self._lengths = lengths
        starts = [0, *accumulate(lengths)]
        self.first_tokens = placement.put(torch.tensor(starts[:-1]))
        self._groups: list[_Group] = []
        first = 0
        while first < len(lengths):
            longest, last = lengths[first], first + 1
            if placement.device.type == "cpu":
                most, shortest = _CPU_GROUP_SCORES // longest**2, _LIKE_LENGTH * longest
            else:
                most, shortest = _GPU_GROUP_TOKENS * starts[-1] // longest, 0
            while last < min(len(lengths), first + most) and shortest <= lengths[last] <= longest:
                last += 1
            padding = _padding(lengths[first:last], placement)
            self._groups.append(_Group(slice(starts[first], starts[last]), last - first, padding))
            first = last

    def attend(
        self, projected: Tensor, heads: int, attend: Attend, positions: kernel.Positions | None
    ) -> Tensor:
        """Attention within each text, by the kernel with `positions`, or else by `attend`, which is the same.

        A row of `projected` is a token's query, key and value.
        """
        if kernel.attends(projected, heads):
            return kernel.attend(projected, self._lengths, heads, positions)
        width = projected.shape[1] // 3
        attended = []
        for group in self._groups:
            rows, mask = projected[group.tokens], None
            if group.padding:
                rows, mask = rows.index_select(0, group.padding[0]), group.padding[2]
            query, key, value = rows.view(group.count, -1, 3, heads, width // heads).permute(2, 0, 3, 1, 4)
            with sdpa_kernel(_ATTENTION_KERNELS):
                rows = attend(query, key, value, mask).transpose(1, 2).reshape(-1, width)
            attended.append(rows.index_select(0, group.padding[1]) if group.padding else rows)
        return torch.cat(attended)


def _padding(lengths: Sequence[int], placement: Placement) -> tuple[Tensor, Tensor, Tensor] | None:
    if min(lengths) == lengths[0]:
        return None
    is_token = torch.arange(lengths[0]) < torch.tensor(lengths)[:, None]
    mask = torch.where(is_token, 0.0, -torch.inf)[:, None, None]
    token_at, places = is_token.flatten().cumsum(0) - 1, is_token.flatten().nonzero()[:, 0]
    return placement.put(token_at), placement.put(places), placement.put(mask)


class TransformerLayer:
    def __init__(
        self, weights: Weights, name: str, projections: Sequence[str], heads: int, epsilon: float
    ) -> None:
        """`projections` are what the checkpoint calls the query, key and value."""
        self.project = load_linear(weights, *(f"{name}.attention.self.{each}" for each in projections))
        self._heads = heads
        self._mix = load_linear(weights, f"{name}.attention.output.dense")
        self._mixed_norm = Norm(weights, f"{name}.attention.output.LayerNorm", epsilon)
        self._widen = load_linear(weights, f"{name}.intermediate.dense")
        self._narrow = load_linear(weights, f"{name}.output.dense")
        self._norm = Norm(weights, f"{name}.output.LayerNorm", epsilon)

    def __call__(
        self,
        hidden: Tensor,
        packing: Packing,
        attend: Attend,
        positions: kernel.Positions | None = None,
        only: Tensor | None = None,
    ) -> Tensor:
        """The layer's output, for every token or `only` for some."""
        attended = packing.attend(self.project(hidden), self._heads, attend, positions)
        if only is not None:
            attended, hidden = attended[only], hidden[only]
        hidden = self._mixed_norm(self._mix(attended).add_(hidden))
        return self._norm(self._narrow(torch.ops.aten.gelu_(self._widen(hidden))).add_(hidden))
