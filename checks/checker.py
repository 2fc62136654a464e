"""Puts one case before all the checks, in the way that its kind calls for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from factlint.checks.answers.abstaining import judge_abstentions
from factlint.checks.answers.check import MentionFinder
from factlint.checks.answers.gold_sentences import is_in_sentences, nearest_claims
from factlint.checks.citations.check import CitationCheck
from factlint.checks.coverage.check import CoverageCheck, Restatement
from factlint.checks.coverage.off_topic import is_off_topic
from factlint.checks.entailment.causes import CauseCheck
from factlint.checks.entailment.check import SURE, EntailmentCheck, is_verbatim, is_yes_or_no
from factlint.checks.entities.check import EntityCheck
from factlint.checks.grounding.check import ClaimReading, GroundingCheck, with_culprit
from factlint.checks.negation.check import NegationCheck
from factlint.checks.other_languages.names import CapitalisedNames
from factlint.checks.other_languages.negation import NegatedClauses
from factlint.checks.records.check import RecordCheck, Settlement
from factlint.checks.records.omissions import omissions
from factlint.checks.retrieval.check import retrieved_facts
from factlint.checks.rules import CheckBroke, Rule, run_rules
from factlint.checks.tiers.check import with_tiers_applied
from factlint.checks.values.dates.check import DateCheck
from factlint.checks.values.quantities.check import NumberCheck
from factlint.checks.values.quantities.for_dates import QuantitiesForDates
from factlint.checks.values.quantities.results import gives_only_results
from factlint.harness.core.grounding import MULTILINGUAL_HEAD
from factlint.harness.core.inquiry import Inquiry, together
from factlint.harness.core.measurements import (
    Abstention,
    Assessment,
    ClaimMeasurement,
    Measurement,
    Mention,
    SkippedSentence,
    Support,
)
from factlint.harness.core.records import CheckStatus, Mode, SkipReason
from factlint.harness.core.settings import Checks, Settings
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.claims import Claim, find_abstentions, why_skipped
from factlint.harness.text.document import Document, Sentence
from factlint.harness.text.parsed_case import ParsedCase
from factlint.harness.text.questions import bare_answer
from factlint.harness.text.readings import edited
from factlint.harness.text.vocabulary import by_fewest_new_words, new_words, share_of, share_unknown

Against = Literal["reference", "source", "both"]

# Of very many references, those that share most words with the candidate are read.
MOST_REFERENCES = 20
# All of a translation's words are new, which shows neither that it is unrelated nor that it is not.
_NEW_IN_A_TRANSLATION = 0.5


class Checker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings.checks
        self._rules = enabled_rules(settings.checks)
        self._records = RecordCheck(settings.checks)
        uses_nli = settings.checks.entailment.enabled
        has_second_model = settings.models.second_nli is not None
        second_reads = settings.checks.entailment.second_reads
        self._entailment = EntailmentCheck(has_second_model, second_reads) if uses_nli else None
        self._grounding = GroundingCheck(has_second_model, second_reads) if uses_nli else None
        self._coverage = CoverageCheck(uses_nli) if settings.checks.coverage.enabled else None
        self._citations = CitationCheck(uses_nli) if settings.checks.citations.enabled else None
        self._mentions = MentionFinder(self._rules, uses_nli, has_second_model)

    @property
    def versions(self) -> dict[str, list[int]]:
        """Of every part of each check, the main one first. Parts that share a name add to one list."""
        versions: dict[str, list[int]] = {}
        parts = (self._entailment, self._coverage, *self._rules, self._grounding, self._records)
        for part in (*parts, self._citations):
            if part:
                versions.setdefault(part.name, []).append(part.version)
        # The suite's order, which is the order in which a signature lists them.
        return {name: versions[name] for name, _ in self._settings if name in versions}

    def examine(self, case: ParsedCase) -> Inquiry[Measurement]:
        ran: set[str] = set()
        try:
            measurement = yield from self._examine(case, ran)
        except CheckBroke as error:
            return Measurement(
                case.mode, checks=self._statuses(ran) | {error.check: "broke"}, error=str(error)
            )
        return replace(
            measurement, mode=case.mode, checks=self._statuses(ran), skipped=_skipped(case, measurement)
        )

    def _statuses(self, ran: set[str]) -> dict[str, CheckStatus]:
        return {
            name: "disabled" if not settings.enabled else "ran" if name in ran else "not_applicable"
            for name, settings in self._settings
        }

    def _examine(self, case: ParsedCase, ran: set[str]) -> Inquiry[Measurement]:
        abstentions = yield from judge_abstentions(case, self._mentions.best_model)
        if case.expects_abstention and not case.asserts and (clauses := find_abstentions(case.candidate)):
            abstentions = tuple(Abstention(case.candidate.original_span(clause)) for clause in clauses)
        is_answer_owed = bool(case.required_facts or case.references) and not case.expects_abstention
        if abstentions and not case.asserts and not is_answer_owed:
            measurement = Measurement()
        elif case.claims:
            measurement = yield from self._examine_claims(case, ran)
        else:
            measurement = _silence(case)
        ran.update(["coverage"] if abstentions else [])
        retrieved = yield from retrieved_facts(case, self._rules, self._mentions.best_model)
        return replace(measurement, abstentions=abstentions, retrieved=retrieved)

    def _examine_claims(self, case: ParsedCase, ran: set[str]) -> Inquiry[Measurement]:
        ran.add("entailment")
        required = yield from together([self._mentions.required_fact(case, f) for f in case.required_facts])
        answers: tuple[Mention, ...] = ()
        references = () if case.expects_abstention and case.sources else case.references
        if case.has_gold_answers:
            answers, report = yield from self._mentions.answers(case)
            ran.update(report.applied)
            references = report.aligned.evidence
        if required or answers:
            ran.add("coverage")
        assessments = []
        if case.mode == "answer":
            assessments += yield from self._look_for_contradictions(case, references[0], ran)
        elif references or case.sources or case.is_nothing_retrieved:
            for reference in _nearest_first(references, case) or [None]:
                assessments.append((yield from self._assess(case, reference, ran)))
                last = assessments[-1]
                if not last.omissions and all(_is_settled(claim.supports[0]) for claim in last.claims):
                    break
        miscitations = (yield from self._citations.faults(case)) if self._citations else None
        ran.update([] if miscitations is None else ["citations"])
        looks_at_topic = self._coverage and self._settings.coverage.off_topic and not case.references
        return Measurement(
            assessments=tuple(assessments),
            answers=answers,
            required_facts=tuple(required),
            miscitations=miscitations or (),
            is_off_topic=bool(looks_at_topic and is_off_topic(case)),
        )

    def _look_for_contradictions(
        self, case: ParsedCase, gold: Document, ran: set[str]
    ) -> Inquiry[list[Assessment]]:
        """A reply may add to a gold answer in sentences, but must agree with it on the same matter."""
        nearest = nearest_claims(case.claims, gold.tokens, case.question) if is_in_sentences(gold) else []
        chosen = [n for n, claim in enumerate(case.claims) if claim in nearest]
        found = yield from self._weigh(chosen, case, "reference", (gold,), ran)
        return [Assessment(_measured(case, [found]))] if found else []

    def _assess(self, case: ParsedCase, reference: Document | None, ran: set[str]) -> Inquiry[Assessment]:
        every = range(len(case.claims))
        rounds: list[dict[int, Restatement]] = []
        if reference:
            rounds.append((yield from self._weigh(every, case, "reference", (reference,), ran)))
        if case.sources and case.mode == "source":
            rounds.append((yield from self._weigh(every, case, "source", case.sources, ran)))
        if reference and len(rounds) == 2:
            # A claim may join a fact of the reference to one of the source.
            undecided = [n for n in every if all(_is_neutral(found[n].support) for found in rounds)]
            rounds.append((yield from self._weigh(undecided, case, "both", (reference, *case.sources), ran)))
        claims = _measured(case, rounds) if rounds else self._without_evidence(case)
        if reference is None or self._coverage is None or case.has_gold_answers:
            return Assessment(claims)
        ran.add("coverage")
        facts = yield from self._coverage.measure(case, reference, list(rounds[0].values()))
        return Assessment(claims, facts, tuple(omissions(case.candidate, reference)))

    def _without_evidence(self, case: ParsedCase) -> tuple[ClaimMeasurement, ...]:
        """Nothing was retrieved, so whatever is more than chat is unsupported."""
        report = run_rules((), case.align((), "source"))
        readings: Mapping[Claim, ClaimReading] = {}
        if self._grounding and case.grounding:
            readings = self._grounding.read(case.grounding, report, case.claims)
        chat = {claim: each.grounding for claim, each in readings.items() if each.grounding.chat > 0}
        return tuple(
            ClaimMeasurement(
                case.candidate.original_span(claim.span),
                (Support("source", None, 1.0, grounding=chat.get(claim)),),
            )
            for claim in case.claims
        )

    def _weigh(
        self,
        claims: Sequence[int],
        case: ParsedCase,
        against: Against,
        evidence: tuple[Document, ...],
        ran: set[str],
    ) -> Inquiry[dict[int, Restatement]]:
        if not claims:
            return {}
        is_bare_gold = case.has_gold_answers and case.mode != "answer"
        mode: Mode = "source" if against != "reference" else "answer" if is_bare_gold else "reference"
        of_rules = run_rules(self._rules, case.align(evidence, mode))
        if against == "source" and self._settings.numbers.enabled and of_rules.aligned.is_english:
            of_rules = yield from with_tiers_applied(of_rules, case, self._mentions.best_model)
        report = self._records.settle(of_rules)
        ran.update(report.applied)
        alignments = report.aligned.alignments
        has_fallback = against == "reference" and case.mode != "reference"
        readings: dict[Claim, ClaimReading] = {}
        # Beside a reference, the English NLI models do better alone, and the multilingual one does not.
        is_weak = case.mode == "reference" and case.grounding and case.grounding.head == MULTILINGUAL_HEAD
        if self._grounding and case.grounding and (against != "reference" or is_weak):
            wanted = [alignments[n] for n in claims if report.is_open(alignments[n].claim)]
            unsettled = [each.claim for each in wanted if not is_verbatim(each)]
            readings = self._grounding.read(case.grounding, report, unsettled)
        found = yield from together(
            [self._weigh_claim(alignments[n], report, against, has_fallback, readings) for n in claims]
        )
        if case.grounding and against == "reference" and not (has_fallback and case.sources):
            found = [
                replace(
                    each, support=with_culprit(each.support, case.grounding, alignments[n], report.aligned)
                )
                for n, each in zip(claims, found, strict=True)
            ]
        return dict(zip(claims, found, strict=True))

    def _weigh_claim(
        self,
        alignment: Alignment,
        report: Settlement,
        against: Against,
        has_fallback: bool,
        readings: Mapping[Claim, ClaimReading],
    ) -> Inquiry[Restatement]:
        claim, aligned = alignment.claim, report.aligned
        edits = report.edits(claim.span)
        new = new_words(claim.tokens, aligned.given_texts)
        new = [word for word in new if not any(word.span.overlaps(span) for span, _ in edits)]
        new = [] if self._entailment and is_yes_or_no(claim, aligned) else new
        nearest = alignment.nearest[0]
        # With no model to ask, "Not at all." must not pass for want of a word that could be new.
        is_bare = not self._entailment and not any(token.is_content for token in claim.tokens)
        # A bare yes or no has an edit only where a tier bears it out.
        is_proved = claim in report.proved or (
            bool(edits)
            and (bare_answer(claim.text, aligned.question) is not None or gives_only_results(claim, report))
        )
        support = Support(
            against,
            report.proved.get(claim) or nearest.document.cite(nearest.span),
            new_words=share_unknown(claim.tokens, aligned.given_texts)
            if is_bare and not edits
            else share_of(new, claim.tokens),
            verbatim=is_proved or (report.is_open(claim) and is_verbatim(alignment)),
        )
        if nearest.document.language != claim.sentence.document.language:
            support = replace(support, new_words=min(support.new_words, _NEW_IN_A_TRANSLATION))
        if not support.verbatim:
            support = replace(support, signals=report.signals(claim.span))
            if self._grounding and claim in readings:
                support = yield from self._grounding.weigh(
                    support, readings[claim], alignment, aligned, edits
                )
            elif self._entailment and report.is_open(claim):
                support = yield from self._entailment.weigh(
                    support, alignment, aligned, edits, new, has_fallback
                )
        return Restatement(support, edited(claim, edits), len(new))


def _measured(case: ParsedCase, rounds: Sequence[Mapping[int, Restatement]]) -> tuple[ClaimMeasurement, ...]:
    return tuple(
        ClaimMeasurement(
            case.candidate.original_span(case.claims[n].span),
            tuple(found[n].support for found in rounds if n in found),
        )
        for n in rounds[0]
    )


def _silence(case: ParsedCase) -> Measurement:
    candidate = case.candidate
    for clause in find_abstentions(candidate):
        return Measurement(silence="refusal", silence_span=candidate.original_span(clause))
    return Measurement(silence="no_claim" if candidate.tokens else "empty")


def _skipped(case: ParsedCase, measurement: Measurement) -> tuple[SkippedSentence, ...]:
    stored = case.candidate.original_span
    weighed = {claim.span for each in measurement.assessments[:1] for claim in each.claims}
    reasons: dict[Sentence, SkipReason | None] = {claim.sentence: "working" for claim in case.statements}
    for claim in case.claims:
        unweighed: SkipReason = "answer_only" if case.asserts else why_skipped(claim.sentence)
        reasons[claim.sentence] = None if stored(claim.span) in weighed else unweighed
    return tuple(
        SkippedSentence(stored(each.span), reason)
        for each in case.candidate.sentences
        if (reason := reasons[each] if each in reasons else why_skipped(each))
    )


def _nearest_first(references: Sequence[Document], case: ParsedCase) -> list[Document | None]:
    if len(references) < 2:
        return [*references]
    return [*by_fewest_new_words(case.candidate.tokens, references)[:MOST_REFERENCES]]


def _is_settled(support: Support) -> bool:
    is_believed = any(belief.entailment >= SURE for belief in support.beliefs.values())
    return support.verbatim or (is_believed and not support.signals)


def _is_neutral(support: Support) -> bool:
    return bool(support.beliefs) and all(max(belief) < 0.5 for belief in support.beliefs.values())


def enabled_rules(settings: Checks) -> tuple[Rule, ...]:
    rules: tuple[Rule, ...] = (
        NumberCheck(settings.numbers),
        DateCheck(QuantitiesForDates()),
        EntityCheck(settings.entities),
        NegationCheck(),
        CauseCheck(),
        CapitalisedNames(),
        NegatedClauses(),
    )
    return tuple(rule for rule in rules if getattr(settings, rule.name).enabled)
