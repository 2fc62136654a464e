import os
import shutil

import pytest

from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.records import Evidence, Finding, Result, Scores, Similarity, Span
from factlint.harness.core.settings import Locale
from factlint.harness.models.parser import Parser
from factlint.harness.models.parser_model import locate_parser
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import align
from factlint.harness.text.claims import find_claims
from factlint.harness.text.document import Document


@pytest.fixture(scope="session")
def parse():
    parser = Parser(locate_parser("en_core_web_sm"))
    return lambda text, field=None, index=0: Document(parser.parse([text])[0], field, index)


@pytest.fixture(scope="session")
def align_claims(parse):
    """Builds what a deterministic check is given, with the real parser and no neural model."""

    def build(reference, candidate, *, question=None, mode="reference", locale=None):
        evidence = parse(reference, "source" if mode == "source" else "reference")
        document = parse(candidate)
        alignments = align(find_claims(document), evidence.sentences)
        asked = parse(question) if question else None
        return AlignedClaims(mode, document, (evidence,), alignments, asked, locale or Locale())

    return build


@pytest.fixture(scope="session")
def flagged_text(align_claims):
    """The candidate's words that a check faults with one of the given strengths."""

    def run(check, reference, candidate, *, strengths=("certain", "likely"), **options):
        aligned = align_claims(reference, candidate, **options)
        return [
            aligned.candidate.original_span(outcome.candidate_span).of(candidate)
            for outcome in check.run(aligned) or ()
            if isinstance(outcome, RuleSignal) and outcome.strength in strengths
        ]

    return run


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests must run the models, not read what an earlier run left."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FACTLINT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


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
def awkward():
    """Text that means something to HTML, JSON, Markdown, XML, Rich or a terminal."""
    return (
        "</script><!--<img src=x onerror=alert(1)> ``` | [red]*a*[/] ]]> "
        "\x1b[2J\x00\x9b\ud800\uffff\u202e {{7*7}}"
    )


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    if executable is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def offline_page(browser):
    """A page that must log no error and fetch nothing."""
    page = browser.new_page()
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))
    yield page
    page.close()
    assert trouble == []
