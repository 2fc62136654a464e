import pytest

from factlint.harness.text.yes_no import yes_or_no


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Yes", True),
        ("**Yes**, it does.", True),
        ("yes you can", True),
        ("True.", True),
        ("Having checked the terms, the answer is yes.", True),
        ("No.", False),
        ("Unfortunately, no.", False),
        ("Absolutely not!", False),
        ("Short answer: no - it is closed.", False),
        ("No problem, I can help.", None),
        ("No. 5 is the best seller.", None),
        ("No one knows.", None),
        ("Yes and no.", None),
        ("Norway.", None),
        ("", None),
    ],
)
def test_yes_or_no(parse, text, answer):
    assert yes_or_no(parse(text)) is answer
