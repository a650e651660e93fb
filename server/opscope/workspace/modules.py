"""Finds the JavaScript file that an import names, and the files that import a given one."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

from opscope.project.discovery import SourceIndex
from opscope.semantics.expansion import Unit
from opscope.syntax.parse import JAVASCRIPT_SUFFIXES, is_javascript
from opscope.workspace.sources import Sources

_RELATIVE_SPECIFIER: Final = re.compile(r"""\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\r\n\0]*)["']""")


class ModuleResolver:
    """Only relative imports are followed. A package is outside the project, so it is unknown."""

    def __init__(self, sources: Sources, boundary: Path) -> None:
        self._sources: Final = sources
        self._boundary: Final = boundary
        self._specifiers: Final[dict[str, list[str]]] = {}  # By the file that holds them.
        self._files: list[str] | None = None
        self._imported_by: dict[str, list[str]] | None = None
        self._resolved: Final[dict[tuple[str, str], str | None]] = {}

    def unit(self, path: str) -> Unit:
        return self._sources.unit(path)

    def resolve(self, importer: str, specifier: str) -> str | None:
        if (importer, specifier) not in self._resolved:
            self._resolved[importer, specifier] = self._search(importer, specifier)
        return self._resolved[importer, specifier]

    def _search(self, importer: str, specifier: str) -> str | None:
        if not f"{specifier}/".startswith(("./", "../")):
            return None
        named = os.path.normpath(Path(importer).parent / specifier)
        stems = [named, str(Path(named, "index"))]
        for candidate in [named, *(stem + suffix for stem in stems for suffix in JAVASCRIPT_SUFFIXES)]:
            file = Path(candidate)
            if (
                is_javascript(candidate)
                and file.name in self._sources.files.listing(str(file.parent))
                and not file.is_dir()
            ):
                return candidate
        return None

    def importers(self, path: str) -> Iterable[str]:
        if self._files is None:
            self._files = [
                str(file) for file in SourceIndex(self._boundary, suffixes=JAVASCRIPT_SUFFIXES).all_files()
            ]
        if self._imported_by is None:
            self._imported_by = {}
            for file in self._files:
                for imported in {self.resolve(file, specifier) for specifier in self._specifiers_in(file)}:
                    if imported is not None:
                        self._imported_by.setdefault(imported, []).append(file)
        return self._imported_by.get(path, [])

    def invalidate(self, paths: set[str], layout_changed: bool) -> None:
        for path in paths:
            earlier = self._specifiers.pop(path, None)
            if earlier is not None and earlier != self._specifiers_in(path):
                self._imported_by = None
        if layout_changed:
            self._files = self._imported_by = None
            self._resolved.clear()

    def _specifiers_in(self, path: str) -> list[str]:
        if path not in self._specifiers:
            self._specifiers[path] = []
            with suppress(OSError):
                self._specifiers[path] = _RELATIVE_SPECIFIER.findall(self._sources.files.source(path).text)
        return self._specifiers[path]
