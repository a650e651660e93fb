"""Works through the files that a command line names."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final, TypeVar

from opscope.cli import console
from opscope.project.discovery import find_sources
from opscope.project.errors import ProjectError
from opscope.project.ignore import exclusion_rules, is_ignored
from opscope.project.paths import absolute, reporting_os_errors
from opscope.project.project import OPSCOPE_TOML, Options, Project
from opscope.source.depth import analysis_executor, rare_collections
from opscope.syntax.parse import JAVASCRIPT_SUFFIXES
from opscope.workspace.workspace import Workspace

SUFFIXES: Final = (".as", *JAVASCRIPT_SUFFIXES)

Result = TypeVar("Result")


class Batch:
    def __init__(
        self,
        paths: Sequence[Path],
        options: Options,
        select: Sequence[str] | None = None,
        ignore: Sequence[str] = (),
    ) -> None:
        """Raises `ProjectError` for a path that is not a folder or a source file."""
        with reporting_os_errors():
            for path in paths:
                _require_source(path)
            self._folders: Final = [absolute(path) for path in paths if path.is_dir()]
            self.named_files: Final = {str(absolute(path)) for path in paths if not path.is_dir()}
            self.make_workspace: Final = partial(
                Workspace, options, [Path.cwd(), *self._folders], select, ignore
            )
        self.workspace: Final = self.make_workspace()
        self.crashed: Final[list[str]] = []

    def run(
        self,
        description: str,
        work: Callable[[str], Result],
        prepare: Callable[[list[str]], None] | None = None,
    ) -> dict[str, Result]:
        """Calls `work` for each file, on the analysis thread. A bug in opscope costs only that file."""

        def run_all() -> dict[str, Result]:
            files = self._files()
            if prepare is not None:
                prepare(files)
            return self._run(files, description, work)

        with rare_collections(), analysis_executor() as executor:
            return executor.submit(run_all).result()

    def excludes_fragment(self, fragment: str, host: str) -> bool:
        """Whether `lint.exclude` covers a fragment, though not the file that includes it."""
        project = self._project_of(host)
        return _is_excluded(Path(fragment), project) and not _is_excluded(Path(host), project)

    def _project_of(self, path: str) -> Project:
        return self.workspace.analysis(path).project

    def _run(self, files: list[str], description: str, work: Callable[[str], Result]) -> dict[str, Result]:
        results: dict[str, Result] = {}
        bugs: dict[str, Exception] = {}
        with closing(console.with_progress(files, description)) as paths:
            for path in paths:
                try:
                    results[path] = work(path)
                except ProjectError:
                    raise
                except Exception as error:
                    bugs[path] = error
        for path, bug in bugs.items():
            console.complain_of_bug(path, bug)
        self.crashed.extend(bugs)
        return results

    def _files(self) -> list[str]:
        found = [str(file) for folder in self._folders for file in self._files_under(folder)]
        return sorted({*self.named_files, *found})

    def _files_under(self, folder: Path) -> list[Path]:
        """A project nested in the folder adds its own exclusions to those of the folder's project."""
        project = self._project_of(str(folder / OPSCOPE_TOML))
        files = find_sources([folder], SUFFIXES, project.lint.exclude, project.root)
        roots = {file: self._project_of(str(file)).root for file in files}
        nested = {
            root: set(self._files_under(root))
            for root in dict.fromkeys(roots.values())
            if root is not None and root != project.root
        }
        return [file for file, root in roots.items() if root not in nested or file in nested[root]]


def _is_excluded(file: Path, project: Project) -> bool:
    if project.root is None:
        return False
    rules = exclusion_rules(project.root, project.lint.exclude)
    folders = [folder for folder in file.parents if project.root in folder.parents]
    return is_ignored(rules, file, False) or any(is_ignored(rules, folder, True) for folder in folders)


def _require_source(path: Path) -> None:
    if not path.exists():
        raise ProjectError(path, "no such file or folder")
    if path.is_dir():
        return
    if path.suffix.lower() not in SUFFIXES or not path.is_file():
        raise ProjectError(path, f"not an ActionScript or JavaScript file ({', '.join(SUFFIXES)})")
