import pytest

from factlint.harness.analysis.alignment import align
from factlint.harness.analysis.claims import find_claims
from factlint.harness.analysis.document import Document
from factlint.harness.analysis.parser import Parser
from factlint.harness.analysis.parser_model import locate_parser
from factlint.harness.comparison import Comparison, Fault
from factlint.harness.settings import Locale


@pytest.fixture(scope="session")
def parse():
    parser = Parser(locate_parser("en_core_web_sm"))
    return lambda text, field=None, index=0: Document(parser.parse([text])[0], field, index)


@pytest.fixture(scope="session")
def compare(parse):
    """Builds what a deterministic check is given, with the real parser and no neural model."""

    def build(reference, candidate, *, question=None, mode="reference", locale=None):
        evidence = parse(reference, "source" if mode == "source" else "reference")
        document = parse(candidate)
        alignments = align(find_claims(document), evidence.sentences)
        asked = parse(question) if question else None
        return Comparison(mode, document, (evidence,), alignments, asked, locale or Locale())

    return build


@pytest.fixture(scope="session")
def flagged_text(compare):
    """The candidate's words that a check faults with one of the given strengths."""

    def run(check, reference, candidate, *, strengths=("certain", "likely"), **options):
        comparison = compare(reference, candidate, **options)
        return [
            comparison.candidate.original_span(outcome.span).of(candidate)
            for outcome in check.run(comparison) or ()
            if isinstance(outcome, Fault) and outcome.strength in strengths
        ]

    return run


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests must run the models, not read what an earlier run left."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FACTLINT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
