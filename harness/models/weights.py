"""A model's weights, read from its safetensors file as they are needed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor

from factlint.harness.models.catalogue import ModelFiles
from factlint.harness.models.devices import Placement


class Weights:
    """The file is mapped anew for each copy, so that what was copied does not stay in memory twice."""

    def __init__(self, files: ModelFiles, placement: Placement) -> None:
        self.placement = placement
        self._path = files.folder / "model.safetensors"
        self._may_change = files.may_change
        self._tables: dict[str, Tensor] = {}

    def has(self, name: str) -> bool:
        if not self._path.is_file():
            return False
        with self._open() as file:
            return name in set(file.keys())

    def read(self, *names: str) -> Tensor:
        """These tensors, one below the other."""
        with self._open() as file:
            return self.placement.put(torch.cat([file.get_tensor(name) for name in names]))

    def lend(self, *names: str) -> Tensor:
        """As `read`, for a caller that keeps only a copy of its own: this may be the file's memory."""
        if len(names) > 1:
            return self.read(*names)
        with self._open() as file:
            return self.placement.put(file.get_tensor(names[0]))

    def stored(self, name: str) -> Tensor:
        """A tensor in the file's precision, and in its memory too unless the file may be written over."""
        if self._may_change:
            with self._open() as file:
                tensor: Tensor = file.get_tensor(name).clone()
        else:
            tensor = self._lasting.get_tensor(name)
        return tensor

    def rows(self, name: str, positions: Sequence[int]) -> Tensor:
        """A few rows of a table. Word embeddings are up to three quarters of a model, and mostly unread."""
        # Mapping it anew takes 2 ms and spares 100 MB. Only on a CPU is that little beside a batch's time.
        is_on_gpu = self.placement.device.type != "cpu"
        if (self._may_change or is_on_gpu) and name not in self._tables:
            self._tables[name] = self.lend(name) if is_on_gpu else self.stored(name)
        if name in self._tables:
            return self.placement.put(self._tables[name][self.placement.put(torch.tensor(positions))])
        with self._open() as file:
            return self.placement.put(file.get_tensor(name)[torch.tensor(positions)])

    @cached_property
    def _lasting(self) -> Any:
        return self._open()

    def _open(self) -> Any:
        return safe_open(self._path, framework="pt")


class HeldWeights(Weights):
    """Tensors that were read from a file of another format."""

    def __init__(self, files: ModelFiles, placement: Placement, tensors: Mapping[str, Tensor]) -> None:
        super().__init__(files, placement)
        self._tensors = tensors
        self._lasting = SimpleNamespace(get_tensor=tensors.__getitem__)

    def has(self, name: str) -> bool:
        return name in self._tensors

    def _open(self) -> Any:
        return nullcontext(self._lasting)
