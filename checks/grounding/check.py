"""A grounding model reads the whole output beside its source, and the NLI model the doubtful claims."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import ClassVar, Literal

from factlint.checks.entailment.check import (
    is_bare_reply,
    is_yes_or_no,
    lacks_a_culprit,
    look_closely,
    repeats_a_premise,
)
from factlint.checks.entailment.repairs import departs_once, swaps
from factlint.checks.grounding.windows import windows
from factlint.checks.rules import RuleReport
from factlint.harness.core.certainty import UNRELATED
from factlint.harness.core.grounding import MULTILINGUAL_HEAD, GroundingModel, TokenScore
from factlint.harness.core.inquiry import Inquiry
from factlint.harness.core.measurements import Culprit, Grounding, Support
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.claims import Claim
from factlint.harness.text.premises import WIDE_CHARACTERS
from factlint.harness.text.readings import Edit
from factlint.harness.text.vocabulary import new_words, share_of

# In log-odds. Above the first, a claim may fail, and the NLI model says whether it is contradicted.
# Between the two, a second opinion can change the verdict.
DOUBTFUL, PLAINLY_WRONG = -1.0, 2.0
# A second opinion helps a short output most, and costs it least.
_SHORT_OUTPUT_CLAIMS = 3
# The words marked come this near to the most doubtful or, beside a source, are more likely wrong than right.
_MARKED_WITHIN = 1.2
# In tokens: how far the doubt about one sentence runs on into the next.
_SPILL = 3


@dataclass(frozen=True)
class ClaimReading:
    grounding: Grounding
    # The most doubtful words, in the cleaned candidate.
    marked: Span


@dataclass(frozen=True)
class GroundingCheck:
    name: ClassVar[str] = "entailment"
    version: ClassVar[int] = 3

    has_second_model: bool = False
    second_reads: Literal["near", "wide"] = "near"

    def read(
        self, model: GroundingModel, report: RuleReport, wanted: Sequence[Claim]
    ) -> dict[Claim, ClaimReading]:
        """A claim that gets no reading is left to the NLI model, which is asked in the evidence's words."""
        open_claims = {
            claim for claim in wanted if not repeats_a_premise(report.signals(claim.span), report.aligned)
        }
        open_claims = set() if is_bare_reply(report.aligned) else open_claims
        readings, is_reference = {}, report.aligned.mode == "reference"
        new_in_output = _new_in_output(report.aligned) if model.head == MULTILINGUAL_HEAD else None
        for claim, its in _scored(model, report.aligned, open_claims):
            # Beside a rule's own doubt, the head may be right about the next words.
            is_accused = any(signal.strength != "weak" for signal in report.signals(claim.span))
            edits = report.edits(claim.span)
            if model.head == MULTILINGUAL_HEAD:
                its = _without_proved_words(its, edits)
            if is_accused or not _blames_proved_words(its, edits):
                doubts, chat = [score.doubt for score in its], round(fmean(score.chat for score in its), 4)
                grounding = Grounding(
                    model.head,
                    doubt=round(max(doubts), 4),
                    mean_doubt=round(fmean(doubts), 4),
                    # A reference may itself be mere chat.
                    chat=min(chat, 0) if is_reference else chat,
                    claims=len(report.aligned.alignments),
                    new_in_output=new_in_output,
                )
                readings[claim] = ClaimReading(
                    grounding, _marked(claim, its, math.inf if is_reference else 0.0)
                )
        return readings

    def weigh(
        self,
        support: Support,
        reading: ClaimReading,
        alignment: Alignment,
        aligned: AlignedClaims,
        edits: tuple[Edit, ...],
    ) -> Inquiry[Support]:
        support = replace(support, grounding=reading.grounding, culprit=_culprit(alignment, reading.marked))
        # The head sees little in a bare yes or no. The NLI model is shown what it says.
        is_reply = is_yes_or_no(alignment.claim, aligned)
        has_few_claims = reading.grounding.claims <= _SHORT_OUTPUT_CLAIMS
        # The multilingual head is the weakest, and its own model's answer adds to it.
        is_weak = reading.grounding.head == MULTILINGUAL_HEAD and has_few_claims
        if reading.grounding.doubt < DOUBTFUL and not (is_reply or is_weak):
            return support
        is_worth_it = is_reply or self.second_reads == "wide" or has_few_claims
        is_open = self.has_second_model and is_worth_it and reading.grounding.doubt < PLAINLY_WRONG
        beliefs = yield from look_closely(alignment, aligned, edits, second_too=is_open)
        return replace(support, beliefs=beliefs)


def mean_doubt(model: GroundingModel, aligned: AlignedClaims) -> float | None:
    scored = _scored(model, aligned, [each.claim for each in aligned.alignments])
    doubts = [score.doubt for _, scores in scored for score in scores]
    return round(fmean(doubts), 4) if doubts else None


def most_doubted(model: GroundingModel, aligned: AlignedClaims, claims: Collection[Claim]) -> Span | None:
    """In the stored output. It shows where the fault lies in claims that another model has rejected."""
    marks = [
        (max(s.doubt for s in its), _marked(claim, its)) for claim, its in _scored(model, aligned, claims)
    ]
    doubt, words = max(marks, default=(DOUBTFUL, None))
    return aligned.candidate.original_span(words) if words and doubt > DOUBTFUL else None


def with_culprit(
    support: Support, model: GroundingModel, alignment: Alignment, aligned: AlignedClaims
) -> Support:
    """For a free paraphrase of a reference, where no repair shows the words at fault."""
    is_related = support.new_words < UNRELATED
    words = (
        most_doubted(model, aligned, [alignment.claim]) if is_related and lacks_a_culprit(support) else None
    )
    return replace(support, culprit=Culprit(words, None)) if words else support


def _scored(
    model: GroundingModel, aligned: AlignedClaims, claims: Collection[Claim]
) -> Iterator[tuple[Claim, list[TokenScore]]]:
    for window in windows(aligned):
        placed = [(claim, shift) for claim, shift in window.claims if claim in claims]
        scores = model.scores(window.text) if placed else []
        yield from ((claim, its) for claim, shift in placed if (its := _scores_of(claim, shift, scores)))


def _new_in_output(aligned: AlignedClaims) -> float | None:
    if len(aligned.languages) > 1 or sum(len(each.text) for each in aligned.evidence) <= WIDE_CHARACTERS:
        return None
    words = [token for each in aligned.alignments for token in each.claim.tokens]
    return share_of(new_words(words, aligned.given_texts), words)


def _without_proved_words(scores: list[TokenScore], proved: Sequence[Edit]) -> list[TokenScore]:
    """Its doubt about them runs on into the words beside them."""
    at = {n for n, score in enumerate(scores) if any(score.span.overlaps(span) for span, _ in proved)}
    return [score for n, score in enumerate(scores) if at.isdisjoint((n - 1, n, n + 1))] or scores


def _scores_of(claim: Claim, shift: int, scores: Sequence[TokenScore]) -> list[TokenScore]:
    place = Span(claim.span.start + shift, claim.span.end + shift)
    own = [n for n, score in enumerate(scores) if score.span.overlaps(place)]
    if len(own) > 2 * _SPILL:
        own = own[_spilled(scores, own, -1) : len(own) - _spilled(scores, own[::-1], 1)]
    return [
        TokenScore(Span(span.start - shift, span.end - shift), doubt, chat)
        for span, doubt, chat in (scores[n] for n in own)
    ]


def _spilled(scores: Sequence[TokenScore], inward: Sequence[int], outward: int) -> int:
    """How many tokens at a claim's edge have only caught some doubt from a fault in the next sentence."""
    beyond = [inward[0] + outward * n for n in range(1, _SPILL + 1)]
    fault = max((scores[n].doubt for n in beyond if 0 <= n < len(scores)), default=0.0)
    edge, inner = ([scores[n].doubt for n in part] for part in (inward[:_SPILL], inward[_SPILL:]))
    return _SPILL if max(inner) < 0 < max(edge) < fault - _MARKED_WITHIN else 0


def _blames_proved_words(scores: Sequence[TokenScore], proved: Sequence[Edit]) -> bool:
    """The model is weak at arithmetic and aliases: it doubts "2.5 hours" beside "150 minutes"."""
    worst = max(scores, key=lambda score: score.doubt)
    return worst.doubt > 0 and any(worst.span.overlaps(span) for span, _ in proved)


def _marked(claim: Claim, scores: Sequence[TokenScore], always_from: float = math.inf) -> Span:
    """Whole words: the run of doubtful tokens round the most doubtful, which may skip one at a time."""
    worst = max(range(len(scores)), key=lambda n: scores[n].doubt)
    least = min(scores[worst].doubt - _MARKED_WITHIN, always_from)
    doubtful = {n for n, score in enumerate(scores) if score.doubt >= least}

    def end_of_run(n: int, step: int) -> int:
        while following := [each for each in (n + step, n + 2 * step) if each in doubtful]:
            n = following[0]
        return n

    stretch = Span(scores[end_of_run(worst, -1)].span.start, scores[end_of_run(worst, 1)].span.end)
    words = [token for token in claim.tokens if token.span.overlaps(stretch) and token.pos != "PUNCT"]
    return Span(words[0].span.start, words[-1].span.end) if words else claim.span


def _culprit(alignment: Alignment, marked: Span) -> Culprit:
    """With the evidence's own words, where the claim copies a sentence but for the marked ones."""
    claim, nearest = alignment.claim, alignment.nearest[0]
    stored = claim.sentence.document.original_span
    for swap in swaps(claim, nearest)[:1] if departs_once(claim, nearest) else ():
        if swap.counterpart and swap.span.overlaps(marked):
            return Culprit(stored(swap.span), nearest.document.cite(swap.counterpart))
    return Culprit(stored(marked), None)
