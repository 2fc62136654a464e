"""Whether a reply's final answer is the gold one, where the gold's form lets that be told exactly."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from factlint.checks.answers.choices import Option, gold_options, options_named, options_of
from factlint.checks.answers.gold_lists import extra_members, members_of, places_in
from factlint.checks.answers.gold_sentences import in_order, nearest_claims
from factlint.checks.answers.gold_values import ValueOffers
from factlint.checks.answers.matching import is_one_guess, words_of
from factlint.checks.rules import Equivalence
from factlint.harness.core.inquiry import Inquiry, NliName, Question
from factlint.harness.core.measurements import Mention, RuleSignal
from factlint.harness.core.messages import quoted
from factlint.harness.core.records import ENGLISH, Kind, Span
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import Document
from factlint.harness.text.final_answer import FinalAnswer, concludes
from factlint.harness.text.premises import WIDE_CHARACTERS
from factlint.harness.text.questions import answer_statement, asked_statement, asking_sentence, bare_answer
from factlint.harness.text.vocabulary import new_words
from factlint.harness.text.yes_no import yes_or_no, yes_or_no_span

# The NLI model's answer counts as a yes or a no with this lead over the other.
_CLEAR_LEAD = 0.5
_MOST_MEMBERS_ASKED = 5
_SURE = 0.8
_BRIEF = 3


@dataclass(frozen=True)
class GoldMatcher:
    """Each method gives None where the gold is of another form, or the reply leaves the matter open."""

    gold: Document
    answer: FinalAnswer
    question: Document | None
    # The best NLI model that there is.
    model: NliName | None

    def choice(self) -> Inquiry[Mention | None]:
        options = options_of(self.question.parse.clean.original) if self.question else []
        right = gold_options(self.gold.parse.clean.original.strip(), options)
        if not right:
            return None
        named = options_named(self.answer.deciding, options) or options_named(self.answer.claims, options)
        if len(named) > len(right) == 1 and not self.answer.is_marked:
            named = yield from self._settled_on(named, options)
        wanted = " and ".join(str(each) for each in options if each in right)
        wrong = [
            self._fault("entailment", f"chooses {option}; the answer is {wanted}", span)
            for option, span in named.items()
            if option not in right
        ]
        return self._given() if named.keys() == right else self._not_given(wrong)

    def _settled_on(
        self, named: dict[Option, Span], options: Sequence[Option]
    ) -> Inquiry[dict[Option, Span]]:
        opening = self.answer.claims[0]
        first = options_named([opening], options)
        if (
            len(first) == 1
            and opening.is_fragment
            and opening.sentence.line.kind != "item"
            and ":" not in opening.text
        ):
            return first
        if self.model is None:
            return named
        scores = yield [self._asked(self._stated(f"{each.text} (option {each.label})")) for each in named]
        best = max(
            zip(scores, named, strict=True), key=lambda pair: pair[0].entailment - pair[0].contradiction
        )[1]
        return {best: named[best]}

    def value(self, offers: ValueOffers) -> Mention | None:
        reply = self._reply.text
        if not (offers.right or offers.wrong) and len(self.answer.claims) <= _BRIEF:
            return None
        if offers.right and (not offers.is_final or (offers.wrong and not self.answer.is_worked_out)):
            return None
        if offers.right:
            return (
                self._not_given([]) if is_one_guess(offers.right[0].of(reply), self._said) else self._given()
            )
        says = f"the answer is {offers.gold.of(self.gold.text)}"
        return self._not_given(
            [self._fault("numbers", f"says {span.of(reply)}; {says}", span) for span in offers.wrong[:1]]
        )

    def polarity(self) -> Inquiry[Mention | None]:
        """The yes or no that the gold opens with."""
        wanted = yes_or_no(self.gold)
        statement = self.question and asked_statement(self.question, is_true=True)
        if wanted is None or not (statement or len(self.gold.tokens) <= 2 or self.gold.language != ENGLISH):
            return None
        first = self.answer.claims[0]
        given, span = yes_or_no(self._reply), yes_or_no_span(self._reply)
        if (bare := bare_answer(first.text, self.question)) is not None and (
            given is None or first.sentence.index
        ):
            given, span = bare, first.span
        if given is None and statement and self.model:
            (scores,) = yield [Question(self._on_the_question(), statement, self.model)]
            lead = scores.entailment - scores.contradiction
            given, span = lead > 0 if abs(lead) >= _CLEAR_LEAD else None, first.span
        if given is None or span is None:
            return None
        says = f"says {'yes' if given else 'no'}; the answer is {'yes' if wanted else 'no'}"
        return self._given() if given == wanted else self._not_given([self._fault("negation", says, span)])

    def closed_list(self, proved: Sequence[Equivalence]) -> Inquiry[Mention | None]:
        members = [span.of(self.gold.text) for span in members_of(self.gold, self.question)]
        places = {
            member: places_in(self.answer.claims, member)
            or [each.span for each in proved if words_of(each.evidence_words) == words_of(member)]
            for member in members
        }
        found = [place for each in places.values() for place in each]
        missing = [member for member in members if not places[member]]
        if not found or len(missing) > _MOST_MEMBERS_ASKED:
            return None
        extras = extra_members(self.answer.claims, found, self.question)
        known = [self.gold, *filter(None, [self.question])]
        other_words = (word for claim in self.answer.claims for word in new_words(claim.tokens, known))
        if missing and self.model and any(word.pos != "VERB" for word in other_words):
            # The reply may have another name for a member, which then is no extra one.
            # Shown the whole list, the model would take any member of the same sort for granted.
            others = ", ".join(span.of(self._reply.text) for span in extras)
            premise = f"The text mentions {others}." if extras else self._said
            scores = yield [Question(premise, f"The text mentions {each}.", self.model) for each in missing]
            missing = [
                member for member, each in zip(missing, scores, strict=True) if each.entailment < _SURE
            ]
            extras = extras[len(scores) - len(missing) :]
        faults = [
            self._fault(
                "entities",
                f"adds {quoted(span.of(self._reply.text))}; the answer is {quoted(self.gold.text)}",
                span,
            )
            for span in extras
        ]
        whole = Span(min(each.start for each in found), max(each.end for each in found))
        faults += [
            self._fault("coverage", f"leaves out {quoted(member)}", whole, "omitted") for member in missing
        ]
        return self._not_given(faults) if faults else self._given()

    @property
    def _reply(self) -> Document:
        return self.answer.claims[0].sentence.document

    @property
    def _said(self) -> str:
        return said(self.answer.claims)

    def _on_the_question(self) -> str:
        """The question lends support to a yes, so it leads only a reply that leans on it: "It isn't."."""
        assert self.question
        claims, asking = self.answer.claims, asking_sentence(self.question)
        if (
            len(new_words(asking.tokens, [self._reply])) * 2 > len(asking.content_lemmas)
            and len(claims) <= _BRIEF
        ):
            return f"{asking.text} {self._said}"
        return in_order([*{*nearest_claims(claims, asking.tokens, None), *filter(concludes, claims[-2:])}])

    def _stated(self, answer: str) -> str:
        return (self.question and answer_statement(answer, self.question)) or f"The answer is {answer}."

    def _asked(self, hypothesis: str) -> Question:
        lead = f"{asking_sentence(self.question).text} " if self.question else ""
        return Question(lead + self._said, hypothesis, self.model or "first")

    def _given(self) -> Mention:
        return Mention(self.gold.cite(Span(0, len(self.gold.text))), 1.0)

    def _not_given(self, faults: Sequence[RuleSignal]) -> Mention:
        return Mention(self.gold.cite(Span(0, len(self.gold.text))), 0.0, signals=tuple(faults))

    def _fault(self, check: str, message: str, span: Span, kind: Kind = "contradicted") -> RuleSignal:
        evidence = self.gold.cite(Span(0, len(self.gold.text)))
        return RuleSignal(
            "final_answer", kind, "certain", message, self._reply.original_span(span), evidence, check=check
        )


def said(claims: Sequence[Claim]) -> str:
    """Of a long reply, its start and its end: that is where it answers."""
    text = " ".join(claim.text for claim in claims)
    half = WIDE_CHARACTERS // 4
    return text if len(text) <= 2 * half else f"{text[:half]} ... {text[-half:]}"
