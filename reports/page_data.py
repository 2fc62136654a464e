"""The cases as a page embeds them. `readCases` in templates/case.js is the other half."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from factlint.harness.records import Finding, Result
from factlint.reports.ranking import urgency
from factlint.reports.safe_text import one_line, printable


def cases_json(results: Iterable[Result]) -> Iterator[Markup]:
    """Pieces of a JSON array that is safe inside a script element."""
    texts = _TextPool()
    yield Markup("[")
    for number, result in enumerate(results):
        case = json.dumps(_case(result, texts), ensure_ascii=False, separators=(",", ":"))
        # With no "<" left, no text can close the element or open a comment in it.
        yield Markup((",\n" if number else "") + case.replace("<", "\\u003c"))
    yield Markup("]")


class _TextPool:
    """Writes a text out the first time, and its number after that: many cases can share a long source."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def entry(self, text: str) -> str | int:
        if text in self._numbers:
            return self._numbers[text]
        self._numbers[text] = len(self._numbers)
        return printable(text)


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
        "similarity": similarity
        and {
            "f1": _rounded(similarity.f1),
            "raw": _rounded(similarity.raw.f1),
            "rescaled": similarity.rescaled,
            "against": similarity.against,
            "windowed": similarity.windowed,
        },
        "candidate": printable(result.candidate),
        "question": result.question and printable(result.question),
        "evidence": {
            field: [texts.entry(text) for text in given] for field, given in evidence.items() if given
        },
        "findings": [_finding(finding) for finding in result.findings],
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


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 6)
