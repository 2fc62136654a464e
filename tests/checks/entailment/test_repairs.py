from factlint.checks.entailment.repairs import cuts, departs_once, swaps
from factlint.harness.text.vocabulary import new_words


def test_a_swap_pairs_the_departing_words(align_claims):
    reference, candidate = "Some seedlings survived the frost.", "All seedlings survived the frost."
    (alignment,) = align_claims(reference, candidate).alignments
    (swap,) = swaps(alignment.claim, alignment.nearest[0])
    assert (swap.span.of(candidate), swap.counterpart.of(reference)) == ("All", "Some")
    assert departs_once(alignment.claim, alignment.nearest[0])


def test_a_cut_is_the_phrase_round_a_new_word(align_claims):
    candidate = "The baker opened a shop near the harbour."
    aligned = align_claims("The baker opened a shop.", candidate)
    claim = aligned.alignments[0].claim
    found = cuts(claim, new_words(claim.tokens, aligned.evidence))
    assert {cut.span.of(candidate) for cut in found} == {"near the harbour"}
