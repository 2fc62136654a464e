"""The words round a value that say what it is: a label, a change, a denial."""

from __future__ import annotations

from functools import cache

from factlint.harness.text.lexicon import read_table
from factlint.harness.text.phrases import Phrases


@cache
def cue(name: str) -> Phrases[str]:
    spellings = next(row[1] for row in read_table(__package__, "value_cues.tsv") if row[0] == name)
    return Phrases(dict.fromkeys(spellings.split("|"), name))
