"""The heading and the documentation of a name that a declaration file or a written type declares."""

from opscope.ide.js.declared import Declared, Holder, declared_at, types_in
from opscope.ide.js.documentation import doc_of_place
from opscope.ide.js.overloads import signature_of, ways_of_call, ways_to_call, written_text
from opscope.inference.infer import inferred_type, values_of
from opscope.inference.values import STRING, UNKNOWN, OfType
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.types.model import UNTYPED, Symbol
from opscope.semantics.js.types.spelling import type_text
from opscope.semantics.js.types.tables import ExportMember, WrittenMember
from opscope.semantics.js.types.unions import is_known, widened, without_nullish
from opscope.syntax import ast
from opscope.syntax.asdoc import AsDoc
from opscope.syntax.js.type_spelling import spell, spell_type_parameters
from opscope.syntax.js.types import Record
from opscope.syntax.typings import model as typings


def description_of(model: JsModel, node: ast.Node, name: str) -> tuple[str, AsDoc] | None:
    found = declared_at(model, node)
    if not found:
        return None
    resolver, member = found[0]
    doc = doc_of_place(model, member.place)
    declarations = _declarations(found[0])
    if not member.is_method and not any(isinstance(each, typings.Function) for each in declarations):
        return _heading(model, node, found[0], name), doc
    callee = ast.whole_access(node)
    call = callee.parent
    ways, chosen = (
        ways_of_call(model, call) if isinstance(call, ast.Call) and call.callee is callee else ([], 0)
    )
    ways = ways or ways_to_call([Holder(resolver, each) for each in member.typed().types], is_new=False)
    if not ways:
        return _heading(model, node, found[0], name), doc
    signature = signature_of(model, ways[chosen], name)
    others = f" (+{len(ways) - 1} overload{'s' * (len(ways) > 2)})" if len(ways) > 1 else ""
    heading = f"function {name}({', '.join(each.text for each in signature.parameters)}){signature.result}"
    return heading + others, doc if signature.doc == AsDoc() else signature.doc


def _declarations(declared: Declared) -> list[typings.Declaration]:
    entity = declared.member.entity if isinstance(declared.member, ExportMember) else None
    return [part.declaration for part in entity.parts] if isinstance(entity, Symbol) else []


def _heading(model: JsModel, node: ast.Node, declared: Declared, name: str) -> str:
    resolver, member = declared
    # Of the declarations that merge, that of the value says most.
    by_kind = {type(each): each for each in reversed(_declarations(declared))}
    kinds = (
        typings.Class,
        typings.Enum,
        typings.Variable,
        typings.Namespace,
        typings.Interface,
        typings.Alias,
    )
    for declaration in [by_kind[kind] for kind in kinds if kind in by_kind][:1]:
        return _declaration_text(declaration, name)
    access = ast.whole_access(node)
    types = types_in(model).type_of(access).types if isinstance(access, ast.Member) else ()
    text = type_text(resolver, member.typed().types)
    if is_known(types) and types != member.typed().types:
        text = type_text(types_in(model).resolver, types)  # It is narrowed, or of several types.
    elif isinstance(member, WrittenMember):
        slot, environment = member.slots[0]
        text = written_text(resolver, slot.type, environment)
    return f"(property) {name}{'?' * member.is_optional}: {text}"


def _declaration_text(declaration: typings.Declaration, name: str) -> str:
    if isinstance(declaration, typings.Variable):
        is_class = (
            name[:1].isupper() and isinstance(declaration.type, Record) and bool(declaration.type.signatures)
        )
        return f"class {name}" if is_class else f"var {name}: {spell(declaration.type)}"
    if isinstance(declaration, typings.Enum | typings.Namespace):
        return f"{type(declaration).__name__.lower()} {name}"
    assert isinstance(declaration, typings.Class | typings.Interface | typings.Alias)
    name += spell_type_parameters(declaration.type_parameters)
    if isinstance(declaration, typings.Alias):
        return f"type {name} = {spell(declaration.type)}"
    if isinstance(declaration, typings.Interface):
        return f"interface {name}"
    return f"class {name}" if declaration.base is None else f"class {name} extends {spell(declaration.base)}"


def type_text_of(model: JsModel, node: ast.Node) -> str | None:
    """Returns the inferred type, unless the declared one is known and may say more."""
    inferred = inferred_type(model, node)
    # A string may be declared as a choice of literals.
    is_vague = any(each in (UNKNOWN, STRING) or isinstance(each, OfType) for each in values_of(model, node))
    if inferred is not None and not is_vague:
        return inferred
    types, access = types_in(model), ast.whole_access(node)
    binding = model.binding_of(node) if isinstance(node, ast.Identifier) else None
    if binding is not None:
        declared = types.type_of_variable(binding)
    else:
        declared = types.type_of(access) if isinstance(access, ast.Expression) else UNTYPED
    # Without a declaration behind it, it only assumes that a variable keeps the type of its first value.
    is_founded = inferred is None or declared.is_library or declared.is_annotated
    if not is_founded or not is_known(declared.types) or not without_nullish(declared.types):
        return inferred
    return type_text(types.resolver, widened(declared.types, keeps_literals=len(declared.types) > 1))
