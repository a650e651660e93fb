"""Jumps, returns, `this` and `super` in the wrong place."""

from opscope.rules.constructors import is_constructor, is_super_call
from opscope.rules.flow import Flow, jump_target
from opscope.rules.places import container_of, keyword_span
from opscope.rules.registry import RuleContext, also, rule
from opscope.semantics.scopes import ClassScope
from opscope.semantics.types import VOID, Type
from opscope.source.diagnostic import Related
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.tree import walk


@rule("invalid-jump", on=(ast.Break, ast.Continue), codes=(1038, 1039, 1040, 1185))
def invalid_jump(ctx: RuleContext, node: ast.Break | ast.Continue) -> None:
    """Finds a `break` or `continue` with nowhere to go, and a label or `default` that is repeated.

    A jump cannot leave its function.

    Bad: `if (done) break;` outside a loop. Good: `if (done) return;`.
    """
    if jump_target(node) is not None:
        return
    keyword, code = ("break", 1038) if isinstance(node, ast.Break) else ("continue", 1039)
    if node.label is None:
        places = "a loop or a `switch`" if keyword == "break" else "a loop"
        ctx.report(keyword_span(node, keyword), code, f"`{keyword}` must be inside {places}")
    else:
        what = "statement" if keyword == "break" else "loop"
        ctx.report(node.label.span, code, f"no {what} around this has the label `{node.label.text}`")


@also("invalid-jump", on=ast.Labeled)
def repeated_label(ctx: RuleContext, node: ast.Labeled) -> None:
    outer = node.parent
    while outer is not None and not isinstance(outer, ast.Function):
        if isinstance(outer, ast.Labeled) and outer.label.text == node.label.text:
            related = Related(outer.label.span, "the outer label is here")
            ctx.report(
                node.label.span, 1040, f"the label `{node.label.text}` is already in use", None, related
            )
            return
        outer = outer.parent


@also("invalid-jump", on=ast.Switch)
def repeated_default(ctx: RuleContext, node: ast.Switch) -> None:
    defaults = [keyword_span(case, "default") for case in node.cases if case.test is None]
    for span in defaults[1:]:
        ctx.report(
            span,
            1185,
            "a `switch` can have only one `default`",
            None,
            Related(defaults[0], "the first is here"),
        )


@rule("invalid-return", on=ast.Return, codes=(1051, 1149, 1159, 1177))
def invalid_return(ctx: RuleContext, node: ast.Return) -> None:
    """Finds a `return` outside any function, and a value returned from a `void` one.

    Bad: `function stop():void { return false; }`. Good: `function stop():Boolean { return false; }`.
    """
    container = container_of(node)
    if not isinstance(container, ast.Function):
        code = (
            1149
            if isinstance(container, ast.ClassDefinition)
            else 1159
            if isinstance(container, ast.Package)
            else 1177
        )
        ctx.report(keyword_span(node, "return"), code, "`return` must be inside a function")
        return
    if node.value is None:
        return
    is_void = ctx.model.type_of(node.value) is VOID
    if is_void and (ctx.is_strict or isinstance(ast.unparenthesized(node.value), ast.Unary)):
        return
    if is_constructor(ctx.model, container):
        ctx.report(node.value.span, 1051, "a constructor cannot return a value")
    elif ctx.model.annotated_type(container.result) is VOID:
        ctx.report(node.value.span, 1051, "a `void` function cannot return a value")


@rule("missing-return", on=ast.Function, codes=(1170,), strict_only=True)
def missing_return(ctx: RuleContext, node: ast.Function) -> None:
    """Finds a function with a result type that can end without returning a value.

    As for the compiler, any `while` or `for` may end, and so may any `try` that has a `catch`.

    Bad: `function sign(n:int):int { if (n > 0) return 1; }`. Good: end with `return 0;`.
    """
    result = _promised_result(ctx, node)
    if (
        result is not None
        and node.body is not None
        and Flow(ctx.model, as_compiler=True).can_finish(node.body)
    ):
        closing_brace = Span(node.path, node.body.end - 1, node.body.end)
        ctx.report(closing_brace, 1170, f"this function can get here without returning its `{result.name}`")


@also("missing-return", on=ast.Return)
def return_without_value(ctx: RuleContext, node: ast.Return) -> None:
    result = None if node.value is not None else _promised_result(ctx, container_of(node))
    if result is not None:
        ctx.report(keyword_span(node, "return"), 1170, f"this function must return its `{result.name}`")


def _promised_result(ctx: RuleContext, node: ast.Node) -> Type | None:
    if not isinstance(node, ast.Function) or is_constructor(ctx.model, node):
        return None
    result = ctx.model.annotated_type(node.result)
    is_setter = isinstance(node.parent, ast.FunctionDefinition) and node.parent.accessor == "set"
    return None if result is VOID or result.is_untyped or is_setter else result


@rule("invalid-this", on=ast.This, codes=(1042,))
def invalid_this(ctx: RuleContext, node: ast.This) -> None:
    """Finds `this` in static code, where there is no instance.

    Bad: `static function make():Ship { return this; }`. Good: `return new Ship();`.
    """
    container = container_of(node)
    # A function expression has a `this` of its own; a nested definition shares that of its method.
    while isinstance(container, ast.Function) and isinstance(container.parent, ast.FunctionDefinition):
        outer = container_of(container)
        if isinstance(outer, ast.Package | ast.Program):
            return
        container = outer
    if isinstance(container, ast.Package) or (
        isinstance(container, ast.ClassDefinition) and _is_static(ctx, node)
    ):
        ctx.report(node.span, 1042, "there is no `this` in static code")


def _is_static(ctx: RuleContext, node: ast.Node) -> bool:
    scope = ctx.model.scope_at(node)
    while not isinstance(scope, ClassScope) and scope.parent is not None:
        scope = scope.parent
    return not isinstance(scope, ClassScope) or scope.is_static


@rule("invalid-super", on=ast.Super, codes=(1006, 1007, 1079, 1084, 1201))
def invalid_super(ctx: RuleContext, node: ast.Super) -> None:
    """Finds `super` outside an instance method, and `super(…)` anywhere but early in a constructor.

    `super(…)` cannot come after another use of `super`, a `return` or a `throw`.

    Bad: `super();` in a method. Good: `super.dispose();`.
    """
    parent = node.parent
    container = container_of(node)
    if isinstance(parent, ast.Call) and parent.callee is node and is_super_call(parent):
        if not is_constructor(ctx.model, container):
            ctx.report(node.span, 1007, "`super(…)` can be called only in a constructor")
            return
        for earlier in walk(container):
            if earlier is node:
                return
            if isinstance(earlier, ast.Super | ast.Return | ast.Throw) and container_of(earlier) is container:
                message = "`super(…)` must come before any other `super`, `return` or `throw`"
                ctx.report(node.span, 1201, message, None, Related(earlier.span, "this comes first"))
                return
    elif isinstance(parent, ast.Call) and parent.callee is node and len(parent.arguments) > 1:
        ctx.report(parent.span, 1079, "`super(object).name` takes one object")
    elif (
        not isinstance(parent, ast.Call | ast.Member | ast.Index | ast.Descendants)
        or parent.children()[0] is not node
    ):
        ctx.report(node.span, 1084, "`super` must be followed by a member or by arguments")
    elif _is_static(ctx, node) or (isinstance(container, ast.Function) and not _is_method(container)):
        ctx.report(node.span, 1006, "`super` can be used only right inside an instance method")


def _is_method(function: ast.Function) -> bool:
    is_defined = isinstance(function.parent, ast.FunctionDefinition)
    return is_defined and isinstance(container_of(function), ast.ClassDefinition)
