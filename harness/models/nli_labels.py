"""Reads which of an NLI model's outputs means what: models order their labels differently."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from factlint.harness.core.errors import FactlintError
from factlint.harness.models.catalogue import ModelFiles

_MEANINGS = {
    "entailment": r"entail(ment|ed|s)?|support(s|ed)?|consistent",
    "contradiction": r"contradict(ion|ory|ed|s)?|refute[sd]",
    "neutral": r"neutral|no[tn][ _-]?entail(ment|ed)|not[ _]enough[ _]info|unsupported|inconsistent",
}


class LabelColumns(NamedTuple):
    """The output columns of each meaning. A two-label model has none for contradiction."""

    entailment: tuple[int, ...]
    contradiction: tuple[int, ...]
    neutral: tuple[int, ...]

    @property
    def key(self) -> str:
        return str({meaning: list(columns) for meaning, columns in self._asdict().items()})


def label_columns(model: ModelFiles, mapped: Mapping[str, str]) -> LabelColumns:
    names: dict[str, str] = model.config().get("id2label") or {"0": "LABEL_0", "1": "LABEL_1"}
    meanings = {int(column): mapped.get(name) or _meaning_of(name) for column, name in names.items()}
    if None in meanings.values() or "entailment" not in meanings.values() or len(meanings) < 2:
        raise FactlintError(
            f"{model.setting}: the labels of {model.name} ({', '.join(list(names.values())[:5])}) do not say "
            "which means entailment. If it is an NLI model, map each label under models.nli_labels, "
            f"as in {{{next(iter(names.values()))}: entailment, ...}}."
        )
    return LabelColumns(*(tuple(n for n in meanings if meanings[n] == each) for each in LabelColumns._fields))


def _meaning_of(name: str) -> str | None:
    return next((meaning for meaning, form in _MEANINGS.items() if re.fullmatch(form, name.lower())), None)
