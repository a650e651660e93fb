"""Where a JavaScript name, or its type, is defined."""

from opscope.ide.cursor import is_key
from opscope.ide.js.changes.moves import is_specifier
from opscope.ide.js.declared import (
    Holder,
    as_holders,
    declared_at,
    holders_of,
    inferred_holders,
    is_required,
    span_of,
    types_in,
)
from opscope.ide.js.descriptions import declarations_at
from opscope.ide.js.documentation import Place
from opscope.ide.js.navigation.properties import mentions_in
from opscope.ide.js.navigation.variables import binding_at, named_in_annotation
from opscope.inference.infer import members_of, values_of
from opscope.inference.values import Instance, PlainObject, without_nullish
from opscope.project.js.manifest import is_relative
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.types import symbols, tables
from opscope.semantics.js.types.model import (
    DeclaredModule,
    Described,
    Entity,
    Intersection,
    Primitive,
    Statics,
    Symbol,
    Tuple,
)
from opscope.source.span import Span
from opscope.syntax import ast


def definitions_of(model: JsModel, name: ast.Node) -> list[Span]:
    """The project's own code comes before a declaration of it."""
    spans = _in_source(model, name)
    loader, parent = model.program.loader, name.parent
    own = [span for span in spans if not loader.is_built_in(span.path)]
    is_member = isinstance(parent, ast.Member) and parent.name is name
    # A variable may only stand for an import, and a key for a member of the type that is expected.
    if own and (is_member or any(span.path != name.path for span in own)):
        return spans
    places = [each.member.place for each in declared_at(model, name)]
    return (
        [span_of(model, place) for place in places if place is not None] or _module_of(model, name) or spans
    )


def _module_of(model: JsModel, name: ast.Node) -> list[Span]:
    """Returns where the module starts that the name stands for, if declarations describe it."""
    binding = model.binding_of(name)
    origin = binding.identifiers[0].parent if binding is not None and binding.identifiers else None
    if origin is None or not (isinstance(origin, ast.ImportSpecifier) or is_required(origin)):
        return []
    modules = [each.type.entity for each in _holders(model, name) if isinstance(each.type, Statics)]
    scopes = [each.scopes[0] for each in modules if isinstance(each, DeclaredModule) and each.scopes]
    return [Span(scope.path, 0, 0) for scope in scopes[:1]]


def _holders(model: JsModel, name: ast.Node) -> list[Holder]:
    access = ast.whole_access(name)
    if isinstance(access, ast.Expression) and not is_key(name):
        return holders_of(model, access)
    binding = model.binding_of(name)
    declared = () if binding is None else types_in(model).type_of_variable(binding).types
    return as_holders(model, declared) or inferred_holders(model, values_of(model, name))


def _in_source(model: JsModel, name: ast.Node) -> list[Span]:
    parent = name.parent
    if isinstance(parent, ast.PatternProperty) and parent.key is name:
        mentions = mentions_in(model, ast.key_text(parent.key) or "")
        return sorted(span for each in mentions if each.occurrence.node is name for span in each.definitions)
    if isinstance(name, ast.ImportSpecifier) or named_in_annotation(model, name):
        binding = binding_at(model, name)
        if binding is None and isinstance(name, ast.ImportSpecifier):
            return _in_source(model, name.local)
        return [] if binding is None else [identifier.span for identifier in binding.identifiers[:1]]
    nodes = declarations_at(model, name)
    if not nodes and isinstance(parent, ast.Member) and parent.name is name:
        members = members_of(model, parent.receiver)
        return [each.span for each in members if each.name == parent.name.text and each.span is not None]
    # A whole module, or an expression after `export default`, has no name to show.
    return [Span(n.path, n.start, n.start) if n.children() else n.span for n in nodes]


def type_definitions_of(model: JsModel, name: ast.Node) -> list[Span]:
    places = [place for holder in _holders(model, name) for place in _places_of_type(holder)]
    spans = [span_of(model, place) for place in places]
    for value in without_nullish(values_of(model, name)):
        if isinstance(value, Instance):
            spans.append((value.constructor.name or value.constructor).span)
        elif isinstance(value, PlainObject) and not places:
            spans.append(value.site.span)
    return spans


def _places_of_type(holder: Holder) -> list[Place]:
    resolver, declared = holder
    if isinstance(declared, Intersection):
        return [place for part in declared.parts for place in _places_of_type(Holder(resolver, part))]
    entity: Entity | None = declared.entity if isinstance(declared, Statics) else None
    if isinstance(declared, Described) and declared.name:
        entity = symbols.find(resolver, declared.environment.scope, declared.name, symbols.Meaning.TYPE)
    elif isinstance(declared, Primitive | Tuple):
        entity = tables.symbol_of(resolver, tables.ancestry(resolver, declared)[-1])
    entity = entity or tables.symbol_of(resolver, declared)
    parts = entity.parts[:1] if isinstance(entity, Symbol) else []
    return [(resolver.file_of(part.scope.path), part.declaration.start) for part in parts]


def imported_file(model: JsModel, node: ast.Node) -> str | None:
    """Returns the module that the node names, if it is a string that names one."""
    if not isinstance(node, ast.StringLiteral):
        return None
    loader, is_require = model.program.loader, isinstance(node.parent, ast.Call)
    file = loader.resolve(node.path, node.value)
    if file is None and is_specifier(node):
        return loader.resolve_types(node.path, node.value, is_require=is_require)
    return file if is_specifier(node) or is_relative(node.value) else None
