"""Tells whether a JavaScript name is a variable or a property, and finds its uses."""

from opscope.ide.cursor import is_key
from opscope.ide.js.descriptions import declarations_at
from opscope.ide.js.navigation.aliases import alias_at, alias_references
from opscope.ide.js.navigation.properties import property_references
from opscope.ide.js.navigation.variables import binding_at, variable_references
from opscope.ide.navigation.occurrences import References
from opscope.semantics.js.model import JsModel
from opscope.syntax import ast
from opscope.workspace.workspace import Workspace


def references_of(
    workspace: Workspace, model: JsModel, node: ast.Node, everywhere: bool
) -> References | None:
    if (alias := alias_at(model, node)) is not None:
        return alias_references(workspace, model, alias, everywhere)
    binding = binding_at(model, node)
    if binding is None and ast.whole_access(node) is not node:
        # In `shapes.area`, where `shapes` is a whole module, `area` is a variable of that.
        exported = [each for each in declarations_at(model, node) if isinstance(each, ast.Identifier)]
        binding = model.program.model_at(exported[0]).binding_of(exported[0]) if exported else None
    if binding is not None:
        return variable_references(workspace, model, binding, everywhere)
    is_property = (
        is_key(node)
        or ast.whole_access(node) is not node
        or (isinstance(node, ast.Name) and node.text[0] == "#")
    )
    return property_references(workspace, model, node, everywhere) if is_property else None
