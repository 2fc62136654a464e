# The weights of the logistic models in harness/policy.py.
# Written by benchmarks/fit_policy.py: fit them again rather than edit them.
reference:
  consistent: {bias: 0.363, denied: -0.064, second_denied: -0.327, mismatch: -1.772, weak_mismatch: -1.058, other_name: -0.437}
  supported: {bias: 1.525, novelty: -0.331, entailed: 0.1, second_entailed: 0.418}
source:
  consistent: {bias: -0.137, denied: 0.0, second_denied: -0.307, mismatch: -0.072, weak_mismatch: -0.736, other_name: -0.071}
  supported: {bias: 1.367, novelty: -1.707, entailed: 0.38, second_entailed: 0.157}
mention:
  given: {bias: -0.238, found: 0.112, overlap: 3.279, mismatch: -0.387, entailed: 0.133, second_entailed: 0.378}
rules:
  consistent: {bias: 0.816, novelty: -1.625, mismatch: -2.936, weak_mismatch: -1.212, other_name: -0.264}
mention_rules:
  given: {bias: -2.465, found: 1.335, overlap: 4.671, mismatch: -1.473}
