"""The negation check: cues, predicates and the polarity of statements."""
