"""An assertion for pytest and unittest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from factlint.api import evaluate
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.records import Result
from factlint.reports.carets import body_lines
from factlint.reports.wording import case_scores, verdict_name

__all__ = ["assert_factual"]
# Keeps this module's frames out of unittest's tracebacks, as __tracebackhide__ does for pytest.
__unittest = True

# With pytest's margin, a line then fits 80 columns, and the carets stay under their words.
_WIDTH = 70


def assert_factual(
    candidate: str,
    reference: str | Sequence[str] | None = None,
    *,
    source: str | Sequence[str] | None = None,
    question: str | None = None,
    required_facts: Sequence[str] | None = None,
    preset: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Result:
    """Raise AssertionError, with the words at fault marked, unless the candidate is judged and passes.

    The arguments are a case's fields, and `preset` and `settings` as for `evaluate`.
    The models are loaded by the first call that needs them, and then stay loaded.
    """
    __tracebackhide__ = True
    evidence = {"reference": reference, "source": source, "required_facts": required_facts}
    case = {field: value for field, value in evidence.items() if value is not None}
    if not case:
        raise FactlintError("assert_factual: nothing to check against. Give reference= or source=.")
    (result,) = evaluate(
        [{"candidate": candidate, "question": question, **case}], preset=preset, settings=settings
    ).results
    if result.verdict == "pass":
        return result
    scores = case_scores(result)
    heading = verdict_name(result) + (f" ({scores})" if scores else "")
    body = (line.plain for line in body_lines(result, _WIDTH, quote_evidence=True))
    raise AssertionError("\n".join([heading, *body]))
