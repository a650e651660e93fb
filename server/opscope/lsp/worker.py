"""Keeps the workspace on the analysis thread, where jobs run in the order that they were given."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Final, TypeVar

from opscope.source.depth import analysis_executor
from opscope.workspace.workspace import Workspace

_LOG: Final = logging.getLogger(__name__)

Result = TypeVar("Result")


class Worker:
    def __init__(self, workspace: Workspace) -> None:
        self._executor: Final = analysis_executor()
        self._workspace = workspace

    def replace_workspace(self, workspace: Workspace) -> None:
        """Jobs that are already queued keep the old one."""
        self._workspace = workspace

    def tell(self, change: Callable[[Workspace], None]) -> None:
        """Queues a change. Nothing cancels it, and every later job sees it."""
        self._executor.submit(change, self._workspace).add_done_callback(_log_failure)

    def ask(self, question: Callable[[Workspace], Result]) -> asyncio.Future[Result]:
        """Queues a question at once. If it is cancelled before its turn, it never runs."""
        return asyncio.wrap_future(self._executor.submit(question, self._workspace))

    def stop(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


def _log_failure(job: Future[None]) -> None:
    if not job.cancelled() and job.exception() is not None:
        _LOG.error("cannot apply a change", exc_info=job.exception())
