"""Finds source files, and the roots that their packages start from."""

import os
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Final, Generic, TypeVar

from opscope.project.errors import ProjectError
from opscope.project.ignore import IgnoreRules, exclusion_rules, is_ignored, read_gitignore
from opscope.project.paths import absolute, reporting_os_errors

CLASS_SUFFIXES: Final = (".as", ".mxml")
VERSION_CONTROL_MARKERS: Final = (".git", ".hg", ".svn")
# Room for a repository with a whole framework in it, yet a fraction of a second in a home folder.
MAX_INDEXED_ENTRIES: Final = 50_000

State = TypeVar("State")


def find_sources(
    paths: Iterable[Path], suffixes: Collection[str], exclude: Sequence[str] = (), root: Path | None = None
) -> list[Path]:
    """The files with one of `suffixes` among and under `paths`, absolute and sorted.

    `exclude` holds patterns relative to `root`, by default the working directory. Neither they nor
    `.gitignore` hide a file or folder that is itself one of `paths`.
    """
    found: set[Path] = set()
    with reporting_os_errors():
        exclusions = exclusion_rules(absolute(root or Path()), exclude)
        for given in paths:
            path = absolute(given)
            if path.is_dir():
                found.update(_sources_under(path, suffixes, exclusions))
            elif not path.exists():
                raise ProjectError(given, "no such file or folder")
            elif path.suffix.lower() in suffixes:
                found.add(path)
    return sorted(found)


def _sources_under(top: Path, suffixes: Collection[str], exclusions: list[IgnoreRules]) -> list[Path]:
    exclusions = [rules.sparing(top) for rules in exclusions]
    queue = _FolderQueue(top, [rules.sparing(top) for rules in _gitignores_above(top)])
    files: list[Path] = []
    while (item := queue.take()) is not None:
        folder, outer_rules = item
        entries = _visible(_list(folder))
        # Exclusions come last, so that no `!` in a .gitignore undoes them.
        gitignores = outer_rules + read_gitignore(folder)
        rules = gitignores + exclusions
        for entry in entries:
            path = folder / entry.name
            if _is_folder(entry):
                if not is_ignored(rules, path, is_folder=True):
                    queue.add(path, entry.is_symlink(), gitignores)
            elif path.suffix.lower() in suffixes and _is_source(path) and not is_ignored(rules, path, False):
                files.append(path)
    return files


def _is_source(path: Path) -> bool:
    """A link to a file that is gone counts, so that it is reported. A cycle of links or a pipe does not."""
    return path.is_file() or not os.path.lexists(os.path.realpath(path))


def _gitignores_above(folder: Path) -> list[IgnoreRules]:
    """From the repository's root down. Outside a repository, what lies above is not the project's."""
    repository = _version_control_root(folder)
    if repository is None:
        return []
    above = [parent for parent in reversed(folder.parents) if parent.is_relative_to(repository)]
    return [rules for parent in above for rules in read_gitignore(parent)]


def source_root(file: Path, package: str) -> Path | None:
    """`src` for `src/a/b/C.as` in package `a.b`. None if the folders do not spell the package."""
    folder = absolute(file).parent
    for name in reversed(package.split(".") if package else []):
        if folder.name != name:
            return None
        folder = folder.parent
    return folder


def workspace_boundary(path: Path, fallback_folders: Iterable[Path]) -> Path:
    """The folder inside which other source roots may be looked for, when there is no configuration."""
    path = absolute(path)
    with reporting_os_errors():
        folder = path if path.is_dir() else path.parent
        repository = _version_control_root(folder)
    containing = (fallback for fallback in map(absolute, fallback_folders) if path.is_relative_to(fallback))
    return repository or next(containing, folder)


def _version_control_root(folder: Path) -> Path | None:
    for candidate in (folder, *folder.parents):
        # In a worktree or a submodule, `.git` is a file.
        if any((candidate / marker).exists() for marker in VERSION_CONTROL_MARKERS):
            return candidate
    return None


class SourceIndex:
    """The source files under a folder, listed on first use, shallow folders first.

    Ignore files do not count here: generated code is often ignored, and is still resolved against.
    """

    def __init__(
        self, folder: Path, max_entries: int = MAX_INDEXED_ENTRIES, suffixes: tuple[str, ...] = CLASS_SUFFIXES
    ) -> None:
        self._suffixes = suffixes
        self.folder = absolute(folder)
        self._max_entries = max_entries
        self._by_stem: dict[str, list[Path]] | None = None
        self.folders: Final[list[Path]] = []  # Those that have been searched.

    def named(self, stem: str) -> list[Path]:
        return sorted(self._files_by_stem().get(stem, []))

    def all_files(self) -> list[Path]:
        return sorted(file for files in self._files_by_stem().values() for file in files)

    def _files_by_stem(self) -> dict[str, list[Path]]:
        if self._by_stem is None:
            self._by_stem = self._scan()
        return self._by_stem

    def _scan(self) -> dict[str, list[Path]]:
        by_stem: dict[str, list[Path]] = {}
        budget = self._max_entries
        queue = _FolderQueue(self.folder, None)
        while budget > 0 and (item := queue.take()) is not None:
            folder = item[0]
            # Nobody asked for this folder, so being unable to read it is no error.
            with suppress(OSError):
                entries = _list(folder, budget)
                budget -= len(entries)
                self.folders.append(folder)
                for entry in _visible(entries):
                    if _is_folder(entry):
                        queue.add(folder / entry.name, entry.is_symlink(), None)
                    elif entry.name.endswith(self._suffixes) and (file := folder / entry.name).is_file():
                        by_stem.setdefault(file.stem, []).append(file)
        return by_stem


class _FolderQueue(Generic[State]):
    """Gives each folder once, breadth first. Symbolic links wait, so a folder keeps its real name."""

    def __init__(self, top: Path, state: State) -> None:
        self._folders = deque([(top, os.path.realpath(top), state)])
        self._links: deque[tuple[Path, str, State]] = deque()
        self._seen: set[str] = set()
        self._current = ""  # The real path of the folder that was taken last.
        # A link that leads above the top would pull in all that lies beside it.
        self._seen.update(str(parent) for parent in Path(os.path.realpath(top)).parents)

    def add(self, child: Path, is_link: bool, state: State) -> None:
        """Queues a child of the folder that was taken last."""
        if is_link:
            self._links.append((child, os.path.realpath(child), state))
        else:
            self._folders.append((child, str(Path(self._current, child.name)), state))

    def take(self) -> tuple[Path, State] | None:
        while self._folders or self._links:
            folder, self._current, state = (self._folders or self._links).popleft()
            if self._current not in self._seen:
                self._seen.add(self._current)
                return folder, state
        return None


def _list(folder: Path, limit: int | None = None) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return sorted(islice(entries, limit), key=lambda entry: entry.name)


def _visible(entries: list[os.DirEntry[str]]) -> list[os.DirEntry[str]]:
    return [entry for entry in entries if not entry.name.startswith(".") and entry.name != "node_modules"]


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link that leads to itself.
        return False
