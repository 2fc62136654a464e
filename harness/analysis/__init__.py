"""Text to facts: the parse, claims, quantities, dates, names, polarity, alignment."""
