"""Calls to something outside factlint: shared by the system under test and the LLM judge."""
