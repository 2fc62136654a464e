"""The numbers check: each quantity must agree with the one that the evidence gives for the same thing."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from factlint.checks.rules import Equivalence
from factlint.checks.values.pairing import pair_values
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.quantities.signals import quantity_outcomes
from factlint.checks.values.quantities.solver.review import reviewed
from factlint.checks.values.quantities.workings import Workings
from factlint.checks.values.value import Relation
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.settings import NumberSettings
from factlint.harness.text.aligned_claims import AlignedClaims


@dataclass(frozen=True)
class NumberCheck:
    name: ClassVar[str] = "numbers"
    version: ClassVar[int] = 6
    reads: ClassVar[str] = "all"

    settings: NumberSettings = field(default_factory=NumberSettings)

    def run(self, aligned: AlignedClaims) -> list[RuleSignal | Equivalence] | None:
        # Durations are left to the dates check.
        pairings = pair_values(aligned, scan_quantities, self._relate, lambda value: not value.is_duration)
        workings = Workings(aligned)
        if not (pairings or workings.equations):
            return None
        return reviewed(aligned, [*workings.outcomes(), *quantity_outcomes(aligned, pairings, workings)])

    def _relate(self, claimed: Quantity, stated: Quantity) -> Relation:
        return claimed.against(stated, self.settings.tolerance)
