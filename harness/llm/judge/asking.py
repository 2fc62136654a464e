"""Gets the judge's opinions, from the cache or from its endpoint."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from pydantic import TypeAdapter

from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.llm_settings import JudgeSettings
from factlint.harness.core.opinion import Opinion
from factlint.harness.llm.client.breakdown import BreakdownWatch
from factlint.harness.llm.client.chat import ChatClient
from factlint.harness.llm.client.outcomes import Failure
from factlint.harness.llm.client.threads import as_they_end
from factlint.harness.llm.judge.prompt import PROMPT_VERSION, messages_about, read_reply

_OPINION = TypeAdapter(Opinion)


@dataclass(frozen=True)
class Brief:
    """A case as the judge reads it."""

    text: str
    candidate: str


class _NotCached(Exception):
    pass


class LlmJudge:
    def __init__(self, settings: JudgeSettings, cache: OutputCache, allowed_errors: int = 0) -> None:
        self._client = ChatClient(settings, "judge")
        self._at_once = settings.calls_at_once
        self._cache = cache
        # With the address: two servers may give one name to different models.
        model = settings.model_dump(include={"url", "model", "parameters"})
        self._model_key = f"judge {PROMPT_VERSION} {json.dumps(model, sort_keys=True)}"
        self._watch = BreakdownWatch("judge", allowed_errors)
        self._briefs_seen = 0

    def opinions(self, briefs: Sequence[Brief]) -> list[Opinion | Failure]:
        positions = {brief: n for n, brief in enumerate(dict.fromkeys(briefs), self._briefs_seen)}
        self._briefs_seen += len(positions)
        opinions: dict[Brief, Opinion | Failure] = {
            brief: opinion for brief in positions if (opinion := self._cached(brief))
        }
        waiting = [brief for brief in positions if brief not in opinions]
        try:
            for brief, reply in as_they_end(self._ask, waiting, self._at_once):
                opinions[brief] = outcome = reply if isinstance(reply, Failure) else self._read(brief, reply)
                if isinstance(outcome, Failure):
                    self._watch.note(positions[brief], outcome)
        except BaseException:
            self._client.close()
            raise
        return [opinions[brief] for brief in briefs]

    def _ask(self, brief: Brief) -> str | Failure:
        return self._client.complete(messages_about(brief.text))

    def _read(self, brief: Brief, reply: str) -> Opinion | Failure:
        opinion = read_reply(reply, brief.candidate)
        if opinion is None:
            said = self._client.key.hidden_in_message(reply)
            return Failure(
                f'its reply is not the JSON object that was asked for: "{said}"'
                " Use an abler model, or set response_format in judge.parameters."
            )
        # Not the reply itself: JSON's escapes could have kept the key in it from being seen.
        opinion = replace(opinion, reason=self._client.key.hidden_in_message(opinion.reason))
        stored = _OPINION.dump_json(opinion)
        self._cache.answer(self._model_key, [brief.text], lambda _: [(brief.text, stored)])
        return opinion

    def _cached(self, brief: Brief) -> Opinion | None:
        try:
            (stored,) = self._cache.answer(self._model_key, [brief.text], _not_cached)
        except _NotCached:
            return None
        return _OPINION.validate_json(stored)


def _not_cached(_: Iterable[str]) -> NoReturn:
    raise _NotCached
