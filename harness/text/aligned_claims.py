"""What a deterministic check is given."""

from __future__ import annotations

from dataclasses import dataclass, field

from factlint.harness.core.records import ENGLISH, Mode
from factlint.harness.core.settings import Locale
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Document


@dataclass(frozen=True, eq=False)
class AlignedClaims:
    """A candidate beside its evidence: one reference, the source's passages, or both."""

    mode: Mode
    candidate: Document
    evidence: tuple[Document, ...]
    # One for each claim of the candidate. Text outside the claims states nothing.
    alignments: tuple[Alignment, ...]
    question: Document | None = None
    locale: Locale = field(default_factory=Locale)
    earlier_turns: tuple[Document, ...] = ()
    # What the user says of themselves, which is evidence too.
    situation: str = ""

    @property
    def given_texts(self) -> list[Document]:
        """A word that any of these has is not new."""
        return [*self.evidence, *self.earlier_turns, *filter(None, [self.question])]

    @property
    def languages(self) -> set[str]:
        return {document.language for document in (self.candidate, *self.evidence)}

    @property
    def is_english(self) -> bool:
        return self.languages == {ENGLISH}
