"""Stops a run whose calls all fail, rather than failing every case slowly."""

from itertools import count, takewhile

from factlint.harness.core.errors import FactlintError
from factlint.harness.llm.client.outcomes import Failure

_IN_A_ROW = 5


class BreakdownWatch:
    def __init__(self, place: str, allowed_errors: int) -> None:
        self._place = place
        self._allowed_errors = allowed_errors
        self._failed: set[int] = set()

    def note(self, position: int, failure: Failure) -> None:
        """By position, not by time: a resumed run makes its few failed calls one after another."""
        if failure.is_answer:
            return
        self._failed.add(position)
        if len(self._failed) <= self._allowed_errors:
            return
        in_a_row = 1 + sum(
            len(list(takewhile(self._failed.__contains__, count(position + step, step)))) for step in (-1, 1)
        )
        if in_a_row >= _IN_A_ROW:
            raise FactlintError(
                f"{self._place}: stopped, as {in_a_row} cases in a row failed. The last: {failure.cause}\n"
                "Mend that, or raise gate.max_errors to go on past such cases."
            )
