"""Data files, dicts and DataFrames in, cases out. docs/data.md is the manual."""
