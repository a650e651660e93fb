"""Answers the questions that semantics asks about other files."""

import hashlib
import re
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from opscope.declarations.model import FileDeclarations
from opscope.project.discovery import source_root
from opscope.project.sdk import is_platform_library
from opscope.rules.spelling import Dictionary
from opscope.semantics.dependencies import Question, Recorder
from opscope.semantics.expansion import Unit
from opscope.semantics.world import Additions, Presence
from opscope.source.language import Semantics, suffixes_of
from opscope.workspace.as3.assets import Assets
from opscope.workspace.as3.class_files import ClassFiles, PackagedFile
from opscope.workspace.as3.libraries import Libraries
from opscope.workspace.as3.linked import LinkedClasses
from opscope.workspace.as3.namespaces import Namespaces

_CLASS_SUFFIXES: Final = suffixes_of(Semantics.ACTIONSCRIPT)
# These say nothing about whose sources a folder holds.
_USUAL_SOURCE_FOLDERS: Final = ("src", "source", "classes", "main", "as3", "actionscript", "flex")
# A list of names is recorded by this much of its digest.
_DIGEST_BYTES: Final = 12


class Root(NamedTuple):
    folder: Path
    # The package of the files right in it. Not empty only where folders do not spell the package.
    package: str = ""

    def folder_of(self, package: str) -> str | None:
        if self.package:
            return str(self.folder) if package == self.package else None
        return str(self.folder.joinpath(*package.split(".")))


class Contents(NamedTuple):
    """What a project holds, whichever roots a file sees."""

    class_files: ClassFiles
    libraries: Libraries
    linked: LinkedClasses
    assets: Assets
    namespaces: Namespaces


class ProjectLoader:
    def __init__(
        self,
        roots: list[Root],
        contents: Contents,
        may_guess: bool,
        sought: Sequence[str],
        sdk_trail: Iterable[str],
        recorder: Recorder,
    ) -> None:
        self._recorder: Final = recorder
        self._roots: Final = roots
        self._class_files: Final = contents.class_files
        self._libraries: Final = contents.libraries
        self._linked: Final = contents.linked
        self._assets: Final = contents.assets
        self._namespaces: Final = contents.namespaces
        self._may_guess: Final = may_guess  # No configuration lists the source paths.
        self._sought: Final = sought  # Absent paths of the project file. A guess must pass for one of them.
        self._sdk_trail: Final = sdk_trail
        self._folders: Final[dict[str, list[str]]] = {}
        self._listings: Final[dict[str, list[tuple[str, Collection[str]]]]] = {}
        self._names: Final[dict[str, list[str]]] = {}  # Those of the sources, by package.
        self._all_names: Final[dict[str, list[str]]] = {}  # Those of the libraries too.
        self._dictionaries: Final[dict[str, Dictionary]] = {}
        self._files: Final[dict[tuple[str, str], list[str]]] = {}  # Those that are named for a definition.
        self._top_level: tuple[list[PackagedFile], list[tuple[str, str]]] | None = None
        self._loose: dict[str, dict[str, FileDeclarations]] | None = None

    def forget_texts(self) -> None:
        """Takes in an edit. What it knows of folders holds until a file comes or goes."""
        self._loose = None

    def find(self, package: str, name: str) -> FileDeclarations | None:
        files = self._files.get((package, name))
        if files is None:
            files = self._files[package, name] = [
                str(Path(folder, name + suffix))
                for folder, listing in self._listings_of(package)
                for suffix in _CLASS_SUFFIXES
                if name + suffix in listing
            ]
        for file in files:
            found = self._class_files.definition_in(file, package, name)
            if found is not None:
                return found
        compiled = self._libraries.find(package, name)
        if compiled is not None and _may_be_stale(compiled.path):
            return self._in_guessed_roots(package, name) or compiled
        return compiled

    def additions(self, package: str, name: str) -> Additions | None:
        return self._linked.additions(package, name)

    def find_elsewhere(self, package: str, name: str) -> FileDeclarations | None:
        return (
            self._in_guessed_roots(package, name)
            or self._loose_definitions().get(package, {}).get(name)
            or self._linked.find(package, name)
        )

    def _in_guessed_roots(self, package: str, name: str) -> FileDeclarations | None:
        files = self._class_files.files_named(name) if self._may_guess else []
        for file in sorted([file for file in files if self._is_likely(file, package)], key=self._distance):
            found = self._class_files.definition_in(str(file), package, name)
            if found is not None:
                return found
        return None

    def _is_likely(self, file: Path, package: str) -> bool:
        root = source_root(file, package)
        if root is None or not self._sought:
            return root is not None
        # Another program in the repository may have a different class of the same name.
        names = [name.lower() for name in root.parts if name.lower() not in _USUAL_SOURCE_FOLDERS]
        return any(names[-1] in path.lower() for path in self._sought) or any(
            root.is_relative_to(listed.folder) for listed in self._roots
        )

    def answer(self, question: Question) -> Hashable:
        """Returns today's answer to a question that a check has recorded."""
        method, arguments = question
        if method == "has_package":
            return self._has_package(*arguments)
        if method == "find_asset":
            return self._find_asset(*arguments).value
        names = self._names_like(*arguments) if method == "names_like" else self._names_in(*arguments)
        return hashlib.sha256(ascii(names).encode()).digest()[:_DIGEST_BYTES]

    def _record(self, method: str, *arguments: str) -> None:
        answers = self._recorder.current.answers
        if (method, arguments) not in answers:
            answers[method, arguments] = self.answer((method, arguments))

    def find_asset(self, written: str, source_file: str) -> Presence:
        self._record("find_asset", written, source_file)
        return self._find_asset(written, source_file)

    def _find_asset(self, written: str, source_file: str) -> Presence:
        presence = self._assets.look_for(written, source_file, [root.folder for root in self._roots])
        if presence is Presence.MISSING and self._may_guess and written.startswith("/"):
            return Presence.MAY_BE_ELSEWHERE
        return presence

    def has_package(self, package: str) -> bool:
        self._record("has_package", package)
        return self._has_package(package)

    def _has_package(self, package: str) -> bool:
        if self._libraries.has_package(package) or self._source_names(package):
            return True
        if self._may_guess and self._class_files.has_folder_for(package):
            return True
        return self._linked.may_have_package(package) or package in self._loose_definitions()

    def is_absent(self, package: str) -> bool:
        marker = self._libraries.missing_marker(package)
        # The SDK's own sources do as well as its libraries. One patched class does not.
        is_absent = marker is not None and self._sources_lack(marker)
        self._recorder.current.lacks_sdk |= is_absent
        return is_absent

    def _sources_lack(self, dotted: str) -> bool:
        package, _, name = dotted.rpartition(".")
        return not any(
            f"{name}.as" in self._class_files.files.sources_in(folder) for folder in self._folders_of(package)
        )

    def _loose_definitions(self) -> dict[str, dict[str, FileDeclarations]]:
        """What the files right in a root define, by package. Bare ASC cares for no folder or name."""
        if self._loose is None:
            self._loose = {}
            for root in self._roots:
                for file in self._class_files.declarations_right_in(root.folder):
                    for definition in file.definitions:
                        if definition.package is not None:
                            self._loose.setdefault(definition.package, {}).setdefault(definition.name, file)
        return self._loose

    def names_in(self, package: str) -> Iterable[str]:
        self._record("names_in", package)
        return self._names_in(package)

    def _names_in(self, package: str) -> list[str]:
        if package not in self._all_names:
            linked = [name for known, name in self._linked.names() if known == package]
            self._all_names[package] = [
                *self._source_names(package),
                *self._libraries.names_in(package),
                *linked,
            ]
        return self._all_names[package]

    def names_like(self, package: str, name: str) -> Iterable[str]:
        self._record("names_like", package, name)
        return self._names_like(package, name)

    def _names_like(self, package: str, name: str) -> list[str]:
        if package not in self._dictionaries:
            self._dictionaries[package] = Dictionary(self._names_in(package))
        return self._dictionaries[package].near(name)

    def namespaces(self) -> Iterable[str]:
        return self._namespaces.tags.keys()

    def tags_in(self, uri: str) -> Mapping[str, str]:
        return self._namespaces.tags.get(uri, {})

    def real_path(self, path: str) -> str:
        return self._class_files.files.real_path(path)

    def top_level_names(self) -> Iterable[tuple[str, str]]:
        files = list(self._class_files.packaged_files())
        if self._top_level is None or self._top_level[0] != files:  # Few edits change a package.
            self._top_level = files, self._top_level_names(files)
        return self._top_level[1]

    def _top_level_names(self, files: list[PackagedFile]) -> list[tuple[str, str]]:
        found = []
        roots = [root.folder.parts for root in self._roots]
        for file in files:
            if file.package is None:
                parts = file.folder.parts  # `relative_to` is too slow for each file.
                found += [(".".join(parts[len(r) :]), file.name) for r in roots if parts[: len(r)] == r]
            elif self._may_guess or str(file.folder) in self._folders_of(file.package):
                found.append((file.package, file.name))
        return list(dict.fromkeys([*found, *self._libraries.top_level_names, *self._linked.names()]))

    def packages_defining(self, name: str) -> Iterable[str]:
        self._recorder.current.definitions.add(name)
        packages = [
            ".".join(file.parent.relative_to(root.folder).parts)
            for file in self._class_files.files_named(name)
            for root in self._roots
            if file.is_relative_to(root.folder)
        ]
        defining = [package for package in packages if self.find(package, name) is not None]
        defining += [package for package, known in self._linked.names() if known == name]
        return dict.fromkeys([*defining, *self._libraries.packages_defining(name)])

    def sources_matching(self, word: str, pattern: re.Pattern[str]) -> list[str]:
        files = self._class_files.files_matching(word, pattern)
        own = [file for file in files if any(file.is_relative_to(root.folder) for root in self._roots)]
        return [str(file) for file in dict.fromkeys([*own, *(files if self._may_guess else [])])]

    def is_source(self, path: str) -> bool:
        return self._class_files.is_source(path)

    def unit(self, path: str) -> Unit | None:
        return self._class_files.unit(path)

    def sdk_search(self) -> Iterable[str]:
        return self._sdk_trail

    def _folders_of(self, package: str) -> list[str]:
        folders = self._folders.get(package)
        if folders is None:
            candidates = [root.folder_of(package) for root in self._roots]
            folders = self._folders[package] = [folder for folder in candidates if folder is not None]
        return folders

    def _listings_of(self, package: str) -> list[tuple[str, Collection[str]]]:
        """Returns the package's folders that hold sources. Each name is sought in many that have none."""
        if package not in self._listings:
            listed = [(each, self._class_files.files.sources_in(each)) for each in self._folders_of(package)]
            self._listings[package] = [(folder, names) for folder, names in listed if names]
        return self._listings[package]

    def _source_names(self, package: str) -> list[str]:
        if package not in self._names:
            self._names[package] = [
                name.rpartition(".")[0]
                for _, listing in self._listings_of(package)
                for name in sorted(listing)
                if name.endswith(_CLASS_SUFFIXES) and not name.startswith(".")
            ]
        return self._names[package]

    def _distance(self, file: Path) -> int:
        """How many folders up from the file's own root one must go to have `file` below."""
        own = self._roots[0].folder
        folders = [own, *own.parents]
        return next(
            (steps for steps, folder in enumerate(folders) if file.is_relative_to(folder)), len(folders)
        )


@cache
def _may_be_stale(library_path: str) -> bool:
    """Whether it is a SWC that may have been built from the project's own sources."""
    library = Path(library_path)
    return library.suffix.lower() == ".swc" and not is_platform_library(library)
