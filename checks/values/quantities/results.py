"""Knows a reply that only gives proved results. An NLI model would be left with "It is a certain amount"."""

from __future__ import annotations

from factlint.checks.rules import RuleReport
from factlint.checks.values.quantities.operands import says
from factlint.checks.values.quantities.workings import Worked
from factlint.harness.text.chatter import SUBJECTS
from factlint.harness.text.claims import Claim
from factlint.harness.text.phrases import fold
from factlint.harness.text.vocabulary import new_words

_OF_A_RESULT = ("total", "left", "average", "outcome", "reckoning")
# A sum says nothing of which way a thing went, or whether it did.
_TURNS = ("negation", "comparison", "change", "fall")


def gives_only_results(claim: Claim, report: RuleReport) -> bool:
    aligned = report.aligned
    if aligned.question is None or report.signals(claim.span):
        return False
    spans = [each.span for each in report.equivalences_in(claim.span) if isinstance(each, Worked)]
    clauses = sum(token.dep in SUBJECTS for token in claim.tokens)
    if len(spans) < max(clauses, 1) or any(says(fold(claim.text), name) for name in _TURNS):
        return False
    rest = [token for token in claim.tokens if not any(token.span.overlaps(span) for span in spans)]
    asked = {token.lemma for token in aligned.question.tokens}
    # "A month" and "each" say what the result is for, and only the question can bear that out.
    if any(says(t.lemma, name) and t.lemma not in asked for t in rest for name in ("each", "period")):
        return False
    new = new_words(rest, [*aligned.evidence, aligned.question])
    return all(any(says(token.lemma, name) for name in _OF_A_RESULT) for token in new)
