import random

import numpy as np
import pytest

from factlint.harness.core.records import Case, Span
from factlint.harness.text.excerpts import excerpts, needs_excerpts


def filler(count, start=0):
    return " ".join(f"Crew {n} swept the yard and oiled all the gates." for n in range(start, start + count))


def no_likeness(texts):
    return np.zeros((len(texts), 1), dtype=np.float32)


@pytest.fixture
def cut(parse):
    def of(candidate, *sources, others=(), embed=no_likeness):
        case = Case("a", candidate, sources=sources)
        return excerpts(case, parse(candidate), list(map(parse, others)), embed)

    return of


def test_a_longer_output_has_room_for_a_longer_source():
    source = (filler(120),)
    assert needs_excerpts(Case("a", "It rained.", sources=source))
    assert not needs_excerpts(Case("a", "It rained. " * 60, sources=source))


def test_the_nearest_sentence_is_kept_with_what_it_leans_on(cut):
    lines = [
        filler(300),
        "## Skerry Point",
        "It is far.",
        "It is cold.",
        "These were built:",
        "- a pier",
        "- a well",
    ]
    source = "\n".join([*lines, "- a lighthouse. Ann kept it. She automated its lamp in 1987.", filler(300)])
    text = cut("The lamp was automated in 1987.", source)[0].text
    assert text.text.splitlines()[1:6] == [
        "Skerry Point",
        "These were built:",
        "a pier",
        "a well",
        "a lighthouse. Ann kept it. She automated its lamp in 1987.",
    ]
    assert len(text.text) < len(source) / 5


def test_a_sentence_in_other_words_is_found_by_its_vector(cut):
    def embed(texts):
        return np.array([["physician" in text or "doctor" in text] for text in texts], dtype=np.float32)

    source = f"{filler(300)} A doctor came. {filler(300)}"
    assert "doctor" in cut("A physician arrived.", source, embed=embed)[0].text.text
    assert "doctor" not in cut("A physician arrived.", source)[0].text.text


def test_a_word_of_the_output_is_kept_though_its_sentence_is_not_near(cut):
    source = f"{filler(300)} It hailed. {filler(300)}"
    assert "hailed" in cut("A crew swept the yard and oiled the gates as it hailed.", source)[0].text.text


def test_the_question_and_references_have_their_sentences_too(cut):
    source = f"{filler(300)} Parking costs $4. {filler(300)}"
    assert "$4" in cut("I don't know.", source, others=["What does parking cost?"])[0].text.text


@pytest.mark.parametrize(
    "record", ["| Plan | Fee |\n|---|---|\n| Basic | 51 |\n| Plus | 92 |", '{"basic": 51, "plus": 92}']
)
def test_tables_and_records_are_kept_whole(cut, record):
    text = cut("The gates were oiled.", f"{filler(300)}\n\n{record}\n\n{filler(300)}")[0].text.text
    assert "51.\n" in text and text.endswith("92.")


def test_passages_whose_retrieval_is_measured_stay_whole():
    passages = (filler(300), filler(300))
    assert needs_excerpts(Case("a", "It rained.", sources=passages))
    assert not needs_excerpts(Case("a", "It rained.", references=("It poured.",), sources=passages))


def test_with_citations_each_passage_keeps_its_nearest_sentence(cut):
    sources = [f"{filler(8, 10 * n)} Parking in lot {n} costs four dollars an hour." for n in range(30)]
    kept = cut("Parking costs four dollars [30].", *sources)
    assert 29 in kept and all("Parking" in each.text.text for each in kept.values())


def test_a_question_is_kept_with_its_answer(cut):
    source = f"{filler(300)}\nAre dogs allowed?\nNever.\n{filler(300)}"
    assert "allowed?\nNever." in cut("Dogs are allowed.", source)[0].text.text


def test_a_passage_is_left_out_only_if_none_is_cited(cut):
    sources = (filler(300), "Nobody came. It was dark.", "The lamp was automated.")
    plain, cited = (cut(f"The lamp was automated{mark}.", *sources) for mark in ("", " [2]"))
    assert (plain[1].text.text, cited[1].text.text) == ("", "Nobody came.")
    assert 2 not in plain


@pytest.mark.parametrize("seed", range(20))
def test_each_word_of_an_excerpt_is_traced_to_its_place(cut, seed):
    chance = random.Random(seed)
    words = ["lamp", "Dr. Lee", "yard", "4.5", "(gates)", "**oil**", "x" * 250, "é"]
    breaks = [" "] * 8 + [". The ", "! It ", ".\n", "\n\n- ", "\n# ", ", "]
    source = "".join(chance.choice(words) + chance.choice(breaks) for _ in range(1500))
    text, blocks = cut("The lamp stood in the yard.", source)[0]
    assert "".join(block.of(text.text) for block in blocks).replace(" ", "") == "".join(text.text.split())
    assert [line.span.of(text.text) for line in text.lines] == text.text.split("\n")
    letters = [n for n, letter in enumerate(text.text) if letter.isalnum()]
    assert letters and all(text.original_span(Span(n, n + 1)).of(source) == text.text[n] for n in letters)
