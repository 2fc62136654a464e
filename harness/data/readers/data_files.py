"""Where data comes from: a file, one part of a file, or a stream."""

import shutil
import sys
import tempfile
import weakref
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import closest, quoted

STANDARD_INPUT = Path("-")


@dataclass(frozen=True)
class DataFile:
    # Can be read any number of times.
    path: Path
    # As messages give it.
    name: str
    # What followed a #: a workbook's sheet, or one provider and prompt of a promptfoo file.
    part: str | None = None
    is_stream: bool = False


def locate(path: Path) -> DataFile:
    if problem := missing_file(path):
        raise FactlintError(problem)
    if path == STANDARD_INPUT:
        if sys.stdin is None or sys.stdin.isatty():
            raise FactlintError("standard input: nothing is piped in. Pipe the cases in, or name a file.")
        return _spooled(sys.stdin.buffer, "standard input")
    if is_stream(path):
        with path.open("rb") as stream:
            return _spooled(stream, str(path))
    whole, part = split_part(path)
    return DataFile(whole, str(whole), part)


def is_stream(path: Path) -> bool:
    return path == STANDARD_INPUT or path.is_fifo()


def split_part(path: Path) -> tuple[Path, str | None]:
    """Reads book.xlsx#Gold as a part of book.xlsx, unless a file has that very name."""
    text = str(path)
    if "#" in text and not path.exists():
        for index, character in enumerate(text):
            if character == "#" and Path(text[:index]).is_file():
                return Path(text[:index]), text[index + 1 :]
    return path, None


def missing_file(path: Path) -> str | None:
    """Says why there is nothing to read at the path, if there is nothing."""
    try:
        if is_stream(path) or split_part(path)[0].is_file():
            return None
        if (path / "suite.yaml").is_file():
            return f"{path} is a folder. Name a file, such as {path / 'suite.yaml'}."
        if path.exists():
            return f"{path} is a {'folder' if path.is_dir() else 'device'}. Name a file."
        neighbours = [entry.name for entry in path.parent.iterdir()] if path.parent.is_dir() else []
    except OSError as error:
        return str(unreadable(str(path), error))
    match = closest(path.name, neighbours)
    mend = f"Did you mean {quoted(match)}?" if match else f"Check the path: it leads to {path.absolute()}."
    return f"{path}: no such file. {mend}"


def unreadable(name: str, error: OSError) -> FactlintError:
    return FactlintError(f"{name}: cannot be read ({error.strerror}). Check the path and its permissions.")


def first_bytes(file: DataFile, count: int) -> bytes:
    try:
        with file.path.open("rb") as content:
            return content.read(count)
    except OSError as error:
        raise unreadable(file.name, error) from None


def _spooled(stream: BinaryIO, name: str) -> DataFile:
    """Cases are read once to check them and again to score them, which a stream does not allow."""
    with tempfile.NamedTemporaryFile(prefix="factlint-", delete=False) as copy:
        file = DataFile(Path(copy.name), name, is_stream=True)
        weakref.finalize(file, file.path.unlink, missing_ok=True)
        shutil.copyfileobj(stream, copy)
    return file
