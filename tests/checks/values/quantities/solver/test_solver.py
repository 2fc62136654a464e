"""The shipped networks, through the checks. benchmarks/ measures them; these are plain cases of each kind."""

import cProfile

import pytest

from factlint.checks.rules import run_rules
from factlint.checks.values.dates.check import DateCheck
from factlint.checks.values.quantities.check import NumberCheck
from factlint.checks.values.quantities.for_dates import QuantitiesForDates
from factlint.checks.values.quantities.results import gives_only_results
from factlint.checks.values.quantities.solver.solutions import solutions_of

HIRE = "A canoe costs $18 an hour and a kayak $14 an hour. The launch fee is $7. We open at 9 am."
DATA = "The plan is $30 a month and includes 20 GB. Extra data costs $4 per GB. A new SIM card is $9."
FARES = "| Ticket | Price |\n|---|---|\n| Adult | $23 |\n| Child | $11 |\n| Senior | $17 |\n\nParking is $6."
ORDER = '{"item": "stool", "quantity": 6, "unit_price": 42, "shipping": 19, "weight_kg": 31}'
SALES = "Sales were $840,000 in 2022 and $714,000 in 2023. Staff numbers were 61 and 58. Rent was $52,000."
HOSE = "The pond holds 2,700 litres. The hose delivers 18 litres a minute and is 25 m long."


@pytest.fixture
def report(align_claims):
    rules = (NumberCheck(), DateCheck(QuantitiesForDates()))
    return lambda source, question, answer: run_rules(
        rules, align_claims(source, answer, question=question, mode="source")
    )


def faulted(report):
    text = report.aligned.candidate.text
    return [each.candidate_span.of(text) for each in report.found if each.strength != "weak"]


@pytest.mark.parametrize(
    ("source", "question", "answer", "right", "wrong"),
    [
        (HIRE, "What does a canoe cost for 3 hours, with the launch fee?", "That comes to {}.", "$61", "$63"),
        (DATA, "I used 26 GB this month. What is my bill?", "Your bill is {}.", "$54", "$134"),
        (FARES, "How much for 2 adults and 3 children?", "The tickets cost {} in total.", "$79", "$97"),
        (FARES, "How much for 4 senior tickets?", "That is {}.", "4 × $17 = $68", "4 × $11 = $44"),
        (ORDER, "What is the total with shipping?", "The total is {}.", "$271", "$281"),
        (SALES, "By what percentage did sales fall?", "Sales fell by {}.", "15%", "12%"),
        (HOSE, "How long does it take to fill the pond?", "It takes {}.", "150 minutes", "140 minutes"),
    ],
)
def test_the_sum_that_the_question_calls_for_decides(report, source, question, answer, right, wrong):
    assert faulted(report(source, question, answer.format(right))) == []
    assert faulted(report(source, question, answer.format(wrong))) == [wrong.rpartition("= ")[2]]


def test_a_total_may_come_before_its_parts(report):
    answer = "It is $79: $46 for the adults and $33 for the children."
    found = report(FARES, "How much for 2 adults and 3 children?", answer)
    proofs = {each.claimed.words: each.is_grounded for each in solutions_of(found.aligned).of_new_values}
    assert (proofs, faulted(found)) == ({"$79": True, "$46": True, "$33": True}, [])


def test_a_finding_names_the_likelier_sum_and_its_evidence(report):
    (signal,) = report(FARES, "How much for 4 senior tickets?", "That is 4 × $11 = $44.").found
    assert signal.message == "says $44; the likelier sum is $17 × 4, which is $68"
    assert signal.evidence.span.of(FARES) == "$17"


CANOE = "What does a canoe cost for 3 hours, with the launch fee?"
RENT = "The rent is $900 a month. The deposit is $500."
DOSE = "The dose is 250 mg. It is taken 3 times a day."


@pytest.mark.parametrize(
    ("source", "question", "right", "wrong"),
    [
        (HIRE, CANOE, "It is $61.", "It is €61."),
        (HIRE, CANOE, "It is $61.", "It is $61 million."),
        (HIRE, CANOE, "It is $61.", "It is -$61."),
        (HIRE, CANOE, "It is $61. So expect $61.", "It is $61. The launch fee is $61."),
        (DOSE, "How much is taken in a day?", "You take 750 mg.", "You take 750 ml."),
        (RENT, "What is the rent for a year?", "It is $10,800 a year.", "It is $10,800 a month."),
        (SALES, "By what percentage did sales change?", "Sales fell by 15%.", "Sales rose by 15%."),
        (SALES, "How far did sales fall?", "They fell by $126,000.", "They fell by $126 million."),
        ("The room is 4 m long and 250 cm wide.", "What is its area?", "It is 10 m².", "It is 1,000 m²."),
    ],
)
def test_the_right_digits_prove_no_other_unit_scale_period_or_direction(
    report, source, question, right, wrong
):
    assert faulted(report(source, question, right)) == []
    assert faulted(report(source, question, wrong))


def test_a_huge_result_is_written_out(report):
    source = "The star has 3e30 kg of mass. The planet has 6e24 kg."
    assert faulted(report(source, "What do they weigh together?", "They weigh 5e30 kg.")) == ["5e30 kg"]


def test_a_changed_copy_is_not_taken_for_a_sum(report):
    (signal,) = report(HIRE, "How much is the launch fee?", "The launch fee is $32.").found
    assert (signal.rule, signal.message) == ("mismatch", "says $32; the source says $7")


def test_a_question_that_asks_for_no_amount_calls_for_no_sum(report):
    (signal,) = report(HIRE, "Tell me about the lake.", "It covers 640 acres.").found
    assert signal.message == "says 640 acres, which the source does not give"


def test_with_no_question_no_sum_is_faulted(report):
    source = f"{FARES} A group is 4 seniors."
    assert faulted(report(source, None, "A group pays 4 × $11 = $44.")) == []


@pytest.mark.parametrize(
    ("answer", "is_settled"),
    [
        ("That comes to $61 in total.", True),
        ("That comes to $61 with a free picnic.", False),
        ("That is $61 more than a kayak.", False),
        ("That is $61, and the kayak is a canoe.", False),
        ("That comes to $63 in total.", False),
        ("That comes to $61 each.", False),
        ("You will receive $61.", False),
    ],
)
def test_a_reply_that_only_gives_its_result_needs_no_other_model(report, answer, is_settled):
    found = report(HIRE, "What does a canoe cost for 3 hours, with the launch fee?", answer)
    assert gives_only_results(found.aligned.alignments[0].claim, found) == is_settled


def test_the_search_costs_no_more_beside_a_longer_source(align_claims):
    def calls(shelves):
        source = " ".join(f"Shelf S{n}X holds {101 + n} jars at ${2 + n % 7} each." for n in range(shelves))
        answer = " ".join(f"That makes ${9001 + 37 * n}." for n in range(shelves // 5))
        aligned = align_claims(source, answer, question="What are the jars worth?", mode="source")
        NumberCheck().run(aligned)
        solutions_of.cache_clear()
        with cProfile.Profile() as profile:
            assert solutions_of(aligned).of_new_values
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(1200) < 1.5 * calls(300)
