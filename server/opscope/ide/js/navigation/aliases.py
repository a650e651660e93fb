"""Finds the uses of a name that an export gives with `as`."""

from collections.abc import Iterator

from opscope.ide.cursor import name_span
from opscope.ide.js.navigation.exports import (
    ExportAlias,
    alias_imported_by,
    alias_in,
    alias_mentioned,
    is_plain,
)
from opscope.ide.js.navigation.properties import mentions_in
from opscope.ide.js.navigation.variables import local_occurrences, search_importers
from opscope.ide.navigation.occurrences import Occurrence, References, Role
from opscope.semantics.js.model import JsModel
from opscope.syntax import ast
from opscope.workspace.workspace import Workspace


def alias_at(model: JsModel, node: ast.Node) -> ExportAlias | None:
    """Returns the alias of an export that the node declares or uses under the same name."""
    if isinstance(node, ast.ImportSpecifier):
        return alias_imported_by(model, node)
    binding = model.binding_of(node)
    if binding is not None:
        specifier = binding.identifiers[0].parent if binding.identifiers else None
        return alias_imported_by(model, specifier) if is_plain(specifier) else None
    if isinstance(node, ast.Name) and ast.whole_access(node) is not node:
        own = [each for each in mentions_in(model, node.text) if each.occurrence.node is node]
        return alias_mentioned(model, own[0], node.text) if own else None
    return alias_in(model, node) or alias_imported_by(model, node.parent)


def alias_references(
    workspace: Workspace, model: JsModel, alias: ExportAlias, everywhere: bool
) -> References:
    found = References(alias.name, [Occurrence(alias.span, alias.node, Role.DECLARATION)])
    home = model.program.model_at(alias.node)
    search_importers(workspace, model, home, found, lambda other: _uses_in(other, alias), everywhere)
    return found


def _uses_in(model: JsModel, alias: ExportAlias) -> Iterator[Occurrence]:
    def is_it(other: ExportAlias | None) -> bool:
        return other is not None and other.span == alias.span

    text = model.tree.source.text
    for node in model.nodes:
        if isinstance(node, ast.ImportSpecifier) and node.imported == alias.name:
            local = model.binding_of(node.local)
            if local is None or not is_it(alias_imported_by(model, node)):
                continue
            if is_plain(node):
                yield from local_occurrences(model, local, is_followed=True)
            else:
                yield Occurrence(name_span(node, text), node, Role.READ)
        elif isinstance(node, ast.ExportSpecifier) and is_it(alias_imported_by(model, node)):
            yield Occurrence(name_span(node.local, text), node.local, Role.READ)
    for mention in mentions_in(model, alias.name):
        if is_it(alias_mentioned(model, mention, alias.name)):
            yield mention.occurrence
