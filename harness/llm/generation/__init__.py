"""Runs the system under test to get the outputs of a suite."""
