"""Data files and suites in, cases and settings out."""
