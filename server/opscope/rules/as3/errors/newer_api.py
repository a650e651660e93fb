"""Uses of the Flash API that the built-in version of it lacks."""

from typing import Final

from opscope.declarations.as3.flash_api import FLASH_API_VERSIONS
from opscope.rules.as3.runtimes import (
    has_newer_arguments,
    is_newer_name,
    may_be_newer_definition,
    names_newer_definition,
    names_newer_member,
    names_newer_top_level_class,
)
from opscope.rules.as3.suggestions import advise_on_member
from opscope.rules.registry import RuleContext, also, rule
from opscope.semantics.as3.same_names import inherited_same_named
from opscope.semantics.model import NameUse
from opscope.semantics.resolution import MISSING, NOT_KNOWN, Outcome, Query
from opscope.source.diagnostic import Severity
from opscope.source.span import Span
from opscope.syntax import ast

_REMEDY: Final = "to check it, set AIR_HOME or `sdk` in opscope.toml, or pass `--library airglobal.swc`"


@rule("newer-api", on=NameUse, severity=Severity.WARNING)
def newer_api(ctx: RuleContext, use: NameUse) -> None:
    """Finds a name or an argument that the built-in Flash API lacks, and that a newer AIR has or may have.

    With no SDK, code is checked against Flash Player 32 and AIR 19. What AIR has gained since cannot be
    checked, so it gives this warning and no error. A name that is a letter or two from an existing one
    is an error still. With an SDK, this rule finds nothing.

    Bad: `File.workingDirectory` with no SDK. Good: the same, with `sdk` set to an AIR SDK that has it.
    """
    name, symbol = use.name, use.resolution.found
    if symbol is not None and is_newer_name(symbol):
        # An import that names it has the warning, once for the file.
        if symbol.owner is not None:
            _report(ctx, name.text_span, f"`{symbol.owner.name}.{name.text}`", is_certain=True)
        elif symbol.qualified_name not in use.scope.context.imports:
            _report(ctx, name.text_span, f"`{symbol.qualified_name}`", is_certain=True)
    elif use.receiver is not None and names_newer_member(use):
        advice = advise_on_member(ctx, use, use.receiver)
        message = _message(f"`{name.text}`", is_certain=False)
        ctx.report(name.text_span, None, message, advice or _REMEDY)
    elif use.package is not None and names_newer_definition(use):
        _report(ctx, name.text_span, f"`{use.package}.{name.text}`", is_certain=False)
    elif names_newer_top_level_class(use):
        _report(ctx, name.text_span, f"`{name.text}`", is_certain=True)


@also("newer-api", on=ast.Import)
def newer_import(ctx: RuleContext, node: ast.Import) -> None:
    scope = ctx.model.scope_at(node)
    span = Span(node.path, node.parts[0].start, node.parts[-1].end)
    name = "*" if node.is_wildcard else node.name
    if node.is_wildcard:  # To look up a name that is nowhere would search every folder of the project.
        resolution = NOT_KNOWN if scope.world.loader.is_absent(node.package) else MISSING
    else:
        resolution = scope.lookup_in_package(node.package, Query(name))
    if is_newer_name(resolution.found):
        _report(ctx, span, f"`{node.dotted}`", is_certain=True)
    elif resolution.outcome is Outcome.MISSING and may_be_newer_definition(scope, node.package, name):
        _report(ctx, span, f"`{node.dotted}`", is_certain=False)


@also("newer-api", on=(ast.Call, ast.New))
def newer_argument(ctx: RuleContext, node: ast.Call | ast.New) -> None:
    callee = ctx.model.callees.get(node)
    if callee is not None and has_newer_arguments(node, callee):
        subject = f"the parameter `{callee.function.newer_parameters[0]}` of `{callee.name}`"
        _report(ctx, node.arguments[len(callee.parameter_types)].span, subject, is_certain=True)


@also("newer-api", on=ast.FunctionDefinition)
def newer_override(ctx: RuleContext, node: ast.FunctionDefinition) -> None:
    method = ctx.model.declared.get(node.name)
    if method is not None and node.has("override"):
        inherited = inherited_same_named(method)
        if inherited and is_newer_name(inherited[0]):
            _report(ctx, node.name.span, f"the inherited `{method.name}`", is_certain=True)


def _report(ctx: RuleContext, span: Span, subject: str, is_certain: bool) -> None:
    ctx.report(span, None, _message(subject, is_certain), _REMEDY)


def _message(subject: str, is_certain: bool) -> str:
    verdict = "a newer runtime has it" if is_certain else "a newer runtime may have it"
    return f"{subject} is not in the built-in API of {FLASH_API_VERSIONS}; {verdict}"
