"""Finds how likely a claimed value is as the result of the sum that the words call for."""
