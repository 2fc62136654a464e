import json
import subprocess
import sys
import tracemalloc
from dataclasses import asdict
from datetime import date

import numpy as np
import pandas as pd
import pytest

from factlint.harness.errors import FactlintError
from factlint.harness.readers import limits
from factlint.harness.records import Case, Result
from factlint.harness.suite import load_suite, suite_from_rows

CLEAN = [Case("1", "Café, 1.10", ("None",)), Case("2", 'He said "no".\nTwice.', ("007",))]
CSV = 'candidate,reference\n"Café, 1.10",None\n"He said ""no"".\nTwice.",007\n'
TSV = 'candidate\treference\nCafé, 1.10\tNone\n"He said ""no"".\nTwice."\t007\n'
ROWS = [{"candidate": case.candidate, "reference": case.references[0]} for case in CLEAN]
JSONL = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_load(name, content, **overrides):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_suite((tmp_path / name).relative_to(tmp_path), overrides)

    return write_and_load


def only_case(suite):
    [case] = suite.cases()
    return case


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("name", "text"), [("d.csv", CSV), ("d.tsv", TSV), ("d.jsonl", JSONL)])
def test_encodings_and_line_ends(load, name, text, encoding, newline):
    suite = load(name, text.replace("\n", newline).encode(encoding))
    assert list(suite.cases()) == CLEAN
    assert ["Windows-1252" in note for note in suite.notes] == ([True] if encoding == "cp1252" else [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("D.CSV", CSV),
        ("d.csv", TSV),
        ("d.csv", TSV.replace("\t", ";")),
        ("d.csv", "sep=;\n" + TSV.replace("\t", ";")),
        ("d.csv", "Release 4, nightly\nExported: Monday,\n\n" + CSV),
        ("d.csv", CSV.replace("None\n", "None\n\n,\n")),
        ("d.csv", CSV.replace("None\n", "None\ncandidate,reference\n")),
        ("d.csv", CSV.replace("candidate,reference", " Candidate , REFERENCE,,")),
        ("d.csv", 'reference, candidate\nNone, "Café, 1.10"\n007, "He said ""no"".\nTwice."'),
        ("d.jsonl", "\n" + JSONL.replace("}\n", "}\n\n")),
        ("d.json", JSONL),
        ("d.json", json.dumps(ROWS, indent=2)),
        ("d.json", json.dumps({"id": "v2", "data": ROWS})),
        ("d.json", json.dumps({"predictions": [c.candidate for c in CLEAN], "references": ["None", "007"]})),
    ],
)
def test_layouts_read_as_the_clean_file(load, name, text):
    suite = load(name, text)
    assert list(suite.cases()) == list(suite.cases()) == CLEAN
    assert suite.case_count == 2


def test_tsv_without_quoting_keeps_its_quotation_marks(load):
    assert only_case(load("d.tsv", 'candidate\treference\n"Go," she said\tx\n')).candidate == '"Go," she said'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("d.csv", "", "d.csv: no cases"),
        ("d.csv", "candidate,reference\n", "d.csv: no cases"),
        ("d.json", "[]", "d.json: no cases"),
        ("d.csv", CSV + "a,b,c\n", "d.csv:5: the row has 3 cells, but the header names 2"),
        ("d.csv", CSV + '"a,b\nc,d\n', "d.csv:5: a cell in this row opens with a quotation mark"),
        ("d.tsv", TSV + '"a\nb\tc\n', "d.tsv:5: a cell in this row opens with a quotation mark"),
        ("d.csv", "candidate,source,source\na,b,c\n", 'd.csv:1: two columns are named "source"'),
        ("d.csv", "text,gold\na,b\n", 'no column for the candidate (the output under test) among "text"'),
        ("d.csv", "id,candidate\n7,a\n8,b\n7,c\n", 'd.csv:4: duplicate id "7", first used at d.csv:2'),
        ("d.csv", "id,candidate\n2,a\n,b\n", 'd.csv:3: duplicate id "2"'),
        ("d.csv", "candidate\n€€\n".encode() + b"caf\xe9\n", "d.csv:3: this line is not UTF-8"),
        ("d.csv", b"PK\x03\x04\x81\x8d\x90", "d.csv: not text in UTF-8, UTF-16 or Windows-1252"),
        ("d.jsonl", JSONL + '{"candidate": "cut', "d.jsonl:3: not valid JSON at column 15"),
        ("d.jsonl", "{'candidate': 'a'}", "write it with json.dumps"),
        ("d.jsonl", JSONL + "[1]", "d.jsonl:3: not a JSON object"),
        ("d.jsonl", json.dumps(ROWS, indent=1), "Rename the file to end in .json"),
        ("d.jsonl", '{"candidate": "a", "candidate": "b"}', 'has the key "candidate" twice'),
        ("d.json", '[\n{"candidate": "a"},\n]', "Remove the last comma"),
        ("d.json", '{"predictions": ["a"], "references": []}', "the lists differ in length"),
        ("d.json", json.dumps({"dev": ROWS, "test": ROWS}), 'both "dev" and "test" hold cases'),
        pytest.param("d.json", "[" * 100_000, "d.json:1: nested more than", id="deep"),
        ("d.docx", "", "d.docx: not a known kind of data file"),
    ],
)
def test_unreadable_files(load, name, content, message):
    with pytest.raises(FactlintError) as error:
        load(name, content)
    assert message in str(error.value)


def test_missing_file_suggests_its_neighbour(tmp_path):
    (tmp_path / "outputs.csv").touch()
    with pytest.raises(FactlintError, match=r'no such file. Did you mean "outputs.csv"\?'):
        load_suite(tmp_path / "output.csv")


@pytest.mark.parametrize("written", ["1.10", "1e3", "-0", "true", "9" * 5000], ids=lambda text: text[:5])
def test_json_numbers_are_text_as_written(load, written):
    case = only_case(load("d.jsonl", f'{{"candidate": {written}, "references": [{written}], "id": 7}}'))
    assert (case.id, case.candidate, case.references) == ("7", written, (written,))
    assert type(case.candidate) is str


@pytest.mark.parametrize(
    ("column", "cell", "references"),
    [
        ("reference", "['a', \"it's\"]", ("a", "it's")),
        ("reference", '["a\\u00e9\\/", "b\\n"]', ("aé/", "b\n")),
        ("reference", "['a'\n 'b']", ("a", "b")),
        ("reference", "['a', None]", ("a",)),
        ("references", "[1990, 1.10]", ("1990", "1.10")),
        ("reference", "[1, 2]", ("[1, 2]",)),
        ("reference", "[citation needed]", ("[citation needed]",)),
        ("reference", "a, b; c", ("a, b; c",)),
    ],
)
def test_lists_written_into_cells(load, column, cell, references):
    case = only_case(load("d.csv", pd.DataFrame({"candidate": [cell], column: [cell]}).to_csv(index=False)))
    assert (case.candidate, case.references) == (cell, references)


@pytest.mark.parametrize(
    ("tags", "read"),
    [("a, b", ("a", "b")), ("a|b;a", ("a", "b")), (["a, b", 7], ("a, b", "7")), ("[]", ()), (None, ())],
)
def test_tags(tags, read):
    assert only_case(suite_from_rows([{**ROWS[0], "tags": tags}])).tags == read


@pytest.mark.parametrize(
    ("row", "defect"),
    [
        ({"reference": "r"}, '"candidate" has no value'),
        ({"candidate": None, "reference": "r"}, '"candidate" has no value'),
        ({"candidate": float("nan"), "reference": "r"}, '"candidate" has no value'),
        ({"candidate": "c"}, "no reference, source or required facts"),
        ({"candidate": "c", "reference": " ", "source": []}, "no reference, source or required facts"),
        ({"candidate": ["c"], "reference": "r"}, '"candidate" holds a list'),
        ({"candidate": "c", "reference": "r", "source": [{"text": "s"}]}, "columns.source=source.text"),
        ({"candidate": "c" * 100_001, "reference": "r"}, "has 100,001 characters; the limit is 100,000"),
        ({"candidate": "c", "reference": ["r"] * 1001}, "has 1,001 items; the limit is 1,000"),
        ({"candidate": "c", "source": ["s" * 1_000_001] * 2}, "the limit is 2,000,000"),
        ({**ROWS[0], "trace": json.loads("[" * 99 + "]" * 99)}, '"trace" is nested more than'),
    ],
)
def test_a_row_that_cannot_be_judged_does_not_stop_the_others(row, defect):
    first, bad, last = suite_from_rows([ROWS[0], row, ROWS[1]]).cases()
    assert (first.defect, last.defect, bad.id) == (None, None, "2")
    assert bad.defect.startswith("row 2: ")
    assert defect in bad.defect


@pytest.mark.parametrize(
    "row",
    [
        {"candidate": "", "reference": "r"},
        {"candidate": "c", "required_facts": "f"},
        {"candidate": "c" * limits.TEXT_LENGTH, "source": "s" * limits.EVIDENCE_LENGTH},
    ],
)
def test_rows_that_can_be_judged(load, row):
    assert only_case(load("d.csv", pd.DataFrame([row]).to_csv(index=False))).defect is None


def test_unknown_labels_are_carried_along_with_a_note():
    suite = suite_from_rows([{**ROWS[0], "label": " Wrong."}, {**ROWS[0], "label": 1}])
    assert [(case.label, case.extra) for case in suite.cases()] == [("wrong", {}), (None, {"label": 1})]
    assert suite.notes[0].startswith("row 2: the label is neither")


def test_every_case_can_be_written_as_json(load):
    line = '{"candidate": "a\\ud83db", "reference": "r", "\\udc00": [NaN, 1e999, 1.50, "\\ud800"]}'
    case = only_case(load("d.jsonl", line))
    assert (case.candidate, case.extra) == ("a\ufffdb", {"\ufffd": [None, "1e999", 1.5, "\ufffd"]})
    json.dumps(asdict(case), ensure_ascii=False, allow_nan=False).encode()


def test_results_read_as_cases(load):
    texts = {"id": "a", "candidate": "c", "references": ("r",), "tags": ("t",), "extra": {"input": 1}}
    verdict = {"verdict": "pass", "score": 0.9, "similar_but_wrong": False, "similarity": None}
    result = Result(**texts, **verdict, findings=(), source=("s",))
    assert only_case(load("results.jsonl", json.dumps(asdict(result)))) == Case(**texts, sources=("s",))


def test_data_frame():
    frame = pd.DataFrame(
        {
            "id": [7, None],
            "candidate": ["a", None],
            "contexts": [np.array(["p", "q"]), "['p']"],
            "day": pd.to_datetime([date(2024, 1, 5), None]),
            "cost": [np.float64("inf"), 0.5],
        }
    )
    first, second = suite_from_rows(frame).cases()
    assert first == Case("7", "a", sources=("p", "q"), extra={"day": "2024-01-05", "cost": None})
    assert (second.id, second.extra) == ("2", {"day": None, "cost": 0.5})
    assert "has no value" in second.defect


def test_a_generator_can_be_read_twice():
    suite = suite_from_rows(row for row in ROWS)
    assert list(suite.cases()) == list(suite.cases()) == CLEAN


@pytest.mark.parametrize(
    ("rows", "message"), [([], "no cases"), (ROWS[0], "Give a list of dicts"), (["a"], "row 1: a case needs")]
)
def test_unreadable_rows(rows, message):
    with pytest.raises(FactlintError, match=message):
        suite_from_rows(rows)


def test_a_file_that_shrinks_during_a_run_is_an_error(load, tmp_path):
    suite = load("d.jsonl", JSONL)
    (tmp_path / "d.jsonl").write_text(json.dumps(ROWS[0]))
    with pytest.raises(FactlintError, match="had 2 cases at first, and now has 1"):
        list(suite.cases())


@pytest.mark.parametrize(
    ("name", "header", "line"),
    [("d.csv", "candidate,source\n", "c,%s\n"), ("d.jsonl", "", '{"candidate": "c", "source": "%s"}\n')],
)
def test_files_are_streamed(load, name, header, line):
    content = (header + line % ("s" * 20_000) * 500).encode()
    tracemalloc.start()
    count = sum(1 for _ in load(name, content).cases())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 500
    assert peak < len(content) / 4


def test_pandas_is_not_imported():
    script = "import sys, factlint.harness.suite; sys.exit('pandas' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
