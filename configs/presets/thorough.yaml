models:
  second_nli: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
checks:
  entailment:
    second_reads: wide
