import json

import pytest

from factlint.checks.records.omissions import omissions

PEN, INK, PAD = ({"sku": sku, "count": count} for sku, count in (("pen", 2), ("ink", 2), ("pad", 7)))


@pytest.mark.parametrize(
    ("reference", "candidate", "messages"),
    [
        ({"tags": ["red", "new", "sale"]}, {"tags": ["sale", "red"]}, ['tags[1]: "new"']),
        ({"tags": ["red", "new"]}, {"tags": ["new", "red"]}, []),
        ({"tags": ["red", "new"]}, {"tags": ["red", "red"]}, ['tags[1]: "new"']),
        ({"tags": ["red"]}, {"tags": []}, ['tags[0]: "red"']),
        ({"tags": ["salt", "pepper"]}, {"tags": ["salt and pepper"]}, []),
        ({"marks": [3, 3, 5]}, {"marks": [3, 5]}, ["marks[1]: 3"]),
        ({"days": ["2024-03-05"]}, {"days": ["5 March 2024"]}, []),
        ([PEN, INK, PAD], [PAD, PEN], ['[1]: "ink", 2']),
        ([PEN, INK], PEN, ['[1]: "ink", 2']),
        ([PEN, INK], {"items": [PEN, INK]}, []),
        ({"items": [PEN, INK]}, [INK], ['items[0]: "pen", 2']),
        ([PEN, PAD], [PEN, {"sku": "pad"}], ["[1].count: 7"]),
        ({"id": "A1", "total": 9}, {"id": "A1"}, ["total: 9"]),
        ({"id": "A1", "due_date": "soon"}, {"id": "A1", "dueDate": "soon"}, []),
        ({"id": "A1", "note": None, "tags": []}, {"id": "A1"}, []),
        # A wrong member, or a key of another name, is for the other rules to judge.
        ([PEN, INK], [PEN, PAD], []),
        ({"id": "A1", "total": 9}, {"id": "A1", "sum": 9}, []),
    ],
)
def test_what_is_left_out(parse, reference, candidate, messages):
    found = omissions(parse(json.dumps(candidate)), parse(json.dumps(reference), "reference"))
    assert [each.message.removeprefix("leaves out ") for each in found] == messages


def test_prose_may_leave_out_what_it_likes(parse):
    assert omissions(parse("There are two pens."), parse(json.dumps([PEN, INK]), "reference")) == []


def test_json_that_a_reference_only_quotes_is_detail(parse):
    reference = parse(
        f"The order was packed and sent on Monday. The log shows {json.dumps(PEN)}.", "reference"
    )
    assert omissions(parse('{"sku": "pen"}'), reference) == []
