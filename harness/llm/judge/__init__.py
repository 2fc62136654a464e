"""The optional LLM judge, for the cases that the local checks are unsure of."""
