"""The fix that assigns `undefined` in place of a `delete`, so that the object keeps its shape."""

from opscope.ide.cursor import code_between, nodes_around
from opscope.ide.js.changes.inherited import inherited_names
from opscope.ide.js.changes.shape_fix import ShapeFix
from opscope.semantics.js.model import JsModel
from opscope.source.edit import Edit
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.tree import walk


def assignment_for_delete(model: JsModel, place: Span) -> ShapeFix | None:
    around = nodes_around(model, place.path, place.start)
    deletion = next((n for n in around if isinstance(n, ast.Unary) and n.operator == "delete"), None)
    # Elsewhere its result is used.
    if deletion is None or not isinstance(deletion.parent, ast.ExpressionStatement):
        return None
    target, text = deletion.operand, model.tree.source.text
    if not isinstance(target, ast.Member) or target.name.text in inherited_names(model):
        return None
    # `a?.b` cannot be assigned to, and a statement that starts with a bracket may join the one before.
    if "?." in code_between(model.tree, target.start, target.end) or text[target.start] in "([{`/":
        return None
    if any(isinstance(node, ast.FunctionExpression | ast.ClassExpression) for node in walk(target)):
        return None
    return ShapeFix(
        "Replace `delete` by assigning `undefined`",
        f"`in` and `Object.keys` will still find `{target.name.text}`; JSON still omits it",
        [Edit(deletion.span, f"{text[target.start : target.end]} = undefined")],
    )
