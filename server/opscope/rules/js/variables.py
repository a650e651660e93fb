"""Names that nothing declares, and constants that are assigned to."""

import re
from typing import Final

from opscope.rules.advice import Advice
from opscope.rules.registry import JAVASCRIPT, RuleContext, also, rule
from opscope.rules.spelling import MAX_SUGGESTIONS, spelling_advice
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind
from opscope.semantics.model import FileModel, NameUse, Use
from opscope.semantics.resolution import Outcome
from opscope.semantics.scopes import Scope
from opscope.source.diagnostic import Related, Severity
from opscope.syntax import ast
from opscope.syntax.functions import has_strict_directive

_GLOBALS_COMMENT: Final = re.compile(r"/\*\s*globals?\s(.*?)\*/", re.DOTALL)


@rule("unknown-global", on=FileModel, severity=Severity.WARNING, strict_only=True, languages=JAVASCRIPT)
def unknown_global(ctx: RuleContext, model: JsModel) -> None:
    """Finds the first read of a name that neither the file nor a known host defines.

    It also finds each assignment to such a name outside strict code, which creates a global. In strict code
    that throws, and is an `unknown-name` error.

    It is a warning, since a page or a bundler may define it. The globals of browsers, workers, node and the
    usual test runners are known. So are those of the project's classic scripts and `.d.ts` files, a name
    that the file tests with `typeof`, and one that it lists in a comment: `/* global jQuery, __DEV__ */`.

    Bad: `consol.log(1)`. Good: `console.log(1)`.
    """
    for uses in ctx.shared(_undeclared_names).values():
        if not any(use.is_store for use in uses):
            name = uses[0].name
            advice = _spelling(ctx, uses[0]) or f"if the host defines it, add `/* global {name.text} */`"
            ctx.report(name.span, None, f"`{name.text}` is not declared", advice, missing_name=name.span)
        elif _creates_global(model, uses):
            _report_assignments(ctx, uses, "is not declared, so assigning to it creates a global")


@also("unknown-name", on=FileModel, languages=JAVASCRIPT)
def assignment_to_undeclared(ctx: RuleContext, model: JsModel) -> None:
    for uses in ctx.shared(_undeclared_names).values() if ctx.is_strict else ():
        if not _creates_global(model, uses):
            _report_assignments(ctx, uses, "is assigned to, but not declared")


def _report_assignments(ctx: RuleContext, uses: list[NameUse], complaint: str) -> None:
    for use in uses:
        if use.is_store:
            advice = _spelling(ctx, use) or "declare it with `let`, `const` or `var`"
            ctx.report(use.name.span, None, f"`{use.name.text}` {complaint}", advice)


def _creates_global(model: JsModel, uses: list[NameUse]) -> bool:
    """Says whether one of the uses is an assignment that an engine runs without throwing."""
    return any(use.use is Use.WRITE and not _is_in_strict_code(model, use.name) for use in uses)


def _is_in_strict_code(model: JsModel, node: ast.Node) -> bool:
    text = model.tree.source.text
    around = node.parent
    while around is not None:
        if isinstance(around, ast.ClassExpression):
            return True
        if isinstance(around, ast.Function) and around.body and has_strict_directive(text, around.body.body):
            return True
        around = around.parent
    return model.tree.is_module or has_strict_directive(text, model.tree.program.body)


@also("read-only", on=NameUse, languages=JAVASCRIPT)
def assignment_to_constant(ctx: RuleContext, use: NameUse) -> None:
    binding = use.resolution.found
    if use.is_store and isinstance(binding, Binding) and binding.variable.is_const:
        what = "an import" if binding.kind is BindingKind.IMPORT else "a constant"
        declared = Related(binding.identifiers[0].span, "it is declared here")
        ctx.report(
            use.name.span, None, f"`{binding.name}` is {what}, so it cannot be assigned to", None, declared
        )


def _undeclared_names(model: FileModel) -> dict[str, list[NameUse]]:
    from opscope.declarations.js.standard_classes import global_names, standard_members
    from opscope.semantics.js.lookups import lookups_for

    assert isinstance(model, JsModel)
    found: dict[str, list[NameUse]] = {}
    for use in model.uses.values():
        if use.resolution.outcome is Outcome.MISSING and use.name.text not in global_names():
            found.setdefault(use.name.text, []).append(use)
    if not found:
        return found
    comments = _GLOBALS_COMMENT.findall(model.tree.source.text)
    listed = {name for comment in comments for name in re.findall(r"[\w$]+", comment)}
    for node in model.nodes:
        if isinstance(node, ast.TypeStatement):
            listed.update([declaration.name for declaration in node.declarations])
    lookups = lookups_for(model)
    return {
        name: uses
        for name, uses in found.items()
        if name not in listed
        and name not in standard_members("Object", is_static=False)  # The global object inherits these.
        and not any(map(_is_tested, uses))
        and not lookups.defines_global(name)
        and not lookups.global_typings(model.unit.path).declares_value(name)
    }


def _is_tested(use: NameUse) -> bool:
    parent = use.name.parent
    while isinstance(parent, ast.Parenthesized):
        parent = parent.parent
    return isinstance(parent, ast.Unary) and parent.operator == "typeof"


def _spelling(ctx: RuleContext, use: NameUse) -> Advice | None:
    from opscope.declarations.js.standard_classes import global_names

    if len(ctx.found) >= MAX_SUGGESTIONS:
        return None
    visible: list[str] = []
    scope: Scope | None = use.scope
    while scope is not None:
        visible += scope.names
        scope = scope.parent
    name, span = use.name.text, use.name.span
    return spelling_advice(span, name, visible) or spelling_advice(span, name, global_names())
