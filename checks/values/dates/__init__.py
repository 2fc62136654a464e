"""The dates check: the date grammar, periods, and the order of events."""
