"""Whether the source says what an output claims that it does not."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from factlint.harness.core.inquiry import Inquiry, NliName, Question, ask, together
from factlint.harness.core.measurements import Abstention
from factlint.harness.core.records import ENGLISH, Span
from factlint.harness.text.abstention import (
    as_told,
    is_about_passages,
    is_referral,
    split_off_abstentions,
    topic,
)
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.citations import NUMBERED_PASSAGE
from factlint.harness.text.claims import Claim, find_abstentions, is_idle
from factlint.harness.text.document import Sentence, Token
from factlint.harness.text.parsed_case import ParsedCase
from factlint.harness.text.premises import join, with_context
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
_LIKELY, _MENTIONED = 0.5, 0.98
_SENTENCES_TRIED = 2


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
    candidate, question = case.candidate, case.question and case.asked
    words, text = topic(candidate, clause), clause.of(candidate.text)
    answers_nothing = not any(map(_states_a_fact, case.claims))
    if not words and not (question and answers_nothing):
        return None
    right = Abstention(candidate.original_span(clause))
    if not case.sources:
        return right
    # That the source has the words does not show that it says who, why or how.
    is_narrowed = _NARROWED.search(text) and not answers_nothing
    if words and not _ASKS_FOR_MORE.search(text) and not is_narrowed:
        sentence = Claim(candidate.sentence_at(clause.start), clause)
        (alignment,) = case.align(case.sources, "source", (sentence,)).alignments
        asked = text + (question.text if question and answers_nothing else "")
        for matter in _matters(words, candidate.tokens_in(clause)):
            if place := _speaks_of(alignment, matter, asked):
                return Abstention(right.span, place.document.cite(place.span))
    if question and answers_nothing and model:
        (alignment,) = case.align(case.sources, "source", (case.asked,)).alignments
        nearest = alignment.nearest[:_SENTENCES_TRIED]
        premise = join(dict.fromkeys(needed for each in nearest for needed in with_context(each)))
        answered = [f"The text answers the question: {question.text}"]
        if case.question and (yes := asked_statement(case.question, is_true=True)):
            answered.append(yes)
        scores = yield [Question(premise, each, model) for each in answered]
        if max(scores).entailment >= _ANSWERED:
            return Abstention(right.span, nearest[0].document.cite(nearest[0].span))
    if model and not is_narrowed and (place := (yield from _says_in_other_words(clause, case, model))):
        return Abstention(right.span, place.document.cite(place.span))
    return right


def _says_in_other_words(clause: Span, case: ParsedCase, model: NliName) -> Inquiry[Sentence | None]:
    """As "Membership is £32" gives "the cost". The models must be sure, and agree."""
    candidate = case.candidate
    told = as_told(candidate, clause) if candidate.language == ENGLISH else None
    words = topic(candidate, clause)
    if told is None or _leans_on_question(words, case):
        return None
    sought = Claim(candidate.sentence_at(clause.start), clause)
    (alignment,) = case.align(case.sources, "source", (sought,)).alignments
    unused = [
        each for each in alignment.related if not (each in _passed_on(case) or _lookalikes(each, words))
    ]
    wanted, *vectors = case.embed([told, *(each.text for each in unused)])
    ranked = sorted(zip(unused, vectors, strict=True), key=lambda pair: -round(float(pair[1] @ wanted), 3))
    for sentence, _ in ranked[:_SENTENCES_TRIED]:
        if _is_silent_too(sentence, set(map(stem_of, sentence.tokens))):
            return None
        premise = join(with_context(sentence))
        is_likely = (yield from ask(premise, told)).entailment >= _LIKELY
        if is_likely and (yield from ask(premise, told, model)).entailment >= _MENTIONED:
            return sentence
    return None


@lru_cache(maxsize=1)
def _passed_on(case: ParsedCase) -> set[Sentence]:
    """The sentences that the output has used. They are not what it misses."""
    alignments = case.align(case.sources, "source").alignments
    return {each.nearest[0] for each in alignments if _states_a_fact(each.claim)}


def _leans_on_question(words: Sequence[Token], case: ParsedCase) -> bool:
    """Whether a bare "the price" may be that of something which the question names and the source lacks."""
    asked = [token for token in case.asked.tokens if token.pos in ("NOUN", "PROPN")] if case.question else []
    lacking = [t for t in new_words(asked, case.sources) if not _ASKS_FOR_A_VALUE.fullmatch(t.lemma)]
    is_bare = all(_ASKS_FOR_A_VALUE.fullmatch(word.lemma) for word in words)
    return is_bare and bool(lacking)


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
