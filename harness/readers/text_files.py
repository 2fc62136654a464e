"""A file's lines, in whichever of the usual encodings it was saved."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from factlint.harness.errors import FactlintError
from factlint.harness.readers import limits
from factlint.harness.readers.messages import closest, quoted

WINDOWS = "cp1252"


@dataclass(frozen=True)
class TextFile:
    path: Path
    encoding: str

    @property
    def notes(self) -> tuple[str, ...]:
        guess = f"{self.path}: not UTF-8, so read as Windows-1252. If letters look wrong, save it as UTF-8."
        return (guess,) if self.encoding == WINDOWS else ()

    def lines(self) -> Iterator[str]:
        try:
            with self.path.open(encoding=self.encoding) as file:
                for number, line in enumerate(iter(lambda: file.readline(limits.LINE_LENGTH + 1), ""), 1):
                    if len(line) > limits.LINE_LENGTH:
                        raise FactlintError(
                            f"{self.path}:{number}: the line is over the limit of {limits.LINE_LENGTH:,} "
                            "characters. Save the data as JSONL, one case a line."
                        )
                    # Files that were joined end to end keep their byte-order marks.
                    yield line.lstrip("\ufeff")
        except UnicodeError:
            raise FactlintError(
                f"{self.path}: not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
            ) from None
        except OSError as error:
            raise _unreadable(self.path, error) from None


def open_text(path: Path) -> TextFile:
    if problem := missing_file(path):
        raise FactlintError(problem)
    try:
        return TextFile(path, _encoding(path))
    except OSError as error:
        raise _unreadable(path, error) from None


def missing_file(path: Path) -> str | None:
    """Says why there is no file to read at the path, if there is none."""
    try:
        if path.is_file():
            return None
        if path.exists():
            return f"{path} is a {'folder' if path.is_dir() else 'stream'}. Name a file."
        neighbours = [entry.name for entry in path.parent.iterdir()] if path.parent.is_dir() else []
    except OSError as error:
        return str(_unreadable(path, error))
    match = closest(path.name, neighbours)
    mend = f"Did you mean {quoted(match)}?" if match else f"Check the path: it leads to {path.absolute()}."
    return f"{path}: no such file. {mend}"


def _unreadable(path: Path, error: OSError) -> FactlintError:
    return FactlintError(f"{path}: cannot be read ({error.strerror}). Check the path and its permissions.")


def _encoding(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(4)
    if start in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return _utf8_or_windows(path)


def _utf8_or_windows(path: Path) -> str:
    first_bad_line, bad_bytes, good_bytes = 0, 0, 0
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(4 * limits.LINE_LENGTH), b""), 1):
            if not line.isascii():
                valid = line.decode("utf-8", "ignore")
                size = len(valid.encode())
                good_bytes += size - len(valid)
                bad_bytes += len(line) - size
                first_bad_line = first_bad_line or (number if bad_bytes else 0)
    # Reading damaged UTF-8 as Windows-1252 would garble every letter that was sound.
    if good_bytes >= bad_bytes > 0:
        raise FactlintError(
            f"{path}:{first_bad_line}: this line is not UTF-8, though other text in the file is. "
            "Save the whole file as UTF-8."
        )
    return WINDOWS if bad_bytes else "utf-8"
