"""Whether the candidate gives a short answer, or states a required fact."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from factlint.checks.answers.matching import Words, is_one_guess, overlap, words_of
from factlint.checks.entailment.check import SURE
from factlint.checks.rules import Rule, RuleReport, run_rules
from factlint.harness.core.certainty import STRONG_CONTRADICTION, is_rejected_by_nli
from factlint.harness.core.inquiry import Inquiry, ask, together
from factlint.harness.core.measurements import Mention, NliScores, View
from factlint.harness.core.records import Span
from factlint.harness.text.document import Document
from factlint.harness.text.parsed_case import ParsedCase, is_short_answer
from factlint.harness.text.premises import is_short, wide_premise
from factlint.harness.text.questions import statement_of, with_question
from factlint.harness.text.readings import edited
from factlint.harness.text.yes_no import yes_or_no

# Of an answer's many aliases, the NLI model reads those that the candidate comes nearest to.
_ALIASES_TRIED = 3
_VALUE_CHECKS = ("numbers", "dates")


@dataclass(frozen=True)
class MentionFinder:
    rules: Sequence[Rule]
    uses_nli: bool
    has_second_model: bool

    def answers(self, case: ParsedCase) -> Inquiry[tuple[tuple[Mention, ...], RuleReport]]:
        """The accepted answers that the candidate comes nearest to, and the rules' report on the first."""
        said, asked = " ".join(claim.text for claim in case.claims), _text_of(case.question)
        distinct: dict[Words, Document] = {}
        for answer in case.references:
            distinct.setdefault(words_of(answer.text), answer)
        ranked = sorted(distinct.values(), key=lambda answer: -overlap(answer.text, said, asked))
        first = run_rules(self.rules, case.align((ranked[0],), "answer"))
        nearest = yield from self._mention(case, first, case.question)
        if nearest.overlap == 1 and not is_rejected_by_nli(nearest):
            return (nearest,), first
        reports = [run_rules(self.rules, case.align((each,), "answer")) for each in ranked[1:_ALIASES_TRIED]]
        others = yield from together([self._mention(case, report, case.question) for report in reports])
        return (nearest, *others), first

    def required_fact(self, case: ParsedCase, fact: Document) -> Inquiry[Mention]:
        return (yield from self._mention(case, run_rules(self.rules, case.align((fact,), "answer")), None))

    def _mention(self, case: ParsedCase, report: RuleReport, question: Document | None) -> Inquiry[Mention]:
        (wanted,) = report.aligned.evidence
        as_proved = " ".join(edited(claim, report.edits(claim.span)) for claim in case.claims)
        found = _overlap_with(wanted, case, report, question)
        signals = report.signals(Span(0, len(case.candidate.text)))
        mention = Mention(
            wanted.cite(Span(0, len(wanted.text))),
            found,
            is_statement=not is_short_answer(wanted),
            signals=tuple(signal for signal in signals if signal.kind == "contradicted" and found < 1),
        )
        is_plain = words_of(as_proved) == words_of(wanted.text) or not (question or mention.is_statement)
        # An NLI model takes a list of guesses to entail each of them.
        is_guess = bool(question) and found < 1 and is_one_guess(wanted.text, as_proved)
        if not self.uses_nli or is_guess or (found == 1 and is_plain):
            return mention
        premise, hypothesis = as_proved, wanted.text
        if not is_short([case.candidate]) and (alignments := case.align_back(wanted).alignments):
            premise = wide_premise(alignments[0], [case.candidate])
        if question:
            premise = with_question(question, premise)
            hypothesis = statement_of(hypothesis, question) or with_question(question, hypothesis)
        first = yield from ask(premise, hypothesis)
        beliefs: dict[View, NliScores] = {"near": first}
        if self.has_second_model and _is_open(first, found):
            beliefs["second"] = yield from ask(premise, hypothesis, "second")
        return replace(mention, beliefs=beliefs)


def _is_open(belief: NliScores, found: float) -> bool:
    """Whether the model is unsure, or denies an answer whose words are there."""
    return belief.contradiction > STRONG_CONTRADICTION if found == 1 else 1 - SURE < belief.entailment < SURE


def _text_of(question: Document | None) -> str:
    return question.text if question else ""


def _overlap_with(wanted: Document, case: ParsedCase, report: RuleReport, question: Document | None) -> float:
    """As written or in proved equivalents, less the values that a rule faults: "5 million" is no "5"."""
    if len(words_of(wanted.text)) == 1 and (polarity := yes_or_no(wanted)) is not None:
        return float(yes_or_no(case.candidate) == polarity)
    faulted = tuple(
        (signal.candidate_span, "_")
        for signal in report.found
        if signal.check in _VALUE_CHECKS and signal.kind == "contradicted"
    )
    texts = [
        " ".join(
            edited(claim, (*faulted, *(report.edits(claim.span) if is_proved else ())))
            for claim in case.claims
        )
        for is_proved in (False, True)
    ]
    return max(overlap(wanted.text, text, _text_of(question)) for text in texts)
