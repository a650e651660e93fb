"""Joins the configuration files, the options and the SDK into one description of a project."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final, NamedTuple

from opscope.declarations.as3.dialect import Dialect
from opscope.declarations.as3.linkage import Linkage
from opscope.project.build import Build
from opscope.project.build_choice import BuildChoice, chosen_builds, unchosen_builds
from opscope.project.compiler_options import check_define_name, values_of
from opscope.project.errors import ProjectError
from opscope.project.formats.description import PROJECT, SDK, Missing, ProjectFile
from opscope.project.formats.readers import read_project_file
from opscope.project.found_libraries import further_libraries, split_off_unreadable
from opscope.project.locate import OPSCOPE_TOML, Configuration
from opscope.project.manifests import Manifest
from opscope.project.opscope_toml import MODES, LintSettings, Settings, read_opscope_toml
from opscope.project.paths import (
    absolute,
    library_files,
    reporting_os_errors,
    require_library,
    require_source_folder,
)
from opscope.project.sdk import JAVASCRIPT_CONFIGS, Sdk, SdkSearch, find_sdk, is_platform_library, open_sdk
from opscope.project.table import suggestion

# How many shapes an inline cache holds in node 20 to 26.
DEFAULT_SHAPE_LIMIT: Final = 4


class Options(NamedTuple):
    """What the command line or the editor adds. Paths are relative to the working directory."""

    source_paths: tuple[Path, ...] = ()
    libraries: tuple[Path, ...] = ()
    defines: tuple[tuple[str, str], ...] = ()  # "NS::name", and its value as an ActionScript expression.
    mode: str | None = None
    sdk: Path | None = None
    shape_limit: int | None = None
    projects: tuple[Path, ...] = ()
    builds: tuple[str, ...] = ()
    build_index: int = 0  # Which of the builds that these two choose. `lint` takes them in turn.


class Project(NamedTuple):
    """All paths are absolute and normalised. Of two source paths that offer a name, the earlier wins."""

    root: Path | None = None  # The folder of the configuration.
    config_files: tuple[Path, ...] = ()  # Every file that was read, for watching.
    source_paths: tuple[Path, ...] = ()
    libraries: tuple[Path, ...] = ()  # Files only, the SDK's last.
    manifests: tuple[Manifest, ...] = ()
    defines: Mapping[str, str] = {}  # Values are ActionScript expressions.
    is_strict: bool = True
    dialect: Dialect = Dialect()
    sdk: Path | None = None
    sdk_search: tuple[str, ...] = ()  # Where an SDK was looked for, such as "AIR_HOME (not set)".
    target: str = "asc"
    shape_limit: int = DEFAULT_SHAPE_LIMIT
    lint: LintSettings = LintSettings()
    build: BuildChoice | None = None  # None if there is no project file.
    build_count: int = 1  # How many builds the settings choose.
    other_builds: tuple[str, ...] = ()  # Those that the project file offers, and no setting chooses.
    missing: tuple[Missing, ...] = ()
    is_partial: bool = False  # Some sources may lie outside `source_paths`.
    third_party_libraries: tuple[Path, ...] = ()  # Those of `libraries` that do not stand in for an SDK.
    guessed_libraries: tuple[Path, ...] = ()  # Those of `libraries` that were just found in `lib` or `libs`.
    documents: tuple[Path, ...] = ()  # Those of Animate.
    linkage: Linkage = Linkage()


class OtherLanguageError(ProjectError):
    """The sources are ActionScript 2."""


def parse_define(text: str) -> tuple[str, str]:
    """Splits `NS::name=value`."""
    name, _, value = text.partition("=")
    if not value.strip():
        raise ProjectError(None, f"the define `{text}` needs a name and a value, as in `CONFIG::debug=true`")
    return check_define_name(name.strip(), None), value.strip()


def load_project(configuration: Configuration, options: Options) -> Project:
    """Options override `opscope.toml`, and that the project file."""
    if options.mode is not None and options.mode not in MODES:
        raise ProjectError(None, f"the mode cannot be `{options.mode}`; {suggestion(options.mode, MODES)}")
    with reporting_os_errors():
        return _load_project(configuration, options)


def _load_project(configuration: Configuration, options: Options) -> Project:
    root = configuration.root
    toml_file = root / OPSCOPE_TOML if root and (root / OPSCOPE_TOML).is_file() else None
    settings = read_opscope_toml(toml_file) if toml_file else Settings()
    build_names = options.builds or settings.builds
    choices = chosen_builds(configuration.project_files, build_names)
    choice = choices[min(options.build_index, len(choices) - 1)] if choices else None
    description = read_project_file(choice.file, choice.name) if choice else ProjectFile()
    if description.is_actionscript_2:
        cause = "this is an ActionScript 2 project, and opscope checks only ActionScript 3"
        raise OtherLanguageError(description.files_read[0], cause)

    documents = tuple(dict.fromkeys([*description.documents, *configuration.documents]))
    if description.files_read[:1] == documents[:1]:
        # The sources serve all of the documents, so they may use the class paths and libraries of any.
        description = description._replace(references=documents[1:])
    linkage, documents_read, broken_documents = _read_documents(documents)

    named = [*(require_library(absolute(path), None) for path in options.libraries), *settings.libraries]
    libraries = [file for path in named for file in library_files(path)]
    if options.sdk:
        search = open_sdk(absolute(options.sdk), description.config, None)
    elif settings.sdk:
        search = open_sdk(settings.sdk, description.config, toml_file)
    else:
        search = _search_environment(description, libraries)

    sdk = search.sdk
    builds, missing = _with_references(description, sdk, settings)
    build = builds[0]
    listed = [file for each in builds for file in each.libraries()]
    source_paths = [
        *settings.source_paths,
        *(path for each in builds for path in each.source_paths()),
        *(require_source_folder(absolute(path), None) for path in options.source_paths),
    ]
    missing += [absent for each in builds for absent in each.missing] + broken_documents
    if build.is_javascript and sdk is None and not description.is_portable:
        missing.append(Missing(SDK, "Royale", None, "was not found"))
    missing = [each for each in missing if not (root and root / each.name in settings.omitted)]
    is_partial = bool(missing) or description.is_partial
    guessed: list[Path] = []
    if not description.is_portable:
        # What the project file seeks on its author's machine may be in the repository as well.
        if is_partial or not (choice or settings.libraries):
            known = [*libraries, *listed, *settings.omitted]
            guessed = further_libraries(configuration.library_folders, known, has_sdk=sdk is not None)
        listed, unreadable = split_off_unreadable([*listed, *guessed])
        missing += unreadable
    libraries += listed
    has_flash_api = any(map(is_platform_library, libraries))
    libraries += [file for file in build.sdk_libraries() if not (has_flash_api and is_platform_library(file))]

    manifests = tuple(dict.fromkeys(manifest for each in builds for manifest in each.manifests()))
    config_files = [
        *([toml_file] if toml_file else []),
        *(file for each in builds for file in each.files_read),
        *documents_read,
        *(each.file for each in manifests),
    ]
    defines = {name: value for each in reversed(builds) for name, value in each.defines().items()}
    mode = options.mode or settings.mode
    return Project(
        root=root or description.folder,
        config_files=tuple(dict.fromkeys(config_files)),
        source_paths=_without_repeats(source_paths),
        libraries=_without_repeats(libraries),
        manifests=manifests,
        defines={**defines, **settings.defines, **dict(options.defines)},
        is_strict=mode == "strict" if mode else build.is_strict(),
        dialect=build.dialect(is_royale=settings.target == "royale"),
        sdk=sdk.home if sdk else None,
        sdk_search=search.trail,
        target=settings.target or "asc",
        shape_limit=options.shape_limit or settings.shape_limit or DEFAULT_SHAPE_LIMIT,
        lint=settings.lint,
        build=choice,
        build_count=max(len(choices), 1),
        other_builds=unchosen_builds(description.builds, choices),
        is_partial=is_partial,
        missing=tuple(dict.fromkeys(missing)),
        third_party_libraries=() if description.is_portable else _third_party(listed, sdk),
        guessed_libraries=tuple(file for file in guessed if file in listed),
        documents=documents,
        linkage=linkage,
    )


def _third_party(libraries: list[Path], sdk: Sdk | None) -> tuple[Path, ...]:
    outside = [file for file in libraries if sdk is None or not file.is_relative_to(sdk.home)]
    return tuple(file for file in outside if not is_platform_library(file))


def _with_references(
    description: ProjectFile, sdk: Sdk | None, settings: Settings
) -> tuple[list[Build], list[Missing]]:
    """The project's build, then those of the projects that it uses, directly or not."""

    def is_optional(path: Path) -> bool:
        return not description.is_portable or path in settings.optional

    descriptions, seen = [description], set(description.files_read[:1])
    missing: list[Missing] = []
    for each in descriptions:
        for file in each.references:
            if file not in seen:
                seen.add(file)
                try:
                    descriptions.append(read_project_file(file))
                except ProjectError as error:
                    problem = f"does not load ({error.cause})"
                    missing.append(Missing(PROJECT, str(file), each.files_read[0], problem))
    return [Build(each, sdk, is_optional, settings.omitted) for each in descriptions], missing


def _read_documents(documents: tuple[Path, ...]) -> tuple[Linkage, list[Path], list[Missing]]:
    """Returns what Animate's documents link, the files that say so, and those that do not load."""
    if not documents:
        return Linkage(), [], []
    from opscope.project.formats.animate.symbols import LinkageReader

    reader = LinkageReader(documents)
    return reader.linkage, reader.files_read, reader.missing


def _search_environment(description: ProjectFile, libraries: list[Path]) -> SdkSearch:
    # Royale's libraries declare the browser's `Event`, `Image` and `Touch`, which would clash with
    # those of a Flash project that brings its own API and merely has Royale on the same machine.
    asks_for_royale = description.config in JAVASCRIPT_CONFIGS or bool(
        values_of(description.options, "targets")
    )
    has_flash_api = any(map(is_platform_library, libraries))
    return find_sdk(description.config, accepts_royale=asks_for_royale or not has_flash_api)


def _without_repeats(paths: list[Path]) -> tuple[Path, ...]:
    """Keeps the first name of each file or folder, also where a symbolic link gives it a second."""
    first_names: dict[Path, Path] = {}
    for path in paths:
        first_names.setdefault(path.resolve(), path)
    return tuple(first_names.values())
