"""A gold answer in sentences: whether the reply states it, or gives the gist of it in fewer words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from factlint.checks.answers.matching import without_glosses
from factlint.checks.rules import RuleReport
from factlint.harness.core.inquiry import Inquiry, Question
from factlint.harness.core.measurements import Mention, RuleSignal
from factlint.harness.core.records import Span
from factlint.harness.text.chatter import SUBJECTS
from factlint.harness.text.claims import Claim, every_sentence, find_claims
from factlint.harness.text.document import Document, Token
from factlint.harness.text.parsed_case import ParsedCase, is_short_answer
from factlint.harness.text.premises import join
from factlint.harness.text.questions import answer_statement
from factlint.harness.text.readings import readings
from factlint.harness.text.stems import stem, stem_of
from factlint.harness.text.vocabulary import new_words
from factlint.harness.text.yes_no import bare_yes_or_no

# Of a long reply, this many claims are read.
_CLAIMS_READ = 3
_LONGEST_TITLE = 8


def is_in_sentences(gold: Document) -> bool:
    has_clause = any(token.dep in SUBJECTS for token in gold.tokens)
    return not is_short_answer(gold) or (has_clause and len(gold.tokens) > _LONGEST_TITLE)


def main_claim(gold: Document) -> Claim:
    """A gold answer leads with what was asked. The rest is detail, which a reply may leave out."""
    claims = find_claims(gold) or every_sentence(gold)
    return next((claim for claim in claims if bare_yes_or_no(claim.text) is None), claims[0])


def gold_in_sentences(case: ParsedCase, report: RuleReport) -> Inquiry[Mention]:
    (gold,), claims = report.aligned.evidence, [each.claim for each in report.aligned.alignments]
    main, asked = main_claim(gold), [*case.turns[-1:]]
    lead = f"{case.asked.text} "
    nearest = nearest_claims(claims, main.tokens, case.question)
    reply = readings(nearest[0])[0]
    if case.question and nearest[0].is_fragment:
        reply = answer_statement(reply, case.question) or reply
    stated, reverse = yield [
        Question(lead + in_order(nearest), without_glosses(readings(main)[0])),
        Question(lead + join(gold.sentences), reply),
    ]
    telling = new_words(main.tokens, asked)
    # A date that the question gives is no part of the answer, however the gold spaces it.
    restated = (each.evidence_words for each in report.equivalences)
    given = [words for words in restated if words.replace(" ", "") not in lead.replace(" ", "")]
    proved = {stem(word) for words in given for word in re.findall(r"\w+", words)}
    missing = [word for word in new_words(telling, [case.candidate]) if not _is_among(word, proved)]
    share = 1 - _weight(missing) / _weight(telling) if telling else 0.5
    # Under 1, which would say that the answer is there word for word.
    overlap = round(0.99 * share, 4)
    return Mention(
        gold.cite(main.span),
        overlap,
        is_statement=True,
        beliefs={"near": stated, "reverse": reverse},
        signals=tuple(_in_place_of(missing, gold, report)),
    )


def _is_among(word: Token, stems: set[str]) -> bool:
    return all(stem(part) in stems for part in re.findall(r"\w+", word.text))


def _in_place_of(missing: Sequence[Token], gold: Document, report: RuleReport) -> Iterator[RuleSignal]:
    """The signals for what the reply has instead of the gold's names and values. They only name the fault."""
    lacking = [gold.cite(word.span) for word in missing if word.pos in ("PROPN", "NUM")]
    for signal in report.signals(Span(0, len(report.aligned.candidate.text))) if lacking else ():
        is_rival = signal.kind == "contradicted" and signal.strength != "weak"
        if is_rival and signal.evidence and all(map(signal.evidence.overlaps, lacking)):
            yield replace(signal, strength="likely")


def nearest_claims(
    claims: Sequence[Claim], tokens: Sequence[Token], question: Document | None
) -> list[Claim]:
    """Those that share most words with the tokens, above all words that the question lacks."""
    telling = set(map(stem_of, new_words(tokens, [question] if question else [])))
    every = {stem_of(token) for token in tokens if token.is_content}

    def shared(claim: Claim) -> float:
        words = set(map(stem_of, claim.tokens))
        return (len(words & telling) + len(words & every)) / (len(claim.tokens) + 20)

    return sorted(claims, key=shared, reverse=True)[:_CLAIMS_READ]


def in_order(claims: Sequence[Claim]) -> str:
    return " ".join(claim.text for claim in sorted(claims, key=lambda claim: claim.span))


def _weight(words: Sequence[Token]) -> int:
    """Names and values are what an answer mostly consists of."""
    return sum(3 if word.pos in ("PROPN", "NUM") else 1 for word in words)
