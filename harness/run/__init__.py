"""Measures a suite's cases, here or on workers, and keeps them in a run folder."""
