"""Puts a case that is not in English before a multilingual NLI model, and nothing else.

No parser, word list or rule is used: sentences end at punctuation, and evidence is ranked by its characters.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from factlint.harness.core.inquiry import Inquiry, Question, together
from factlint.harness.core.measurements import (
    Assessment,
    ClaimMeasurement,
    Measurement,
    Mention,
    NliScores,
    SkippedSentence,
    Support,
)
from factlint.harness.core.records import Case, Evidence, EvidenceField, Mode, Span
from factlint.harness.core.settings import SUGGESTED_MULTILINGUAL_NLI, Settings

# Raise it when answers change.
VERSION = 1

_PASSAGE_CHARACTERS = 800
_LONGEST_SHORT_ANSWER = 60
_MOST_REFERENCES = 20
_DECIDED = 0.9
# A full stop after a number or a short capitalised word may mark an ordinal or an abbreviation: "14. März".
_ABBREVIATION = re.compile(r"(?<!\w)(?:\d{1,2}|\w|[A-ZÀ-Þ]\w{1,2})\.$")
_BREAK = re.compile(r"""[.!?।؟۔]["'”»)]*(?=\s)|[。！？][」』”]*|\n""")
_LIST_MARKER = re.compile(r"[\s#>*•-]*\s|\s*")


@dataclass(frozen=True)
class _Passage:
    text: str
    place: Evidence

    @cached_property
    def trigrams(self) -> set[str]:
        return _trigrams(self.text)


def not_checked(part: str, settings: Settings) -> Measurement:
    mend = f"set models.multilingual_nli to a model such as {SUGGESTED_MULTILINGUAL_NLI}"
    if not settings.checks.entailment.enabled:
        mend = f"enable checks.entailment and {mend}"
    return Measurement(error=f"the {part} is not in English, which the checks need. To judge it, {mend}.")


def examine(case: Case, settings: Settings) -> Inquiry[Measurement]:
    references = _given(case, "reference")
    are_short = all(_is_short_answer(case.words_at(each)) for each in references)
    has_answers = bool(references) and (
        settings.mode == "answer" or (settings.mode != "reference" and bool(case.question) and are_short)
    )
    sources = _passages(case, _given(case, "source"))
    mode: Mode = "source" if sources else "answer" if has_answers else "reference"
    claims = list(_sentences(case.candidate))
    if not claims:
        return Measurement(mode, silence="no_claim", skipped=())
    said = _trigrams(case.candidate)
    references.sort(key=lambda each: -_share_in(said, case.words_at(each)))
    references = references[:_MOST_REFERENCES]
    answers = yield from together([_mention(case, each, case.question) for each in references if has_answers])
    facts = yield from together([_mention(case, each, None) for each in _given(case, "required_facts")])
    bodies = [_passages(case, [each]) for each in references] or [[]]
    assessments = yield from together(
        [_assess(case, claims, body, sources) for body in bodies if mode != "answer" and (body or sources)]
    )
    return Measurement(
        mode,
        checks={
            name: "disabled" if not check.enabled else "ran" if name == "entailment" else "not_applicable"
            for name, check in settings.checks
        },
        assessments=tuple(assessments),
        answers=tuple(answers),
        required_facts=tuple(facts),
        skipped=() if assessments else tuple(SkippedSentence(span, "answer_only") for span in claims),
    )


def nearest_in_source(case: Case) -> list[Evidence]:
    """What BERTScore is taken against when no check has looked for evidence."""
    passages = _passages(case, _given(case, "source"))
    claims = [_trigrams(claim.of(case.candidate)) for claim in _sentences(case.candidate) if passages]
    return [max(passages, key=lambda passage: len(claim & passage.trigrams)).place for claim in claims]


def _assess(
    case: Case, claims: Sequence[Span], reference: Sequence[_Passage], sources: Sequence[_Passage]
) -> Inquiry[Assessment]:
    def measure(claim: Span) -> Inquiry[ClaimMeasurement]:
        words = claim.of(case.candidate)
        # A fragment means nothing without its question.
        lead = f"{case.question} " if case.question and _is_short_answer(words) else ""
        bodies: dict[Literal["reference", "source"], Sequence[_Passage]]
        bodies = {"reference": reference, "source": sources}
        supports = yield from together([_support(words, lead, *body) for body in bodies.items() if body[1]])
        return ClaimMeasurement(claim, tuple(supports))

    return Assessment(tuple((yield from together([measure(claim) for claim in claims]))))


def _support(
    claim: str, lead: str, against: Literal["reference", "source"], passages: Sequence[_Passage]
) -> Inquiry[Support]:
    """The nearest passage decides if it can. Otherwise all are read: they may be in another language."""
    trigrams = _trigrams(claim)
    nearest, *others = sorted(passages, key=lambda passage: -len(trigrams & passage.trigrams))
    if nearest.text.strip() == claim and not others:
        return Support(against, nearest.place, 0.0, verbatim=True)
    (belief,) = yield [Question(lead + nearest.text, lead + claim, "multilingual")]
    shares_words = len(trigrams & nearest.trigrams) > len(trigrams) / 2
    if others and belief.entailment < _DECIDED and not (shares_words and belief.contradiction >= _DECIDED):
        beliefs = yield [Question(lead + other.text, lead + claim, "multilingual") for other in others]
        best, passage = max(zip(beliefs, others, strict=True), key=lambda read: read[0])
        if best.entailment > max(belief.entailment, 0.5):
            belief, nearest = best, passage
    return Support(against, nearest.place, 0.0, beliefs={"multilingual": belief})


def _mention(case: Case, wanted: Evidence, question: str | None) -> Inquiry[Mention]:
    lead, words = f"{question} " if question else "", case.words_at(wanted)
    belief = NliScores(1.0, 0.0)
    if words.strip() != case.candidate.strip():
        (belief,) = yield [Question(lead + case.candidate, lead + words, "multilingual")]
    return Mention(wanted, 0.0, beliefs={"multilingual": belief})


def _given(case: Case, field: EvidenceField) -> list[Evidence]:
    texts = enumerate(case.texts_of(field))
    return [Evidence(field, n, Span(0, len(text))) for n, text in texts if any(map(str.isalnum, text))]


def _passages(case: Case, texts: Sequence[Evidence]) -> list[_Passage]:
    passages = []
    for whole in texts:
        text, spans = case.words_at(whole), list[Span]()
        for sentence in _sentences(text):
            if spans and sentence.end - spans[-1].start <= _PASSAGE_CHARACTERS:
                spans[-1] = Span(spans[-1].start, sentence.end)
            else:
                spans.append(sentence)
        passages += [_Passage(span.of(text), Evidence(whole.field, whole.index, span)) for span in spans]
    return passages


def _sentences(text: str) -> Iterator[Span]:
    start = 0
    for end in [*(stop.end() for stop in _BREAK.finditer(text)), len(text)]:
        if end < len(text) and _ABBREVIATION.search(text, max(end - 5, 0), end):
            continue
        sentence = text[start:end].rstrip()
        if any(map(str.isalnum, sentence)) and (marker := _LIST_MARKER.match(sentence)):
            yield Span(start + marker.end(), start + len(sentence))
        start = end


def _is_short_answer(text: str) -> bool:
    is_written_out = bool(_BREAK.search(text.strip()[-1:] + " ")) and (len(text.split()) > 3 or "。" in text)
    return len(text) <= _LONGEST_SHORT_ANSWER and not is_written_out


def _trigrams(text: str) -> set[str]:
    folded = text.casefold()
    return {folded[n : n + 3] for n in range(len(folded) - 2)}


def _share_in(said: set[str], text: str) -> float:
    trigrams = _trigrams(text)
    return len(trigrams & said) / max(len(trigrams), 1)
