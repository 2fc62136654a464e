"""The things whose names are known: places, some organisations, and a suite's own aliases and terms."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from factlint.harness.text.lexicon import read_lines
from factlint.harness.text.stems import fold

Words = tuple[str, ...]


@dataclass(frozen=True)
class Referent:
    name: str
    kind: Literal["place", "thing", "term"]
    # The place that holds it.
    parent: Referent | None = None

    def lies_in(self, other: Referent) -> bool:
        return self.parent is not None and (self.parent == other or self.parent.lies_in(other))


@dataclass(frozen=True)
class Entry:
    """One way of naming a referent."""

    referent: Referent
    is_demonym: bool = False
    # "US" and "WHO" are names; "us" and "who" are not.
    needs_capitals: bool = False


@lru_cache(maxsize=8192)
def words_of(text: str) -> Words:
    plain = fold(re.sub(r"'s\b", "", text).replace("&", " and "))
    return tuple(word for word in re.findall(r"[^\W_]+[+#]*", plain) if word != "the")


class Gazetteer:
    def __init__(self, aliases: Sequence[Words], terms: Words) -> None:
        self._entries: dict[Words, Entry] = {}
        self._add_places()
        for line in read_lines(__package__, "name_aliases.tsv"):
            self._add(names := line.split("\t"), Referent(names[0], "thing"))
        for term in terms:
            self._add([term], Referent(term, "term"))
        for group in aliases:
            self._add_aliases(group)
        self.longest = max(map(len, self._entries))
        # For each word that opens a name, the length of the longest such name.
        self.first_words = {words[0]: len(words) for words in sorted(self._entries, key=len) if words}

    def entry(self, words: Words) -> Entry | None:
        return self._entries.get(words)

    def entries_within(self, words: Words) -> Iterator[tuple[Words, Entry]]:
        """The known names inside a longer one, such as "new york" in "new york times"."""
        start = 0
        while start < len(words):
            longest = self.first_words.get(words[start], 0)
            parts = (words[start : start + size] for size in range(longest, 0, -1))
            part = next((part for part in parts if part in self._entries), ())
            if part:
                yield part, self._entries[part]
            start += len(part) or 1

    def _add(self, names: Sequence[str], referent: Referent) -> None:
        for name in names:
            self._entries[words_of(name)] = Entry(referent, needs_capitals=name.isupper())

    def _add_aliases(self, names: Words) -> None:
        known = next((entry for name in names if (entry := self.entry(words_of(name)))), None)
        referent = Referent(names[0], "term")
        # A new alias of a known thing joins the aliases that it has already.
        for words, entry in self._entries.items():
            if known and entry.referent == known.referent:
                self._entries[words] = Entry(referent, entry.is_demonym, entry.needs_capitals)
        self._add(names, referent)

    def _add_places(self) -> None:
        places: dict[str, Referent] = {}
        for line in read_lines(__package__, "places.tsv"):
            columns = [column.split(", ") if column else [] for column in f"{line}\t\t\t".split("\t")]
            names, demonyms, parent, inside = columns[:4]
            place = places[names[0]] = Referent(names[0], "place", places[parent[0]] if parent else None)
            for demonym in demonyms:
                for form in (demonym, f"{demonym}s"):
                    self._entries[words_of(form)] = Entry(place, is_demonym=True)
            self._add(names, place)
            for city in inside:
                self._add(city.split("/"), Referent(city.split("/")[0], "place", place))


@lru_cache(maxsize=8)
def load_gazetteer(aliases: tuple[Words, ...] = (), terms: Words = ()) -> Gazetteer:
    return Gazetteer(aliases, terms)
