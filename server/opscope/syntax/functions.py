"""What the syntax alone says about a function or a class: its name, its `this` and its constructor."""

from opscope.syntax import ast


def name_of(node: ast.Node) -> str:
    """Returns the name of a function, a class or a literal, or else of what it is assigned to."""
    if isinstance(node, (ast.Function, ast.ClassExpression)) and node.name is not None and node.name.text:
        return node.name.text
    expression = node.parent if isinstance(node, ast.Function) else node
    if isinstance(expression, ast.FunctionDefinition):
        return expression.name.text
    parent = None if expression is None else expression.parent
    if isinstance(parent, ast.Variable):
        return parent.name.text
    if isinstance(parent, (ast.Property, ast.ClassMember)):
        return ast.key_text(parent.key) or ""
    parts = ast.dotted_parts(parent.target) if isinstance(parent, ast.Assignment) else []
    if parent is not None and parts == ["module", "exports"]:
        return name_of(parent) or "exports"  # As in `var Ship = module.exports = function`.
    return parts[-1] if parts else ""


def home_of_this(node: ast.Node) -> ast.Node | None:
    """Returns the function, the class member or the static block whose `this` the node sees."""
    current = node.parent
    while current is not None:
        if isinstance(current, (ast.ClassMember, ast.StaticBlock)):
            return current
        if isinstance(current, ast.Function) and not current.is_arrow:
            member = None if current.parent is None else current.parent.parent
            return member if isinstance(member, ast.ClassMember) else current
        current = current.parent
    return None


def constructor_of(node: ast.ClassExpression) -> ast.Function | None:
    for member in node.members:
        if isinstance(member, ast.ClassMember) and member.kind == "constructor":
            return member.value.function if isinstance(member.value, ast.FunctionExpression) else None
    return None


def has_strict_directive(text: str, body: list[ast.Statement]) -> bool:
    for statement in body:
        if not isinstance(statement, ast.ExpressionStatement) or not isinstance(
            statement.expression, ast.StringLiteral
        ):
            return False
        if text[statement.expression.start + 1 : statement.expression.end - 1] == "use strict":
            return True
    return False
