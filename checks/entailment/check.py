"""The entailment check: asks the NLI models whether the evidence bears out each claim."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import ClassVar, Literal

from factlint.checks.entailment.culprits import find_culprit
from factlint.harness.core.certainty import SAME_SUBJECT, UNRELATED, has_certain_signal
from factlint.harness.core.inquiry import Inquiry, Question, ask
from factlint.harness.core.measurements import NliScores, RuleSignal, Support, View
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Sentence, Token
from factlint.harness.text.premises import close_premise, is_short, wide_premise
from factlint.harness.text.questions import answer_statement, is_yes_no_question, statement_of, with_question
from factlint.harness.text.readings import Edit, readings

# Above this the model is believed without a further question.
SURE = 0.95
# With this share of new words a claim is a free paraphrase, in which the model sees false contradictions.
_REWORDED = 0.3
# A contradiction this strong stands even in a free paraphrase.
_BEYOND_DOUBT = 0.99
# With no more entailment than this, the model bears out a rule that accuses the claim.
_CONFIRMS = 0.2
# So many characters of figures do not agree by chance.
_LONG_STRETCH = 100
_RETRACTION = re.compile(r"(\w+,? )?(this|that|it)\b.{0,30}\b(false|untrue|wrong|myth|not true)\b", re.I)


@dataclass(frozen=True)
class _Attempt:
    """One way to put a claim to the model, with or without the question before the evidence."""

    hypothesis: str
    lead: str = ""


@dataclass(frozen=True)
class EntailmentCheck:
    name: ClassVar[str] = "entailment"
    version: ClassVar[int] = 3

    has_second_model: bool = False
    second_reads: Literal["near", "wide"] = "near"

    def weigh(
        self,
        support: Support,
        alignment: Alignment,
        aligned: AlignedClaims,
        edits: tuple[Edit, ...],
        new: Sequence[Token],
        has_fallback: bool,
    ) -> Inquiry[Support]:
        """`support` with the NLI models' scores.

        `new` are the claim's words that the evidence lacks. `has_fallback` is true if a source may yet
        support what this evidence does not speak of.
        """
        if aligned.mode == "reference" and not has_fallback and is_refuted(support):
            return support
        if aligned.mode == "source" and repeats_a_premise(support.signals, aligned):
            aligned = aligned if is_bare_reply(aligned) else replace(aligned, question=None)
        evidence = aligned.evidence
        near = close_premise(alignment, evidence)
        attempt, belief = yield from _best_attempt(near, _attempts(alignment.claim, aligned, edits))
        beliefs: dict[View, NliScores] = {"near": belief}
        wide = near if is_short(evidence) else wide_premise(alignment, evidence)
        if wide != near:
            beliefs["wide"] = yield from ask(attempt.lead + wide, attempt.hypothesis)
        if has_fallback and belief.entailment < 1 - SURE and support.new_words > SAME_SUBJECT:
            return replace(support, beliefs=beliefs)
        if self.has_second_model and _is_open(beliefs, support, len(alignment.nearest) == 1):
            beliefs["second"] = yield from ask(attempt.lead + near, attempt.hypothesis, "second")
            if self.second_reads == "wide" and "wide" in beliefs:
                beliefs["second_wide"] = yield from ask(attempt.lead + wide, attempt.hypothesis, "second")
        support = replace(support, beliefs=beliefs)
        if lacks_a_culprit(support):
            culprit = yield from find_culprit(
                alignment, attempt.lead + near, edits, new, every_view_contradicts(support)
            )
            support = replace(support, culprit=culprit)
        return support


def look_closely(
    alignment: Alignment, aligned: AlignedClaims, edits: tuple[Edit, ...], *, second_too: bool
) -> Inquiry[dict[View, NliScores]]:
    """At a claim that a grounding model doubts: alone, beside its nearest evidence."""
    is_cheap = is_short(aligned.evidence)
    near = close_premise(alignment, aligned.evidence)
    attempts = _attempts(alignment.claim, aligned, edits, as_written=is_cheap)
    # Each wording costs a pass, so beside long evidence only the likeliest is tried.
    attempt, belief = yield from _best_attempt(near, attempts if is_cheap else [next(attempts)])
    beliefs: dict[View, NliScores] = {"near": belief}
    if second_too:
        beliefs["second"] = yield from ask(attempt.lead + near, attempt.hypothesis, "second")
    return beliefs


def _best_attempt(premise: str, attempts: Iterable[_Attempt]) -> Inquiry[tuple[_Attempt, NliScores]]:
    attempt, *others = dict.fromkeys(attempts)
    belief = yield from ask(attempt.lead + premise, attempt.hypothesis)
    if others and belief.entailment < SURE:
        answers = yield [Question(other.lead + premise, other.hypothesis) for other in others]
        best, best_belief = max(zip(others, answers, strict=True), key=lambda tried: tried[1].entailment)
        if best_belief.entailment > max(belief.entailment, 0.5):
            return best, best_belief
    return attempt, belief


def lacks_a_culprit(support: Support) -> bool:
    """Whether the models doubt a claim, and nothing shows which of its words are at fault."""
    entailments = [belief.entailment for belief in support.beliefs.values()]
    is_marked = support.culprit or any(signal.strength != "weak" for signal in support.signals)
    return bool(entailments) and fmean(entailments) < 0.5 and not is_marked


def is_refuted(support: Support) -> bool:
    """Whether a rule has proved a contradiction, so that no model could change the verdict or its reason."""
    return has_certain_signal([signal for signal in support.signals if signal.kind == "contradicted"])


def repeats_a_premise(signals: Sequence[RuleSignal], aligned: AlignedClaims) -> bool:
    """A model that reads the question takes it as evidence, and cannot doubt a false value taken from it."""
    question, output = aligned.question, aligned.candidate.parse.clean.original
    return question is not None and any(
        signal.rule == "mismatch" and signal.candidate_span.of(output) in question.text
        for signal in signals
        if signal.strength != "weak"
    )


def every_view_contradicts(support: Support) -> bool:
    return bool(support.beliefs) and all(belief.contradiction > 0.5 for belief in support.beliefs.values())


def _is_open(beliefs: dict[View, NliScores], support: Support, is_one_sentence: bool) -> bool:
    """Whether a second opinion could change the verdict."""
    best = max(beliefs.values())
    is_accused = any(signal.strength == "likely" for signal in support.signals)
    if has_certain_signal(support.signals):
        return False
    if best.entailment >= SURE:
        return is_accused
    is_beyond_doubt = best.contradiction >= _BEYOND_DOUBT and support.new_words < UNRELATED
    # Against several sentences, the first model sees contradictions that are not there.
    if is_one_sentence and (is_beyond_doubt or (is_accused and best.entailment <= _CONFIRMS)):
        return False
    is_clear_contradiction = best.contradiction >= SURE and (support.signals or support.new_words < _REWORDED)
    return best.entailment > 1 - SURE or not (is_accused or is_clear_contradiction)


def is_verbatim(alignment: Alignment) -> bool:
    """Whether the evidence holds the claim whole and unchanged, down to what its pronoun points to."""
    claim = alignment.claim
    if alignment.nearest[0].document.text == claim.sentence.document.text:
        return True
    if _is_stretch_of_a_list(claim) and f" {claim.text}" in alignment.nearest[0].document.text:
        return True
    # A bare "Yes." or "Free" means something else wherever it stands.
    if claim.context or claim.is_fragment:
        return False
    twins = [s for s in alignment.nearest if _bare(s.text) == _bare(claim.text) and _stands_alone(s)]
    return any(_bare(readings(Claim(twin, twin.span))[0]) == _bare(readings(claim)[0]) for twin in twins)


def _is_stretch_of_a_list(claim: Claim) -> bool:
    """An endless sentence is cut into several claims. Those after its opening words may be figures alone."""
    return len(claim.text) >= _LONG_STRETCH and not claim.context and not any(map(str.isalpha, claim.text))


def _stands_alone(sentence: Sentence) -> bool:
    """Whether it is asserted as it stands: not an item of some list, and not taken back next."""
    following = sentence.document.sentences[sentence.index + 1 : sentence.index + 2]
    return sentence.line.kind == "prose" and not any(_RETRACTION.match(each.text) for each in following)


def _bare(text: str) -> str:
    return text.rstrip(" .").replace(" ,", ",")


def is_bare_reply(aligned: AlignedClaims) -> bool:
    """Whether the whole output means nothing without its question, as "No." and "In 1987." do."""
    if aligned.question is None or len(aligned.alignments) != 1:
        return False
    claim = aligned.alignments[0].claim
    is_command = any(token.tag == "VB" and token.dep == "ROOT" for token in claim.tokens[:-1])
    return is_yes_or_no(claim, aligned) or (claim.is_fragment and not claim.context and not is_command)


def is_yes_or_no(claim: Claim, aligned: AlignedClaims) -> bool:
    return bool(aligned.question and statement_of(claim.text, aligned.question))


def _attempts(
    claim: Claim, aligned: AlignedClaims, edits: tuple[Edit, ...], *, as_written: bool = True
) -> Iterator[_Attempt]:
    wordings = dict.fromkeys([(), edits] if as_written else [edits])
    texts = [text for each in wordings for text in readings(claim, each, aligned.evidence)]
    question = aligned.question
    if question is None:
        yield from map(_Attempt, texts)
        return
    lead = with_question(question, "")
    is_reference = aligned.mode != "source"
    situation = f"{aligned.situation} " if aligned.situation else ""
    if statement := statement_of(claim.text, question):
        yield _Attempt(statement, lead if is_reference else situation)
    elif is_bare_reply(aligned) and not is_reference:
        stated = [answer_statement(text, question) for text in texts]
        yield from (_Attempt(text, situation) if text else _Attempt(lead + texts[0], lead) for text in stated)
    elif claim.is_fragment and not claim.context:
        # A fragment means nothing without its question: "Liverpool."
        yield from (_Attempt(lead + text, lead) for text in texts)
    else:
        yield from (_Attempt(text, situation) for text in texts)
        # The evidence may itself lean on the question. A yes/no question, though, would lend support.
        if is_reference or not is_yes_no_question(question):
            yield from (_Attempt(text, lead) for text in (texts[0], texts[-1]))
