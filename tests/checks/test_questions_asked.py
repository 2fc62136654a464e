"""What the checks ask the NLI models, which is most of a run's time."""

import pytest

from factlint._runs.measuring import measurer_for
from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.measurements import NliScores
from factlint.harness.core.records import Case
from factlint.harness.core.settings import Settings
from factlint.harness.data.suite import override_settings
from factlint.harness.models.services import CachedNli
from factlint.harness.scoring.policy import shipped_policy
from factlint.harness.scoring.verdict import decide

pytestmark = pytest.mark.models

SETTINGS = override_settings(Settings(), {"preset": "fast", "similarity.enabled": False})
REFERENCE = "The signal is much stronger here than along most of the trail."
CANDIDATE = "The signal is far worse here than along most of the path."


@pytest.fixture
def examine(monkeypatch):
    """The result of a case, and the questions that it took, with a model that answers by `predict`."""

    def run(predict, candidate, reference, **fields):
        asked = []
        monkeypatch.setattr(
            CachedNli, "predict", lambda _, pairs: asked.extend(pairs) or [predict(*p) for p in pairs]
        )
        case = Case("1", candidate, references=(reference,), **fields)
        (measurement,) = measurer_for(SETTINGS, OutputCache(None)).measure([case])
        return decide(case, measurement, SETTINGS, shipped_policy()), asked

    return run


@pytest.mark.parametrize(
    ("candidate", "verdict"), [("The hall seats 450 people.", "pass"), ("The hall seats 540 people.", "fail")]
)
def test_no_model_is_asked_what_the_words_already_prove(examine, candidate, verdict):
    result, asked = examine(None, candidate, "The hall seats 450 people.")
    assert (result.verdict, asked) == (verdict, [])


def test_a_clashing_phrase_is_found_without_reading_the_sentence_again(examine):
    result, asked = examine(
        lambda _, claim: NliScores(0.0, 0.999) if "worse" in claim else NliScores(0.99, 0.0),
        CANDIDATE,
        REFERENCE,
    )
    assert [finding.candidate_span.of(CANDIDATE) for finding in result.findings] == ["far worse"]
    assert [pair for pair in asked if len(pair[0]) > 20] == [(REFERENCE, CANDIDATE)]


def test_what_a_denied_claim_states_is_still_measured_if_a_source_may_bear_it_out(examine):
    reference = "The signal is much stronger here than along most of the rocky northern trail."
    _, asked = examine(lambda *_: NliScores(0.0, 0.999), CANDIDATE, reference, sources=(CANDIDATE,))
    assert (CANDIDATE, reference) in asked
    _, asked = examine(lambda *_: NliScores(0.0, 0.999), CANDIDATE, reference)
    assert (CANDIDATE, reference) not in asked
