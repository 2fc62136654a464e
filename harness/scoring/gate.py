"""The release gate: a suite's bounds, held against what a run measured."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from factlint.harness.core.certainty import SIGNIFICANCE
from factlint.harness.core.records import Result
from factlint.harness.core.settings import Bounds, GateSettings, Settings

BoundName = Literal[
    "min_pass_rate",
    "max_similar_but_wrong",
    "max_check_errors",
    "min_coverage",
    "min_faithfulness",
    "min_mean_similarity",
    "max_errors",
    "baseline",
    "max_new_similar_but_wrong",
]

# A mean that equals its limit on paper can miss it by a rounding error.
_SLACK = 1e-9
_NO_SIMILARITY = "no case has a BERTScore"
_NO_CLAIM = "no output makes a claim that could be checked"
_CLAIMS_NOT_STORED = "the run was stored without claims; score it again with factlint run"


@dataclass(frozen=True)
class Measured:
    """The figures that bounds can limit, for a run or for one tag. None where there is no figure."""

    total: int = 0
    judged: int = 0
    pass_rate: float | None = None
    similar_but_wrong: int = 0
    mean_coverage: float | None = None
    mean_faithfulness: float | None = None
    # False for a run that was stored before results listed their claims.
    has_claims: bool = True
    mean_similarity: float | None = None
    # Cases with an error, for each check that was switched on.
    check_errors: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class AgainstBaseline:
    """A run beside the one that its gate names."""

    run: str
    base_cases: int
    paired: int
    unpaired: int
    regressed: int
    fixed: int
    # The change in pass rate, over the paired cases.
    delta: float
    p_value: float
    new_similar_but_wrong: tuple[str, ...]


@dataclass(frozen=True)
class Bound:
    """One limit, and how the run stands against it."""

    name: BoundName
    tag: str | None
    check: str | None
    limit: int | float
    actual: int | float | None
    holds: bool
    # Why `actual` could not be measured. Such a bound does not hold.
    reason: str | None = None


@dataclass(frozen=True)
class Gate:
    passed: bool
    # False when the suite sets no bound. The default limit on unjudged cases applies even then.
    configured: bool
    bounds: tuple[Bound, ...]

    @property
    def too_many_unjudged(self) -> bool:
        return any(bound.name == "max_errors" and not bound.holds for bound in self.bounds)


def apply_gate(
    settings: GateSettings,
    overall: Measured,
    by_tag: Mapping[str, Measured],
    baseline: AgainstBaseline | None = None,
) -> Gate:
    bounds = list(_apply_bounds(settings, overall, tag=None))
    for tag, limits in settings.tags.items():
        bounds += _apply_bounds(limits, by_tag.get(tag, Measured()), tag)
    if baseline:
        bounds += _apply_baseline(settings, overall, baseline)
    configured = bool(bounds) or settings.max_errors > 0

    unjudged = overall.total - overall.judged
    allowed = settings.max_errors
    bounds.append(Bound("max_errors", None, None, allowed, unjudged, holds=unjudged <= allowed))
    return Gate(all(bound.holds for bound in bounds), configured, tuple(bounds))


def _apply_baseline(settings: GateSettings, measured: Measured, baseline: AgainstBaseline) -> Iterator[Bound]:
    has_fallen = baseline.delta < 0 and baseline.p_value < SIGNIFICANCE
    if baseline.paired >= baseline.base_cases / 2:
        yield Bound("baseline", None, None, SIGNIFICANCE, baseline.p_value, holds=not has_fallen)
    else:
        reason = f"only {baseline.paired:,} of the baseline's {baseline.base_cases:,} cases could be paired"
        yield Bound("baseline", None, None, SIGNIFICANCE, None, holds=False, reason=reason)
    limit, count = settings.max_new_similar_but_wrong, len(baseline.new_similar_but_wrong)
    if limit is None:
        return
    if measured.mean_similarity is None:
        yield Bound("max_new_similar_but_wrong", None, None, limit, None, holds=False, reason=_NO_SIMILARITY)
    else:
        yield Bound("max_new_similar_but_wrong", None, None, limit, count, holds=count <= limit)


def _apply_bounds(limits: Bounds, measured: Measured, tag: str | None) -> Iterator[Bound]:
    def bound(
        name: BoundName, limit: float, actual: float | None, missing: str, check: str | None = None
    ) -> Bound:
        if measured.total == 0:
            actual, missing = None, "there are no cases" if tag is None else "no case has this tag"
        if actual is None:
            return Bound(name, tag, check, limit, None, holds=False, reason=missing)
        holds = actual >= limit - _SLACK if name.startswith("min_") else actual <= limit
        return Bound(name, tag, check, limit, actual, holds)

    none_judged = "no case was judged"

    if limits.min_pass_rate is not None:
        yield bound("min_pass_rate", limits.min_pass_rate, measured.pass_rate, none_judged)
    if limits.max_similar_but_wrong is not None:
        # Without similarity no case can be flagged, and a count of zero would prove nothing.
        countable = measured.judged > 0 and measured.mean_similarity is not None
        count = measured.similar_but_wrong if countable else None
        missing = _NO_SIMILARITY if measured.judged else none_judged
        yield bound("max_similar_but_wrong", limits.max_similar_but_wrong, count, missing)
    for check, limit in limits.max_check_errors.items():
        count = measured.check_errors.get(check) if measured.judged else None
        missing = f"the {check} check is disabled" if measured.judged else none_judged
        yield bound("max_check_errors", limit, count, missing, check)
    if limits.min_coverage is not None:
        yield bound(
            "min_coverage", limits.min_coverage, measured.mean_coverage, "coverage was measured for no case"
        )
    if limits.min_faithfulness is not None:
        missing = _NO_CLAIM if measured.has_claims else _CLAIMS_NOT_STORED
        missing = missing if measured.judged else none_judged
        yield bound("min_faithfulness", limits.min_faithfulness, measured.mean_faithfulness, missing)
    if limits.min_mean_similarity is not None:
        yield bound(
            "min_mean_similarity", limits.min_mean_similarity, measured.mean_similarity, _NO_SIMILARITY
        )


def as_gated(result: Result, settings: Settings) -> Result:
    """What the gate counts: the person's verdict, if there is one and the suite honours it."""
    if not (settings.gate.use_reviews and result.is_overruled):
        return result
    if result.verdict == "fail":
        warnings = tuple(finding for finding in result.findings if finding.severity == "warning")
        return replace(result, verdict="pass", similar_but_wrong=False, findings=warnings)
    is_similar = result.similarity is not None and result.similarity.f1 >= settings.thresholds.similarity
    return replace(result, verdict="fail", similar_but_wrong=is_similar)
