"""Wires the suite, the checks, the store and the reports into a run. Not part of the public face."""
