"""Lets a check question the NLI models one claim at a time, while the models see large batches.

An inquiry is a generator: it yields questions, is sent their answers, and may then ask more.
"""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from factlint.harness.core.measurements import NliScores

Outcome = TypeVar("Outcome")
NliName = Literal["first", "second", "multilingual"]


class Question(NamedTuple):
    premise: str
    hypothesis: str
    model: NliName = "first"


Inquiry: TypeAlias = Generator[list[Question], list[NliScores], Outcome]


class Nli(Protocol):
    def predict(self, pairs: Sequence[tuple[str, str]]) -> list[NliScores]: ...


def ask(premise: str, hypothesis: str, model: NliName = "first") -> Inquiry[NliScores]:
    return (yield [Question(premise, hypothesis, model)])[0]


def together(inquiries: Sequence[Inquiry[Outcome]]) -> Inquiry[list[Outcome]]:
    """Run inquiries side by side, pooling their questions round by round."""
    outcomes: dict[int, Outcome] = {}
    replies: dict[int, list[NliScores] | None] = dict.fromkeys(range(len(inquiries)))
    while replies:
        asked: dict[int, list[Question]] = {}
        for position, reply in replies.items():
            try:
                inquiry = inquiries[position]
                asked[position] = next(inquiry) if reply is None else inquiry.send(reply)
            except StopIteration as end:
                outcomes[position] = end.value
        pooled = [question for questions in asked.values() for question in questions]
        beliefs = iter((yield pooled) if pooled else [])
        replies = {position: [next(beliefs) for _ in questions] for position, questions in asked.items()}
    return [outcomes[position] for position in range(len(inquiries))]


def settle(inquiry: Inquiry[Outcome], models: Mapping[NliName, Nli]) -> Outcome:
    """Answer an inquiry's questions until it ends."""
    try:
        questions = next(inquiry)
        while True:
            answers: dict[Question, NliScores] = {}
            for name, nli in models.items():
                its = [question for question in questions if question.model == name]
                answers.update(zip(its, nli.predict([question[:2] for question in its]), strict=True))
            questions = inquiry.send([answers[question] for question in questions])
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
