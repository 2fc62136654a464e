"""Calls kernel.c, the matrix product for AVX2 processors, if it was compiled when factlint was installed."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable, Sequence
from ctypes import CDLL, c_bool, c_int, c_int64, c_void_p
from functools import cache
from importlib.util import find_spec

import torch
from torch import Tensor

_log = logging.getLogger(__name__)

_TILE = 16


def is_quickest() -> bool:
    """Whether to use it here. With AVX-512, oneDNN has vectors twice as wide."""
    return sys.platform == "linux" and torch.backends.cpu.get_cpu_capability() == "AVX2" and bool(_function())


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
    function, width = _function(), sum(map(len, matrices))
    count, inputs = rows.shape
    # The C function trusts its pointers.
    if not (
        function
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
        function(rows.data_ptr(), *weight, out[:, start:].data_ptr(), *sizes, torch.get_num_threads())
        start += len(matrix)
    return out


@cache
def _function() -> Callable[..., None] | None:
    built = find_spec(f"{__package__}._kernel")
    try:
        function = CDLL(built.origin).linear_1 if built else None
    except (OSError, AttributeError):
        function = None
    if function is None:
        _log.info("Models would run a fifth quicker if factlint were installed again with gcc present.")
        return None
    function.argtypes = [c_void_p, c_void_p, c_bool, c_void_p, c_void_p, *[c_int64] * 4, c_int]
    function.restype = None
    return function
