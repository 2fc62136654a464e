"""The entailment check: the NLI models, reversed causes, and the words at fault."""
