"""The golden values are from bert-score 0.3.13, with the RoBERTa prefix space that transformers 5 loses."""

import json
import math
from pathlib import Path

import pytest

from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.settings import SimilaritySettings
from factlint.harness.metrics.similarity import SimilarityScorer
from factlint.harness.models.catalogue import locate_model
from factlint.harness.models.encoder import Encoder

pytestmark = pytest.mark.models

GOLDEN = json.loads((Path(__file__).parents[2] / "data" / "bertscore-golden.json").read_text("utf-8"))
SMALL = "distilroberta-base"


def scorer_for(model, **settings):
    files = locate_model(model, "models.encoder")
    return SimilarityScorer(files, SimilaritySettings(**settings), OutputCache(None))


def score(scorer, candidate, *references):
    return scorer.score([(candidate, references, "reference")])[0]


@pytest.mark.parametrize("batch", [1, 6])
@pytest.mark.parametrize(
    "golden",
    [
        pytest.param(
            golden,
            id="{model}-idf={idf}-rescale={rescale}".format(**golden),
            marks=[] if golden["model"] == "roberta-large" else pytest.mark.slow,
        )
        for golden in GOLDEN["expected"]
    ],
)
def test_matches_the_golden_values(golden, batch):
    scorer = scorer_for(golden["model"], idf=golden["idf"], rescale=golden["rescale"])
    cases = [(pair["candidate"], pair["references"], "reference") for pair in GOLDEN["pairs"]]
    if golden["idf"]:
        scorer.weigh_by(text for _, references, _ in cases for text in references)
    scores = [s for start in range(0, len(cases), batch) for s in scorer.score(cases[start : start + batch])]
    assert scorer.signature["layer"] == golden["layer"]
    for found, expected in zip(scores, golden["precision_recall_f1"], strict=True):
        assert [found.precision, found.recall, found.f1] == pytest.approx(expected, abs=1e-4)
        assert found.rescaled == golden["rescale"]


def test_padding_changes_no_score():
    files = locate_model(SMALL, "models.encoder")
    pairs = [("No", "Yes"), ("A much longer sentence, which pads all the others out.", "Hm.")]
    alone, padded = (dict(Encoder(files, 5, tokens).score(pairs)) for tokens in (1, 4096))
    for pair in pairs:
        assert alone[pair] == pytest.approx(padded[pair], abs=1e-5)


def test_text_past_the_window_is_read():
    scorer = scorer_for(SMALL)
    opening = "The survey team walked the north ridge and counted nests. " * 55
    reference = opening + "They found owls in the quarry."
    same, changed = score(scorer, reference, reference), score(scorer, opening + "Taxes fell.", reference)
    assert same.windowed and same.f1 == pytest.approx(1, abs=1e-4)
    assert changed.f1 < same.f1 - 0.005
    assert not score(scorer, "Owls nest here.", "Owls nest there.").windowed


def test_idf_over_one_reference_gives_no_nan():
    scorer = scorer_for(SMALL, idf=True)
    scorer.weigh_by(["The gate is shut."])
    found = score(scorer, "The gate is shut.", "The gate is shut.")
    assert math.isfinite(found.f1) and found.f1 == pytest.approx(1, abs=1e-4)


def test_an_empty_text_has_no_score():
    assert score(scorer_for(SMALL), "  ", "The gate is shut.") is None


def test_an_encoder_with_no_baseline_is_not_called_rescaled():
    folder = str(locate_model(SMALL, "models.encoder").folder)
    found = score(scorer_for(folder, layer=3), "The gate is open.", "The gate is shut.")
    assert not found.rescaled and found.f1 == found.raw.f1


def test_another_layer_is_rescaled_with_its_own_baseline():
    found = score(scorer_for(SMALL, layer=3), "The gate is open.", "The gate is shut.")
    assert found.f1 == pytest.approx((found.raw.f1 - 0.83291864) / (1 - 0.83291864), abs=1e-5)


def test_a_suite_can_give_its_own_baseline():
    found = score(scorer_for(SMALL, layer=3, baseline=(0.5, 0.5, 0.5)), "It is open.", "It is shut.")
    assert found.rescaled and found.f1 == pytest.approx(2 * found.raw.f1 - 1, abs=1e-5)


def test_a_folder_needs_a_layer_that_it_has():
    folder = str(locate_model(SMALL, "models.encoder").folder)
    with pytest.raises(FactlintError, match=r"similarity\.layer: .* no known best layer.* 1 to 6"):
        scorer_for(folder)
    with pytest.raises(FactlintError, match="only 6 layers, not 9"):
        scorer_for(folder, layer=9)
    by_folder = score(scorer_for(folder, layer=5), "It is open.", "It is shut.")
    assert by_folder.raw == score(scorer_for(SMALL), "It is open.", "It is shut.").raw


def test_token_matches_show_where_the_texts_differ():
    scorer = scorer_for(SMALL)
    matches = scorer.token_matches("It costs 14 euros", "It costs 12 euros")
    assert (matches.candidate_tokens, matches.cut) == (("It", "costs", "14", "euros"), False)
    nearest = [max(row) for row in matches.cosines]
    assert nearest.index(min(nearest)) == 2
    long = scorer.token_matches("word " * 200, "word")
    assert long.cut and len(long.cosines) == len(long.candidate_tokens) == 120
