"""How alike two texts are: BERTScore, BLEU, chrF and ROUGE."""
