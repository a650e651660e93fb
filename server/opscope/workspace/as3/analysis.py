"""The models of a project's ActionScript, and which of its checks a change outdates."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from opscope.project.discovery import source_root
from opscope.project.library.library import open_library
from opscope.project.project import Project
from opscope.semantics.as3.binder import bind
from opscope.semantics.config import ConfigConstants
from opscope.semantics.dependencies import Dependencies, Recorder
from opscope.semantics.model import FileModel
from opscope.semantics.world import Module, World
from opscope.source.language import Semantics, language_by_suffix, semantics_of
from opscope.workspace.as3.assets import Assets
from opscope.workspace.as3.class_files import ClassFiles, PackagedFile
from opscope.workspace.as3.effects import Effects
from opscope.workspace.as3.libraries import MARKER_CLASSES, Libraries
from opscope.workspace.as3.linked import LinkedClasses
from opscope.workspace.as3.loader import Contents, ProjectLoader, Root
from opscope.workspace.as3.namespaces import Namespaces
from opscope.workspace.language_analysis import LanguageAnalysis, ProjectChanges
from opscope.workspace.sources import Sources

# A model is large and quick to make again. This many cover the files that an editor shows at once.
_MAX_KEPT_MODELS: Final = 8


class ActionScriptAnalysis(LanguageAnalysis):
    def __init__(
        self, project: Project, sources: Sources, defines: ConfigConstants, recorder: Recorder
    ) -> None:
        """Raises `ProjectError` for a library that cannot be read."""
        self._project: Final = project
        self._sources: Final = sources
        self._defines: Final = defines
        self._recorder: Final = recorder
        opened = [open_library(path) for path in project.libraries]
        self._libraries: Final = Libraries(
            opened,
            is_for_javascript=project.defines.get("COMPILE::JS") == "true",
            third_party=project.third_party_libraries,
        )
        self._class_files: Final = ClassFiles(sources)
        assets = Assets(sources.files, project.libraries, project.root)
        self._contents: Final = Contents(
            self._class_files,
            self._libraries,
            LinkedClasses(project.linkage),
            assets,
            Namespaces(project.manifests, opened),
        )
        # Each is by the file's own root, which is None where that is a configured source path.
        self._loaders: Final[dict[Root | None, ProjectLoader]] = {}
        self._worlds: Final[dict[Root | None, World]] = {}
        self._models: Final[dict[str, FileModel]] = {}  # The one used last is last.

    def model(self, path: str) -> FileModel:
        model = self._models.pop(path, None)
        if model is None:
            unit = self._sources.unit(path)
            with self._recorder.recording(Dependencies()):
                model = bind(unit, self._world(self._own_root(path)))
        self._models[path] = model
        if len(self._models) > _MAX_KEPT_MODELS:
            del self._models[next(iter(self._models))]
        return model

    def model_at(self, path: str, offset: int) -> FileModel:
        """Returns a model in which only the member at the offset is sure to be bound. It is not kept."""
        if path in self._models:
            return self._models[path]
        unit = self._sources.unit(path)
        with self._recorder.recording(Dependencies()):
            return bind(unit, self._world(self._own_root(path)), offset)

    def release(self, path: str) -> None:
        self._models.pop(path, None)

    def module(self, path: str) -> Module:
        """Returns what a file declares, which is quicker to get than its model. Raises `OSError`."""
        return self._world(self._own_root(path)).module(self._sources.summary(path).declarations)

    def shared_world(self) -> World:
        """Returns the world of the source paths and the libraries, which is no file's in particular."""
        return self._world(None)

    def packaged_files(self) -> list[PackagedFile]:
        return list(self._class_files.packaged_files())

    def includers(self, path: str) -> list[str]:
        """Returns the files that take this one in, directly or not."""
        chain = [path]
        for current in chain:
            chain += [includer for includer in self._class_files.includers(current) if includer not in chain]
        return chain[1:]

    def is_fragment(self, path: str) -> bool:
        has_package = self._sources.summary(path).package is not None
        return not has_package and (
            path in self._project.linkage.fragments or bool(self._class_files.includers(path))
        )

    def host(self, path: str) -> str | None:
        if not self.is_fragment(path):
            return path
        chain = [path]
        hosts: list[str] = []
        for current in chain:
            for includer in self._class_files.includers(current):
                if includer not in chain:
                    chain.append(includer)
                    if not self.is_fragment(includer):
                        hosts.append(includer)
                        if path in self._sources.summary(includer).texts:
                            return includer
        # Files that only include each other have no host, and each must report the cycle.
        is_cycle = not hosts and any(includer in chain for includer in self._class_files.includers(path))
        return path if is_cycle and self._sources.summary(path).has_broken_include else None

    def dependencies_of(self, model: FileModel) -> Dependencies:
        return model.dependencies

    def forget(self, changes: ProjectChanges) -> None:
        self._class_files.forget(changes.paths, changes.has_new_layout)
        if changes.has_new_layout:
            self._loaders.clear()
        for loader in self._loaders.values():
            loader.forget_texts()
        self._worlds.clear()
        self._models.clear()

    def outdated(self, checks: Mapping[str, Dependencies], changes: ProjectChanges) -> list[str]:
        # A file that could not be read has no summary to compare with.
        new_files = changes.came_or_went | (changes.paths & self._class_files.unreadable)
        if any(Path(path).stem in MARKER_CLASSES for path in new_files):
            return list(checks)
        effects = Effects(may_change_answers=changes.has_new_layout)
        for old in changes.stale:
            if semantics_of(old.path) is Semantics.ACTIONSCRIPT:
                effects.add_edit(old, self._sources.readable_summary(old.path))
        for path in new_files:
            language = language_by_suffix(path)
            if language is not None and language.semantics is Semantics.ACTIONSCRIPT:
                effects.add_file(path, self._sources.readable_summary(path) if language.is_parsed else None)
        return [path for path, read in checks.items() if self._is_reached(path, read, effects)]

    def _is_reached(self, path: str, read: Dependencies, effects: Effects) -> bool:
        if effects.reach_declarations(read):
            return True
        if not effects.need_project(read):
            return False
        root = self._own_root(path)
        return effects.reach_through_project(read, self._world(root), self._loader(root))

    def _own_root(self, path: str) -> Root | None:
        """Returns the root that the file's package starts from, unless that is a configured source path."""
        file, package = Path(path), self._sources.summary(path).package or ""
        folder = source_root(file, package)
        own = Root(file.parent, package) if folder is None else Root(folder)
        return None if own in map(Root, self._project.source_paths) else own

    def _loader(self, own_root: Root | None) -> ProjectLoader:
        if own_root not in self._loaders:
            project = self._project
            configured = [Root(path) for path in project.source_paths]
            roots = configured if own_root is None else [own_root, *configured]
            # Animate has further class paths in its preferences.
            are_listed = project.root is not None and bool(configured) and not project.documents
            may_guess = bool(roots) and (project.is_partial or not are_listed)
            sought = [each.name for each in project.missing] if are_listed else []
            self._loaders[own_root] = ProjectLoader(
                roots, self._contents, may_guess, sought, project.sdk_search, self._recorder
            )
        return self._loaders[own_root]

    def _world(self, own_root: Root | None) -> World:
        if own_root not in self._worlds:
            loader = self._loader(own_root)
            self._worlds[own_root] = World(loader, self._defines, self._project.dialect, self._recorder)
        return self._worlds[own_root]
