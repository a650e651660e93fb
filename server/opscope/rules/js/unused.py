"""Imports and variables that JavaScript code does not use."""

import re
from typing import Final

from opscope.rules.mentions import calls_eval
from opscope.rules.registry import JAVASCRIPT, RuleContext, also
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind
from opscope.semantics.model import FileModel, Use
from opscope.syntax import ast

# The code that a compiler makes of JSX uses these.
JSX_FACTORIES: Final = ("h", "jsx", "React", "Fragment", "createElement")

_WORD: Final = re.compile(r"[\w$]+")
_NOUNS: Final = {
    BindingKind.VAR: "variable",
    BindingKind.LET: "variable",
    BindingKind.CONST: "constant",
    BindingKind.FUNCTION: "function",
    BindingKind.CLASS: "class",
}


@also("unused-import", on=FileModel, languages=JAVASCRIPT)
def unused_javascript_import(ctx: RuleContext, model: JsModel) -> None:
    for binding in ctx.shared(_unread_bindings):
        if _is_imported(binding):
            ctx.report(binding.identifiers[0].span, None, f"`{binding.name}` is imported but not used")


@also("unused-local", on=FileModel, languages=JAVASCRIPT)
def unused_javascript_local(ctx: RuleContext, model: JsModel) -> None:
    for binding in ctx.shared(_unread_bindings):
        # What a classic script declares outside any function is there for other scripts.
        is_private = binding.is_local or model.tree.is_module
        if is_private and binding.kind in _NOUNS and not _is_imported(binding):
            message = f"the {_NOUNS[binding.kind]} `{binding.name}` is never read"
            ctx.report(binding.identifiers[0].span, None, message)


def _unread_bindings(model: FileModel) -> list[Binding]:
    unread = [
        binding
        for name, binding in model.declared.items()
        if isinstance(binding, Binding) and name is binding.identifiers[0]
        if binding.kind in _NOUNS or binding.kind is BindingKind.IMPORT
        if all(use.use is Use.WRITE for use in binding.uses)
        if not binding.name.startswith("_") and not any(map(_is_declared_for_effect, binding.identifiers))
    ]
    if not unread or calls_eval(model):
        return []
    mentioned = _names_outside_code(model)
    return [binding for binding in unread if binding.name not in mentioned]


def _is_declared_for_effect(name: ast.Identifier) -> bool:
    """Says whether the declaration does something even if nothing reads the name."""
    part: ast.Node = name
    while isinstance(part.parent, (ast.DefaultPattern, ast.PatternProperty)):
        part = part.parent
    pattern = part.parent
    if isinstance(pattern, ast.ArrayPattern) and pattern.elements[-1] is not part:
        return True  # It holds a place.
    if isinstance(pattern, ast.ObjectPattern) and isinstance(pattern.properties[-1], ast.RestPattern):
        return True  # It keeps a key out of the rest.
    statement = _statement_of(name)
    around = statement.parent
    return isinstance(around, ast.Export) or (isinstance(around, ast.ForIn) and around.target is statement)


def _statement_of(node: ast.Node) -> ast.Node:
    while not isinstance(node, ast.Statement) and node.parent is not None:
        node = node.parent
    return node


def _is_imported(binding: Binding) -> bool:
    """Says whether it comes from an `import`, or from a `require` at the top level."""
    if binding.kind is BindingKind.IMPORT or binding.is_local:
        return binding.kind is BindingKind.IMPORT
    variable: ast.Node | None = binding.identifiers[0]
    while variable is not None and not isinstance(variable, ast.Variable):
        variable = variable.parent
    value = None if variable is None else variable.value
    while isinstance(value, ast.Member):
        value = value.receiver
    return isinstance(value, ast.Call) and ast.dotted_parts(value.callee) == ["require"]


def _names_outside_code(model: FileModel) -> set[str]:
    """Returns the names that annotations, JSDoc tags and JSX need."""
    tree = model.unit.trees[0]
    names: set[str] = set()
    for node in model.nodes:
        if isinstance(node, ast.JsxElement):
            names.update(JSX_FACTORIES)
        elif isinstance(node, ast.TypeStatement):
            # The code in a namespace or an enum has no nodes.
            names.update(_WORD.findall(tree.source.text, node.start, node.end))
        elif isinstance(node, ast.Name) and node not in model.uses:
            is_after_dot = isinstance(node.parent, ast.Member) and node.parent.name is node
            if not is_after_dot:
                names.add(node.text)
    for span in tree.comments():
        comment = tree.source.text[span.start : span.end]
        if comment.startswith("/*"):
            names.update(_WORD.findall(comment.partition("@")[2]))
    return names
