"""Puts the cases that the local checks are unsure of before the judge."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.certainty import CERTAINLY_WRONG
from factlint.harness.core.measurements import Measurement
from factlint.harness.core.opinion import CHECK_NAME, Opinion
from factlint.harness.core.records import Case
from factlint.harness.core.settings import Settings
from factlint.harness.llm.client.outcomes import Failure
from factlint.harness.llm.judge.asking import Brief, LlmJudge
from factlint.harness.llm.judge.prompt import PROMPT_VERSION, case_text

# A case's score by the local checks alone. None if they gave no verdict.
LocalScore = Callable[[Case, Measurement], float | None]


class JudgeCheck:
    def __init__(self, settings: Settings, outputs: OutputCache, local_score: LocalScore) -> None:
        assert settings.judge
        self._local_score = local_score
        self._settings = settings.judge
        self._reads_source = settings.mode in ("auto", "source")
        self._judge = LlmJudge(settings.judge, outputs, settings.gate.max_errors)

    @property
    def signature(self) -> dict[str, Any]:
        """Without the address: a server may move and stay the same judge."""
        signed = {"model", "parameters", "band", "min_similarity"}
        return {"prompt_version": PROMPT_VERSION} | self._settings.model_dump(mode="json", include=signed)

    def with_opinions(self, cases: Sequence[Case], measurements: Sequence[Measurement]) -> list[Measurement]:
        outcomes: dict[int, Opinion | Failure] = {}
        briefs: dict[int, Brief] = {}
        for n, (case, measurement) in enumerate(zip(cases, measurements, strict=True)):
            if not self._is_unsure(case, measurement):
                continue
            if off_topic := self._below_floor(measurement):
                outcomes[n] = off_topic
            else:
                text = case_text(case, measurement.mode, with_source=self._reads_source)
                briefs[n] = Brief(text, case.candidate)
        outcomes.update(zip(briefs, self._judge.opinions(list(briefs.values())), strict=True))
        return [_noted(measurement, outcomes.get(n)) for n, measurement in enumerate(measurements)]

    def _is_unsure(self, case: Case, measurement: Measurement) -> bool:
        score = self._local_score(case, measurement)
        lower, upper = self._settings.band
        # However wide the band, no judge clears a certain fault, an empty output or a plug-in's error.
        return score is not None and score > CERTAINLY_WRONG and lower <= score <= upper

    def _below_floor(self, measurement: Measurement) -> Opinion | None:
        floor, similarity = self._settings.min_similarity, measurement.similarity
        if floor is None or similarity is None or similarity.f1 >= floor:
            return None
        reason = f"off-topic: its BERTScore, {similarity.f1:.2f}, is below judge.min_similarity ({floor:g})"
        return Opinion("off_topic", reason)


def _noted(measurement: Measurement, outcome: Opinion | Failure | None) -> Measurement:
    if measurement.error:
        return measurement
    if isinstance(outcome, Failure):
        error = f"no verdict from the judge: {outcome.cause}"
        return replace(measurement, checks=measurement.checks | {CHECK_NAME: "broke"}, error=error)
    if outcome is None:
        return replace(measurement, checks=measurement.checks | {CHECK_NAME: "not_applicable"})
    return replace(measurement, checks=measurement.checks | {CHECK_NAME: "ran"}, opinion=outcome)
