import gc
import weakref
from dataclasses import replace

import pytest

from factlint.checks.entities.gazetteer import load_gazetteer
from factlint.checks.entities.identity import Likeness, likeness
from factlint.checks.entities.names import find_names
from factlint.checks.entities.register import register_of
from factlint.checks.negation.statements import statements_of
from factlint.harness.text.document import Document


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("We met Acme President Ann Lee's team.", ["Acme", "Ann Lee"]),
        ("She left the University of Leeds for Marsh & Dunn Ltd.", ["University of Leeds", "Marsh & Dunn"]),
        ("It was painted by Vincent van Gogh.", ["Vincent van Gogh"]),
        ("They asked us who lives in the US.", ["US"]),
        ("We ate turkey in Turkey.", ["Turkey"]),
        ("The CEO flies on Monday 3 March, on flight A320.", []),
        ("Prices rose.", []),
    ],
)
def test_find_names(parse, text, names):
    assert [name.text for name in find_names(parse(text), load_gazetteer())] == names


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("Kyiv", "Kiev", Likeness.ALIAS),
        ("Austria", "Australia", Likeness.DIFFERENT),
        ("Niger", "Nigeria", Likeness.DIFFERENT),
        ("Lyon", "France", Likeness.POSSIBLE),
        ("Lindqvist", "Lindquist", Likeness.POSSIBLE),
        ("Ann Lee", "Lee", Likeness.SHORTENED),
        ("Ann Lee", "Bob Lee", Likeness.NAMESAKE),
        ("Royal Opera House", "ROH", Likeness.ALIAS),
    ],
)
def test_likeness(parse, first, second, expected):
    gazetteer = load_gazetteer()
    [one], [other] = (find_names(parse(f"We saw {name} there."), gazetteer) for name in (first, second))
    assert likeness(one, other, gazetteer) == likeness(other, one, gazetteer) == expected


def test_cached_analyses_do_not_keep_a_parse_alive(parse):
    document = Document(replace(parse("Ann Lee did not visit Oslo.").parse))
    assert register_of(document, load_gazetteer()) is register_of(document, load_gazetteer())
    assert statements_of(document.sentences[0]) is statements_of(document.sentences[0])
    reference = weakref.ref(document.parse)
    del document
    gc.collect()
    assert reference() is None
