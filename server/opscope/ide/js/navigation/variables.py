"""Finds the uses of a JavaScript variable, through imports and exports."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Final

from opscope.ide.cursor import name_span
from opscope.ide.js.navigation.exports import alias_imported_by, alias_mentioned, is_plain, star_clashes
from opscope.ide.js.navigation.properties import mentions_in
from opscope.ide.navigation.occurrences import Obstacle, Occurrence, References, Role, strings_naming
from opscope.ide.words import whole_word
from opscope.semantics.js.exports import Exported, find_export, origin_of
from opscope.semantics.js.idioms import GLOBAL_OBJECTS
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind
from opscope.semantics.resolution import Outcome, Query
from opscope.syntax import ast
from opscope.syntax.js.es5 import is_in_annotation
from opscope.workspace.workspace import Workspace

_COMMONJS: Final = ("module", "exports", "require")
_EXPORT_ALL: Final = re.compile(r"\bexport\s*\*")
_ALIASES: Final = ("@/", "#", "~", "/", ".")


def binding_at(model: JsModel, node: ast.Node) -> Binding | None:
    """Returns the variable that a rename here would change. An import with no alias gives its origin."""
    if isinstance(node, ast.ImportSpecifier):
        local = model.binding_of(node.local)
        origin = None if local is None else origin_of(model, local)
        return origin if isinstance(origin, Binding) else None
    statement = node.parent.parent if isinstance(node.parent, ast.ExportSpecifier) else None
    if isinstance(statement, ast.ExportList) and statement.source and isinstance(node, ast.StringLiteral):
        source = model.program.imported(statement.source)
        origin = None if source is None else find_export(source, node.value)
        return origin if isinstance(origin, Binding) else None
    binding = model.binding_of(node) or named_in_annotation(model, node)
    if (
        binding is None
        or binding.kind is not BindingKind.IMPORT
        or not is_plain(binding.identifiers[0].parent)
    ):
        return binding
    origin = origin_of(model, binding)
    return origin if isinstance(origin, Binding) and origin.name == binding.name else binding


def named_in_annotation(model: JsModel, node: ast.Node) -> Binding | None:
    if not isinstance(node, ast.Name) or node in model.uses or not is_in_annotation(node):
        return None
    symbol = model.scope_at(node).lookup(Query(node.text)).symbol
    return symbol if isinstance(symbol, Binding) else None


def variable_references(
    workspace: Workspace, model: JsModel, binding: Binding, everywhere: bool
) -> References:
    if not binding.identifiers:
        return References(binding.name, obstacles=[Obstacle("the language defines it")])
    home = model.program.model_at(binding.identifiers[0])
    found = References(binding.name, is_local=binding.is_local or binding.kind is BindingKind.IMPORT)
    if everywhere or home is model:
        found.occurrences += local_occurrences(home, binding)
        found.obstacles += _obstacles(home, binding)
    search_importers(
        workspace,
        model,
        home,
        found,
        lambda other: _occurrences_in_other_file(other, home, binding),
        everywhere,
    )
    return found


def search_importers(
    workspace: Workspace,
    model: JsModel,
    home: JsModel,
    found: References,
    uses_in: Callable[[JsModel], Iterable[Occurrence]],
    everywhere: bool,
) -> None:
    """Adds the uses of a name of `home` to `found`. Without `everywhere`, only `model` is searched."""
    paths = {model.unit.path}
    package = workspace.analysis(home.unit.path).javascript.modules.package_of(home.unit.path)
    if everywhere and not found.is_local:
        paths.update(home.program.loader.importers(home.unit.path))
        paths.update(workspace.search(whole_word(found.name), home.unit.path))
    for path in [] if found.is_local else sorted(paths):
        other = workspace.model(path)
        assert isinstance(other, JsModel)
        found.occurrences += uses_in(other)
        found.obstacles += _unseen_uses(other, home, found.name, package)
        found.obstacles += [
            Obstacle("a syntax error may hide a use", p.span) for p in other.unit.syntax_problems
        ]
    unique = {occurrence.span: occurrence for occurrence in reversed(found.occurrences)}
    found.occurrences = [unique[span] for span in sorted(unique)]
    exporters = {each.span.path for each in found.renamed if _is_exported(each)}
    for path in workspace.search(_EXPORT_ALL, home.unit.path) if everywhere and exporters else ():
        other = workspace.model(path)
        assert isinstance(other, JsModel)
        found.clashes += star_clashes(other, found.name, exporters)


def _is_exported(occurrence: Occurrence) -> bool:
    """Says whether the occurrence is the name under which its module exports something."""
    node = occurrence.node
    if isinstance(node, ast.ExportSpecifier | ast.ExportAll):
        return True
    if isinstance(node.parent, ast.ExportSpecifier):
        return node.parent.end == node.end
    statement = node
    while statement.parent is not None and not isinstance(statement, ast.Export):
        statement = statement.parent
    return (
        isinstance(statement, ast.Export)
        and not statement.is_default
        and node in ast.declared_names(statement.value)
    )


def local_occurrences(model: JsModel, binding: Binding, is_followed: bool = False) -> list[Occurrence]:
    """Returns the uses of a variable in its own file.

    `is_followed` says that it is an import which is renamed along with its origin.
    """
    name = binding.name
    roles: dict[ast.Node, Role] = dict.fromkeys(
        binding.identifiers, Role.READ if is_followed else Role.DECLARATION
    )
    for use in binding.uses:
        roles[use.name] = Role.WRITE if use.is_store else Role.READ
    for node in model.nodes:
        if isinstance(node, ast.Name) and node.text == name and named_in_annotation(model, node) is binding:
            roles[node] = Role.READ
    is_alone = binding.kind is BindingKind.IMPORT and not is_followed
    found = []
    for node, role in roles.items():
        before = ""
        if _is_shorthand(node):
            before = f"{name}: "
        elif is_alone and is_plain(node.parent):
            before = f"{name} as "
        keeps_export = (
            is_alone and isinstance(node.parent, ast.ExportSpecifier) and node.parent.end == node.end
        )
        found.append(Occurrence(node.span, node, role, before, f" as {name}" if keeps_export else ""))
    return found


def _is_shorthand(node: ast.Node) -> bool:
    parent = node.parent
    if isinstance(parent, ast.DefaultPattern) and parent.target is node:
        parent = parent.parent
    if isinstance(parent, ast.PatternProperty):
        return parent.key.start == node.start and not parent.is_computed
    return isinstance(parent, ast.Property) and parent.kind == "shorthand"


def _obstacles(model: JsModel, binding: Binding) -> Iterator[Obstacle]:
    for use in binding.uses:
        if use.resolution.outcome is Outcome.DYNAMIC:
            suspect = Occurrence(use.name.span, use.name, Role.READ)
            yield Obstacle("inside `with`, a name may mean it", suspect.span, suspect=suspect)
    for use in model.uses.values():
        if use.name.text == "eval" and use.scope.lookup(Query(binding.name)).symbol is binding:
            yield Obstacle("`eval` may use it", use.name.span)
    for problem in model.unit.syntax_problems[:1]:
        yield Obstacle("a syntax error may hide a use", problem.span)


def _unseen_uses(model: JsModel, home: JsModel, name: str, package: str | None) -> Iterator[Obstacle]:
    specifiers = [node for node in model.nodes if isinstance(node, ast.ImportSpecifier)]
    for node in specifiers:
        source = node.parent.source if isinstance(node.parent, ast.ModuleImport) else None
        if source is None or node.imported not in (name, "*") or model.program.imported(source) is not None:
            continue
        # A bundler's alias or a workspace's own package, and not one that was installed.
        is_own_package = package is not None and f"{source.value}/".startswith(f"{package}/")
        is_named_alike = Path(source.value).stem == Path(home.unit.path).stem
        if source.value.startswith(_ALIASES) or is_own_package or is_named_alike:
            yield Obstacle("an import that opscope cannot follow may mean it", node.span)
    if not home.tree.is_module or any(node.imported == "*" for node in specifiers):
        keys = [
            n
            for n in model.nodes
            if not (isinstance(n, ast.StringLiteral) and isinstance(n.parent, ast.ExportSpecifier))
        ]
        yield from strings_naming(keys, name)


def _occurrences_in_other_file(model: JsModel, home: JsModel, binding: Binding) -> Iterator[Occurrence]:
    name, text = binding.name, model.tree.source.text
    declared = binding.identifiers[0].span

    def is_it(exported: Exported | None) -> bool:
        return isinstance(exported, Binding) and exported.identifiers[0].span == declared

    for node in model.nodes:
        if isinstance(node, ast.ImportSpecifier):
            local = model.binding_of(node.local)
            if local is not None and is_it(origin_of(model, local)):
                has_its_name = node.imported == name and alias_imported_by(model, node) is None
                if has_its_name and not is_plain(node):
                    yield Occurrence(name_span(node, text), node, Role.READ)
                is_alias = not (has_its_name and is_plain(node))
                yield from (
                    each._replace(is_alias=is_alias)
                    for each in local_occurrences(model, local, is_followed=True)
                )
        elif isinstance(node, ast.ExportList) and node.source is not None:
            source = model.program.imported(node.source)
            for key in [each.local for each in node.specifiers if ast.key_text(each.local) == name]:
                if (
                    source is not None
                    and is_it(find_export(source, name))
                    and not alias_imported_by(model, key.parent)
                ):
                    yield Occurrence(name_span(key, text), key, Role.READ)
    if home.tree.is_module:
        for mention in mentions_in(model, name):
            if declared in mention.definitions and alias_mentioned(model, mention, name) is None:
                yield mention.occurrence
    elif not any(use.name.text in _COMMONJS for use in home.uses.values()):
        # The top level of a classic script is shared by all the scripts of a page.
        is_property = binding.kind in (BindingKind.VAR, BindingKind.FUNCTION)
        for node in model.nodes if is_property else ():
            if isinstance(node, ast.Member) and node.name.text == name and _is_window(model, node.receiver):
                yield Occurrence(node.name.span, node.name, Role.READ)
        for use in model.uses.values():
            if use.name.text == name and use.resolution.symbol is None:
                yield Occurrence(use.name.span, use.name, Role.READ, f"{name}: " * _is_shorthand(use.name))


def _is_window(model: JsModel, receiver: ast.Expression) -> bool:
    """A wrapper may be passed the global object, but `var self = this` makes the name mean another."""
    if not isinstance(receiver, ast.Name) or receiver.text not in GLOBAL_OBJECTS:
        return False
    binding = model.binding_of(receiver)
    return binding is None or binding.is_parameter
