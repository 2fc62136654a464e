import json
import tracemalloc
from pathlib import Path

import pytest

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.records import Case
from factlint.harness.data.suite import load_suite, load_systems, suite_from_rows

GOLD = "id,question,answer,tags\nb,Qb?,Rb,x\na,Qa?,Ra,x\n"


@pytest.fixture
def join(tmp_path, monkeypatch):
    """Loads the first file as the outputs, and the others as the references."""
    monkeypatch.chdir(tmp_path)

    def write_and_load(files, **overrides):
        for name, content in files.items():
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        outputs, *references = files
        return load_suite(Path(outputs), {"references": references, **overrides})

    return write_and_load


def rows(suite):
    return [(case.id, case.candidate, *case.references) for case in suite.cases()]


@pytest.mark.parametrize(
    ("outputs", "read"),
    [
        ("a\nb\nc\n", "abc"),
        ("a\r\nb\r\nc", "abc"),
        ("a\nb\nc\n\n \n", "abc"),
        ("a\nb\nc\n".encode("utf-16"), "abc"),
        ("a\n\nc\n", ["a", "", "c"]),
        ("a\nb\n\n", ["a", "b", ""]),
        ('"a", b\nb\u2028b\x0c\x85\n["c"]\n', ['"a", b', "b\u2028b\x0c\x85", '["c"]']),
    ],
)
def test_lines_keep_their_places(join, outputs, read):
    suite = join({"hyp.en": outputs, "r1.txt": "007\nNone\n['x']\n", "r2": "\ny\n\n"})
    assert rows(suite) == [("1", read[0], "007"), ("2", read[1], "None", "y"), ("3", read[2], "['x']")]


def test_a_line_with_no_reference_is_an_error(join):
    first, second = join({"o.txt": "a\nb\n", "r.txt": "\nr\n"}).cases()
    assert first.defect.startswith("o.txt:1: no reference")
    assert second == Case("2", "b", ("r",))


def test_join_by_id(join):
    suite = join(
        {"o.csv": "id,answer,tags\na,Ca,y\nb,Cb,\n", "g.csv": GOLD, "h.jsonl": '{"id": "a", "target": "R"}'}
    )
    assert list(suite.cases()) == [
        Case("a", "Ca", ("Ra", "R"), question="Qa?", tags=("y", "x")),
        Case("b", "Cb", ("Rb",), question="Qb?", tags=("x",)),
    ]
    assert 'g.csv: reading reference from "answer".' in suite.notes
    assert "g.csv and h.jsonl: joined to o.csv by id." in suite.notes


def test_neither_side_of_a_join_vanishes(join):
    suite = join({"o.csv": "id,candidate,source\nc,Cc,S\na,Ca,S\n", "g.csv": GOLD})
    assert {case.id: case.defect and case.defect.partition(". ")[0] for case in suite.cases()} == {
        "c": 'o.csv:2: g.csv has no id "c"',
        "a": None,
        "b": "g.csv:2: o.csv has no output with this id",
    }
    assert suite.case_count == 3
    assert 'o.csv: no row for the id "b"; each counts as an error.' in suite.notes


@pytest.mark.parametrize(
    ("files", "settings", "read"),
    [
        ({"o.txt": "C\nD\n", "g.csv": GOLD}, {}, [("b", "C", "Rb"), ("a", "D", "Ra")]),
        ({"o.csv": "id,candidate\nz,C\n", "g.txt": "R\n"}, {}, [("z", "C", "R")]),
        ({"o.csv": "candidate\nC\n", "g.csv": "target\nR\n"}, {}, [("1", "C", "R")]),
        (
            {"o.csv": "candidate\nC\nD\n", "g.csv": GOLD},
            {"columns.id": None},
            [("1", "C", "Rb"), ("2", "D", "Ra")],
        ),
        (
            {"o.csv": "id,candidate\n7,C\n", "g.jsonl": '{"qid": 7, "ideal": "R"}'},
            {"columns.id": "qid"},
            [("7", "C", "R")],
        ),
        (
            {"o.csv": "id,candidate,reference\n7,C,stale\n", "g.csv": "id,target\n7,R\n"},
            {},
            [("7", "C", "R")],
        ),
        (
            {"o.csv": "id,candidate,reference\n7,C,own\n", "g.csv": "id,source\n7,S\n"},
            {},
            [("7", "C", "own")],
        ),
        (
            {"o.csv": "id,text\n7,C\n", "g.csv": "id,text\n7,R\n"},
            {"columns": {"candidate": "text", "reference": "text"}},
            [("7", "C", "R")],
        ),
    ],
)
def test_pairings(join, files, settings, read):
    assert rows(join(files, **settings)) == read


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"o.txt": "a\nb\n", "r.txt": "r\n"}, "r.txt has 1 line, but o.txt has 2 lines"),
        ({"o.txt": "a\n\nb\n", "r.txt": "r\n\nr\n", "s.txt": "r\nr\n"}, "s.txt has 2 lines, but o.txt has 3"),
        ({"o.txt": "a\n", "g.csv": GOLD}, "g.csv has 2 rows, but o.txt has 1 line"),
        ({"o.txt": "\n", "r.txt": ""}, "o.txt: no cases"),
        ({"o.csv": "candidate\nC\nD\n", "g.csv": GOLD}, "could be paired by id or by position"),
        ({"o.csv": "id,candidate\n1,C\n", "g.csv": GOLD}, 'its first is "b", and theirs is "1"'),
        (
            {"o.csv": "id,candidate\na,C\n", "g.csv": GOLD + "a,,R,"},
            'g.csv:4: duplicate id "a", first used at g.csv:3',
        ),
        ({"o.csv": "id,candidate\na,C\na,D\n", "g.csv": GOLD}, 'o.csv:3: duplicate id "a"'),
        ({"o.csv": "id,candidate\na,C\n", "g.csv": "id,gold\na,R\n"}, "g.csv: no column for the reference"),
        (
            {"o.csv": "question,candidate\nA,Yes\nB,No\n", "g.csv": "question,reference\nB,Yes\nA,No\n"},
            'g.csv:2: has the question "B", but o.csv:2, which it is paired with by position, has "A"',
        ),
        (
            {"o.txt": "C\n", "g.csv": "question,target\nA,R\n", "h.csv": "question,target\nB,R\n"},
            'h.csv:2: has the question "B", but g.csv:2',
        ),
        (
            {"o.txt": "C\nD\n", "g.csv": GOLD, "h.csv": "id,target\na,R\nb,R\n"},
            'h.csv:2: has the id "a", but g.csv:2',
        ),
    ],
)
def test_files_that_cannot_be_paired(join, files, message):
    with pytest.raises(FactlintError, match=message):
        join(files)


def test_questions_may_be_blank_or_differ_in_case_and_spaces(join):
    files = {"o.csv": "question,candidate\nWho  won?,C\n,D\n", "g.csv": "question,target\nwho won? ,R\nB,S\n"}
    assert [case.question for case in join(files).cases()] == ["Who  won?", "B"]


@pytest.mark.parametrize("ids", [{}, {"id": "a"}], ids=["by position", "by id"])
@pytest.mark.parametrize(("column", "field"), [("required_facts", "required_facts"), ("source", "sources")])
def test_evidence_from_every_file_adds_up(join, monkeypatch, ids, column, field):
    lines = {"o": {"candidate": "C", column: ["O"]}, "r1": {column: ["A"]}, "r2": {column: ["B", "A"]}}
    files = {f"{name}.jsonl": json.dumps(ids | line) for name, line in lines.items()}
    assert getattr(next(join(files).cases()), field) == ("O", "A", "B")
    monkeypatch.setattr(limits, "EVIDENCE_LENGTH", 2)
    assert "together are over the limit" in next(join(files).cases()).defect


@pytest.mark.parametrize(
    ("outputs", "gold", "blank", "other"),
    [("1,C\n,D", "1,R\n2,S", "o.csv:3", "has no output"), ("1,C\n2,D", "1,R\n ,S", "g.csv:3", "has no id")],
)
def test_a_blank_id_joins_nothing(join, outputs, gold, blank, other):
    suite = join({"o.csv": f"id,candidate\n{outputs}", "g.csv": f"id,reference\n{gold}"})
    defects = {case.id: case.defect for case in suite.cases()}
    assert defects.keys() == {"1", "2", blank}
    assert defects["1"] is None
    assert other in defects["2"]
    assert defects[blank] == f'{blank}: "id" is blank, and the files are joined by id. Fill it in.'


@pytest.mark.parametrize(
    ("name", "above", "second"),
    [
        ("o.csv", "", "It is shut; come Monday."),
        ("o.csv", "", "Open | shut"),
        ("o.csv", "Nightly run\n", "It is shut; come Monday."),
        ("o.tsv", "", "It is shut, come Monday."),
    ],
)
def test_a_table_of_one_column(join, name, above, second):
    suite = join({name: f"{above}candidate\nIt is open.\n{second}\n", "r.txt": "R\nS\n"})
    assert rows(suite) == [("1", "It is open.", "R"), ("2", second, "S")]


def test_a_known_name_may_be_a_title(join):
    assert rows(join({"o.txt": "C\n", "g.csv": "Answers\nnote;answer\nn;R\n"})) == [("1", "C", "R")]


def test_a_file_that_grows_during_a_run_is_an_error(join):
    suite = join({"o.csv": "candidate\nC\n", "g.csv": "target\nR\n"})
    Path("g.csv").write_text("target\nR\nS\n")
    with pytest.raises(FactlintError, match="had 1 cases at first, and now has 2"):
        list(suite.cases())


def test_systems_share_the_references(tmp_path):
    (tmp_path / "gold.csv").write_text(GOLD)
    (tmp_path / "old.csv").write_text("id,response\na,Ca\n")
    (tmp_path / "new.txt").write_text("Cb\nCa\n")
    (tmp_path / "s.yaml").write_text(
        "references: gold.csv\nsystems: {old: {data: old.csv}, new: {data: new.txt}}"
    )
    old, new = load_systems(tmp_path / "s.yaml")
    assert rows(old) == [("a", "Ca", "Ra"), ("b", "")]
    assert rows(new) == [("b", "Cb", "Rb"), ("a", "Ca", "Ra")]


def test_rows_in_memory_join_too(tmp_path):
    (gold := tmp_path / "gold.csv").write_text(GOLD)
    assert rows(suite_from_rows([{"id": "a", "candidate": "C"}], {"references": gold}))[0] == ("a", "C", "Ra")


def test_joined_references_are_not_held_in_memory(join):
    outputs = "id,candidate\n" + "".join(f"{n},c\n" for n in range(500))
    gold = ("id,reference\n" + "".join(f"{n},{'r' * 20_000}\n" for n in reversed(range(500)))).encode()
    tracemalloc.start()
    judged = sum(not case.defect for case in join({"o.csv": outputs, "g.csv": gold}).cases())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert judged == 500
    assert peak < len(gold) / 4
