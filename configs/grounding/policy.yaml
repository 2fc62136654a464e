# The weights that harness/scoring/policy.py gives to each head in this folder, beside the other signals.
# Written by benchmarks/fit_grounding.py: fit them again rather than edit them.
abstention base:
  right: {bias: 0.5, is_whole_reply: 0.595, doubt: -1.537, has_words: -1.205, denied: -0.091, answered: -0.441}
grounded base:
  right: {bias: 0.433, length: 0.0, doubt: -0.682, mean_doubt: 0.0, new_words: -0.289, second_denied: -0.165, certain: -0.403, mismatch: -0.707, any_mismatch: -0.373, novelty: -0.748, second_entailed: 0.116}
abstention multilingual:
  right: {bias: -0.067, is_whole_reply: 0.206, doubt: -1.219, has_words: 0.0, denied: -0.013, answered: -0.246}
grounded multilingual:
  right: {bias: 0.191, length: 0.0, doubt: -0.622, mean_doubt: -0.017, new_words: -0.419, certain: -0.031, mismatch: -1.323, any_mismatch: -0.284, novelty: -0.608, denied: -0.07, entailed: 0.054}
abstention xsmall:
  right: {bias: -0.11, is_whole_reply: 0.247, doubt: -1.09, has_words: -0.356, denied: -0.067, answered: -0.254}
grounded xsmall:
  right: {bias: 0.34, length: 0.11, doubt: -0.64, mean_doubt: 0.0, new_words: -0.154, second_denied: -0.196, certain: -0.275, mismatch: -1.215, any_mismatch: -0.369, novelty: -0.593, second_entailed: 0.084}
grounded multilingual long:
  right: {bias: 0.11, length: 0.185, doubt: -0.366, mean_doubt: -0.1, new_words: -0.349, certain: -0.395, mismatch: -0.564, any_mismatch: -0.544, novelty: -1.262, denied: -0.091, entailed: 0.104, new_in_output: -2.314}
