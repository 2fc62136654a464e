"""Puts a pairing of values into words."""

from __future__ import annotations

from factlint.checks.rules import Equivalence
from factlint.checks.values.owners import V
from factlint.checks.values.pairing import ValuePairing
from factlint.checks.values.value import Relation
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims

_LONGEST_QUOTE = 80


def signal_of(
    aligned: AlignedClaims, pairing: ValuePairing[V], claimed: Span | None = None, stated: Span | None = None
) -> RuleSignal:
    """The signal for a pairing that is not supported. The spans default to those of the values."""
    claimed = claimed or pairing.claimed.value.span
    says = f"says {_quote(claimed, aligned.candidate.text)}"
    link = pairing.link
    if link is None:
        message = f"{says}, which {evidence_name(aligned)} does not give"
        return RuleSignal(pairing.outcome, "unsupported", pairing.strength, message, claimed)
    stated = stated or link.stated.value.span
    words, evidence = _quote(stated, link.document.text), link.document.cite(stated)
    name = "the source" if link.document.field == "source" else "the reference"
    if pairing.outcome == "finer":
        return RuleSignal(
            "finer", "unsupported", pairing.strength, f"{says}; {name} says only {words}", claimed, evidence
        )
    message = f"{says}; {name} says {words}"
    if pairing.outcome in ("swap", "misplaced"):
        message += f", and gives {_quote(claimed, aligned.candidate.text)} for something else"
    return RuleSignal(pairing.outcome, "contradicted", pairing.strength, message, claimed, evidence)


def equivalence_of(
    aligned: AlignedClaims, pairing: ValuePairing[V], claimed: Span | None = None, stated: Span | None = None
) -> list[Equivalence]:
    """The equivalence for a supported pairing, if it is proved and the two are written differently."""
    link = pairing.link
    if link is None or link.relation > Relation.FOLLOWS:
        return []
    claimed = claimed or pairing.claimed.value.span
    words = stated.of(link.document.text) if stated else link.words
    # The models take "#58214" for another number than "58214".
    text = aligned.candidate.text
    is_stated_with_hash = link.document.text.endswith("#", 0, link.stated.value.span.start)
    if text.endswith("#", 0, claimed.start) and not is_stated_with_hash:
        claimed = Span(claimed.start - 1, claimed.end)
    is_as_written = words.lower() == claimed.of(text).lower()
    return [] if is_as_written else [Equivalence(claimed, words)]


def evidence_name(aligned: AlignedClaims) -> str:
    has_source = any(document.field == "source" for document in aligned.evidence)
    return "the source" if has_source else "the reference"


def _quote(span: Span, text: str) -> str:
    words = span.of(text)
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}..."
