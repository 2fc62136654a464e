"""The only code that touches neural models."""
