import pytest

from factlint.harness.core.records import Review
from factlint.harness.core.settings import Settings
from factlint.harness.scoring.summary import summarise
from factlint.reports.files import write_reports

SIGNATURE = {"digest": "a1b2c3d4", "models": {"encoder": {"name": "roberta-large", "layer": 17}}}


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
def awkward_run(case, awkward):
    """Results and options with that text in every field that a user or a plug-in fills."""
    everywhere = {"id": awkward, "tags": (awkward,), "question": awkward, "references": (awkward,)}
    everywhere["review"] = Review("wrong", awkward)
    results = [
        case(f"{awkward} 14 March", "14 March", "onerror", message=awkward, check=awkward, **everywhere),
        case(awkward, error=awkward, **everywhere),
    ]
    signature = {"digest": awkward, awkward: {awkward: [awkward]}}
    return results, {"name": awkward, "signature": signature, "tags": {awkward[:60]: {"min_pass_rate": 1}}}
