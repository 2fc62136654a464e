"""BERTScore with the calls of the bert_score package, and of Hugging Face evaluate's metric.

`batch_size`, `nthreads` and `use_fast_tokenizer` are accepted and change nothing: batches are sized by
tokens, and there is one tokenizer. docs/bertscore.md lists the other differences.
"""

from __future__ import annotations

import logging
import os
import sys
import time
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import ValidationError

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.extras import require_extra
from factlint.harness.core.messages import encodable
from factlint.harness.core.records import Baseline
from factlint.harness.core.settings import InferenceSettings
from factlint.harness.data.baseline_files import read_baseline_file
from factlint.harness.metrics.rescaling import published_baseline, published_baselines, rescaled
from factlint.harness.metrics.similarity import best_of
from factlint.harness.models.catalogue import encoder_for, locate_model
from factlint.harness.models.services import load_encoder

if TYPE_CHECKING:
    import torch

    from factlint.harness.models.encoder import Weighting

__all__ = ["BERTScorer", "compute", "plot_example", "score"]
__version__ = version("factlint")

_log = logging.getLogger(__name__)

_TOKENS_PLOTTED = 100

_Path = str | os.PathLike[str]
_References = Iterable[str | Iterable[str]]


class BERTScorer:
    """Holds one encoder and its settings. Give `lang`, or `model_type`: a Hub id or a folder."""

    def __init__(
        self,
        model_type: _Path | None = None,
        num_layers: int | None = None,
        batch_size: int = 64,
        nthreads: int = 4,
        all_layers: bool = False,
        idf: bool | Mapping[int, float] = False,
        idf_sents: Iterable[str] | None = None,
        device: str | int | torch.device | None = None,
        lang: str | None = None,
        rescale_with_baseline: bool = False,
        baseline_path: _Path | None = None,
        use_fast_tokenizer: bool = False,
    ) -> None:
        if not (model_type or lang):
            raise FactlintError('no encoder is named. Give lang, such as lang="en", or model_type.')
        if num_layers is not None and not (isinstance(num_layers, Integral) and num_layers >= 0):
            raise FactlintError(f"num_layers: {num_layers!r} is no layer. Give a whole number from 0.")
        inference = _inference_on(device)
        self.device = inference.device
        self.lang = lang
        self.model_type = os.fspath(model_type or encoder_for(str(lang)))
        self.batch_size, self.nthreads, self.use_fast_tokenizer = batch_size, nthreads, use_fast_tokenizer
        self.all_layers = all_layers
        self.idf = isinstance(idf, Mapping) or bool(idf)
        self.rescale_with_baseline = rescale_with_baseline
        self.baseline_path = baseline_path

        self._files = files = locate_model(self.model_type, "model_type")
        depth = files.depth() if all_layers else None
        if num_layers is None and files.known.layer is None:
            num_layers = depth
        self.num_layers = int(files.scoring_layer(num_layers, "num_layers"))
        self._last_layer = depth or self.num_layers
        self._baseline = self._find_baseline() if rescale_with_baseline else None
        self._encoder = load_encoder(files, self._last_layer, inference)
        self._weighting: Weighting = idf if isinstance(idf, Mapping) else None
        if idf_sents is not None:
            self.compute_idf(idf_sents)

    @property
    def hash(self) -> str:
        """The settings that the scores depend on, for citing beside them."""
        name = f"{self.model_type}_L{self.num_layers}_{'idf' if self.idf else 'no-idf'}"
        scale = "" if not self._baseline else "-custom-rescaled" if self.baseline_path else "-rescaled"
        return f"{name}_version=factlint-{__version__}(hug_trans={version('transformers')}){scale}"

    @property
    def baseline_vals(self) -> torch.Tensor:
        """Precision, recall and F1 of unrelated texts; with `all_layers`, layers by 1 by 3."""
        import torch

        by_layer = torch.tensor(self._baseline or self._find_baseline())
        return by_layer[:, None] if self.all_layers else by_layer[self.num_layers]

    def compute_idf(self, sents: Iterable[str]) -> None:
        """Weigh tokens by their rarity among these texts, if the scorer has `idf=True`."""
        self._weighting = self._encoder.idf(_texts(sents, "idf_sents"))

    def score(
        self,
        cands: Iterable[str],
        refs: _References,
        verbose: bool = False,
        batch_size: int = 64,
        return_hash: bool = False,
    ) -> Any:
        """`(P, R, F1)`, or with `return_hash`, `((P, R, F1), hash)`.

        Each tensor has a value for each candidate, and with `all_layers` a row for each layer from 0.
        A candidate may have a list of references, and then gets its best scores among them.
        """
        import torch

        if self.idf and self._weighting is None:
            raise FactlintError("idf=True needs texts to count. Pass idf_sents, or call compute_idf first.")
        cases = [[(text, reference) for reference in its] for text, its in _cases(cands, refs)]
        pairs = [pair for case in cases for pair in case]
        if empty := sum(not all(map(str.strip, pair)) for pair in pairs):
            _log.warning("%s of %s pairs have an empty text, and a raw score of 0.", empty, len(pairs))

        started = time.perf_counter()
        match = self._encoder.score_by_layer if self.all_layers else self._encoder.score
        answers = dict(match(pairs, self._weighting if self.idf else None))
        if verbose:
            print(f"Scored {len(pairs):,} pairs in {time.perf_counter() - started:.2f} s.", file=sys.stderr)

        layers = range(self._last_layer + 1) if self.all_layers else [self.num_layers]
        table = np.zeros((3, len(layers), len(cases)))
        for number, case in enumerate(cases):
            table[:, :, number] = best_of([answers[pair] for pair in case]).reshape(len(layers), -1).T[:3]
        if self._baseline:
            table = rescaled(table, np.array([self._baseline[layer] for layer in layers]).T[:, :, None])
        scores = tuple(torch.tensor(rows if self.all_layers else rows[0]).float() for rows in table)
        return (scores, self.hash) if return_hash else scores

    def plot_example(self, candidate: str, reference: str, fname: _Path = "") -> None:
        """Show how alike each two tokens are, and save the figure as `fname` if that is given."""
        require_extra("plot", "matplotlib", "plot_example")
        from factlint.reports.token_plot import plot_matches

        pair = _text(candidate, "candidate"), _text(reference, "reference")
        ours, theirs, cosines = self._encoder.token_cosines(pair, _TOKENS_PLOTTED + 1, self.num_layers)
        if not (0 < len(ours) <= _TOKENS_PLOTTED and 0 < len(theirs) <= _TOKENS_PLOTTED):
            raise FactlintError(
                f"plot_example: a text is empty or has over {_TOKENS_PLOTTED} tokens. Plot two sentences."
            )
        title = "Token similarity"
        if self._baseline:
            title += ", rescaled"
            cosines = rescaled(np.array(cosines), self._baseline[self.num_layers][2]).tolist()
        plot_matches(ours, theirs, cosines, title, Path(fname) if fname else None)

    def __repr__(self) -> str:
        return f"BERTScorer(hash={self.hash}, batch_size={self.batch_size}, nthreads={self.nthreads})"

    def _find_baseline(self) -> Baseline:
        if self.baseline_path:
            baseline = read_baseline_file(Path(self.baseline_path))
            if len(baseline) <= self._last_layer:
                raise FactlintError(
                    f"{self.baseline_path}: has no row for layer {self._last_layer}. "
                    f"Write one for this encoder with `factlint baseline TEXTS -m {self.model_type}`."
                )
            return baseline[: self._last_layer + 1]
        if published := published_baseline(self._files.name, self.lang and self.lang.lower()):
            return published
        languages = ", ".join(published_baselines(self._files.name))
        cause = f"has baselines only where lang is one of {languages}" if languages else "has no baseline"
        raise FactlintError(
            f"rescale_with_baseline: {self.model_type} {cause}. Write your own with "
            f"`factlint baseline TEXTS -m {self.model_type}`, and give it as baseline_path."
        )


def score(
    cands: Iterable[str],
    refs: _References,
    model_type: _Path | None = None,
    num_layers: int | None = None,
    verbose: bool = False,
    idf: bool | Mapping[int, float] = False,
    device: str | int | torch.device | None = None,
    batch_size: int = 64,
    nthreads: int = 4,
    all_layers: bool = False,
    lang: str | None = None,
    return_hash: bool = False,
    rescale_with_baseline: bool = False,
    baseline_path: _Path | None = None,
    use_fast_tokenizer: bool = False,
) -> Any:
    """As `BERTScorer.score`. `idf=True` counts over `refs`; a dict gives each token id's weight."""
    cases = _cases(cands, refs)
    counts_idf = not isinstance(idf, Mapping) and idf
    scorer = BERTScorer(
        model_type,
        num_layers,
        all_layers=all_layers,
        idf=idf,
        idf_sents=[reference for _, its in cases for reference in its] if counts_idf else None,
        device=device,
        lang=lang,
        rescale_with_baseline=rescale_with_baseline,
        baseline_path=baseline_path,
    )
    candidates, references = [text for text, _ in cases], [its for _, its in cases]
    return scorer.score(candidates, references, verbose=verbose, return_hash=return_hash)


def compute(*, predictions: Iterable[str], references: _References, **options: Any) -> dict[str, Any]:
    """Lists under `precision`, `recall` and `f1`, and the `hashcode`. The options are those of `score`."""
    (precision, recall, f1), hashcode = score(predictions, references, return_hash=True, **options)
    return {
        "precision": precision.tolist(),
        "recall": recall.tolist(),
        "f1": f1.tolist(),
        "hashcode": hashcode,
    }


def plot_example(
    candidate: str,
    reference: str,
    model_type: _Path | None = None,
    num_layers: int | None = None,
    lang: str | None = None,
    rescale_with_baseline: bool = False,
    baseline_path: _Path | None = None,
    use_fast_tokenizer: bool = False,
    fname: _Path = "",
) -> None:
    """As `BERTScorer.plot_example`."""
    require_extra("plot", "matplotlib", "plot_example")
    BERTScorer(
        model_type,
        num_layers,
        lang=lang,
        rescale_with_baseline=rescale_with_baseline,
        baseline_path=baseline_path,
    ).plot_example(candidate, reference, fname)


def _inference_on(device: object) -> InferenceSettings:
    name = "auto" if device is None else f"cuda:{device}" if isinstance(device, int) else str(device)
    try:
        return InferenceSettings.model_validate({"device": name})
    except ValidationError:
        raise FactlintError(f'device: "{name}" is not known. Give cpu, cuda, cuda:N or mps.') from None


def _cases(candidates: object, references: object) -> list[tuple[str, list[str]]]:
    """Each candidate with its references."""
    texts = _texts(candidates, "candidates")
    groups = []
    for number, group in enumerate(_items(references, "references")):
        place = f"references[{number}]"
        is_list = isinstance(group, Iterable) and not isinstance(group, str | bytes)
        groups.append(_texts(group, place) if is_list else [_text(group, place)])
        if not groups[-1]:
            raise FactlintError(f"{place} is an empty list. Give each candidate a reference.")
    if len(texts) != len(groups):
        raise FactlintError(
            f"the candidates number {len(texts):,} and the references {len(groups):,}. "
            "Give each candidate one reference, or one list of them."
        )
    return list(zip(texts, groups, strict=True))


def _items(values: object, place: str) -> Iterable[object]:
    # These can be iterated, but not as texts in order.
    if isinstance(values, str | bytes | Mapping | set) or not isinstance(values, Iterable):
        raise FactlintError(f"{place} is of type {type(values).__name__}. Give a list of texts.")
    return values


def _texts(values: object, place: str) -> list[str]:
    return [_text(value, f"{place}[{number}]") for number, value in enumerate(_items(values, place))]


def _text(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise FactlintError(f"{place} is {value!r:.40}, which is not text. Give a string, or drop that row.")
    return encodable(value)
