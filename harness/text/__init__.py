"""Text to claims beside their evidence: cleaning, the parse's records, alignment, premises."""
