import pytest

from factlint.reports import wording


@pytest.mark.parametrize(
    ("share", "text"),
    [(None, "n/a"), (0, "0%"), (0.00001, "0.1%"), (0.5, "50%"), (0.99999, "99.9%"), (1, "100%")],
)
def test_a_rare_failure_is_not_rounded_away(share, text):
    assert wording.percent(share) == text


@pytest.mark.parametrize(
    ("coverage", "limit", "actual"),
    [(0.8996, 0.9, "89.96%"), (0.9004, 0.9, "90%"), (0.90041, 0.9004, "90.04%")],
)
def test_a_bound_shows_enough_digits_to_explain_its_result(case, summary_of, coverage, limit, actual):
    assert wording.bound_rows(summary_of([case(coverage=coverage)], min_coverage=limit))[0].actual == actual


@pytest.mark.parametrize(
    ("fields", "gate", "title"),
    [
        ({"wrong": "12"}, {}, "No gate is set"),
        ({"wrong": "12"}, {"min_pass_rate": 1}, "Gate failed"),
        ({}, {"min_pass_rate": 1}, "Gate passed"),
        ({"error": "not English"}, {}, "Run incomplete"),
    ],
)
def test_headline(case, summary_of, fields, gate, title):
    assert wording.headline(summary_of([case(**fields)], **gate)).title == title
