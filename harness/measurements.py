from typing import NamedTuple
class Belief(NamedTuple):
    entailment: float
    contradiction: float
