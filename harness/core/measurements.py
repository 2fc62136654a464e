"""What is measured of a case and stored. A verdict is a pure function of these and a policy.

Spans here are into the texts as stored.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from factlint.harness.core.opinion import Opinion
from factlint.harness.core.records import (
    CheckStatus,
    Comet,
    Evidence,
    Finding,
    Kind,
    Mode,
    Overlap,
    Similarity,
    SkipReason,
    Span,
)

# certain: fails the case whatever the NLI model says, so it must be right about 97 times in 100.
# likely: right more often than not; weighed against the NLI model.
# weak: a hint, which mostly serves to mark the words when the NLI model also doubts the claim.
Strength = Literal["certain", "likely", "weak"]

# near: the nearest sentences, or all of a short text. wide: as much of a long text as fits.
# second, second_wide: the same two, read by the second model.
# multilingual: the nearest sentences of a long source in another language; in older runs, the only view.
# reverse: whether a gold answer in sentences entails the reply.
View = Literal["near", "wide", "second", "second_wide", "multilingual", "reverse"]

# The checks that compare values.
VALUE_CHECKS = ("numbers", "dates")


class NliScores(NamedTuple):
    """An NLI model's probabilities. What is left of 1 is neutral."""

    entailment: float
    contradiction: float


@dataclass(frozen=True)
class RuleSignal:
    """Words that a rule holds to be wrong, not yet weighed. The verdict may make a `Finding` of it.

    A rule leaves `check` out and marks the cleaned text. `checks/rules.py` mends both before it is stored.
    """

    check: str = field(default="", kw_only=True)
    rule: str
    kind: Kind
    strength: Strength
    message: str
    candidate_span: Span
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Culprit:
    """The words that keep a claim from being entailed, and those that the evidence has in their place."""

    span: Span
    counterpart: Evidence | None


@dataclass(frozen=True)
class Grounding:
    """What a grounding model made of one claim. Its scores are log-odds."""

    # The fitted head, which names the policy's weights too. None for a user's own token classifier.
    head: str | None
    # That a word is at fault: of the most doubtful word, and the mean over the claim.
    doubt: float
    mean_doubt: float
    # That the claim states nothing.
    chat: float
    # How many claims the output makes: each is one more chance of a false alarm.
    claims: int
    # The share of the whole output's words that the evidence lacks. Only the multilingual head has it,
    # beside long evidence in the output's language.
    new_in_output: float | None = None


@dataclass(frozen=True)
class Support:
    """How one claim stands against one body of evidence."""

    against: Literal["reference", "source", "both"]
    # The nearest sentence of the evidence.
    evidence: Evidence | None
    # The share of the claim's content words that the evidence lacks.
    new_words: float
    # The evidence holds the claim word for word.
    verbatim: bool = False
    beliefs: dict[View, NliScores] = field(default_factory=dict)
    signals: tuple[RuleSignal, ...] = ()
    culprit: Culprit | None = None
    grounding: Grounding | None = None


@dataclass(frozen=True)
class ClaimMeasurement:
    span: Span
    # In order of authority: the reference before the source.
    supports: tuple[Support, ...]


@dataclass(frozen=True)
class SkippedSentence:
    span: Span
    reason: SkipReason


@dataclass(frozen=True)
class Mention:
    """Whether the candidate states one thing that it should: an answer or a required fact."""

    evidence: Evidence
    # The share of its words that the candidate has; 1 only if it has them all together, not denied.
    overlap: float
    # A whole sentence, as against a name, a value or a phrase.
    is_statement: bool = False
    beliefs: dict[View, NliScores] = field(default_factory=dict)
    signals: tuple[RuleSignal, ...] = ()
    # The words that the candidate offers as its answer.
    offered: Span | None = None


@dataclass(frozen=True)
class AbstentionScores:
    """What the models made of a statement that the source does not say something."""

    head: str
    # The head's mean log-odds that its words are at fault.
    doubt: float
    # The sentence that is nearest to what it calls unknown.
    nearest: Evidence
    # Of the statement itself, and of "The text answers the question" where nothing else is answered.
    stated: NliScores
    answered: NliScores | None = None


@dataclass(frozen=True)
class Abstention:
    """Words that decline to answer, say that the source does not, or ask back."""

    span: Span
    # Where the source says it after all.
    answer: Evidence | None = None
    asks_back: bool = False
    # None without a fitted head: `answer` then decides.
    scores: AbstentionScores | None = None


@dataclass(frozen=True)
class RetrievedFact:
    """One of a reference's claims, and the positions of the passages that support it."""

    sentence: Evidence
    passages: tuple[int, ...]


@dataclass(frozen=True)
class ReferenceFact:
    """How much of one of the reference's claims the candidate states, from 0 to 1."""

    sentence: Evidence
    stated: float
    missing: Evidence | None


@dataclass(frozen=True)
class Assessment:
    """The candidate against one of its references, or against its source alone."""

    claims: tuple[ClaimMeasurement, ...]
    reference_facts: tuple[ReferenceFact, ...] = ()
    # What a JSON output lacks of a JSON reference. Each is an error.
    omissions: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Measurement:
    mode: Mode | None = None
    similarity: Similarity | None = None
    checks: dict[str, CheckStatus] = field(default_factory=dict)
    assessments: tuple[Assessment, ...] = ()
    # The accepted short answers that were tried. One is enough.
    answers: tuple[Mention, ...] = ()
    required_facts: tuple[Mention, ...] = ()
    # Why the candidate makes no claim, and where it says so.
    silence: Literal["empty", "refusal", "no_claim", "only_reasoning"] | None = None
    silence_span: Span | None = None
    error: str | None = None
    overlap: Overlap | None = None
    # Of users' own checks, which are not weighed.
    findings: tuple[Finding, ...] = ()
    # The LLM judge's, if the other checks were unsure.
    opinion: Opinion | None = None
    # The sentences that are in no assessment. None in a run that was stored without them.
    skipped: tuple[SkippedSentence, ...] | None = None
    abstentions: tuple[Abstention, ...] = ()
    # Of the reference that the passages serve best. None unless the case has both.
    retrieved: tuple[RetrievedFact, ...] | None = None
    # Citations that name no passage, or one that does not support their claim.
    miscitations: tuple[RuleSignal, ...] = ()
    # Nothing in the candidate speaks of what was asked.
    is_off_topic: bool = False
    comet: Comet | None = None
    language: str | None = None
