"""Lemmas and parts of speech, by spaCy's own rules, worked out once for each distinct tagged word."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.matcher import Matcher
from spacy.pipeline import AttributeRuler, Lemmatizer
from spacy.tokens import Doc

# Its lemma in lower case, part of speech, tag and dependency, and whether it is a stop word.
WordClass = tuple[str, str, str, str, bool]
_Word = tuple[int, ...]

# All that the trained components tell the rules of a word.
_COLUMNS: Any = ["ORTH", "TAG", "DEP", "POS", "MORPH", "LEMMA"]


class WordClasses:
    """Left to itself, spaCy tries some 180 patterns on every token, which is a quarter of a parse."""

    def __init__(self, nlp: Language) -> None:
        last_first = (each for each in reversed(nlp.pipeline) if each[0] != "ner")
        rules = takewhile(lambda each: isinstance(each[1], AttributeRuler | Lemmatizer), last_first)
        # By name: those that the pipeline is to leave out.
        self.components = dict(reversed(list(rules)))
        self._vocab, self._openers = nlp.vocab, Matcher(nlp.vocab)
        for component in self.components.values():
            if isinstance(component, AttributeRuler):
                listed: Any = component.patterns
                patterns = (pattern for rule in listed for pattern in rule["patterns"])
                self._openers.add("phrase", [pattern[:1] for pattern in patterns if len(pattern) > 1])
        # None for a word that may open a rule's phrase, as "there" does: the next word depends on it.
        self._known: dict[_Word, WordClass | None] = {}

    def of(self, docs: Sequence[Doc]) -> list[list[WordClass]]:
        texts = [list(map(tuple, doc.to_array(_COLUMNS).tolist())) for doc in docs]
        self._learn([*dict.fromkeys(word for text in texts for word in text if word not in self._known)])
        looked_up: list[Any] = [[self._known[word] for word in text] for text in texts]
        return [self._by_rules(doc) if None in its else its for doc, its in zip(docs, looked_up, strict=True)]

    def _learn(self, words: list[_Word]) -> None:
        openers = {words[start] for _, start, _ in self._openers(self._doc(words), allow_missing=True)}
        others = [word for word in words if word not in openers]
        self._known |= dict.fromkeys(openers) | dict(
            zip(others, self._by_rules(self._doc(others)), strict=True)
        )

    def _doc(self, words: list[_Word]) -> Doc:
        doc = Doc(self._vocab, [self._vocab.strings[word[0]] for word in words])
        rows: Any = np.array(words, dtype=np.uint64)
        return doc.from_array(_COLUMNS, rows) if words else doc

    def _by_rules(self, doc: Doc) -> list[WordClass]:
        for component in self.components.values():
            doc = component(doc)
        return [(each.lemma_.lower(), each.pos_, each.tag_, each.dep_, each.is_stop) for each in doc]
