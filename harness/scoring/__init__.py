"""Stored measurements and a policy in; verdicts, the summary and the gate out."""
