import pytest

from factlint.checks.negation.check import NegationCheck

CERTAIN = ("certain",)


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("The ferry is running today.", "The ferry isn't running today.", ["isn't running"]),
        ("The crew never reported the fault.", "The fault was reported by the crew.", ["reported"]),
        ("A visa is required.", "No visa is required.", ["No visa is required"]),
        ("None of the samples contained lead.", "The samples contained lead.", ["contained"]),
        ("Neither drug reduced the swelling.", "Both drugs reduced the swelling.", ["reduced"]),
        ("He left with a passport.", "He left without a passport.", ["without a passport"]),
        ("The pump started.", "The pump failed to start.", ["failed to start"]),
        ("The minister refused to resign.", "The minister resigned.", ["resigned"]),
        ("The report has a summary.", "The report lacks a summary.", ["lacks a summary"]),
        ("The patient denies chest pain.", "The patient has chest pain.", ["pain"]),
        ("The sauce is free of nuts.", "The sauce contains nuts.", ["nuts"]),
        ("Infection was found.", "Infection was ruled out.", ["Infection was ruled out"]),
        (
            "The cable is compatible with old phones.",
            "The cable is incompatible with old phones.",
            ["incompatible"],
        ),
        ("The board agreed with the auditor.", "The board disagreed with the auditor.", ["disagreed"]),
        ("The fungus is harmful to dogs.", "The fungus is harmless to dogs.", ["harmless"]),
        ("The gate is not open.", "The gate is not closed.", ["not closed"]),
        ("The pool is heated, but the lake is not.", "The lake is heated.", ["heated"]),
        ("The firm no longer sells phones.", "The firm still sells phones.", ["sells"]),
    ],
)
def test_opposite_polarity_is_certain(flagged_text, reference, candidate, flagged):
    assert flagged_text(NegationCheck(), reference, candidate, strengths=CERTAIN) == flagged


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("The deposit is non-refundable.", "The deposit is refundable.", ["refundable"]),
        ("The drink is sugar-free.", "The drink contains sugar.", ["sugar"]),
        ("The tenant may not sublet the flat.", "The tenant may sublet the flat.", ["sublet"]),
        ("Profits rose in the spring.", "Profits fell in the spring.", ["fell"]),
        ("Take the pill before breakfast.", "Take the pill after breakfast.", ["after"]),
        ("The council approved the plan.", "The plan was rejected by the council.", ["rejected"]),
        (
            "The storm triggered the protests in the city.",
            "The storm did not cause the protests in the city.",
            ["not cause"],
        ),
    ],
)
def test_other_contradictions(flagged_text, reference, candidate, flagged):
    assert flagged_text(NegationCheck(), reference, candidate) == flagged


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        # The same polarity in other words.
        ("The museum is not open on Mondays.", "The museum is closed on Mondays."),
        ("The result is not uncommon.", "The result is common."),
        ("She never fails to deliver the report.", "She always delivers the report."),
        ("The minister refused to resign.", "The minister did not resign."),
        ("The workers tested negative for the virus.", "The workers did not test positive for the virus."),
        ("The plan has no limit on storage.", "The plan has unlimited storage."),
        ("The council did not approve the plan.", "The council rejected the plan."),
        ("I don't think the server is down.", "I think the server is not down."),
        ("Avoid taking the tablets with alcohol.", "Do not take the tablets with alcohol."),
        ("Take the tablets without food.", "Do not take the tablets with food."),
        ("You cannot enter without a badge.", "You can enter with a badge."),
        # Words that negate nothing.
        ("The test is not only cheap but also accurate.", "The test is cheap."),
        ("Reply no later than Friday.", "Reply by Friday."),
        ("Gate No. 4 is open.", "Gate 4 is open."),
        ("The shop does not open until noon.", "The shop opens at noon."),
        ("We sail whether or not it rains.", "We sail even if it rains."),
        ("The gas is inflammable.", "The gas is flammable."),
        # Another clause, or other arguments.
        ("The policy covers fire but not theft.", "The policy covers fire."),
        ("Members pay no fee; guests pay a fee.", "Guests pay a fee."),
        ("The drug is approved for adults.", "The drug is not approved for children."),
        ("Sales rose in Asia and fell in Europe.", "Sales fell in Europe."),
        ("Not all of the samples contained lead.", "Some of the samples contained lead."),
        ("Refunds are not given unless you have a receipt.", "Refunds are given if you have a receipt."),
        # What is only hoped, imagined or denied.
        ("The team hoped to win the cup but came second.", "The team did not win the cup."),
        ("It is a myth that bats are blind.", "Bats are not blind."),
        ("The bill would have raised taxes, had it passed.", "The bill did not raise taxes."),
        # Opposites with the parties turned round.
        ("Zenith sold the unit to Orbis.", "Orbis bought the unit from Zenith."),
        ("Oslo is colder than Madrid.", "Madrid is warmer than Oslo."),
        ("Chile lies west of Argentina.", "Argentina lies east of Chile."),
    ],
)
def test_traps(flagged_text, reference, candidate):
    assert flagged_text(NegationCheck(), reference, candidate) == []


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("Yes.", "No, sorry.", ["No"]),
        ("Tickets cannot be refunded.", "Yes.", ["Yes"]),
        ("No", "Tickets can be refunded.", ["refunded"]),
        ("Tickets cannot be refunded.", "No.", []),
        ("Yes.", "No problem, tickets can be refunded.", []),
    ],
)
def test_yes_or_no_answers(flagged_text, reference, candidate, flagged):
    options = {"question": "Can tickets be refunded?", "mode": "answer"}
    assert flagged_text(NegationCheck(), reference, candidate, **options) == flagged


def test_the_end_of_a_long_source_is_read_and_cited(align_claims):
    source = "The committee went through the minutes. " * 300 + "The insurer did not pay the claim."
    [fault] = NegationCheck().run(align_claims(source, "The insurer paid the claim.", mode="source"))
    assert (fault.strength, fault.message) == ("certain", 'says "paid"; the source says "not pay"')
    assert fault.evidence.span.of(source) == "not pay"


def test_a_source_that_says_both_supports_either(flagged_text):
    source = "At first the insurer did not pay the claim. Later the insurer paid the claim."
    assert flagged_text(NegationCheck(), source, "The insurer paid the claim.", mode="source") == []
