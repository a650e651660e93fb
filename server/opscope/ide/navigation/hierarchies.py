"""Who calls whom, and what extends what. Both are built from definitions and references."""

from typing import Final, NamedTuple

from opscope.ide.cursor import name_at
from opscope.ide.kinds import Kind
from opscope.ide.languages import support_for
from opscope.ide.navigation.definitions import definitions_at
from opscope.ide.navigation.occurrences import Role
from opscope.ide.navigation.outlines import Outlines
from opscope.ide.navigation.references import references_at
from opscope.ide.outline import Entry
from opscope.semantics.model import FileModel
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.workspace.workspace import Workspace

TYPES: Final = (Kind.CLASS, Kind.INTERFACE)
CALLABLES: Final = (Kind.FUNCTION, Kind.METHOD, Kind.CONSTRUCTOR, Kind.ACCESSOR, Kind.CLASS)


class Calls(NamedTuple):
    entry: Entry  # The caller of incoming calls, and the callee of outgoing ones.
    places: list[Span]  # In the caller.


def entries_at(workspace: Workspace, path: str, offset: int, kinds: tuple[Kind, ...]) -> list[Entry]:
    """Returns what the name at the offset stands for, if it is of one of these kinds."""
    return Outlines(workspace).named(definitions_at(workspace, path, offset), kinds)


def _is_called(name: ast.Node) -> bool:
    access = ast.whole_access(name)
    return isinstance(access.parent, ast.Call | ast.New) and access.parent.callee is access


def incoming_calls(workspace: Workspace, name: Span) -> list[Calls]:
    outlines = Outlines(workspace)
    callee = outlines.around(name, CALLABLES)
    if callee.name == "constructor":
        name = outlines.around(name, TYPES).name_span
    found = references_at(workspace, name.path, name.start)
    calls: dict[Span, Calls] = {}
    for each in [] if found is None else found.occurrences:
        if _is_called(each.node) or (callee.kind is Kind.ACCESSOR and each.role is not Role.DECLARATION):
            caller = outlines.around(each.span, CALLABLES)
            calls.setdefault(caller.name_span, Calls(caller, [])).places.append(each.span)
    return list(calls.values())


def outgoing_calls(workspace: Workspace, name: Span) -> list[Calls]:
    outlines = Outlines(workspace)
    caller = outlines.around(name, CALLABLES)
    model, support = workspace.model(name.path), support_for(name.path)
    calls: dict[Span, Calls] = {}
    for node in model.nodes:
        if isinstance(node, ast.Name) and caller.span.contains(node.span) and _is_called(node):
            if node.parent in model.casts or outlines.around(node.span, CALLABLES).span != caller.span:
                continue
            for callee in outlines.named(support.definitions(workspace, model, node), CALLABLES):
                calls.setdefault(callee.name_span, Calls(callee, [])).places.append(node.text_span)
    return list(calls.values())


def _bases_of(definition: ast.Node | None) -> list[ast.Expression]:
    if isinstance(definition, ast.Variable):
        definition = definition.value
    if isinstance(definition, ast.ClassDefinition):
        return [*definition.extends, *definition.implements]
    return [definition.base] if isinstance(definition, ast.ClassExpression) and definition.base else []


def _declared_at(model: FileModel, name: Span) -> ast.Node | None:
    """The name of a class in MXML has no width, so it is found by its span."""
    return next((each for each in model.declared if each.span == name), name_at(model, name.path, name.start))


def supertypes(workspace: Workspace, name: Span) -> list[Entry]:
    outlines = Outlines(workspace)
    model, support = workspace.model(name.path), support_for(name.path)
    node = _declared_at(model, name)
    bases = [base.name if isinstance(base, ast.Member) else base for base in _bases_of(node and node.parent)]
    return outlines.named([s for base in bases for s in support.definitions(workspace, model, base)], TYPES)


def subtypes(workspace: Workspace, name: Span) -> list[Entry]:
    outlines = Outlines(workspace)
    model = workspace.model(name.path)
    node = _declared_at(model, name)
    found = (
        None if node is None else support_for(name.path).references(workspace, model, node, everywhere=True)
    )
    accesses = [ast.whole_access(each.node) for each in ([] if found is None else found.occurrences)]
    entries = [outlines.around(each.span, TYPES) for each in accesses if each in _bases_of(each.parent)]
    return [entry for entry in entries if entry.kind in TYPES]


def _descendants(workspace: Workspace, ancestor: Entry) -> list[Entry]:
    found = [ancestor]
    for entry in found:
        found += [subtype for subtype in subtypes(workspace, entry.name_span) if subtype not in found]
    return found[1:]


def implementations_at(workspace: Workspace, path: str, offset: int) -> list[Span]:
    """Returns the subtypes of a type, or the members that implement or override a member."""
    outlines = Outlines(workspace)
    for entry in entries_at(workspace, path, offset, TYPES):
        return [each.name_span for each in _descendants(workspace, entry)]
    spans: list[Span] = []
    for member in entries_at(workspace, path, offset, (Kind.METHOD, Kind.ACCESSOR)):
        owner = outlines.around(member.name_span, TYPES)
        if owner.kind is Kind.INTERFACE:
            # A class may inherit its implementation from one that never heard of the interface.
            found = references_at(workspace, path, offset)
            declared = [
                e.span for e in ([] if found is None else found.occurrences) if e.role is Role.DECLARATION
            ]
            spans += [span for span in declared if outlines.around(span, TYPES).kind is Kind.CLASS]
        elif owner.kind is Kind.CLASS:
            members = [child for each in _descendants(workspace, owner) for child in each.children]
            spans += [each.name_span for each in members if each.name == member.name]
    return list(dict.fromkeys(spans))
