"""The only code that touches local models: the encoder, NLI, embeddings and the spaCy parser."""
