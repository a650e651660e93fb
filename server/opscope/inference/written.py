"""The type that JavaScript source writes for a node: in an annotation, or else in JSDoc."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from opscope.semantics.js.model import JsModel
from opscope.syntax import ast
from opscope.syntax.js.jsdoc import NO_DOC, JsDoc, doc_of, parse_jsdoc
from opscope.syntax.js.types import Named, Slot, from_annotation

if TYPE_CHECKING:
    from opscope.inference.engine import Engine


class Written(NamedTuple):
    slot: Slot
    is_doc: bool
    where: ast.Node  # From where its names are looked up.


def written_type(engine: Engine, node: ast.Node) -> Written | None:
    """For what a declaration or an assignment stores in, a property, a cast, or a function's result."""
    if node not in engine.written_types:
        engine.written_types[node] = _written_type(engine, node)
    return engine.written_types[node]


def documentation(engine: Engine, node: ast.Node) -> JsDoc:
    if node not in engine.docs:
        model = engine.model(node.path)
        engine.docs[node] = doc_of(model.tree, node) if isinstance(model, JsModel) else NO_DOC
    return engine.docs[node]


def _written_type(engine: Engine, node: ast.Node) -> Written | None:
    parent = node.parent
    if isinstance(node, ast.Function):
        return _annotation(node.result) or _tagged(documentation(engine, node), "returns", "", node)
    if isinstance(node, ast.Property | ast.ClassMember):
        return _of_property(engine, node)
    if isinstance(node, ast.Parenthesized):
        return _cast(engine, node)
    if isinstance(parent, ast.Parameter) and parent.default is not node:
        return _of_parameter(engine, parent)
    if isinstance(parent, ast.Variable) and parent.value is not node:
        return _annotation(parent.annotation) or _tagged(documentation(engine, parent), "type", "", node)
    if isinstance(parent, ast.Assignment) and parent.target is node and isinstance(node, ast.Member):
        return _tagged(documentation(engine, parent), "type", "", node)
    return _annotation(parent.annotation) if isinstance(parent, ast.Catch) else None


def _annotation(node: ast.Expression | None) -> Written | None:
    if node is None:
        return None
    return Written(Slot("", from_annotation(node), isinstance(node, ast.OptionalType)), False, node)


def _tagged(doc: JsDoc, name: str, subject: str, where: ast.Node) -> Written | None:
    tag = doc.tag(name, subject)
    return Written(tag.slot, True, where) if tag is not None and tag.has_type else None


def _of_property(engine: Engine, node: ast.Property | ast.ClassMember) -> Written | None:
    if isinstance(node, ast.ClassMember) and node.annotation is not None:
        return _annotation(node.annotation)
    if node.kind in ("method", "constructor"):
        return None
    typed = _tagged(documentation(engine, node), "type", "", node)
    if typed is None and node.kind == "get" and isinstance(node.value, ast.FunctionExpression):
        return written_type(engine, node.value.function)
    return typed


def _cast(engine: Engine, node: ast.Parenthesized) -> Written | None:
    model = engine.model(node.path)
    comment = model.tree.doc_before(node.start) if isinstance(model, JsModel) else None
    return None if comment is None else _tagged(parse_jsdoc(comment), "type", "", node)


def _of_parameter(engine: Engine, parameter: ast.Parameter) -> Written | None:
    function = parameter.parent
    assert isinstance(function, ast.Function)
    annotated = _annotation(parameter.annotation)
    if annotated is not None:
        return annotated
    doc = documentation(engine, function)
    name = parameter.name.text
    if not name:  # A pattern has no name, so its tag is found by position.
        names = [tag.slot.name for tag in doc.tags if tag.name == "param" and "." not in tag.slot.name]
        name = names[function.parameters.index(parameter)] if len(names) == len(function.parameters) else ""
    tagged = _tagged(doc, "param", name, parameter) if name else None
    if tagged is not None and tagged.slot.is_rest != parameter.is_rest:
        return None  # The comment speaks of `arguments`, or in a style that is not certain.
    if tagged is not None and parameter.is_rest:
        return tagged._replace(slot=Slot(name, Named("Array", (tagged.slot.type,)), True, True))
    return tagged
