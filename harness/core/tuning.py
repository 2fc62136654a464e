"""Settings for the command's process and for workers. A library call leaves its caller's process alone."""

import atexit
import gc
import os
from contextlib import suppress
from pathlib import Path


def tune_process() -> None:
    # PyTorch and spaCy make a million lasting objects, and each full collection walks them all.
    gc.set_threshold(300_000, 20, 20)
    atexit.register(gc.freeze)
    # Once it has freed so large a block, glibc keeps smaller ones, and spares each batch its page faults.
    bytes(30_000_000)
    # oneDNN compiles a kernel for each size of batch, and would keep a thousand: some 500 MB.
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "32")
    with suppress(OSError):
        if "[madvise]" in Path("/sys/kernel/mm/transparent_hugepage/enabled").read_text(encoding="ascii"):
            # PyTorch then asks for huge pages, which spares it a page fault for every 4 KB of weights.
            os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
