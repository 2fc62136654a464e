"""Runs against each other, case by case. docs/compare.md is the manual."""
