"""Turns a bare yes or no into the statement that it makes."""

from __future__ import annotations

import re

from factlint.harness.text.document import Document

_BARE_REPLY = re.compile(
    r"((?P<no>no|nope|(absolutely|certainly|definitely|of course) not)"
    r"|yes|yep|yeah|absolutely|certainly|definitely|of course)"
    r"(,? (it|they|he|she|you|we|there|that) \w+(n't| not)?)?\W*",
    re.IGNORECASE,
)
_REQUEST = re.compile(r"(can|could|would|will) you |do you know ", re.IGNORECASE)


def is_yes_no_question(question: Document) -> bool:
    last = question.sentences[-1]
    return last.tokens[0].pos == "AUX" and not _REQUEST.match(last.text)


def statement_of(reply: str, question: Document) -> str | None:
    """For "No." and "Is the shop open?", "the shop is not open."."""
    bare = _BARE_REPLY.fullmatch(reply)
    if not bare or not is_yes_no_question(question):
        return None
    sentence = question.sentences[-1]
    auxiliary = sentence.tokens[0]
    if len(sentence.tokens) < 3 or sentence.tokens[1].dep == "neg":
        return None
    is_no = bool(bare["no"])
    subject = next((t for t in sentence.tokens[1:] if t.dep in ("nsubj", "nsubjpass", "expl")), None)
    end = max(token.span.end for token in question.subtree(subject)) if subject else auxiliary.span.end
    start, rest = (
        question.text[auxiliary.span.end : end].strip(),
        question.text[end : sentence.span.end].strip(" ?"),
    )
    if start and rest:
        return f"{start} {auxiliary.lower}{' not' * is_no} {rest}."
    # The parser often misreads a question. Without its auxiliary it is clumsy, but a model can read it.
    return f"{'it is not true that ' * is_no}{start or rest}."


def with_question(question: Document, reply: str) -> str:
    asked = question.text.replace("\n", " ")
    return f"{asked}{'?' if asked[-1].isalnum() else ''} {reply}"
