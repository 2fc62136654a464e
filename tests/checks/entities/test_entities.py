import pytest

from factlint.checks.entities.check import EntityCheck
from factlint.checks.rules import Equivalence
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.settings import EntitySettings

CERTAIN = ("certain",)
ANY = ("certain", "likely", "weak")
FILLER = "The committee met again and went through the minutes. " * 300


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("The mill is in Slovakia.", "The mill is in Slovenia.", ["Slovenia"]),
        ("Snow closed roads in Austria.", "Snow closed roads in Australia.", ["Australia"]),
        ("The mill is in Iran.", "the mill is in iraq", ["iraq"]),
        ("He studied in North Carolina.", "He studied in South Carolina.", ["South Carolina"]),
        ("A Danish firm won the tender.", "A Dutch firm won the tender.", ["Dutch"]),
        ("The trial was run by the FDA.", "The trial was run by the CDC.", ["CDC"]),
        ("The service uses PostgreSQL for storage.", "The service uses MongoDB for storage.", ["MongoDB"]),
        ("We have offices in Lima, Quito and Cairo.", "We have offices in Oslo, Lima and Quito.", ["Oslo"]),
        ("Senator Ruth Abara wrote the bill.", "Senator Joyce Abara wrote the bill.", ["Joyce Abara"]),
        ("Daniel Okoro signed the lease.", "Danielle Okoro signed the lease.", ["Danielle Okoro"]),
        ("Robert Okoro signed the lease.", "T. Okoro signed the lease.", ["T. Okoro"]),
        ("The film stars Nina Stroud.", "The film stars Nina Walcott.", ["Nina Walcott"]),
        ("Henry VIII founded the college.", "Henry VII founded the college.", ["Henry VII"]),
        ("He takes metoprolol daily.", "He takes metformin daily.", ["metformin"]),
    ],
)
def test_another_name_in_the_same_slot_is_certain(flagged_text, reference, candidate, flagged):
    assert flagged_text(EntityCheck(), reference, candidate, strengths=CERTAIN) == flagged


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        ("Professor Ida Brandt led the survey.", "The survey was led by Dr. Brandt."),
        ("Robert Okoro signed the lease.", "Bob Okoro signed the lease."),
        ("Robert Okoro signed the lease.", "R. Okoro signed the lease."),
        ("Dr. Mei Chen led the study.", "The study was led by Chen Mei."),
        ("The European Medicines Agency approved it.", "The EMA approved it."),
        ("Hewlett-Packard makes the printer.", "HP makes the printer."),
        ("Acme Widget, Inc. is based in Austin, TX.", "Acme Widget is based in Austin, Texas."),
        ("The depot of Harrow Foods burned down.", "Harrow Foods' depot burned down."),
        ("Zoë Müller teaches in Bogotá.", "Zoe Muller teaches in Bogota."),
        ("Talks were held in Kiev.", "Talks were held in Kyiv."),
        ("Yusuf Demir won the race.", "Yousuf Demir won the race."),
        ("The prize went to Tchaikovsky.", "The prize went to Chaikovskii."),
        (
            "Exports to Holland and the UAE doubled.",
            "Exports to the United Arab Emirates and Holland doubled.",
        ),
        ("A bank in Sweden lent the money.", "A Swedish bank lent the money."),
        ("The summit took place in Paris.", "The summit took place in France."),
        ("Kwame Mensah chairs the board.", "kwame mensah chairs the board"),
        ("kwame mensah chairs the board.", "Kwame Mensah chairs the board."),
        ("THE BRIDGE WAS BUILT BY HALVORSEN.", "The bridge was built by Halvorsen."),
        ("The fair opens in March.", "The fair opens on a Tuesday in April."),
    ],
)
def test_one_name_written_two_ways_is_no_fault(flagged_text, reference, candidate):
    assert flagged_text(EntityCheck(), reference, candidate, strengths=ANY) == []


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        ("Revenue grew in the quarter.", "Turnover grew in the quarter."),
        ("Angela Merkel spoke at the summit.", "The German Chancellor spoke at the summit."),
        ("He was given paracetamol for the pain.", "He was given Tylenol for the pain."),
        ("Water boils sooner in Denver.", "**Key Point:** Water boils sooner in Denver. Happy Cooking!"),
    ],
)
def test_descriptions_and_styled_capitals_are_at_most_hints(flagged_text, reference, candidate):
    assert flagged_text(EntityCheck(), reference, candidate) == []


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("Brazil beat Germany.", "Germany beat Brazil.", ["Germany", "Brazil"]),
        ("Brazil beat Germany.", "Brazil lost to Germany.", ["Brazil", "Germany"]),
        ("Haydn taught Beethoven.", "Haydn was taught by Beethoven.", ["Haydn", "Beethoven"]),
        ("We fly from Oslo to Lisbon.", "We fly from Lisbon to Oslo.", ["Lisbon", "Oslo"]),
        (
            "Maria wrote the script and Kenji composed the music.",
            "Kenji wrote the script and Maria composed the music.",
            ["Kenji", "Maria"],
        ),
        (
            "Our Dublin team handles billing, while our Manila team handles support.",
            "Our Manila team handles billing, while our Dublin team handles support.",
            ["Manila", "Dublin"],
        ),
        ("Haydn taught Beethoven.", "Beethoven was taught by Haydn.", []),
        ("Brazil beat Germany.", "Germany lost to Brazil.", []),
        ("Anna married Piotr.", "Piotr married Anna.", []),
        ("Sara had lunch with Yusuf.", "Yusuf had lunch with Sara.", []),
        ("Trains run between Leeds and York.", "Trains run between York and Leeds.", []),
        ("Oslo is colder than Madrid.", "Madrid is warmer than Oslo.", []),
        ("Norway imports cars from Germany.", "Germany exports cars to Norway.", []),
        ("Ana Ruiz thanked Ben Ito, and Ben Ito thanked Ana Ruiz.", "Ben Ito thanked Ana Ruiz.", []),
    ],
)
def test_role_swaps(flagged_text, reference, candidate, flagged):
    assert flagged_text(EntityCheck(), reference, candidate) == flagged


def test_a_name_of_the_source_in_the_place_of_another(flagged_text):
    source = f"Lena Fischer repaired the old organ last winter. {FILLER}Omar Haddad sells tickets."
    claim = "Omar Haddad repaired the old organ last winter."
    assert flagged_text(EntityCheck(), source, claim, mode="source") == ["Omar Haddad"]


def test_all_of_a_long_source_is_searched(flagged_text):
    source = f"The roof was mended. {FILLER}Thanks go to Pavel Drozd."
    assert flagged_text(EntityCheck(), source, "Pavel Drozd mended the roof.", mode="source") == []


def test_a_new_name_is_unsupported_and_never_certain(align_claims):
    aligned = align_claims("The outage was traced to a router.", "Pavel Drozd traced the outage to a router.")
    [fault] = EntityCheck().run(aligned)
    assert (fault.kind, fault.strength) == ("unsupported", "likely")
    assert fault.message == "Pavel Drozd is not in the reference"


def test_a_name_from_the_question_is_not_invented(flagged_text):
    texts = ("He mended the roof.", "Pavel Drozd mended the roof.")
    assert flagged_text(EntityCheck(), *texts, question="What did Pavel Drozd do?", strengths=ANY) == []


@pytest.mark.parametrize(
    ("candidate", "flagged"),
    [("It is Canberra, which lies south of Sydney.", []), ("The capital is Sydney.", ["Sydney"])],
)
def test_a_short_answer_allows_extra_names(flagged_text, candidate, flagged):
    options = {"question": "What is the capital of Australia?", "mode": "answer", "strengths": ANY}
    assert flagged_text(EntityCheck(), "Canberra", candidate, **options) == flagged


def test_a_fault_cites_the_name_in_the_evidence(align_claims):
    reference = "Snow closed roads in **Austria**."
    [fault] = EntityCheck().run(align_claims(reference, "Snow closed roads in Australia."))
    assert fault.message == "says Australia; the reference says Austria"
    assert fault.evidence.span.of(reference) == "Austria"


@pytest.mark.parametrize(
    ("reference", "candidate", "replaced"),
    [
        (
            "The European Medicines Agency approved it.",
            "The EMA approved it.",
            {"EMA": "European Medicines Agency"},
        ),
        ("He lives in Myanmar.", "He lives in Burma.", {"Burma": "Myanmar"}),
        ("She works in Malmö.", "She works in Malmo.", {"Malmo": "Malmö"}),
        ("The Swedish bank failed.", "The bank in Sweden failed.", {}),
        ("Ida Brandt spoke.", "Brandt spoke.", {}),
    ],
)
def test_equivalences(align_claims, reference, candidate, replaced):
    outcomes = EntityCheck().run(align_claims(reference, candidate))
    assert {
        o.span.of(candidate): o.evidence_words for o in outcomes if isinstance(o, Equivalence)
    } == replaced


def test_a_suite_adds_aliases(align_claims):
    aligned = align_claims("The order was placed with Initech.", "The order was placed with Big Green.")
    assert [type(outcome) for outcome in EntityCheck().run(aligned)] == [RuleSignal]
    check = EntityCheck(EntitySettings(aliases={"Initech": ("Big Green",)}))
    assert [outcome.evidence_words for outcome in check.run(aligned)] == ["Initech"]


def test_a_suite_adds_terms(flagged_text):
    texts = ("You are on the starter plan.", "You are on the growth plan.")
    check = EntityCheck(EntitySettings(terms=("starter plan", "growth plan")))
    assert flagged_text(EntityCheck(), *texts) == []
    assert flagged_text(check, *texts, strengths=CERTAIN) == ["growth plan"]


def test_does_not_apply_without_names(align_claims):
    assert EntityCheck().run(align_claims("It rained in Oslo.", "It rained.")) is None
