"""The coverage check: which of the reference's facts the candidate leaves out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from factlint.checks.entailment.check import every_view_contradicts
from factlint.harness.core.certainty import has_certain_signal
from factlint.harness.core.inquiry import Inquiry, ask, together
from factlint.harness.core.measurements import ReferenceFact, Support
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Document
from factlint.harness.text.parsed_case import ParsedCase
from factlint.harness.text.premises import is_short, near_premise
from factlint.harness.text.questions import with_question
from factlint.harness.text.readings import readings
from factlint.harness.text.span_index import SpanIndex
from factlint.harness.text.vocabulary import new_words, runs, share_of

# With less of a sentence stated than this, all of it is reported as left out.
_LEFT_OUT = 0.4
# With this much stated, a few scattered words that are missing are wording, not a fact.
_REWORDED = 0.8


@dataclass(frozen=True)
class Restatement:
    """A claim of the candidate, as it was measured against the reference."""

    support: Support
    # With each proved equivalent in the reference's own words.
    text: str
    # How many of its words the reference lacks. If the claim holds, they stand for words of the reference.
    other_words: int

    @property
    def holds(self) -> bool:
        return any(belief.entailment >= 0.5 for belief in self.support.beliefs.values())


@dataclass(frozen=True)
class CoverageCheck:
    name: ClassVar[str] = "coverage"
    version: ClassVar[int] = 5

    uses_nli: bool = True

    def measure(
        self, case: ParsedCase, reference: Document, restatements: Sequence[Restatement]
    ) -> Inquiry[tuple[ReferenceFact, ...]]:
        alignments = case.align_back(reference).alignments
        placed = ((r.support.evidence, r) for r in restatements)
        index = SpanIndex((evidence.span, r) for evidence, r in placed if evidence and evidence.span)
        facts = [self._fact(case, each, restatements, index) for each in alignments]
        return tuple((yield from together(facts)))

    def _fact(
        self,
        case: ParsedCase,
        alignment: Alignment,
        restatements: Sequence[Restatement],
        by_evidence: SpanIndex[Restatement],
    ) -> Inquiry[ReferenceFact]:
        claim = alignment.claim
        reference = claim.sentence.document
        sentence = reference.cite(claim.span)
        its = by_evidence.overlapping(reference.original_span(claim.span))
        said = [case.candidate, case.question] if case.question else [case.candidate]
        missing = [
            word for word in new_words(claim.tokens, said) if not any(word.text in r.text for r in its)
        ]
        reworded = sum(restatement.other_words for restatement in its if restatement.holds)
        if len(missing) <= reworded:
            return ReferenceFact(sentence, 1.0, None)
        # A claim that the model denies may yet stand on a source, and then what it states matters.
        is_misstated = any(
            has_certain_signal(r.support.signals) or (every_view_contradicts(r.support) and not case.sources)
            for r in its
        )
        if self.uses_nli and not is_misstated:
            is_whole = is_short([case.candidate])
            premise = " ".join(r.text for r in restatements) if is_whole else near_premise(alignment)
            premise = with_question(case.question, premise) if case.question else premise
            if (yield from ask(premise, readings(claim)[0])).entailment >= 0.5:
                return ReferenceFact(sentence, 1.0, None)
        stated = round(1 - share_of(missing[reworded:], claim.tokens), 4)
        stretches = runs(missing, reference)
        if stated < _LEFT_OUT:
            return ReferenceFact(sentence, stated, sentence)
        if len(stretches) > 1 and stated >= _REWORDED:
            return ReferenceFact(sentence, stated, None)
        longest = max(stretches, key=lambda stretch: stretch.end - stretch.start)
        return ReferenceFact(sentence, stated, reference.cite(longest))
