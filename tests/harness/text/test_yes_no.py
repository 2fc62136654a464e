import pytest

from factlint.harness.text.questions import bare_answer
from factlint.harness.text.yes_no import yes_or_no


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Yes", True),
        ("**Yes**, it does.", True),
        ("yes you can", True),
        ("True.", True),
        ("Having checked the terms, the answer is yes.", True),
        ("Sure, that's fine! Just keep it on a lead.", True),
        ("Of course you can.", True),
        ("Okay, go ahead.", True),
        ("Sorry, you can't.", False),
        ("I'm afraid that's not possible.", False),
        ("Sure! Dogs are not allowed.", None),
        ("Sure, you can't bring one.", None),
        ("Sure, I can help with that.", None),
        ("Sorry, I can't.", None),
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


@pytest.mark.parametrize(
    ("question", "reply", "answer"),
    [
        ("Can I bring my dog?", "Sure, that's fine!", True),
        ("Can I bring my dog?", "Sure!", True),
        ("Can I bring my dog?", "Yes, that's perfectly okay.", True),
        ("Can I bring my dog?", "That's fine.", True),
        ("Is it OK to park here?", "Go ahead!", True),
        ("May we come late?", "No problem.", True),
        ("Can I bring my dog?", "Sorry, that isn't possible.", False),
        ("Can I bring my dog?", "You can't.", False),
        ("Is the pool open?", "It is.", True),
        ("Is swimming banned?", "You can't.", None),
        ("Can I bring my dog?", "Sure, for a fee.", None),
        ("Do I need a visa?", "That's fine.", None),
        ("Is it a problem if I am late?", "No problem.", None),
    ],
)
def test_a_bare_answer(parse, question, reply, answer):
    assert bare_answer(reply, parse(question)) is answer
