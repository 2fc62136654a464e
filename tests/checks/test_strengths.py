"""Which faults fail a case whatever the NLI model says, and on which words."""

import pytest

from factlint.checks.entities.check import EntityCheck
from factlint.checks.negation.check import NegationCheck
from factlint.checks.values.quantities.check import NumberCheck


@pytest.mark.parametrize(
    ("check", "reference", "candidate", "certain"),
    [
        (
            EntityCheck(),
            "Maria Ruiz signed the lease.",
            "The lease got a signature from John Brandt.",
            ["John Brandt"],
        ),
        (
            NegationCheck(),
            "The swab was negative for flu.",
            "The swab was positive for flu.",
            ["positive for flu"],
        ),
        (
            NumberCheck(),
            "The account pays 4% on savings and 2% on the rest. "
            "The savings rate holds for a year, then falls to 2%.",
            "Savings: 4% for a year, then 2%",
            [],
        ),
    ],
)
def test_certain_faults(flagged_text, check, reference, candidate, certain):
    assert flagged_text(check, reference, candidate, strengths=("certain",)) == certain
