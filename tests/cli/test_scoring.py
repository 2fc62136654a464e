import json
import re
from pathlib import Path

import pytest
import yaml

from factlint import bertscore, evaluate
from factlint.harness.models.catalogue import locate_model

GOLDEN = json.loads((Path(__file__).parents[1] / "data" / "bertscore-golden.json").read_text("utf-8"))
SMALL = "distilroberta-base"
LINE = r"(\S+) P: (-?\d\.\d{6}) R: (-?\d\.\d{6}) F1: (-?\d\.\d{6})"


@pytest.fixture
def files(factlint):
    Path("hyps.txt").write_bytes("The gate is open.\r\nZoë paid twice.\r\n\r\n".encode("utf-16"))
    Path("a.txt").write_text("The gate is open.\nRain fell.")
    Path("b.txt").write_text("Owls nest here.\nZoë paid twice.\n", "utf-8-sig")
    Path("short.txt").write_text("The gate is open.\n")
    Path("empty.txt").write_text("\n")


@pytest.mark.models
def test_sentences_print_bert_scores_line(factlint):
    pair = GOLDEN["pairs"][4]
    golden = next(each for each in GOLDEN["expected"] if each["rescale"])
    flags = ["--lang", "en", "--rescale_with_baseline", "-b", 8, "--nthreads", 1]
    done = factlint(
        "score", "-r", *pair["references"], "-c", pair["candidate"], *flags, "--use_fast_tokenizer"
    )
    code, *scores = re.fullmatch(LINE, done.stdout.strip()).groups()
    assert re.fullmatch(r"roberta-large_L17_no-idf_version=factlint-\S+\(hug_trans=\S+\)-rescaled", code)
    assert list(map(float, scores)) == pytest.approx(golden["precision_recall_f1"][4], abs=1e-4)


@pytest.mark.models
@pytest.mark.parametrize("references", ["-r a.txt b.txt", "--ref a.txt b.txt", "-r a.txt -r b.txt"])
def test_each_line_gets_the_best_of_its_references(factlint, files, references):
    done = factlint("score", *references.split(), "-s", "-c", "hyps.txt", "-m", SMALL, "--idf")
    head, *lines = done.stdout.splitlines()
    assert "_L5_idf_" in head and re.fullmatch(LINE, head)
    assert [list(map(float, line.split("\t"))) for line in lines] == [pytest.approx([1, 1, 1], abs=1e-5)] * 2


@pytest.mark.models
def test_the_first_line_is_the_mean(factlint, files):
    head, *lines = factlint("score", "-c", "hyps.txt", "-r", "a.txt", "-m", SMALL, "-s").stdout.splitlines()
    first, second = (float(line.split("\t")[2]) for line in lines)
    assert second < 0.95 and float(head.split()[-1]) == pytest.approx((first + second) / 2, abs=2e-6)


@pytest.mark.models
@pytest.mark.parametrize("text", ["3.14", "3/4", "U.S.", "Paris"])
def test_a_single_word_is_scored_with_a_note(factlint, text):
    done = factlint("score", "-c", text, "-r", "It is. " * 60, "-5 degrees", "-m", SMALL)
    assert done.returncode == 0 and f'No file is named "{text}"' in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-c", "hyp.txt", "-r", "a.txt"], 'hyp.txt: no such file. Did you mean "hyps.txt"?'),
        (["-c", "hyps.txt", "-r", "a.txt", "c"], "c: no such file"),
        (["-c", "test.en", "-r", "test.de"], "test.en: no such file"),
        (["-c", "out/hyps", "-r", "out/refs"], "out/hyps: no such file"),
        (["-c", "my outputs.txt", "-r", "my gold.txt"], "my outputs.txt: no such file"),
        (["-c", "A sentence.", "-r", "a.txt"], "A sentence.: no such file"),
        (["-c", "hyps.txt", "-r", "short.txt"], "hyps.txt has 2, short.txt has 1"),
        (["-c", "empty.txt", "-r", "empty.txt"], "holds no text"),
        (["-c", "It is open.", "-r", "It is shut.", "--idf"], "--idf: one pair"),
        (["-c", "It", "is", "-r", "It is shut."], "extra argument"),
    ],
)
def test_what_is_not_scored(factlint, files, arguments, message):
    done = factlint("score", *arguments, "--lang", "en")
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr


def test_an_encoder_must_be_named(factlint, files):
    assert "Give --lang" in factlint("score", "-c", "a.txt", "-r", "b.txt").stderr


@pytest.fixture
def texts(factlint):
    subjects = ["The baker", "A storm", "Our bank", "Her dog", "This law", "That film"]
    deeds = ["closed early.", "cost 40 euros.", "came from Peru last May.", "is worse than before."]
    lines = [f"{subject} {deed}" for subject in subjects for deed in deeds]
    Path("texts.txt").write_text("\n".join([*lines, "", *lines]))
    return lines


@pytest.mark.models
def test_a_baseline_of_ones_own_puts_unrelated_texts_at_0(factlint, texts):
    folder = str(locate_model(SMALL, "models.encoder").folder)
    done = factlint("baseline", "texts.txt", "-m", folder, "--out", "own.csv")
    assert done.returncode == 0 and "24 pairs" in done.stderr and "Taking 4 of 6" in done.stderr
    pairs = [(one, other) for one in texts for other in texts if one != other]
    *_, f1 = bertscore.score(
        *zip(*pairs, strict=True),
        folder,
        all_layers=True,
        rescale_with_baseline=True,
        baseline_path="own.csv",
    )
    assert f1.mean(dim=1).tolist() == pytest.approx([0] * 7, abs=0.1)

    settings = yaml.safe_load(done.stdout) | {"checks": {"entailment": False}}
    (result,) = evaluate([{"candidate": texts[0], "reference": texts[1]}], settings=settings).results
    assert result.similarity.rescaled and result.similarity.f1 == pytest.approx(f1[4, 0].item(), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.txt"], "has 2 distinct texts. Give at least 20"),
        (["texts.txt", "--out", "texts.txt"], "name a new file"),
        (["texts.txt", "--out", "no/such.csv"], "a folder that exists"),
    ],
)
def test_a_baseline_that_cannot_be_made(factlint, files, texts, arguments, message):
    done = factlint("baseline", *arguments, "--lang", "en")
    assert done.returncode == 2 and message in done.stderr
