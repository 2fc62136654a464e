"""What a JSON output lacks of a JSON reference. Prose may be brief, but a record is wanted whole."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from factlint.checks.records.outcomes import quoted
from factlint.checks.records.words import words_in
from factlint.harness.core.records import Evidence, Finding, Span
from factlint.harness.text.document import Document
from factlint.harness.text.json_records import JsonObject, JsonScalar, JsonValue, find_json

_MOST_FINDINGS = 20
# A value that more members share than this does not tell them apart.
_MOST_HOLDERS = 50

_Gap = tuple[str, list[JsonScalar]]


def omissions(candidate: Document, reference: Document) -> list[Finding]:
    """An error for each field, list item or record that is left out."""
    mine, theirs = _json_of(candidate), _json_of(reference)
    text, found = reference.parse.clean.original, []
    is_only_quoted = 2 * sum(span.end - span.start for span, _ in find_json(text)) < len(text)
    if mine is None or theirs is None or is_only_quoted:
        return []
    for path, scalars in islice(_gaps(mine, theirs, ""), _MOST_FINDINGS):
        values = quoted(", ".join(each.span.of(text) for each in scalars))
        span = Span(scalars[0].span.start, scalars[-1].span.end)
        evidence = Evidence("reference", reference.index, span)
        found.append(Finding("coverage", "omitted", "error", f"leaves out {path}: {values}", None, evidence))
    return found


def _json_of(document: Document) -> JsonValue | None:
    """Records on lines of their own are a list."""
    values = [value for _, value in find_json(document.parse.clean.original)]
    if len(values) < 2:
        return next(iter(values), None)
    shapes = {frozenset(_fields(each)) for each in values}
    return values if len(shapes) == 1 and all(shapes) else None


def _gaps(mine: JsonValue, theirs: JsonValue, path: str) -> Iterator[_Gap]:
    if isinstance(theirs, list):
        inner = list(_fields(mine).values())
        if len(inner) == 1 and isinstance(inner[0], list):  # {"items": [...]} for [...]
            mine = inner[0]
        yield from _in_list(mine if isinstance(mine, list) else [mine], theirs, path)
    elif isinstance(theirs, JsonObject):
        own = _fields(mine)
        if isinstance(mine, list) and len(theirs.fields) == 1:
            own = dict.fromkeys(_fields(theirs), mine)
        # An output with keys of its own may hold the value under one of them.
        has_same_keys = isinstance(mine, JsonObject) and own.keys() <= _fields(theirs).keys()
        for field in theirs.fields:
            key, place = _bare(field.key), f"{path}.{field.key}" if path else field.key
            if key in own:
                yield from _gaps(own[key], field.value, place)
            elif has_same_keys and (scalars := _scalars(field.value)):
                yield place, scalars


def _in_list(mine: list[JsonValue], theirs: list[JsonValue], path: str) -> Iterator[_Gap]:
    """Order does not matter. A member with no match is left out only if none stands in its place."""
    own, wanted = ([_values(member) for member in side] for side in (mine, theirs))
    pairs = _pairs(own, wanted)
    for n, member in pairs.items():
        yield from _gaps(mine[member], theirs[n], f"{path}[{n}]")
    paired = {own[member] for member in pairs.values()}
    stand_ins = {each for each in own if each and each not in paired}
    # "Salt and pepper" is two items in one.
    texts = [f" {text} " for each in islice(stand_ins, _MOST_HOLDERS) for text in each]
    unpaired = [
        n
        for n, values in enumerate(wanted)
        if n not in pairs and not all(any(f" {value} " in text for text in texts) for value in values)
    ]
    for n in unpaired[len(stand_ins) :]:
        yield f"{path}[{n}]", _scalars(theirs[n])


def _pairs(own: list[frozenset[str]], wanted: list[frozenset[str]]) -> dict[int, int]:
    """For each wanted member, the output's that shares most values with it. None is used twice."""
    holders: dict[str, list[int]] = {}
    twins: dict[frozenset[str], list[int]] = {}
    for member, values in enumerate(own):
        twins.setdefault(values, []).append(member)
        for value in values:
            holders.setdefault(value, []).append(member)
    pairs = {n: twins[values].pop() for n, values in enumerate(wanted) if twins.get(values)}
    shared = Counter(
        (n, member)
        for n, values in enumerate(wanted)
        for value in (() if n in pairs else sorted(values))
        if len(holders.get(value, ())) <= _MOST_HOLDERS
        for member in holders.get(value, ())
    )
    seen = {own[member] for member in pairs.values()}
    for (n, member), _ in shared.most_common():
        if n not in pairs and own[member] not in seen:
            pairs[n] = member
            seen.add(own[member])
    return pairs


def _fields(value: JsonValue) -> dict[str, JsonValue]:
    return {_bare(each.key): each.value for each in value.fields} if isinstance(value, JsonObject) else {}


def _scalars(value: JsonValue) -> list[JsonScalar]:
    """Less null and "", which say nothing."""
    if isinstance(value, JsonScalar):
        return [] if value.words.text in ("unknown", "none") else [value]
    members = value if isinstance(value, list) else [each.value for each in value.fields]
    return [scalar for member in members for scalar in _scalars(member)]


def _values(member: JsonValue) -> frozenset[str]:
    return frozenset(" ".join(word.text for word in words_in(each.words.text)) for each in _scalars(member))


def _bare(key: str) -> str:
    return "".join(word.text for word in words_in(key))
