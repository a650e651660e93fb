"""Works through the files that a command line names."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Final, TypeVar

from opscope.cli import console
from opscope.cli.status import NothingDoneError
from opscope.project.discovery import find_sources, is_excluded
from opscope.project.errors import ProjectError
from opscope.project.formats.description import Missing
from opscope.project.paths import absolute, reporting_os_errors
from opscope.project.project import Options, OtherLanguageError, Project
from opscope.source.bugs import collecting_bugs, describe_bugs
from opscope.source.depth import run_analysis
from opscope.source.language import PARSED_SUFFIXES, TYPESCRIPT, Semantics, is_typescript, semantics_of
from opscope.workspace.workspace import Workspace

Result = TypeVar("Result")


class Batch:
    def __init__(
        self,
        paths: Sequence[Path],
        options: Options,
        select: Sequence[str] | None = None,
        ignore: Sequence[str] = (),
        finds_typescript: bool = False,
    ) -> None:
        """Raises `ProjectError` for a path that is not a folder or a source file."""
        with reporting_os_errors():
            for path in paths:
                _require_source(path)
            self._folders: Final = [absolute(path) for path in paths if path.is_dir()]
            self.named_files: Final = {str(absolute(path)) for path in paths if not path.is_dir()}
            self._settings: Final = ([absolute(Path()), *self._folders], select, ignore, self._folders)
        self.options: Final = options
        self._suffixes: Final = PARSED_SUFFIXES + (TYPESCRIPT.suffixes if finds_typescript else ())
        self.turn_to_build(0)
        self.crashed: Final[list[str]] = []  # The files that a bug in opscope left undone, wholly or in part.
        self.left_out: Final[list[str]] = []  # Those that a broken configuration or library did.
        self.failures: Final[list[str]] = []  # What is broken, each said once.
        self.other_language: Final[set[str]] = set()  # Those left out that are ActionScript 2.
        self.missing: Final[list[Missing]] = []  # What the projects list, and this machine lacks.

    def turn_to_build(self, index: int) -> None:
        """From now on, each project stands for that one of the builds that its settings choose."""
        self.make_workspace = partial(Workspace, self.options._replace(build_index=index), *self._settings)
        self.workspace = self.make_workspace()

    def start_over(self) -> None:
        """Readies another run, after files have changed. What has been said is not said again."""
        self.turn_to_build(0)
        self.crashed.clear()
        self.left_out.clear()

    @property
    def is_complete(self) -> bool:
        return not self.crashed and not self.failures

    def fail(self, error: ProjectError, paths: Sequence[str] = ()) -> None:
        """Records that `paths` are left out because of this error. The other files go on."""
        self.left_out.extend(paths)
        if isinstance(error, OtherLanguageError):
            self.other_language.update(paths)
        if str(error) not in self.failures:
            self.failures.append(str(error))
            console.complain(str(error))

    def run(
        self,
        description: str,
        work: Callable[[str], Result],
        prepare: Callable[[list[str]], None] | None = None,
        only: Sequence[str] | None = None,
    ) -> dict[str, Result]:
        """Calls `work` for each file, on the analysis thread. A failure costs only the files that it reaches.

        Raises `NothingDoneError` if broken projects have left no file to work on.
        """

        def run_all() -> dict[str, Result]:
            files = [path for path in (self.found_files() if only is None else only) if self._is_loaded(path)]
            if prepare is not None:
                prepare(files)
            return self._run(files, description, work)

        results = run_analysis(run_all)
        for notice in self.workspace.notices():
            console.complain(notice)
        if self.failures and not results:
            raise NothingDoneError
        return results

    def analyse_shapes(self, paths: list[str]) -> None:
        """A `prepare` for `run`. One analysis serves many files, so it has a progress bar of its own."""
        from opscope.workspace.predictions import load_predictions

        with console.progress_bar("Analysing") as show:
            for path in paths:
                # `run` meets the same failure in the file's own turn, and reports it.
                with suppress(Exception):
                    if semantics_of(path) is Semantics.JAVASCRIPT:
                        load_predictions(self.workspace, path, show)

    def excludes_fragment(self, fragment: str, host: str) -> bool:
        """Whether `lint.exclude` covers a fragment, though not the file that includes it."""
        project = self._project_of(host)
        root, patterns = project.root, project.lint.exclude
        return is_excluded(Path(fragment), root, patterns) and not is_excluded(Path(host), root, patterns)

    def _project_of(self, path: str) -> Project:
        return self.workspace.analysis(path).project

    def _run(self, files: list[str], description: str, work: Callable[[str], Result]) -> dict[str, Result]:
        results: dict[str, Result] = {}
        # They are printed once the progress bar is gone.
        failures: dict[str, ProjectError] = {}
        bugs: dict[str, Exception] = {}
        with closing(console.with_progress(files, description)) as paths, collecting_bugs() as function_bugs:
            for path in paths:
                known_bugs = len(function_bugs)
                try:
                    results[path] = work(path)
                except ProjectError as error:
                    failures[path] = error
                except Exception as error:
                    bugs[path] = error
                if path in bugs or len(function_bugs) > known_bugs:
                    self.crashed.append(path)
        for path, failure in failures.items():
            self.fail(failure, [path])
        for path, bug in bugs.items():
            console.complain_of_bug(path, bug)
        for line in describe_bugs(function_bugs, console.display_path):
            console.note(line)
        return results

    def found_files(self) -> list[str]:
        found = [str(file) for folder in self._folders for file in self._files_under(folder)]
        return sorted({*self.named_files, *found})

    def _is_loaded(self, path: str) -> bool:
        try:
            project = self._project_of(path)
        except ProjectError as error:
            self.fail(error, [path])
            return False
        for missing in project.missing if semantics_of(path) is Semantics.ACTIONSCRIPT else ():
            if missing not in self.missing:
                self.missing.append(missing)
                console.complain(missing.message)
        return True

    def _files_under(self, folder: Path) -> list[Path]:
        """A project nested in the folder adds its own exclusions to those of the folder's project."""
        locator = self.workspace.homes.locator
        own_root = locator.root_of(folder)
        exclude: Sequence[str] = ()
        try:
            exclude = self.workspace.folder_analysis(folder).project.lint.exclude
        except OtherLanguageError:
            pass  # Its files will say so.
        except ProjectError as error:
            self.fail(error)
        files = find_sources([folder], self._suffixes, exclude, own_root, on_unreadable=self.fail)
        files = [file for file in files if not self.workspace.homes.is_output(file, folder)]
        roots = {parent: locator.root_of(parent) for parent in dict.fromkeys(f.parent for f in files)}
        nested = [root for root in dict.fromkeys(roots.values()) if root is not None and root != own_root]
        kept = {(root, file) for root in nested for file in self._files_under(root)}
        return [f for f in files if roots[f.parent] == own_root or (roots[f.parent], f) in kept]


def _require_source(path: Path) -> None:
    if not path.exists():
        raise ProjectError(path, "no such file or folder")
    if path.is_dir():
        return
    if not (path.suffix.lower() in PARSED_SUFFIXES or is_typescript(path.name)) or not path.is_file():
        raise ProjectError(
            path, f"not an ActionScript, MXML or JavaScript file ({', '.join(PARSED_SUFFIXES)})"
        )
