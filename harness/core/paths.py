"""Where factlint keeps things between runs."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def result_cache_folder() -> Path:
    return Path(os.environ.get("FACTLINT_CACHE") or user_cache_path("factlint") / "results").expanduser()


def parser_folder() -> Path:
    # Apart from the result cache: moving that one must not cost a download.
    return user_cache_path("factlint") / "spacy"
