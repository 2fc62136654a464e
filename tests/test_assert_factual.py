import traceback
from functools import partial

import pytest

from factlint import FactlintError, testing

pytestmark = pytest.mark.models

assert_factual = partial(testing.assert_factual, preset="fast")
REFERENCE = "The parcel will arrive on 12 March."


@pytest.mark.parametrize(
    "evidence",
    [
        {"reference": REFERENCE},
        {"reference": ["It was cancelled.", REFERENCE]},
        {"source": ["We are sorry for the delay.", REFERENCE]},
        {"reference": "12 March", "question": "When will the parcel arrive?"},
    ],
)
def test_a_right_output_passes_and_a_wrong_one_fails(evidence):
    assert assert_factual("The parcel arrives on March 12.", **evidence).verdict == "pass"
    with pytest.raises(AssertionError, match="14 March"):
        assert_factual("The parcel will arrive on 14 March.", **evidence)


def test_a_failure_marks_the_words_and_shows_only_the_tests_own_frame():
    with pytest.raises(AssertionError) as failure:
        assert_factual("The parcel will arrive on 14 March.", REFERENCE)
    heading, text, carets, *rest = str(failure.value).splitlines()
    assert heading.startswith("similar but wrong (BERTScore 0.9")
    assert text[carets.index("^") : carets.rindex("^") + 1] == "14 March"
    assert rest[-1] == f"  = reference: {REFERENCE}"
    assert "testing.py" in "".join(traceback.format_tb(failure.tb))
    assert [entry.path.name for entry in failure.traceback.filter(failure)] == ["test_assert_factual.py"]


@pytest.mark.parametrize(
    ("candidate", "options", "reason"),
    [
        ("", {}, "empty output"),
        (REFERENCE, {"required_facts": ["A signature is needed."]}, "signature"),
        (REFERENCE, {"settings": {"mode": "source"}}, "^not judged"),
        (REFERENCE, {"settings": {"mode": "source", "gate.max_errors": 9}}, "^not judged"),
    ],
)
def test_what_else_never_passes(candidate, options, reason):
    with pytest.raises(AssertionError, match=reason):
        assert_factual(candidate, REFERENCE, **options)


@pytest.mark.parametrize(
    ("candidate", "reference"), [(None, REFERENCE), ("Yes.", ""), ("Yes.", []), ("Yes.", None)]
)
def test_a_missing_text_never_passes(candidate, reference):
    with pytest.raises((AssertionError, FactlintError)):
        assert_factual(candidate, reference)


def test_a_second_call_loads_no_model(monkeypatch):
    import spacy

    from factlint.harness.models.backbone import Backbone
    from factlint.harness.models.nli import NliModel

    assert_factual("The shop shuts at six.", "The store closes at six.")
    for owner, name in ((spacy, "load"), (Backbone, "__init__"), (NliModel, "__init__")):
        monkeypatch.setattr(owner, name, lambda *_, **__: pytest.fail("a model was loaded again"))
    assert_factual("The shop shuts at seven.", "The store closes at seven.")
