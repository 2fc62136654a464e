"""Arithmetic with units, on figures as the scanner reads them."""

import random

import pytest

from factlint.checks.values.quantities.solver.figures import figures_of
from factlint.checks.values.quantities.solver.measures import OF_ONE, OF_TWO, agrees, kind_of, operations_on
from factlint.checks.values.quantities.solver.terms import Term
from factlint.harness.core.settings import Locale

OPERATIONS = {each.name: each for each in (*OF_ONE, *OF_TWO)}


@pytest.fixture
def figure(parse):
    return lambda words: next(figures_of(parse(f"It is {words}.").sentences, Locale()))


@pytest.mark.parametrize(
    ("one", "operation", "other", "right", "wrong"),
    [
        ("2 kg", "sum", "450 g", "2,450 g", "452 g"),
        ("$3", "difference", "40 cents", "$2.60", "$37"),
        ("$12 a month", "product", "2 years", "$288", "$24"),
        ("$30 per hour", "product", "90 minutes", "$45", "$2,700"),
        ("12 cents per kWh", "product", "300 kWh", "$36", "$3,600"),
        ("$20 a week", "product", "3", "$3,120 a year", "$60 a year"),
        ("150 km", "quotient", "60 km/h", "150 minutes", "2 hours"),
        ("45 GB", "quotient", "100 Mbps", "1 hour", "450 seconds"),
        ("30", "quotient", "120", "25%", "0.25%"),
        ("$250", "change", "$200", "25%", "20%"),
        ("4.5%", "difference", "3.25%", "125 basis points", "12 basis points"),
        ("$80", "raised", "10%", "$88", "$90"),
        ("$80", "cut", "a quarter", "$60", "$20"),
        ("$120", "before_rise", "20%", "$100", "$96"),
        ("50", "remainder", "8", "2", "6"),
        ("06:15", "difference", "22:45", "7.5 hours", "16.5 hours"),
        ("4 June", "difference", "27 May", "8 nights", "23 nights"),
        ("480", "difference", "400", "$80 million", "$8 million"),
        ("$10", "quotient", "3", "$3.33", "$3.30"),
        ("$1,000", "quotient", "3", "about $330", "about $300"),
        ("$1,000", "quotient", "3", "over $320", "over $340"),
    ],
)
def test_a_result_is_in_the_claims_unit(figure, one, operation, other, right, wrong):
    result = Term.worked(OPERATIONS[operation], Term.of(figure(one)), Term.of(figure(other)))
    claims = map(figure, (right, wrong))
    assert [agrees(result.measure, each.measure, each.quantity) for each in claims] == [True, False]


@pytest.mark.parametrize(
    ("one", "other", "operation"),
    [
        ("$5", "3 kg", "sum"),
        ("$80", "$10", "cut"),
        ("10:30", "4", "product"),
        ("4 June", "10:30", "difference"),
    ],
)
def test_a_senseless_step_is_never_tried(figure, one, other, operation):
    suits = operations_on(kind_of(figure(one).measure), kind_of(figure(other).measure))
    assert not suits[OF_TWO.index(OPERATIONS[operation])]


def test_a_division_by_nothing_has_no_result(figure):
    assert Term.worked(OPERATIONS["quotient"], Term.of(figure("5")), Term.of(figure("0"))) is None


@pytest.mark.parametrize(
    ("written", "stated", "repeats"),
    [
        ("1.5 kW", "1,500 W", True),
        ("0.85", "15%", True),
        ("$480 million", "480", True),
        ("14 boxes", "14 feet", False),
        ("$15", "15%", False),
    ],
)
def test_a_figure_in_another_form_is_not_new(figure, written, stated, repeats):
    assert figure(written).repeats(figure(stated)) == repeats


def test_the_words_of_a_working_come_to_its_value(figure):
    chance, leaves = random.Random(0), [Term.of(figure(str(n))) for n in (3, 7, 11, 20)]
    for _ in range(200):
        terms = list(leaves)
        for name in chance.choices(["sum", "difference", "product", "quotient"], k=4):
            terms += filter(None, [Term.worked(OPERATIONS[name], *chance.sample(terms, 2))])
        written = terms[-1].words.replace("×", "*").replace("÷", "/")
        assert eval(written) == pytest.approx(terms[-1].measure.value)
