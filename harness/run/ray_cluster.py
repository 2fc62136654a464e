"""Joins a Ray cluster, or starts one that only this machine can reach, and says how to share it out."""

from __future__ import annotations

import logging
import os
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from factlint.harness.core.errors import FactlintError

_log = logging.getLogger(__name__)

# What a worker needs for the default preset's models.
_WORKER_BYTES = 4e9
_SECONDS_TO_ANSWER = 10


@contextmanager
def ray_session(address: str | None) -> Iterator[Any]:
    """The `ray` module, connected."""
    environment = {"RAY_USAGE_STATS_ENABLED": "0"}
    if address is None:
        # Despite its name, this keeps a cluster on loopback on every system. Ray reads it on import.
        environment["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    elif address != "auto":
        _check_reachable(address)
    with patch.dict(os.environ, environment):
        import ray

        quiet: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}
        try:
            if address:
                ray.init(address, **quiet)
            else:
                # Even with reporting off, Ray's API server asks cloud metadata services where it runs.
                with patch("ray._private.services.start_api_server", return_value=(None, None)):
                    ray.init("local", include_dashboard=False, object_store_memory=200_000_000, **quiet)
        except Exception as error:  # Ray raises anything from ConnectionError to ValueError
            cause = str(error).strip().partition("\n")[0]
            raise FactlintError(
                f"--executor ray: Ray could not {f'join {address}' if address else 'start'} ({cause}). "
                "Mend that, or leave out --executor."
            ) from error
        try:
            # Ray would print a page of diagnostics for each lost worker, among the results on stdout.
            with patch("ray._private.worker.print_to_stdstream", _note, create=True):
                yield ray
        finally:
            ray.shutdown()


def _note(message: object, **_: object) -> None:
    _log.debug("Ray: %s", message)


def _check_reachable(address: str) -> None:
    # Ray itself would go on trying for many minutes.
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not (parts.hostname and parts.port):
            raise ValueError("it is not of the form HOST:PORT")
        socket.create_connection((parts.hostname, parts.port), _SECONDS_TO_ANSWER).close()
    except (OSError, ValueError) as error:
        raise FactlintError(
            f"--address: no Ray cluster answers at {address} ({error}). "
            "Give the address that `ray start --head` printed."
        ) from error


def worker_shares(nodes: Sequence[Mapping[str, float]], wants_gpu: bool) -> list[dict[str, int]]:
    """For each worker, what it asks of Ray: a GPU each, or else as many workers as cores and memory allow."""
    uses_gpus = wants_gpu and any(node.get("GPU") for node in nodes)
    shares = []
    for node in nodes:
        cores = int(node.get("CPU", 0))
        most = node.get("GPU", 0) if uses_gpus else max(1, node.get("memory", 0) // _WORKER_BYTES)
        count = min(cores, int(most))
        # Beside a GPU one core is busy, and asking for more could leave it waiting on other jobs.
        shares += [
            {"num_cpus": 1 if uses_gpus else cores // count, "num_gpus": int(uses_gpus)} for _ in range(count)
        ]
    # A cluster that scales from nothing starts a node when it is asked for one.
    return shares or [{"num_cpus": 1, "num_gpus": 0}]
