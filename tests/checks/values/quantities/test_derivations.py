import pytest

from factlint.checks.rules import run_rules
from factlint.checks.values.dates.check import DateCheck
from factlint.checks.values.quantities.check import NumberCheck
from factlint.checks.values.quantities.for_dates import QuantitiesForDates
from factlint.checks.values.quantities.workings import Worked
from factlint.harness.core.records import Span

PLANS = "The studio plan costs $14 per user per month. Annual plans are paid up front."
HISTORY = " ".join(f"The {name} wing was repainted and its roof was mended." for name in "ABCDEFG")


@pytest.fixture
def report(align_claims):
    rules = (NumberCheck(), DateCheck(QuantitiesForDates()))
    return lambda *texts, **options: run_rules(rules, align_claims(*texts, **options))


def worked(report):
    text = report.aligned.candidate.text
    return [each.span.of(text) for each in report.equivalences if isinstance(each, Worked)]


@pytest.mark.parametrize(
    ("evidence", "claim", "right", "wrong"),
    [
        ("Ida had 16 shells and her uncle gave her 7 shells.", "Ida has {} shells now.", "23", "25"),
        ("Ben had 51.0 nails and he lost 13.0 of them", "Ben has {} nails left", "38.0", "36.0"),
        ("Max had $60. He bought a hat for $22 and a tie for $9.", "Max has {} left.", "$29", "$27"),
        ("The farm has 30 ewes and 14 rams.", "The farm has {} sheep.", "44", "46"),
        ("A shop has 7 trays. Each tray holds 12 buns.", "The shop has {} buns.", "84", "74"),
        ("Liv shares 63 grapes equally among 9 guests.", "Each guest gets {} grapes.", "7", "8"),
        ("Max had $60. He spent $22 on a hat and $9 on a tie.", "Max has {} left.", "$29", "$27"),
        (
            "One rope is 4 m long and another is 150 cm long.",
            "Together the ropes are {} long.",
            "5.5 m",
            "7 m",
        ),
        ("A van drives at 60 km/h for 3 hours.", "The van covers {}.", "180 km", "200 km"),
        ("Her marks were 61, 75 and 86.", "Her average mark was {}.", "74", "77"),
        ("Of 80 bids, 12 were accepted.", "In all, {} of bids were accepted.", "15%", "20%"),
        ("70% of the bulbs flowered.", "{} of the bulbs did not flower.", "30%", "35%"),
        ("The club had 250 members in 2015 and 300 members in 2020.", "Membership rose by {}.", "20%", "28%"),
        ("A lamp costs $40. It is sold at a discount of 15%.", "The lamp now costs {}.", "$34", "$32"),
        ("The locker costs $8 a month.", "A year of the locker comes to {}.", "$96", "$86"),
        (
            "The talk starts at 10:15 am and ends at 11:45 am.",
            "The talk lasts {}.",
            "90 minutes",
            "75 minutes",
        ),
        (
            "The order was placed on 27 March. Delivery takes 6 days.",
            "Delivery is on {}.",
            "2 April",
            "5 April",
        ),
        (
            "It was sent on 6 June 2025. Delivery takes 3 working days.",
            "Delivery is on {}.",
            "11 June",
            "17 June",
        ),
        (
            "The box had 9 pens and the tin had 6 pens.",
            "There were {} pens in total.",
            "more than 12",
            "more than 20",
        ),
        ("Of 80 bids, 12 were accepted.", "Accepted bids make up {} of all.", "15%", "20%"),
    ],
)
@pytest.mark.parametrize("mode", ["reference", "source"])
def test_a_result_is_proved_or_miscalculated(report, mode, evidence, claim, right, wrong):
    proved = report(evidence, claim.format(right), mode=mode)
    assert proved.found == () and any(right in words for words in worked(proved))
    faulted = report(evidence, claim.format(wrong), mode=mode)
    assert worked(faulted) == []
    assert [(s.rule, s.strength, s.candidate_span.of(claim.format(wrong))) for s in faulted.found] == [
        ("miscalculated", "certain", wrong)
    ]


@pytest.mark.parametrize(
    ("evidence", "claim", "message"),
    [
        ("Ben had 12 nails and lost 5 nails.", "Ben has 17 nails now.", "says 17; 12 - 5 is 7"),
        ("A shop has 7 trays. Each tray holds 12 buns.", "The shop has 19 buns.", "says 19; 12 × 7 is 84"),
        ("Ben sold 8 hens and now has 30 hens.", "Ben had 22 hens at first.", "says 22; 8 + 30 is 38"),
    ],
)
def test_the_wrong_operation_is_likely_wrong(report, evidence, claim, message):
    (signal,) = report(evidence, claim).found
    assert (signal.rule, signal.strength, signal.message) == ("miscalculated", "likely", message)


@pytest.mark.parametrize(
    ("evidence", "claim"),
    [
        ("The jury had 3 men and 2 women.", "The jury had 5 men and 2 women."),
        ("Tom has 15 goats. Ann has 13 goats.", "Tom has 28 goats."),
        ("Tom picked 15 figs and 13 limes.", "Tom picked 28 figs in all."),
        ("Tom ran 15 laps on Monday and 13 laps on Friday.", "Tom ran 28 laps on Monday."),
        ("Sales were $60m in 2019 and $54m in 2020.", "Sales rose by 10%."),
        (f"{HISTORY} The hall has 2 doors, 3 lifts, 4 stairs and 9 rooms.", "The hall has 7 chimneys."),
    ],
)
def test_a_coincidence_proves_nothing(report, evidence, claim):
    found = report(evidence, claim, mode="source")
    assert worked(found) == [] and found.found


def test_a_long_source_is_worked_from_its_nearest_sentence(report):
    source = f"{HISTORY} Revenue was $480 million this year and $400 million the year before."
    assert worked(report(source, "Revenue rose 20%.", mode="source")) == ["20%"]
    (signal,) = report(source, "Revenue rose 25%.", mode="source").found
    assert (signal.rule, signal.strength) == ("miscalculated", "likely")
    assert signal.message == "says 25%; the change from $400 million to $480 million is 20%"


@pytest.mark.parametrize(
    ("question", "claim", "proved"),
    [
        ("What would we pay for 9 people?", "That comes to $126 a month.", ["$126"]),
        ("I have 9 users. What do I pay?", "You pay $126 a month, or $1,512 a year.", ["$126", "$1,512"]),
        ("What is the price for 9 people?", "Per month: 9 × $14 = $126", ["9 × $14 = $126"]),
        (
            "What is the price for 9 people?",
            "Per month: 9 × $14 = $126\nPer year: $126 × 12 = $1,512\nSo expect a bill of $1,512.",
            ["9 × $14 = $126", "$126 × 12 = $1,512", "$1,512"],
        ),
    ],
)
def test_steps_build_on_the_question_and_on_each_other(report, question, claim, proved):
    found = report(PLANS, claim, question=question, mode="source")
    assert (sorted(worked(found)), found.found) == (sorted(proved), ())


@pytest.mark.parametrize(
    ("question", "claim", "faults"),
    [
        ("We are 9 people.", "Per month: 9 × $14 = $136", ["$136"]),
        ("We are 9 people.", "Per month: 9 × $19 = $171", ["$19", "$171"]),
        ("Since the plan costs $11, what do 9 pay?", "That is 9 × $11 = $99.", ["$11", "$99"]),
    ],
)
def test_an_equation_proves_no_more_than_its_operands(report, question, claim, faults):
    found = report(PLANS, claim, question=question, mode="source")
    assert worked(found) == []
    assert [signal.candidate_span.of(claim) for signal in found.found] == faults


def test_an_equation_that_the_evidence_has_is_only_quoted(report):
    assert report("The poster reads 2 + 2 = 5.", "It reads 2 + 2 = 5.", mode="source").found == ()


def test_a_list_is_counted(report):
    assert worked(report("We have shops in Bern, Graz, Lyon and Turin.", "We have four shops.")) == ["four"]


def test_a_recipe_is_scaled_to_the_users_number(report):
    recipe, question = "The stew serves 4. It takes 600 g of beans.", "How much do I need for 6 people?"
    right = report(recipe, "You need 900 g of beans.", question=question, mode="source")
    assert (worked(right), right.found) == (["You need 900 g of beans."], ())
    assert report(recipe, "You need 800 g of beans.", question=question, mode="source").found


def test_the_operands_that_a_claim_shows_say_which_sum_was_meant(report):
    votes = "Of 500 voters, 210 chose red, 140 chose blue, 90 chose green and 60 chose grey."
    (signal,) = report(votes, "Green got 22% of the vote (90 out of 500).", mode="source").found
    assert signal.message == "says 22%; 90 ÷ 500 is 18%"


def test_a_total_is_of_all_the_parts(report):
    legs = "The tour takes three days. Day one is 12 km, day two is 20 km and day three is 9 km."
    (signal,) = report(legs, "It covers 45 km in all.", mode="source").found
    assert signal.message == "says 45 km; 12 km + 20 km + 9 km is 41"


MENU = "A coffee costs $4. A sandwich costs $9. A salad costs $7. A juice costs $5."
SALES = "Sales were $120,000 in the North, $95,000 in the South and $60,000 in the West."
TIERS = "The Basic plan is $10 per month. The Pro plan is $25 per month."


@pytest.mark.parametrize(
    ("evidence", "question", "claim", "right", "wrong"),
    [
        (MENU, None, "A coffee and a sandwich cost {} in total.", "$13", "$11"),
        (MENU, "How much are a coffee and a sandwich?", "The total is {}.", "$13", "$16"),
        (MENU, "How much are a coffee and a sandwich?", "That is {}.", "$4 + $9 = $13", "$4 + $7 = $11"),
        (SALES, None, "The North and the South together had sales of {}.", "$215,000", "$180,000"),
        (SALES, None, "The South sold {} more than the West.", "$35,000", "$25,000"),
        (SALES, None, "The North and the South averaged {}.", "$107,500", "$90,000"),
        (
            "A desk costs $200. A chair costs $100. Everything is 10% off.",
            None,
            "A desk and a chair cost {} in total.",
            "$270",
            "$250",
        ),
        (
            "Tom has 15 goats. Ann has 4 more goats than Tom.",
            None,
            "They have {} goats together.",
            "34",
            "36",
        ),
        ("Tom has 15 goats. Ann has twice as many.", None, "They have {} goats together.", "45", "40"),
        (TIERS, None, "A year of Pro costs {}.", "$25 × 12 = $300", "$10 × 12 = $120"),
        (TIERS, None, "The Pro plan costs {} per year.", "$300", "$120"),
        (
            "Ida ran 17 laps on Friday, 22 on Saturday and 11 on Sunday.",
            None,
            "Ida ran {} laps in all.",
            "50",
            "39",
        ),
        (
            "The farm has 23 goats, 14 ewes and 8 cows.",
            None,
            "It has {} goats and ewes in total.",
            "37",
            "31",
        ),
    ],
)
def test_a_sum_is_of_the_figures_that_are_named(report, evidence, question, claim, right, wrong):
    proved, faulted = (report(evidence, claim.format(each), question=question) for each in (right, wrong))
    assert proved.found == () and worked(proved)
    assert worked(faulted) == [] and any(signal.strength != "weak" for signal in faulted.found)


def test_a_figure_of_something_else_is_named(report):
    (signal,) = report(MENU, "A coffee and a sandwich cost $4 + $7 = $11.", mode="source").found
    assert signal.message == "says $7, which is for salad; the source says $9 for sandwich"


@pytest.mark.parametrize(
    ("evidence", "claim"),
    [
        (SALES, "Outside the North, sales were $95,000 + $60,000 = $155,000."),
        (
            "The budget is $900. Flights cost $400 and a room $350.",
            "It is within budget: $400 + $350 = $750.",
        ),
        ("Tom had 40 cards. He gave 12 cards to Ann and 9 cards to Raj.", "Tom gave away 21 cards in all."),
        (TIERS, "If you leave Pro, you pay $10 × 12 = $120."),
        (MENU, "The drinks come to $4 + $5 = $9."),
        (TIERS, "Pro is $25 a month, and a year of the cheaper one is $10 × 12 = $120."),
        (
            "Ida ran 17 laps on Friday, 22 on Saturday and 11 on Sunday.",
            "Ida ran 33 laps in all at the weekend.",
        ),
    ],
)
def test_figures_may_be_picked_out_in_other_words(report, evidence, claim):
    assert [signal for signal in report(evidence, claim).found if signal.rule == "miscalculated"] == []


@pytest.mark.parametrize(
    ("evidence", "claim", "right", "wrong"),
    [
        (
            "The train leaves at 09:40. The ride takes 2 hours 15 minutes, and the walk takes 20 minutes.",
            "You reach the hotel at {}.",
            "12:15",
            "12:45",
        ),
        (
            "The flight is at 14:30. The desk closes 45 minutes before it. The drive takes 40 minutes.",
            "Leave home by {}.",
            "13:05",
            "15:55",
        ),
        (
            "The bus set off at 22:50, drove for 90 minutes and then waited for 25 minutes.",
            "It crossed the border at {}.",
            "00:45",
            "01:15",
        ),
        (
            "The class starts at 10 am. It has three parts of 40 minutes each.",
            "It ends at {}.",
            "12 pm",
            "1 pm",
        ),
        (
            "The shift starts at 8:00 and ends at 16:30, with a 45-minute break.",
            "You work {}.",
            "7 hours 45 minutes",
            "7 hours 15 minutes",
        ),
        (
            "It was ordered on 3 May. Packing takes 2 days and the post takes 4 days.",
            "You get it on {}.",
            "9 May",
            "11 May",
        ),
    ],
)
def test_times_are_worked_out_in_several_steps(report, evidence, claim, right, wrong):
    proved, faulted = (report(evidence, claim.format(each), mode="source") for each in (right, wrong))
    assert proved.found == () and any(right in words for words in worked(proved))
    assert worked(faulted) == [] and faulted.found


def faults(report):
    return [each.message for each in report.signals(Span(0, 999)) if each.strength != "weak"]


@pytest.mark.parametrize(
    ("evidence", "claim", "fault"),
    [
        ("Exports fell by $3bn to $71bn.", "Exports fell to $3 billion.", "$71bn"),
        ("Exports dip $3bn to $71bn", "Exports fell to $3 billion.", "$71bn"),
        ("The rate rose by 0.5% to 6%.", "The rate rose by 6%.", "0.5%"),
        ("Fares were raised by 20p, and are now 90p.", "Fares were raised to 20p.", "90p"),
        ("Exports fell by $3bn to $71bn.", "Exports fell to $71 billion.", None),
        ("Exports fell by $3bn to $71bn.", "Exports were down by $3 billion.", None),
        ("The rate rose by 0.5% to 6%.", "The rate rose to 6%, an increase of 0.5%.", None),
        ("The rate rose by 0.5% to 6%.", "The rate is now 6%.", None),
        ("The rate rose from 4% to 6%.", "The rate is now 6%.", None),
    ],
)
def test_the_size_of_a_change_is_not_its_outcome(report, evidence, claim, fault):
    assert [each.rpartition("says ")[2] for each in faults(report(evidence, claim))] == [fault] * bool(fault)


@pytest.mark.parametrize(
    ("evidence", "claim", "follows"),
    [
        ("Adult otters weigh between 7 and 12 kg.", "Adult otters weigh less than 15 kg.", True),
        ("The walk takes 3 to 4 hours.", "The walk takes more than 2 hours.", True),
        ("Adult otters weigh between 7 and 12 kg.", "Adult otters weigh less than 5 kg.", False),
        ("Orders of $40 to $65 ship free.", "Orders of under $70 ship free.", False),
        ("Bags must weigh between 7 and 12 kg.", "Bags must weigh less than 15 kg.", False),
    ],
)
def test_a_bound_follows_from_a_range_within_it_unless_that_is_a_rule(report, evidence, claim, follows):
    assert (not faults(report(evidence, claim))) == follows


@pytest.mark.parametrize(
    ("evidence", "claim", "right", "wrong"),
    [
        ("Ada had $15. She sold a lamp for $20.", "Ada has {} now.", "$35", "$5"),
        ("Ada had $30. She bought 4 pens at $2 each.", "Ada has {} left.", "$22", "$28"),
        ("Ada had 15 stamps. She bought 20 stamps.", "Ada has {} stamps now.", "35", "5"),
        (
            "The park covers 90 acres, a third of which is marsh.",
            "The park has {} acres of marsh.",
            "30",
            "60",
        ),
        ("A school has 200 pupils. 40% of the pupils are boys.", "The school has {} boys.", "80", "120"),
        ("A quarter of the 60 tiles are cracked.", "There are {} cracked tiles.", "15", "45"),
        ("A third of the 36 hens are brown. The rest are white.", "There are {} white hens.", "24", "12"),
        ("A club raised $900 and split it among 3 teams.", "Each team got {}.", "$300", "$2,700"),
        ("A beetle has 6 legs. The jar holds 9 beetles.", "The beetles have {} legs in all.", "54", "15"),
        ("The bank cut its rate by 50 basis points to 3.25%.", "The rate fell from {}.", "3.75%", "3.6%"),
        ("The yield rose to 2.75% from 2.60%.", "The yield rose {}.", "15 basis points", "18 basis points"),
        ("The firm cut its debt by $20m to $140m.", "Its debt fell from {}.", "$160m", "$150m"),
        (
            "Three boys found 8, 13 and 15 coins and shared them equally.",
            "Each boy got {} coins.",
            "12",
            "11",
        ),
        ("50 guests need a ride. Each van takes 8 guests.", "At least {} vans are needed.", "7", "9"),
        (
            "Uma shares 60 stickers among 5 friends. She has 2 cats.",
            "Each friend gets {} stickers.",
            "12",
            "30",
        ),
        (
            "A crate held 70 pears and 9 melons. 25 pears were eaten.",
            "The crate holds {} pears now.",
            "45",
            "54",
        ),
        ("A field has 9 rows and 4 gates. It has 15 vines per row.", "The field has {} vines.", "135", "60"),
        ("Max had $60. He bought a hat for $22 and a tie for $9.", "Max has ${} left.", "29", "38"),
        ("Eva had 30 cards. She lost 4 cards and then won 11 cards.", "Eva has {} cards now.", "37", "26"),
    ],
)
def test_the_result_of_another_operation_is_a_fault(report, evidence, claim, right, wrong):
    proved, faulted = (report(evidence, claim.format(each)) for each in (right, wrong))
    assert worked(proved) and not faults(proved)
    assert faults(faulted) and not worked(faulted)


@pytest.mark.parametrize(
    ("evidence", "claim"),
    [
        ("He is 5 feet 8 inches to 5 feet 9 inches tall.", "He is 5'8\"-5'9\" tall."),
        ("The slope is 20° to 30°.", "The slope is 20°-30°."),
        ("Lunch costs 5 to 8 euros.", "Lunch costs 5€-8€."),
    ],
)
def test_a_dash_after_the_symbol_of_a_unit_is_no_minus_sign(report, evidence, claim):
    assert faults(report(evidence, claim)) == []


@pytest.mark.parametrize(
    ("evidence", "claim"),
    [
        (
            "Tea makes up 40% of the exports and 15% of the output.",
            "Tea makes up more than half of the exports.",
        ),
        ("Tea makes up 40% of the exports and 15% of the output.", "Tea makes up 55% of the exports."),
        ("The firm raised $40m at a $2.1bn valuation.", "The firm raised over $2 billion."),
        ("There were 52 reports of faults, including four fires and one injury.", "There were 52 fires."),
    ],
)
def test_a_sum_that_fits_by_chance_does_not_clear_a_changed_value(report, evidence, claim):
    found = report(evidence, claim)
    assert faults(found) and not worked(found)


@pytest.mark.parametrize(
    ("stated", "claimed", "is_fault"),
    [
        ("at most 30", "30", True),
        ("at least 30", "more than 30", True),
        ("up to 30", "fewer than 30", True),
        ("between 20 and 40", "more than 30", True),
        ("between 20 and 40", "30", True),
        ("at least 30", "30", False),
        ("more than 30", "at least 30", False),
    ],
)
def test_a_copy_may_not_narrow_a_bound(report, stated, claimed, is_fault):
    found = report(*(f"The club sold {amount} tickets." for amount in (stated, claimed))).found
    assert [each.strength for each in found] == ["certain"] * is_fault


def test_a_rate_for_a_period_goes_with_a_length_of_time(report):
    evidence = "Ola has 2 jars and saves $6 a week for 9 weeks."
    proved, faulted = (report(evidence, f"Ola saves ${each} in all.") for each in (54, 12))
    assert worked(proved) and not faults(proved)
    assert faulted.found and not worked(faulted)


@pytest.mark.parametrize(
    "claim", ["After the hat, Max has $38 left.", "Max has $38 left. Then Max has $29 left."]
)
def test_a_step_on_the_way_is_no_fault(report, claim):
    found = report("Max had $60. He bought a hat for $22 and a tie for $9.", claim)
    assert worked(found) and not faults(found)


def test_a_move_in_points_does_not_clear_a_changed_share_in_a_long_report(report):
    source = f"{HISTORY} The margin was 21.4% at the end of the year, down 60 basis points."
    (found,) = report(source, "The margin was 20.8% at the end of the year.", mode="source").found
    assert found.strength == "certain"


@pytest.mark.parametrize(
    ("evidence", "claim"),
    [
        (
            "Your wage is $36,000 a year. You save 4% of it and the firm adds 6%. The fee is 0.5%.",
            "That is $300 a month: $120 from you and $180 from the firm.",
        ),
        ("The rate went from 20% in 2021 to 23% in 2022.", "The rate went from 20.2% to 17.5%."),
        ("They trailed at half-time before 8,000 fans.", "They scored 7 goals."),
        (
            "A shift has a 45-minute break. Staff get a $3 hourly bonus.",
            "You are there for seven and a half.",
        ),
    ],
)
def test_no_sum_is_named_that_only_lies_near_by_chance(report, evidence, claim):
    assert "miscalculated" not in [each.rule for each in report(evidence, claim).found]
