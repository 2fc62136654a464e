# Two versions of a support bot, written by a model. v2 copies the reference's wording and gets more
# facts wrong, so BERTScore alone would choose it.
name: factlint example
data: versions.csv
systems:
  v1: {columns: {candidate: v1}}
  v2: {columns: {candidate: v2}}
