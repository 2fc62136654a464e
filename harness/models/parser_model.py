"""Finds the spaCy model, and fetches it on first use: it is not on PyPI, so pip cannot bring it."""

from __future__ import annotations

import importlib.util
import json
import logging
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import NoReturn

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.paths import parser_folder

_log = logging.getLogger(__name__)

_DEFAULT = "en_core_web_sm"
_RELEASE = f"{_DEFAULT}-3.8.0"
_RELEASE_URL = (
    f"https://github.com/explosion/spacy-models/releases/download/{_RELEASE}/{_RELEASE}-py3-none-any.whl"
)


def locate_parser(name: str) -> Path:
    """The folder of the spaCy pipeline `name`: a folder, an installed package or the default model."""
    if Path(name).is_dir():
        return _pipeline_in(Path(name)) or _refuse(f"the folder {name} holds no spaCy pipeline")
    package = importlib.util.find_spec(name) if name.isidentifier() else None
    if package and package.origin and (installed := _pipeline_in(Path(package.origin).parent)):
        return installed
    if name != _DEFAULT:
        _refuse(f'"{name}" is neither a folder nor an installed spaCy model', name)
    cached = parser_folder() / _RELEASE
    if not cached.is_dir():
        _fetch(cached)
    return cached


def parser_identity(folder: Path) -> str:
    try:
        meta = json.loads((folder / "meta.json").read_text(encoding="utf-8"))
        return f"{meta['lang']}_{meta['name']}@{meta['version']}"
    except (OSError, ValueError, KeyError) as error:
        _refuse(f"the spaCy pipeline in {folder} is damaged ({error}); delete that folder")


def _pipeline_in(folder: Path) -> Path | None:
    configs = [*folder.glob("config.cfg"), *folder.glob("*/config.cfg")]
    return configs[0].parent if configs else None


def _refuse(cause: str, name: str = _DEFAULT) -> NoReturn:
    raise FactlintError(
        f"models.parser: {cause}. Run `python -m spacy download {name}`, "
        "or set models.parser to a folder that holds the model."
    )


def _fetch(target: Path) -> None:
    from http.client import HTTPException

    _log.info("Downloading the spaCy model %s (13 MB), once.", _RELEASE)
    target.parent.mkdir(parents=True, exist_ok=True)
    failures = []
    for origin, fetch in (("spaCy's release", _from_release), ("conda-forge", _from_conda_forge)):
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            try:
                fetch(Path(scratch))
                found = next(Path(scratch).rglob(f"{_RELEASE}/config.cfg"), None)
                if found is None:
                    raise OSError(f"it holds no {_RELEASE}")
                found.parent.rename(target)
            except (OSError, HTTPException, zipfile.BadZipFile, subprocess.SubprocessError) as error:
                failures.append(f"{origin}: {error}")
        # Another process may have won the race to put it there.
        if target.is_dir():
            return
    _refuse(f"{_DEFAULT} could not be downloaded ({'; '.join(failures)})")


def _from_release(scratch: Path) -> None:
    from urllib.request import urlopen

    wheel = scratch / "model.whl"
    with urlopen(_RELEASE_URL, timeout=30) as response, wheel.open("wb") as file:
        shutil.copyfileobj(response, file)
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(scratch)


def _from_conda_forge(scratch: Path) -> None:
    program = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if program is None:
        raise OSError("none of micromamba, mamba and conda is on PATH")
    options = ["-y", "--no-deps", "--override-channels", "-c", "conda-forge", "-p", str(scratch / "env")]
    command = [program, "create", *options, f"spacy-model-{_DEFAULT}=3.8.0"]
    if subprocess.run(command, capture_output=True, timeout=600, check=False).returncode:
        raise OSError(f"`{Path(program).name} create` failed")
