from factlint.checks.entailment.repairs import cuts, departs_once, swaps
from factlint.harness.text.vocabulary import new_words


def test_a_swap_pairs_the_departing_words(compare):
    reference, candidate = "Some seedlings survived the frost.", "All seedlings survived the frost."
    (alignment,) = compare(reference, candidate).alignments
    (swap,) = swaps(alignment.claim, alignment.nearest[0])
    assert (swap.span.of(candidate), swap.counterpart.of(reference)) == ("All", "Some")
    assert departs_once(alignment.claim, alignment.nearest[0])


def test_a_cut_is_the_phrase_round_a_new_word(compare):
    candidate = "The baker opened a shop near the harbour."
    comparison = compare("The baker opened a shop.", candidate)
    claim = comparison.alignments[0].claim
    found = cuts(claim, new_words(claim.tokens, comparison.evidence))
    assert {cut.span.of(candidate) for cut in found} == {"near the harbour"}
