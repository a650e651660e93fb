"""The questions that editor features ask of inference. Call them on the analysis thread."""

from enum import Enum
from typing import Final, NamedTuple

from opscope.inference import actionscript, display, listing, objects, standard, variables
from opscope.inference.engine import Engine, engine_for
from opscope.inference.values import (
    NOTHING,
    Described,
    FunctionValue,
    ModuleValue,
    Value,
    Values,
    Wrapper,
    is_informative,
    without_nullish,
)
from opscope.semantics.js.exports import exported_names, find_export
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding
from opscope.semantics.members import visible_members
from opscope.semantics.model import FileModel
from opscope.semantics.symbols import FunctionSymbol, Symbol
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.js.types import Record, from_annotation, spell

# Steps for the type of one member of a list, and of all of them. The names matter more than the types.
MAX_STEPS_FOR_MEMBER: Final = 60
MAX_STEPS_FOR_MEMBERS: Final = 3_000


class MemberKind(Enum):
    FIELD = "field"
    METHOD = "method"
    ACCESSOR = "accessor"
    CLASS = "class"


class Member(NamedTuple):
    name: str
    kind: MemberKind
    type_text: str | None  # Of a method, its parameters.
    node: ast.Node | None = None  # Where JavaScript source writes the name.
    symbol: Symbol | None = None  # Of a member of an ActionScript class.

    @property
    def span(self) -> Span | None:
        if self.symbol is not None:
            return self.symbol.declaration.span
        return None if self.node is None else self.node.span


def values_of(model: FileModel, node: ast.Node) -> Values:
    """For an expression, the name after a dot, a key, or an identifier that declares a variable."""
    engine = engine_for(model)
    parent = node.parent
    if isinstance(parent, ast.Member) and parent.name is node:
        return values_of(model, parent)
    if isinstance(parent, ast.Property | ast.ClassMember) and parent.key is node and not parent.is_computed:
        return objects.value_of_definition(engine, objects.Definition(node, parent))
    if isinstance(node, ast.Identifier):
        symbol = model.declared.get(node)
        return NOTHING if symbol is None else variables.anywhere(engine, symbol, node.path)
    if isinstance(parent, ast.Assignment) and parent.target is node:
        return variables.stored(engine, node)
    return engine.value_of(node) if isinstance(node, ast.Expression) else NOTHING


def inferred_type(model: FileModel, node: ast.Node) -> str | None:
    """The text of `values_of`, or the signature of a `Function`. None when nothing is known."""
    engine = engine_for(model)
    if isinstance(node, ast.Function):
        return display.signature_text(engine, node)
    values = values_of(model, node)
    is_known = is_informative(values) or (bool(values) and not without_nullish(values))
    return display.type_text(engine, values, node.path) if is_known else None


def declarations_of(model: FileModel, member: ast.Member) -> list[ast.Node]:
    """Where the source gives `receiver.name` its value: each a key, a name after a dot or an identifier."""
    engine = engine_for(model)
    name = member.name.text
    found: list[ast.Node | None] = []
    for value in engine.value_of(member.receiver):
        if isinstance(value, ModuleValue):
            found.append(_export_node(engine, value, name))
        else:
            found += [
                definition.key for definition in objects.definitions_of(engine, value, name, member.path)
            ]
    nodes = list(dict.fromkeys(ast.present(found)))
    for node in nodes:
        engine.model(node.path)  # The calls of a helper are found in files that need not be bound yet.
    return nodes


def members_of(model: FileModel, receiver: ast.Expression) -> list[Member]:
    """Those of every type that the receiver may have, nearest first."""
    engine = engine_for(model)
    values = without_nullish(engine.value_of(receiver))
    defined: dict[str, objects.Definition] = {}
    others: list[Member] = []
    for value in values:
        defined = listing.defined_members(engine, value, receiver.path, receiver.parent) | defined
        others += _members_without_definition(engine, value, receiver)
    last_step = engine.solver.steps + MAX_STEPS_FOR_MEMBERS
    members: dict[str, Member] = {}
    for name, definition in defined.items():
        if not name.startswith("#") or _is_in_same_class(definition.key, receiver):
            with engine.solver.limited_to(min(last_step - engine.solver.steps, MAX_STEPS_FOR_MEMBER)):
                members[name] = _defined_member(engine, name, definition)
    for member in others:
        members.setdefault(member.name, member)
    return list(members.values())


def symbol_member(symbol: Symbol) -> Member:
    if not isinstance(symbol, FunctionSymbol):
        return Member(symbol.name, MemberKind.FIELD, symbol.type.name, None, symbol)
    if symbol.is_accessor:
        return Member(symbol.name, MemberKind.ACCESSOR, symbol.type.name, None, symbol)
    parameters = ", ".join([parameter.name for parameter in symbol.function.parameters])
    return Member(symbol.name, MemberKind.METHOD, f"({parameters})", None, symbol)


def _members_without_definition(engine: Engine, value: Value, receiver: ast.Expression) -> list[Member]:
    if not engine.is_javascript:
        declared_type = actionscript.type_of_value(engine, value)
        scope = engine.model(receiver.path).scope_at(receiver)
        symbols = [] if declared_type is None else visible_members(declared_type, scope)
        return [symbol_member(symbol) for symbol in symbols]
    if isinstance(value, ModuleValue):
        module = engine.model(value.path)
        assert isinstance(module, JsModel)
        return [Member(name, MemberKind.FIELD, None) for name in exported_names(module)]
    fields = value.type.fields if isinstance(value, Described) and isinstance(value.type, Record) else ()
    found = [Member(field.name, MemberKind.FIELD, spell(field.type)) for field in fields]
    for holder in reversed(objects.chain_of(engine, value)):
        found += [_library_member(name, node) for name, node in standard.members(holder).items()]
    return found


def _library_member(name: str, node: ast.ClassMember) -> Member:
    if isinstance(node.value, ast.FunctionExpression):
        parameters = ", ".join([display.parameter_name(each) for each in node.value.function.parameters])
        return Member(name, MemberKind.METHOD, f"({parameters})", node.key)
    text = None if node.annotation is None else spell(from_annotation(node.annotation))
    return Member(name, MemberKind.FIELD, text, node.key)


def _export_node(engine: Engine, value: ModuleValue, name: str) -> ast.Node | None:
    module = engine.model(value.path)
    assert isinstance(module, JsModel)
    exported = find_export(module, name)
    if isinstance(exported, Binding):
        return exported.identifiers[0]
    return exported if isinstance(exported, ast.Node) else None


def _is_in_same_class(key: ast.Node, receiver: ast.Expression) -> bool:
    owner = key.parent
    while owner is not None and not isinstance(owner, ast.ClassExpression):
        owner = owner.parent
    return owner is not None and owner.path == receiver.path and owner.start <= receiver.start < owner.end


def _defined_member(engine: Engine, name: str, definition: objects.Definition) -> Member:
    source = definition.source
    values = objects.value_of_definition(engine, definition)
    if len(values) == 1 and isinstance(values[0], FunctionValue):
        function = values[0].node
        if isinstance(function, ast.ClassExpression):
            return Member(name, MemberKind.CLASS, None, definition.key)
        parameters = ", ".join([display.parameter_name(parameter) for parameter in function.parameters])
        return Member(name, MemberKind.METHOD, f"({parameters})", definition.key)
    if len(values) == 1 and isinstance(values[0], Wrapper):
        return Member(name, MemberKind.METHOD, None, definition.key)
    is_accessor = isinstance(source, ast.Property | ast.ClassMember) and source.kind in ("get", "set")
    text = (
        display.type_text(engine, values, source.path, display.MAX_LEVELS) if is_informative(values) else None
    )
    return Member(name, MemberKind.ACCESSOR if is_accessor else MemberKind.FIELD, text, definition.key)
