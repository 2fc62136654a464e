"""What is stored of a case that the local checks were unsure of."""

from dataclasses import dataclass
from typing import Literal

from factlint.harness.core.records import Kind, Span

CHECK_NAME = "judge"


@dataclass(frozen=True)
class Opinion:
    # off_topic is the similarity floor's, and costs no call.
    verdict: Literal["correct", "off_topic"] | Kind
    reason: str
    # The words at fault, if the judge quoted them exactly.
    span: Span | None = None
