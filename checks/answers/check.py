"""Whether the candidate gives a gold answer, or states a required fact."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from factlint.checks.answers.gold import GoldMatcher
from factlint.checks.answers.gold_sentences import gold_in_sentences, is_in_sentences
from factlint.checks.answers.gold_values import value_offers
from factlint.checks.answers.matching import Words, is_one_guess, overlap, words_of
from factlint.checks.entailment.check import SURE
from factlint.checks.grounding.check import most_doubted
from factlint.checks.other_languages.answers import gives_other_value, share_given
from factlint.checks.rules import Equivalence, Rule, RuleReport, run_rules
from factlint.harness.core.certainty import STRONG_CONTRADICTION, is_rejected_by_nli
from factlint.harness.core.inquiry import Inquiry, NliName, ask, together
from factlint.harness.core.measurements import VALUE_CHECKS, Mention, NliScores, View
from factlint.harness.core.records import Span
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Document
from factlint.harness.text.final_answer import FinalAnswer, final_answer
from factlint.harness.text.parsed_case import ParsedCase, is_short_answer
from factlint.harness.text.premises import is_short, wide_premise
from factlint.harness.text.questions import statement_of, with_question
from factlint.harness.text.readings import edited
from factlint.harness.text.vocabulary import new_words, runs
from factlint.harness.text.yes_no import yes_or_no

# Of an answer's many aliases, the NLI model reads those that the candidate comes nearest to.
_ALIASES_TRIED = 3


@dataclass(frozen=True)
class MentionFinder:
    rules: Sequence[Rule]
    uses_nli: bool
    has_second_model: bool

    @property
    def best_model(self) -> NliName | None:
        return None if not self.uses_nli else "second" if self.has_second_model else "first"

    def answers(self, case: ParsedCase) -> Inquiry[tuple[tuple[Mention, ...], RuleReport]]:
        """The gold answers that the candidate comes nearest to, and the rules' report on the first."""
        answer = final_answer(case.statements)
        text, asked = " ".join(claim.text for claim in answer.deciding), _text_of(case.question)
        distinct: dict[Words, Document] = {}
        for gold in case.references:
            distinct.setdefault(words_of(gold.text), gold)
        ranked = sorted(distinct.values(), key=lambda gold: -overlap(gold.text, text, asked))
        nearest, report = yield from self._answer(case, answer, ranked[0])
        if nearest.overlap == 1 and not is_rejected_by_nli(nearest):
            return (nearest,), report
        others = yield from together([self._answer(case, answer, gold) for gold in ranked[1:_ALIASES_TRIED]])
        if (
            case.grounding
            and _is_missed_unmarked(nearest)
            and not any(each.overlap == 1 for each, _ in others)
        ):
            words = most_doubted(case.grounding, report.aligned, answer.deciding)
            nearest = replace(nearest, offered=words or nearest.offered)
        return (nearest, *(mention for mention, _ in others)), report

    def required_fact(self, case: ParsedCase, fact: Document) -> Inquiry[Mention]:
        return (yield from self._mention(case, run_rules(self.rules, case.align((fact,), "answer")), None))

    def _answer(
        self, case: ParsedCase, answer: FinalAnswer, gold: Document
    ) -> Inquiry[tuple[Mention, RuleReport]]:
        claims = answer.deciding if answer.is_marked and not is_in_sentences(gold) else answer.claims
        report = run_rules(self.rules, case.align((gold,), "answer", claims))
        matcher = GoldMatcher(gold, answer, case.question, self.best_model)
        mention = (yield from matcher.choice()) or (yield from matcher.polarity())
        is_open = mention is None and report.aligned.is_english
        offers = value_offers(gold, answer, case.question, case.settings.locale) if is_open else None
        if offers:
            mention = matcher.value(offers)
            # Where the right number is one of several, the NLI model reads it in the gold's words.
            same = tuple(Equivalence(span, offers.gold.of(gold.text)) for span in offers.right)
            report = replace(report, equivalences=same, found=()) if same else report
        if report.aligned.is_english:
            mention = mention or (yield from matcher.closed_list(report.equivalences))
        if mention is None and self.uses_nli and case.question and is_in_sentences(gold):
            mention = yield from gold_in_sentences(case, report)
        mention = mention or (yield from self._mention(case, report, case.question))
        return replace(mention, offered=_offered(claims, case)), report

    def _mention(self, case: ParsedCase, report: RuleReport, question: Document | None) -> Inquiry[Mention]:
        (wanted,) = report.aligned.evidence
        claims = [alignment.claim for alignment in report.aligned.alignments]
        as_proved = " ".join(edited(claim, report.edits(claim.span)) for claim in claims)
        found = _overlap_with(wanted, claims, report, question)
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
        # Nor can it tell one figure from another.
        is_other_value = (
            bool(question) and not report.aligned.is_english and gives_other_value(report.aligned)
        )
        if not self.uses_nli or is_guess or is_other_value or (found == 1 and is_plain):
            return mention
        premise, hypothesis = as_proved, wanted.text
        if (
            not is_short([case.candidate])
            and len(claims) > 1
            and (alignments := case.align_back(wanted).alignments)
        ):
            premise = wide_premise(alignments[0], [case.candidate])
        if question:
            premise = with_question(question, premise)
            hypothesis = statement_of(hypothesis, question) or with_question(question, hypothesis)
        first = yield from ask(premise, hypothesis)
        beliefs: dict[View, NliScores] = {"near": first}
        if self.has_second_model and _is_open(first, found):
            beliefs["second"] = yield from ask(premise, hypothesis, "second")
        return replace(mention, beliefs=beliefs)


def _offered(claims: Sequence[Claim], case: ParsedCase) -> Span:
    """The first words that the question did not have, or else the whole of the first claim."""
    known = [*filter(None, [case.question]), *case.references]
    stretches = [
        span for claim in claims[:1] for span in runs(new_words(claim.tokens, known), case.candidate)
    ]
    return case.candidate.original_span(
        Span(stretches[0].start, stretches[-1].end) if stretches else claims[0].span
    )


def _is_missed_unmarked(mention: Mention) -> bool:
    is_believed = any(
        mention.beliefs[view].entailment >= SURE for view in mention.beliefs if view != "reverse"
    )
    return bool(mention.beliefs) and not (is_believed or mention.signals)


def _is_open(belief: NliScores, found: float) -> bool:
    """Whether the model is unsure, or denies an answer whose words are there."""
    return belief.contradiction > STRONG_CONTRADICTION if found == 1 else 1 - SURE < belief.entailment < SURE


def _text_of(question: Document | None) -> str:
    return question.text if question else ""


def _overlap_with(
    wanted: Document, claims: Sequence[Claim], report: RuleReport, question: Document | None
) -> float:
    """As written or in proved equivalents, less the values that a rule faults: "5 million" is no "5"."""
    if not report.aligned.is_english:
        return share_given(report.aligned)
    if len(words_of(wanted.text)) == 1 and (polarity := yes_or_no(wanted)) is not None:
        return float(yes_or_no(report.aligned.candidate) == polarity)
    faulted = tuple(
        (signal.candidate_span, "_")
        for signal in report.found
        if signal.check in VALUE_CHECKS and signal.kind == "contradicted"
    )
    texts = [
        " ".join(
            edited(claim, (*faulted, *(report.edits(claim.span) if is_proved else ()))) for claim in claims
        )
        for is_proved in (False, True)
    ]
    return max(overlap(wanted.text, text, _text_of(question)) for text in texts)
