import pytest

from factlint.checks.entailment.causes import CauseCheck

LEAK = "A gas leak caused the kitchen fire."


@pytest.mark.parametrize(
    ("reference", "candidate", "flagged"),
    [
        (LEAK, "The kitchen fire led to a gas leak.", ["kitchen fire led to a gas leak"]),
        (LEAK, "The gas leak was due to the kitchen fire.", ["gas leak was due to the kitchen fire"]),
        (LEAK, "The kitchen fire was caused by a gas leak.", []),
        (LEAK, "There was a gas leak, so a fire broke out in the kitchen.", []),
        (LEAK, "The kitchen fire was not the cause of the gas leak.", []),
        ("Poor sleep causes stress. Stress also leads to poor sleep.", "Stress causes poor sleep.", []),
    ],
)
def test_causes(flagged_text, reference, candidate, flagged):
    assert flagged_text(CauseCheck(), reference, candidate) == flagged
