"""`factlint init`."""

from importlib.resources import files
from pathlib import Path

from factlint.harness.core.errors import FactlintError

_FILES = ("suite.yaml", "cases.csv")


def write_starter(folder: Path) -> Path:
    """Copy the starter suite into `folder`, and return the suite's path."""
    if taken := [folder / name for name in _FILES if (folder / name).exists()]:
        raise FactlintError(f"{taken[0]} exists already. Move it, or name another folder: factlint init DIR")
    folder.mkdir(parents=True, exist_ok=True)
    for name in _FILES:
        (folder / name).write_bytes(files("factlint.configs").joinpath("starter", name).read_bytes())
    return folder / _FILES[0]
