"""One run under review: its page, and the decisions about it."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from pydantic import Field

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.records import Label, Result
from factlint.harness.core.section import Section
from factlint.harness.results.review.labels import Decision, editing_labels, read_labels
from factlint.harness.results.review.queue import Queued, review_queue
from factlint.harness.results.review.verdicts import with_review
from factlint.reports.flagged import write_flagged
from factlint.reports.page_data import cases_json
from factlint.reports.templating import CASE_SCRIPTS, CASE_STYLES, render_page

NOTE_LIMIT = 2000

Shown = dict[str, dict[str, str | None]]


class Edit(Section):
    """Only the fields that are given change, so that one tab's label leaves another's note alone."""

    label: Label | None = None
    note: str = Field(default="", max_length=NOTE_LIMIT)


@dataclass(frozen=True)
class Session:
    name: str
    results: Sequence[Result]
    threshold: float
    labels: Path

    @cached_property
    def queue(self) -> list[Queued]:
        return review_queue(self.results, self.threshold)

    @cached_property
    def page(self) -> str:
        results = [replace(queued.result, review=None) for queued in self.queue]
        return "".join(
            render_page(
                "review.html",
                (*CASE_STYLES, "review.css", "heat_map.css"),
                (*CASE_SCRIPTS, "decisions.js", "heat_map.js", "queue_list.js", "review.js"),
                name=self.name,
                labels=str(self.labels),
                unjudged=len(self.results) - len(results),
                checks=sorted({finding.check for result in results for finding in result.findings}),
                tags=sorted({tag for result in results for tag in result.tags}),
                note_limit=NOTE_LIMIT,
                places=[(queued.key, queued.part) for queued in self.queue],
                cases=cases_json(results),
            )
        )

    def find(self, key: str) -> Queued:
        if key not in self._by_key:
            raise FactlintError("The server now has another run, without this case. Reload the page.")
        return self._by_key[key]

    def decisions(self) -> Shown:
        return self._shown(read_labels(self.labels))

    def decide(self, key: str, edit: Edit) -> Shown:
        """Returns once the decision is on disk."""
        queued, now = self.find(key), datetime.now(UTC)
        with editing_labels(self.labels) as decisions:
            blank = Decision(key, queued.result.id, None, "", now, queued.part, queued.part_size)
            earlier = decisions[key] if key in decisions and decisions[key].label else None
            # A case keeps the place in the queue from which it was first labelled.
            kept = earlier or replace(blank, note=decisions.get(key, blank).note)
            decisions[key] = replace(kept, time=now, **edit.model_dump(exclude_unset=True))
        return self._shown(decisions)

    def flagged_csv(self) -> str:
        decisions, out = read_labels(self.labels), io.StringIO()
        write_flagged(out, (with_review(result, decisions) for result in self.results))
        return out.getvalue()

    @cached_property
    def _by_key(self) -> dict[str, Queued]:
        return {queued.key: queued for queued in self.queue}

    def _shown(self, decisions: Mapping[str, Decision]) -> Shown:
        return {
            key: {"label": decision.label, "note": decision.note}
            for key, decision in decisions.items()
            if key in self._by_key
        }
