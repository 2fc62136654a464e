"""The cases as a page embeds them. `readCases` in templates/case.js is the other half."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from markupsafe import Markup
from pydantic_core import to_json

from factlint.harness.core.records import ClaimResult, Finding, Result
from factlint.reports.ranking import urgency
from factlint.reports.safe_text import one_line, printable, with_directions
from factlint.reports.wording import scores_sentence

_POOLED_TEXTS = 1000


def cases_json(results: Iterable[Result]) -> Iterator[Markup]:
    """Pieces of a JSON array that is safe inside a script element."""
    texts = _TextPool()
    yield Markup("[")
    for number, result in enumerate(results):
        case = to_json(_case(result, texts)).decode()
        # With no "<" left, no text can close the element or open a comment in it.
        yield Markup((",\n" if number else "") + case.replace("<", "\\u003c"))
    yield Markup("]")


class _TextPool:
    """Writes a text out the first time, and its number after that: many cases can share a long source."""

    def __init__(self) -> None:
        # Only the hashes of the latest texts, so that memory does not grow with the run.
        self._numbers: dict[tuple[int, int], int] = {}
        self._written = 0

    def entry(self, text: str) -> str | int:
        key = len(text), hash(text)
        if key in self._numbers:
            self._numbers[key] = self._numbers.pop(key)
            return self._numbers[key]
        self._numbers[key] = self._written
        self._written += 1
        if len(self._numbers) > _POOLED_TEXTS:
            del self._numbers[next(iter(self._numbers))]
        return with_directions(text)


def _case(result: Result, texts: _TextPool) -> dict[str, Any]:
    similarity = result.similarity
    evidence = {
        "reference": result.references,
        "required_facts": result.required_facts,
        "source": result.source,
    }
    return {
        "id": one_line(result.id),
        "status": "similar" if result.similar_but_wrong else result.verdict,
        "urgency": [round(part, 4) for part in urgency(result)],
        "score": _rounded(result.score),
        "coverage": _rounded(result.coverage),
        "faithfulness": _rounded(result.faithfulness),
        "similarity": similarity
        and {
            "f1": _rounded(similarity.f1),
            "raw": _rounded(similarity.raw.f1),
            "rescaled": similarity.rescaled,
            "against": similarity.against,
            "windowed": similarity.windowed,
        },
        "overlap": scores_sentence(result),
        "candidate": with_directions(result.candidate),
        "question": result.question and with_directions(result.question),
        "evidence": {
            field: [texts.entry(text) for text in given] for field, given in evidence.items() if given
        },
        "findings": [_finding(finding) for finding in result.findings],
        "claims": [_claim(claim) for claim in result.claims or ()],
        "retrieval": result.retrieval and asdict(result.retrieval),
        "blame": result.blame,
        "error": result.error and printable(result.error),
        "mode": result.mode,
        "tags": [one_line(tag) for tag in result.tags],
        "label": result.label,
        "review": result.review and {"label": result.review.label, "note": one_line(result.review.note)},
    }


def _finding(finding: Finding) -> dict[str, Any]:
    evidence = finding.evidence
    return {
        "check": one_line(finding.check),
        "kind": finding.kind,
        "severity": finding.severity,
        "message": one_line(finding.message),
        "span": finding.candidate_span,
        "evidence": evidence and {"field": evidence.field, "index": evidence.index, "span": evidence.span},
    }


def _claim(claim: ClaimResult) -> list[Any]:
    """A list, as a run can have a hundred thousand. `claimsOf` in templates/claims.js names its parts."""
    detail = claim.reason if claim.status == "skipped" else _rounded(claim.score)
    place = (claim.evidence.field, claim.evidence.index, claim.evidence.span) if claim.evidence else ()
    return [*claim.span, claim.status, detail, *place]


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 6)
