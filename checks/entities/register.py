"""The names of one text, indexed so that a long source is not compared name by name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

from factlint.checks.entities.gazetteer import Gazetteer, Words, words_of
from factlint.checks.entities.names import Name, find_names
from factlint.checks.entities.roles import Slot, find_slots
from factlint.checks.entities.spelling import spelling_keys
from factlint.harness.text.document import Document, Parse, Token
from factlint.harness.text.stems import stem


class Register:
    """It keeps no reference to the document, so that it can be cached under the document's parse."""

    def __init__(self, document: Document, names: Iterable[Name], gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer
        self.names = list(names)
        self._slots: dict[Name, Slot] = {}
        self._tokens = document.tokens
        self.lower_case_words = frozenset(token.text for token in document.tokens if token.text.islower())
        self.by_text: dict[str, list[Name]] = {}
        self.by_sentence: dict[int, list[Name]] = {}
        for name in self.names:
            self.by_text.setdefault(name.text, []).append(name)
            self.by_sentence.setdefault(name.sentence, []).append(name)

    def slot(self, document: Document, name: Name) -> Slot:
        """A sentence's slots are found when one is first asked for: most of a long source's never are."""
        if name not in self._slots:
            self._slots.update(find_slots(document, self.by_sentence[name.sentence]))
        return self._slots[name]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stem(word) for token in self._tokens for word in _forms(token))

    @cached_property
    def _texts_by_key(self) -> dict[str, list[str]]:
        texts_by_key = defaultdict(list)
        for text, (name, *_) in self.by_text.items():
            for key in {*self._keys(name), _initial_key(name, name.is_acronym)}:
                texts_by_key[key].append(text)
        return texts_by_key

    def resembling(self, name: Name) -> list[list[Name]]:
        """The mentions, grouped by spelling, of the names that could be related to this one."""
        keys = {*self._keys(name), _initial_key(name, not name.is_acronym)}
        texts = {text for key in keys for text in self._texts_by_key.get(key, ())}
        return sorted((self.by_text[text] for text in texts), key=lambda mentions: mentions[0].span)

    def _keys(self, name: Name) -> frozenset[str]:
        return _keys(name.words, name.distinctive_words, name.entry is not None, self._gazetteer)


# A name is looked up in every passage.
@lru_cache(maxsize=1024)
def _keys(words: Words, distinctive: Words, is_known: bool, gazetteer: Gazetteer) -> frozenset[str]:
    keys = {key for word in (*(distinctive or words), "".join(words)) for key in spelling_keys(word)}
    keys |= {f"known {entry.referent.name}" for _, entry in gazetteer.entries_within(words)}
    return frozenset(keys | {"known"} if is_known else keys)


def _initial_key(name: Name, of_acronyms: bool) -> str:
    return f"{'acronym' if of_acronyms else 'full'} {name.words[0][0]}"


def _forms(token: Token) -> Words:
    if token.text.isalpha():
        return token.text, token.lemma
    return (*words_of(token.text), *words_of(token.text.replace(".", " ")))


_REGISTERS: WeakKeyDictionary[Parse, dict[Gazetteer, Register]] = WeakKeyDictionary()


def register_of(document: Document, gazetteer: Gazetteer) -> Register:
    registers = _REGISTERS.setdefault(document.parse, {})
    if gazetteer not in registers:
        registers[gazetteer] = Register(document, find_names(document, gazetteer), gazetteer)
    return registers[gazetteer]
