"""A linter for the facts in generated text."""
