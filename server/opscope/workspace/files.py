"""The text of files: an editor's unsaved version where there is one, else what is on disk."""

import os
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.discovery import CLASS_SUFFIXES
from opscope.semantics.expansion import IncludeError
from opscope.source.text import SourceFile, read_text
from opscope.syntax.parse import is_javascript

# When a file or folder was last changed, its size and its identity. None where it does not exist.
Stamp = tuple[int, int, int] | None


class Changes(NamedTuple):
    paths: set[str]
    affect_layout: bool  # Files or folders have come or gone.


def stamp_of(path: str) -> Stamp:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class FileStore:
    """Paths are absolute and normalised. What was read stays as read until `refresh`."""

    def __init__(self) -> None:
        self._open: Final[dict[str, SourceFile]] = {}
        self._read: Final[dict[str, SourceFile]] = {}
        self._listings: Final[dict[str, frozenset[str]]] = {}
        self._stamps: Final[dict[str, Stamp]] = {}

    def open(self, path: str, text: str) -> None:
        self._open[path] = SourceFile(path, text)

    def close(self, path: str) -> None:
        self._open.pop(path, None)
        # It may have been saved since it was last read.
        self._read.pop(path, None)

    def is_open(self, path: str) -> bool:
        return path in self._open

    def open_paths(self) -> list[Path]:
        return [Path(path) for path in self._open]

    def source(self, path: str) -> SourceFile:
        """Raises `OSError` if the file is neither open nor readable."""
        source = self._open.get(path) or self._read.get(path)
        if source is None:
            self.watch(path)
            source = self._read[path] = SourceFile(path, read_text(Path(path)))
        return source

    def listing(self, folder: str) -> frozenset[str]:
        """The sources and folders in a folder. Unlike a test for a file, this respects case everywhere."""
        names = self._listings.get(folder)
        if names is None:
            self.watch(folder)
            names = self._listings[folder] = _names_on_disk(folder)
        unsaved = [name for parent, name in map(os.path.split, self._open) if parent == folder]
        return names.union(unsaved) if unsaved else names

    def read_include(self, including_path: str, target: str) -> SourceFile:
        try:
            return self.source(include_path(including_path, target))
        except OSError as error:
            raise IncludeError((error.strerror or "it cannot be read").lower()) from None
        except ValueError:
            raise IncludeError("that is not a file name") from None

    def watch(self, path: str) -> None:
        """Has `refresh` report the next change to this file or folder."""
        # A newer stamp would hide a change from whoever asked first.
        if path not in self._stamps:
            self._stamps[path] = stamp_of(path)

    def refresh(self) -> Changes:
        """Forgets whatever has changed on disk since it was read."""
        paths: set[str] = set()
        affect_layout = False
        for path, old in self._stamps.items():
            new = self._stamps[path] = stamp_of(path)
            if new == old:
                continue
            self._read.pop(path, None)
            if path in self._listings:
                # Editors touch a folder with every swap file and every save.
                earlier, self._listings[path] = self._listings[path], _names_on_disk(path)
                affect_layout |= earlier != self._listings[path]
            elif path not in self._open:
                paths.add(path)
                affect_layout |= old is None or new is None
        return Changes(paths, affect_layout)


def _names_on_disk(folder: str) -> frozenset[str]:
    try:
        with os.scandir(folder) as entries:
            return frozenset([entry.name for entry in entries if _may_hold_source(entry)])
    except (OSError, ValueError):
        return frozenset()


def _may_hold_source(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith("."):
        return False
    return (
        entry.name.endswith(CLASS_SUFFIXES)
        or is_javascript(entry.name)
        or entry.is_symlink()
        or entry.is_dir()
    )


def include_path(including_path: str, target: str) -> str:
    # Projects written on Windows use either slash, and build on every system.
    return os.path.normpath(Path(including_path).parent / target.replace("\\", "/"))
