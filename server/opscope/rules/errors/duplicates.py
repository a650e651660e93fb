"""Two definitions of one name."""

from opscope.declarations.model import Access, FunctionKind
from opscope.rules.places import declared_at
from opscope.rules.registry import RuleContext, rule
from opscope.rules.wording import a, kind_of
from opscope.semantics.model import FileModel
from opscope.semantics.symbols import ClassSymbol, FunctionSymbol, NamespaceSymbol, Symbol, VariableSymbol
from opscope.semantics.types import element_type


@rule("duplicate-definition", on=FileModel, codes=(1018, 1021, 1103, 1129, 1151))
def duplicate_definition(ctx: RuleContext, model: FileModel) -> None:
    """Finds a second definition of a name in the same class, package or function.

    There is no overloading. A function may repeat a `var`, as long as the types agree.

    Bad: `var n:int; var n:String;`. Good: `var n:int; var text:String;`.
    """
    for name, symbol in model.declared.items():
        for earlier in earlier_namesakes(symbol):
            code = _clash(ctx, earlier, symbol)
            if code is not None:
                kind = kind_of(earlier)
                what = (
                    f"with the type `{earlier.type.name}`"
                    if kind == kind_of(symbol) == "variable"
                    else f"as {a(kind)}"
                )
                message = f"`{name.text}` is already defined, {what}"
                ctx.report(
                    name.span, code, message, None, declared_at(earlier, "the first definition is here")
                )
                break


def earlier_namesakes(symbol: Symbol) -> list[Symbol]:
    scope = symbol.scope
    if scope.parent is None:
        namesakes = scope.module.own.get((symbol.declaration.package, symbol.name), [])
    else:
        namesakes = scope.names.get(symbol.name, [])
    owner = symbol.owner
    if owner is not None and symbol.name == owner.name and owner.definition.constructor is not None:
        namesakes = [owner.constructor, *namesakes] if scope is owner.instance_scope else namesakes
    return namesakes[: namesakes.index(symbol)] if symbol in namesakes else []


def _clash(ctx: RuleContext, earlier: Symbol, later: Symbol) -> int | None:
    in_user_namespace = Access.CUSTOM in (earlier.declaration.access, later.declaration.access)
    if in_user_namespace and not earlier.shares_namespace_with(later):
        return None
    # A function or a script is lenient with repeats, as JavaScript is.
    is_lenient = later.owner is None and later.declaration.package is None
    if isinstance(later, ClassSymbol):
        return 1129 if later.is_interface else 1018
    if isinstance(later, FunctionSymbol):
        kinds = {later.kind, earlier.kind} if isinstance(earlier, FunctionSymbol) else set()
        if kinds == {FunctionKind.GETTER, FunctionKind.SETTER}:
            return None
        return 1021 if ctx.is_strict or not is_lenient else None
    if isinstance(later, NamespaceSymbol):
        return 1103
    if not is_lenient or not isinstance(later, VariableSymbol):
        return 1151
    if isinstance(earlier, FunctionSymbol):
        return 1151 if ctx.is_strict and not later.is_local else None
    if not isinstance(earlier, VariableSymbol) or earlier.variable.is_const:
        return 1151
    if later.is_parameter or earlier.type.is_untyped or later.type.is_untyped or earlier.type is later.type:
        return None
    are_vectors = element_type(earlier.type) is not None and element_type(later.type) is not None
    return None if are_vectors else 1151
