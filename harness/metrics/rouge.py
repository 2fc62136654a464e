"""ROUGE as rouge-score computes it, without that package's slow import or its quadratic table."""

from __future__ import annotations

import builtins
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec, module_from_spec
from types import SimpleNamespace
from typing import Any

# rouge-score fills this many cells of ROUGE-L's table in about 5 ms. Two long texts would have 400 million.
_MOST_CELLS = 10_000


def rouge(candidate: str, references: Sequence[str]) -> list[float] | None:
    """The F1 of ROUGE-1, ROUGE-2 and ROUGE-L, unstemmed, each against its best reference.

    None if rouge-score, which reads only a to z and digits, would drop most of the references' letters.
    """
    if not any(map(_is_readable, references)):
        return None
    words, wanted = _words(candidate), [_words(reference) for reference in references]
    is_small = len(words) * sum(map(len, wanted)) <= _MOST_CELLS
    names = ["rouge1", "rouge2", "rougeL"] if is_small else ["rouge1", "rouge2"]
    scorer = _rouge_scorer().RougeScorer(names, tokenizer=SimpleNamespace(tokenize=_words))
    scores = [float(score.fmeasure) for score in scorer.score_multi(references, candidate).values()]
    if not is_small:
        scores.append(max(2 * _common_length(words, each) / (len(words) + len(each)) for each in wanted))
    return scores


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


@cache
def _rouge_scorer() -> Any:
    """A private copy of the module, which others' imports never see.

    The real one imports NLTK, and with it SciPy, scikit-learn and pandas: seconds spent on a stemmer and a
    sentence splitter that are not used here.
    """

    def without_nltk(name: str, *scopes: Any) -> Any:
        if name == "nltk" or (name, scopes[2]) == ("rouge_score", ("tokenizers",)):
            return SimpleNamespace(tokenizers=None)
        return builtins.__import__(name, *scopes)

    spec = find_spec("rouge_score.rouge_scorer")
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError("rouge_score.rouge_scorer")
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": without_nltk}
    spec.loader.exec_module(module)
    return module
