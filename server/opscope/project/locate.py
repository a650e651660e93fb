"""Finds the files that configure a folder's sources."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.build import Build
from opscope.project.discovery import is_repository, leads_to_folder
from opscope.project.errors import ProjectError
from opscope.project.formats.intellij import IDEA_FOLDER
from opscope.project.formats.readers import IDE_FORMATS, format_of, is_document
from opscope.project.found_libraries import libraries_under
from opscope.project.opscope_toml import read_opscope_toml
from opscope.project.paths import absolute, reporting_os_errors
from opscope.source.text import read_text

OPSCOPE_TOML: Final = "opscope.toml"
ASCONFIG_JSON: Final = "asconfig.json"
_LIBRARY_FOLDERS: Final = ("lib", "libs")
# Where Flash Builder keeps its page and its builds. Projects keep these names under other tools.
_USUAL_OUTPUTS: Final = ("html-template", "bin-debug", "bin-release")
_PACKAGE_BLOCK: Final = re.compile(r"\bpackage\b[\s\w$.]*\{")


class Configuration(NamedTuple):
    """The sources that have the same one are one project."""

    root: Path | None = None  # The nearest folder with an `opscope.toml` or an `asconfig.json`.
    project_files: tuple[Path, ...] = ()  # Several only if a setting names several.
    library_folders: tuple[Path, ...] = ()  # Each `lib` and `libs` above, for want of a list of libraries.
    documents: tuple[Path, ...] = ()  # Those of Animate whose class paths hold the sources.


class _Claim(NamedTuple):
    """The folders that a project file speaks for."""

    sources: tuple[Path, ...] = ()
    outputs: tuple[Path, ...] = ()
    is_partial: bool = False
    is_broken: bool = False
    is_actionscript_2: bool = False


class _Listing(NamedTuple):
    project_files: tuple[Path, ...] = ()  # Those of IDEs, in their order of precedence.
    folders: tuple[Path, ...] = ()


def find_configuration(path: Path) -> Path | None:
    """The nearest folder, at or above `path`, that holds an `opscope.toml` or an `asconfig.json`."""
    return Locator().root_of(absolute(path))


class Locator:
    """Reads each folder and each project file once. Paths are absolute."""

    def __init__(self, chosen: Sequence[Path] = ()) -> None:
        """`chosen` are the project files that an option or the editor names."""
        self._chosen: Final = tuple(map(absolute, chosen))
        self._roots: Final[dict[Path, Path | None]] = {}
        self._repositories: Final[dict[Path, Path | None]] = {}
        self._listings: Final[dict[Path, _Listing]] = {}
        self._claims: Final[dict[Path, _Claim]] = {}
        self._library_verdicts: Final[dict[Path, bool]] = {}
        self._named: Final[dict[Path, tuple[Path, ...]]] = {}
        self.looked_at: Final[list[Path]] = []  # The answers hold until one of these changes.

    def root_of(self, folder: Path) -> Path | None:
        """The nearest folder, at or above this one, with an `opscope.toml` or an `asconfig.json`."""
        if folder not in self._roots:
            files = [folder / OPSCOPE_TOML, folder / ASCONFIG_JSON]
            self.looked_at.extend(files)
            with reporting_os_errors():
                is_root = any(file.is_file() for file in files)
            if is_root:
                self._roots[folder] = folder
            else:
                self._roots[folder] = None if folder.parent == folder else self.root_of(folder.parent)
        return self._roots[folder]

    def _repository_of(self, folder: Path) -> Path | None:
        if folder not in self._repositories:
            above = None if folder.parent == folder else self._repository_of(folder.parent)
            self._repositories[folder] = folder if is_repository(folder) else above
        return self._repositories[folder]

    def plain_configuration(self, folder: Path) -> Configuration:
        """The configuration of JavaScript, with which the files of ActionScript's IDEs have nothing to do."""
        root = self.root_of(folder)
        if root is None or self._chosen or self._named_in(root) or not (root / ASCONFIG_JSON).is_file():
            return Configuration(root)
        return Configuration(root, (root / ASCONFIG_JSON,))

    def configuration(self, folder: Path, boundary: Path) -> Configuration:
        """The configuration of ActionScript. `boundary` limits what is only guessed."""
        root = self.root_of(folder)
        documents: tuple[Path, ...] = ()
        if root is not None and (root / ASCONFIG_JSON).is_file():
            usual: Path | None = root / ASCONFIG_JSON
        else:
            found = list(dict.fromkeys(self.ide_files_for(folder, root, boundary)))
            documents = self._documents_among(found, folder)
            usual = next(iter([*filterfalse(is_document, found), *documents]), None)
        chosen = self._chosen or self._named_in(root)
        files = tuple(file for file in chosen if self._holds(file, folder))
        if not files and usual is not None and not any(file.is_relative_to(usual.parent) for file in chosen):
            files = (usual,)
        files = files or chosen
        if files and files[0].suffix == ".json":
            return Configuration(root, files)
        top = root or (files[0].parent if files and folder.is_relative_to(files[0].parent) else boundary)
        if chosen and any(map(is_document, files)):
            documents = ()
        libraries = self._library_folders(files[0].parent if files else folder, top)
        return Configuration(root, files, libraries, documents)

    def _documents_among(self, files: list[Path], folder: Path) -> tuple[Path, ...]:
        documents = [file for file in files if is_document(file) and not self._claim(file).is_broken]
        newer = [file for file in documents if not self._claim(file).is_actionscript_2]
        # A project in ActionScript 3 may keep old artwork, whose language nobody has cared to set.
        return tuple(newer if newer or not documents or _has_package(folder) else documents)

    def ide_files_for(self, folder: Path, root: Path | None, boundary: Path) -> Iterator[Path]:
        """The files whose source paths hold the folder, best first. Others above it are not its concern."""
        repository = self._repository_of(folder)
        above = _up_to(folder, root or repository)
        near = [file for each in above for file in self._listing(each).project_files]
        for each in above:
            holding = [file for file in self._listing(each).project_files if self._holds(file, folder)]
            yield from sorted(holding, key=lambda file: self._claim(file).is_partial)
        # What a broken file would hold cannot be told, so it must not pass unnoticed.
        inside = [file for file in near if file.is_relative_to(root or boundary)]
        yield from (file for file in inside if self._claim(file).is_broken)
        # A project file may have a folder of its own beside the sources, and name them as `../src`.
        for each in _up_to(folder, root or boundary):
            for beside in self._listing(each).folders:
                files = () if beside in above else self._listing(beside).project_files
                yield from (file for file in files if self._holds(file, folder))

    def output_folder_of(self, folder: Path) -> Path | None:
        """The folder, at or above this one, that holds a project's builds or the template of its page."""
        for each in _up_to(folder, self._repository_of(folder))[1:]:
            for file in (each / ASCONFIG_JSON, *self._listing(each).project_files):
                for output in self._claim(file).outputs:
                    if folder.is_relative_to(output):
                        return output
        return None

    def is_chosen(self, file: Path, root: Path | None) -> bool:
        return file in (self._chosen or self._named_in(root))

    def _holds(self, file: Path, folder: Path) -> bool:
        return any(map(folder.is_relative_to, self._claim(file).sources))

    def _named_in(self, root: Path | None) -> tuple[Path, ...]:
        if root is None:
            return ()
        if root not in self._named:
            self._named[root] = ()
            self.looked_at.append(root / OPSCOPE_TOML)
            with suppress(OSError, ProjectError):  # Loading the project reports it.
                self._named[root] = read_opscope_toml(root / OPSCOPE_TOML).projects
        return self._named[root]

    def _claim(self, file: Path) -> _Claim:
        if file not in self._claims:
            self.looked_at.append(file)
            try:
                self._claims[file] = _read_claim(file)
            except (OSError, ProjectError):
                self._claims[file] = _Claim(is_broken=True)
        return self._claims[file]

    def _library_folders(self, folder: Path, top: Path) -> tuple[Path, ...]:
        beside = [child for each in _up_to(folder, top) for child in self._listing(each).folders]
        named = [child for child in beside if child.name.lower() in _LIBRARY_FOLDERS]
        return tuple(filter(self._has_libraries, named))

    def _has_libraries(self, folder: Path) -> bool:
        if folder not in self._library_verdicts:
            self.looked_at.extend([folder, *self._listing(folder).folders])
            self._library_verdicts[folder] = bool(libraries_under([folder]))
        return self._library_verdicts[folder]

    def _listing(self, folder: Path) -> _Listing:
        if folder not in self._listings:
            self.looked_at.append(folder)
            self._listings[folder] = self._list(folder)
        return self._listings[folder]

    def _list(self, folder: Path) -> _Listing:
        try:
            with os.scandir(folder) as entries:
                # macOS keeps a file's attributes in one whose name starts so.
                is_folder = {each.name: leads_to_folder(each) for each in entries if each.name[:2] != "._"}
        except (OSError, ValueError):
            return _Listing()
        names = sorted(is_folder)
        files = [folder / name for name in names if not is_folder[name] and format_of(name, IDE_FORMATS)]
        if is_folder.get(IDEA_FOLDER):
            files += self._listing(folder / IDEA_FOLDER).project_files
        files.sort(key=lambda file: IDE_FORMATS.index(format_of(file.name, IDE_FORMATS)))
        folders = [name for name in names if is_folder[name] and name[0] != "." and name != "node_modules"]
        return _Listing(tuple(files), tuple(folder / name for name in folders))


def _up_to(folder: Path, top: Path | None) -> list[Path]:
    above = [folder, *folder.parents]
    if top is None:
        return above
    return above[: above.index(top) + 1] if top in above else []


def _has_package(folder: Path) -> bool:
    """Whether a source right in the folder has a package block, which ActionScript 2 lacks."""
    with suppress(OSError):
        return any(_PACKAGE_BLOCK.search(read_text(file)) for file in folder.glob("*.as"))
    return False


def _read_claim(file: Path) -> _Claim:
    found = format_of(file.name)
    description = found.read(file, None) if found and file.is_file() else None
    if description is None or description.folder is None:
        return _Claim()
    home = description.folder
    sources = Build(description, None, is_optional=lambda _path: True).source_paths()
    outputs = [
        output
        for output in (*description.output_folders, *(home / name for name in _USUAL_OUTPUTS))
        # Some projects build into their own folder, or beside their sources.
        if home in output.parents and not any(source.is_relative_to(output) for source in sources)
    ]
    return _Claim(
        tuple(sources),
        tuple(outputs),
        description.is_partial,
        is_actionscript_2=description.is_actionscript_2,
    )
