"""What the three kinds of system have in common."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from factlint.harness.llm.client.outcomes import Outcome


@dataclass(frozen=True)
class Prompt:
    text: str
    instructions: str | None = None


class SystemUnderTest(Protocol):
    """Building one checks all that can be checked with no call. It may be asked from several threads."""

    @property
    def identity(self) -> dict[str, Any]:
        """What its outputs are known to depend on. Only its digest is stored."""

    def answer(self, prompt: Prompt) -> Outcome: ...

    def close(self) -> None:
        """Ends whatever it has started."""


def digests_of(files: Iterable[Path]) -> list[str]:
    digests = []
    for path in files:
        try:
            with path.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        except OSError:
            continue
    return digests
