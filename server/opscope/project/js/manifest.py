"""What a `package.json` says of the files that its package offers."""

import os
from collections.abc import Collection, Iterator
from typing import Final

from opscope.project.js.json_files import JsonObject, as_object, as_text, as_texts, read_object
from opscope.project.js.patterns import admits_typescript, best_match, substitutes
from opscope.project.paths import joined

NODE_MODULES: Final = "node_modules"
_DEPENDENCY_FIELDS: Final = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
_VERSIONED_TYPES: Final = "types@"


class Manifest:
    def __init__(self, folder: str, text: str) -> None:
        self.folder: Final = folder
        self._fields: Final = read_object(text)
        self.name: Final = self.text("name")
        self.is_module: Final = self.text("type") == "module"
        self.exports: Final = _by_subpath(self._fields.get("exports"))
        self.imports: Final = as_object(self._fields.get("imports"))

    def text(self, field: str) -> str | None:
        return as_text(self._fields.get(field))

    def dependencies(self) -> list[str]:
        names = [name for field in _DEPENDENCY_FIELDS for name in as_object(self._fields.get(field))]
        return list(dict.fromkeys(filter(as_text, names)))

    def workspaces(self) -> list[str]:
        """Returns the globs of the folders that hold the packages of a monorepo."""
        listed = self._fields.get("workspaces")
        return as_texts(listed) or as_texts(as_object(listed).get("packages")) or []

    def versioned_paths(self, path: str) -> list[str]:
        """Returns the paths that `typesVersions` puts in the place of one in the package."""
        for versions, table in as_object(self._fields.get("typesVersions")).items():
            if admits_typescript(versions):
                relative = os.path.relpath(path, self.folder).replace(os.sep, "/")
                return [joined(self.folder, each) for each in substitutes(as_object(table), relative)]
        return []


def _by_subpath(exports: object) -> JsonObject:
    if isinstance(exports, dict) and any(key.startswith(".") for key in exports):
        return exports
    return {".": exports} if exports else {}


def targets(table: JsonObject, name: str, conditions: Collection[str]) -> Iterator[str]:
    """Yields what `exports` or `imports` has for the name, the first choice first."""
    match = best_match(table, name)
    pending = [] if match is None else [table[match[0]]]
    while pending and match is not None:
        target = pending.pop()
        if target is None:
            return  # The package hides this name.
        if isinstance(target, list):
            pending += reversed(target)
        elif isinstance(target, dict):
            pending += reversed([each for key, each in target.items() if _is_met(key, conditions)])
        elif text := as_text(target):
            yield text.replace("*", match[1])


def _is_met(condition: str, conditions: Collection[str]) -> bool:
    if condition.startswith(_VERSIONED_TYPES):
        return "types" in conditions and admits_typescript(condition.removeprefix(_VERSIONED_TYPES))
    return condition == "default" or condition in conditions


def split_specifier(specifier: str) -> tuple[str, str]:
    """`@a/b` and `c/d` for `@a/b/c/d`."""
    parts = specifier.split("/")
    count = 2 if specifier.startswith("@") else 1
    return "/".join(parts[:count]), "/".join(parts[count:])


def types_package(name: str) -> str:
    """`@types/a__b` for `@a/b`."""
    return "@types/" + (name[1:].replace("/", "__") if name.startswith("@") else name)


def is_relative(specifier: str) -> bool:
    return f"{specifier}/".startswith(("./", "../"))
