"""Faults of the libraries that factlint replaces, which no other test would show."""

import json
import shutil
import sys

import numpy as np
import pytest

from factlint.bertscore import score
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.settings import Locale
from factlint.harness.models import parser_model
from factlint.harness.models.catalogue import locate_model
from factlint.harness.models.parser_model import locate_parser
from factlint.harness.models.services import CachedNli
from factlint.harness.text.cleaning import clean

CANDIDATE = "The gate is shut at night."


def scores(candidates, references, **options):
    """Precision, recall and F1 for each candidate."""
    columns = score(candidates, references, model_type="distilroberta-base", lang="en", **options)
    return np.stack([column.numpy() for column in columns], axis=1)


@pytest.mark.models
def test_space_round_a_text_changes_no_score():
    padded = scores([f"  {CANDIDATE}\n"], [" It is shut. "])
    assert padded == pytest.approx(scores([CANDIDATE], ["It is shut."]), abs=1e-5)


@pytest.mark.models
def test_rows_keep_their_partners_though_batches_are_sorted_by_length():
    candidates = [CANDIDATE, "No.", "The night porter locks every one of the gates at ten.", "It is open."]
    references = ["Yes.", "The gates are all locked by the porter.", "It is shut.", CANDIDATE]
    alone = [scores([one], [other])[0] for one, other in zip(candidates, references, strict=True)]
    assert scores(candidates, references, batch_size=2) == pytest.approx(np.array(alone), abs=1e-5)


@pytest.mark.models
def test_each_figure_takes_its_own_best_reference():
    shorter, longer = "The gate is shut.", f"{CANDIDATE} The porter has the only key and lives far away."
    first, second = (scores([CANDIDATE], [reference])[0] for reference in (shorter, longer))
    assert first[0] < second[0] and first[1] > second[1]
    assert scores([CANDIDATE], [[shorter, longer]])[0] == pytest.approx(np.maximum(first, second), abs=1e-5)


@pytest.mark.models
def test_a_rescaled_score_may_fall_below_zero():
    assert scores([CANDIDATE], ["zx9 ## qq7 {{ 0x1F }} ;; kk"], rescale_with_baseline=True)[0][2] < 0


@pytest.mark.slow
@pytest.mark.models
def test_a_tokenizer_that_declares_no_limit_is_still_read_in_windows():
    files = locate_model("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "models.nli")
    assert json.loads((files.folder / "tokenizer_config.json").read_text())["model_max_length"] > 1e20
    premise = "Visitors walk through the gardens and look at the fountains. " * 50 + CANDIDATE
    (belief,) = CachedNli(files, {}, OutputCache(None)).predict([(premise, "The gate is closed at night.")])
    assert belief.entailment > 0.5


def test_a_unicode_minus_after_a_dotted_capital_i():
    cleaned = clean("İİ: −3 °C")
    (quantity,) = scan_quantities(cleaned.text, Locale())
    assert (quantity.figure, cleaned.original_span(quantity.span).of(cleaned.original)) == (-3, "−3 °C")


def test_a_decade_is_no_number_of_seconds():
    text = "It was built in the 1990s."
    assert scan_quantities(text, Locale()) == ()
    assert [date.readings[0].years for date in scan_dates(text, Locale())] == [(1990, 1999)]


def test_a_date_borrows_no_year_from_the_clock():
    assert [date.readings[0].years for date in scan_dates("on 12 March, or on Friday", Locale())] == [
        None,
        None,
    ]


def test_a_parser_folder_that_the_user_names_comes_first(tmp_path):
    (tmp_path / "en_mine-1.0").mkdir()
    (tmp_path / "en_mine-1.0" / "config.cfg").touch()
    assert locate_parser(str(tmp_path)) == tmp_path / "en_mine-1.0"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for micromamba is a shell script")
def test_the_parser_comes_from_conda_forge_when_its_release_is_out_of_reach(tmp_path, monkeypatch):
    program = tmp_path / "micromamba"
    program.write_text(
        f'#!/bin/sh\necho "$@" > {tmp_path}/asked\nwhile [ "$1" != -p ]; do shift; done\n'
        f'model="$2/en_core_web_sm/en_core_web_sm-3.8.0"\n{shutil.which("mkdir")} -p "$model"\n'
        ': > "$model/config.cfg"\n'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(parser_model, "parser_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(parser_model.importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(parser_model, "_RELEASE_URL", (tmp_path / "missing.whl").as_uri())
    assert (locate_parser("en_core_web_sm") / "config.cfg").is_file()
    assert "-c conda-forge" in (tmp_path / "asked").read_text()
