import numpy as np
import spacy

from factlint.harness.models import word_vectors
from factlint.harness.models.parser_model import locate_parser

TEXTS = [
    "The pumps of Acme Ltd were leaking in Leeds.",
    "",
    "The pumps leak , and Leeds is dry.",
    " ",
    "We're off.",
]


def test_the_pipeline_reads_as_before_and_embeds_a_word_once(monkeypatch):
    monkeypatch.setattr(word_vectors, "_MOST_WORDS", 15)
    usual, remembering = (spacy.load(locate_parser("en_core_web_sm")) for _ in range(2))
    word_vectors.remember_word_vectors(remembering)
    known = [
        node.attrs["known"] for node in remembering.get_pipe("tok2vec").model.walk() if "known" in node.attrs
    ]
    remembering("so so so ")
    assert [len(each) for each in known] == [1]
    for text in TEXTS * 2:
        expected, found = usual(text), remembering(text)
        assert found.to_json() == expected.to_json()
        np.testing.assert_allclose(found.tensor, expected.tensor, atol=1e-4)
