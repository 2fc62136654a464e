"""Quantities as the dates check needs them: durations, and numbers that account for a date."""

from __future__ import annotations

from factlint.checks.rules import Equivalence
from factlint.checks.values.dates.periods import Date
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.pairing import ValuePairing, pair_values, values_nearby
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.derivations import is_offset
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.quantities.signals import quantity_outcomes
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment


class QuantitiesForDates:
    def check_durations(self, aligned: AlignedClaims) -> list[RuleSignal | Equivalence] | None:
        pairings = pair_values(aligned, scan_quantities, Quantity.against, lambda value: value.is_duration)
        if not pairings:
            return None
        return [outcome for pairing in pairings for outcome in quantity_outcomes(aligned, pairing)]

    def has_count(self, aligned: AlignedClaims, alignment: Alignment, figure: int) -> bool:
        quantities = values_nearby(aligned, alignment, scan_quantities)
        return any(q.figure == figure and q.family in ("count", "rank") for q in quantities)

    def is_offset(self, aligned: AlignedClaims, pairing: ValuePairing[Date]) -> bool:
        dates = values_nearby(aligned, pairing.alignment, scan_dates)
        quantities = values_nearby(aligned, pairing.alignment, scan_quantities)
        return is_offset(pairing.claimed.value, dates, quantities)
