"""Compares texts word by word, blind to case, accents and inflection."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

from factlint.harness.core.records import Span
from factlint.harness.text.document import Document, Parse, Token
from factlint.harness.text.stems import stem

_VOCABULARIES: WeakKeyDictionary[Parse, frozenset[str]] = WeakKeyDictionary()


def new_words(tokens: Iterable[Token], documents: Sequence[Document]) -> list[Token]:
    """The content words among `tokens` that none of the documents has in any form."""
    vocabularies = [_vocabulary(document.parse) for document in documents]
    return [
        token
        for token in tokens
        if token.is_content
        and not any(stem(token.lemma) in words or stem(token.text) in words for words in vocabularies)
    ]


def by_fewest_new_words(tokens: Iterable[Token], documents: Sequence[Document]) -> list[Document]:
    """The documents, from the one that lacks the fewest of the content words among `tokens`."""
    forms = Counter((stem(token.lemma), stem(token.text)) for token in tokens if token.is_content)

    def lacking(document: Document) -> int:
        words = _vocabulary(document.parse)
        return sum(count for pair, count in forms.items() if words.isdisjoint(pair))

    return sorted(documents, key=lacking)


def share_unknown(tokens: Iterable[Token], documents: Sequence[Document]) -> float:
    """The share of all the words, function words too, that none of the documents has."""
    words = [stem(token.text) for token in tokens if token.pos != "PUNCT"]
    unknown = sum(not any(word in _vocabulary(each.parse) for each in documents) for word in words)
    return round(unknown / max(len(words), 1), 4)


def has_phrase(phrase: str, documents: Sequence[Document]) -> bool:
    """Whether a document names the same thing: it has all the words, and there are several."""
    words = {stem(word) for word in re.findall(r"\w+", phrase)}
    return len(words) > 1 and any(words <= _vocabulary(document.parse) for document in documents)


def share_of(some: Sequence[Token], tokens: Iterable[Token]) -> float:
    return round(len(some) / max(sum(token.is_content for token in tokens), 1), 4)


def runs(words: Sequence[Token], document: Document) -> list[Span]:
    """The stretches of text that `words` fill, with only function words between them."""
    spans: list[Span] = []
    for earlier, word in zip((None, *words), words, strict=False):
        if earlier and not any(token.is_content for token in document.tokens[earlier.index + 1 : word.index]):
            spans[-1] = Span(spans[-1].start, word.span.end)
        else:
            spans.append(word.span)
    return spans


def _vocabulary(parse: Parse) -> frozenset[str]:
    if parse not in _VOCABULARIES:
        _VOCABULARIES[parse] = frozenset(stem(form) for t in parse.tokens for form in (t.text, t.lemma))
    return _VOCABULARIES[parse]
