"""The one way in for the command line and the editor, so that they cannot disagree.

A workspace is not thread-safe. Use it from one of the threads of `source.depth`, whose stack it also needs.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.errors import ProjectError
from opscope.project.project import Options, OtherLanguageError, Project, load_project
from opscope.rules.selection import UnknownRuleError, select_rules, severities_in
from opscope.semantics.model import FileModel
from opscope.source.diagnostic import Diagnostic, Severity
from opscope.source.language import Semantics, semantics_of
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.workspace.analysis import ProjectAnalysis, Results
from opscope.workspace.baseline import Baselines
from opscope.workspace.doubts import is_actionscript_2, may_be_actionscript_2, with_doubts
from opscope.workspace.files import Changes, FileStore, Seen, cause_of, stamp_of
from opscope.workspace.generated import is_for_reading_only, save_generated
from opscope.workspace.homes import Home, Homes
from opscope.workspace.index import SourceIndex, limit_notice
from opscope.workspace.monitor import Monitor

# No two workspaces share a version, so the change in one that has replaced another is not overlooked.
_DISK_VERSIONS: Final = count(1)
_MINIFIED_SUFFIX: Final = ".min.js"


class Memory(NamedTuple):
    """What a workspace has worked out, for another to go on from."""

    seen: Seen
    results: dict[str, Results]  # By each project's home.


class Workspace:
    """Paths are absolute and normalised. Whatever analyses a file may raise `ProjectError`."""

    def __init__(
        self,
        options: Options,
        folders: Sequence[Path] = (),
        select: Sequence[str] | None = None,
        ignore: Sequence[str] = (),
        whole_folders: Sequence[Path] = (),
    ) -> None:
        """`select` replaces the configured rules.

        `folders` bound the search for sources, and no limit applies to that in `whole_folders`.
        """
        self._options: Final = options
        self.folders: Final = folders
        self._whole_folders: Final = whole_folders
        self._select: Final = select
        self._ignore: Final = ignore
        self._files: Final = FileStore()
        self.homes = Homes(options, folders)
        self._by_home: Final[dict[Home, ProjectAnalysis]] = {}
        # Every question starts by finding its file's project, and a `Path` is slow to make and to hash.
        self._by_file: Final[dict[str, ProjectAnalysis]] = {}
        self._failures: Final[dict[Home, ProjectError]] = {}  # Why a project did not load.
        # Changes are taken in when a question needs them, so a burst of edits is parsed once.
        self._pending = Changes()
        # For each folder of generated files, a folder of the project that they were made for.
        self._adopted: Final[dict[Path, Path]] = {}
        self.baselines: Final = Baselines()
        self.monitor = Monitor()
        self.disk_version = 0  # Goes up whenever `refresh` finds a change, whoever called it.

    def source(self, path: str) -> SourceFile:
        """Raises `OSError` if the file is neither open nor readable."""
        return self._files.source(path)

    def model(self, path: str) -> FileModel:
        """Raises `OSError` like `source`."""
        return self.analysis(path).model(path)

    def diagnostics(self, path: str) -> list[Diagnostic]:
        """Returns the findings of the file and of the fragments that it includes."""
        if self._files.is_open(path) and is_for_reading_only(path):
            return []
        analysis = self.analysis(path)
        try:
            found = analysis.diagnostics(path)
        except OSError as error:
            message = f"cannot read this file: {cause_of(error)}"
            return [Diagnostic(Span(path, 0, 0), Severity.ERROR, "syntax-error", None, message)]
        if path.endswith(_MINIFIED_SUFFIX):
            # What looks like a slip there is the minifier's work, and nobody edits it.
            return [each for each in found if each.severity is Severity.ERROR]
        if not found or semantics_of(path) is not Semantics.ACTIONSCRIPT:
            return found
        if any(each.severity is Severity.ERROR for each in found):
            self.require_actionscript_3(path)
        missing = analysis.project.missing
        return with_doubts(found, missing, lambda each: self.source(each).text) if missing else found

    def require_actionscript_3(self, path: str) -> None:
        """With no project file to say so, the file or those beside it may show that it is ActionScript 2."""
        home, folder = self.home_of(path), Path(path).parent
        if home.configuration.project_files:
            return
        with suppress(OSError):
            if not may_be_actionscript_2(self.source(path).text):
                return
            for name in sorted(self._files.sources_in(str(folder))):
                if name.endswith(".as") and is_actionscript_2(self.source(str(folder / name)).text):
                    cause = "has sources in ActionScript 2, and opscope checks only ActionScript 3"
                    raise OtherLanguageError(home.boundary, cause)

    def analysis(self, path: str) -> ProjectAnalysis:
        """Returns the analysis of the project that the file belongs to."""
        self._take_in_changes()
        if path not in self._by_file:
            self._by_file[path] = self._analysis_at(self.home_of(path))
        return self._by_file[path]

    def home_of(self, path: str) -> Home:
        folder = Path(path).parent
        return self.homes.of(self._adopted.get(folder, folder), semantics_of(path) is Semantics.ACTIONSCRIPT)

    def folder_analysis(self, folder: Path) -> ProjectAnalysis:
        """Returns the analysis that covers a whole folder, whichever IDE's projects lie in it."""
        return self._analysis_at(self.homes.of(folder, is_actionscript=False))

    def _analysis_at(self, home: Home) -> ProjectAnalysis:
        self._take_in_changes()
        analysis = self._by_home.get(home)
        if analysis is None:
            analysis = self._by_home[home] = self._load_once(home)
        return analysis

    def memory(self) -> Memory:
        """Returns what has been worked out so far. No document may be open."""
        self._take_in_changes()
        return Memory(
            self._files.seen(),
            {str(home): each.results() for home, each in self._by_home.items()},
        )

    def recall(self, memory: Memory, paths: Sequence[str], unless_changed: bool = False) -> None:
        """Takes over what still holds for the projects of these files.

        A workspace that has read files already cannot tell how they changed, so it needs `unless_changed`.
        """
        for path in paths:
            self.analysis(path)
        changes = self._files.changes_since(memory.seen)
        if unless_changed and changes:
            return
        for home, analysis in self._by_home.items():
            if str(home) in memory.results:
                analysis.adopt(memory.results[str(home)])
        self._pending.add(changes)

    def search(
        self,
        pattern: re.Pattern[str],
        near: str | None = None,
        among: Collection[Semantics] = tuple(Semantics),
    ) -> Iterator[str]:
        """The files whose text matches, MXML among them. `near` limits them to its own semantics."""
        paths = self._searched_files(near, among)
        for done, path in enumerate(paths):
            self.monitor.step(done, len(paths))
            try:
                is_found = pattern.search(self.source(path).text) and self.analysis(path)
            except (OSError, ProjectError):
                continue  # `gap_in_search` tells those who must know.
            if is_found:
                yield path

    def gap_in_search(self, pattern: re.Pattern[str], near: str | None = None) -> str | None:
        """Why `search` may have missed a file whose text matches, or None if it cannot have."""
        indexes = self._searched_indexes(near)
        for index in indexes:
            found = index.everything()
            if found.is_cut_short:
                return limit_notice(index.boundary)
            for folder in found.unreadable_folders:
                if not index.is_ignored(folder, is_folder=True):
                    return f"the folder {folder} cannot be read"
        for path in self._searched_files(near, tuple(Semantics)):
            try:
                source = self.source(path)
                if source.has_bad_bytes and not pattern.pattern.isascii():
                    return f"{path} is not UTF-8, so a name that is not ASCII cannot be found in it"
                if pattern.search(source.text):
                    self.analysis(path)
            except FileNotFoundError:
                continue  # It is a link to nothing.
            except OSError as error:
                if not any(index.is_ignored(path, is_folder=False) for index in indexes):
                    return f"{path} cannot be read: {cause_of(error)}"
            except ProjectError as error:
                return f"the project of {path} does not load: {error}"
        return None

    def notices(self) -> list[str]:
        """What the user must know of the answers so far: that they rest on a search that was cut short."""
        analyses = self._by_home.values()
        boundaries = dict.fromkeys(each.index.boundary for each in analyses if each.is_search_cut_short)
        return list(map(limit_notice, boundaries))

    def _searched_indexes(self, near: str | None) -> list[SourceIndex]:
        own = [] if near is None else [self.analysis(near).index]
        return list(dict.fromkeys(own + [self.index_of(folder) for folder in self.folders]))

    def _searched_files(self, near: str | None, among: Collection[Semantics]) -> list[str]:
        """A project gives each file one name: for ActionScript the first, which a source path leads to."""
        wanted = among if near is None else [semantics_of(near)]
        paths = set() if near is None else {near}
        for index in self._searched_indexes(near):
            by_real_path: dict[str, str] = {}
            for path in index.everything().files:
                if semantics_of(path) in wanted:
                    by_real_path.setdefault(self.real_path(path), self._name_in_project(path))
            paths.update(by_real_path.values())
        return sorted(paths)

    def _name_in_project(self, path: str) -> str:
        if self.real_path(path) != path:
            with suppress(ProjectError):
                return self.analysis(path).name_in_project(path)
        return path

    def index_of(self, folder: Path) -> SourceIndex:
        """Returns the index that covers a folder, even if the project of the folder itself does not load."""
        try:
            return self.folder_analysis(folder).index
        except ProjectError:
            return SourceIndex(self._files, folder, ())

    def watch(self, path: str) -> None:
        """Has `refresh` report the next change to this file."""
        self._files.watch(path)

    @contextmanager
    def keeping_no_trees(self) -> Iterator[None]:
        """Frees afterwards the trees that were made meanwhile. Each takes 50 times the room of its text."""
        self._take_in_changes()
        earlier = {analysis: analysis.parsed_paths() for analysis in self._by_home.values()}
        yield
        for analysis in self._by_home.values():
            for path in analysis.parsed_paths().difference(earlier.get(analysis, ())):
                analysis.release(path)

    def links(self) -> list[Path]:
        """Returns the symbolic links in the folders that `search` covers."""
        return [link for index in self._searched_indexes(None) for link in index.everything().links]

    def real_path(self, path: str) -> str:
        """The same for each name that symbolic links give a file."""
        return self._files.real_path(path)

    def names_of(self, path: str) -> list[str]:
        """The names of this file that have been met so far, `path` among them."""
        return self._files.names_of(path)

    def open_names_of(self, path: str) -> list[str]:
        """The names under which the editor has this file open."""
        return self._files.open_names_of(path)

    @contextmanager
    def supposing(self, texts: Mapping[str, str]) -> Iterator[None]:
        """Answers as if the files had these texts."""
        texts = {name: text for path, text in texts.items() for name in (path, *self.open_names_of(path))}
        earlier = {path: self.source(path).text for path in texts if self._files.is_open(path)}
        self._take_in_changes()
        results = {analysis: analysis.results() for analysis in self._by_home.values()}
        was_supposing = self._files.is_supposing
        self._files.is_supposing = was_supposing or bool(texts)
        for path, text in texts.items():
            self.open_document(path, text)
        try:
            yield
        finally:
            for path in texts:
                if path in earlier:
                    self.open_document(path, earlier[path])
                else:
                    self.close_document(path)
            self._take_in_changes()
            self._files.is_supposing = was_supposing
            for analysis, earlier_results in results.items():
                analysis.adopt(earlier_results)

    def add_generated(self, library: str, name: str, text: str, near: str) -> str:
        """Saves a description of part of a library. From now on it belongs to the project of `near`."""
        path = save_generated(library, name, text)
        home = Path(near).parent
        self._adopted[Path(path).parent] = self._adopted.get(home, home)
        self._by_file.clear()
        if not self._files.is_open(path) and self.source(path).text != text:
            self.close_document(path)
        return path

    def open_document(self, path: str, text: str) -> None:
        """Gives the editor's text of a file, first or after an edit."""
        is_new = not self._files.is_open(path) and stamp_of(path) is None
        self._files.open(path, text)
        for name in self._files.names_of(path):
            self._pending.add_file(name, came_or_went=is_new)

    def close_document(self, path: str) -> None:
        self._files.close(path)
        for name in self._files.names_of(path):
            self._pending.add_file(name, came_or_went=stamp_of(path) is None)

    def refresh(self) -> bool:
        """Takes in what has changed on disk, and says whether any answer may now be different."""
        has_changed = self._take_in_disk() | self.baselines.refresh()
        if has_changed:
            self.disk_version = next(_DISK_VERSIONS)
        return has_changed

    def _take_in_disk(self) -> bool:
        changes = self._files.refresh()
        self._pending.add(changes)
        if self.homes.have_changed() or self._is_any_project_outdated(changes.paths):
            self._by_home.clear()
            self._by_file.clear()
            self.homes = Homes(self._options, self.folders)
            self._failures.clear()
            return True
        return bool(changes)

    def _is_any_project_outdated(self, changed: set[str]) -> bool:
        """Loads each anew, since a project also depends on files that were looked for and not found."""
        for home, failure in self._failures.items():
            try:
                self._load(home)
            except ProjectError as error:
                if str(error) == str(failure):
                    continue
            return True
        try:
            return any(
                changed & analysis.inputs
                or load_project(home.configuration, self._options) != analysis.project
                for home, analysis in self._by_home.items()
            )
        except ProjectError:
            return True

    def _take_in_changes(self) -> None:
        if self._pending:
            changes, self._pending = self._pending, Changes()
            for analysis in self._by_home.values():
                analysis.invalidate(changes)

    def _load_once(self, home: Home) -> ProjectAnalysis:
        failure = self._failures.get(home)
        if failure is not None:
            raise type(failure)(failure.path, failure.cause)
        try:
            return self._load(home)
        except ProjectError as error:
            self._failures[home] = error
            raise

    def _load(self, home: Home) -> ProjectAnalysis:
        project = load_project(home.configuration, self._options)
        lint = project.lint
        try:
            select_rules(lint.select, lint.ignore, lint.severity)
        except UnknownRuleError as error:
            raise ProjectError(lint.file, str(error)) from None
        severities = {**severities_in(project.dialect), **lint.severity}
        try:
            if self._select is None:
                rules = select_rules(lint.select, [*lint.ignore, *self._ignore], severities)
            else:
                rules = select_rules(self._select, self._ignore, severities)
        except UnknownRuleError as error:
            raise ProjectError(None, str(error)) from None
        return ProjectAnalysis(project, self._index_for(project, home.boundary), rules, self._files)

    def _index_for(self, project: Project, boundary: Path) -> SourceIndex:
        whole = [folder for folder in self._whole_folders if folder.is_relative_to(boundary)]
        if any(map(boundary.is_relative_to, self._whole_folders)):
            whole = [boundary]
        return SourceIndex(self._files, boundary, [*project.source_paths, *whole])
