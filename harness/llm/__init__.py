"""The system under test, the LLM judge, and the client that they share."""
