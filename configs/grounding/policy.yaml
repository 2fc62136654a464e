# The weights that harness/scoring/policy.py gives to each head in this folder, beside the other signals.
# Written by benchmarks/fit_grounding.py: fit them again rather than edit them.
grounded xsmall:
  right: {bias: 0.398, length: 0.151, doubt: -0.598, mean_doubt: 0.0, new_words: -0.333, second_denied: -0.222, certain: -0.285, mismatch: -0.339, any_mismatch: -0.889, novelty: 0.0, second_entailed: 0.116}
grounded base:
  right: {bias: 0.278, length: 0.014, doubt: -0.677, mean_doubt: -0.025, new_words: -0.395, second_denied: -0.001, certain: -0.384, mismatch: -0.753, any_mismatch: -0.246, novelty: 0.0, second_entailed: 0.001}
