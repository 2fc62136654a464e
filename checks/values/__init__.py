"""Pairs each value of a claim with that of the evidence: what numbers and dates share."""
