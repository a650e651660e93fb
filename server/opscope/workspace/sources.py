"""The source files of one project, each parsed once until it or something it includes changes."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

from opscope.declarations.model import ClassDeclaration, Declaration, FileDeclarations
from opscope.project.discovery import SourceIndex
from opscope.semantics.config import ConfigConstants
from opscope.semantics.expansion import Unit
from opscope.source.span import Span
from opscope.workspace.files import FileStore, include_path

# `include "x.as"`, and MXML's `<fx:Script source="x.as"/>`.
_INCLUSION: Final = re.compile(r"""(?:\binclude|Script\s+source\s*=)\s*["']([^"'\r\n\0]+)["']""")


class Sources:
    def __init__(self, files: FileStore, defines: ConfigConstants, folders: list[Path]) -> None:
        """`folders` are where files are searched for when their place cannot be worked out."""
        self.files: Final = files
        self._defines: Final = defines
        self._folders: Final = folders
        self._units: Final[dict[str, Unit]] = {}
        self._stand_ins: Final[dict[tuple[str, str], FileDeclarations]] = {}
        self._indexes = [SourceIndex(folder) for folder in folders]
        self._included_by: dict[str, list[str]] | None = None

    def unit(self, path: str) -> Unit:
        """Raises `OSError` if the file cannot be read."""
        unit = self._units.get(path)
        if unit is None:
            unit = self._units[path] = Unit(self.files.source(path), self._defines, self.files)
        return unit

    def parsed_units_reading(self, paths: set[str]) -> list[Unit]:
        """Those that are, include, or may have failed to include one of `paths`."""
        return [
            unit
            for unit in self._units.values()
            if unit.include_problems or any(tree.source.path in paths for tree in unit.trees)
        ]

    def forget(self, unit: Unit) -> None:
        del self._units[unit.path]

    def forget_layout(self) -> None:
        """For when files may have been added, removed or moved."""
        self._indexes = [SourceIndex(folder) for folder in self._folders]
        self._included_by = None

    def definition_in(self, path: str, package: str, name: str) -> FileDeclarations | None:
        """The declarations of a file that is named after a definition, if it does hold that."""
        if path.endswith(".mxml"):
            opaque = ClassDeclaration(name=name, package=package, is_opaque=True, span=Span(path, 0, 0))
            return self._stand_in(path, opaque)
        try:
            unit = self.unit(path)
        except OSError:
            return self._stand_in(path, Declaration(name=name, package=package))
        if any(d.name == name and d.package == package for d in unit.declarations.definitions):
            return unit.declarations
        # A broken file has its own error. Its users need none.
        is_broken = bool(unit.syntax_problems or unit.include_problems)
        return self._stand_in(path, Declaration(name=name, package=package)) if is_broken else None

    def _stand_in(self, path: str, declaration: Declaration) -> FileDeclarations:
        package = declaration.package or ""
        return self._stand_ins.setdefault((path, package), FileDeclarations(path, package, (declaration,)))

    def files_named(self, name: str) -> Iterable[Path]:
        return dict.fromkeys(file for index in self._indexes for file in index.named(name))

    def all_files(self) -> Iterable[Path]:
        return dict.fromkeys(file for index in self._indexes for file in index.all_files())

    def includers(self, path: str) -> list[str]:
        """The files whose text names this one in an `include`, be that enabled or not."""
        if self._included_by is None:
            self._included_by = {}
            for file in map(str, self.all_files()):
                with suppress(OSError):
                    for target in _INCLUSION.findall(self.files.source(file).text):
                        self._included_by.setdefault(include_path(file, target), []).append(file)
        return self._included_by.get(path, [])
