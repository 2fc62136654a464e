"""Optional parts, and how to get them."""

from importlib.util import find_spec

from factlint.harness.core.errors import FactlintError


def require_extra(extra: str, module: str, purpose: str) -> None:
    """`purpose` starts the message: "cases.parquet: reading Parquet"."""
    if find_spec(module) is None:
        raise FactlintError(
            f"{purpose} needs {module}, which is not installed. "
            f'In your clone of factlint, run: pip install ".[{extra}]"'
        )
