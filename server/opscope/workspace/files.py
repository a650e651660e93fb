"""The text of files: an editor's unsaved version where there is one, else what is on disk."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.discovery import leads_to_folder
from opscope.project.js.file_names import CONFIG_NAMES, PACKAGE_JSON, PNPM_WORKSPACE
from opscope.project.paths import normalized
from opscope.semantics.expansion import IncludeError
from opscope.source.language import is_typescript, language_by_suffix
from opscope.source.text import SourceFile, read_source

# Emacs's locks, and the files in which macOS keeps attributes, are named after a source but hold none.
_COMPANION_PREFIXES: Final = (".#", "._")
_MODULE_CONFIGURATION: Final = (PACKAGE_JSON, PNPM_WORKSPACE, *CONFIG_NAMES)


class Stamp(NamedTuple):
    """Differs whenever a file or folder has been changed or replaced."""

    modified: int
    size: int
    identity: int
    touched: int  # Unlike `modified`, no program can set it back.


class Listing(NamedTuple):
    """The names in a folder that can matter to an analysis."""

    sources: frozenset[str] = frozenset()
    folders: frozenset[str] = frozenset()
    links: frozenset[tuple[str, str]] = frozenset()  # The name and the real path of each symbolic link.
    is_readable: bool = True
    module_files: frozenset[str] = frozenset()  # TypeScript's files, and the configuration of modules.


class Seen(NamedTuple):
    """What a store has read from disk. Unlike stamps, this holds across a fresh checkout."""

    digests: dict[str, bytes | None]  # None for a file that could not be read.
    listings: dict[str, Listing]
    assets: dict[str, str | None]  # The answers of `name_on_disk`.


class Changes:
    def __init__(self) -> None:
        self.paths: set[str] = set()  # The files whose text may be different.
        self.came_or_went: set[str] = set()
        self.affect_layout = False  # Files, folders or links have come or gone.

    def __bool__(self) -> bool:
        return bool(self.paths) or self.affect_layout

    def add(self, other: "Changes") -> None:
        self.paths |= other.paths
        self.came_or_went |= other.came_or_went
        self.affect_layout |= other.affect_layout

    def add_file(self, path: str, came_or_went: bool) -> None:
        self.paths.add(path)
        if came_or_went:
            self.came_or_went.add(path)
            self.affect_layout = True

    def add_folder(self, folder: str, old: Listing, new: Listing) -> None:
        self.affect_layout |= old != new
        self.came_or_went.update(str(Path(folder, name)) for name in old.sources ^ new.sources)


def stamp_of(path: str) -> Stamp | None:
    try:
        status = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino, status.st_ctime_ns)


class FileStore:
    """Paths are absolute and normalised. What was read stays as read until `refresh`.

    Symbolic links can give a file several names. Its unsaved text shows under all of them.
    """

    def __init__(self) -> None:
        self._open: Final[dict[str, SourceFile]] = {}
        self._read: Final[dict[str, SourceFile]] = {}
        self._asked: Final[set[str]] = set()  # The files that were read, or could not be.
        self._listings: Final[dict[str, Listing]] = {}
        self._assets: Final[dict[str, str | None]] = {}
        self._stamps: Final[dict[str, Stamp | None]] = {}
        self._real_paths: Final[dict[str, str]] = {}
        self._names: Final[dict[str, list[str]]] = {}  # Those that have been met, by real path.
        self.is_supposing = False  # Some of the open texts are only being tried out.

    def open(self, path: str, text: str) -> None:
        self._open[path] = SourceFile(path, text)
        self._forget_text(path)

    def close(self, path: str) -> None:
        self._open.pop(path, None)
        self._forget_text(path)  # It may have been saved since it was last read.

    def _forget_text(self, path: str) -> None:
        for name in self.names_of(path):
            self._read.pop(name, None)

    def is_open(self, path: str) -> bool:
        return path in self._open

    def open_paths(self) -> list[str]:
        return list(self._open)

    def real_path(self, path: str) -> str:
        """The path with every symbolic link followed, which is the same for all names of a file."""
        real = self._real_paths.get(path)
        if real is None:
            folder, name = os.path.split(path)
            if not name or os.path.islink(path):  # noqa: PTH114
                real = normalized(os.path.realpath(path))
            else:
                real = os.path.join(self.real_path(folder), name)  # noqa: PTH118
            self._real_paths[path] = real
            self._names.setdefault(real, []).append(path)
        return real

    def names_of(self, path: str) -> list[str]:
        """The names under which this file has been met so far, `path` among them."""
        return self._names[self.real_path(path)]

    def open_names_of(self, path: str) -> list[str]:
        return [name for name in self.names_of(path) if name in self._open]

    def source(self, path: str) -> SourceFile:
        """Raises `OSError` if the file is neither open nor readable."""
        source = self._open.get(path) or self._read.get(path)
        if source is None:
            self.watch(path)
            self._asked.add(path)
            unsaved = [self._open[name].text for name in self.open_names_of(path)]
            source = self._read[path] = SourceFile(path, unsaved[0]) if unsaved else read_source(path)
        return source

    def listing(self, folder: str) -> Listing:
        """What the folder holds on disk."""
        listing = self._listings.get(folder)
        if listing is None:
            self.watch(folder)
            listing = self._listings[folder] = _listing_on_disk(folder)
        return listing

    def sources_in(self, folder: str) -> frozenset[str]:
        """Their names, with those not yet saved. Unlike a test for a file, this respects case everywhere."""
        names = self.listing(folder).sources
        unsaved = [
            name
            for parent, name in map(os.path.split, self._open)
            if name not in names and self.real_path(parent) == self.real_path(folder)
        ]
        return names.union(unsaved) if unsaved else names

    def name_on_disk(self, path: str) -> str | None:
        """Returns `path` if that file exists, else one that differs only in case. It is not read."""
        if path not in self._assets:
            self._assets[path] = _name_on_disk(path)
        return self._assets[path]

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
        digests = {path: self._read[path].digest if path in self._read else None for path in self._asked}
        return Seen(digests, self._listings, self._assets)

    def changes_since(self, seen: Seen) -> Changes:
        """Reads all of that again."""
        changes = Changes()
        for folder, listing in seen.listings.items():
            changes.add_folder(folder, listing, self.listing(folder))
        for path, name in seen.assets.items():
            changes.affect_layout |= self.name_on_disk(path) != name
        for path, old in seen.digests.items():
            try:
                new = self.source(path).digest
            except (OSError, ValueError):
                new = None
            if new != old:
                changes.add_file(path, came_or_went=old is None or new is None)
        return changes

    def refresh(self) -> Changes:
        """Forgets whatever has changed on disk since it was read."""
        changes = Changes()
        for path, old in self._stamps.items():
            new = self._stamps[path] = stamp_of(path)
            listing = self._listings.get(path)
            # A folder's stamp does not show that the target of a link in it has come or gone.
            if listing is not None and (new != old or listing.links):
                # Editors touch a folder with every swap file and every save.
                self._listings[path] = _listing_on_disk(path)
                changes.add_folder(path, listing, self._listings[path])
            # A search for a module asks of one path both whether it is a folder and whether it is a file.
            if new != old and path not in self._open and (listing is None or path in self._asked):
                self._read.pop(path, None)
                changes.add_file(path, came_or_went=old is None or new is None)
        for path, name in self._assets.items():
            self._assets[path] = _name_on_disk(path)
            changes.affect_layout |= self._assets[path] != name
        if changes.affect_layout:
            self._forget_links()
        return changes

    def _forget_links(self) -> None:
        names = [*self._open, *self._read]
        self._real_paths.clear()
        self._names.clear()
        for name in names:
            self.real_path(name)


def cause_of(error: OSError) -> str:
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def _name_on_disk(path: str) -> str | None:
    with suppress(OSError, ValueError, RecursionError):
        found = _in_any_case(Path(path))
        if found is not None and found.is_file():
            return str(found)
    return None


def _in_any_case(path: Path) -> Path | None:
    if path.exists():
        return path
    folder = None if path.parent == path else _in_any_case(path.parent)
    if folder is None:
        return None
    return next((each for each in sorted(folder.iterdir()) if each.name.lower() == path.name.lower()), None)


def _listing_on_disk(folder: str) -> Listing:
    sources: set[str] = set()
    folders: set[str] = set()
    module_files: set[str] = set()
    links: set[tuple[str, str]] = set()
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.startswith(_COMPANION_PREFIXES):
                    continue
                if entry.is_symlink():
                    links.add((entry.name, os.path.realpath(entry.path)))
                if leads_to_folder(entry):
                    folders.add(entry.name)
                    continue
                if language_by_suffix(entry.name) is not None:
                    sources.add(entry.name)
                if is_typescript(entry.name) or entry.name in _MODULE_CONFIGURATION:
                    module_files.add(entry.name)
    except PermissionError:
        return Listing(is_readable=False)
    except (OSError, ValueError):
        return Listing()
    return Listing(
        frozenset(sources), frozenset(folders), frozenset(links), module_files=frozenset(module_files)
    )


def include_path(including_path: str, target: str) -> str:
    # Projects written on Windows use either slash, and build on every system.
    return normalized(str(Path(including_path).parent / target.replace("\\", "/")))
