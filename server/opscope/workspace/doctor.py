"""What was found for a project and why, and what is missing: for `opscope doctor` and the editors."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.discovery import source_root
from opscope.project.errors import ProjectError
from opscope.project.formats.description import SDK
from opscope.project.formats.readers import format_of, read_project_file
from opscope.project.locate import ASCONFIG_JSON, OPSCOPE_TOML
from opscope.project.project import OtherLanguageError, Project
from opscope.source.language import Semantics, semantics_of
from opscope.workspace.analysis import ProjectAnalysis
from opscope.workspace.as3.markup_packages import PACKAGE_BLOCK
from opscope.workspace.homes import Home
from opscope.workspace.workspace import Workspace

OK: Final = "ok"
INCOMPLETE: Final = "incomplete"
BROKEN: Final = "broken"
_SDK_HELP: Final = f"set AIR_HOME, FLEX_HOME or ROYALE_HOME, or `sdk` or `library` in {OPSCOPE_TOML}"
_MISSING_HELP: Final = (
    "names that it may define give warnings, not errors; put it there, or list it under `omit` in "
    f"{OPSCOPE_TOML} and name any other copy under `library` or `source-path`"
)
_IMPORT: Final = re.compile(r"(?:^|[\r\n;{])[ \t]*import\s+([\w$.]+)\.[\w$*]+")


class Found(NamedTuple):
    path: Path
    why: str


class Problem(NamedTuple):
    message: str
    help: str


class Declarations(NamedTuple):
    """What the JavaScript of one folder is checked against."""

    folder: Path
    config: Path | None
    library: Path | None  # The folder of TypeScript's `lib`, or None for the built-in one.
    node: Path | None  # That of `@types/node`, or None for the built-in one.
    others: list[Path]  # The other files that may declare globals.
    uninstalled: list[str]  # The dependencies of which nothing is known.


@dataclass
class Examination:
    root: Path
    file_count: int
    has_actionscript: bool
    state: str = OK
    project_file: Found | None = None
    build: str | None = None
    builds: Sequence[str] = ()  # All that the project file offers.
    passed_over: Sequence[Path] = ()  # The other project files that hold these sources.
    files_read: Sequence[Path] = ()
    source_paths: Sequence[Found] = ()
    flash_api: str | None = None  # Where `flash.*` comes from.
    libraries: Sequence[Found] = ()
    declarations: Sequence[Declarations] = ()
    project: Project | None = None  # None if it does not load.
    problems: list[Problem] = field(default_factory=list)


def examine(workspace: Workspace, paths: Sequence[str]) -> Examination:
    """`paths` are source files of one project. None is checked, so this is quick."""
    home = workspace.home_of(paths[0])
    actionscript = [path for path in paths if semantics_of(path) is Semantics.ACTIONSCRIPT]
    result = Examination(home.boundary, len(paths), bool(actionscript))
    _note_project_file(result, workspace, home, Path(paths[0]).parent)
    try:
        analysis = workspace.analysis(paths[0])
        if actionscript:
            workspace.require_actionscript_3(actionscript[0])
            _note_sources(result, workspace, analysis, actionscript)
    except ProjectError as error:
        result.state = BROKEN
        if isinstance(error, OtherLanguageError):
            advice = f"to leave it out, list its folder under `lint.exclude` in {OPSCOPE_TOML}"
        else:
            advice = "nothing is checked until this is mended, or `project` names another project file"
        result.problems.append(Problem(str(error), advice))
        return result
    project = result.project = analysis.project
    result.declarations = _declarations(
        analysis, [path for path in paths if semantics_of(path) is Semantics.JAVASCRIPT]
    )
    result.files_read = project.config_files
    result.passed_over = [file for file in result.passed_over if file not in project.config_files]
    if project.build and result.project_file:
        result.project_file = result.project_file._replace(path=project.build.file)
        result.build, result.builds = project.build.name, read_project_file(project.build.file).builds
    result.libraries = [Found(file, _origin_of(file, project)) for file in project.libraries]
    result.problems += [
        Problem(each.message, _SDK_HELP if each.kind == SDK else _MISSING_HELP)
        for each in project.missing
        if actionscript
    ]
    result.state = INCOMPLETE if result.problems else OK
    return result


def _note_project_file(result: Examination, workspace: Workspace, home: Home, folder: Path) -> None:
    root, files = home.configuration.root, home.configuration.project_files
    if not files:
        return
    file, locator = files[0], workspace.homes.locator
    candidates = list(dict.fromkeys(locator.ide_files_for(folder, root, home.boundary)))
    if locator.is_chosen(file, root):
        why = "chosen by the `project` setting"
    elif file.name == ASCONFIG_JSON:
        why = "the nearest one"
    else:
        kind = format_of(file.name)
        why = f"{kind.tool if kind else 'an IDE'}; its source paths hold these files"
    result.project_file = Found(file, why)
    result.passed_over = [each for each in candidates if each not in files]


def _note_sources(
    result: Examination, workspace: Workspace, analysis: ProjectAnalysis, paths: Sequence[str]
) -> None:
    project = analysis.project
    roots = dict.fromkeys(project.source_paths, "configured")
    imported: set[str] = set()
    for path in paths:
        with suppress(OSError):
            text = workspace.source(path).text
            imported.update(_IMPORT.findall(text))
            package = PACKAGE_BLOCK.search(text)
            if package and (root := source_root(Path(path), package[1])):
                roots.setdefault(root, "from package names")
    result.source_paths = [Found(*each) for each in roots.items()]

    loader = analysis.actionscript.shared_world().loader
    event = loader.find("flash.events", "Event")
    if event is not None:
        result.flash_api = event.path if Path(event.path) in project.libraries else "built in"
    absent = sorted({package.partition(".")[0] for package in imported if loader.is_absent(package)})
    if absent:
        names = ", ".join(f"`{name}.*`" for name in absent)
        result.problems.append(
            Problem(
                f"no SDK that has {names} was found, so uses of that are not checked",
                _SDK_HELP,
            )
        )


def _declarations(analysis: ProjectAnalysis, paths: Sequence[str]) -> list[Declarations]:
    modules = analysis.javascript.modules
    found = []
    for setting, path in {modules.typings_loader.setting_of(path): path for path in paths}.items():
        typings = modules.global_typings(path)
        others = [each.typings() for each in typings.others]
        installed = [each.path for each in typings.standard if not modules.is_built_in(each.path)]
        library = [Path(each).parent for each in installed if modules.is_standard_library(each)]
        node = [Path(each).parent for each in installed if not modules.is_standard_library(each)]
        uninstalled = [
            name for name in modules.dependencies(path) if not modules.layout.package(setting.folder, name)
        ]
        found.append(
            Declarations(
                Path(setting.folder),
                None if setting.config is None else Path(setting.config.path),
                min(library, default=None),
                min(node, default=None),
                [Path(each.path) for each in others if not each.is_module or each.globals or each.modules],
                uninstalled,
            )
        )
    return sorted(found, key=lambda each: (each.folder, each.config is None))


def _origin_of(library: Path, project: Project) -> str:
    if library in project.guessed_libraries:
        return "found in a `lib` or `libs` folder"
    return "of the SDK" if project.sdk and library.is_relative_to(project.sdk) else "configured"
