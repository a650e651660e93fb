"""Shares the files of a large run among the processor's cores."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Final

from opscope.cli import console
from opscope.source.depth import analysis_executor, rare_collections
from opscope.workspace.files import stamp_of
from opscope.workspace.workspace import Memory, Workspace

# Each process starts up and reads the others' declarations for itself, which less work would not repay.
MIN_BYTES_PER_PROCESS: Final = 1_000_000


def check_ahead(make_workspace: Callable[[], Workspace], paths: Sequence[str]) -> list[Memory]:
    """What the processes found. A file that one of them failed on is left for the caller to try."""
    sizes = [0 if (stamp := stamp_of(path)) is None else stamp.size for path in paths]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(cores, len(paths), sum(sizes) // MIN_BYTES_PER_PROCESS)
    if count < 2:
        return []

    from concurrent.futures import ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import get_context

    # Or a new process would look for Python's own modules in the project that it is to check.
    os.environ["PYTHONSAFEPATH"] = "1"
    memories: list[Memory] = []
    with suppress(BrokenProcessPool, OSError), ProcessPoolExecutor(count, get_context("spawn")) as pool:
        jobs = [pool.submit(_work, make_workspace, share) for share in _shares(paths, sizes, count)]
        with closing(console.with_progress(jobs, f"Checking in {count} processes")) as ending:
            memories += [job.result() for job in ending]
    return memories


def _shares(paths: Sequence[str], sizes: list[int], count: int) -> list[list[str]]:
    """Neighbours stay together, since they mostly use the same files."""
    shares: list[list[str]] = [[] for _ in range(count)]
    total, done = sum(sizes) + 1, 0
    for path, size in zip(paths, sizes, strict=True):
        shares[done * count // total].append(path)
        done += size
    return shares


def _work(make_workspace: Callable[[], Workspace], paths: list[str]) -> Memory:
    def check_all() -> Memory:
        workspace = make_workspace()
        for path in paths:
            with suppress(Exception):
                workspace.diagnostics(path)
        return workspace.memory()

    with rare_collections():
        return analysis_executor().submit(check_all).result()
