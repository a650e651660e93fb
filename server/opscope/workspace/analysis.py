"""The analysis of one project, done on demand and kept while it holds."""

from pathlib import Path
from typing import Final

from opscope.project.discovery import source_root
from opscope.project.errors import ProjectError
from opscope.project.library.library import open_library
from opscope.project.project import Project
from opscope.rules.run import check_file, check_syntax
from opscope.rules.selection import OFF, RuleSelection, select_rules
from opscope.rules.warnings.performance import SHAPE_RULES
from opscope.semantics.binder import bind
from opscope.semantics.config import BadDefineError, config_constants
from opscope.semantics.expansion import Unit
from opscope.semantics.js.program import JsProgram
from opscope.semantics.model import FileModel
from opscope.semantics.world import Module, World
from opscope.source.diagnostic import Diagnostic, Severity
from opscope.syntax.parse import is_javascript
from opscope.workspace.files import FileStore
from opscope.workspace.libraries import Libraries
from opscope.workspace.loader import ProjectLoader, Root
from opscope.workspace.modules import ModuleResolver
from opscope.workspace.sources import Sources

# A model is large and quick to make again. This many cover the files that an editor shows at once.
_MAX_KEPT_MODELS: Final = 8


class ProjectAnalysis:
    def __init__(self, project: Project, boundary: Path, rules: RuleSelection, files: FileStore) -> None:
        """Other source roots are looked for inside `boundary`. Raises `ProjectError`."""
        self.project: Final = project
        self.rules: Final = rules
        try:
            self._defines: Final = config_constants(project.defines)
        except BadDefineError as error:
            raise ProjectError(next(iter(project.config_files), None), str(error)) from None
        self.inputs: Final = {str(path) for path in (*project.config_files, *project.libraries)}
        for path in self.inputs:
            files.watch(path)
        self._libraries: Final = Libraries([open_library(path) for path in project.libraries])
        outside = [path for path in project.source_paths if not path.is_relative_to(boundary)]
        self._sources: Final = Sources(files, self._defines, [boundary, *outside])
        self.modules: Final = ModuleResolver(self._sources, boundary)
        self._javascript: JsProgram | None = None
        self._worlds: Final[dict[Root | None, World]] = {}
        self._models: Final[dict[str, FileModel]] = {}
        self._diagnostics: Final[dict[str, list[Diagnostic]]] = {}

    def model(self, path: str) -> FileModel:
        """For an included fragment, that of a file that includes it. Raises `OSError`."""
        unit = self._host(path) or self._sources.unit(path)
        if is_javascript(path):
            self._javascript = self._javascript or JsProgram(
                self.modules, self._world(unit), self.project.shape_limit
            )
            return self._javascript.model(path)
        model = self._models.pop(unit.path, None) or bind(unit, self._world(unit))
        self._models[unit.path] = model
        if len(self._models) > _MAX_KEPT_MODELS:
            del self._models[next(iter(self._models))]
        return model

    def unit(self, path: str) -> Unit:
        """The file by itself, parsed but not bound. Raises `OSError`."""
        return self._sources.unit(path)

    def module(self, path: str) -> Module:
        """What an ActionScript file declares, which is quicker to get than its model. Raises `OSError`."""
        unit = self._sources.unit(path)
        return self._world(unit).module(unit.declarations)

    def files(self, is_javascript: bool) -> list[str]:
        return self.modules.files() if is_javascript else [str(file) for file in self._sources.all_files()]

    def includers(self, path: str) -> list[str]:
        """The files that take this one in, directly or not."""
        chain = [path]
        for current in chain:
            chain += [includer for includer in self._sources.includers(current) if includer not in chain]
        return chain[1:]

    def is_fragment(self, path: str) -> bool:
        if is_javascript(path):
            return False
        has_package = self._sources.unit(path).declarations.package is not None
        return not has_package and bool(self._sources.includers(path))

    def diagnostics(self, path: str) -> list[Diagnostic]:
        """Those of the file and of the fragments that it includes. Raises `OSError`."""
        host = self._host(path)
        if host is None:
            return check_syntax(self._sources.unit(path), self.rules)
        found = self._diagnostics.get(host.path)
        if found is None:
            found = check_file(self.model(host.path), self.rules, self.project.is_strict)
            self._diagnostics[host.path] = found
        return found if host.path == path else [d for d in found if d.span.path == path]

    def errors(self, path: str) -> list[Diagnostic]:
        """What would stop a build, whichever rules the project has chosen."""
        rules: RuleSelection = {
            rule: rule.severity for rule in select_rules(None, (), {}) if rule.severity is Severity.ERROR
        }
        return check_file(self.model(path), rules, self.project.is_strict)

    def shape_hints(self, path: str) -> list[Diagnostic]:
        """For an editor, which has these rules on unless the project turns them off."""
        lint = self.project.lint
        names = [name for name in SHAPE_RULES if lint.severity.get(name) != OFF]
        rules = select_rules(names, lint.ignore, lint.severity)
        return [found for found in check_file(self.model(path), rules, True) if found.rule in SHAPE_RULES]

    def invalidate(self, paths: set[str], layout_changed: bool) -> None:
        """Other files keep their diagnostics unless a change can be seen from outside its own file."""
        stale = self._sources.parsed_units_reading(paths)
        for unit in stale:
            self._sources.forget(unit)
            self._diagnostics.pop(unit.path, None)
        self._worlds.clear()
        self._models.clear()
        self._javascript = None
        self.modules.invalidate(paths, layout_changed)
        earlier = self._diagnostics.copy()
        self._diagnostics.clear()
        if layout_changed or any([self._sources.is_unlisted(path) for path in paths]):
            self._sources.forget_layout()
        elif not self._sources.update_inclusions(paths) and not any(map(self._looks_different, stale)):
            for path, found in earlier.items():
                is_script_affected = is_javascript(path) and any(map(is_javascript, paths))
                if not is_script_affected and not any(r.span.path in paths for d in found for r in d.related):
                    self._diagnostics[path] = found

    def _looks_different(self, old: Unit) -> bool:
        try:
            new = self._sources.unit(old.path)
        except OSError:
            return True
        return new.declarations != old.declarations or _is_excused(new) != _is_excused(old)

    def _host(self, path: str) -> Unit | None:
        """The unit that the file is checked as part of. None for a fragment that no unit takes in."""
        if not self.is_fragment(path):
            return self._sources.unit(path)
        chain = [path]
        hosts: list[str] = []
        for current in chain:
            for includer in self._sources.includers(current):
                if includer not in chain and not includer.endswith(".mxml"):
                    chain.append(includer)
                    if not self.is_fragment(includer):
                        hosts.append(includer)
                        unit = self._sources.unit(includer)
                        if any(tree.source.path == path for tree in unit.trees):
                            return unit
        # Files that only include each other have no host, and each must report the cycle.
        is_cycle = not hosts and any(includer in chain for includer in self._sources.includers(path))
        unit = self._sources.unit(path)
        return unit if is_cycle and unit.include_problems else None

    def _world(self, unit: Unit) -> World:
        file = Path(unit.path)
        package = unit.declarations.package or ""
        folder = source_root(file, package)
        own = Root(file.parent, package) if folder is None else Root(folder)
        configured = [Root(path) for path in self.project.source_paths]
        key = None if own in configured else own
        world = self._worlds.get(key)
        if world is None:
            roots = configured if key is None else [own, *configured]
            may_guess = self.project.root is None or not configured
            loader = ProjectLoader(roots, self._sources, self._libraries, may_guess, self.project.sdk_search)
            world = self._worlds[key] = World(loader, self._defines)
        return world


def _is_excused(unit: Unit) -> bool:
    """Whether the file lacks the definition that its path promises, but is too broken to be sure."""
    file = Path(unit.path)
    keeps_promise = any(
        d.name == file.stem and d.package is not None and source_root(file, d.package) is not None
        for d in unit.declarations.definitions
    )
    return not keeps_promise and bool(unit.syntax_problems or unit.include_problems)
