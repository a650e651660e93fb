"""The early errors among the members of a class."""

from opscope.syntax import ast
from opscope.syntax.js.early_errors import Reporter


def check_members(report: Reporter, node: ast.ClassExpression) -> dict[str, ast.ClassMember]:
    """Returns the private names that the class declares."""
    private: dict[str, ast.ClassMember] = {}
    completed_pairs: set[str] = set()
    has_constructor = False
    for member in node.members:
        if not isinstance(member, ast.ClassMember) or member.is_computed:
            continue
        name = ast.key_text(member.key) or ""
        if isinstance(member.key, ast.Name):
            earlier = private.setdefault(name, member)
            is_pair = {earlier.kind, member.kind} == {"get", "set"} and earlier.is_static == member.is_static
            if name == "#constructor":
                report.error(member.key, "a private member cannot be named `#constructor`")
            elif earlier is not member and (not is_pair or name in completed_pairs):
                report.error(member.key, f"`{name}` is already declared")
            elif is_pair:
                completed_pairs.add(name)
        elif member.is_static and name == "prototype":
            report.error(member.key, "a static member cannot be named `prototype`")
        elif name == "constructor" and (member.kind == "field" or not member.is_static):
            if not _is_plain_constructor(member):
                report.error(member.key, "`constructor` must be a plain method")
            elif has_constructor:
                report.error(member.key, "a class can have only one constructor")
            has_constructor = True
    return private


def check_accessor(report: Reporter, kind: str, function: ast.Function) -> None:
    parameters = function.parameters
    if kind == "get" and parameters:
        report.error(parameters[0], "a getter cannot have parameters")
    elif kind == "set" and (len(parameters) != 1 or parameters[0].is_rest):
        report.error(function, "a setter must have exactly one parameter")


def _is_plain_constructor(member: ast.ClassMember) -> bool:
    value = member.value
    if member.kind != "constructor" or not isinstance(value, ast.FunctionExpression):
        return False
    return not value.function.is_async and not value.function.is_generator
