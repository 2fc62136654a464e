import random

import pytest

from factlint.checks.grounding.windows import windows

NAMES = [
    a + b
    for a in ("Al", "Bre", "Cor", "Dun", "El", "Fen", "Gar", "Hol")
    for b in ("by", "ton", "wick", "mouth", "ford")
]


def depot(name, number):
    return f"The {name} depot stores {number} crates of apples for the winter market."


def test_short_evidence_is_read_whole_with_the_question_and_the_chat(align_claims):
    aligned = align_claims(
        "It opens at nine.\nIt is free", "Hello! It opens at 9", question="when does it open"
    )
    (window,) = windows(aligned)
    assert window.text == ("It opens at nine. It is free.", "when does it open?", "Hello! It opens at 9.")


@pytest.mark.parametrize("seed", range(5))
def test_every_claim_is_in_one_window_beside_its_evidence(align_claims, seed):
    chance = random.Random(seed)
    facts = [depot(name, chance.randint(10, 999)) for name in NAMES]
    filler = [f"Crew {n} swept the yard and oiled the gates." for n in range(150)]
    source = chance.sample(facts + filler, len(facts + filler))
    said = chance.sample(facts, chance.randint(1, len(facts)))
    marker = chance.choice(["\n- ", " ", "\n\nThanks for asking!\n"])
    found = list(windows(align_claims("\n".join(source), marker.join(["", *said]), mode="source")))
    placed = [(window, claim, shift) for window in found for claim, shift in window.claims]
    assert [claim.text for _, claim, _ in placed] == said
    for window, claim, shift in placed:
        assert window.text.output[claim.span.start + shift : claim.span.end + shift] == claim.text
        assert claim.text in window.text.evidence
    assert max(len(" ".join(window.text)) for window in found) < 6000


def test_a_longer_source_costs_no_more(align_claims):
    def size(crews):
        source = "\n".join(f"Crew {n} swept the yard." for n in range(crews))
        (window,) = windows(align_claims(source, "Crew 7 swept the yard.", mode="source"))
        return len(window.text.evidence)

    assert size(800) == size(200)


def test_a_later_window_keeps_its_lists_heading(align_claims):
    items = "".join(f"\n- {depot(name, 5)}" for name in NAMES)
    first, *later = windows(align_claims("Apples.", f"## Northern region{items}", mode="source"))
    assert later and all(window.text.output.startswith("Northern region: ") for window in (first, *later))
