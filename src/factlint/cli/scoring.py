"""What `factlint score` and `factlint baseline` do."""

from __future__ import annotations

import json
import logging
import os
import re
from pathlib import Path
from typing import Any

from factlint import bertscore
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import quoted
from factlint.harness.data.baseline_files import write_baseline_file
from factlint.harness.data.readers.aligned_text import read_lines, without_blank_ends
from factlint.harness.data.readers.text_files import open_text
from factlint.harness.metrics.rescaling import unrelated_pairs
from factlint.harness.models.catalogue import encoder_for, locate_model

_log = logging.getLogger(__name__)

_FEWEST_TEXTS = 20
_TABLE_ENDING = r"\.([ct]sv|jsonl?|ndjson|ya?ml|xlsx|parquet)"
# "hyps.en", "out/hyps" and "my hyps.txt"; not "3.14", "3/4" or "U.S."
_FILE_NAME = re.compile(rf"\S*\.[a-z]\w*|(?=\S*[a-z])\S*[/\\]\S*|.*(\.txt|{_TABLE_ENDING})", re.IGNORECASE)


def score(candidate: str, references: list[str], *, each: bool, idf: bool, **options: Any) -> None:
    arguments = [candidate, *references]
    if any(map(_names_a_file, arguments)):
        candidates, *columns = _columns([Path(name) for name in arguments])
    elif idf:
        raise FactlintError("--idf: one pair of sentences is too few to count tokens in. Name files.")
    else:
        candidates, *columns = ([text] for text in arguments)
        if word := next((text for text in arguments if len(text.split()) == 1), None):
            _log.warning("No file is named %s, so it is scored as text.", quoted(word))
    scores, code = bertscore.score(
        candidates, zip(*columns, strict=True), idf=idf, return_hash=True, **options
    )
    print("{} P: {:.6f} R: {:.6f} F1: {:.6f}".format(code, *(column.mean() for column in scores)))
    for row in zip(*scores, strict=True) if each else ():
        print("\t".join(f"{value:.6f}" for value in row))


def baseline(
    texts: Path, out: Path, *, lang: str | None, model: str | None, layer: int | None, limit: int
) -> None:
    pairs = unrelated_pairs(_columns([texts])[0], limit)
    if len(pairs) < _FEWEST_TEXTS:
        raise FactlintError(
            f"{texts}: has {len(pairs)} distinct texts. Give at least {_FEWEST_TEXTS}, and better a thousand."
        )
    if out.is_dir() or not out.parent.is_dir() or (out.exists() and texts.exists() and out.samefile(texts)):
        raise FactlintError(f"--out {out}: name a new file, in a folder that exists.")
    model = model or encoder_for(str(lang))
    files = locate_model(model, "--model")
    if layer is None and files.known.layer is None and (depth := files.depth()):
        layer = depth * 3 // 4
        _log.info("%s has no known best layer. Taking %s of %s; -l chooses another.", model, layer, depth)
    layer = files.scoring_layer(layer, "--num_layers")
    _log.info("Scoring %s pairs of unrelated texts in every layer.", f"{len(pairs):,}")
    candidates, references = zip(*pairs, strict=True)
    scores = bertscore.score(candidates, references, model, layer, all_layers=True)
    means = list(
        zip(*([round(mean, 6) for mean in rows.mean(dim=1).tolist()] for rows in scores), strict=True)
    )
    if max(map(max, means)) >= 1:
        raise FactlintError(f"{texts}: {model} cannot tell these texts apart. Choose one for their language.")
    write_baseline_file(out, means)
    _log.info("Wrote %s, for baseline_path. In a suite, write:", out)
    print(f"models: {{encoder: {json.dumps(model)}}}")
    print(f"similarity: {{layer: {layer}, baseline: {json.dumps(means[layer])}}}")


def _names_a_file(argument: str) -> bool:
    """A mistyped name must end in "no such file", not in a score."""
    # Unlike Path.exists, this takes a sentence that is too long to be a path.
    return argument == "-" or os.path.exists(argument) or bool(_FILE_NAME.fullmatch(argument))  # noqa: PTH110


def _columns(paths: list[Path]) -> list[list[str]]:
    """Each file's lines."""
    tables = [read_lines(open_text(path), "text") for path in paths]
    for path, table in zip(paths, tables, strict=True):
        if re.fullmatch(_TABLE_ENDING, path.suffix, re.IGNORECASE):
            _log.warning("%s: each whole line is read as one text, not as a row of a table.", path)
        for note in table.notes:
            _log.info("%s", note)
    columns = [[str(row.cells["text"]) for row in table.rows()] for table in without_blank_ends(tables)]
    if len(set(map(len, columns))) > 1:
        sizes = ", ".join(f"{path} has {len(lines):,}" for path, lines in zip(paths, columns, strict=True))
        raise FactlintError(f"the files differ in their number of lines: {sizes}. Give each one line a case.")
    if not columns[0]:
        raise FactlintError(f"{paths[0]}: holds no text. Give one text a line.")
    return columns
