from factlint.harness.core.inquiry import ask, settle, together
from factlint.harness.core.measurements import NliScores


class Echo:
    """Believes a hypothesis as far as the number that it spells."""

    def __init__(self):
        self.batches = []

    def predict(self, pairs):
        if pairs:
            self.batches.append([hypothesis for _, hypothesis in pairs])
        return [NliScores(float(hypothesis), 0.0) for _, hypothesis in pairs]


def asking(*hypotheses, model="first"):
    answers = []
    for hypothesis in hypotheses:
        answers.append((yield from ask("premise", hypothesis, model)).entailment)
    return answers


def test_questions_are_pooled_by_round_and_answers_find_their_askers():
    first, second = Echo(), Echo()
    nested = together([asking("0.3", "0.4"), asking("0.5", model="second")])
    outcomes = settle(together([asking("0.1", "0.2"), asking(), nested]), {"first": first, "second": second})
    assert outcomes == [[0.1, 0.2], [], [[0.3, 0.4], [0.5]]]
    assert (first.batches, second.batches) == ([["0.1", "0.3"], ["0.2", "0.4"]], [["0.5"]])
