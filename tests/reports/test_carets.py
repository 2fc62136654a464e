import random

import pytest
from rich.cells import cell_len

from factlint.harness.core.records import ClaimResult, Finding, Span
from factlint.reports.carets import case_lines, wrap


def body(result, width=40, **options):
    lines = [line.plain for line in case_lines(result, width, **options)]
    return [line[2:] for line in lines if line.startswith("  ")]


@pytest.mark.parametrize(
    ("candidate", "wrong", "expected"),
    [
        ("Due on 14 March.", "14 March", ["Due on 14 March.", "       ^^^^^^^^ dates: wrong"]),
        ("東京 😀 14日", "14日", ["東京 😀 14日", "        ^^^^ dates: wrong"]),
        ("Cafe\u0301 at 9", "9", ["Cafe\u0301 at 9", "        ^ dates: wrong"]),
        ("a\tb\x1b 9", "9", ["a b␛ 9", "     ^ dates: wrong"]),
        ("One.\r\n\r\nOn 9 May.", "9 May", ["One.", "On 9 May.", "   ^^^^^ dates: wrong"]),
        (
            "The parcel is now due to arrive on 14 March at noon.",
            "14 March",
            [
                "The parcel is now due to arrive on 14",
                "                                   ^^",
                "March at noon.",
                "^^^^^ dates: wrong",
            ],
        ),
        (
            "The parcel is due to arrive on Monday",
            "Monday",
            [
                "The parcel is due to arrive on Monday",
                "                               ^^^^^^",
                "                          dates: wrong",
            ],
        ),
        (
            "Fine.\n" * 500 + "9 May\n" + "Fine.\n" * 500,
            "9 May",
            ["...", "9 May", "^^^^^ dates: wrong", "..."],
        ),
        ("a \n b", " \n ", ["a", " b", "= dates: wrong"]),
    ],
    ids=["plain", "wide", "combining", "controls", "lines", "wrapped", "no room", "long", "blank span"],
)
def test_carets_lie_under_the_wrong_words(case, candidate, wrong, expected):
    assert body(case(candidate, wrong)) == expected


def test_overlapping_and_spanless_findings(case):
    findings = (
        Finding("coverage", "omitted", "warning", "no year", None, None),
        Finding("entailment", "unsupported", "warning", "new", Span(0, 9), None),
        Finding("dates", "contradicted", "error", "wrong", Span(3, 8), None),
    )
    assert body(case("On 9 May.", findings=findings)) == [
        "On 9 May.",
        "   ^^^^^ dates: wrong",
        "~~~~~~~~~ entailment (warning): new",
        "= coverage (warning): no year",
    ]
    assert body(case("On 9 May.", findings=findings), max_findings=1)[1:] == [
        "   ^^^^^ dates: wrong",
        "= and 2 more in the report",
    ]


@pytest.mark.parametrize("width", [20, 47, 120])
@pytest.mark.parametrize("candidate", ["語" * 3000, "x" * 3000, "word " * 3000, " " * 300 + "indented"])
def test_a_span_of_any_length_stays_short_and_within_the_width(case, candidate, width):
    lines = list(case_lines(case(candidate, candidate, message="why " * 20), width))
    assert len(lines) < 25
    assert max(cell_len(line.plain) for line in lines) <= width


def test_evidence_is_quoted_from_around_its_span(case):
    source = "Filler. " * 9000 + "The fee is $40. " + "Filler. " * 9000
    quote = " ".join(
        body(case("It is $45.", "$45", "$40", source=("Other.", source)), 200, quote_evidence=True)[2:]
    )
    assert quote.startswith("= source 2: ...") and "The fee is $40." in quote and len(quote) < 200


def test_an_unmarked_excerpt_starts_after_the_reasoning(case):
    thought = "<think>\n" + "Hmm.\n" * 5 + "</think>"
    claims = (
        ClaimResult(Span(0, len(thought)), "skipped", reason="reasoning"),
        ClaimResult(Span(len(thought) + 1, len(thought) + 5), "supported"),
    )
    assert body(case(f"{thought}\nYes.", claims=claims)) == ["...", "Yes."]


def test_rows_fit_keep_every_character_and_cut_no_word_that_fits():
    draw = random.Random(0)
    words = ["a", "museum", "x" * 30, " ", "\n", "日本語", "नमस्ते", "長" * 20]
    for _ in range(500):
        text, width = " ".join(draw.choices(words, k=draw.randint(0, 20))), draw.randint(8, 40)
        rows = [row.of(text) for row in wrap(text, width)]
        assert all(0 < cell_len(row) <= width for row in rows)
        assert "".join("".join(rows).split()) == "".join(text.split())
        assert sum(row.split().count("museum") for row in rows) == text.count("museum")
