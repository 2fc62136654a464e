import gc
import weakref
import zipfile

import pytest

from factlint.harness.cache.cache_file import CacheFile
from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.records import Span
from factlint.harness.models import parser, parser_model
from factlint.harness.models.parser import Parser
from factlint.harness.models.parser_model import locate_parser


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Dr. Okafor arrived. She left.", ["Dr. Okafor arrived.", "She left."]),
        ("She won by 0.27 m. Ask me more.", ["She won by 0.27 m.", "Ask me more."]),
        ("That is a B. You did well.", ["That is a B.", "You did well."]),
        ("In 1997 J. Rowling wrote it.", ["In 1997 J. Rowling wrote it."]),
        ('He said "stop." They did.', ['He said "stop."', "They did."]),
        ("Prices rose, wages fell and nobody was glad", ["Prices rose, wages fell and nobody was glad"]),
        ("- apples\n- pears", ["apples", "pears"]),
        ("", []),
    ],
)
def test_sentences(parse, text, sentences):
    assert [sentence.text for sentence in parse(text).sentences] == sentences


@pytest.mark.parametrize("text", ["The tide came in. " * 1500, "9" * 5000 + " sheep", "x" * 30_000])
def test_long_texts_and_words_lose_nothing(parse, text):
    assert "".join(token.text for token in parse(text).tokens) == text.replace(" ", "")


def test_a_sentence_that_never_ends_is_cut_at_its_commas(parse):
    sentences = parse("the tide came in on 12 March, " * 100).sentences
    assert all(len(sentence.text) <= 400 and sentence.text.endswith("March,") for sentence in sentences)


def test_a_long_source_is_parsed_once_for_its_cases_and_then_let_go(monkeypatch):
    monkeypatch.setattr(parser, "_REMEMBERED_CHARACTERS", 100)
    reader, source = Parser(locate_parser("en_core_web_sm")), "The tide came in. " * 10
    first = weakref.ref(reader.parse([source, "It came.", "It went."])[0])
    for candidate in ("It came.", "It went."):
        reader.parse([candidate])
        assert reader.parse([source])[0] is first()
    reader.parse(["Another case."])
    gc.collect()
    assert first() is None


def test_spacys_vocabulary_does_not_grow_for_ever(monkeypatch):
    folder = locate_parser("en_core_web_sm")
    Parser(folder).parse(["It rained."])
    known = len(parser._load(folder)[0].vocab)
    monkeypatch.setattr(parser, "_MOST_WORDS", known + 10)
    Parser(folder).parse([" ".join(f"zq{n}x" for n in range(20))])
    assert len(parser._load(folder)[0].vocab) <= known


def test_a_cached_parse_needs_no_spacy(tmp_path, monkeypatch):
    folder, text = locate_parser("en_core_web_sm"), "Ana met Bo in Lima. It rained."
    (fresh,) = Parser(folder, OutputCache(tmp_path)).parse([text])
    labels = fresh.labels_at(Span(0, len(text)))
    monkeypatch.delattr("factlint.harness.models.parser._load")
    (cached,) = Parser(folder, OutputCache(tmp_path)).parse([text])
    assert labels and (cached.tokens, cached.labels_at(Span(0, len(text)))) == (fresh.tokens, labels)


def test_entities_are_looked_for_only_near_the_sentence_that_is_asked_about(tmp_path, monkeypatch):
    text = f"Angela Merkel spoke.\n\n{'It rained all day. ' * 50}Barack Obama flew to France."
    cache, read, recognised = CacheFile(tmp_path), [], parser._recognised
    monkeypatch.setattr(parser, "_recognised", lambda *its: read.append(its[-1][0]) or recognised(*its))
    (parsed,) = Parser(locate_parser("en_core_web_sm"), OutputCache(tmp_path)).parse([text])
    assert cache.counts() == {"parse": 2}
    start = parsed.clean.text.index("Obama")
    assert parsed.labels_at(Span(start, start + 5)) == ["PERSON"]
    assert parsed.labels_at(Span(start, len(parsed.clean.text))) == ["PERSON", "GPE"]
    assert cache.counts() == {"parse": 3} and len(read) == 1 and len(read[0]) < 150


@pytest.mark.parametrize("identity", ["en_core_web_sm@3.8.0", "en_another@1"])
def test_entities_are_those_of_the_whole_pipeline(monkeypatch, identity):
    folder = locate_parser("en_core_web_sm")
    text = "We met Dr. Ann Lee in New York. Times were hard at Acme Inc. Bob left on 3 May. " * 4
    text = text.strip()
    monkeypatch.setattr(parser, "parser_identity", lambda folder: identity)
    (parsed,), nlp = Parser(folder).parse([text]), parser._load(folder)[0]
    whole = nlp(parser._with_sentence_limits(nlp.make_doc(text)))
    labels = ["".join(parsed.labels_at(token.span)) for token in parsed.tokens]
    assert any(labels) and labels == [token.ent_type_ for token in whole]


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No installed model, no cached one and no conda; the release is a file that may not be there."""
    monkeypatch.setattr(parser_model, "parser_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(parser_model.importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(parser_model, "_RELEASE_URL", (tmp_path / "release.whl").as_uri())
    monkeypatch.setenv("PATH", "")
    return tmp_path / "release.whl"


def test_the_model_is_unpacked_from_its_release_once(bare_machine):
    with zipfile.ZipFile(bare_machine, "w") as wheel:
        wheel.writestr("en_core_web_sm/en_core_web_sm-3.8.0/config.cfg", "[nlp]")
    folder = locate_parser("en_core_web_sm")
    bare_machine.unlink()
    assert (folder / "config.cfg").is_file()
    assert locate_parser("en_core_web_sm") == folder


@pytest.mark.parametrize("name", ["en_core_web_sm", "en_core_web_lg"])
def test_a_model_that_cannot_be_had_says_what_to_run(bare_machine, name):
    with pytest.raises(FactlintError, match=f"python -m spacy download {name}"):
        locate_parser(name)
