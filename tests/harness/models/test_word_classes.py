import pytest
import spacy

from factlint.harness.models.parser_model import locate_parser
from factlint.harness.models.word_classes import WordClasses

TEXTS = [
    "There is one pump, and it is broken. The pumps were leaking.",
    "We're gonna go, y'all.  It ain't so, and I'd have said that.",
    "It is na and all, but let's do what they did.",
    "She leaves the leaves that he has left.",
    " ",
    "",
]


@pytest.fixture(scope="module")
def nlp():
    return spacy.load(locate_parser("en_core_web_sm"), exclude=["ner"])


@pytest.mark.parametrize("order", [TEXTS, TEXTS[::-1]])
def test_they_are_what_spacy_gives_whatever_came_before(nlp, order):
    classes = WordClasses(nlp)
    assert list(classes.components) == ["attribute_ruler", "lemmatizer"]
    for text in order * 2:
        expected = [(t.lemma_.lower(), t.pos_, t.tag_, t.dep_, t.is_stop) for t in nlp(text)]
        assert classes.of([nlp(text, disable=list(classes.components))]) == [expected]
