"""The entities check: names, what they refer to, and their roles."""
