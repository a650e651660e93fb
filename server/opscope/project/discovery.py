"""Finds source files, and the roots that their packages start from."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, Generic, TypeVar

from opscope.project.errors import ProjectError
from opscope.project.ignore import GITIGNORE, IgnoreRules, ignore_rules, is_ignored, read_gitignore
from opscope.project.paths import absolute, reporting_os_errors

VERSION_CONTROL_MARKERS: Final = (".git", ".hg", ".svn")

State = TypeVar("State")


def find_sources(
    paths: Iterable[Path],
    suffixes: Collection[str],
    exclude: Sequence[str] = (),
    root: Path | None = None,
    on_unreadable: Callable[[ProjectError], None] | None = None,
) -> list[Path]:
    """The files with one of `suffixes` among and under `paths`, absolute and sorted.

    `exclude` holds patterns relative to `root`, by default the working directory. Neither they nor
    `.gitignore` hide a file or folder that is itself one of `paths`. A folder that cannot be read
    raises `ProjectError`, unless there is `on_unreadable` to take that.
    """
    found: set[Path] = set()
    with reporting_os_errors():
        exclusions = ignore_rules(absolute(root or Path()), exclude)
        for given in paths:
            path = absolute(given)
            if path.is_dir():
                found.update(_sources_under(path, suffixes, exclusions, on_unreadable))
            elif not path.exists():
                raise ProjectError(given, "no such file or folder")
            elif path.suffix.lower() in suffixes:
                found.add(path)
    return sorted(found)


def _sources_under(
    top: Path,
    suffixes: Collection[str],
    exclusions: list[IgnoreRules],
    on_unreadable: Callable[[ProjectError], None] | None,
) -> list[Path]:
    exclusions = [rules.sparing(top) for rules in exclusions]
    queue = FolderQueue(top, [rules.sparing(top) for rules in _gitignores_above(top)])
    files: list[Path] = []
    while (item := queue.take()) is not None:
        folder, outer_rules = item
        try:
            with reporting_os_errors():
                entries = _visible_entries(folder)
                gitignores = outer_rules + read_gitignore(folder)
        except ProjectError as error:
            if on_unreadable is None:
                raise
            on_unreadable(error)
            continue
        # Exclusions come last, so that no `!` in a .gitignore undoes them.
        rules = gitignores + exclusions
        for entry in entries:
            path = folder / entry.name
            if leads_to_folder(entry):
                if not is_ignored(rules, path, is_folder=True):
                    queue.add(path, entry.is_symlink(), gitignores)
            elif (
                path.suffix.lower() in suffixes
                and _is_source(path)
                and not is_ignored(rules, path, is_folder=False)
            ):
                files.append(path)
    return files


def _is_source(path: Path) -> bool:
    """A link to a file that is gone counts, so that it is reported. A cycle of links or a pipe does not."""
    return path.is_file() or not os.path.lexists(os.path.realpath(path))


def is_excluded(file: Path, root: Path | None, patterns: Sequence[str]) -> bool:
    """Whether the `exclude` patterns of the project at `root` cover the file, or a folder that holds it."""
    if root is None or not patterns:
        return False
    rules = ignore_rules(root, patterns)
    folders = [folder for folder in file.parents if root in folder.parents]
    return is_ignored(rules, file, is_folder=False) or any(
        is_ignored(rules, each, is_folder=True) for each in folders
    )


def _gitignores_above(folder: Path) -> list[IgnoreRules]:
    """Returns the rules of the folders above, from the repository's root down, or none outside one."""
    repository = version_control_root(folder)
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
        repository = version_control_root(folder)
    containing = (fallback for fallback in map(absolute, fallback_folders) if path.is_relative_to(fallback))
    return repository or next(containing, folder)


def version_control_root(folder: Path) -> Path | None:
    return next(filter(is_repository, (folder, *folder.parents)), None)


def is_repository(folder: Path) -> bool:
    # In a worktree or a submodule, `.git` is a file.
    return any(os.path.exists(f"{folder}/{marker}") for marker in VERSION_CONTROL_MARKERS)  # noqa: PTH110


class GitIgnores:
    """Says what Git ignores below a folder, reading each `.gitignore` once."""

    def __init__(self, top: Path, watch: Callable[[str], None]) -> None:
        """`watch` is told of each `.gitignore` that is looked for."""
        self._top: Final = top
        self._watch: Final = watch
        self._rules: Final[dict[Path, list[IgnoreRules]]] = {}

    def covers(self, path: Path, is_folder: bool) -> bool:
        if self._top not in path.parents:
            return False
        rules = self._rules_in(path.parent)
        return is_ignored(rules, path, is_folder) or self.covers(path.parent, is_folder=True)

    def _rules_in(self, folder: Path) -> list[IgnoreRules]:
        if folder not in self._rules:
            if folder == self._top:
                outer = [rules.sparing(folder) for rules in _gitignores_above(folder)]
            else:
                outer = self._rules_in(folder.parent)
            self._rules[folder] = outer
            self._watch(str(folder / GITIGNORE))
            with suppress(OSError):
                self._rules[folder] = outer + read_gitignore(folder)
        return self._rules[folder]


class FolderQueue(Generic[State]):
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


def _visible_entries(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        visible = [each for each in entries if not each.name.startswith(".") and each.name != "node_modules"]
    return sorted(visible, key=lambda entry: entry.name)


def leads_to_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A link that leads to itself.
        return False
