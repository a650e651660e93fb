"""The text of files: an editor's unsaved version where there is one, else what is on disk."""

import hashlib
import os
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.discovery import CLASS_SUFFIXES
from opscope.semantics.expansion import IncludeError
from opscope.source.text import SourceFile, read_text
from opscope.syntax.parse import is_javascript


class Stamp(NamedTuple):
    """Differs whenever a file or folder has been changed or replaced."""

    modified: int
    size: int
    identity: int
    touched: int  # Unlike `modified`, no program can set it back.


class Seen(NamedTuple):
    """What a store has read from disk. Unlike stamps, this holds across a fresh checkout."""

    digests: dict[str, bytes | None]  # None for a file that could not be read.
    listings: dict[str, frozenset[str]]


class Changes(NamedTuple):
    paths: set[str]
    affect_layout: bool  # Files or folders have come or gone.


def stamp_of(path: str) -> Stamp | None:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino, status.st_ctime_ns)


class FileStore:
    """Paths are absolute and normalised. What was read stays as read until `refresh`."""

    def __init__(self) -> None:
        self._open: Final[dict[str, SourceFile]] = {}
        self._read: Final[dict[str, SourceFile]] = {}
        self._asked: Final[set[str]] = set()  # The files that were read, or could not be.
        self._listings: Final[dict[str, frozenset[str]]] = {}
        self._stamps: Final[dict[str, Stamp | None]] = {}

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
            self._asked.add(path)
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
            raise IncludeError(cause_of(error)) from None
        except ValueError:
            raise IncludeError("that is not a file name") from None

    def watch(self, path: str) -> None:
        """Has `refresh` report the next change to this file or folder."""
        # A newer stamp would hide a change from whoever asked first.
        if path not in self._stamps:
            self._stamps[path] = stamp_of(path)

    def seen(self) -> Seen:
        return Seen({path: _digest(self._read.get(path)) for path in self._asked}, self._listings)

    def changes_since(self, seen: Seen) -> Changes:
        """Reads all of that again."""
        paths: set[str] = set()
        affect_layout = any([self.listing(folder) != names for folder, names in seen.listings.items()])
        for path, old in seen.digests.items():
            try:
                new = _digest(self.source(path))
            except (OSError, ValueError):
                new = None
            if new != old:
                paths.add(path)
                affect_layout |= old is None or new is None
        return Changes(paths, affect_layout)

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


def _digest(source: SourceFile | None) -> bytes | None:
    return None if source is None else hashlib.sha256(source.text.encode("utf-8", "surrogatepass")).digest()


def cause_of(error: OSError) -> str:
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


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
