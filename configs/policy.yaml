# The weights of the logistic models in harness/policy.py.
# Written by benchmarks/fit_policy.py: fit them again rather than edit them.
reference:
  consistent: {bias: 0.709, denied: -0.23, second_denied: -0.256, mismatch: -1.982, weak_mismatch: -1.253, other_name: -0.646}
  supported: {bias: 1.654, novelty: -0.311, entailed: 0.052, second_entailed: 0.51}
source:
  consistent: {bias: 0.104, denied: 0.0, second_denied: -0.514, mismatch: 0.0, weak_mismatch: -0.861, other_name: -0.016}
  supported: {bias: 0.679, novelty: -0.872, entailed: 0.181, second_entailed: 0.051}
mention:
  given: {bias: -0.238, found: 0.112, overlap: 3.279, mismatch: -0.387, entailed: 0.133, second_entailed: 0.378}
rules:
  consistent: {bias: 0.868, novelty: -1.586, mismatch: -2.89, weak_mismatch: -1.224, other_name: -0.322}
mention_rules:
  given: {bias: -2.465, found: 1.335, overlap: 4.671, mismatch: -1.473}
