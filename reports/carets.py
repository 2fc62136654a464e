"""Lays out a case like a compiler's message: the text, with carets under the words at fault."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from factlint.harness.core.records import Finding, Result, Span
from factlint.reports.safe_text import one_line, printable, shortened
from factlint.reports.wording import case_scores, review_remark, verdict_name

INDENT = "  "
# A text of up to this many rows is shown whole; a longer one only where it is marked.
WHOLE_TEXT_ROWS = 4
MESSAGE_LIMIT = 600
EVIDENCE_CONTEXT = 60

_VERDICT_STYLES = {"pass": "bold green", "fail": "bold red", "error": "bold yellow"}
_MARKS = {"error": ("^", "red"), "warning": ("~", "yellow")}
_LINE = re.compile(r"[^\n]+")
_SPACES = re.compile(" +")
# Characters, with those that combine.
_MOST_IN_A_CELL = 4

# A text and its style. Rich's own is slow to make, and junit.xml has several for each case.
_Styled = tuple[str, str]


def case_lines(
    result: Result, width: int, *, max_findings: int | None = None, quote_evidence: bool = False
) -> Iterator[Text]:
    """Lines of at most `width` cells. Their styles add nothing that the plain text lacks."""
    width = max(width, 20)
    yield from heading_lines(result, width)
    yield from body_lines(result, width, max_findings=max_findings, quote_evidence=quote_evidence)


def body_lines(
    result: Result, width: int, *, max_findings: int | None = None, quote_evidence: bool = False
) -> Iterator[Text]:
    return (Text(INDENT + line, style) for line, style in _body(result, width, max_findings, quote_evidence))


def case_text(result: Result, width: int, *, max_findings: int, quote_evidence: bool = False) -> str:
    """As `case_lines`, with no styles."""
    line = "".join(text for text, _ in _heading(result, width))
    heading = (row.of(line) for row in wrap(line, width))
    body = (INDENT + text for text, _ in _body(result, width, max_findings, quote_evidence))
    return "\n".join([*heading, *body])


def _body(result: Result, width: int, max_findings: int | None, quote_evidence: bool) -> list[_Styled]:
    findings = sorted(result.findings, key=lambda finding: finding.severity != "error")[:max_findings]
    body = list(_marked_text(result, findings, width - len(INDENT)))
    notes = [
        (_label(finding), _MARKS[finding.severity][1])
        for finding in findings
        if not _is_marked(finding, result.candidate)
    ]
    if result.error:
        notes.append((shortened(result.error, MESSAGE_LIMIT), "yellow"))
    if remark := review_remark(result):
        notes.append((shortened(remark, MESSAGE_LIMIT), "cyan"))
    if hidden := len(result.findings) - len(findings):
        notes.append((f"and {hidden:,} more in the report", "dim"))
    if quote_evidence:
        notes += [(quote, "dim") for quote in dict.fromkeys(_evidence_quotes(result, findings))]
    for note, style in notes:
        body += _hanging("= ", note, width - len(INDENT), style)
    return body


def wrap(text: str, width: int) -> list[Span]:
    """Rows of at most `width` terminal cells, broken at spaces where there are any."""
    rows = []
    for line in _LINE.finditer(text):
        start, end = line.span()
        while start < end:
            stop = _reach(text, start, end, width)
            if stop < end and (spaces := _SPACES.match(text, stop, end)):
                stop = spaces.end()
            elif stop < end and (word := text.rfind(" ", start, stop) + 1):
                # A word that is wider than a row would be cut anyway, so it fills this one.
                after = _reach(text, word, end, width)
                stop = word if after == end or " " in text[word : after + 1] else stop
            if row := text[start:stop].rstrip(" "):
                rows.append(Span(start, start + len(row)))
            start = stop
    return rows


def _reach(text: str, start: int, end: int, width: int) -> int:
    """Where a row is full. It holds at least one character."""
    row = text[start : min(start + _MOST_IN_A_CELL * max(width, 1), end)]
    # Measuring cells is slow, and most text has one for each character.
    if row.isascii() and row.isprintable():
        return min(start + max(width, 1), end)
    return start + max(bisect_right(range(1, len(row) + 1), width, key=lambda n: cell_len(row[:n])), 1)


def heading_lines(result: Result, width: int) -> Iterator[Text]:
    heading = Text.assemble(*_heading(result, width))
    for row in wrap(heading.plain, width):
        yield heading if row == (0, len(heading)) else heading[row.start : row.end]


def _heading(result: Result, width: int) -> list[_Styled]:
    name, verdict, scores = shortened(result.id, 80), verdict_name(result), case_scores(result)
    parts = [(name, "bold"), ("  " if name else "", ""), (verdict, _VERDICT_STYLES[result.verdict])]
    fits = sum(cell_len(text) for text, _ in parts) + len(f" ({scores})") <= width
    return [*parts, (f" ({scores})" if fits else f"\n({scores})", "dim")] if scores else parts


def _is_marked(finding: Finding, candidate: str) -> bool:
    return finding.candidate_span is not None and bool(
        printable(finding.candidate_span.of(candidate)).strip()
    )


def _marked_text(result: Result, findings: Sequence[Finding], width: int) -> Iterator[_Styled]:
    candidate = result.candidate
    text = printable(candidate)
    rows = wrap(text, width)
    if not rows:
        # An output that was missing or cut off is stored as empty, and its error says which.
        if result.verdict != "error":
            yield "(empty output)", "dim"
        return

    marks = [
        (span, finding, [number for number, row in enumerate(rows) if row.overlaps(span)])
        for finding in findings
        if (span := finding.candidate_span) and _is_marked(finding, candidate)
    ]
    # The narrowest mark says the most, so it lies nearest the text.
    marks.sort(key=lambda mark: mark[0].end - mark[0].start)
    shown = {number for _, _, covered in marks for number in (*covered[:2], covered[-1])}
    if len(rows) <= WHOLE_TEXT_ROWS:
        shown = set(range(len(rows)))
    elif not shown:
        # From where the answer starts, after any reasoning.
        start = next((claim.span.start for claim in result.claims or () if claim.reason != "reasoning"), 0)
        shown = set([number for number, row in enumerate(rows) if row.end > start][:WHOLE_TEXT_ROWS])

    previous = -1
    for number in sorted(shown):
        if number > previous + 1:
            yield "...", "dim"
        previous = number
        yield rows[number].of(text), ""
        for span, finding, covered in marks:
            if number in covered:
                yield from _underline(text, rows[number], span, finding, width, last=number == covered[-1])
    if previous < len(rows) - 1:
        yield "...", "dim"


def _underline(
    text: str, row: Span, span: Span, finding: Finding, width: int, *, last: bool
) -> Iterator[_Styled]:
    character, style = _MARKS[finding.severity]
    column = cell_len(text[row.start : max(span.start, row.start)])
    length = max(cell_len(text[row.start : min(span.end, row.end)]) - column, 1)
    carets = " " * column + character * length
    label = _label(finding)
    if last and len(carets) + 1 + cell_len(label) <= width:
        yield f"{carets} {label}", style
        return
    yield carets, style
    if last:
        margin = max(min(column, width - cell_len(label)), 0)
        yield from _hanging(" " * margin, label, width, style)


def _label(finding: Finding) -> str:
    warning = " (warning)" if finding.severity == "warning" else ""
    return f"{one_line(finding.check)}{warning}: {shortened(finding.message, MESSAGE_LIMIT)}"


def _hanging(prefix: str, text: str, width: int, style: str) -> Iterator[_Styled]:
    for number, row in enumerate(wrap(text, width - len(prefix))):
        yield (" " * len(prefix) if number else prefix) + row.of(text), style


def _evidence_quotes(result: Result, findings: Sequence[Finding]) -> Iterator[str]:
    for finding in findings:
        evidence = finding.evidence
        if evidence is None or evidence.span is None or evidence.field == "required_facts":
            continue
        text = result.evidence_text(evidence)
        start = max(evidence.span.start - EVIDENCE_CONTEXT, 0)
        end = min(evidence.span.end + EVIDENCE_CONTEXT, start + MESSAGE_LIMIT)
        if len(text) <= 4 * EVIDENCE_CONTEXT:
            start, end = 0, len(text)
        several = len(result.references if evidence.field == "reference" else result.source) > 1
        name = f"{evidence.field} {evidence.index + 1}" if several else evidence.field
        yield f"{name}: {'...' if start else ''}{one_line(text[start:end])}{'...' if end < len(text) else ''}"
