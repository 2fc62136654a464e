"""The coverage check: which of the reference's facts the candidate leaves out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from factlint.checks.entailment import is_verbatim
from factlint.harness.analysis.alignment import Alignment
from factlint.harness.analysis.cases import ParsedCase
from factlint.harness.analysis.document import Document
from factlint.harness.analysis.premises import is_short, near_premise, whole_premise
from factlint.harness.analysis.questions import with_question
from factlint.harness.analysis.readings import readings
from factlint.harness.analysis.wording import new_words, runs, share_of
from factlint.harness.inquiry import Inquiry, ask, together
from factlint.harness.measurements import ReferenceFact


@dataclass(frozen=True)
class CoverageCheck:
    name: ClassVar[str] = "coverage"
    version: ClassVar[int] = 1

    uses_nli: bool = True

    def measure(self, case: ParsedCase, reference: Document) -> Inquiry[tuple[ReferenceFact, ...]]:
        alignments = case.compare_back(reference).alignments
        return tuple((yield from together([self._fact(case, alignment) for alignment in alignments])))

    def _fact(self, case: ParsedCase, alignment: Alignment) -> Inquiry[ReferenceFact]:
        claim = alignment.claim
        reference = claim.sentence.document
        sentence = reference.cite(claim.span)
        said = [case.candidate, case.question] if case.question else [case.candidate]
        missing = new_words(claim.tokens, said)
        if not missing or is_verbatim(alignment):
            return ReferenceFact(sentence, 1.0, None)
        if self.uses_nli:
            premise = (
                whole_premise([case.candidate]) if is_short([case.candidate]) else near_premise(alignment)
            )
            premise = with_question(case.question, premise) if case.question else premise
            if (yield from ask(premise, readings(claim)[0])).entailment >= 0.5:
                return ReferenceFact(sentence, 1.0, None)
        stretches = runs(missing, reference)
        stated = round(1 - share_of(missing, claim.tokens), 4)
        # Where most of the sentence is there, one stretch names what is not.
        is_in_part = len(stretches) == 1 and stated >= 0.3
        return ReferenceFact(sentence, stated, reference.cite(stretches[0]) if is_in_part else sentence)
