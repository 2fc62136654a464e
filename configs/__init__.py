"""Packaged data: presets, the model table, the policy, the example suite."""
