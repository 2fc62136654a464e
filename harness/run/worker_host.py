"""The process of a local worker: it answers pickled calls from standard input."""

import os
import pickle
import traceback
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from factlint.harness.core.errors import FactlintError


def serve(module: str, kind: str) -> None:
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A plug-in or a library that reads or prints must not touch the pipes.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    waiting: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(calls, waiting), daemon=True).start()
    worker = getattr(import_module(module), kind)()
    while True:
        request = waiting.get()
        try:
            method, argument = pickle.loads(request)
            answer = pickle.dumps((getattr(worker, method)(argument), None))
        except FactlintError as error:
            answer = pickle.dumps((None, FactlintError(str(error))))
        except Exception:
            answer = pickle.dumps((None, RuntimeError(f"in a worker:\n{traceback.format_exc()}")))
        answers.write(answer)
        answers.flush()


def _listen(calls: BinaryIO, waiting: SimpleQueue[bytes]) -> None:
    try:
        while True:
            waiting.put(pickle.load(calls))
    finally:
        # The pipe closes even if the command is killed outright, and no worker may outlive it.
        os._exit(1)
