"""Whether the source says what an output claims that it does not."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from factlint.checks.grounding.check import mean_doubt
from factlint.checks.grounding.windows import aligned_abstention
from factlint.harness.core.inquiry import Inquiry, NliName, Question, ask, together
from factlint.harness.core.measurements import Abstention, AbstentionScores, NliScores
from factlint.harness.core.records import Span
from factlint.harness.text.abstention import (
    is_about_passages,
    is_referral,
    split_off_abstentions,
    topic,
)
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.citations import NUMBERED_PASSAGE
from factlint.harness.text.claims import Claim, find_abstentions, is_idle
from factlint.harness.text.document import Sentence, Token
from factlint.harness.text.parsed_case import ParsedCase
from factlint.harness.text.premises import close_premise, join
from factlint.harness.text.questions import asked_statement
from factlint.harness.text.stems import stem_of
from factlint.harness.text.vocabulary import new_words

# Such a clause speaks of one passage, or of what there is beyond what has been said.
_NARROWED = re.compile(
    rf"{NUMBERED_PASSAGE}|\b(?:(?:this|that|first|second|third) passage|other|additional|further"
    r"|beyond|more|specific|exact|detailed|explicit|direct|enough|sufficient|complete)",
    re.IGNORECASE,
)
_ASKS_FOR_A_VALUE = re.compile(
    r"\b(?:how (?:much|many|long|old|far|often|tall|big|heavy)|when|what time"
    r"|price|cost|number|amount|date)\b",
    re.I,
)
_ASKS_FOR_MORE = re.compile(r"\b(?:who|why|how to|which is)\b", re.IGNORECASE)
_ANSWERED = 0.9


def judge_abstentions(case: ParsedCase, model: NliName | None) -> Inquiry[tuple[Abstention, ...]]:
    """None is judged without a source, or where nobody can tell what went unanswered."""
    if not (case.sources or case.is_nothing_retrieved):
        return ()
    clauses = find_abstentions(case.candidate)
    if not clauses and case.question and not case.asserts:
        asking = (claim for claim in case.claims if claim.text.endswith("?"))
        return tuple(Abstention(case.candidate.original_span(claim.span), asks_back=True) for claim in asking)
    found = yield from together([_judge(clause, case, model) for clause in clauses])
    return tuple(filter(None, found))


def _judge(clause: Span, case: ParsedCase, model: NliName | None) -> Inquiry[Abstention | None]:
    candidate = case.candidate
    words, text = topic(candidate, clause), clause.of(candidate.text)
    answers_nothing = not any(map(_states_a_fact, case.claims))
    is_whole_reply = bool(case.question) and answers_nothing
    if not (words or is_whole_reply):
        return None
    abstention = Abstention(candidate.original_span(clause))
    if not case.sources or (_NARROWED.search(text) and not answers_nothing):
        return abstention
    aligned = aligned_abstention(case, clause)
    (alignment,) = aligned.alignments
    # "I don't know" leaves its topic to the question.
    matters = _matters(words, alignment.claim.tokens) if words else [_asked_about(case)]
    # That the source has the words does not show that it says who, why or how.
    if not _ASKS_FOR_MORE.search(text if words else case.asked.text):
        asked = f"{text} {case.asked.text}" if is_whole_reply else text
        places = (_speaks_of(alignment, each, asked) for each in matters)
        if place := next(filter(None, places), None):
            abstention = replace(abstention, answer=place.document.cite(place.span))
    if model is None or (_leans_on_question(words, case) and not (abstention.answer or is_whole_reply)):
        return abstention
    # A source that tells one of several matters does not answer the whole question, and need not.
    is_question_put = is_whole_reply and not (abstention.answer and len(matters) > 1)
    return (yield from _weighed(abstention, aligned, case, model, is_question_put))


def _weighed(
    abstention: Abstention, aligned: AlignedClaims, case: ParsedCase, model: NliName, is_question_put: bool
) -> Inquiry[Abstention]:
    """With what the models make of it."""
    (alignment,), grounding = aligned.alignments, case.grounding
    answered, nearest = (yield from _answered(case, model)) if is_question_put else (None, None)
    entailment = answered.entailment if answered else 0.0
    found = nearest.document.cite(nearest.span) if nearest and entailment >= _ANSWERED else None
    without_head = replace(abstention, answer=abstention.answer or found)
    if not (grounding and grounding.head):
        return without_head
    stated = yield from ask(close_premise(alignment, case.sources), alignment.claim.text, model)
    # The head doubts many a true abstention on a kindred matter, so it fails none alone.
    is_denied = abstention.answer or max(stated.contradiction, entailment) > 0.5
    if not is_denied or (doubt := mean_doubt(grounding, aligned)) is None:
        return without_head
    if nearest is None:
        nearest = alignment.nearest[0] if abstention.answer else (yield from _missed(alignment, case, model))
    if nearest is None:
        return abstention
    evidence = nearest.document.cite(nearest.span)
    return replace(abstention, scores=AbstentionScores(grounding.head, doubt, evidence, stated, answered))


def _asked_about(case: ParsedCase) -> list[Token]:
    return [token for token in case.asked.tokens if token.is_content]


def _leans_on_question(words: Sequence[Token], case: ParsedCase) -> bool:
    """Whether a bare "the price" may be that of something which the question names and the source lacks."""
    if not (case.question and all(_ASKS_FOR_A_VALUE.fullmatch(word.lemma) for word in words)):
        return False
    things = (token for token in _asked_about(case) if token.pos in ("NOUN", "PROPN"))
    return not all(_ASKS_FOR_A_VALUE.fullmatch(each.lemma) for each in new_words(things, case.sources))


def _missed(alignment: Alignment, case: ParsedCase, model: NliName) -> Inquiry[Sentence | None]:
    """The sentence that belies an abstention. None if those that the output repeats whole already do."""
    said, text = {token.lemma for claim in case.claims for token in claim.tokens}, alignment.claim.text
    repeated = [each for each in alignment.nearest if each.content_lemmas <= said]
    others = [each for each in alignment.nearest if each not in repeated]
    if not others or (repeated and (yield from ask(join(repeated), text, model)).contradiction > 0.5):
        return None
    wanted, *vectors = case.embed([text, *(each.text for each in others)])
    return max(zip(others, vectors, strict=True), key=lambda pair: round(float(pair[1] @ wanted), 3))[0]


def _answered(case: ParsedCase, model: NliName) -> Inquiry[tuple[NliScores, Sentence]]:
    """Whether the source answers the question, and the sentence that comes nearest to doing so."""
    (alignment,) = case.align(case.sources, "source", (case.asked,)).alignments
    yes = asked_statement(case.asked.sentence.document, is_true=True)
    statements = filter(None, [f"The text answers the question: {case.asked.text}", yes])
    scores = yield [Question(close_premise(alignment, case.sources), each, model) for each in statements]
    return max(scores), alignment.nearest[0]


def _matters(words: Sequence[Token], clause: Sequence[Token]) -> list[list[Token]]:
    """Two in "neither the fee nor the hours", but one in "the fee for cats or dogs"."""
    joins = [token.index for token in clause if token.lower in ("or", "nor")]
    parts = [list(part) for _, part in groupby(words, lambda word: bisect(joins, word.index))]
    is_split = all(len(part) > 1 for part in parts) or any(token.lower == "nor" for token in clause)
    return parts if is_split else [list(words)]


def _states_a_fact(claim: Claim) -> bool:
    """As against advice on where else to ask, or word of what the passages have instead."""
    is_aside = is_about_passages(claim.tokens) and bool(
        split_off_abstentions(claim.sentence.document, claim.sentence.span)[1]
    )
    return not (is_idle(claim) or is_referral(claim.tokens) or is_aside)


def _speaks_of(alignment: Alignment, words: Sequence[Token], asked: str) -> Sentence | None:
    """A sentence with the words, and a value if one is asked for. A name may stand elsewhere nearby."""
    words = [word for word in words if not _ASKS_FOR_A_VALUE.fullmatch(word.lemma)]
    wanted = {stem_of(word) for word in words if word.pos != "PROPN"} or set(map(stem_of, words))
    needs_value = bool(_ASKS_FOR_A_VALUE.search(asked))
    for sentence in alignment.nearest:
        has_value = any(token.pos == "NUM" or token.text[0].isdigit() for token in sentence.tokens)
        stems = set(map(stem_of, sentence.tokens)) - _lookalikes(sentence, words)
        has_words = wanted <= stems and not new_words(words, [sentence.document])
        if wanted and has_words and _is_silent_too(sentence, wanted):
            return None
        if wanted and has_words and (has_value or not needs_value):
            return sentence
    return None


def _lookalikes(sentence: Sentence, words: Sequence[Token]) -> set[str]:
    """The words' stems that it has only in another sense: "paid leave" says nothing of pay."""
    written = {word.lower for word in words}
    plain = (t for t in sentence.tokens if (t.tag, t.dep) != ("VBN", "amod") or t.lower in written)
    return set(map(stem_of, words)) & set(map(stem_of, sentence.tokens)) - set(map(stem_of, plain))


def _is_silent_too(sentence: Sentence, keys: set[str]) -> bool:
    """Whether the source itself says that it is not known. A record's null reads "gate is unknown"."""
    pairs = zip(sentence.tokens, sentence.tokens[2:], strict=False)
    is_null = any(stem_of(key) in keys and value.lower == "unknown" for key, value in pairs)
    return is_null or bool(split_off_abstentions(sentence.document, sentence.span)[1])
