"""Actions that write members: those of an interface, one that is used but missing, and accessors."""

from collections.abc import Iterator
from typing import Final

from opscope.declarations.model import Access
from opscope.ide.as3.changes.writing import Writer, placeholder_body
from opscope.ide.as3.keywords import RESERVED
from opscope.ide.changes.action import Action, ActionKind
from opscope.ide.changes.parameters import parameter_names
from opscope.ide.words import whole_word
from opscope.semantics.as3.events import subscription_of
from opscope.semantics.model import FileModel, NameUse, Use
from opscope.semantics.resolution import Outcome, Query
from opscope.semantics.scopes import ClassScope, Scope
from opscope.semantics.symbols import ClassSymbol, FunctionSymbol, Symbol, VariableSymbol
from opscope.semantics.types import ANY, VOID, ClassObjectType, InstanceType, Type
from opscope.source.edit import Edit, insertion
from opscope.source.language import MXML, language_of
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.code_style import CodeStyle
from opscope.workspace.generated import is_for_reading_only
from opscope.workspace.workspace import Workspace

_VALUE_USES: Final = (Use.READ, Use.WRITE, Use.UPDATE, Use.CALL)


def generating_actions(workspace: Workspace, model: FileModel, name: ast.Node) -> Iterator[Action]:
    style = CodeStyle(workspace.source(name.path))
    if isinstance(name, ast.Identifier):
        yield from _interface_methods(model, style, name)
        yield from _accessors(model, style, name)
    elif isinstance(name, ast.Name) and name in model.uses:
        yield from _missing(workspace, model, model.uses[name])
        heading = ast.whole_access(name).parent
        if isinstance(heading, ast.ClassDefinition):
            yield from _interface_methods(model, style, heading.name)


def _interface_methods(model: FileModel, style: CodeStyle, name: ast.Identifier) -> Iterator[Action]:
    symbol, definition = model.declared.get(name), name.parent
    if (
        not isinstance(symbol, ClassSymbol)
        or symbol.is_interface
        or symbol.is_partly_unknown
        or not definition
    ):
        return
    present = {
        (member.name, member.kind if isinstance(member, FunctionSymbol) and member.is_accessor else None)
        for ancestor in symbol.lineage
        for member in _instance_members(ancestor)
        if ancestor is symbol or member.declaration.access is not Access.PRIVATE
    }
    writer = Writer(model, symbol.scope, name.span)
    methods: dict[tuple[str, object], list[str]] = {}
    for interface in [each for each in symbol.supertypes if each.is_interface]:
        for method in _instance_members(interface):
            if isinstance(method, FunctionSymbol) and present.isdisjoint(
                {(method.name, method.kind), (method.name, None)}
            ):
                heading = writer.keywords(method) + writer.signature(method)
                methods[method.name, method.kind] = style.block(heading, placeholder_body(method.result))
    if methods and not model.unit.syntax_problems:
        edits = writer.member_edits(definition, list(methods.values()))
        yield Action("Implement the missing interface methods", ActionKind.FIX, edits)


def _instance_members(symbol: ClassSymbol) -> list[Symbol]:
    return [member for same_named in symbol.instance_scope.names.values() for member in same_named]


def _accessors(model: FileModel, style: CodeStyle, name: ast.Identifier) -> Iterator[Action]:
    """Offers accessors for a field.

    A private `_x` gets accessors `x`, and any other field `x` becomes `_x` behind them.
    """
    field, variable = model.declared.get(name), name.parent
    definition = None if variable is None else variable.parent
    if not isinstance(field, VariableSymbol) or field.owner is None or field.variable.is_const:
        return
    if not isinstance(variable, ast.Variable) or not isinstance(definition, ast.VariableDefinition):
        return
    is_backing = field.declaration.access is Access.PRIVATE and name.text.startswith("_")
    stored, shown = (name.text, name.text[1:]) if is_backing else (f"_{name.text}", name.text)
    # Metadata such as `[Embed]` or `[Bindable]` would stay on the field.
    if len(definition.variables) > 1 or definition.metadata or not shown[:1].isalpha() or shown == "value":
        return
    # It would hide whatever has that name now.
    if field.owner.instance_scope.lookup(Query(shown if is_backing else stored)).symbol is not None:
        return
    text = style.source.text
    annotation = (
        "*" if variable.annotation is None else text[variable.annotation.start : variable.annotation.end]
    )
    static = "static " * field.declaration.is_static
    written = " ".join(each.text for each in definition.attributes if each.text != "static") or "internal"
    prefix = f"{'public' if is_backing else written} {static}function"
    getter = style.block(f"{prefix} get {shown}():{annotation}", [f"return {stored};"])
    setter = style.block(f"{prefix} set {shown}(value:{annotation}):void", [f"{stored} = value;"])
    indent, pair = style.indent_at(definition.start), ["", *getter, "", *setter]
    if is_backing:
        end = style.end_of_statement(definition.end)
        choices = {"a getter and a setter": pair, "a getter": ["", *getter]}
        edits = {
            what: insertion(name.path, end, style.below(lines, indent)) for what, lines in choices.items()
        }
    else:
        # The accessors go first, where they take over the field's documentation.
        lines = style.below([*pair, "", f"private {static}var {stored}"], indent).lstrip()
        edits = {"a getter and a setter": Edit(Span(name.path, definition.start, name.end), lines)}
    for what, edit in edits.items():
        title, new_name = f"Generate {what} for `{name.text}`", shown if is_backing else stored
        yield Action(title, ActionKind.REWRITE, [edit], must_compile=True, new_name=new_name)


def _missing(workspace: Workspace, model: FileModel, use: NameUse) -> Iterator[Action]:
    if use.resolution.outcome is not Outcome.MISSING or use.use not in _VALUE_USES or use.package is not None:
        return
    name, receiver = use.name, use.receiver
    if not name.is_simple:
        return
    if receiver is None and use.use is Use.WRITE and use.scope.function is not None:
        statement = name.parent and name.parent.parent
        if isinstance(statement, ast.ExpressionStatement) and statement.start == name.start:
            writer = Writer(model, use.scope, name.span)
            declaration = Edit(name.span, f"var {name.text}:{writer.name_of(_wanted_type(model, name))}")
            yield Action(
                f"Declare the variable `{name.text}`", ActionKind.FIX, [*writer.import_edits(), declaration]
            )
    owner = receiver.symbol if isinstance(receiver, InstanceType | ClassObjectType) else use.scope.owner
    home = None if owner is None else owner.declaration.span
    if owner is None or home is None or owner.element or is_for_reading_only(home.path):
        return
    other = workspace.model(home.path)
    declared = next((each for each in other.declared if each.span == home), None)
    if owner.is_interface or declared is None or declared.parent is None or other.unit.syntax_problems:
        return
    is_static = _is_static(use.scope) if receiver is None else isinstance(receiver, ClassObjectType)
    prefix = f"{'private' if owner is use.scope.owner else 'public'} {'static ' * is_static}"
    style, writer = CodeStyle(workspace.source(home.path)), Writer(other, other.scope_at(declared), home)
    access = ast.whole_access(name)
    if use.use is Use.CALL and isinstance(access.parent, ast.Call):
        call = access.parent
        parameters = ", ".join(
            f"{parameter}:{writer.name_of(model.type_of(argument))}"
            for parameter, argument in zip(parameter_names(call, RESERVED), call.arguments, strict=True)
        )
        result = VOID if isinstance(call.parent, ast.ExpressionStatement) else _wanted_type(model, call)
        heading = f"{prefix}function {name.text}({parameters}):{writer.name_of(result)}"
        what, lines = "method", style.block(heading, placeholder_body(result))
    elif (event := _event_given_to(model, access)) is not None:
        heading = f"{prefix}function {name.text}(event:{writer.name_of(event.instance)}):void"
        what, lines = "method", style.block(heading, [])
    elif use.use is Use.READ and _wanted_type(model, access).builtin == "Function":
        what, lines = "method", style.block(f"{prefix}function {name.text}(...values):void", [])
    else:
        what, lines = "field", [f"{prefix}var {name.text}:{writer.name_of(_wanted_type(model, access))};"]
    edits = writer.member_edits(declared.parent, [lines])
    yield Action(f"Generate the {what} `{name.text}` in `{owner.name}`", ActionKind.FIX, edits)


def _event_given_to(model: FileModel, listener: ast.Node) -> ClassSymbol | None:
    call = listener.parent
    is_second = isinstance(call, ast.Call) and call.arguments[1:2] == [listener]
    subscription = subscription_of(model, call) if isinstance(call, ast.Call) and is_second else None
    return None if subscription is None else subscription.event_type


def _is_static(scope: Scope | None) -> bool:
    while scope is not None and not isinstance(scope, ClassScope):
        scope = scope.parent
    return scope is not None and scope.is_static


def _wanted_type(model: FileModel, node: ast.Node) -> Type:
    parent = node.parent
    if isinstance(parent, ast.Assignment) and parent.target is node:
        return ANY if model.type_of(parent.value) is VOID else model.type_of(parent.value)
    return next((each.target for each in model.conversions if each.value is node), ANY)


def files_with_subclasses(workspace: Workspace, path: str, member: str) -> list[str]:
    """Returns the files that mention the member and extend a class of this file."""
    if member.startswith("_"):
        return []  # The field behind generated accessors is private.
    owners = {each.name for each in workspace.analysis(path).unit(path).declarations.definitions}
    mentioning = workspace.search(whole_word(member), path)
    return [other for other in mentioning if _extends_any(workspace, other, owners)]


def _extends_any(workspace: Workspace, path: str, names: set[str]) -> bool:
    language = language_of(path)
    if not language.is_parsed or (language is not MXML and "extends" not in workspace.source(path).text):
        return False
    symbols = [
        each
        for same_named in workspace.analysis(path).actionscript.module(path).own.values()
        for each in same_named
    ]
    return any(
        base.name in names for each in symbols if isinstance(each, ClassSymbol) for base in each.lineage
    )
