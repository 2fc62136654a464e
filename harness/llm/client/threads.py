"""Calls side by side. The threads are daemons, so that Ctrl-C need not wait for a server."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

# Windows cannot interrupt a wait that has no end.
_WAKE_SECONDS = 0.2


def in_background(work: Callable[..., Answer], *arguments: object) -> Future[Answer]:
    future: Future[Answer] = Future()

    def run() -> None:
        try:
            future.set_result(work(*arguments))
        except BaseException as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def as_they_end(
    call: Callable[[Item], Answer], items: Iterable[Item], at_once: int
) -> Iterator[tuple[Item, Answer]]:
    """A new call starts only once the reader has dealt with one that ended."""
    running: dict[Future[Answer], Item] = {}

    def ended() -> Iterator[tuple[Item, Answer]]:
        done = wait(running, _WAKE_SECONDS, FIRST_COMPLETED).done
        # An answer that was paid for is handed over before an error stops the rest.
        for future in sorted(done, key=lambda future: future.exception() is not None):
            yield running.pop(future), future.result()

    for item in items:
        running[in_background(call, item)] = item
        while len(running) >= at_once:
            yield from ended()
    while running:
        yield from ended()
