"""A case with its texts parsed, and the kind of case that it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from factlint.harness.core.grounding import GroundingModel
from factlint.harness.core.records import Mode
from factlint.harness.core.settings import Settings
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Embed, align
from factlint.harness.text.claims import (
    Claim,
    claims_beside,
    every_sentence,
    find_abstentions,
    find_claims,
    is_idle,
)
from factlint.harness.text.document import Document, Sentence
from factlint.harness.text.final_answer import without_denied_premise, without_retracted
from factlint.harness.text.json_records import find_json
from factlint.harness.text.premises import is_short
from factlint.harness.text.questions import asking_sentence, in_second_person, own_situation, statement_of
from factlint.harness.text.readings import readings
from factlint.harness.text.yes_no import is_courtesy

_LONGEST_SHORT_ANSWER = 20
_MOST_OWN_FACTS = 6


@dataclass(frozen=True, eq=False)
class ParsedCase:
    """A case as checks see it: without its id, tags and label. Texts that say nothing are left out."""

    candidate: Document
    references: tuple[Document, ...]
    sources: tuple[Document, ...]
    question: Document | None
    required_facts: tuple[Document, ...]
    settings: Settings
    embed: Embed
    grounding: GroundingModel | None = None
    # What the user wrote before the question.
    earlier_turns: tuple[Document, ...] = ()
    # The case has a source, and it holds no passage.
    is_nothing_retrieved: bool = False

    @cached_property
    def statements(self) -> tuple[Claim, ...]:
        """The candidate's claims, with those that it goes on to take back."""
        # With a source or a question, what the candidate says is unknown is judged as an abstention.
        is_retelling = not (self.sources or self.question or self.expects_abstention)
        claims = claims_beside(self.references if is_retelling else (), self.candidate)
        if not claims and not all(map(find_claims, self.references)):
            # Where a reference only declines or greets, that is what there is to get right.
            return every_sentence(self.candidate)
        # "Of course!" is no mere pleasantry after a yes/no question.
        opening = every_sentence(self.candidate)[:1]
        is_reply = self.question and opening and statement_of(opening[0].text, self.question)
        is_dropped = not claims or (claims[0].sentence.index > 0 and not is_courtesy(opening[0].text))
        return (*opening, *claims) if is_reply and is_dropped else claims

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        # With no question, a correction may be part of what is translated or summed up.
        if self.question is None:
            return self.statements
        return tuple(
            without_denied_premise(each, self.question) for each in without_retracted(self.statements)
        )

    @cached_property
    def asserts(self) -> bool:
        """Whether the candidate does more than abstain, chat and ask."""
        return not all(map(is_idle, find_claims(self.candidate)))

    @cached_property
    def expects_abstention(self) -> bool:
        """Whether a reference only says that there is no answer."""
        return any(find_abstentions(each) and not find_claims(each) for each in self.references)

    @cached_property
    def has_gold_answers(self) -> bool:
        """Whether the references are answers to look for. Beside a source, only short ones are."""
        if self.settings.mode in ("answer", "reference"):
            return self.settings.mode == "answer" and bool(self.references)
        if self.question is None or not self.references or self.expects_abstention:
            return False
        if _holds_json(self.candidate) and all(_holds_json(r) and r.sentences[1:] for r in self.references):
            # Every field of a record was asked for, so they are compared one by one.
            return False
        return not self.sources or 2 * sum(map(is_short_answer, self.references)) >= len(self.references)

    @property
    def mode(self) -> Mode:
        if self.settings.mode != "auto":
            return self.settings.mode
        if self.sources or (self.is_nothing_retrieved and not self.references):
            return "source"
        return "answer" if self.has_gold_answers else "reference"

    @property
    def turns(self) -> tuple[Document, ...]:
        return (*self.earlier_turns, self.question) if self.question else ()

    @cached_property
    def situation(self) -> str:
        """What the user says of themselves, as the candidate would say it back."""
        told = [in_second_person(span.of(turn.text)) for turn in self.turns for span in own_situation(turn)]
        return " ".join(f"{words[0].upper()}{words[1:].rstrip('.!')}." for words in told[-_MOST_OWN_FACTS:])

    def align(
        self, evidence: tuple[Document, ...], mode: Mode, claims: tuple[Claim, ...] = ()
    ) -> AlignedClaims:
        """The candidate's claims, or some others, all of one text."""
        claims = claims or self.claims
        return self._aligned(
            claims[0].sentence.document if claims else self.candidate, claims, evidence, mode
        )

    def align_back(self, text: Document) -> AlignedClaims:
        """The other way round: the claims of `text`, with the candidate as their evidence."""
        evidence = Document(self.candidate.parse, "source")
        return self._aligned(text, find_claims(text), (evidence,), "reference")

    def _aligned(
        self, text: Document, claims: tuple[Claim, ...], evidence: tuple[Document, ...], mode: Mode
    ) -> AlignedClaims:
        sentences = [sentence for document in evidence for sentence in document.sentences]
        sought = [self._sought_for(claim) for claim in claims]
        vectors = None
        if claims and sentences and (not is_short(evidence) or _is_translated(text, sentences)):
            claim_vectors = self.embed([readings(claim)[0] for claim in sought])
            vectors = claim_vectors, self.embed([sentence.text for sentence in sentences])
        found = zip(align(sought, sentences, vectors), claims, strict=True)
        alignments = tuple(replace(alignment, claim=claim) for alignment, claim in found)
        locale = self.settings.locale
        return AlignedClaims(
            mode, text, evidence, alignments, self.question, locale, self.earlier_turns, self.situation
        )

    def _sought_for(self, claim: Claim) -> Claim:
        """The evidence for a bare "No." is whatever speaks of the question."""
        if self.question and statement_of(claim.text, self.question):
            return self.asked
        return claim

    @cached_property
    def asked(self) -> Claim:
        assert self.question
        asking = asking_sentence(self.question)
        return Claim(asking, asking.span)


def _holds_json(text: Document) -> bool:
    return any(find_json(text.parse.clean.original))


def _is_translated(text: Document, sentences: Sequence[Sentence]) -> bool:
    """Then no shared word shows which sentence a claim belongs to."""
    return len(sentences) > 1 and any(each.document.language != text.language for each in sentences)


def is_short_answer(reference: Document) -> bool:
    """A name, a value or a phrase, as against a text written in sentences."""
    words = [token for token in reference.tokens if token.pos != "PUNCT"]
    has_clause = any(token.dep in ("nsubj", "nsubjpass", "expl") for token in words)
    is_written_out = reference.text.rstrip("\"')").endswith((".", "!", "。", "।")) and len(words) > 3
    return len(words) <= _LONGEST_SHORT_ANSWER and not (is_written_out and (has_clause or len(words) > 6))
