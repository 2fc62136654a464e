"""Child processes that can be ended together with all that they started."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock, current_thread, main_thread
from typing import IO

Stream = IO[bytes] | int | None
Process = subprocess.Popen[bytes]


class Stopped(Exception):
    """The run has ended, so nothing more may start."""


class Children:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._running: set[Process] = set()
        self._turn = Lock()
        self._is_closed = False

    def start(self, words: Sequence[str], stdin: Stream, stdout: Stream, stderr: Stream) -> Process:
        # The prompt and the output are UTF-8, which a Python child would not assume on Windows.
        environment = {"PYTHONIOENCODING": "utf-8", **os.environ}
        with self._turn:
            if self._is_closed:
                raise Stopped
            process = subprocess.Popen(
                words,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=self._folder,
                env=environment,
                start_new_session=True,
            )
            self._running = {process, *(other for other in self._running if other.returncode is None)}
        return process

    def close(self) -> None:
        with self._turn:
            self._is_closed = True
        for process in self._running:
            end(process)


def end(process: Process) -> None:
    # Once a process has been waited for, its id may be another's.
    if process.returncode is not None:
        return
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def exiting_on_termination() -> Iterator[None]:
    """Children have a session of their own, so a signal that ends factlint outright would leave them."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    unhandled = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    taken = unhandled if current_thread() is main_thread() else []
    for number in taken:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


def how_it_ended(status: int) -> str:
    return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
