# The weights that harness/scoring/policy.py gives to each head in this folder, beside the other signals.
# Written by benchmarks/fit_grounding.py: fit them again rather than edit them.
grounded xsmall:
  right: {bias: 0.398, length: 0.151, doubt: -0.598, mean_doubt: 0.0, new_words: -0.333, second_denied: -0.222, certain: -0.285, mismatch: -0.339, any_mismatch: -0.889, novelty: 0.0, second_entailed: 0.116}
grounded base:
  right: {bias: 0.465, length: 0.0, doubt: -0.681, mean_doubt: 0.0, new_words: -0.507, second_denied: -0.331, certain: -0.361, mismatch: -0.779, any_mismatch: -0.221, novelty: 0.0, second_entailed: 0.089}
