import pytest

from factlint.checks.rules import Equivalence
from factlint.checks.values.dates.check import DateCheck
from factlint.checks.values.quantities.check import NumberCheck
from factlint.checks.values.quantities.for_dates import QuantitiesForDates
from factlint.harness.core.settings import NumberSettings

CHECK = NumberCheck()
EVERY_STRENGTH = ("certain", "likely", "weak")


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("The choir has 14 tenors.", "There are forty tenors in the choir.", ["forty"]),
        ("Inject 2 ml of saline.", "Inject 2 litres of saline.", ["2 litres"]),
        ("The grant is worth $3 million.", "The grant is worth $3bn.", ["$3bn"]),
        ("The fare is €12.", "The fare is $12.", ["$12"]),
        ("Turnout rose 3 percentage points.", "Turnout rose 3%.", ["3%"]),
        ("The balance is -$40.", "The balance is $40.", ["$40"]),
        ("A tenth of the seeds sprouted.", "Two thirds of the seeds sprouted.", ["Two thirds"]),
        ("The hall seats 410 people.", "The hall seats about 700 people.", ["about 700"]),
        ("Over 90 trees fell.", "Fewer than 90 trees fell.", ["Fewer than 90"]),
        ("Exactly then, 24 trees fell.", "Exactly then, more than 24 trees fell.", ["more than 24"]),
        ("Sow the seeds 2-3 cm deep.", "Sow the seeds 2-5 cm deep.", ["2-5 cm"]),
        ("The rent is $900 a month.", "The weekly rent is $900.", ["$900"]),
        ("The rent is $900 a month.", "The rent is $900 a week.", ["$900 a week"]),
        ("| Van | Hire ($/hour) |\n|---|---|\n| Luton | 19 |", "Luton hire is $19 per day.", ["$19 per day"]),
        ("| Crate | Weight (kg) |\n|---|---|\n| Oak | 12 |", "The Oak crate's weight is 12 g.", ["12 g"]),
        ("We refunded $74.50.", "We refunded 74 dollars and 15 cents.", ["74 dollars and 15 cents"]),
        ("The probe flies at 17 km/s.", "The probe flies at 17 m/s.", ["17 m/s"]),
        ("Over 90 trees fell.", "Over 60 trees fell.", ["Over 60"]),
        ("Her boat finished sixth.", "Her boat finished 9th.", ["9th"]),
        ("It needs Python 3.10.", "It needs Python 3.1.", ["3.1"]),
        ("The proxy uses port 8080.", "The proxy uses port 8000.", ["8000"]),
        ("Your ticket is TK-2041.", "Your ticket is TK-2014.", ["TK-2014"]),
        ("Rovers won 4-1.", "Rovers won 4-2.", ["4-2"]),
        ("Only one pump failed.", "Three pumps failed.", ["Three"]),
        ("Ines ran 12 laps and Tom ran 9 laps.", "Tom ran 12 laps and Ines ran 9 laps.", ["12", "9"]),
        ("Tax went from 5% to 8%.", "Tax went from 8% to 5%.", ["8%", "5%"]),
        ("Tea and coffee cost $2 and $3 respectively.", "Coffee is $2, while tea is $3.", ["$2", "$3"]),
    ],
)
def test_an_aligned_mismatch_is_certain(flagged_text, reference, candidate, flagged):
    assert flagged_text(CHECK, reference, candidate, strengths=("certain",)) == flagged


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        ("Sales were $1.2bn.", "Sales were 1,200 million dollars."),
        ("The town has 2,417,903 trees.", "The town has 2.4 million trees."),
        ("The index returned -6%.", "The index lost 6%."),
        ("Roast it at 200°C.", "Roast it at 400°F."),
        ("We refunded $74.50.", "We refunded seventy-four dollars and fifty cents."),
        ("Cover fell by 33% from 2010.", "Cover fell by roughly a third between 2010 and now."),
        ('{"price_min": 5, "billing_month": 3}', "The lowest price is 5, billed in month 3."),
        ("The cap is 4 GB.", "The cap is 4,096 MB."),
        ("The dog cost £300.", "The dog cost 300 pounds."),
        ("Ines ran 12 laps and Tom ran 9 laps.", "Tom ran 9 laps, behind Ines on 12."),
        ("Tax rose from 5% to 8%.", "Tax is now 8%, up from 5%."),
        ("Tea and coffee cost $2 and $3 respectively.", "Coffee is $3, while tea is $2."),
        ("The inn is 8 km (5 miles) away.", "The inn is 5 miles (8 km) away."),
        ("Rovers lost 1-4.", "Rovers were beaten 4-1."),
        ("Okafor, 61, retired.", "The 61-year-old Okafor retired."),
        ("The dose is 20 mg.", "The dose is 20 mg, not 40 mg."),
        ("We stock oak, ash, elm and pine.", "We stock four kinds of wood."),
        ("Crews checked 17,000 tunnels.", "More than 17,000 tunnels were inspected."),
        ("Ask for a spare key.", "Ask for one."),
        ("the levy is 2 . 5 % on 1 , 300 farms .", "The levy is 2.5% on 1,300 farms."),
    ],
)
def test_another_wording_is_no_fault(flagged_text, reference, candidate):
    assert flagged_text(CHECK, reference, candidate, strengths=EVERY_STRENGTH) == []


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("He was born in 1902 and died in 1977.", "He died aged 74.", ["74"]),
        ("Riders under 10 are not allowed.", "Riders must be at least 10.", ["at least 10"]),
    ],
)
def test_a_value_that_may_have_been_worked_out_is_only_a_hint(flagged_text, reference, candidate, flagged):
    assert flagged_text(CHECK, reference, candidate) == []
    assert flagged_text(CHECK, reference, candidate, strengths=("weak",)) == flagged


@pytest.mark.parametrize(
    ("reference", "candidate", "replaced"),
    [
        ("The trail is 160 km long.", "The trail is about 100 miles long.", ("about 100 miles", "160 km")),
        ("The yield was 72%.", "The yield was 60 to 80%.", ("60 to 80%", "72%")),
        ("The ferry took 34 cars.", "The ferry took fewer than 90 cars.", ("fewer than 90", "34")),
        ("The ferry took 60 cars.", "The ferry took at least 40 cars.", ("at least 40", "60")),
        ("More than 80 people came.", "The talk drew over 50 people.", ("over 50", "More than 80")),
        ("The parcel weighs less than 3 kg.", "The parcel is under 5 kg.", ("under 5 kg", "less than 3 kg")),
        ("The ferry took 534 cars.", "The ferry took more than 500 cars.", ("more than 500", "534")),
    ],
)
def test_a_proved_value_is_an_equivalence(align_claims, reference, candidate, replaced):
    (found,) = CHECK.run(align_claims(reference, candidate))
    assert (found.span.of(candidate), found.evidence_words) == replaced


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        ("The claim limit is $400.", "The claim limit is up to $600."),
        ("Orders of $75 or more ship free.", "Any order over $50 ships free."),
        ("Bags must weigh less than 3 kg.", "A bag can be under 5 kg."),
        ("The sale cuts prices up to 40%.", "You can save up to 60%."),
    ],
)
def test_a_looser_limit_is_not_cleared(align_claims, reference, candidate):
    found = CHECK.run(align_claims(reference, candidate))
    assert found and not any(isinstance(finding, Equivalence) for finding in found)


def test_the_same_figure_at_another_rate_names_both_periods(align_claims):
    (fault,) = CHECK.run(align_claims("The rent is $900 a month.", "The weekly rent is $900."))
    assert fault.message == "says $900 per week; the reference says $900 per month"


def test_a_fault_cites_the_evidence(align_claims):
    reference = "**Stock:** the shed holds 18 bikes."
    (fault,) = CHECK.run(align_claims(reference, "The shed holds 81 bikes."))
    assert (fault.kind, fault.message) == ("contradicted", "says 81; the reference says 18")
    assert fault.evidence.span.of(reference) == "18"


def test_an_invented_number_is_unsupported_unless_it_was_asked(align_claims):
    texts = ("The mill is hiring.", "The mill is hiring 35 weavers.")
    (fault,) = CHECK.run(align_claims(*texts))
    assert (fault.kind, fault.strength) == ("unsupported", "likely")
    assert CHECK.run(align_claims(*texts, question="Who is hiring 35 weavers?")) == []


def test_a_value_given_to_its_neighbour_is_misplaced(flagged_text):
    source = "The red kayak costs $300 and the green kayak costs $450."
    assert flagged_text(CHECK, source, "The green kayak costs $300.", mode="source") == ["$300"]
    assert flagged_text(CHECK, source, "The green kayak costs $450.", mode="source") == []


def test_a_count_is_held_against_a_closed_list(flagged_text):
    assert flagged_text(CHECK, "The shop stocks oak, ash and pine.", "The shop stocks six woods.") == ["six"]


def test_a_short_answer_allows_extra_detail(flagged_text):
    assert flagged_text(CHECK, "88", "A piano has 88 keys, 52 of them white.", mode="answer") == []
    assert flagged_text(CHECK, "88", "A piano has 76 keys.", mode="answer") == ["76"]


def test_the_whole_of_a_long_source_is_searched(flagged_text):
    filler = " ".join(f"Plot {plot} yielded {plot * 7} kg of barley." for plot in range(1, 150))
    source = f"{filler} The old granary stores 63 tonnes of rye."
    assert flagged_text(CHECK, source, "The granary stores 63,000 kg of rye.", mode="source") == []
    assert flagged_text(CHECK, source, "The old granary stores 36 tonnes of rye.", mode="source") == [
        "36 tonnes"
    ]


def test_tolerance_widens_what_counts_as_the_same(flagged_text):
    texts = ("The beam weighs 203 kg.", "The beam weighs 207 kg.")
    assert flagged_text(CHECK, *texts) == ["207 kg"]
    assert flagged_text(NumberCheck(NumberSettings(tolerance=0.05)), *texts) == []


def test_each_value_belongs_to_one_check(flagged_text):
    texts = ("In 1990, 12 masons worked for 3 weeks.", "In 1991, 17 masons worked for 8 weeks.")
    assert flagged_text(CHECK, *texts) == ["17"]
    assert flagged_text(DateCheck(QuantitiesForDates()), *texts) == ["1991", "8 weeks"]


def test_does_not_apply_without_a_number(align_claims):
    assert CHECK.run(align_claims("We have 4 vans.", "We have vans.")) is None
