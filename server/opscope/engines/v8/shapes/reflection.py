"""The methods of `Object`."""

from __future__ import annotations

from opscope.engines.v8.shapes import definitions, natives, objects, properties
from opscope.engines.v8.shapes.atoms import (
    ABSENT,
    ANYTHING,
    NULL,
    STRING,
    UNDEFINED,
    Obj,
    Values,
    boolean,
    join_all,
    known_text,
    number,
    objects_in,
    only,
)
from opscope.engines.v8.shapes.machine import Machine
from opscope.engines.v8.shapes.maps import COMPUTED_KEY, FROZEN_KEY
from opscope.syntax import ast


def call(
    machine: Machine, method: str, receivers: Values, arguments: list[Values], node: ast.Node
) -> Values | None:
    """Returns the result of a reflective built-in, or None where its declared result says all that
    is known.
    """
    first, second, third = [*arguments, ABSENT, ABSENT, ABSENT][:3]
    if method in ("hasOwnProperty", "hasOwn"):
        target, name = (
            (only(first), known_text(second)) if method == "hasOwn" else (only(receivers), known_text(first))
        )
        return (
            boolean(properties.has_own(target, name))
            if isinstance(target, Obj) and name is not None
            else None
        )
    if method in ("keys", "values", "entries", "getOwnPropertyNames"):
        return _listing(machine, method, first, node)
    if method == "create":
        return join_all([_create(machine, (atom,), second, node) for atom in first])
    if method == "getPrototypeOf":
        return join_all([(a.prototype or NULL,) if isinstance(a, Obj) else ANYTHING for a in first])
    if method == "fromEntries":
        made: Values = (objects.new_literal(machine, node),)
        for entry in natives.items_of(machine, first, node):
            key, value = [
                properties.read_keyed(machine, entry, number(position), node) for position in (0, 1)
            ]
            properties.write_keyed(machine, made, key, value, node)
        return made
    if method not in ("assign", "freeze", "seal", "defineProperty", "defineProperties", "setPrototypeOf"):
        return None
    if method == "assign" and first == ANYTHING and isinstance(_first_argument(node), ast.New):
        # It is an instance of a class that is not in sight, and mostly becomes a prototype.
        first = _create(machine, ANYTHING, ABSENT, node)
    for each in objects_in(first):
        if method == "assign":
            for source in arguments[1:]:
                properties.copy_properties(
                    machine,
                    each,
                    source,
                    node,
                    not each.is_under_construction and each.site is not _first_argument(node),
                )
        elif method == "defineProperty":
            _describe(machine, each, known_text(second) or COMPUTED_KEY, third, node)
        elif method == "defineProperties":
            _describe_all(machine, each, second, node)
        elif method == "setPrototypeOf":
            definitions.set_prototype(machine, each, second, node)
        else:
            machine.reshape(
                each,
                tuple([shape.with_key(FROZEN_KEY, node, is_late=False) for shape in each.current_shapes()]),
            )
    return first


def _first_argument(node: ast.Node) -> ast.Node | None:
    return node.arguments[0] if isinstance(node, ast.Call) and node.arguments else None


def _create(machine: Machine, prototype: Values, descriptors: Values, node: ast.Node) -> Values:
    made = objects.new_literal(machine, node)
    definitions.set_prototype(machine, made, prototype, node)
    _describe_all(machine, made, descriptors, node)
    return (made,)


def _describe_all(machine: Machine, target: Obj, descriptors: Values, node: ast.Node) -> None:
    for table in objects_in(descriptors):
        for name, descriptor in list(table.fields.items()):
            _describe(machine, target, name, descriptor, node)


def _describe(machine: Machine, target: Obj, name: str, descriptor: Values, node: ast.Node) -> None:
    getter, setter = [
        tuple(objects_in(properties.read(machine, descriptor, half, node))) for half in ("get", "set")
    ]
    value = properties.read(machine, descriptor, "value", node)
    if name == COMPUTED_KEY:
        target.is_open = True
    elif getter or setter:
        properties.define_accessor(target, name, getter, setter)
    elif name in target.fields and only(value) is UNDEFINED:
        return
    properties.define(machine, target, name, value, node, not target.is_under_construction)


def _listing(machine: Machine, method: str, sources: Values, node: ast.Node) -> Values:
    items: list[Values] = []
    is_exact = len(sources) == 1
    for source in sources:
        shapes = source.current_shapes() if isinstance(source, Obj) else ()
        names = [COMPUTED_KEY]
        if isinstance(source, Obj):
            names = list(
                dict.fromkeys([name for shape in shapes for name in properties.own_keys(source, shape)])
            )
        is_exact = is_exact and len(shapes) == 1 and COMPUTED_KEY not in names
        for name in names:
            key = STRING if name == COMPUTED_KEY else machine.text(name)
            value = properties.read_keyed(machine, (source,), key, node)
            pair = (
                objects.new_array(machine, node, [key, value], is_exact=True) if method == "entries" else key
            )
            items.append(value if method == "values" else pair)
    return objects.new_general_array(machine, node, items, is_exact)
