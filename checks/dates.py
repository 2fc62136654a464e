"""The dates check."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from factlint.harness.analysis.dates import scan_dates
from factlint.harness.comparison import Comparison, Equivalence, Fault


@dataclass(frozen=True)
class DateCheck:
    name: ClassVar[str] = "dates"
    version: ClassVar[int] = 1

    def run(self, comparison: Comparison) -> Iterable[Fault | Equivalence] | None:
        text, locale = comparison.candidate.text, comparison.locale
        known = {
            found.value for document in comparison.evidence for found in scan_dates(document.text, locale)
        }
        return [
            Fault(
                "absent", "unsupported", "likely", f"says {found.span.of(text)}, with no support", found.span
            )
            for found in scan_dates(text, locale)
            if found.value not in known
        ]
