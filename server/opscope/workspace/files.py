"""The text of files: an editor's unsaved version where there is one, else what is on disk."""

import os
from pathlib import Path
from typing import Final

from opscope.semantics.expansion import IncludeError
from opscope.source.text import SourceFile, read_text

# When a file or folder was last changed, and its size. None where it does not exist.
Stamp = tuple[int, int] | None


def stamp_of(path: str) -> Stamp:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class FileStore:
    """Paths are absolute and normalised. What was read stays as read until `refresh`."""

    def __init__(self) -> None:
        self._open: Final[dict[str, SourceFile]] = {}
        self._read: Final[dict[str, SourceFile]] = {}
        self._listings: Final[dict[str, frozenset[str]]] = {}
        self._stamps: Final[dict[str, Stamp]] = {}

    def open(self, path: str, text: str) -> None:
        self._open[path] = SourceFile(path, text)
        self._listings.pop(str(Path(path).parent), None)

    def close(self, path: str) -> None:
        self._open.pop(path, None)
        self._listings.pop(str(Path(path).parent), None)

    def is_open(self, path: str) -> bool:
        return path in self._open

    def source(self, path: str) -> SourceFile:
        """Raises `OSError` if the file is neither open nor readable."""
        source = self._open.get(path) or self._read.get(path)
        if source is None:
            self.watch(path)
            source = self._read[path] = SourceFile(path, read_text(Path(path)))
        return source

    def listing(self, folder: str) -> frozenset[str]:
        """The names in a folder. Unlike a test for a file, this respects case on every system."""
        names = self._listings.get(folder)
        if names is None:
            self.watch(folder)
            try:
                on_disk = [entry.name for entry in os.scandir(folder)]
            except (OSError, ValueError):
                on_disk = []
            unsaved = [Path(path).name for path in self._open if str(Path(path).parent) == folder]
            names = self._listings[folder] = frozenset(on_disk + unsaved)
        return names

    def read_include(self, including_path: str, target: str) -> SourceFile:
        try:
            return self.source(include_path(including_path, target))
        except OSError as error:
            raise IncludeError((error.strerror or "it cannot be read").lower()) from None
        except ValueError:
            raise IncludeError("that is not a file name") from None

    def watch(self, path: str) -> None:
        """Has `refresh` report the next change to this file or folder."""
        self._stamps[path] = stamp_of(path)

    def refresh(self) -> set[str]:
        """Forgets whatever has changed on disk since it was read, and returns those paths."""
        changed = {path for path, stamp in self._stamps.items() if stamp_of(path) != stamp}
        for path in changed:
            del self._stamps[path]
            self._read.pop(path, None)
            self._listings.pop(path, None)
        return changed


def include_path(including_path: str, target: str) -> str:
    # Projects written on Windows use either slash, and build on every system.
    return os.path.normpath(Path(including_path).parent / target.replace("\\", "/"))
