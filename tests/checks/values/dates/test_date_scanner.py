from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factlint.checks.values.dates.periods import Period
from factlint.checks.values.dates.scanner import scan_dates
from factlint.harness.core.settings import Locale


def readings(text, **locale):
    return [list(found.readings) for found in scan_dates(text, Locale(**locale))]


def clock(hour, minute=0):
    start = hour * 3600 + minute * 60
    return Period(seconds=(start, start + 59))


@pytest.mark.parametrize(
    ("text", "words", "period"),
    [
        ("Due on the 2nd of June, 2020.", "2nd of June, 2020", Period.of(2020, 6, 2)),
        ("Due Sept. 9, 2020.", "Sept. 9, 2020", Period.of(2020, 9, 9)),
        ("due on may 5 , 2020 .", "may 5 , 2020", Period.of(2020, 5, 5)),
        ("Due 09-Feb-21.", "09-Feb-21", Period.of(2021, 2, 9)),
        ("Due on the twenty-first of March.", "twenty-first of March", Period.of(None, 3, 21)),
        ("İt closed in May.", "May", Period.of(month=5)),
        ("Billed for 2021-03.", "2021-03", Period.of(2021, 3)),
        ("Sales for Q3 2021.", "Q3 2021", Period((2021, 2021), (7, 9))),
        ("In the second half of 2021.", "the second half of 2021", Period((2021, 2021), (7, 12))),
        ("In the 1960s.", "the 1960s", Period((1960, 1969))),
        ("In the eighteenth century.", "the eighteenth century", Period((1700, 1799))),
        ("It fell in 146 BC.", "146 BC", Period.of(-146)),
        ("Born in nineteen fifty-two.", "nineteen fifty-two", Period.of(1952)),
        ("Born in nineteen oh-two.", "nineteen oh-two", Period.of(1902)),
        ("born in nineteen sixty - three .", "nineteen sixty - three", Period.of(1963)),
        ("Dosed on 22MAY2018.", "22MAY2018", Period.of(2018, 5, 22)),
        ("Published 2021 May 5.", "2021 May 5", Period.of(2021, 5, 5)),
        ("Lancet. 2019 Nov. 23;394.", "2019 Nov. 23", Period.of(2019, 11, 23)),
        ("Logged 2021-Feb-09 by the clerk.", "2021-Feb-09", Period.of(2021, 2, 9)),
        ("Closed on Fridays.", "Fridays", Period(weekdays=(4, 4))),
        ("Come at 4.15pm.", "4.15pm", clock(16, 15)),
        ("Come at 12 a.m. sharp.", "12 a.m.", clock(0)),
        ("Come at noon.", "noon", clock(12)),
        ("Come at a quarter to nine in the evening.", "a quarter to nine in the evening", clock(20, 45)),
    ],
)
def test_reads_one_date(text, words, period):
    (found,) = scan_dates(text, Locale())
    assert (found.span.of(text), found.readings) == (words, (period,))


@pytest.mark.parametrize(
    "text",
    [
        "They may march; 5 may stay.",
        "She sat in the sun with June Ashby and Theresa May.",
        "COVID-19 closed 1800 schools.",
        "It costs $1999 and weighs 2010 kg.",
        "It sold for 1999 million.",
        "Install 3.10.12 within 30s.",
        "See you tomorrow, as I did last year.",
        "He scored in the second half.",
    ],
)
def test_finds_no_date(text):
    assert readings(text) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Seen 3 April 2020 May 5 and later.", ["3 April 2020", "May 5"]),
        ("Seen April 3, 2020 May 5 and later.", ["April 3, 2020", "May 5"]),
        ("Since 2020 May 5, 2021 was the hottest day.", ["2020", "May 5, 2021"]),
        ("In 2020 May 5-7 were holidays.", ["2020", "May 5", "7"]),
    ],
)
def test_a_year_before_a_month_may_belong_elsewhere(text, words):
    assert [found.span.of(text) for found in scan_dates(text, Locale())] == words


def test_an_ambiguous_form_keeps_both_readings():
    assert readings("3/4/2021") == [[Period.of(2021, 4, 3), Period.of(2021, 3, 4)]]
    assert readings("at 7:30") == [[clock(7, 30), clock(19, 30)]]


def test_the_locale_or_the_text_settles_the_order():
    assert readings("3/4/2021", date_order="day_first") == [[Period.of(2021, 4, 3)]]
    assert readings("Sent 1/28/2021, paid 3/4/2021")[1] == [Period.of(2021, 3, 4)]
    assert readings("Paid (dd/mm/yyyy): 3/4/2021") == [[Period.of(2021, 4, 3)]]


@pytest.mark.parametrize(
    ("text", "opening", "closing"),
    [
        ("1998–02", Period.of(1998), Period.of(2002)),
        ("4-6 May 2022", Period.of(2022, 5, 4), Period.of(2022, 5, 6)),
        ("from November to February 2022", Period.of(2021, 11), Period.of(2022, 2)),
    ],
)
def test_the_ends_of_a_range_share_what_is_written_once(text, opening, closing):
    assert readings(text) == [[opening], [closing]]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.dates(date(1100, 1, 1), date(2100, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%B %d, %Y", "%b %d %Y", "%d.%m.%Y"]),
    st.sampled_from([str, str.lower, str.upper]),
)
def test_every_spelling_gives_the_same_day(day, layout, recase):
    text = recase(f"It was signed on {day.strftime(layout)}.")
    assert readings(text, date_order="day_first") == [[Period.of(day.year, day.month, day.day)]]
