import pytest

from factlint.checks.answers.matching import overlap


@pytest.mark.parametrize(
    ("answer", "reply", "is_given"),
    [
        ("São Paulo", "it's in sao paulo!", True),
        ("Vienna (Austria)", "Vienna", True),
        ("Burma or Myanmar", "That is Myanmar.", True),
        ("Lima", "No, Lima.", True),
        ("1945", "It did not end until 1945.", True),
        ("1,500", "About 1500 of them.", True),
        ("Lima", "It isn't Lima.", False),
        ("Lima", "Lima is not the capital.", False),
        ("Lima", "Cusco, Lima, Piura or Tacna.", False),
        ("1945", "In 1944 or 1945.", False),
        ("fee", "There is no cancellation fee.", False),
        ("8", "It has 18.", False),
        ("3/4", "3-4", False),
        ("$50", "€50", False),
        ("C#", "C++", False),
        ("O+", "O-", False),
        ("Hepatitis A", "Hepatitis B", False),
        ("US", "Contact us.", False),
    ],
)
def test_whether_an_answer_is_given(answer, reply, is_given):
    assert (overlap(answer, reply) == 1) == is_given


def test_words_of_the_question_show_nothing():
    assert overlap("Venus", "Mars is larger than Venus.", "Which is larger, Mars or Venus?") == 0
