"""A linter for the facts in generated text.

The names in `__all__` are the public face, with the modules `bertscore`, `plugins` and `testing`.
The subpackages are internal and may change.
"""

from typing import TYPE_CHECKING, Any

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.records import Finding, Result

if TYPE_CHECKING:
    from factlint.api import Run, evaluate

__all__ = ["FactlintError", "Finding", "Result", "Run", "evaluate"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `factlint --help` starts at once.
    if name in ("Run", "evaluate"):
        from factlint import api

        return getattr(api, name)
    raise AttributeError(f"module 'factlint' has no attribute {name!r}")
