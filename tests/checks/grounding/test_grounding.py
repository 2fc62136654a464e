"""Answers from a source, with the real heads. No case here is among those that they were fitted to."""

import json
import logging
import shutil

import pytest

import factlint
from factlint.harness.models.catalogue import locate_model

pytestmark = pytest.mark.models

PASSAGES = [
    "Pedalo Hire rents city bikes for £14 a day and electric bikes for £29 a day. Helmets and locks are "
    "included. A deposit of £50 is held on a credit card and released when the bike is returned.",
    "Bookings can be cancelled free of charge up to 48 hours before pick-up. Later cancellations are not "
    "refunded. The shop on Quay Street is open from 8 am to 6 pm, and is closed on Mondays.",
]
QUESTION = "I'd like an e-bike for Saturday. What does it cost, and can I cancel?"
ANSWER = """Great choice, that sounds like a lovely day out!

- **Price:** an electric bike is £29 a day, and that includes a helmet and a lock.
- **Deposit:** we hold £50 on your credit card until you bring the bike back.
- **Cancelling:** it's free up to 48 hours before you pick it up.

Have a wonderful ride, and just shout if anything else comes to mind."""
RECORD = json.dumps(
    {"name": "Hotel Marlin", "city": "Porto", "rooms": 42, "amenities": {"pool": False, "freeWifi": True}}
)


def result_of(candidate, source=PASSAGES, question=QUESTION, preset="default", **settings):
    case = {"candidate": candidate, "source": source, "question": question}
    return factlint.evaluate([case], preset=preset, settings={"similarity": False, **settings}).results[0]


def marked(result):
    return [f.candidate_span.of(result.candidate) for f in result.findings if f.severity == "error"]


@pytest.mark.parametrize("preset", ["default", "fast", "thorough"])
def test_a_chatty_right_answer_passes_and_its_chat_is_skipped(preset):
    result = result_of(ANSWER, preset=preset)
    assert (result.verdict, result.faithfulness) == ("pass", 1.0)
    assert [claim.status for claim in result.claims] == ["skipped", *["supported"] * 3, "skipped"]
    assert [claim.evidence.index for claim in result.claims[1:4]] == [0, 0, 1]


@pytest.mark.parametrize("preset", ["default", "fast", "thorough"])
@pytest.mark.parametrize(
    ("right", "wrong", "words", "status"),
    [
        ("48 hours", "24 hours", "24", "contradicted"),
        (
            "Have a wonderful ride, and just shout if anything else comes to mind.",
            "Just mention your birthday at the counter and we'll take 20% off.",
            "20%",
            "unsupported",
        ),
    ],
)
def test_an_error_in_a_chatty_answer_is_marked(preset, right, wrong, words, status):
    result = result_of(ANSWER.replace(right, wrong), preset=preset)
    assert result.verdict == "fail" and any(words in each for each in marked(result))
    (claim,) = [claim for claim in result.claims if claim.status not in ("supported", "skipped")]
    assert claim.status == status and words in claim.span.of(result.candidate)
    assert result.faithfulness < 1


@pytest.mark.parametrize("preset", ["default", "fast"])
@pytest.mark.parametrize(
    ("source", "candidate", "verdict"),
    [
        ("The trip takes 150 minutes.", "The trip takes 2.5 hours.", "pass"),
        ("The trip takes 150 minutes.", "The trip takes 3.5 hours.", "fail"),
        ("Sales reached $1.2bn.", "Sales reached 1,200 million dollars.", "pass"),
        ("The trip takes 150 minutes.", "The queue takes 2.5 hours.", "fail"),
    ],
)
def test_a_rule_clears_a_value_in_other_units_and_nothing_else(preset, source, candidate, verdict):
    assert result_of(candidate, source, None, preset).verdict == verdict


def test_chat_alone_is_no_pass():
    assert result_of("What a lovely idea, cycling is such a joy in fine weather.").verdict == "fail"


@pytest.mark.parametrize(
    ("candidate", "verdict"),
    [
        ("Hotel Marlin in Porto has 42 rooms and free Wi-Fi.", "pass"),
        ("Hotel Marlin in Porto has 42 rooms and a pool.", "fail"),
    ],
)
def test_a_json_record_is_evidence(candidate, verdict):
    assert result_of(candidate, RECORD, None).verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize("place", [0, -1])
def test_evidence_at_either_end_of_fifty_pages(place):
    pages = [
        f"In week {n}, crew {n % 17} swept the yard and oiled all the gates of the depot."
        for n in range(1600)
    ]
    pages[place] = "The harbour ferry carries bicycles but does not take cars."
    source = "\n".join(pages)
    assert len(source.split()) > 25_000
    assert result_of("You can bring a bicycle on the harbour ferry.", source, None).verdict == "pass"
    wrong = result_of("You can bring your car on the harbour ferry.", source, None)
    assert wrong.verdict == "fail" and wrong.claims[0].evidence.span.start - source.index(
        pages[place]
    ) in range(len(pages[place]))


def test_an_nli_model_with_no_head_reads_claim_by_claim_and_the_run_says_so(tmp_path, caplog):
    folder = shutil.copytree(
        locate_model("cross-encoder/nli-deberta-v3-xsmall", "x").folder, tmp_path / "mine"
    )
    case = {"candidate": "Helmets are not included.", "source": PASSAGES}
    with caplog.at_level(logging.INFO, "factlint"):
        run = factlint.evaluate(
            [case], preset="fast", settings={"similarity": False, "models.nli": str(folder)}
        )
    assert run.results[0].verdict == "fail"
    assert "mine has no grounding head" in caplog.text
    assert "grounding" not in run.summary["signature"]["models"]
