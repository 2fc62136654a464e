"""A worker that parses, runs the checks and counts overlap. It loads no neural model and no user's code."""

from __future__ import annotations

import os
import sys
import time
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from factlint.harness.cache.output_cache import CacheChanges
from factlint.harness.core.records import Case
from factlint.harness.core.settings import ModelSettings
from factlint.harness.core.tuning import tune_process
from factlint.harness.run.examinations import Examined
from factlint.harness.run.model_requests import AskingCache, ModelRequest, Reply
from factlint.harness.run.runner import Recipe


class Report(NamedTuple):
    # None if the chunk could not be examined here.
    examined: list[Examined] | None
    changes: CacheChanges
    cpu_seconds: float


class Examiner:
    """A check may call a model at any point, so a chunk is examined in a thread, which can wait there."""

    def start(self, recipe: Recipe) -> None:
        settings = recipe.settings
        # Downloads are announced, and made once, by the owner of the models.
        os.environ["HF_HUB_OFFLINE"] = "1"
        if settings.models.parser == ModelSettings().parser:
            # spaCy imports PyTorch if it can, which costs seconds and 200 MB. This pipeline never uses it.
            sys.modules["torch"] = None  # type: ignore[assignment]
        tune_process()
        self._said: SimpleQueue[ModelRequest | Report] = SimpleQueue()
        self._replies: SimpleQueue[Reply] = SimpleQueue()
        self._outputs = AskingCache(recipe.cache_folder, self._ask)
        left_to_the_owner = {
            "plugins": (),
            "judge": None,
            "similarity": settings.similarity.model_copy(update={"enabled": False}),
            "models": settings.models.model_copy(update={"comet": None}),
        }
        self._measurer = recipe.build(settings.model_copy(update=left_to_the_owner), self._outputs)

    def measure(self, chunk: list[Case]) -> ModelRequest | Report:
        Thread(target=self._examine, args=(chunk,), daemon=True).start()
        return self._said.get()

    def carry_on(self, reply: Reply) -> ModelRequest | Report:
        self._replies.put(reply)
        return self._said.get()

    def _examine(self, chunk: list[Case]) -> None:
        examined, start = None, time.process_time()
        try:
            examined = self._measurer.examine(chunk)
        finally:
            self._said.put(Report(examined, self._outputs.hand_over(), time.process_time() - start))

    def _ask(self, request: ModelRequest) -> Reply:
        self._said.put(request)
        return self._replies.get()
