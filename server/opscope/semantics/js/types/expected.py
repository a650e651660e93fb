"""The type that the place of an expression asks for. It gives a callback's parameters their types."""

from opscope.semantics.js.extraction.sources import has_spread
from opscope.semantics.js.extraction.stores import STORING_OPERATORS, entry_name
from opscope.semantics.js.types import calls, members, signatures
from opscope.semantics.js.types.context import Overload
from opscope.semantics.js.types.file_types import FileTypes
from opscope.semantics.js.types.model import (
    ANYTHING,
    UNKNOWN,
    UNTYPED,
    Primitive,
    Standard,
    Tuple,
    Typed,
    Union,
)
from opscope.semantics.js.types.unions import element_at, is_known, union, without_nullish
from opscope.syntax import ast
from opscope.syntax.tree import enclosing_function


def expected_of(types: FileTypes, node: ast.Expression) -> Typed:
    parent = node.parent
    satisfied = types.model.written.satisfied_by(node)
    if satisfied is not None:
        return types.resolved(satisfied)
    if isinstance(parent, (ast.Call, ast.New)) and parent.callee is not node:
        position = parent.arguments.index(node)
        if has_spread(parent.arguments[:position]):
            return UNTYPED
        resolution = types.resolution_of(parent, reads_results=False)
        return types.callee_of(parent).with_types(calls.expected_at(resolution, position))
    if isinstance(parent, ast.Parenthesized):
        cast = types.written_type(parent)
        return cast if cast.is_annotated else expected_of(types, parent)
    if isinstance(parent, (ast.Variable, ast.Parameter)):
        return types.written_type(parent.pattern or parent.name)
    if isinstance(parent, ast.Assignment) and parent.value is node and parent.operator in STORING_OPERATORS:
        declared = types.written_type(parent.target)
        return declared if declared.is_annotated else types.required_of(parent.target)
    if isinstance(parent, ast.Return):
        return _expected_result(types, parent)
    return _expected_as_part(types, node)


def _expected_as_part(types: FileTypes, node: ast.Expression) -> Typed:
    parent = node.parent
    if isinstance(parent, (ast.Property, ast.ClassMember)) and parent.value is node:
        declared = types.written_type(parent)
        if declared.is_annotated or not isinstance(parent, ast.Property):
            return UNTYPED if parent.kind == "get" else declared
        name, literal = entry_name(parent), parent.parent
        if name is None or parent.kind in ("get", "set") or not isinstance(literal, ast.ObjectLiteral):
            return UNTYPED
        return members.member_type(types.resolver, expected_of(types, literal), name)
    if isinstance(parent, ast.ArrayLiteral):
        array = expected_of(types, parent)
        key = Primitive("number", text=str(parent.elements.index(node)))
        return (
            array.with_types(types.resolver.indexed(array.types, (key,)))
            if is_known(array.types)
            else UNTYPED
        )
    if isinstance(parent, ast.Logical) or (isinstance(parent, ast.Conditional) and parent.test is not node):
        return expected_of(types, parent)
    return types.written_type(node) if isinstance(parent, ast.Export) else UNTYPED


def _expected_result(types: FileTypes, statement: ast.Return) -> Typed:
    function = enclosing_function(statement)
    if function is None or function.is_generator:
        return UNTYPED
    result = types.written_type(function)
    if not result.is_annotated:
        result = result_by_type(types, _expected_function(types, function))
    return result.with_types(types.resolver.awaited(result.types)) if function.is_async else result


def written_function_type(types: FileTypes, function: ast.Function) -> Typed:
    """Returns the function's own `@type`."""
    return types.resolved(types.model.written.type_of_function(function))


def _expected_function(types: FileTypes, function: ast.Function) -> Typed:
    written = written_function_type(types, function)
    if written.is_annotated or not isinstance(function.parent, ast.FunctionExpression):
        return written
    return expected_of(types, function.parent)


def _overloads_in(types: FileTypes, expected: Union) -> list[Overload] | None:
    """Returns None if the type may be a function whose signature is not known."""
    found: list[Overload] = []
    for member in without_nullish(expected):
        if member is UNKNOWN or member == Standard("Function"):
            return None
        found += signatures.overloads_of(types.resolver, member, is_new=False)
    return found or None


def result_by_type(types: FileTypes, function: Typed) -> Typed:
    """Returns what a function of that type returns."""
    overloads = _overloads_in(types, function.types)
    if overloads is None:
        return UNTYPED
    results = [
        signatures.result_of(types.resolver, each, signatures.erased(each)).types for each in overloads
    ]
    return function.with_types(union(results))


def expected_this(types: FileTypes, function: ast.Function) -> Typed:
    """Returns the `this` of the function type that the place of a function asks for."""
    expected = _expected_function(types, function)
    seen = tuple([each for each in expected.types if each is not UNKNOWN])
    parts = [
        types.resolver.resolve(each.form.this_type, signatures.erased(each))
        for each in _overloads_in(types, seen) or []
        if each.form.this_type is not None
    ]
    return expected.with_types(without_nullish(union(parts)) or ANYTHING)


def expected_parameter(types: FileTypes, parameter: ast.Parameter) -> Typed:
    """Returns the type that a parameter with none of its own takes from the place of its function."""
    function = parameter.parent
    assert isinstance(function, ast.Function)
    expected = _expected_function(types, function)
    position = function.parameters.index(parameter)
    parts: list[Union] = [] if is_known(expected.types) else [ANYTHING]
    seen = tuple([each for each in expected.types if each is not UNKNOWN])
    for overload in _overloads_in(types, seen) or []:
        grounds = types.resolver.written_in(overload.environment.scope, ())
        expected = expected.through(grounds, is_annotated=grounds.is_annotated)
        passed = signatures.parameters_of(types.resolver, overload, signatures.erased(overload))
        if parameter.is_rest:
            rest = passed[position:]
            if rest:
                parts.append(rest[0].types if rest[0].is_rest else (Tuple(rest),))
            else:
                parts.append(ANYTHING)
        else:
            parts.append(element_at(passed, position) or ())
    return expected.with_types(union(parts) or ANYTHING)
