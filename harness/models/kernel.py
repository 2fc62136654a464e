"""Calls the C functions for AVX2 processors in native/, if they were compiled when factlint was installed."""

from __future__ import annotations

import logging
import sys
from collections.abc import Sequence
from contextlib import suppress
from ctypes import CDLL, c_bool, c_float, c_int, c_int64, c_void_p
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import accumulate

import torch
from torch import Tensor

_log = logging.getLogger(__name__)

_TILE = 16
_HEAD_WIDTH = 64
_LONGEST_TEXT = 512
# How far past a text's farthest distance the position tables must reach, each way.
MARGIN = 8


@dataclass(frozen=True)
class Positions:
    """DeBERTa's projections of each distance, times `scale`: heads by head width by distance."""

    scale: float
    keys: Tensor
    queries: Tensor


def is_quickest() -> bool:
    """Whether to use it here. With AVX-512, oneDNN has vectors twice as wide."""
    return sys.platform == "linux" and torch.backends.cpu.get_cpu_capability() == "AVX2" and bool(_library())


def takes(matrix: Tensor) -> bool:
    return (
        matrix.is_cpu
        and matrix.dtype in (torch.float32, torch.float16)
        and matrix.is_contiguous()
        and matrix.dim() == 2
        and all(size and size % _TILE == 0 for size in matrix.shape)
    )


def linear(rows: Tensor, matrices: Sequence[Tensor], bias: Tensor) -> Tensor:
    """As `torch.nn.functional.linear` in float32, with the matrices one below the other."""
    library, width = _library(), sum(map(len, matrices))
    count, inputs = rows.shape
    # The C functions trust their pointers.
    if not (
        library
        and all(each.is_cpu and each.dtype == torch.float32 for each in (rows, bias))
        and all(takes(matrix) and matrix.shape[1] == inputs for matrix in matrices)
        and bias.shape == (width,)
    ):
        raise ValueError(f"the kernel cannot multiply {rows.shape} by {[each.shape for each in matrices]}")
    rows, bias, out = rows.contiguous(), bias.contiguous(), rows.new_empty(count, width)
    start = 0
    for matrix in matrices if count else ():
        weight = matrix.data_ptr(), matrix.dtype == torch.float16, bias[start:].data_ptr()
        sizes = count, inputs, len(matrix), width
        library.linear_1(rows.data_ptr(), *weight, out[:, start:].data_ptr(), *sizes, torch.get_num_threads())
        start += len(matrix)
    return out


def attends(projected: Tensor, heads: int, longest: int) -> bool:
    return (
        projected.is_cpu
        and projected.dtype == torch.float32
        and projected.shape[1] == 3 * heads * _HEAD_WIDTH
        and longest <= _LONGEST_TEXT
    )


def attend(projected: Tensor, lengths: Sequence[int], heads: int, positions: Positions | None) -> Tensor:
    """Attention within each text. A row of `projected` is a token's query, key and value."""
    library, tables = _library(), (positions.keys, positions.queries) if positions else ()
    distances = tables[0].shape[2] if tables else 0
    if not (
        library
        and attends(projected, heads, max(lengths))
        and min(lengths) >= 0
        and sum(lengths) == len(projected)
        and all(t.is_cpu and t.dtype == torch.float32 and t.is_contiguous() for t in tables)
        and all(t.shape == (heads, _HEAD_WIDTH, distances) for t in tables)
        and (not tables or distances >= 2 * (max(lengths) + MARGIN) - 1)
    ):
        raise ValueError(f"the kernel cannot attend to {projected.shape} as texts of {lengths} tokens")
    projected, starts = projected.contiguous(), torch.tensor([0, *accumulate(lengths)], dtype=torch.int64)
    out = projected.new_empty(len(projected), heads * _HEAD_WIDTH)
    texts = projected.data_ptr(), starts.data_ptr(), len(lengths), heads
    scale = positions.scale if positions else _HEAD_WIDTH**-0.5
    pointers = [table.data_ptr() for table in tables] or [0, 0]
    library.attend_1(*texts, scale, *pointers, distances, out.data_ptr(), torch.get_num_threads())
    return out


@cache
def _library() -> CDLL | None:
    built = find_spec(f"{__package__}._kernel")
    with suppress(OSError, AttributeError):
        if built:
            library, pointer, size = CDLL(built.origin), c_void_p, c_int64
            library.linear_1.argtypes = [pointer, pointer, c_bool, pointer, pointer, *[size] * 4, c_int]
            texts, positions = (pointer, pointer, size, size), (c_float, pointer, pointer, size)
            library.attend_1.argtypes = [*texts, *positions, pointer, c_int]
            library.linear_1.restype = library.attend_1.restype = None
            return library
    _log.info("Models would run a fifth quicker if factlint were installed again with gcc present.")
    return None
