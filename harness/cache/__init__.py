"""Model outputs and the LLM judge's opinions, kept between runs."""
