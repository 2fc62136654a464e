"""The process that a user's function runs in. It reads prompts and writes replies, one JSON line each."""

import asyncio
import inspect
import json
import os
import sys
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from factlint.harness.core.user_code import import_named


def serve(name: str) -> None:
    prompts, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What the function prints or reads must not mix with those lines.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    del sys.argv[1:]

    def send(reply: dict[str, str]) -> None:
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()

    module, _, attribute = name.partition(":")
    try:
        function, digest = import_named(module, attribute, Path.cwd())
    except BaseException as error:
        return send({"error": _described(error)})
    if not callable(function) or not _takes_a_prompt(function):
        return send({"error": "it is not a function that takes one argument, the prompt"})
    send({"code": digest})
    # One loop for every call: an asynchronous client is bound to the loop that it first ran in.
    loop = asyncio.new_event_loop()
    for line in prompts:
        try:
            output = function(json.loads(line))
            if inspect.isawaitable(output):
                output = loop.run_until_complete(_awaited(output))
        except BaseException as error:
            send({"error": _described(error)})
        else:
            send({"output": output} if isinstance(output, str) else {"type": type(output).__name__})
    return None


def _takes_a_prompt(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind("")
    except TypeError:
        return False
    except ValueError:
        # Some built-in functions do not tell.
        pass
    return True


async def _awaited(output: Awaitable[Any]) -> Any:
    return await output


def _described(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if _is_users(Path(frame.filename))]
    place = f" at {Path(own[-1].filename).name}:{own[-1].lineno}" if own else ""
    return f"{type(error).__name__}{place}: {error}".removesuffix(": ")


def _is_users(file: Path) -> bool:
    is_factlints = file.is_relative_to(Path(__file__).parents[2]) or "site-packages" in file.parts
    return file.is_relative_to(Path.cwd()) and not is_factlints
