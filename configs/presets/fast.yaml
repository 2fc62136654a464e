models:
  encoder: distilroberta-base
  nli: cross-encoder/nli-deberta-v3-xsmall
  # Alone, the small model rejects most right answers whose evidence is several sentences long.
  second_nli: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
checks:
  entailment:
    second_reads: wide
