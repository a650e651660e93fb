"""The failure that stops a run before any source is checked."""

from pathlib import Path


class ProjectError(Exception):
    """A bad option, configuration or library. The command line exits with status 2."""

    def __init__(self, path: Path | None, cause: str) -> None:
        # Both go to the base class, so that the error survives the trip from a worker process.
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return self.cause if self.path is None else f"{self.path}: {self.cause}"
