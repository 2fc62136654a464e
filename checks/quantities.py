"""The numbers check."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from factlint.harness.analysis.quantities import scan_quantities
from factlint.harness.comparison import Comparison, Equivalence, Fault
from factlint.harness.settings import NumberSettings


@dataclass(frozen=True)
class NumberCheck:
    name: ClassVar[str] = "numbers"
    version: ClassVar[int] = 1

    settings: NumberSettings = NumberSettings()

    def run(self, comparison: Comparison) -> Iterable[Fault | Equivalence] | None:
        text, locale = comparison.candidate.text, comparison.locale
        known = {
            found.value
            for document in comparison.evidence
            for found in scan_quantities(document.text, locale)
        }
        return [
            Fault(
                "absent", "unsupported", "likely", f"says {found.span.of(text)}, with no support", found.span
            )
            for found in scan_quantities(text, locale)
            if found.value not in known
        ]
