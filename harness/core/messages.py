"""The parts that messages have in common, and users' text made safe to write."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from factlint.harness.core.errors import FactlintError

LONGEST_QUOTE = 60
MOST_LISTED = 20


def quoted(text: object) -> str:
    """A user's text, short and safe to print."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in whole[:LONGEST_QUOTE])
    return f'"{shown}..."' if len(whole) > LONGEST_QUOTE else f'"{shown}"'


def listed(names: Iterable[object], last: str = "and") -> str:
    items = [quoted(name) for name in names]
    if len(items) > MOST_LISTED:
        items[MOST_LISTED:] = [f"{len(items) - MOST_LISTED} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word[:LONGEST_QUOTE].lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[matches[0]] if matches else None


def suggestion(word: str, choices: Sequence[str]) -> str:
    match = closest(word, choices)
    return f"Did you mean {quoted(match)}?" if match else f"Choose from {listed(choices)}."


def refuse(problems: Sequence[str]) -> None:
    """Raises all the problems as one error, if there are any."""
    lines = list(dict.fromkeys(problems))
    if len(lines) > MOST_LISTED:
        lines[MOST_LISTED:] = [f"... and {len(lines) - MOST_LISTED:,} more."]
    if lines:
        raise FactlintError("\n".join(lines))


def encodable(text: str) -> str:
    """Replaces lone surrogates, which no file can hold, with U+FFFD."""
    if text.isascii():
        # Unlike str(), this gives an enum's text, not its name.
        return str.__str__(text)
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
