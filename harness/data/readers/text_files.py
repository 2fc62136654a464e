"""A file's lines, in whichever of the usual encodings it was saved."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.data.readers.data_files import DataFile, first_bytes, locate, unreadable

WINDOWS = "cp1252"
BYTES_AT_ONCE = 1 << 16


@dataclass(frozen=True)
class TextFile:
    data: DataFile
    encoding: str

    @property
    def name(self) -> str:
        return self.data.name

    @property
    def notes(self) -> tuple[str, ...]:
        guess = f"{self.name}: not UTF-8, so read as Windows-1252. If letters look wrong, save it as UTF-8."
        return (guess,) if self.encoding == WINDOWS else ()

    @contextmanager
    def opened(self) -> Iterator[TextIO]:
        try:
            with self.data.path.open(encoding=self.encoding) as file:
                yield file
        except UnicodeError:
            raise _not_text(self.name) from None
        except OSError as error:
            raise unreadable(self.name, error) from None

    def lines(self) -> Iterator[str]:
        with self.opened() as file:
            for number, line in enumerate(iter(lambda: file.readline(limits.LINE_LENGTH + 1), ""), 1):
                if len(line) > limits.LINE_LENGTH:
                    raise FactlintError(
                        f"{self.name}:{number}: the line is over the limit of {limits.LINE_LENGTH:,} "
                        "characters. Save the data as JSONL, one case a line."
                    )
                # Files that were joined end to end keep their byte-order marks.
                yield line.lstrip("\ufeff")

    def start(self) -> str:
        """Enough to tell one format from another."""
        with self.opened() as file:
            return file.read(BYTES_AT_ONCE).lstrip("\ufeff")


def open_text(source: Path | DataFile) -> TextFile:
    file = locate(source) if isinstance(source, Path) else source
    start = first_bytes(file, 8)
    if start[:4] in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return TextFile(file, "utf-32")
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return TextFile(file, "utf-16")
    if b"\0" in start[:2]:
        return TextFile(file, "utf-16-be" if start[0] == 0 else "utf-16-le")
    if b"\0" in start:
        raise _not_text(file.name)
    return TextFile(file, _utf8_or_windows(file))


def _not_text(name: str) -> FactlintError:
    return FactlintError(
        f"{name}: not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8, "
        "or give it the ending of its real format."
    )


def _utf8_or_windows(file: DataFile) -> str:
    line, first_bad_line, bad_bytes, good_bytes = 1, 0, 0, 0
    # Each bad byte becomes one surrogate, which encoding drops.
    with file.path.open(encoding="utf-8", errors="surrogateescape", newline="\n") as content:
        while piece := content.readline(BYTES_AT_ONCE):
            valid = piece.encode(errors="ignore")
            characters = len(valid.decode())
            good_bytes += len(valid) - characters
            bad_bytes += len(piece) - characters
            first_bad_line = first_bad_line or (line if bad_bytes else 0)
            line += piece.endswith("\n")
    # Reading damaged UTF-8 as Windows-1252 would garble every letter that was sound.
    if good_bytes >= bad_bytes > 0:
        raise FactlintError(
            f"{file.name}:{first_bad_line}: this line is not UTF-8, though other text in the file is. "
            "Save the whole file as UTF-8."
        )
    return WINDOWS if bad_bytes else "utf-8"
