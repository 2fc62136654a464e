"""Reads a key from the environment, and keeps it out of all that is shown or stored."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import encodable

HIDDEN = "[hidden]"
# A shorter key is a placeholder for a local server, such as "none", which an output may well say.
_SHORTEST_SECRET = 8
_LONGEST_MESSAGE = 300
_MOST_READ = 10_000
_SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)(_|\d*$)", re.IGNORECASE)
# Of a setting's name, in snake case. `sort_key`, `eos_token` and `max_tokens` hold no secret.
_SECRET_SETTING = re.compile(
    r"""(.*_)?(
        (api|access|app|auth|licen[cs]e|private|secret|subscription)_?key
        | secret | password | passwd | auth | authorization | bearer | credentials?
    )
    | (?!(.*_)?(bos|cls|end|eos|mask|max|min|pad|per|sep|start|stop|unk)_token$) (.*_)?token""",
    re.VERBOSE,
)


def without_secrets(text: str) -> str:
    """Hides the value of each environment variable that is named like a key."""
    secrets = {os.environ[name].strip() for name in os.environ if _SECRET_VARIABLE.search(name)}
    # The longest first: one may hold another.
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, HIDDEN)
    return text


def named_like_keys(settings: object) -> Iterator[str]:
    """The names, at any depth, under which a key seems to be written."""
    if isinstance(settings, list | tuple):
        yield from (name for item in settings for name in named_like_keys(item))
    elif isinstance(settings, Mapping):
        for name, value in settings.items():
            words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", "_", str(name)).lower()
            if isinstance(value, str) and value and _SECRET_SETTING.fullmatch(words):
                yield str(name)
            yield from named_like_keys(value)


@dataclass(frozen=True)
class Key:
    value: str = field(default="", repr=False)

    @classmethod
    def from_environment(cls, name: str | None, place: str) -> "Key":
        if name is None:
            return cls()
        value = os.environ.get(name, "").strip()
        if not value:
            raise FactlintError(f"{place}.key_env: the environment variable {name} is not set. Export it.")
        if not re.fullmatch(r"[!-~]+", value):
            raise FactlintError(
                f"{place}.key_env: {name} holds a space, a line break or a character outside ASCII. "
                "Set it to the key alone."
            )
        return cls(value)

    def hidden_in_output(self, text: str) -> str:
        return text.replace(self.value, HIDDEN) if len(self.value) >= _SHORTEST_SECRET else text

    def hidden_in_message(self, text: str) -> str:
        """Another program's complaint as one short line, with no secret in it, whole or in part."""
        text = without_secrets(text)
        text = re.sub(r"(?<=://)[^\s/]*@", f"{HIDDEN}@", self.hidden_in_output(text)[:_MOST_READ])
        if len(self.value) >= _SHORTEST_SECRET:
            # Servers quote a key escaped, or with its middle starred out.
            starts = range(len(self.value) - _SHORTEST_SECRET + 1)
            pieces = [self.value[start : start + _SHORTEST_SECRET] for start in starts]
            text = re.sub(
                r"[^\s\"']+", lambda word: HIDDEN if any(p in word[0] for p in pieces) else word[0], text
            )
        elif self.value:
            text = re.sub(rf"(?<!\w){re.escape(self.value)}(?!\w)", HIDDEN, text)
        line = " ".join(encodable(text).split())
        return line if len(line) <= _LONGEST_MESSAGE else f"{line[: _LONGEST_MESSAGE - 3]}..."
