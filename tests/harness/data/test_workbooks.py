import io
import zipfile
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.records import Case
from factlint.harness.data.readers import workbooks
from factlint.harness.data.suite import load_suite

HEADER = ["candidate", "reference"]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(rows, *, merged=(), formats=(), **other_sheets):
    book = Workbook()
    for sheet, lines in [(book.active, rows), *((book.create_sheet(t), r) for t, r in other_sheets.items())]:
        for line in lines:
            sheet.append(line)
    for span in merged:
        book.active.merge_cells(span)
    for cell, code in formats:
        book.active[cell].number_format = code
    book.save(content := io.BytesIO())
    return content.getvalue()


def edited(content, old, new, member=SHEET):
    with zipfile.ZipFile(io.BytesIO(content)) as source:
        members = {
            name: source.read(name).decode().replace(" />", "/>").replace("<v></v>", "<v/>")
            for name in source.namelist()
        }
    assert old in members[member]
    members[member] = members[member].replace(old, new)
    with zipfile.ZipFile(result := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name, text in members.items():
            target.writestr(name, text)
    return result.getvalue()


def pairs(suite):
    return [(case.candidate, *case.references) for case in suite.cases()]


SHOWN = [
    ("007", "@", "007"),
    ("None", "General", "None"),
    ("a_x000D_\nb", "General", "a\nb"),
    (True, "General", "TRUE"),
    (1990, "General", "1990"),
    (0.1 + 0.2, "General", "0.3"),
    (0.00001, "General", "0.00001"),
    (7, "000", "007"),
    (1.1, "0.00", "1.10"),
    (2.5, "0", "3"),
    (1.5, "0.##", "1.5"),
    (-0.001, "0.0", "0.0"),
    (0.15, "0%", "15%"),
    (0.0725, "0.0%", "7.3%"),
    (1234567.891, "#,##0.00", "1,234,567.89"),
    (-1234.5, '"$"#,##0.00', "-$1,234.50"),
    (-1234.5, '"$"#,##0_);[Red]\\("$"#,##0\\)', "($1,235)"),
    (-5, "0;[Red]0", "-5"),
    (1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$1,234.50"),
    (1234.5, BUILTIN_FORMATS[44], "$1,234.50"),
    (0, BUILTIN_FORMATS[43], "-"),
    (timedelta(seconds=62.5), BUILTIN_FORMATS[47], "01:02.5"),
    (19.9, "#,##0.00\\ [$€-407]", "19.90 €"),
    (5, '0 "mg"', "5 mg"),
    (5, 'General" days"', "5 days"),
    (1_200_000, '0.0,,"M"', "1.2M"),
    (5551234, "000-0000", "555-1234"),
    (12345, "0.00E+00", "1.23E+04"),
    (1.5, "# ?/?", "1 1/2"),
    (date(2024, 3, 12), "mm-dd-yy", "2024-03-12"),
    (date(2024, 3, 12), "dd/mm/yyyy", "12/03/2024"),
    (date(2024, 3, 12), "[$-409]mmmm\\ d\\,\\ yyyy;@", "March 12, 2024"),
    (date(2024, 3, 12), "ddd d-mmm-yy", "Tue 12-Mar-24"),
    (date(2024, 3, 12), "mmmm yyyy", "March 2024"),
    (datetime(2024, 3, 12, 14, 5), "YYYY-MM-DD HH:MM:SS", "2024-03-12 14:05:00"),
    (time(14, 5), "h:mm AM/PM", "2:05 PM"),
    (timedelta(hours=26, minutes=30), "[h]:mm", "26:30"),
    (timedelta(seconds=62.5), "mm:ss.0", "01:02.5"),
]


@pytest.mark.parametrize(("value", "code", "shown"), SHOWN)
def test_cells_read_as_the_person_saw_them(load, value, code, shown):
    assert pairs(load("d.xlsx", workbook([HEADER, ["c", value]], formats=[("B2", code)]))) == [("c", shown)]


@pytest.mark.parametrize(
    "content",
    [
        workbook(
            [["Release 4"], ["Exported", "Monday"], [], HEADER, ["a", "r"], ["b", "r"]], merged=["A1:B1"]
        ),
        workbook([HEADER, ["a", "r"], [], [" "], HEADER, ["b", "r"]]),
        workbook([[None, *HEADER], [None, "a", "r"], [None, "b", "r"]]),
        workbook([HEADER, ["a", "r"], ["b"]], merged=["B2:B3"]),
        workbook([HEADER, ["a", "r"], [], ["b", "r"]], merged=["A2:A3", "B2:B3"]),
        workbook([["Read me first"]], Cases=[HEADER, ["a", "r"], ["b", "r"]]),
        edited(workbook([HEADER, ["a", "r"], ["b", "r"]]), 'ref="A1:B3"', 'ref="A1:B2"'),
    ],
    ids=["title", "blank rows", "margin", "shared cell", "tall row", "cover sheet", "understated size"],
)
def test_layouts(load, content):
    assert list(load("d.xlsx", content).cases()) == [Case("1", "a", ("r",)), Case("2", "b", ("r",))]


def test_an_empty_last_cell_is_an_empty_output(load):
    assert pairs(load("d.xlsx", workbook([HEADER[::-1], ["r"]]))) == [("", "r")]


FORMULA = workbook([HEADER, ["=1+1", "r"], ["b", "r"]])


@pytest.mark.parametrize(
    ("content", "defect"),
    [
        (FORMULA, '"candidate" is a formula with no stored value'),
        (edited(FORMULA, "<v/>", "<v>0</v>"), '"candidate" is a formula with no stored value'),
        (workbook([HEADER, ["a", "#N/A"], ["b", "r"]]), '"reference" holds the spreadsheet error #N/A'),
        (workbook([HEADER, ["Part two"], ["b", "r"]], merged=["A2:B2"]), "no reference"),
    ],
    ids=["formula", "placeholder", "error", "heading"],
)
def test_cells_that_hold_no_text(load, content, defect):
    bad, good = load("d.xlsx", content).cases()
    assert bad.defect.startswith(f"d.xlsx#Sheet:2: {defect}")
    assert good.defect is None


def test_a_formula_reads_as_its_stored_value(load):
    assert pairs(load("d.xlsx", edited(FORMULA, "<v/>", "<v>2</v>")))[0] == ("2", "r")


def test_a_note_beside_the_only_column_is_no_header(load, tmp_path):
    (tmp_path / "r.txt").write_text("r\ns\n")
    suite = load("d.xlsx", workbook([["candidate"], ["a"], ["b", "check this"]]), references="r.txt")
    assert pairs(suite) == [("a", "r"), ("b", "s")]


def test_choosing_a_sheet(load):
    with pytest.raises(FactlintError, match=r'on sheet "Sheet" or "Week 2". .*"d.xlsx#Sheet"'):
        load("d.xlsx", workbook([HEADER, ["a", "r"]], **{"Week 2": [HEADER, ["b", "r"]]}))
    assert pairs(load_suite(Path("d.xlsx#week 2"))) == [("b", "r")]
    with pytest.raises(FactlintError, match=r'no sheet "Week 3"\. Did you mean "Week 2"'):
        load_suite(Path("d.xlsx#Week 3"))


def test_a_sheet_that_is_passed_over_is_named(load):
    suite = load("d.xlsx", workbook([HEADER, ["a", "r"]], Notes=[["To do"]], Empty=[]))
    assert suite.notes == ('d.xlsx: reading sheet "Sheet", not "Notes".',)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<sheetData>", " " * 2_000_000 + "<sheetData>", "would unpack to 2,0"),
        ("<worksheet", '<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet', "cannot be read as a workbook"),
        ("</sheetData>", "", "cannot be read as a workbook"),
        ('<row r="3"', '<row r="999999999999"', "more rows than a sheet can have"),
    ],
    ids=["zip bomb", "entities", "broken", "endless"],
)
def test_hostile_workbooks(load, monkeypatch, old, new, message):
    monkeypatch.setattr(workbooks, "LAST_ROW", 1000)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000_000)
    with pytest.raises(FactlintError, match=message):
        load("d.xlsx", edited(FORMULA, old, new))
