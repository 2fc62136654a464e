import json
import random
import subprocess
import sys
import time
from dataclasses import replace

import pytest
import sacrebleu
from rouge_score.rouge_scorer import RougeScorer

from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.records import Case
from factlint.harness.core.settings import Settings
from factlint.harness.metrics import overlap as overlap_module
from factlint.harness.metrics.overlap import overlaps
from factlint.harness.metrics.rouge import rouge
from factlint.harness.results.compare.changes import compare_runs, comparison_json
from factlint.harness.run.run_folder import FinishedRun
from factlint.harness.scoring.summary import summarise
from factlint.reports.compare.markdown import comparison_blocks
from factlint.reports.files import write_reports

ROUGES = ["rouge1", "rouge2", "rougeL"]
WORDS = ["the", "a", "parcel", "will", "arrive", "on", "Monday", "14", "March,", "late."]


def prose(words, seed):
    return " ".join(random.Random(seed).choices(WORDS, k=words))


ROWS = [
    ("The parcel will arrive on 14 March.", ["The parcel will arrive on 12 March."]),
    ("It's a blue tap.", ["The tap is red.", "It is a blue tap, I think.", "Blue"]),
    ("Lima", ["Lima"]),
    ("", ["Something was expected."]),
    ("El café está cerrado.", ["El café está abierto."]),
    (prose(300, 1), [prose(250, 2), prose(320, 3)]),
]


def overlap_of(candidate, references):
    return overlaps([Case("1", candidate, tuple(references))], OutputCache(None))[0]


@pytest.fixture
def results_of(case):
    return lambda rows: [
        case(text, id=str(n), references=tuple(wanted), overlap=overlap_of(text, wanted))
        for n, (text, wanted) in enumerate(rows)
    ]


@pytest.mark.parametrize(("candidate", "references"), ROWS, ids=range(len(ROWS)))
def test_a_case_has_the_libraries_own_figures(candidate, references):
    bleu = sacrebleu.sentence_bleu(candidate, references)
    rouges = RougeScorer(ROUGES).score_multi(references, candidate)
    expected = {name: rouges[name].fmeasure for name in ROUGES}
    expected |= {"bleu": bleu.score, "length_ratio": bleu.ratio}
    expected["chrf"] = sacrebleu.sentence_chrf(candidate, references).score
    ours = overlap_of(candidate, references)
    assert {name: getattr(ours, name) for name in expected} == pytest.approx(expected, abs=1e-6)


def test_rouge_and_chrf_are_the_libraries_own_to_the_last_digit():
    scorer = RougeScorer(ROUGES)
    for seed in range(300):
        candidate, *references = prose(seed % 9, seed), prose(1 + seed % 7, -seed), prose(seed % 4, seed + 1)
        theirs = scorer.score_multi(references, candidate)
        assert rouge(candidate, references) == [theirs[name].fmeasure for name in ROUGES]
        references = list(filter(None, references))
        totals = overlap_module.addends(overlap_of(candidate, references))
        chrf = sacrebleu.sentence_chrf(candidate, references).score
        assert overlap_module.corpus_scores(totals)["chrf"] == chrf


@pytest.mark.parametrize("rows", [ROWS, ROWS[:1]], ids=["several references", "one"])
def test_a_run_has_sacrebleus_corpus_figures_and_signatures(rows, results_of):
    results = results_of([*rows, ("It has only a source.", [])])
    figures = summarise(results, name="x", settings=Settings(), signature={}).overlap
    most = max(len(references) for _, references in rows)
    streams = list(zip(*([*wanted, *[None] * (most - len(wanted))] for _, wanted in rows), strict=True))
    for name, metric in {"bleu": sacrebleu.BLEU(), "chrf": sacrebleu.CHRF()}.items():
        assert getattr(figures, name) == metric.corpus_score([text for text, _ in rows], streams).score
        assert figures.signatures[name] == str(metric.get_signature())
    assert figures.cases == len(rows)
    assert figures.rougeL == pytest.approx(sum(r.overlap.rougeL for r in results[:-1]) / len(rows))


def test_a_figure_that_would_mislead_is_left_out():
    assert overlap_of("Anything.", [" "]) is None
    russian = overlap_of("Посылка прибудет 14 марта.", ["Посылка прибудет 14 марта."])
    assert (russian.chrf, russian.rouge1, russian.rougeL) == (100, None, None)


def test_two_texts_of_100_kb_take_seconds():
    text, start = prose(20_000, 1), time.process_time()
    assert overlap_of(f"{text} indeed", [text]).rougeL == pytest.approx(40_000 / 40_001, abs=1e-6)
    assert time.process_time() - start < 10


def test_cached_figures_are_not_computed_again(tmp_path, monkeypatch):
    cases = [Case("1", "A tap.", ("The tap.",))]
    first = overlaps(cases, OutputCache(tmp_path))
    monkeypatch.delattr(overlap_module, "_overlap")
    assert overlaps(cases, OutputCache(tmp_path)) == first


def test_rouge_needs_no_nltk_and_leaves_the_real_package_alone():
    script = """
import sys
from factlint.harness.metrics.rouge import rouge
print(rouge("a tap", ["a tap"]), "nltk" in sys.modules, "rouge_score.rouge_scorer" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout == "[1.0, 1.0, 1.0] False False\n"


def test_reports_show_the_figures(results_of, tmp_path):
    results = results_of(ROWS[:1])
    summary = summarise(results, name="x", settings=Settings(), signature={})
    write_reports(tmp_path, summary, lambda: iter(results))
    line = "BLEU 59.5, chrF 86.3, ROUGE-1 0.86, ROUGE-2 0.67, ROUGE-L 0.86, length ratio 1.00"
    for name in ("summary.md", "report.html"):
        text = (tmp_path / name).read_text("utf-8")
        assert line in text and "tok:13a" in text


def test_padding_shows_in_a_comparison(results_of):
    texts = [prose(8 + n, n) for n in range(12)]
    padded = [f"{text} {text}" for text in texts]
    base = FinishedRun("base", {}, results_of((text, [text]) for text in texts))
    new = FinishedRun("new", {}, results_of((a, [b]) for a, b in zip(padded, texts, strict=True)))
    comparison = compare_runs(base, new)
    bleu, length = comparison.overlap["bleu"], comparison.overlap["length_ratio"]
    assert bleu.new == sacrebleu.corpus_bleu(padded, [texts]).score
    assert bleu.interval[0] < bleu.delta < bleu.interval[1] < 0 and bleu.p_value < 0.01
    assert (length.base, length.new, length.interval) == (1, 2, (1, 1))
    assert "| Length ratio | 1.00 | 2.00 |" in "\n".join(comparison_blocks(comparison))
    assert compare_runs(base, replace(new, results=new.results[::-1])).overlap == comparison.overlap
    assert compare_runs(base, base).overlap["bleu"].p_value == 1

    stored_without = replace(base, results=[replace(result, overlap=None) for result in base.results])
    assert json.dumps(comparison_json(compare_runs(stored_without, new))["overlap"]) == "{}"
