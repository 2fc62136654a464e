"""Finds greetings and refusals in any language, mostly by how near they are in meaning to some examples."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

import yaml

from factlint.harness.core.records import Span
from factlint.harness.text.document import CHAT, REFUSAL, Aside, Document, Parse, Sentence
from factlint.harness.text.languages import PAUSES
from factlint.harness.text.languages.rewriting import (
    greeting_by_name,
    opening_yes_or_no,
    says_source_is_silent,
)

if TYPE_CHECKING:
    from factlint.harness.text.alignment import Embed

# The least cosine with an example. A clause must come nearer, for it may be the start of a claim.
_SENTENCE, _CLAUSE = 0.6, 0.75
_LONGEST_ASIDE = 200
# In characters: a letter's opening, or a line of its signature.
_LONGEST_ADDRESS = 40


def with_asides(parse: Parse, embed: Embed, *, is_reply: bool) -> Parse:
    """The parse, with the sentences and opening clauses that state nothing as its asides."""
    document = Document(parse)
    found = _by_meaning(document, embed)
    for sentence in (*document.sentences[:1], *document.sentences[-1:]):
        # The name hides it from the examples.
        span = greeting_by_name(document.text, sentence.span, parse.language)
        if span and (sentence not in found or found[sentence].span.end < span.end):
            found[sentence] = Aside(CHAT, span)
    found |= {each: Aside(REFUSAL, span) for each in document.sentences if (span := _refusal(each))}
    found |= {each: Aside(CHAT, each.span) for each in _addresses(document, found)}
    # Chat may be all that there is to judge, as in a translation.
    if _is_all_chat(document, found):
        return parse
    if is_reply and not _is_all_chat(document, explained := found | _yes_or_no(document, found)):
        found = explained
    return replace(parse, asides=tuple(found[each] for each in document.sentences if each in found))


def _is_all_chat(document: Document, found: Mapping[Sentence, Aside]) -> bool:
    return all(found.get(each) == Aside(CHAT, each.span) for each in document.sentences)


def _by_meaning(document: Document, embed: Embed) -> dict[Sentence, Aside]:
    tried = [(sentence, span) for sentence in document.sentences for span in _stretches(sentence)]
    if not tried:
        return {}
    examples = _examples()
    cosines = embed([_without_emoji(span.of(document.text)) for _, span in tried]) @ embed(list(examples)).T
    kinds = list(examples.values())
    found: dict[Sentence, Aside] = {}
    for (sentence, span), row in zip(tried, cosines.round(3), strict=True):
        kind = kinds[row.argmax()]
        if kind in (CHAT, REFUSAL) and row.max() >= (_SENTENCE if span == sentence.span else _CLAUSE):
            found.setdefault(sentence, Aside(kind, span))
    return found


def _without_emoji(text: str) -> str:
    return "".join(each for each in text if unicodedata.category(each) != "So").strip()


def _stretches(sentence: Sentence) -> Iterator[Span]:
    """The whole sentence, then its opening."""
    pause = next((token for token in sentence.tokens[1:-1] if token.text in PAUSES), None)
    spans = [sentence.span, *([Span(sentence.span.start, pause.span.end)] if pause else [])]
    return (span for span in spans if _may_be_aside(span.of(sentence.document.text)))


def _may_be_aside(text: str) -> bool:
    """An aside goes unchecked, so none may hold a figure."""
    return len(text) <= _LONGEST_ASIDE and not any(map(str.isdigit, text))


def _refusal(sentence: Sentence) -> Span | None:
    """The clause that calls the source silent. Its topic hides it from the examples."""
    document, start = sentence.document, sentence.span.start
    ends = [token.span.end for token in sentence.tokens if token.text in PAUSES]
    for end in [*ends[:2], sentence.span.end]:
        text = document.text[start:end]
        if _may_be_aside(text) and says_source_is_silent(text, document.language):
            return sentence.span if _may_be_aside(sentence.text) else Span(start, end)
    return None


def _addresses(document: Document, found: Mapping[Sentence, Aside]) -> Iterator[Sentence]:
    """The lines that open and sign a letter, whose names hide them from the examples."""

    def is_address(each: Sentence) -> bool:
        is_short_line = each.span == each.line.span and len(each.text) <= _LONGEST_ADDRESS
        return is_short_line and each.line.kind == "prose" and _may_be_aside(each.text)

    sentences = document.sentences
    yield from (each for each in sentences[:1] if is_address(each) and each.text.endswith(","))
    for position in range(max(len(sentences) - 3, 1), len(sentences)):
        closing, names = sentences[position], sentences[position + 1 :]
        is_closing = found.get(closing) == Aside(CHAT, closing.span) and is_address(closing)
        is_signed = all(is_address(each) and each.text[-1].isalpha() for each in names)
        if is_closing and is_signed and not closing.text.endswith(":"):
            yield from names


def _yes_or_no(document: Document, found: Mapping[Sentence, Aside]) -> dict[Sentence, Aside]:
    """The model reads "No, it is shut" as a denial that it is shut, so the reason is judged alone."""
    for sentence in document.sentences:
        aside = found.get(sentence)
        rest = document.after(aside.span, sentence.span) if aside else sentence.span
        if aside and aside.label == REFUSAL:
            break
        if rest.start < rest.end:
            end = rest.start
            while end < rest.end and (said := opening_yes_or_no(document.text, end, document.language)):
                end = min(said.end(), rest.end)
            return {sentence: Aside(CHAT, Span(sentence.span.start, end))} if end > rest.start else {}
    return {}


@cache
def _examples() -> dict[str, str]:
    kinds = yaml.safe_load(files(__package__).joinpath("asides.yaml").read_text("utf-8"))
    return {text.strip(): kind for kind, lines in kinds.items() for line in lines for text in line.split("|")}
