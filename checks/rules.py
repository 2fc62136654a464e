"""What a deterministic check gives back, and the running of such checks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Protocol

from factlint.harness.core.measurements import Signal, Strength
from factlint.harness.core.records import Evidence, Kind, Span
from factlint.harness.text.aligned_claims import Comparison
from factlint.harness.text.readings import Edit
from factlint.harness.text.span_index import SpanIndex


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


class CheckBroke(Exception):
    def __init__(self, check: str, cause: Exception) -> None:
        super().__init__(f"the {check} check broke ({type(cause).__name__}: {cause})")
        self.check = check


@dataclass(frozen=True)
class RuleReport:
    """What the deterministic checks made of one comparison."""

    comparison: Comparison
    applied: frozenset[str]
    faults: tuple[tuple[str, Fault], ...]
    equivalences: tuple[Equivalence, ...]

    def signals(self, within: Span) -> tuple[Signal, ...]:
        stored_span = self.comparison.candidate.original_span
        return tuple(
            Signal(check, f.rule, f.kind, f.strength, f.message, stored_span(f.span), f.evidence)
            for check, f in self._faults.overlapping(within)
        )

    def edits(self, within: Span) -> tuple[Edit, ...]:
        near = self._equivalences.overlapping(within)
        return tuple((same.span, same.evidence_words) for same in near if within.holds(same.span))

    @cached_property
    def _faults(self) -> SpanIndex[tuple[str, Fault]]:
        return SpanIndex((fault.span, (check, fault)) for check, fault in self.faults)

    @cached_property
    def _equivalences(self) -> SpanIndex[Equivalence]:
        return SpanIndex((same.span, same) for same in self.equivalences)


def run_rules(rules: Sequence[Rule], comparison: Comparison) -> RuleReport:
    applied, faults, equivalences = set(), [], []
    for rule in rules:
        try:
            outcomes = rule.run(comparison)
            for outcome in outcomes or ():
                if isinstance(outcome, Fault):
                    faults.append((rule.name, outcome))
                else:
                    equivalences.append(outcome)
        except Exception as error:
            raise CheckBroke(rule.name, error) from error
        if outcomes is not None:
            applied.add(rule.name)
    return RuleReport(comparison, frozenset(applied), tuple(faults), tuple(equivalences))
