"""Standard output, for people and for scripts."""

import sys

from rich.console import Console


def console() -> Console:
    # A console that cannot show a character must not cost the run its exit status.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    return Console(highlight=False)


def print_json(text: str) -> None:
    """As UTF-8, whatever the console's encoding."""
    sys.stdout.buffer.write(f"{text}\n".encode())
