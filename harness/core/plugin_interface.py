"""What a user's own check is given and gives back. Public as `factlint.plugins`, so it must stay stable."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import Literal


@dataclass(frozen=True)
class Case:
    """A case's texts, as they are stored."""

    candidate: str
    _: KW_ONLY
    references: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    question: str | None = None
    required_facts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fault:
    """Something wrong with a case. It becomes a finding under the check's name."""

    message: str
    # Half-open offsets into the candidate, as `re.Match.span()` gives them.
    span: tuple[int, int] | None = None
    _: KW_ONLY
    kind: Literal["contradicted", "unsupported", "omitted"] = "unsupported"
    # An error fails the case.
    severity: Literal["error", "warning"] = "error"
    # A field, the index of one of its texts, and a span of that text.
    evidence: tuple[Literal["reference", "source", "required_facts"], int, tuple[int, int] | None] | None = (
        None
    )
