"""People, organisations, places and products: changed, invented or in each other's role."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from factlint.harness.comparison import Comparison, Equivalence, Fault
from factlint.harness.settings import EntitySettings


@dataclass(frozen=True)
class EntityCheck:
    name: ClassVar[str] = "entities"
    version: ClassVar[int] = 1

    settings: EntitySettings = field(default_factory=EntitySettings)

    def run(self, comparison: Comparison) -> list[Fault | Equivalence] | None:
        known = {token.lower for document in comparison.evidence for token in document.tokens}
        names = [t for a in comparison.alignments for t in a.claim.tokens if t.pos == "PROPN"]
        if not names:
            return None
        return [
            Fault("new_name", "unsupported", "weak", f"{name.text} is not in the evidence", name.span)
            for name in names
            if name.lower not in known
        ]
