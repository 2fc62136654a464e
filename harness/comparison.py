"""What a deterministic check is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Protocol

from factlint.harness.analysis.alignment import Alignment
from factlint.harness.analysis.document import Document
from factlint.harness.measurements import Strength as Strength
from factlint.harness.records import Evidence, Kind, Mode, Span
from factlint.harness.settings import Locale


@dataclass(frozen=True, eq=False)
class Comparison:
    """A candidate beside its evidence: one reference, the source's passages, or both."""

    mode: Mode
    candidate: Document
    evidence: tuple[Document, ...]
    # One for each claim of the candidate. Text outside the claims states nothing.
    alignments: tuple[Alignment, ...]
    question: Document | None = None
    locale: Locale = field(default_factory=Locale)


@dataclass(frozen=True)
class Fault:
    """Words that a rule holds to be wrong. `span` is into the candidate's cleaned text."""

    rule: str
    kind: Kind
    strength: Strength
    message: str
    span: Span
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Equivalence:
    """Words that a rule has proved to follow from other words of the evidence.

    The NLI model is weak at arithmetic and aliases, so it may be shown the claim with `span` replaced
    by `evidence_words`: "2.5 hours" by "150 minutes". The result must still read as a sentence.
    """

    span: Span
    evidence_words: str


class Rule(Protocol):
    """A deterministic check."""

    name: ClassVar[str]
    # Raise it when the check's answers change, so that unlike runs are not taken for alike.
    version: ClassVar[int]

    def run(self, comparison: Comparison) -> Iterable[Fault | Equivalence] | None:
        """None when the candidate holds nothing that this check looks at."""
