"""Whether the candidate gives a short answer, or states a required fact."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from factlint.checks.entailment import SURE
from factlint.checks.rules import RuleReport, run_rules
from factlint.harness.analysis.cases import ParsedCase
from factlint.harness.analysis.document import Document
from factlint.harness.analysis.premises import is_short, wide_premise
from factlint.harness.analysis.questions import statement_of, with_question
from factlint.harness.analysis.readings import edited
from factlint.harness.analysis.stems import stem
from factlint.harness.comparison import Rule
from factlint.harness.inquiry import Inquiry, ask, together
from factlint.harness.measurements import Belief, Mention, View
from factlint.harness.records import Evidence, Span

# Of an answer's many aliases, the NLI model reads those that the candidate comes nearest to.
_ALIASES_TRIED = 3
_WORD = re.compile(r"-?\d+(?:[.,:]\d+)*|[^\W\d_]+")
_FILLERS = frozenset(["the", "a", "an", "and", "of", "in", "on", "at", "s"])


@dataclass(frozen=True)
class MentionFinder:
    rules: Sequence[Rule]
    uses_nli: bool
    has_second_model: bool

    def answers(self, case: ParsedCase) -> Inquiry[tuple[tuple[Mention, ...], RuleReport]]:
        """The accepted answers that the candidate comes nearest to, and the rules' report on the first."""
        said = _words(" ".join(claim.text for claim in case.claims))
        distinct: dict[tuple[str, ...], Document] = {}
        for answer in case.references:
            distinct.setdefault(tuple(_words(answer.text)), answer)
        ranked = sorted(distinct.values(), key=lambda answer: -_overlap(_words(answer.text), said))
        is_given = _overlap(_words(ranked[0].text), said) == 1
        tried = ranked[: 1 if is_given else _ALIASES_TRIED]
        reports = [run_rules(self.rules, case.compare((answer,), "answer")) for answer in tried]
        mentions = yield from together([self._mention(case, report, case.question) for report in reports])
        return tuple(mentions), reports[0]

    def required_fact(self, case: ParsedCase, fact: Document) -> Inquiry[Mention]:
        mention = yield from self._mention(case, run_rules(self.rules, case.compare((fact,), "answer")), None)
        return mention

    def _mention(self, case: ParsedCase, report: RuleReport, question: Document | None) -> Inquiry[Mention]:
        (wanted,) = report.comparison.evidence
        everything = Span(0, len(case.candidate.text))
        as_written = " ".join(claim.text for claim in case.claims)
        as_proved = " ".join(edited(claim, report.edits(claim.span)) for claim in case.claims)
        overlap = max(_overlap(_words(wanted.text), _words(text)) for text in (as_written, as_proved))
        signals = tuple(signal for signal in report.signals(everything) if signal.kind == "contradicted")
        place: Evidence = wanted.cite(Span(0, len(wanted.text)))
        mention = Mention(place, overlap, signals=signals)
        if not self.uses_nli or _words(as_proved) == _words(wanted.text):
            return mention
        premise = as_proved
        if not is_short([case.candidate]) and (alignments := case.compare_back(wanted).alignments):
            premise = wide_premise(alignments[0], [case.candidate])
        hypothesis = wanted.text
        if question:
            premise = with_question(question, premise)
            hypothesis = statement_of(hypothesis, question) or with_question(question, hypothesis)
        beliefs: dict[View, Belief] = {"near": (yield from ask(premise, hypothesis))}
        if self.has_second_model and 1 - SURE < beliefs["near"].entailment < SURE:
            beliefs["second"] = yield from ask(premise, hypothesis, "second")
        return replace(mention, beliefs=beliefs)


def _words(text: str) -> list[str]:
    words = [stem(word) if word.isalpha() else word.replace(",", "") for word in _WORD.findall(text)]
    return [word for word in words if word not in _FILLERS] or words


def _overlap(wanted: list[str], said: list[str]) -> float:
    """1 if `said` has the words in a row; else the share of them that it has, kept under 1."""
    if not wanted:
        return 0.0
    if f" {' '.join(wanted)} " in f" {' '.join(said)} ":
        return 1.0
    return round(0.9 * len(set(wanted) & set(said)) / len(set(wanted)), 4)
