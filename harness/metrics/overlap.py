"""BLEU, chrF, ROUGE and the length ratio, of a case and of many. They have no say in a verdict."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from factlint.harness.core.records import Case, Overlap, OverlapCounts, OverlapFigures
from factlint.harness.metrics.rouge import rouge

if TYPE_CHECKING:
    from factlint.harness.cache.output_cache import OutputCache

# The candidate, then its references.
Texts = tuple[str, ...]

_OVERLAP = TypeAdapter(Overlap)
_BLEU_COUNTS = 10
_CHRF_ORDER, _CHRF_BETA = 6, 2
_CHRF_PAIRS_AT_ONCE = 32


def overlaps(cases: Sequence[Case], outputs: OutputCache) -> list[Overlap | None]:
    """None for a case with no reference."""
    texts = [() if case.defect else (case.candidate, *filter(str.strip, case.references)) for case in cases]
    comparable = [each for each in texts if len(each) > 1]
    if not comparable:
        return [None] * len(cases)
    from sacrebleu import __version__ as version

    answers = iter(outputs.answer(f"overlap 1 {version}", comparable, _compute))
    return [_OVERLAP.validate_json(next(answers)) if len(each) > 1 else None for each in texts]


def _compute(batch: list[Texts]) -> Iterator[tuple[Texts, bytes]]:
    from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
    from sacrebleu.tokenizers.tokenizer_re import TokenizerRegexp

    pairs = ((candidate, reference) for candidate, *references in batch for reference in references)
    groups = iter(lambda: list(islice(pairs, _CHRF_PAIRS_AT_ONCE)), [])
    counts = chain.from_iterable(map(_chrf_counts, groups))
    for texts in batch:
        # chrF takes the best reference.
        best = max(islice(counts, len(texts) - 1), key=_chrf)
        yield texts, _OVERLAP.dump_json(_overlap(texts[0], texts[1:], best))
    # sacreBLEU's tokenizers would remember 65,536 texts each.
    Tokenizer13a.__call__.cache_clear()
    TokenizerRegexp.__call__.cache_clear()


def _overlap(candidate: str, references: Sequence[str], chrf_counts: Sequence[int]) -> Overlap:
    bleu = _metric("sentence_bleu").sentence_score(candidate, references)
    bleu_counts = (bleu.sys_len, bleu.ref_len, *bleu.counts, *bleu.totals)
    rouge1, rouge2, rouge_l = map(_rounded, rouge(candidate, references) or (None, None, None))
    return Overlap(
        bleu=round(bleu.score, 6),
        chrf=round(_chrf(chrf_counts), 6),
        rouge1=rouge1,
        rouge2=rouge2,
        rougeL=rouge_l,
        length_ratio=_rounded(_ratio(bleu.sys_len, bleu.ref_len)),
        counts=OverlapCounts(bleu_counts, tuple(chrf_counts)),
    )


def addends(overlap: Overlap) -> list[float]:
    """What a case adds to the totals that `corpus_scores` reads."""
    rouges = (overlap.rouge1, overlap.rouge2, overlap.rougeL)
    bleu, chrf = overlap.counts.bleu, overlap.counts.chrf
    return [overlap.rouge1 is not None, *(score or 0.0 for score in rouges), *bleu, *chrf]


def corpus_scores(totals: Sequence[float]) -> dict[str, float | None]:
    """BLEU, chrF and the length ratio come from pooled counts, as in sacreBLEU. ROUGE is a mean."""
    with_rouge, rouge1, rouge2, rouge_l, *pooled = totals
    counts = [round(count) for count in pooled]
    bleu, chrf = counts[:_BLEU_COUNTS], counts[_BLEU_COUNTS:]
    metric = _metric("bleu")
    return {
        "bleu": metric.compute_bleu(bleu[2:6], bleu[6:], bleu[0], bleu[1], metric.smooth_method).score,
        "chrf": _chrf(chrf),
        "rouge1": _ratio(rouge1, with_rouge),
        "rouge2": _ratio(rouge2, with_rouge),
        "rougeL": _ratio(rouge_l, with_rouge),
        "length_ratio": _ratio(bleu[0], bleu[1]),
    }


class OverlapTally:
    """Running totals for a set of cases."""

    def __init__(self) -> None:
        self._totals: list[float] = []
        self._cases_by_references: Counter[int] = Counter()

    def add(self, overlap: Overlap, references: Sequence[str]) -> None:
        own = addends(overlap)
        self._totals = [a + b for a, b in zip(self._totals or [0] * len(own), own, strict=True)]
        self._cases_by_references[sum(bool(text.strip()) for text in references)] += 1

    def figures(self) -> OverlapFigures | None:
        if not self._totals:
            return None
        references, *others = self._cases_by_references
        scores: dict[str, Any] = corpus_scores(self._totals)
        # To sacreBLEU, -1 is a varying number of references.
        signatures = {name: _signature(name, -1 if others else references) for name in ("bleu", "chrf")}
        return OverlapFigures(cases=self._cases_by_references.total(), signatures=signatures, **scores)


def _signature(name: str, references: int) -> str:
    metric = _metric(name)
    metric.num_refs = references
    return str(metric.get_signature())


def _chrf_counts(pairs: Sequence[tuple[str, str]]) -> list[list[int]]:
    """For each pair and order, the n-grams of the candidate, of the reference and of both.

    sacreBLEU neither gives these out nor scores them in public, and resampling needs both.
    """
    import numpy as np  # A report reads this module, and would wait for NumPy.

    texts = ["".join(text.split()) for pair in pairs for text in pair]
    lengths = np.array(list(map(len, texts)))
    characters = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), dtype="<u4")
    # For each n-gram: where it starts, its text, and a number that it shares with its like in that pair.
    starts, owners = np.arange(len(characters)), np.repeat(np.arange(len(texts)), lengths)
    ngrams, ends, columns = owners // 2, lengths.cumsum(), []
    for last in range(_CHRF_ORDER):
        fits = starts + last < ends[owners]
        starts, owners = starts[fits], owners[fits]
        extended = ngrams[fits] * (sys.maxunicode + 1) + characters[starts + last]
        distinct, ngrams = np.unique(extended, return_inverse=True)
        pair_of = np.zeros(len(distinct), dtype=int)
        pair_of[ngrams] = owners // 2
        counts = np.bincount(2 * ngrams + owners % 2, minlength=2 * len(distinct))
        shared = np.bincount(pair_of, np.minimum(counts[::2], counts[1::2]), len(pairs))
        ours, theirs = np.maximum(lengths - last, 0).reshape(-1, 2).T
        columns += [ours * (theirs > 0), theirs, shared.astype(int)]
    return list(np.transpose(columns).tolist())


def _chrf(counts: Sequence[int]) -> float:
    precision = recall = 0.0
    orders = 0
    for ours, theirs, shared in zip(counts[::3], counts[1::3], counts[2::3], strict=True):
        if ours and theirs:
            precision, recall, orders = precision + shared / ours, recall + shared / theirs, orders + 1
    if not precision:
        return 0.0
    precision, recall, weight = precision / orders, recall / orders, _CHRF_BETA**2
    return 100 * ((1 + weight) * precision * recall / (weight * precision + recall))


@cache
def _metric(name: str) -> Any:
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF

    return CHRF() if name == "chrf" else BLEU(effective_order=name == "sentence_bleu")


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 6)
