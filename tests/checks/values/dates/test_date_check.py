import pytest

from factlint.checks.values.dates.check import DateCheck
from factlint.checks.values.quantities.for_dates import QuantitiesForDates
from factlint.harness.core.settings import Locale

CHECK = DateCheck(QuantitiesForDates())


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        ("The fair opens on 2022-08-05.", "The fair opens on May 8, 2022.", ["May 8, 2022"]),
        ("The mill closed in 1963.", "The mill closed in the 1950s.", ["the 1950s"]),
        ("The abbey was built in 1240.", "The abbey was built in the 12th century.", ["the 12th century"]),
        (
            "Output dipped in Q1 2020.",
            "Output dipped in the third quarter of 2020.",
            ["the third quarter of 2020"],
        ),
        ("The market is held on Fridays.", "The market is held on Mondays.", ["Mondays"]),
        ("The bus leaves at 18:10.", "The bus leaves at 6:10 am.", ["6:10 am"]),
        ("The course runs 3-5 June.", "The course runs from 3 to 6 June.", ["6 June"]),
        ("The desk is open 09:00–17:00.", "The desk is open 9 AM–6 PM.", ["6 PM"]),
        ("The bar is open from 7 am to 11 pm.", "The bar is open 7–11 pm.", ["7"]),
        ("The fair opens on 5. May 2021.", "The fair opens on 6 May 2021.", ["6 May 2021"]),
        ("Soak the beans for eight hours.", "Soak the beans for eight days.", ["eight days"]),
        ("Prune the vine before 1 March.", "Prune the vine after 1 March.", ["after 1 March"]),
        ("Sand the door before you paint it.", "Sand the door after you paint it.", ["after"]),
        (
            "He married in 1950 and retired in 1988.",
            "He retired in 1950 and married in 1988.",
            ["1950", "1988"],
        ),
    ],
)
def test_an_aligned_mismatch_is_certain(flagged_text, reference, candidate, flagged):
    assert flagged_text(CHECK, reference, candidate, strengths=("certain",)) == flagged


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        ("The fair opens on 2022-08-05.", "The fair opens on Friday, August 5th."),
        ("The mill closed on 9 May 1963.", "The mill closed in the early 1960s."),
        ("The mill closed in 1963.", "The mill closed before 1970."),
        ("Output dipped in Q2 2020.", "Output dipped from April to June 2020."),
        ("The bill is due on 3/4/2021.", "The bill is due on 3 April 2021."),
        ("The bill is due on 3/4/2021.", "The bill is due on March 4, 2021."),
        ("The desk is open 9-5pm.", "The desk is open from 09:00 to 17:00."),
        ("The pool is open Monday to Friday.", "The pool is open on Wednesday."),
        ("Returns are taken for 30 days.", "Returns are taken for a month."),
        ("The road is shut until 6 May.", "The road is open from 6 May."),
        ("He married in 1950 and retired in 1988.", "He retired in 1988, having married in 1950."),
        ("Sand the door before you paint the frame.", "Paint the frame after you sand the door."),
        ("Between 08:05 and 10:50 UTC, logins failed.", "Logins failed 08:05–10:50 UTC."),
        ("From 9:00 to 17:00, the desk is open.", "The desk is open 9 AM–5 PM."),
        ("The desk is open 9:00-22:00.", "The desk is open from 9 am to 10 pm."),
        ("The desk is open 12:00-14:00.", "The desk is open from noon to 2 pm."),
        ("Monday: 9:0-17:30.", "On Monday it is open 9am—5:30pm."),
        ("Between 1914 and 1918 the mill made shells.", "The mill made shells in 1914–1918."),
        ("The band could parade.", "The band may march."),
        ("They were popular in the 1960s and 70s.", "They were popular in the 1960s and 1970s."),
    ],
)
def test_another_wording_is_no_fault(flagged_text, reference, candidate):
    assert flagged_text(CHECK, reference, candidate, strengths=("certain", "likely", "weak")) == []


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        ("Output dipped in October.", "Output dipped in the first quarter."),
        ("The zoo is closed on Mondays.", "The zoo is open Tuesday to Sunday."),
        ("It was sent on 3 May and came two days later.", "It came on 5 May."),
        ("Do not prune the vine after 1 March.", "Prune the vine before 1 March."),
        ("The call is at 3 pm EST.", "The call is at 20:00 UTC."),
    ],
)
def test_what_may_be_right_is_never_certain(flagged_text, reference, candidate):
    assert flagged_text(CHECK, reference, candidate, strengths=("certain",)) == []


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        ("The mill closed in 1963.", "The mill closed on 9 May 1963."),
        ("The mill closed on 9 May.", "The mill closed on 9 May 1963."),
        ("The mill closed.", "The mill closed in 1963."),
    ],
)
def test_added_precision_is_unsupported(align_claims, reference, candidate):
    (fault,) = CHECK.run(align_claims(reference, candidate))
    assert (fault.kind, fault.strength) == ("unsupported", "likely")


@pytest.mark.parametrize(
    ("reference", "candidate", "replaced"),
    [
        ("The hike takes 150 minutes.", "The hike takes 2.5 hours.", ("2.5 hours", "150 minutes")),
        ("Lunch is at 1 p.m. daily.", "Lunch is at 13:00 daily.", ("at 13:00", "at 1 p.m.")),
        ("It sank on 2 May 1911.", "It sank in the 1910s.", ("in the 1910s", "on 2 May 1911")),
    ],
)
def test_a_proved_value_is_an_equivalence(align_claims, reference, candidate, replaced):
    (found,) = CHECK.run(align_claims(reference, candidate))
    assert (found.span.of(candidate), found.evidence_words) == replaced


def test_the_locale_settles_an_ambiguous_date(flagged_text):
    texts = ("The bill is due on 3/4/2021.", "The bill is due on March 4, 2021.")
    assert flagged_text(CHECK, *texts, locale=Locale(date_order="day_first")) == ["March 4, 2021"]


@pytest.mark.parametrize("mode", ["reference", "source"])
def test_the_message_names_the_evidence(align_claims, mode):
    (fault,) = CHECK.run(
        align_claims("The parcel arrives on 12 March.", "The parcel arrives on 14 March.", mode=mode)
    )
    assert (fault.strength, fault.message) == ("certain", f"says 14 March; the {mode} says 12 March")


def test_a_short_answer_allows_extra_detail(flagged_text):
    assert flagged_text(CHECK, "1889", "Begun in 1887, it opened on 31 March 1889.", mode="answer") == []
    assert flagged_text(CHECK, "1889", "It opened in 1898.", mode="answer") == ["1898"]


def test_does_not_apply_without_a_date(align_claims):
    assert CHECK.run(align_claims("It opened in 1889.", "It has 3 floors.")) is None
