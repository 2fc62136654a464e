"""A field of JSON in the output, against the words that evidence in prose gives to each of its values."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from factlint.checks.records.amounts import (
    Amount,
    amounts_at,
    check_of,
    relate_exactly,
    unit_in,
    whole_amounts,
)
from factlint.checks.records.clauses import denial_of, is_asserted
from factlint.checks.records.outcomes import Field, Outcome, Proof, Scene, quoted
from factlint.checks.records.words import Names, keys_in, listed, stretches, words_in
from factlint.checks.values.quantities.amounts import Quantity
from factlint.checks.values.value import Relation
from factlint.harness.core.measurements import RuleSignal, Strength
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Sentence

# With no more words than this, a stretch is a label: "Total due: $90".
_LONGEST_LABEL = 3


class _Stated(NamedTuple):
    sentence: Sentence
    amount: Amount
    # Of the words that say what it is.
    keys: frozenset[str]


@dataclass(frozen=True)
class ProseFields:
    scene: Scene
    _read: dict[Sentence, list[_Stated]] = field(default_factory=dict)

    def outcomes(self, own: Field, alignment: Alignment) -> Iterator[Outcome]:
        sentences = [each for each in alignment.related if self.scene.is_prose(each) and _is_about(own, each)]
        amounts = whole_amounts(own.cell, self.scene.aligned.locale)
        if own.cell.is_null:
            # It claims nothing, unless the evidence speaks of its key.
            keys, nearest = _telling_keys(own.cell.column.name), alignment.nearest[0]
            if not any(keys <= keys_in(sentence.text) for sentence in alignment.related):
                yield Proof(own.span, nearest.document.cite(nearest.span))
        elif own.cell.truth is not None:
            yield from _flag(own, sentences)
        elif len(amounts) == len(own.record.by_column[own.cell.column]) == 1:
            yield from self._amount(own, amounts[0], sentences)

    def _amount(self, own: Field, amount: Amount, sentences: Sequence[Sentence]) -> Iterator[Outcome]:
        name = own.cell.column.name
        if isinstance(amount, Quantity) and amount.family == "count" and (unit := unit_in(name)):
            amount = replace(amount, unit=unit)
        related = {
            each: relation
            for sentence in sentences
            for each in self._stated(sentence)
            if not _is_year_beside(amount, each)
            and (relation := relate_exactly(amount, each.amount, self.scene.tolerance)) != Relation.UNRELATED
        }
        keys = _telling_keys(name)
        named = [each for each in related if keys <= each.keys]
        others = frozenset().union(*(_telling_keys(column.name) for column in own.grid.columns)) - keys
        if named and all(related[each] <= Relation.FOLLOWS for each in named):
            yield Proof(own.span, named[0].sentence.document.cite(named[0].amount.span))
        elif named and all(related[each].differs for each in named):
            stated = min(named, key=lambda each: len(each.keys))
            found = [each for each, relation in related.items() if relation.agrees]
            # Prose may give the right value under another word, but then it is not another field's.
            is_misplaced = bool(found) and all(each.keys & others for each in found)
            is_sure = len(named) == 1 and (is_misplaced or len(stated.keys) <= _LONGEST_LABEL - bool(found))
            strength: Strength = "certain" if is_sure and related[stated] == Relation.CONFLICTS else "likely"
            document, span = stated.sentence.document, stated.amount.span
            message = f"says {own.cell.text}; the {document.field} says {span.of(document.text)}"
            evidence, check = document.cite(span), check_of(amount)
            yield RuleSignal(
                "prose_field", "contradicted", strength, message, own.span, evidence, check=check
            )

    def _stated(self, sentence: Sentence) -> list[_Stated]:
        if sentence not in self._read:
            text = sentence.document.text
            amounts = amounts_at(text, sentence.span, self.scene.aligned.locale)
            parts = stretches(text, sentence.span, [amount.span for amount in amounts])
            self._read[sentence] = [
                _Stated(sentence, amount, frozenset(k for k in keys_in(part.of(text)) if not k[0].isdigit()))
                for amount, part in zip(amounts, parts, strict=True)
            ]
        return self._read[sentence]


def _is_year_beside(amount: Amount, stated: _Stated) -> bool:
    """As in "2024 revenue of €78 million", which is no other amount of money."""
    written = stated.amount.span.of(stated.sentence.document.text)
    return amount.family == "money" and bool(re.fullmatch(r"(?:19|20)\d\d", written))


def _telling_keys(name: str) -> frozenset[str]:
    """Less those for its sort or its unit, which prose leaves unsaid: "due date", "weight kg"."""
    telling = (word for word in words_in(name) if word.text not in listed("sort") and not unit_in(word.text))
    return keys_in(" ".join(word.text for word in telling)) or keys_in(name)


def _is_about(own: Field, sentence: Sentence) -> bool:
    """Where several fields have one key, whether a sentence names this one's record or outer key alone."""
    column, grid = own.cell.column, own.grid
    if len(grid.records) > 1 or grid.place:
        found = grid.labels.mentions(words_in(sentence.text))
        return {label.things[0][0] for label in found if len(label.things) == 1} == {own.record}
    is_repeated = bool(column.outer) and sum(other.name == column.name for other in grid.columns) > 1
    return not is_repeated or keys_in(column.outer[-1]) <= keys_in(sentence.text)


def _flag(own: Field, sentences: Sequence[Sentence]) -> Iterator[Outcome]:
    name = Names([(own.grid.own_words(own.cell.column), None)])
    found = [
        (each, named.span)
        for each in sentences
        for named in name.mentions(words_in(each.document.text, each.span))
    ]
    # That prose names a thing does not say that it is so ("to be paid by Friday"), so only a denial counts.
    if (
        len(found) == 1
        and is_asserted(found[0][0].tokens, found[0][1])
        and denial_of(found[0][0].tokens, found[0][1])
    ):
        sentence = found[0][0]
        evidence = sentence.document.cite(sentence.span)
        message = f'says {own.cell.text}; the {evidence.field} says "{quoted(sentence.text)}"'
        fault = RuleSignal(
            "prose_flag", "contradicted", "certain", message, own.span, evidence, check="negation"
        )
        yield fault if own.cell.truth else Proof(own.span, evidence)
