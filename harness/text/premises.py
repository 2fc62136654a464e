"""Cuts from the evidence the text that the NLI model reads beside a claim."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from factlint.harness.text.alignment import Alignment
from factlint.harness.text.document import Document, Sentence
from factlint.harness.text.readings import open_pronoun

# About 400 tokens, which leaves room for the claim in a 512-token window.
WIDE_CHARACTERS = 1800
NEAR_SENTENCES = 3
_SPEAKER = re.compile(r"[A-Z][\w .'-]{0,30}: ")


def is_short(evidence: Sequence[Document]) -> bool:
    """Short evidence is read whole, and needs no search."""
    sentences = sum(len(document.sentences) for document in evidence)
    characters = sum(len(document.text) for document in evidence)
    return characters <= 600 or (sentences <= NEAR_SENTENCES + 1 and characters <= WIDE_CHARACTERS)


def whole_premise(evidence: Sequence[Document]) -> str:
    return join(sentence for document in evidence for sentence in document.sentences)


def near_premise(alignment: Alignment) -> str:
    """The few nearest sentences: little else can distract the model."""
    chosen = alignment.nearest[:NEAR_SENTENCES]
    return join(dict.fromkeys(needed for sentence in chosen for needed in with_context(sentence)))


def close_premise(alignment: Alignment, evidence: Sequence[Document]) -> str:
    """Short evidence whole, and of any other the nearest sentences."""
    return whole_premise(evidence) if is_short(evidence) else near_premise(alignment)


def wide_premise(alignment: Alignment, evidence: Sequence[Document]) -> str:
    """As much as fits, nearest first: a claim may fuse many sentences."""
    if sum(len(document.text) for document in evidence) <= WIDE_CHARACTERS:
        return whole_premise(evidence)
    chosen: dict[Sentence, None] = {}
    size = 0
    for sentence in alignment.related:
        added = [needed for needed in with_context(sentence) if needed not in chosen]
        length = sum(len(needed.text) + 1 for needed in added)
        if not chosen or size + length <= WIDE_CHARACTERS:
            chosen.update(dict.fromkeys(added))
            size += length
    return join(chosen)


def join(sentences: Iterable[Sentence]) -> str:
    """In the order of the evidence, each with its speaker and its full stop."""
    parts = []
    previous = None
    for sentence in sorted(sentences, key=lambda s: (s.document.field or "", s.document.index, s.index)):
        text = sentence.text
        starts_line = sentence.span.start == sentence.line.span.start
        speaker = _SPEAKER.match(sentence.document.text, sentence.line.span.start, sentence.line.span.end)
        if speaker and not starts_line and (previous is None or previous.line is not sentence.line):
            text = speaker[0] + text
        is_open = sentence.span.end == sentence.line.span.end and text[-1] not in ".!?:;,\"')。।"
        parts.append(text + (":" if sentence.line.kind == "heading" else ".") * is_open)
        previous = sentence
    return " ".join(parts)


def with_context(sentence: Sentence) -> list[Sentence]:
    """A sentence, with the one that its pronoun points to and the heading that its list hangs from."""
    sentences = sentence.document.sentences
    earlier = sentences[max(sentence.index - 30, 0) : sentence.index]
    needed = [sentence, *earlier[-1:]] if open_pronoun(sentence) else [sentence]
    if sentence.line.kind in ("item", "row"):
        openers = [
            s for s in earlier if s.line.kind != sentence.line.kind or s.line.indent < sentence.line.indent
        ]
        needed += openers[-1:]
    return needed
