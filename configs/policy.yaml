# The weights of the logistic models in harness/policy.py.
# Written by benchmarks/fit_policy.py: fit them again rather than edit them.
reference:
  consistent: {bias: 0.416, denied: -0.049, second_denied: -0.344, any_mismatch: -1.502, mismatch: -0.797, other_name: -0.187}
  supported: {bias: 1.508, novelty: -0.365, entailed: 0.125, second_entailed: 0.387}
source:
  consistent: {bias: 0.238, denied: 0.0, second_denied: -0.504, any_mismatch: -0.631, mismatch: 0.0, other_name: 0.0}
  supported: {bias: 0.614, novelty: -0.442, entailed: 0.017, second_entailed: 0.23}
mention:
  given: {bias: -0.238, found: 0.112, overlap: 3.279, mismatch: -0.387, entailed: 0.133, second_entailed: 0.378}
rules:
  consistent: {bias: 0.765, novelty: -1.31, any_mismatch: -0.993, mismatch: -1.63, other_name: -0.039}
mention_rules:
  given: {bias: -2.465, found: 1.335, overlap: 4.671, mismatch: -1.473}
