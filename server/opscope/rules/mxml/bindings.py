"""Bindings that the compiler rejects, and those that will not see a change."""

from typing import Final

from opscope.declarations.model import Access, FunctionKind
from opscope.rules.places import declared_at
from opscope.rules.registry import RuleContext, also, rule
from opscope.rules.wording import kind_of, type_name
from opscope.semantics.as3.conversions import Convertibility, convertibility
from opscope.semantics.model import NameUse, Use
from opscope.semantics.mxml.members import MemberKind
from opscope.semantics.mxml.methods import LENIENT_TYPES
from opscope.semantics.mxml.model import BoundExpression, MarkupModel, Setting
from opscope.semantics.symbols import ClassSymbol, FunctionSymbol, Symbol, VariableSymbol
from opscope.semantics.types import InstanceType, Type
from opscope.source.diagnostic import Severity
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.mxml.values import bindings_in, directive_in
from opscope.syntax.tree import enclosing_function, walk

_CHANGE_METADATA: Final = ("Bindable", "ChangeEvent", "NonCommittingChangeEvent")
_CLASS_METADATA: Final = ("Bindable", "Managed")


@rule("invalid-binding", on=MarkupModel)
def invalid_binding(ctx: RuleContext, markup: MarkupModel) -> None:
    """Finds a two-way binding that cannot write back, and a `Binding` tag from a value to itself.

    `@{…}` must be the whole value of a property, and must name a variable or a property that can be set.

    Bad: `text="Name: @{user.name}"`. Good: `text="@{user.name}"`.
    """
    for bound in [] if markup.is_royale else markup.bindings:
        if bound.binding is not None and bound.binding.is_two_way:
            _check_two_way(ctx, bound, bound.binding.braces.span, bound.binding.is_whole_value)
    for element in markup.language_tags:
        source, destination = element.value_of("source"), element.value_of("destination")
        if source is not None and destination is not None and source.value == destination.value:
            ctx.report(destination.span, None, "the source and the destination are the same")


def _check_two_way(ctx: RuleContext, bound: BoundExpression, span: Span, is_whole_value: bool) -> None:
    member = None if bound.setting is None else bound.setting.member
    source = ast.unparenthesized(bound.expression)
    symbol = ctx.model.symbol_of(source)
    if not is_whole_value:
        ctx.report(span, None, "a two-way binding must be the whole value", "write `\\@` for an `@`")
    elif member is not None and member.kind is not MemberKind.PROPERTY:
        ctx.report(span, None, f"the {member.kind.value} `{member.name}` cannot have a two-way binding")
    elif not isinstance(source, (ast.Name, ast.Member, ast.Index)):
        ctx.report(source.span, None, "a two-way binding needs a variable or a property to write to")
    elif symbol is not None and _is_read_only(symbol):
        message = f"a two-way binding cannot write to the {kind_of(symbol)} `{symbol.name}`"
        ctx.report(source.span, None, message, None, declared_at(symbol))


def _is_read_only(symbol: Symbol) -> bool:
    if isinstance(symbol, VariableSymbol):
        return symbol.variable.is_const
    if not isinstance(symbol, FunctionSymbol) or symbol.owner is None or symbol.owner.is_partly_unknown:
        return False
    kinds = [each.kind for each in _halves(symbol, symbol.owner) if isinstance(each, FunctionSymbol)]
    return FunctionKind.SETTER not in kinds


@also("incompatible-type", on=Setting)
def text_with_binding(ctx: RuleContext, setting: Setting) -> None:
    """Text around a binding makes a `String`."""
    member, text = setting.member, setting.text
    if member is None or text is None or member.kind is MemberKind.EVENT or setting.instance.is_royale:
        return
    bindings = [] if setting.values or directive_in(text) else bindings_in(text)
    if not bindings or (bindings[0].is_whole_value and not bindings[0].code.is_blank):
        return
    string = ctx.model.world.builtin("String")
    if not _converts(string, member.type) and not _is_constant(ctx, setting):
        _check_conversion(ctx, text.stripped().span, string, member.type)


def _is_constant(ctx: RuleContext, setting: Setting) -> bool:
    """Flex folds `{10}%` into a constant, whose type it does not check."""
    bindings = [] if ctx.model.markup is None else ctx.model.markup.bindings
    parts = [each.expression for each in bindings if each.setting is setting]
    return bool(parts) and all([part in ctx.model.constants for part in parts])


@also("incompatible-type", on=MarkupModel)
def ends_of_binding_tag(ctx: RuleContext, markup: MarkupModel) -> None:
    for attribute, source in [] if markup.is_royale else list(markup.binding_ends.items()):
        other = attribute.element.attribute("destination")
        destination = None if other is None or other is attribute else markup.binding_ends.get(other)
        if isinstance(destination, (ast.Name, ast.Member)):
            _check_conversion(ctx, source.span, ctx.model.type_of(source), ctx.model.type_of(destination))


def _converts(source: Type, target: Type) -> bool:
    return target.builtin in LENIENT_TYPES or convertibility(source, target) is Convertibility.IMPLICIT


def _check_conversion(ctx: RuleContext, span: Span, source: Type, target: Type) -> None:
    if not _converts(source, target):
        ctx.report(
            span, 1067, f"expected {type_name(target, source)}, but this is {type_name(source, target)}"
        )


@rule("not-bindable", on=MarkupModel, severity=Severity.WARNING)
def not_bindable(ctx: RuleContext, markup: MarkupModel) -> None:
    """Finds a binding that reads a variable or a property with no `[Bindable]`, and so misses its changes.

    As for the compilers, constants, statics, calls and the members of an `Object` are left alone.

    Bad: `text="{title}"` with `var title:String`. Good: `[Bindable] var title:String`, or a `const`.
    """
    for bound in markup.bindings:
        method = enclosing_function(bound.expression)
        for node in walk(bound.expression):
            use = ctx.model.uses.get(node) if isinstance(node, ast.Name) else None
            symbol = None if use is None or use.use is not Use.READ else use.resolution.found
            if use is None or symbol is None or enclosing_function(node) is not method:
                continue
            if _can_change(symbol) and not _announces_changes(use, symbol):
                message = f"this binding will not see changes to `{symbol.name}`, which is not `[Bindable]`"
                is_own = ctx.model.world.loader.is_source(symbol.scope.module.path)
                advice = "mark it `[Bindable]`, or make it a `const`" if is_own else None
                ctx.report(use.name.text_span, None, message, advice, declared_at(symbol))


def _can_change(symbol: Symbol) -> bool:
    if symbol.owner is None or symbol.declaration.is_static:
        return False
    if isinstance(symbol, VariableSymbol):
        return not symbol.variable.is_const
    return isinstance(symbol, FunctionSymbol) and symbol.is_accessor


def _announces_changes(use: NameUse, symbol: Symbol) -> bool:
    owner = use.receiver.symbol if isinstance(use.receiver, InstanceType) else symbol.owner
    if owner is None or owner.is_partly_unknown or owner.instance.is_xml:
        return True
    for each in _halves(symbol, owner):
        if any([metadata.name in _CHANGE_METADATA for metadata in each.declaration.metadata]):
            return True
        holder = each.owner
        is_covered = holder is not None and each.declaration.access is Access.PUBLIC
        if (
            is_covered
            and holder is not None
            and any([m.name in _CLASS_METADATA for m in holder.declaration.metadata])
        ):
            return True
    return False


def _halves(symbol: Symbol, owner: ClassSymbol) -> list[Symbol]:
    """Returns both accessors of a property, with those that they override."""
    holders = owner.supertypes if owner.is_interface else owner.lineage
    return [each for holder in holders for each in holder.instance_scope.named(symbol.name)]
