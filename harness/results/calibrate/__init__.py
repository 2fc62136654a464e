"""Verdicts against labels, and the thresholds that fit them. docs/calibrate.md is the manual."""
