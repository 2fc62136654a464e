"""The grounding model's part of the entailment check: one pass marks the words that a source does not bear out."""
