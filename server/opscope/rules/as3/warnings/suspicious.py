"""Expressions and statements that seldom do what they seem to."""

from collections.abc import Callable
from typing import Final

from opscope.declarations.model import FunctionKind
from opscope.rules.as3.suggestions import advise_on_member
from opscope.rules.places import has_dynamic_receiver, name_span, operator_span
from opscope.rules.registry import RuleContext, also, rule
from opscope.semantics.as3.operators import COMPARISON_OPERATORS
from opscope.semantics.model import Conversion, FileModel, NameUse, Purpose, Use
from opscope.semantics.resolution import Outcome
from opscope.semantics.symbols import FunctionSymbol
from opscope.semantics.types import NULL, InstanceType, Type
from opscope.source.diagnostic import Fix, Severity
from opscope.source.edit import Edit
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.tree import enclosing_function

# Dynamic for the sake of JavaScript, though code hardly ever adds to them.
_NOMINALLY_DYNAMIC: Final = ("Date", "RegExp", "Error")
_PROTOTYPE_MEMBERS: Final = (
    "toString",
    "toLocaleString",
    "valueOf",
    "toJSON",
    "constructor",
    "setPropertyIsEnumerable",
)


@rule("nan-comparison", on=ast.Binary, codes=(1098,), severity=Severity.WARNING)
def nan_comparison(ctx: RuleContext, node: ast.Binary) -> None:
    """Finds a comparison with `NaN`.

    `NaN` equals nothing, not even itself, so the result never varies.

    Bad: `speed == NaN`. Good: `isNaN(speed)`.
    """
    report_nan_comparison(ctx, node, _is_nan, 1098, "isNaN")


def report_nan_comparison(
    ctx: RuleContext,
    node: ast.Binary,
    is_nan: Callable[[FileModel, ast.Expression], bool],
    code: int | None,
    function: str,
) -> None:
    if node.operator not in COMPARISON_OPERATORS:
        return
    if is_nan(ctx.model, node.right):
        tested = node.left
    elif is_nan(ctx.model, node.left):
        tested = node.right
    else:
        return
    is_negated = node.operator.startswith("!")
    fix = None
    if is_negated or node.operator.startswith("="):
        call = f"!{function}(" if is_negated else f"{function}("
        edits = (
            Edit(Span(node.path, node.start, tested.start), call),
            Edit(Span(node.path, tested.end, node.end), ")"),
        )
        fix = Fix(f"Change to `{call}…)`", edits, is_safe=False)
    message = f"a comparison with `NaN` is always {'true' if is_negated else 'false'}"
    ctx.report(node.span, code, message, f"use `{function}()`", fix=fix)


def _is_nan(model: FileModel, node: ast.Expression) -> bool:
    symbol = model.symbol_of(ast.unparenthesized(node))
    if symbol is None or symbol.name != "NaN":
        return False
    return (
        symbol.declaration.package == ""
        if symbol.owner is None
        else symbol.owner.instance.builtin == "Number"
    )


@rule("impossible-comparison", on=ast.Binary, codes=(1012, 1096), severity=Severity.WARNING)
def impossible_comparison(ctx: RuleContext, node: ast.Binary) -> None:
    """Finds a comparison with `undefined` or `null` of a value that can never be that.

    Only `*` holds `undefined`. Numbers and Booleans cannot be `null`.

    Bad: `name == undefined` for a `String`. Good: `name == null`.
    """
    if node.operator not in COMPARISON_OPERATORS:
        return
    model = ctx.model
    for side, other in ((node.left, node.right), (node.right, node.left)):
        symbol = model.symbol_of(side)
        declared = _type_of_either_branch(model, other)
        is_undefined = symbol is not None and symbol.name == "undefined" and symbol.declaration.package == ""
        is_error = ctx.is_strict and model.type_of(other).is_numeric  # For `incompatible-comparison`.
        if is_undefined and not model.type_of(other).is_untyped:
            advice = None if _is_never_null(declared) else "compare with `null`"
            ctx.report(node.span, 1012, f"`{declared.name}` is never `undefined`", advice)
        elif model.type_of(side) is NULL and _is_never_null(declared) and not is_error:
            ctx.report(node.span, 1096, f"`{declared.name}` is never `null`")


def _is_never_null(declared: Type) -> bool:
    return declared.is_numeric or declared.builtin == "Boolean"


def _type_of_either_branch(model: FileModel, node: ast.Expression) -> Type:
    """Returns the type that both branches of `a ? b : c` have, though the compiler calls the whole `*`."""
    inner = ast.unparenthesized(node)
    if isinstance(inner, ast.Conditional) and model.type_of(inner.consequent) is model.type_of(
        inner.alternative
    ):
        return model.type_of(inner.consequent)
    return model.type_of(node)


@rule("assignment-in-condition", on=ast.If, codes=(1100,), severity=Severity.WARNING)
def assignment_in_condition(ctx: RuleContext, node: ast.If) -> None:
    """Finds an assignment that is the whole condition of an `if`.

    A second pair of parentheses says that it is meant. In JavaScript only a literal or a plain variable or
    property counts as the value, so `if (match = re.exec(text))` is left alone.

    Bad: `if (lives = 0)`. Good: `if (lives == 0)`.
    """
    if isinstance(node.test, ast.Assignment):
        report_assignment_in_condition(ctx, node.test, 1100, "==")


def report_assignment_in_condition(
    ctx: RuleContext, test: ast.Assignment, code: int | None, equality: str
) -> None:
    advice = f"to compare, write `{equality}`; to assign, add parentheses"
    ctx.report(operator_span(test), code, "this condition is an assignment", advice)


@rule("empty-body", on=(ast.If, ast.While, ast.For, ast.ForIn), codes=(1106,), severity=Severity.WARNING)
def empty_body(ctx: RuleContext, node: ast.If | ast.While | ast.For | ast.ForIn) -> None:
    """Finds a `;` that is the whole body of an `if` or a loop.

    In JavaScript an `if` with an `else` is left alone, and so is a loop, unless a block or an indented line
    follows it.

    Bad: `if (ready); start();`. Good: `if (ready) start();`.
    """
    body = node.consequent if isinstance(node, ast.If) else node.body
    if isinstance(body, ast.Empty):
        report_empty_body(ctx, body, 1106)


def report_empty_body(ctx: RuleContext, body: ast.Empty, code: int | None) -> None:
    ctx.report(body.span, code, "this `;` is the whole body", "remove it, or write `{}` if that is meant")


@rule("missing-call", on=(ast.Name, ast.Member), codes=(3553,), severity=Severity.WARNING)
def missing_call(ctx: RuleContext, node: ast.Name | ast.Member) -> None:
    """Finds a method or function that is tested or stated without being called.

    Bad: `if (isReady)` where `isReady` is a method. Good: `if (isReady())`.
    """
    if is_declared_function(ctx.model, node) and stands_for_a_value(ctx.model, node):
        ctx.report(name_span(node), 3553, "this function is not called", "add `()`")


def is_declared_function(model: FileModel, node: ast.Expression) -> bool:
    if model.type_of(node).builtin != "Function":
        return False
    symbol = model.symbol_of(node)
    return isinstance(symbol, FunctionSymbol) and symbol.kind is FunctionKind.FUNCTION


def stands_for_a_value(model: FileModel, node: ast.Expression) -> bool:
    """Says whether a function's result is far likelier to be meant here than the function."""
    parent = node.parent
    if isinstance(parent, ast.Return):
        return result_around(model, parent).builtin not in ("Function", "Object", "")
    if isinstance(parent, (ast.Call, ast.New)) and parent in model.callees:
        pairs = zip(parent.arguments, model.callees[parent].parameter_types, strict=False)
        return any(argument is node and parameter.builtin == "Boolean" for argument, parameter in pairs)
    if isinstance(parent, ast.ExpressionStatement):
        # Outside a function, this is how a definition is forced into the build.
        return enclosing_function(parent) is not None
    return isinstance(parent, ast.If) or (isinstance(parent, ast.Unary) and parent.operator != "delete")


def result_around(model: FileModel, node: ast.Node) -> Type:
    function = enclosing_function(node)
    return model.annotated_type(None if function is None else function.result)


@rule("lossy-constant", on=Conversion, codes=(1092, 1102), severity=Severity.WARNING)
def lossy_constant(ctx: RuleContext, conversion: Conversion) -> None:
    """Finds a negative number stored in a `uint`, and `null` stored in a number or a Boolean.

    Bad: `var index:uint = -1;`. Good: `var index:int = -1;`.
    """
    value, target = conversion.value, conversion.target
    if conversion.purpose is Purpose.OPERAND:
        return
    if conversion.source is NULL and _is_never_null(target):
        stored = "false" if target.builtin == "Boolean" else "0"
        ctx.report(value.span, 1102, f"`{target.name}` cannot hold `null`, so this becomes {stored}")
    elif target.builtin == "uint" and _is_negative_literal(value):
        ctx.report(value.span, 1092, "`uint` cannot hold a negative number, so this wraps to a large one")


def _is_negative_literal(node: ast.Node) -> bool:
    is_negated = isinstance(node, ast.Unary) and node.operator == "-"
    return is_negated and any(
        isinstance(child, ast.NumberLiteral) and child.value >= 1 for child in node.children()
    )


@rule("unlikely-member", on=NameUse, codes=(1072, 3592, 3594, 3600), severity=Severity.WARNING)
def unlikely_member(ctx: RuleContext, use: NameUse) -> None:
    """Finds an access that compiles only because the class is dynamic or its type is lost.

    That is an undeclared member of `Date`, `RegExp` or `Error`, an undeclared method of XML,
    `delete` of a declared member, and a new property on a string or a number.

    Bad: `error.mesage`. Good: `error.message`.
    """
    receiver = use.receiver
    name = use.name
    if not isinstance(receiver, InstanceType) or not has_dynamic_receiver(use) or not name.is_simple:
        return
    if use.use is Use.DELETE and use.resolution.found is not None and not receiver.is_xml:
        ctx.report(name.span, 3600, f"`{name.text}` is declared by its class, so `delete` does nothing")
    if use.resolution.outcome is not Outcome.DYNAMIC or name.text in _PROTOTYPE_MEMBERS:
        return
    is_built_in = receiver.builtin and any(s.name in _NOMINALLY_DYNAMIC for s in receiver.symbol.lineage)
    if is_built_in or (receiver.is_xml and use.use is Use.CALL):
        code, kind = (3594, "method") if use.use is Use.CALL else (3592, "property")
        advice = advise_on_member(ctx, use, receiver)
        ctx.report(name.span, code, f"`{receiver.name}` declares no {kind} `{name.text}`", advice)


@also("unlikely-member", on=ast.Assignment)
def property_added_to_primitive(ctx: RuleContext, node: ast.Assignment) -> None:
    target = node.target
    if isinstance(target, ast.Member) and ctx.model.type_of(target.receiver).is_untyped:
        receiver = _type_of_either_branch(ctx.model, target.receiver)
        if receiver.builtin == "String" or receiver.is_numeric:
            ctx.report(target.name.span, 1072, f"`{receiver.name}` is sealed, so this fails at run time")


@rule("slow-text-append", on=ast.Assignment, codes=(3551,), severity=Severity.WARNING)
def slow_text_append(ctx: RuleContext, node: ast.Assignment) -> None:
    """Finds `+=` on the text of a `flash.text.TextField`, which lays all of the text out again.

    Bad: `field.text += line;`. Good: `field.appendText(line);`.
    """
    symbol = ctx.model.symbol_of(node.target) if node.operator == "+=" else None
    owner = None if symbol is None or symbol.name != "text" else symbol.owner
    if owner is not None and owner.qualified_name == "flash.text.TextField":
        ctx.report(operator_span(node), 3551, "this copies and lays out the whole text", "use `appendText()`")


@rule("deprecated", on=NameUse, codes=(3602, 3604), severity=Severity.WARNING)
def deprecated(ctx: RuleContext, use: NameUse) -> None:
    """Finds a use of something that is marked `[Deprecated]`, from outside the file that declares it.

    The metadata's `message` or `replacement` is shown as the advice.
    """
    symbol = use.resolution.found
    advice = None if symbol is None else symbol.declaration.deprecation
    if symbol is not None and advice is not None and symbol.scope.module is not ctx.model.module:
        ctx.report(
            use.name.text_span, 3604 if advice else 3602, f"`{symbol.name}` is deprecated", advice or None
        )
