"""Reads which of an NLI model's outputs means what: models order their labels differently."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from factlint.harness.errors import FactlintError
from factlint.harness.inference.catalogue import ModelFiles

_MEANINGS = {
    "entailment": r"entail(ment|ed|s)?|support(s|ed)?|consistent",
    "contradiction": r"contradict(ion|ory|ed|s)?|refute[sd]",
    "neutral": r"neutral|no[tn][ _-]?entail(ment|ed)|not[ _]enough[ _]info|unsupported|inconsistent",
}


def label_columns(model: ModelFiles, mapped: Mapping[str, str]) -> dict[str, list[int]]:
    """The output columns of each meaning. A two-label model has none for contradiction."""
    try:
        config = json.loads((model.folder / "config.json").read_text(encoding="utf-8"))
    except ValueError as error:
        raise FactlintError(
            f"{model.setting}: {model.folder / 'config.json'} is not valid JSON ({error}). Fetch the model again."
        ) from error
    names: dict[str, str] = config.get("id2label") or {"0": "LABEL_0", "1": "LABEL_1"}
    meanings = {int(column): mapped.get(name) or _meaning_of(name) for column, name in names.items()}
    if None in meanings.values() or "entailment" not in meanings.values() or len(meanings) < 2:
        raise FactlintError(
            f"{model.setting}: the labels of {model.name} ({', '.join(list(names.values())[:5])}) do not say "
            "which means entailment. If it is an NLI model, map each label under models.nli_labels, "
            f"as in {{{next(iter(names.values()))}: entailment, ...}}."
        )
    return {meaning: [column for column in meanings if meanings[column] == meaning] for meaning in _MEANINGS}


def _meaning_of(name: str) -> str | None:
    return next((meaning for meaning, form in _MEANINGS.items() if re.fullmatch(form, name.lower())), None)
