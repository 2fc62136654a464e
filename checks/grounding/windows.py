"""Cuts an output into windows, and chooses the evidence that the grounding model reads beside each.

A window's size is bounded, so the cost grows with the output's length and not with the source's.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from factlint.harness.core.grounding import GroundingText
from factlint.harness.core.records import Span
from factlint.harness.text.abstention import topic
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import Alignment
from factlint.harness.text.claims import Claim
from factlint.harness.text.document import CHAT, Document, Sentence
from factlint.harness.text.parsed_case import ParsedCase
from factlint.harness.text.premises import join, whole_premise, with_context

# The fitted heads depend on these: fit them again after a change.
_OUTPUT_CHARACTERS = 1500
_MOST_CLAIMS = 16
_EVIDENCE_CHARACTERS = 1600
_EVIDENCE_FOR_EACH_OUTPUT_CHARACTER = 1.6
_QUESTION_CHARACTERS = 600


@dataclass(frozen=True)
class Window:
    text: GroundingText
    # Each claim, with what to add to an offset in the cleaned candidate to find it in `text.output`.
    claims: tuple[tuple[Claim, int], ...]


def windows(aligned: AlignedClaims) -> Iterator[Window]:
    sentences, start = aligned.candidate.sentences, 0
    groups = _groups(aligned.alignments)
    for group in groups:
        # Headings and English chat are read too: they say what the claims are about.
        end = len(sentences) if group is groups[-1] else group[-1].claim.sentence.index + 1
        claims = {each.claim.sentence: each.claim for each in group}
        output = f"{group[0].claim.context}: " if start and group[0].claim.context else ""
        placed = []
        for sentence in sentences[start:end]:
            if sentence in claims:
                placed.append((claims[sentence], len(output) - sentence.span.start))
            if sentence in claims or (len(output) < _OUTPUT_CHARACTERS and not _is_foreign_chat(sentence)):
                output += _closed(sentence) + " "
        room = _EVIDENCE_CHARACTERS + int(_EVIDENCE_FOR_EACH_OUTPUT_CHARACTER * len(output))
        evidence = f"{_evidence(group, aligned.evidence, room)} {aligned.situation}".strip()
        yield Window(GroundingText(evidence, _question(aligned.question), output.rstrip()), tuple(placed))
        start = end


def aligned_abstention(case: ParsedCase, clause: Span) -> AlignedClaims:
    """With the evidence nearest to what it calls unknown. "I don't know" leaves that to the question."""
    own = Claim(case.candidate.sentence_at(clause.start), clause)
    sought = case.asked if case.question and not topic(case.candidate, clause) else own
    aligned = case.align(case.sources, "source", (sought,))
    placed = tuple(replace(each, claim=own) for each in aligned.alignments)
    return replace(aligned, candidate=case.candidate, alignments=placed)


def _groups(alignments: Sequence[Alignment]) -> list[Sequence[Alignment]]:
    """The fewest runs of claims that fit a window, of about one size."""
    sizes = [max(len(each.claim.text) / _OUTPUT_CHARACTERS, 1 / _MOST_CLAIMS) for each in alignments]
    share = sum(sizes) / (int(sum(sizes)) + 1)
    groups: dict[int, list[Alignment]] = {}
    before = 0.0
    for alignment, size in zip(alignments, sizes, strict=True):
        groups.setdefault(int((before + size / 2) / share), []).append(alignment)
        before += size
    return list(groups.values())


def _is_foreign_chat(sentence: Sentence) -> bool:
    """It is left out, since a greeting sways the multilingual head's doubt about the claims."""
    return sentence.document.aside_at(sentence.span, CHAT) == sentence.span


def _closed(sentence: Sentence) -> str:
    if sentence.text[-1] in ".!?:;,\"'":
        return sentence.text
    return sentence.text + (":" if sentence.line.kind == "heading" else ".")


def _evidence(group: Sequence[Alignment], evidence: Sequence[Document], room: int) -> str:
    """All of it if it fits. Otherwise the claims take turns at choosing their nearest sentences."""
    if sum(len(document.text) for document in evidence) <= room:
        return whole_premise(evidence)
    chosen: dict[Sentence, None] = {}
    for rank, sentences in enumerate(zip_longest(*(alignment.related for alignment in group))):
        for sentence in filter(None, sentences):
            added = [needed for needed in with_context(sentence) if needed not in chosen]
            length = sum(len(needed.text) + 1 for needed in added)
            if rank == 0 or length <= room:
                chosen.update(dict.fromkeys(added))
                room -= length
    return join(chosen)


def _question(question: Document | None) -> str:
    """A long prompt asks last."""
    text = question.text.replace("\n", " ")[-_QUESTION_CHARACTERS:] if question else ""
    return f"{text}?" if text[-1:].isalnum() else text
