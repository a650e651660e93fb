"""Where a project's packages and configuration files are, and which files exist."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Final

from opscope.declarations.js.built_in import is_built_in
from opscope.project.js.file_names import CONFIG_NAMES, PACKAGE_JSON, PNPM_WORKSPACE, TSCONFIG_JSON
from opscope.project.js.manifest import NODE_MODULES, Manifest, is_relative, split_specifier, targets
from opscope.project.js.tsconfig import TsConfig
from opscope.project.paths import joined
from opscope.workspace.files import FileStore

JSON_SUFFIX: Final = ".json"
_CONFIG_SUFFIXES: Final = (JSON_SUFFIX, ".jsonc")
_YAML_ITEM: Final = re.compile(r"""^[ \t]*-[ \t]*["']?([^"'#\s\0]+)""", re.MULTILINE)
# How many folders deep a `**` among the workspaces reaches.
_MAX_WORKSPACE_DEPTH: Final = 3


def is_configuration(path: str) -> bool:
    """Whether a change of this file's text may change what an import names."""
    return path.endswith((*_CONFIG_SUFFIXES, PNPM_WORKSPACE))


def installed_package(path: str) -> str | None:
    """Returns the folder of the package in `node_modules` that holds the path."""
    above, marker, rest = path.rpartition(f"{os.sep}{NODE_MODULES}{os.sep}")
    return joined(above + marker, split_specifier(rest.replace(os.sep, "/"))[0]) if marker else None


class Layout:
    """Keeps its answers until `clear`. All that it reads goes through the store, which notices changes."""

    def __init__(self, files: FileStore, home: Path) -> None:
        """Real names are spelt as `home` is, if the way to that leads through a symbolic link."""
        self._files: Final = files
        self.home: Final = str(home)
        self._inside_home: Final = os.path.join(home, "")
        self._texts: Final[dict[str, str | None]] = {}
        self._names: Final[dict[str, frozenset[str]]] = {}
        self._manifests: Final[dict[str, Manifest | None]] = {}
        self._configs: Final[dict[str, TsConfig]] = {}
        self._nearest_configs: Final[dict[str, list[TsConfig]]] = {}
        self._config_of: Final[dict[str, TsConfig | None]] = {}
        self._module_folders: Final[dict[str, list[str]]] = {}
        self._workspaces: Final[dict[str, dict[str, str]]] = {}

    def clear(self) -> None:
        for kept in (
            *(self._texts, self._names, self._manifests, self._module_folders, self._workspaces),
            *(self._configs, self._nearest_configs, self._config_of),
        ):
            kept.clear()

    # ---- Files

    def text_of(self, path: str) -> str | None:
        """Returns the text of a file for which `is_configuration` holds."""
        if path not in self._texts:
            try:
                self._texts[path] = self._files.source(path).text
            except (OSError, ValueError):
                self._texts[path] = None
        return self._texts[path]

    def names_in(self, folder: str) -> frozenset[str]:
        """Returns those of the sources, TypeScript's among them, and of the configuration files."""
        if folder not in self._names:
            self._names[folder] = self._files.sources_in(folder) | self._files.listing(folder).module_files
        return self._names[folder]

    def folders_in(self, folder: str) -> frozenset[str]:
        return self._files.listing(folder).folders

    def has_file(self, path: str) -> bool:
        if path.endswith(_CONFIG_SUFFIXES):
            return self.text_of(path) is not None
        folder, name = os.path.split(path)
        return name in self.names_in(folder)

    def real_name(self, path: str) -> str:
        """Returns the path with its symbolic links followed, since node knows a module by its real path."""
        real = self._files.real_path(path)
        if real == path:
            return path
        for folder in (Path(self.home), *Path(self.home).parents):
            real_folder = self._files.real_path(str(folder))
            if Path(real).is_relative_to(real_folder):
                return str(folder / Path(real).relative_to(real_folder))
        return real

    def is_library(self, path: str) -> bool:
        """A project may itself lie in `node_modules`, which does not make its own files a library."""
        package = installed_package(path)
        return is_built_in(path) or (package is not None and package != installed_package(self._inside_home))

    def _is_in_project(self, folder: str) -> bool:
        """The folders around a project are not listed, since all kinds of files come and go there."""
        return f"{folder}{os.sep}".startswith(self._inside_home)

    def _text_in(self, folder: str, name: str) -> str | None:
        if self._is_in_project(folder) and name not in self.names_in(folder):
            return None
        return self.text_of(joined(folder, name))

    # ---- Packages

    def manifest(self, folder: str) -> Manifest | None:
        if folder not in self._manifests:
            text = self._text_in(folder, PACKAGE_JSON)
            self._manifests[folder] = None if text is None else Manifest(folder, text)
        return self._manifests[folder]

    def manifests_above(self, folder: str) -> list[Manifest]:
        return list(filter(None, map(self.manifest, _upwards(folder))))

    def scope(self, folder: str) -> Manifest | None:
        """Returns the nearest manifest."""
        return next(filter(None, map(self.manifest, _upwards(folder))), None)

    def module_folders(self, folder: str) -> list[str]:
        """Returns each `node_modules` in which a file of this folder finds packages, the nearest first."""
        if folder not in self._module_folders:
            parent, own = os.path.dirname(folder), joined(folder, NODE_MODULES)
            may_exist = not self._is_in_project(folder) or NODE_MODULES in self.folders_in(folder)
            found = [own] if may_exist and self.folders_in(own) else []
            self._module_folders[folder] = found + ([] if parent == folder else self.module_folders(parent))
        return self._module_folders[folder]

    def package_in(self, module_folder: str, name: str) -> str | None:
        """Returns the real name of a package's folder."""
        folder = module_folder
        for part in name.split("/"):
            if part not in self.folders_in(folder):
                return None
            folder = joined(folder, part)
        return self.real_name(folder)

    def package(self, folder: str, name: str) -> str | None:
        """Returns the folder of the package that a file in `folder` knows by this name."""
        installed = (self.package_in(each, name) for each in self.module_folders(folder))
        return next(filter(None, installed), None) or self.workspace_packages(folder).get(name)

    def workspace_packages(self, folder: str) -> dict[str, str]:
        """Returns the folder of each package of the monorepo, by name. They need not be installed."""
        if folder not in self._workspaces:
            parent, manifest = os.path.dirname(folder), self.manifest(folder)
            is_top = parent == folder or os.path.basename(folder) == NODE_MODULES
            outer = {} if is_top else self.workspace_packages(parent)
            self._workspaces[folder] = outer if manifest is None else outer | self._members_of(manifest)
        return self._workspaces[folder]

    def _members_of(self, root: Manifest) -> dict[str, str]:
        globs = root.workspaces() or _YAML_ITEM.findall(self._text_in(root.folder, PNPM_WORKSPACE) or "")
        left_out = {each for glob in globs if glob[0] == "!" for each in self._folders(root.folder, glob[1:])}
        folders = [each for glob in globs for each in self._folders(root.folder, glob)]
        members = [self.manifest(each) for each in folders if each not in left_out]
        return {each.name: self.real_name(each.folder) for each in members if each and each.name}

    def _folders(self, top: str, glob: str) -> list[str]:
        found = [top]
        for part in glob.split("/"):
            if part == "**":
                for _ in range(_MAX_WORKSPACE_DEPTH):
                    found = list(dict.fromkeys(found + self._children(found, "*")))
            elif part not in ("", "."):
                found = self._children(found, part)
        return found

    def _children(self, folders: list[str], pattern: str) -> list[str]:
        return [
            joined(folder, name)
            for folder in folders
            for name in sorted(self.folders_in(folder))
            if name != NODE_MODULES and not name.startswith(".") and fnmatchcase(name, pattern)
        ]

    # ---- jsconfig.json and tsconfig.json

    def config_of(self, path: str) -> TsConfig | None:
        """Returns, of the nearest and those that it refers to, one that covers the file if there is one."""
        if path not in self._config_of:
            nearest = [] if self.is_library(path) else self._configs_above(os.path.dirname(path))
            covering = [each for each in nearest if len(nearest) > 1 and each.covers(path)]
            self._config_of[path] = next(iter(covering + nearest), None)
        return self._config_of[path]

    def _configs_above(self, folder: str) -> list[TsConfig]:
        if folder not in self._nearest_configs:
            names = [name for name in CONFIG_NAMES if self._text_in(folder, name) is not None]
            found = [self._config(joined(folder, name)) for name in names]
            found += [self._config(path) for each in found for path in each.references]
            parent = os.path.dirname(folder)
            if not found and parent != folder and os.path.basename(folder) != NODE_MODULES:
                found = self._configs_above(parent)
            self._nearest_configs[folder] = found
        return self._nearest_configs[folder]

    def _config(self, path: str) -> TsConfig:
        if path not in self._configs:
            self._configs[path] = TsConfig(path, self.text_of, self._base_config)
        return self._configs[path]

    def _base_config(self, folder: str, specifier: str) -> str | None:
        if is_relative(specifier) or os.path.isabs(specifier):
            named = [joined(folder, specifier)]
        else:
            name, subpath = split_specifier(specifier)
            package = self.package(folder, name)
            manifest = None if package is None else self.manifest(package)
            if manifest is None:
                return None
            exported = targets(manifest.exports, f"./{subpath}".rstrip("/"), ("node", "require", "types"))
            direct = subpath or manifest.text("tsconfig") or TSCONFIG_JSON
            named = [joined(manifest.folder, each) for each in (*exported, direct)]
        files = [file for each in named for file in (each, each + JSON_SUFFIX, joined(each, TSCONFIG_JSON))]
        return next((each for each in files if each.endswith(_CONFIG_SUFFIXES) and self.has_file(each)), None)


def _upwards(folder: str) -> list[str]:
    """Returns the folder and those above it, as far as a `node_modules`."""
    found: list[str] = []
    while os.path.basename(folder) != NODE_MODULES and folder not in found[-1:]:
        found.append(folder)
        folder = os.path.dirname(folder)
    return found
