"""The coverage check: what the candidate leaves out."""
