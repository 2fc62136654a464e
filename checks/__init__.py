"""One file a check: facts and model answers in, faults out."""
