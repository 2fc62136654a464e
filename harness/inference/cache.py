"""Model outputs on disk, keyed by model and input, so that a changed rule costs no inference."""

from __future__ import annotations

import hashlib
import json
import logging
import sqlite3
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

_log = logging.getLogger(__name__)

Input = TypeVar("Input", bound=Hashable)
Output = NDArray[np.float32]


class OutputCache:
    """With no folder, nothing is kept. A cache that cannot be used costs time, never a run."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder and folder / "outputs.sqlite"
        self._database: sqlite3.Connection | None = None

    def answer(
        self,
        model_key: str,
        inputs: Sequence[Input],
        compute: Callable[[list[Input]], Iterable[tuple[Input, bytes]]],
    ) -> list[bytes]:
        """The output for each input. `compute` gets each distinct input that is not stored, once."""
        keys = {item: _digest(json.dumps([model_key, item]).encode()) for item in inputs}
        outputs = {item: output for item, key in keys.items() if (output := self._read(key)) is not None}
        if missing := [item for item in keys if item not in outputs]:
            for item, output in compute(missing):
                outputs[item] = output
                row = (keys[item], output, _digest(keys[item] + output))
                self._execute("INSERT OR REPLACE INTO outputs VALUES (?, ?, ?)", row)
        return [outputs[item] for item in inputs]

    def answer_arrays(
        self,
        model_key: str,
        inputs: Sequence[Input],
        compute: Callable[[list[Input]], Iterable[tuple[Input, Output]]],
    ) -> list[Output]:
        stored = self.answer(model_key, inputs, lambda new: ((i, o.tobytes()) for i, o in compute(new)))
        return [np.frombuffer(output, dtype=np.float32) for output in stored]

    def _read(self, key: bytes) -> bytes | None:
        row = self._execute("SELECT value, checksum FROM outputs WHERE key = ?", (key,))
        if row is None or not isinstance(row[0], bytes) or row[1] != _digest(key + row[0]):
            return None
        return row[0]

    def _execute(self, statement: str, values: tuple[bytes, ...]) -> tuple[object, ...] | None:
        if self._path is None:
            return None
        try:
            self._database = self._database or _connect(self._path)
            row: tuple[object, ...] | None = self._database.execute(statement, values).fetchone()
        except (OSError, sqlite3.OperationalError) as error:
            _log.warning("The cache %s cannot be used (%s); going on without it.", self._path, error)
            self._path = None
            return None
        except sqlite3.DatabaseError:
            _log.warning("The cache %s is damaged; starting it afresh.", self._path)
            self._database = None
            for file in self._path.parent.glob(f"{self._path.name}*"):
                file.unlink(missing_ok=True)
            return None
        return row


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute("CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, value BLOB, checksum BLOB)")
    return database


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=16).digest()
