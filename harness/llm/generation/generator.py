"""Asks the system under test for the output of each case."""

from __future__ import annotations

import hashlib
import json
import logging
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from factlint.harness.core import limits
from factlint.harness.core.on_disk import DiskDict
from factlint.harness.core.records import NO_OUTPUT, Case
from factlint.harness.llm.client.breakdown import BreakdownWatch
from factlint.harness.llm.client.outcomes import Failure, Outcome
from factlint.harness.llm.client.threads import as_they_end
from factlint.harness.llm.generation.command import CommandSystem
from factlint.harness.llm.generation.endpoint import EndpointSystem
from factlint.harness.llm.generation.function import FunctionSystem
from factlint.harness.llm.generation.kept import KeptOutputs
from factlint.harness.llm.generation.processes import exiting_on_termination
from factlint.harness.llm.generation.prompts import Prompter
from factlint.harness.llm.generation.system import Prompt, SystemUnderTest

_log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LINES = 15


@dataclass(frozen=True)
class _Call:
    position: int
    case_id: str
    prompt: Prompt
    key: str


@dataclass(frozen=True)
class Generation:
    """How a suite's outputs are made. It comes from a suite alone: no run folder holds one."""

    prompter: Prompter
    # Where a command or a function runs.
    folder: Path
    # Its name under `systems`.
    system_name: str | None = None

    @property
    def place(self) -> str:
        return f"systems.{self.system_name}.generate" if self.system_name else "generate"

    @contextmanager
    def started(self) -> Iterator[SystemUnderTest]:
        """Raises if the key, the program or the function is not there. It makes no call."""
        with exiting_on_termination(), closing(self._system()) as system:
            yield system

    def _system(self) -> SystemUnderTest:
        settings = self.prompter.settings
        if settings.url:
            return EndpointSystem(settings, self.place)
        kind = CommandSystem if settings.command else FunctionSystem
        return kind(settings, self.folder, self.place)

    def kept_in(self, folder: Path | None, overwrite: bool) -> KeptOutputs:
        if overwrite:
            return KeptOutputs.anew(folder)
        return KeptOutputs.to_resume(folder, even_if_finished=self.prompter.settings.reuse)

    def outcomes(
        self, cases: Sequence[Case], kept: KeptOutputs, allowed_errors: int
    ) -> DiskDict[str, Outcome]:
        """By id, for each case whose row could be read."""
        with self.started() as system:
            outcomes = self._outcomes(system, cases, kept, allowed_errors)
        # Even if every call failed, an earlier run's outputs must not pass for this one's.
        kept.begin()
        return outcomes

    def _outcomes(
        self,
        system: SystemUnderTest,
        cases: Sequence[Case],
        kept: KeptOutputs,
        allowed_errors: int,
    ) -> DiskDict[str, Outcome]:
        outcomes, waiting = self._settled_already(system, cases, kept)
        if not waiting:
            return outcomes
        _log.info("%s: making %s call%s.", self.place, f"{waiting:,}", "s" * (waiting > 1))
        calls = (call for _, call in self._calls(system, cases) if isinstance(call, _Call))
        ended = as_they_end(
            lambda call: _within_limit(system.answer(call.prompt)),
            (call for call in calls if call.key not in kept.earlier),
            self.prompter.settings.calls_at_once,
        )
        watch, failed, last_line = BreakdownWatch(self.place, allowed_errors), 0, time.monotonic()
        for done, (call, outcome) in enumerate(ended, 1):
            outcomes[call.case_id] = outcome
            if isinstance(outcome, Failure):
                failed += 1
                watch.note(call.position, outcome)
            else:
                kept.add(call.key, call.case_id, call.prompt, outcome)
            if done < waiting and time.monotonic() - last_line >= _SECONDS_BETWEEN_LINES:
                _log.info("%s: %s of %s calls made.", self.place, f"{done:,}", f"{waiting:,}")
                last_line = time.monotonic()
        if kept.path and 0 < failed < len(outcomes):
            _log.info(
                "%s: %s failed. To make only those calls again, add --out %s --set generate.reuse=true",
                *(self.place, f"{failed:,}", self._out(kept.path.parent)),
            )
        return outcomes

    def _out(self, folder: Path) -> Path:
        """What --out names: with several systems, the folder above this one's."""
        return folder.parent if self.system_name else folder

    def _settled_already(
        self, system: SystemUnderTest, cases: Iterable[Case], kept: KeptOutputs
    ) -> tuple[DiskDict[str, Outcome], int]:
        """The outcomes that need no call, and the number of calls to make."""
        outcomes: DiskDict[str, Outcome] = DiskDict()
        waiting, reused, since = 0, 0, ""
        for case, call in self._calls(system, cases):
            if isinstance(call, Failure):
                outcomes[case.id] = call
            elif call.key in kept.earlier:
                outcomes[case.id], made = kept.earlier[call.key]
                reused, since = reused + 1, min(since or made, made)
            else:
                waiting += 1
        if reused:
            _log.warning(
                "%s: reusing %s of %s outputs, made since %s. If the system has changed, add --overwrite.",
                *(self.place, f"{reused:,}", f"{reused + waiting:,}", since),
            )
        return outcomes, waiting

    def _calls(
        self, system: SystemUnderTest, cases: Iterable[Case]
    ) -> Iterator[tuple[Case, _Call | Failure]]:
        for position, case in enumerate(case for case in cases if not case.defect):
            prompt = self.prompter.prompt_for(case)
            if isinstance(prompt, Failure):
                yield case, prompt
                continue
            # With the id, so that a prompt that is listed twice is sampled twice.
            asked = json.dumps([system.identity, case.id, prompt.instructions, prompt.text], sort_keys=True)
            yield case, _Call(position, case.id, prompt, hashlib.sha256(asked.encode()).hexdigest()[:32])


def with_output(case: Case, outcome: Outcome | None) -> Case:
    # A label in the data is a verdict on some other output.
    case = replace(case, label=None)
    if case.defect:
        return case
    if isinstance(outcome, str):
        return replace(case, candidate=outcome)
    failure = outcome or Failure("the data changed during the run. Run it again.")
    return replace(case, candidate=failure.partial[: limits.TEXT_LENGTH], defect=NO_OUTPUT + failure.cause)


def _within_limit(outcome: Outcome) -> Outcome:
    if isinstance(outcome, str) and len(outcome) > limits.TEXT_LENGTH:
        cause = f"it wrote {len(outcome):,} characters; the limit is {limits.TEXT_LENGTH:,}."
        return Failure(cause, is_answer=True, partial=outcome)
    return outcome
