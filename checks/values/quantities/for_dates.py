"""Quantities as the dates check needs them: durations, and numbers that account for a date."""

from __future__ import annotations

from factlint.checks.rules import Equivalence, Fault
from factlint.checks.values.dates.periods import Date
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.pairing import Pairing, pair_values, values_nearby
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.derivations import is_offset
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.quantities.signals import quantity_findings
from factlint.harness.text.aligned_claims import Comparison
from factlint.harness.text.alignment import Alignment


class QuantitiesForDates:
    def check_durations(self, comparison: Comparison) -> list[Fault | Equivalence] | None:
        pairings = pair_values(comparison, scan_quantities, Quantity.against, lambda value: value.is_duration)
        if not pairings:
            return None
        return [finding for pairing in pairings for finding in quantity_findings(comparison, pairing)]

    def has_count(self, comparison: Comparison, alignment: Alignment, figure: int) -> bool:
        quantities = values_nearby(comparison, alignment, scan_quantities)
        return any(q.figure == figure and q.family in ("count", "rank") for q in quantities)

    def is_offset(self, comparison: Comparison, pairing: Pairing[Date]) -> bool:
        dates = values_nearby(comparison, pairing.alignment, scan_dates)
        quantities = values_nearby(comparison, pairing.alignment, scan_quantities)
        return is_offset(pairing.claimed.value, dates, quantities)
