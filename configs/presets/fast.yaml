models:
  encoder: distilroberta-base
  nli: cross-encoder/nli-deberta-v3-xsmall
