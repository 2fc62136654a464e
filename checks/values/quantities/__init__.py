"""The numbers check: the quantity scanner, durations and arithmetic."""
