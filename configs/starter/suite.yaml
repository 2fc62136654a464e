# Run this with `factlint run suite.yaml`. Every key but `data` is optional.
name: My suite

# CSV, TSV, JSONL, JSON, YAML, xlsx or Parquet; one file or a list. Paths are relative to this file.
data: cases.csv
# references: gold.csv      # if they have a file of their own, joined by id

# Which of your columns holds what. Usual names, such as `response`, need no entry.
columns:
  candidate: model_answer   # the output under test
  reference: gold           # a right text, or a short answer to `question`
  # source: passages        # a document or retrieved passages that the output must be true to

# fast, default or thorough.
preset: default

# The run exits 1 if a bound fails. One starter case is wrong, so tighten these to see that.
gate:
  min_pass_rate: 0.75
  max_similar_but_wrong: 1
  max_errors: 0             # cases that may go unjudged
  # max_check_errors: {numbers: 0}
  # baseline: runs/release  # fail on a significant fall from that run
  # use_reviews: true       # count your verdicts from `factlint review`
  # min_coverage: 0.8
  # min_faithfulness: 0.9   # the mean share of an output's claims that are supported
  # tags:
  #   billing: {min_pass_rate: 1.0}

# If your references are incomplete, let claims that go beyond them pass with a warning.
# unsupported: warning

# locale:
#   date_order: day_first   # how to read 3/4/2021

# checks:
#   entities:
#     aliases:
#       paracetamol: [acetaminophen]
#     terms: [basic plan, pro plan]

# thresholds:
#   score: 0.5              # a case passes from this score
#   similarity: 0.6         # a failure is "similar but wrong" from this BERTScore F1
