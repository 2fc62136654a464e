"""How a call can end."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    """A call that gave no whole text. It costs its case; a fault that would cost every case is raised."""

    cause: str
    # The system works, but not on this case: it was cut off, say.
    is_answer: bool = False
    # What it wrote before it was cut off.
    partial: str = ""


Outcome = str | Failure


def timed_out(seconds: float, key: str) -> str:
    return f"no answer within {seconds:g} s. If it needs longer, raise {key}.timeout."
