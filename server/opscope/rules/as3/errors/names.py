"""Names that cannot be resolved."""

from typing import Final

from opscope.declarations.model import Access, Reference
from opscope.rules.advice import Advice
from opscope.rules.as3.leniency import is_bound_late, is_through_unsealed_interface, overlooks_missing_member
from opscope.rules.as3.runtimes import may_be_newer_definition, names_newer_definition, names_newer_member
from opscope.rules.as3.suggestions import advise_on_member, advise_on_name
from opscope.rules.places import declared_at
from opscope.rules.registry import RuleContext, also, rule
from opscope.rules.spelling import replacement_advice, spelling_advice
from opscope.rules.wording import a, access_of, kind_of, type_name
from opscope.semantics.model import FileModel, NameUse, Use
from opscope.semantics.resolution import Outcome, Query
from opscope.semantics.scopes import FunctionScope, Scope
from opscope.semantics.symbols import ClassSymbol, FunctionSymbol, NamespaceSymbol, Symbol, VariableSymbol
from opscope.semantics.types import VOID, ClassObjectType
from opscope.source.diagnostic import Severity
from opscope.source.span import Span
from opscope.syntax import ast

_STATIC_USES: Final = (Use.TYPE, Use.BASE, Use.NAMESPACE)
_INVOKING_USES: Final = (Use.CALL, Use.CONSTRUCT)
_FAILURES: Final = (Outcome.MISSING, Outcome.INACCESSIBLE)


@rule("unknown-name", on=NameUse, codes=(1120, 1180, 1182, 1202), strict_only=True)
def unknown_name(ctx: RuleContext, use: NameUse) -> None:
    """Finds a name that is not declared, imported or inherited.

    A fully qualified name such as `flash.utils.getTimer` needs an import from its package too.

    Bad: `var total:int = cuont;`. Good: `var total:int = count;`.
    """
    if use.receiver is not None or use.use in _STATIC_USES or names_newer_definition(use):
        return
    name = use.name
    if use.package is not None and _lacks_import(ctx.model, use):
        message = f"`{use.package}.{name.text}` must be imported, even though it is written in full"
        ctx.report(
            _with_receiver(name),
            1120,
            message,
            f"add `import {use.package}.{name.text};`",
            missing_name=name.text_span,
        )
    elif use.resolution.outcome is not Outcome.MISSING:
        return
    elif use.package is not None:
        code = 1180 if use.use in _INVOKING_USES else 1202
        ctx.report(
            name.text_span,
            code,
            f"the package `{use.package}` has no `{name.text}`",
            advise_on_name(ctx, use),
        )
    elif name.is_attribute:
        ctx.report(name.span, 1120, "an attribute needs an XML value before it, or a filter around it")
    elif any(package.partition(".")[0] == name.text for package in ctx.model.known_packages):
        ctx.report(name.span, 1182, f"`{name.text}` begins the name of a package, which is not a value")
    else:
        code = 1180 if use.use in _INVOKING_USES else 1120
        ctx.report(
            name.text_span,
            code,
            f"`{name.text}` is not defined",
            advise_on_name(ctx, use) or _define_advice(name),
            missing_name=name.text_span,
        )


def _define_advice(name: ast.Name) -> str | None:
    """An unknown `BUILD::version` is likelier a constant of the build than a name in a namespace."""
    qualified = name.parent
    if not isinstance(qualified, ast.Name) or qualified.qualifier is not name:
        return None
    return f"if it is a constant of the build, pass `--define {name.text}::{qualified.text}=true`"


@rule("unknown-member", on=NameUse, codes=(1061, 1119), strict_only=True)
def unknown_member(ctx: RuleContext, use: NameUse) -> None:
    """Finds a property or method that the declared type does not have.

    Only `*`, `Object` and other dynamic classes allow members that they do not declare.

    Bad: `sprite.addChlid(image)`. Good: `sprite.addChild(image)`.
    """
    receiver = use.receiver
    if receiver is None or use.resolution.outcome is not Outcome.MISSING:
        return
    if overlooks_missing_member(ctx.model, use) or names_newer_member(use):
        return
    is_call = use.use in _INVOKING_USES
    what = f"{'method' if is_call else 'property'} `{'@' * use.name.is_attribute}{use.name.text}`"
    if isinstance(receiver, ClassObjectType):
        message = f"`{receiver.symbol.name}` has no static {what}"
    else:
        message = f"{type_name(receiver)} has no {what}"
    advice = advise_on_member(ctx, use, receiver)
    ctx.report(
        use.name.text_span,
        1061 if is_call else 1119,
        message,
        advice,
        stops_build=not (is_bound_late(ctx.model, use) or is_through_unsealed_interface(use)),
        missing_name=use.name.text_span,
    )


@rule("inaccessible-member", on=NameUse, codes=(1120, 1178, 1180, 1195), strict_only=True)
def inaccessible_member(ctx: RuleContext, use: NameUse) -> None:
    """Finds the use of a private, protected, internal or namespaced name from where it cannot be seen.

    A protected member can be reached only through the current class or a subclass of it.

    Bad: `vault._secret`. Good: a public getter, `vault.secret`.
    """
    symbol = use.resolution.symbol
    if use.resolution.outcome is not Outcome.INACCESSIBLE or symbol is None or use.use in _STATIC_USES:
        return
    is_call = use.use in _INVOKING_USES
    if use.receiver is not None:
        code = 1195 if is_call else 1178
    elif symbol.owner is not None and not symbol.declaration.is_static:
        code = 1178
    else:
        code = 1180 if is_call else 1120
    ctx.report(
        use.name.text_span,
        code,
        _why_inaccessible(use, symbol),
        _how_to_reach(use, symbol),
        declared_at(symbol),
    )


@also("inaccessible-member", on=ast.New)
def private_constructor(ctx: RuleContext, node: ast.New) -> None:
    constructor = ctx.model.callees.get(node)
    if constructor is None or not ctx.model.world.dialect.allows_private_constructors:
        return
    is_outside = ctx.model.scope_at(node).owner is not constructor.owner
    if constructor.declaration.access is Access.PRIVATE and is_outside:
        message = f"the constructor of `{constructor.name}` is private"
        ctx.report(node.callee.span, 1195, message, None, declared_at(constructor))


@rule("ambiguous-name", on=NameUse, codes=(1000,))
def ambiguous_name(ctx: RuleContext, use: NameUse) -> None:
    """Finds a name that two imports, packages or open namespaces both supply.

    Named imports, wildcard imports, the file's own package and the top level all have the same rank.
    Royale ranks the top level last.

    Bad: `new Event(…)` with `flash.events.*` and `starling.events.*` imported.
    Good: `new starling.events.Event(…)`.
    """
    first, second = use.resolution.symbol, use.resolution.other_candidate
    if first is None or second is None:
        return
    if first.owner is None:
        choices, advice = f"`{first.qualified_name}` or `{second.qualified_name}`", "write the name in full"
    else:
        choices = f"the one that is {access_of(first)} or the one that is {access_of(second)}"
        advice = f"qualify it, as in `namespace::{first.name}`"
    ctx.report(use.name.text_span, 1000, f"`{use.name.text}` could be {choices}", advice, declared_at(second))


@rule("unknown-type", on=NameUse, codes=(1017, 1045, 1046, 1120, 1135, 1190, 1191, 1199))
def unknown_type(ctx: RuleContext, use: NameUse) -> None:
    """Finds an annotation, a base class or an interface that names no type.

    Bad: `var shape:Polygon;` with no import. Good: `import geometry.Polygon;` first.
    """
    if use.use not in (Use.TYPE, Use.BASE) or names_newer_definition(use):
        return
    name = use.name
    resolution = use.resolution
    if use.package is None and isinstance(resolution.found, ClassSymbol):
        return
    code = _type_error_number(ctx.model, use)
    if (code == 1120 or isinstance(name.parent, ast.VectorLiteral)) and not ctx.is_strict:
        return
    if resolution.outcome is Outcome.DYNAMIC:
        code = {1017: 1190, 1045: 1191}.get(code, code)
        ctx.report(
            name.span, code, "a type cannot be qualified by a namespace that is known only at run time"
        )
    elif use.package is not None and _lacks_import(ctx.model, use):
        message = f"`{use.package}.{name.text}` must be imported, even though it is written in full"
        ctx.report(
            _with_receiver(name),
            code,
            message,
            f"add `import {use.package}.{name.text};`",
            missing_name=name.text_span,
        )
    elif resolution.outcome is Outcome.MISSING:
        ctx.report(
            name.text_span,
            code,
            f"there is no type `{name.text}`",
            advise_on_name(ctx, use, types_only=True),
            missing_name=name.text_span,
        )
    elif (
        resolution.symbol is None
        or type(resolution.symbol) is Symbol
        or resolution.other_candidate is not None
    ):
        return
    elif resolution.outcome is Outcome.INACCESSIBLE:
        ctx.report(
            name.text_span,
            code,
            _why_inaccessible(use, resolution.symbol),
            None,
            declared_at(resolution.symbol),
        )
    elif not isinstance(resolution.symbol, ClassSymbol):
        message = f"`{name.text}` is {a(kind_of(resolution.symbol))} here, not a type"
        ctx.report(name.text_span, code, message, None, declared_at(resolution.symbol))


def _names_in_scopes(_model: FileModel) -> dict[tuple[Scope, str], Symbol | None]:
    return {}


@also("unknown-type", on=NameUse)
def hidden_type(ctx: RuleContext, use: NameUse) -> None:
    name = use.name
    if (
        use.use is not Use.TYPE
        or use.package is not None
        or not isinstance(use.resolution.found, ClassSymbol)
    ):
        return
    scope = use.scope
    while isinstance(scope, FunctionScope) and not scope.named(name.text):
        if scope.parent is None or scope.parent.context is not scope.context:  # It has imports of its own.
            break
        scope = scope.parent
    # A class names few types, each in many methods, and a look-up goes through all its bases.
    found = ctx.shared(_names_in_scopes)
    if (scope, name.text) not in found:
        found[scope, name.text] = scope.lookup(Query(name.text)).found
    hiding = found[scope, name.text]
    if not isinstance(hiding, (VariableSymbol, FunctionSymbol)):
        return
    is_own_annotation = isinstance(name.parent, ast.Variable) and name.parent.name.text == name.text
    # Strict ASC has resolved these annotations before it meets the name that would hide them.
    is_resolved_early = hiding.is_local or use.resolution.found.scope.module is ctx.model.module
    if not (is_own_annotation and is_resolved_early and ctx.is_strict):
        message = f"the {kind_of(hiding)} `{name.text}` hides the type of that name here"
        ctx.report(
            name.span, 1046, message, "rename it, or write the type with its package", declared_at(hiding)
        )


@also("unknown-type", on=(ast.Variable, ast.Parameter))
def void_variable(ctx: RuleContext, node: ast.Variable | ast.Parameter) -> None:
    if node.annotation is not None and ctx.model.annotated_type(node.annotation) is VOID:
        ctx.report(node.annotation.span, 1135, "only the result of a function can be `void`")


@also("unknown-type", on=ast.TypeApplication)
def type_argument_on_other_class(ctx: RuleContext, node: ast.TypeApplication) -> None:
    base = ctx.model.symbol_of(node.base)
    if isinstance(base, ClassSymbol) and not base.is_generic_vector:
        ctx.report(node.span, 1199, f"`{base.name}` takes no type argument; only `Vector` does")


@rule("unknown-namespace", on=NameUse, codes=(1004, 1008, 1171))
def unknown_namespace(ctx: RuleContext, use: NameUse) -> None:
    """Finds an attribute, a `use namespace` or a namespace's value that names no namespace.

    A misspelt modifier reads as a namespace, so this finds those too.

    Bad: `pubilc function run():void`. Good: `public function run():void`.
    """
    if use.use is not Use.NAMESPACE:
        return
    name = use.name
    is_attribute = isinstance(name.parent, ast.Definition)
    symbol = use.resolution.found
    if is_attribute and not use.scope.holds_members:
        return  # No namespace is allowed there, which `invalid-attribute` says.
    if use.resolution.outcome in _FAILURES:
        keywords = ["public", "private", "protected", "internal", "static", "override", "final"]
        advice = spelling_advice(name.text_span, name.text, keywords) if is_attribute else None
        advice = advice or advise_on_name(ctx, use, types_only=True)
        ctx.report(
            name.text_span, 1004, f"there is no namespace `{name.text}`", advice, missing_name=name.text_span
        )
    elif is_attribute and isinstance(symbol, ClassSymbol):
        ctx.report(
            name.span,
            1008,
            f"`{name.text}` is {a(kind_of(symbol))}, not a namespace",
            None,
            declared_at(symbol),
        )


@also("unknown-namespace", on=ast.NamespaceDefinition)
def namespace_value(ctx: RuleContext, node: ast.NamespaceDefinition) -> None:
    if node.value is None or isinstance(node.value, ast.StringLiteral):
        return
    use = ctx.model.use_of(node.value)
    if use is not None and (
        use.resolution.outcome is Outcome.UNKNOWN or type(use.resolution.found) is Symbol
    ):
        return
    if use is None or not isinstance(use.resolution.found, NamespaceSymbol):
        ctx.report(
            node.value.span, 1171, "the value of a namespace must be a string literal or another namespace"
        )


@rule("unknown-import", on=ast.Import, codes=(1172,), strict_only=True)
def unknown_import(ctx: RuleContext, node: ast.Import) -> None:
    """Finds an import of something that no source path or library has.

    Add the library with `--library` or the folder with `--source-path`, or list them in the
    configuration.

    Bad: `import flash.display.Sprit;`. Good: `import flash.display.Sprite;`.
    """
    scope = ctx.model.scope_at(node)
    loader = scope.world.loader
    span = Span(node.path, node.parts[0].start, node.parts[-1].end)
    if loader.is_absent(node.package):
        return
    if (
        not node.is_wildcard
        and scope.lookup_in_package(node.package, Query(node.name)).outcome not in _FAILURES
    ):
        return
    if may_be_newer_definition(scope, node.package, "*" if node.is_wildcard else node.name):
        return
    if loader.has_package(node.package) or any(package == node.package for package, _ in scope.module.own):
        if node.is_wildcard:
            return
        hidden = scope.lookup_in_package(node.package, Query(node.name)).symbol
        if hidden is not None:
            # Flex lets the import of another file's definition pass, and rejects each use.
            is_own = hidden.scope.module is scope.module
            message = f"`{node.dotted}` is {access_of(hidden)}"
            ctx.report(span, 1172, message, None, declared_at(hidden), stops_build=is_own)
        else:
            advice = _other_package_advice(ctx, node, span) or spelling_advice(
                node.parts[-1].span, node.name, loader.names_in(node.package)
            )
            ctx.report(span, 1172, f"the package `{node.package}` has no `{node.name}`", advice)
        return
    advice = _other_package_advice(ctx, node, span)
    ctx.report(
        span,
        1172,
        f"no source path or library has the package `{node.package}`",
        advice or "add its library or its source path",
    )


def _other_package_advice(ctx: RuleContext, node: ast.Import, span: Span) -> Advice | None:
    elsewhere = next(iter(ctx.model.world.loader.packages_defining(node.name)), None)
    return replacement_advice(span, f"{elsewhere}.{node.name}") if elsewhere else None


@rule("missing-sdk", on=FileModel, severity=Severity.WARNING)
def missing_sdk(ctx: RuleContext, model: FileModel) -> None:
    """Says once that the code uses an SDK that was not found.

    Without the SDK, whatever comes from `mx.*`, `spark.*`, `fl.*` and the like is not checked, and neither
    is what a class inherits from there, nor the attributes of its tags in MXML. `flash.*` needs no SDK,
    except in a build for JavaScript. `lint` gives this warning once for a whole run.
    """
    loader = model.world.loader
    tag = None if model.markup is None else model.markup.first_without_sdk
    if tag is not None:
        _report_missing_sdk(ctx, tag.name.span, f"<{tag.name.text}>")
        return
    for node in model.nodes:
        if isinstance(node, ast.Import) and loader.is_absent(node.package):
            is_own = not node.is_wildcard and model.module.find(node.package, node.name)
            if is_own or (node.is_wildcard and loader.has_package(node.package)):
                continue
            span = Span(node.path, node.parts[0].start, node.parts[-1].end)
            _report_missing_sdk(ctx, span, _top_package(node.package))
            return
    for name, symbol in model.declared.items():
        package = _absent_base_package(symbol) if isinstance(symbol, ClassSymbol) else None
        if package is not None:
            _report_missing_sdk(ctx, name.span, _top_package(package))
            return


def _absent_base_package(symbol: ClassSymbol) -> str | None:
    """Returns the package of a missing SDK that the class inherits from, by way of classes that are seen."""
    for ancestor in symbol.lineage:
        base, scope = ancestor.definition.base, ancestor.scope
        if base is not None and scope.resolve(base) is None:
            imported = scope.module.imported_packages(scope.context)
            packages = [*base.packages, *imported.get(base.name, ()), *imported.get("*", ())]
            absent = [package for package in packages if scope.world.loader.is_absent(package)]
            return absent[0] if absent else None
    return None


def _top_package(package: str) -> str:
    return f"{package.partition('.')[0]}.*"


def _report_missing_sdk(ctx: RuleContext, span: Span, lacking: str) -> None:
    searched = ", ".join(ctx.model.world.loader.sdk_search())
    ctx.report(
        span,
        None,
        f"no SDK that has `{lacking}` was found, so uses of it are not checked",
        "set AIR_HOME, FLEX_HOME or `sdk` in opscope.toml, or pass its SWC with `--library`"
        + (f"; looked in {searched}" if searched else ""),
    )


def _lacks_import(model: FileModel, use: NameUse) -> bool:
    return use.package not in model.known_packages and use.resolution.found is not None


def _with_receiver(name: ast.Name) -> Span:
    return name.span if name.parent is None else name.parent.span


def _type_error_number(model: FileModel, use: NameUse) -> int:
    """Returns ASC's number for a missing type, which depends on where it stands."""
    node: ast.Node = use.name
    while isinstance(node.parent, (ast.Member, ast.TypeApplication)):
        node = node.parent
    parent = node.parent
    if isinstance(parent, ast.ClassDefinition):
        return 1017 if node in parent.extends and not parent.is_interface else 1045
    is_in_value = isinstance(node, ast.Expression) and node in model.types
    return 1120 if is_in_value else 1046


def _why_inaccessible(use: NameUse, symbol: Symbol) -> str:
    if use.name.qualifier is not None:
        return f"`{symbol.name}` is {access_of(symbol)}, not in this namespace"
    access = symbol.declaration.access
    owner = symbol.owner
    if access is Access.INTERNAL:
        package = symbol.scope.context.package
        home = f"the package `{package}`" if package else "its package or file"
        return f"`{symbol.name}` is internal to {home}"
    if access is Access.CUSTOM or owner is None:
        return f"`{symbol.name}` is {access_of(symbol)}, which is not open here"
    return f"`{symbol.name}` is {access.value} in `{owner.name}`"


def _how_to_reach(use: NameUse, symbol: Symbol) -> str | None:
    declaration = symbol.declaration
    inside = use.scope.owner
    if declaration.access is Access.CUSTOM and isinstance(declaration.namespace, Reference):
        namespace = declaration.namespace.name
        return f"add `use namespace {namespace};` or write `{namespace}::{symbol.name}`"
    if declaration.access is Access.PROTECTED and inside is not None and symbol.owner in inside.lineage:
        return f"a protected member can be reached only through a `{inside.name}`"
    return None
