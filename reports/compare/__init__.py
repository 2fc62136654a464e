"""The reports of a comparison and of a ranking."""
