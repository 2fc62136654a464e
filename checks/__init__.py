"""One folder a check, with all that only it needs. `checker.py` runs them on a case."""
