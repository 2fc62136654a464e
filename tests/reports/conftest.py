import pytest

from factlint.harness.records import Evidence, Finding, Result, Scores, Similarity, Span
from factlint.harness.settings import Settings
from factlint.harness.summary import summarise
from factlint.reports.files import write_reports

SIGNATURE = {"digest": "a1b2c3d4", "models": {"encoder": {"name": "roberta-large", "layer": 17}}}


def span_of(words, text):
    return words and Span(text.index(words), text.index(words) + len(words))


@pytest.fixture(scope="session")
def case():
    """Builds a result. It fails if `wrong` names words of the candidate; `right` names the evidence's."""

    def build(candidate="It is due on 12 March.", wrong=None, right=None, *, f1=0.9, rescaled=True, **fields):
        fields.setdefault("references", () if "source" in fields else ("It is due on 12 March.",))
        field, texts = (
            ("source", fields["source"]) if "source" in fields else ("reference", fields["references"])
        )
        evidence = None
        if right:
            index = next(index for index, text in enumerate(texts) if right in text)
            evidence = Evidence(field, index, span_of(right, texts[index]))
        message, check = fields.pop("message", "wrong"), fields.pop("check", "dates")
        finding = Finding(check, "contradicted", "error", message, span_of(wrong, candidate), evidence)
        defaults = {
            "id": "order-7",
            "verdict": "fail" if wrong else "pass",
            "score": 0.02 if wrong else 0.97,
            "similar_but_wrong": bool(wrong) and f1 is not None and f1 >= 0.6,
            "similarity": f1 and Similarity(f1, f1, f1, Scores(0.99, 0.99, 0.99), rescaled, field, False),
            "findings": (finding,) if wrong else (),
        }
        if "error" in fields:
            defaults |= {"verdict": "error", "score": None, "similarity": None}
        return Result(candidate=candidate, **defaults | fields)

    return build


@pytest.fixture(scope="session")
def summary_of():
    def build(results, *, name="orders", signature=SIGNATURE, **gate):
        return summarise(results, name=name, settings=Settings(gate=gate), signature=signature)

    return build


@pytest.fixture
def reports_of(tmp_path, summary_of):
    """Writes the reports, and gives their folder."""

    def write(results, **options):
        write_reports(tmp_path, summary_of(results, **options), lambda: iter(results))
        return tmp_path

    return write


@pytest.fixture(scope="session")
def awkward():
    """Text that means something to HTML, JSON, Markdown, XML, Rich or a terminal."""
    return (
        "</script><!--<img src=x onerror=alert(1)> ``` | [red]*a*[/] ]]> "
        "\x1b[2J\x00\x9b\ud800\uffff\u202e {{7*7}}"
    )


@pytest.fixture(scope="session")
def awkward_run(case, awkward):
    """Results and options with that text in every field that a user or a plug-in fills."""
    everywhere = {"id": awkward, "tags": (awkward,), "question": awkward, "references": (awkward,)}
    results = [
        case(f"{awkward} 14 March", "14 March", "onerror", message=awkward, check=awkward, **everywhere),
        case(awkward, error=awkward, **everywhere),
    ]
    signature = {"digest": awkward, awkward: {awkward: [awkward]}}
    return results, {"name": awkward, "signature": signature, "tags": {awkward[:60]: {"min_pass_rate": 1}}}
