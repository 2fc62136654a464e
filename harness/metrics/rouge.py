"""ROUGE as rouge-score computes it, with its tokenizer.

Its scorer takes seconds to import, for NLTK's stemmer, and needs 400 million cells for two long texts.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise


def rouge(candidate: str, references: Sequence[str]) -> list[float] | None:
    """The F1 of ROUGE-1, ROUGE-2 and ROUGE-L, unstemmed, each against its best reference.

    None if rouge-score, which reads only a to z and digits, would drop most of the references' letters.
    """
    if not any(map(_is_readable, references)):
        return None
    words, wanted = _words(candidate), [_words(reference) for reference in references]
    scores = [_scores(words, each) for each in wanted]
    return [max(of_one_kind) for of_one_kind in zip(*scores, strict=True)]


def _scores(ours: Sequence[str], theirs: Sequence[str]) -> tuple[float, float, float]:
    words = (Counter(ours) & Counter(theirs)).total()
    pairs = (Counter(pairwise(ours)) & Counter(pairwise(theirs))).total()
    return (
        _f1(words, len(ours), len(theirs)),
        _f1(pairs, len(ours) - 1, len(theirs) - 1),
        _f1(_common_length(ours, theirs), len(ours), len(theirs)),
    )


def _f1(shared: int, ours: int, theirs: int) -> float:
    if not shared:
        return 0.0
    precision, recall = shared / ours, shared / theirs
    return 2 * precision * recall / (precision + recall)


def _is_readable(text: str) -> bool:
    return 2 * sum(map(len, _words(text))) > sum(map(str.isalnum, text))


def _words(text: str) -> list[str]:
    from rouge_score.tokenize import tokenize

    return list(tokenize(text, None))


def _common_length(ours: Sequence[str], theirs: Sequence[str]) -> int:
    """The length of the longest common subsequence, with a whole row of the table in one integer."""
    places = dict.fromkeys(theirs, 0)
    for place, word in enumerate(ours):
        if word in places:
            places[word] |= 1 << place
    row = every = (1 << len(ours)) - 1
    for word in theirs:
        matched = row & places[word]
        row = ((row + matched) | (row - matched)) & every
    return len(ours) - row.bit_count()
