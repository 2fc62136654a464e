# Models that factlint knows by name, each pinned to a revision.
# `layer` and `baseline` (precision, recall, F1 on English) are the published BERTScore figures of
# Zhang et al., "BERTScore: Evaluating Text Generation with BERT" (2020).
FacebookAI/roberta-large:
  revision: 722cf37b1afa9454edce342e7895e588b6ff1d59
  megabytes: 1420
  layer: 17
  baseline: [0.83150584, 0.8314941, 0.83122575]
FacebookAI/roberta-base:
  revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  megabytes: 500
  layer: 10
  baseline: [0.8146725, 0.8146619, 0.814463]
distilbert/distilroberta-base:
  revision: fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b
  megabytes: 330
  layer: 5
  baseline: [0.84732, 0.84759504, 0.8473319]
distilbert/distilbert-base-uncased:
  revision: 12040accade4e8a0f71eabdb258fecc2e7e948be
  megabytes: 270
  layer: 5
google-bert/bert-base-multilingual-cased:
  revision: 3f076fdb1ab68d5b2880cb87a0886f315b8146f8
  megabytes: 710
  layer: 9
google-bert/bert-base-uncased: {layer: 9}
FacebookAI/xlm-roberta-base: {layer: 9}
FacebookAI/xlm-roberta-large: {layer: 17}
microsoft/deberta-xlarge-mnli: {layer: 40}

MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli:
  revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
  megabytes: 380
MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli:
  revision: b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7
  megabytes: 880
cross-encoder/nli-deberta-v3-xsmall:
  revision: a150876415327c80daeff35ca6f68f5ed8cf5c24
  megabytes: 290

sentence-transformers/all-MiniLM-L6-v2:
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
  megabytes: 90
