"""Gathers the values that a claim may have been worked out from, with what the words say of each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, takewhile

from factlint.checks.values.cues import cue
from factlint.checks.values.dates.periods import Date
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.index import Scanner, index_values
from factlint.checks.values.owners import V, ValueMention, clause_of, standing_in_question, stem
from factlint.checks.values.pairing import NEARBY_SENTENCES
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.checks.values.units import COUNT
from factlint.harness.core.records import Span
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Document, Sentence, Token
from factlint.harness.text.phrases import fold

# With more operands than this, some sum or ratio would match any number by chance.
MOST_OPERANDS = 8
# Evidence as short as this is a word problem: all that it gives is there to be used.
_PROBLEM_SENTENCES, _PROBLEM_VALUES, _PROBLEM_CHARACTERS = 6, 5, 500
_REACH = 200  # characters on either side of a value
_NEAR = 8  # tokens
_STATE_VERBS = ("have", "be", "remain", "own", "hold", "contain", "cost", "weigh", "leave", "end")


@dataclass(frozen=True)
class Operand:
    mention: ValueMention[Quantity]
    document: Document
    # Whether it is given for one of something: "each box holds 8", "$12 per user".
    is_rate: bool = False
    # The stem of that something, if the words name it.
    basis: str = ""
    # Whether it is given as an outcome: "there are now 54", "40 in all".
    is_total: bool = False
    subject: str = ""
    verb: str = ""
    # 1 for a gain or an excess and -1 for a loss or a shortfall, as its own clause tells it.
    change: int = 0
    # The same for what the claim counts; 0 if the words do not say whose gain it is.
    sign: int = 0

    @property
    def quantity(self) -> Quantity:
        return self.mention.value

    @property
    def noun(self) -> str:
        return self.mention.noun

    @property
    def is_tied(self) -> bool:
        """Whether its words tie it to another value."""
        return (
            self.is_rate or self.is_total or self.change != 0 or self.quantity.family in ("share", "multiple")
        )

    @property
    def words(self) -> str:
        return self.quantity.span.of(self.document.text)


def is_amount(quantity: Quantity, document: Document) -> bool:
    is_article = quantity.faint and quantity.span.of(document.text).lower().startswith("a")
    is_article = is_article and not quantity.is_fraction
    return not (quantity.code or quantity.top is not None or quantity.family == "rank" or is_article)


def words_round(sentence: Sentence, span: Span, reach: int = _REACH) -> str:
    """The folded sentence, less the value itself, whose "more than" compares nothing."""
    text, whole = sentence.document.text, sentence.span
    before = text[max(whole.start, span.start - reach) : span.start]
    return fold(f"{before} | {text[span.end : min(whole.end, span.end + reach)]}")


# The same words are asked about for every pair of operands.
@lru_cache(maxsize=256)
def says(words: str, name: str) -> bool:
    return cue(name).near(words, 0, len(words))


@dataclass(frozen=True, eq=False)
class Problem:
    """One value of a claim, taken as the answer to a sum."""

    aligned: AlignedClaims
    alignment: Alignment
    span: Span
    # The results of the output's earlier steps.
    earlier: Sequence[Operand] = ()

    @cached_property
    def claim_words(self) -> str:
        return words_round(self.alignment.claim.sentence, self.span)

    @cached_property
    def verb(self) -> str:
        return verb_of(self.aligned.candidate, self.span).lemma

    @property
    def is_state(self) -> bool:
        """Whether the claim tells how much there is, and not how much was done."""
        return self.verb in _STATE_VERBS

    @cached_property
    def is_last(self) -> bool:
        """Whether the output gives no value after it, as it would after a step of its working."""
        mentions = index_values(self.aligned.candidate, scan_quantities, self.aligned.locale).mentions
        return all(each.value.span <= self.span for each in mentions[-1:])

    @cached_property
    def given_words(self) -> str:
        sentences = [
            *self._sentences,
            *(self.aligned.question.sentences[-2:] if self.aligned.question else ()),
        ]
        return " ".join(fold(sentence.text[: 2 * _REACH]) for sentence in sentences)

    @cached_property
    def is_closed(self) -> bool:
        """Whether the evidence is a few sentences with a few values."""
        evidence, locale = self.aligned.evidence, self.aligned.locale
        return (
            len(evidence) <= _PROBLEM_SENTENCES
            and sum(len(document.sentences) for document in evidence) <= _PROBLEM_SENTENCES
            and sum(len(document.text) for document in evidence) <= _PROBLEM_CHARACTERS
            and sum(len(index_values(each, scan_quantities, locale).mentions) for each in evidence)
            <= _PROBLEM_VALUES
        )

    @cached_property
    def pools(self) -> list[list[Operand]]:
        """Ever wider sets of operands: the user's and the nearest sentence's come first."""
        pool, pools = [*self._operands(self._asked(scan_quantities)), *self.earlier[-2:]], []
        for sentences in [self._sentences] if self.is_closed else [[each] for each in self._sentences]:
            pool = [*pool, *self._operands(self._in(sentences, scan_quantities))]
            pools.append(pool[:MOST_OPERANDS])
        return pools

    @property
    def operands(self) -> list[Operand]:
        """The widest of the pools."""
        return self.pools[-1] if self.pools else []

    @cached_property
    def factors(self) -> list[Operand]:
        """The claim's other values, to which it may apply a rate: "3 tickets", "a year"."""
        mentions = self._in([self.alignment.claim.sentence], scan_quantities)
        others = [(document, each) for document, each in mentions if each.value.span != self.span]
        return [Operand(each, document) for document, each in others if each.value.is_plain]

    def is_repeated(self, operand: Operand) -> bool:
        """Whether the output gives the operand too."""
        mentions = index_values(self.aligned.candidate, scan_quantities, self.aligned.locale).near(
            operand.mention
        )
        return any(
            each.value.amount == operand.quantity.amount and each.value.span != self.span for each in mentions
        )

    @cached_property
    def dates(self) -> list[tuple[Document, Date]]:
        mentions = [*self._asked(scan_dates), *self._in(self._sentences, scan_dates)]
        return [(document, mention.value) for document, mention in mentions[:MOST_OPERANDS]]

    @cached_property
    def _sentences(self) -> Sequence[Sentence]:
        if self.is_closed:
            return [sentence for document in self.aligned.evidence for sentence in document.sentences]
        return self.alignment.nearest[:NEARBY_SENTENCES]

    def _in(
        self, sentences: Sequence[Sentence], scanner: Scanner[V]
    ) -> list[tuple[Document, ValueMention[V]]]:
        return [
            (each.document, mention)
            for each in sentences
            for mention in index_values(each.document, scanner, self.aligned.locale).by_sentence.get(
                each.index, []
            )[:MOST_OPERANDS]
        ]

    def _asked(self, scanner: Scanner[V]) -> list[tuple[Document, ValueMention[V]]]:
        question = self.aligned.question
        if question is None:
            return []
        mentions = index_values(question, scanner, self.aligned.locale).mentions[-_PROBLEM_VALUES:]
        return [(question, m) for m in mentions if standing_in_question(question, m.value.span) != "premise"]

    def _operands(self, mentions: list[tuple[Document, ValueMention[Quantity]]]) -> Iterator[Operand]:
        for document, mention in mentions:
            quantity = mention.value
            if not is_amount(quantity, document):
                continue
            verb, change = verb_of(document, quantity.span), _change(document, quantity)
            subject = clause_of(document, quantity.span).subject
            beside = " ".join([*mention.frame, *(child.lower for child in document.children(verb)[:_NEAR])])
            basis = _basis(document, mention)
            yield Operand(
                mention,
                document,
                is_rate=_is_rate(document, mention) or self._is_counted_elsewhere(basis, mention),
                basis=basis,
                is_total=says(beside, "total") or says(beside, "now"),
                subject=subject.lower if subject else "",
                verb=verb.lemma,
                change=change,
                sign=change and change * self._course * self._side(document, mention),
            )

    def _is_counted_elsewhere(self, noun: str, mention: ValueMention[Quantity]) -> bool:
        """In "A spider has 8 legs. There are 6 spiders", the 8 is for one of them."""
        counts = self._in(self._sentences, scan_quantities) if noun and self.is_closed else []
        places = {each.sentence for _, each in counts if each.noun == noun and each.value.unit == COUNT}
        return bool(places) and mention.sentence not in places and noun != mention.noun

    @cached_property
    def _course(self) -> int:
        """-1 where the outcome is given and the start is wanted, which turns every sign round."""
        return -1 if says(self.claim_words, "at_first") else int(not says(self.given_words, "now"))

    def _side(self, document: Document, mention: ValueMention[Quantity]) -> int:
        """1 if a gain or a loss is that of the claim's subject, -1 if it is the other party's, or else 0."""
        span = mention.value.span
        subject, its_subject = (
            clause_of(self.aligned.candidate, self.span).subject,
            clause_of(document, span).subject,
        )
        if not (subject and its_subject) or says(self.claim_words, "comparison"):
            return 0
        than = next((token for token in tokens_after(document, span) if token.lower == "than"), None)
        if than:
            other = document.tokens[than.index + 1 : than.index + 3]
            return 1 if subject.lower == its_subject.lower else -(subject.lower in (t.lower for t in other))
        if not self.is_state:
            return 0
        if mention.frame[1] in ("him", "her", "them", subject.lower):  # "his aunt gave him 9"
            return -int(mention.frame[1] == subject.lower or self._is_first_named(subject))
        if its_subject.lower == subject.lower or its_subject.pos == "PRON":
            return int(its_subject.pos != "PRON" or self._is_first_named(subject))
        # What anyone eats or breaks is gone.
        return int(says(verb_of(document, span).lemma, "destroy"))

    def _is_first_named(self, subject: Token) -> bool:
        """Whether a pronoun of the evidence would stand for the claim's subject."""
        subjects = (t for t in self._sentences[0].tokens[:_REACH] if t.dep in ("nsubj", "nsubjpass"))
        return subject.pos == "PRON" or subject.lower == next((token.lower for token in subjects), "")


def tokens_after(document: Document, span: Span, count: int = 4) -> Sequence[Token]:
    last = document.tokens_in(span)[-1].index
    return document.tokens[
        last + 1 : min(last + 1 + count, document.sentence_at(span.start).tokens[-1].index + 1)
    ]


def following_words(document: Document, span: Span) -> list[str]:
    return [token.lower for token in tokens_after(document, span)]


def verb_of(document: Document, span: Span) -> Token:
    token = document.tokens_in(span)[-1]
    for _ in range(_NEAR):
        token = token if token.pos in ("VERB", "AUX") else document.head(token)
    return token


def _change(document: Document, quantity: Quantity) -> int:
    following = following_words(document, quantity.span)
    if "than" in following:
        return -1 if says(" ".join(following), "shortfall") else 1
    verb = verb_of(document, quantity.span).lemma
    change = -1 if says(verb, "loss") or says(verb, "destroy") else int(says(verb, "gain"))
    # In a trade, the money goes the other way than the goods.
    return -change if quantity.unit.is_money and says(verb, "trade") else change


def _basis(document: Document, mention: ValueMention[Quantity]) -> str:
    """The "row" of "12 trees per row", "each row has 12 trees" and "a row holds 12 trees"."""
    span = mention.value.span
    for word, noun in pairwise(takewhile(lambda token: token.pos != "NUM", tokens_after(document, span, 5))):
        if says(word.lower, "each") and noun.pos == "NOUN":
            return stem(noun)
    subject, verb = clause_of(document, span).subject, verb_of(document, span)
    if subject is None or subject.pos != "NOUN":
        return ""
    determiners = {child.lower for child in document.children(subject) if child.dep in ("det", "poss")}
    is_generic = determiners <= {"a", "an"} and verb.lemma in _STATE_VERBS and verb.tag in ("VBZ", "VBP")
    return stem(subject) if is_generic or determiners & {"each", "every"} else ""


def _is_rate(document: Document, mention: ValueMention[Quantity]) -> bool:
    quantity = mention.value
    subject = clause_of(document, quantity.span).subject
    determiners = {t.lower for t in [subject, *document.children(subject)]} if subject else set()
    following = []
    for token in tokens_after(document, quantity.span, _NEAR):
        if token.pos in ("NUM", "CCONJ") or token.text in (".", ",", ";"):
            break
        following.append(token.lower)
    first = document.tokens_in(quantity.span)[0].index
    # "12 rows of 20 seats", "packs of 6"
    is_size = mention.frame[1] in ("of", "with") and document.tokens[first - 2].tag == "NNS"
    # "A pen costs $2", but not "a club raised $200".
    is_price = quantity.unit.is_money and bool(determiners & {"a", "an", "one"})
    is_price = is_price and verb_of(document, quantity.span).lemma in (*_STATE_VERBS, "sell", "price")
    is_each = says(" ".join([*mention.frame[:2], *following]), "each") or bool(
        determiners & {"each", "every"}
    )
    return (
        bool(quantity.per) or quantity.family == "speed" or is_each or is_size or is_price or "/" in following
    )
