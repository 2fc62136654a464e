"""Marks the words of an output that its source does not bear out, in one pass of a model."""
