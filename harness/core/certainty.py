"""What counts as settled. The checks stop asking there, and the policy weighs by the same limits."""

from __future__ import annotations

from collections.abc import Sequence

from factlint.harness.core.measurements import Mention, RuleSignal

# The most that a claim with a certain fault can score, and the most that any can.
CERTAINLY_WRONG = 0.02
CERTAINLY_RIGHT = 0.99
# The rule of a value that no likely sum gives, and the most that its claim can score.
UNLIKELY_SUM, PROBABLY_WRONG = "unlikely_sum", 0.25
# An answer that every model contradicts this strongly is named in passing, not given.
STRONG_CONTRADICTION = 0.9
# With this share of new words, a claim may be about something else.
UNRELATED = 0.9
# With no more new words than this, a claim speaks of what the evidence does.
SAME_SUBJECT = 0.4
# A change between runs is significant below this p-value.
SIGNIFICANCE = 0.05


def has_certain_signal(signals: Sequence[RuleSignal]) -> bool:
    return any(signal.strength == "certain" for signal in signals)


def is_rejected_by_nli(mention: Mention) -> bool:
    return bool(mention.beliefs) and all(
        belief.contradiction > STRONG_CONTRADICTION for belief in mention.beliefs.values()
    )
