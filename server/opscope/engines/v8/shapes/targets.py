"""Stores into variables, properties and patterns."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.shapes import expressions, namespaces, natives, objects, operators, properties
from opscope.engines.v8.shapes.atoms import (
    ABSENT,
    ANYTHING,
    NOTHING,
    UNDEFINED,
    UNKNOWN,
    Collection,
    Values,
    is_nullish,
    join,
    join_all,
    number,
)
from opscope.engines.v8.shapes.machine import Machine
from opscope.syntax import ast


class Place:
    """A target whose receiver and key have been evaluated."""

    def __init__(self, machine: Machine, target: ast.Node) -> None:
        node = ast.unparenthesized(target) if isinstance(target, ast.Expression) else target
        self.node: Final = node
        self.receivers: Final = (
            expressions.evaluate(machine, node.receiver)
            if isinstance(node, (ast.Member, ast.Index))
            else NOTHING
        )
        self.keys: Final = (
            expressions.evaluate(machine, node.index) if isinstance(node, ast.Index) else NOTHING
        )


def _load(machine: Machine, place: Place) -> Values:
    node = place.node
    if isinstance(node, (ast.Member, ast.Index)):
        return expressions.load(machine, node, place.receivers, place.keys)
    return expressions.evaluate(machine, node) if isinstance(node, ast.Name) else ANYTHING


def assign(machine: Machine, target: ast.Node, values: Values) -> None:
    store(machine, Place(machine, target), values)


def store(machine: Machine, place: Place, values: Values) -> None:
    node = place.node
    if isinstance(node, (ast.Name, ast.Identifier)):
        variable = machine.frame.slots.variables.get(node)
        if variable is not None:
            machine.write(variable, values)
        elif node.text == "exports" and not machine.is_passive:
            machine.exports[node.path].fields["(first exports)"] = values  # Each module has its own.
        elif not machine.is_passive:
            machine.globals[node.text] = join(machine.globals.get(node.text, NOTHING), values)
    elif isinstance(node, ast.Member):
        expressions.note_site(machine, node, is_store=True, receivers=place.receivers, keys=NOTHING)
        properties.write(machine, place.receivers, node.name.text, values, node)
        namespaces.store(machine, node, place.receivers, values)
    elif isinstance(node, ast.Index):
        expressions.note_site(machine, node, is_store=True, receivers=place.receivers, keys=place.keys)
        properties.write_keyed(machine, place.receivers, place.keys, values, node)
    elif isinstance(node, ast.DefaultPattern):
        assign(machine, node.target, with_default(machine, values, node.default))
    elif isinstance(node, ast.ArrayPattern):
        _unpack_array(machine, node, values)
    elif isinstance(node, ast.ObjectPattern):
        _unpack_object(machine, node, values)


def with_default(machine: Machine, values: Values, default: ast.Expression) -> Values:
    if UNDEFINED not in values and UNKNOWN not in values:
        return values
    return join(
        tuple([atom for atom in values if atom is not UNDEFINED]), expressions.evaluate(machine, default)
    )


def _unpack_array(machine: Machine, pattern: ast.ArrayPattern, values: Values) -> None:
    for position, element in enumerate(pattern.elements):
        if isinstance(element, ast.RestPattern):
            assign(
                machine,
                element.target,
                objects.new_array(
                    machine, element, natives.items_of(machine, values, element), is_exact=False
                ),
            )
        elif not isinstance(element, ast.Elision):
            assign(machine, element, _item_at(machine, values, position, element))


def _item_at(machine: Machine, iterables: Values, position: int, node: ast.Node) -> Values:
    found = NOTHING
    for atom in iterables:
        if isinstance(atom, Collection) and not atom.is_indexed:
            found = join_all([found, *natives.items_of(machine, (atom,), node), ABSENT])
        elif not is_nullish(atom):
            found = join(found, properties.read_keyed(machine, (atom,), number(position), node))
    return found or ANYTHING


def _unpack_object(machine: Machine, pattern: ast.ObjectPattern, values: Values) -> None:
    taken: list[str] = []
    for entry in pattern.properties:
        if isinstance(entry, ast.PatternProperty):
            name = ast.key_text(entry.key) or ""
            keys = expressions.evaluate(machine, entry.key) if entry.is_computed else machine.text(name)
            taken.append(name)
            assign(machine, entry.target, properties.read_keyed(machine, values, keys, entry))
        elif isinstance(entry, ast.RestPattern):
            rest = objects.new_literal(machine, entry)
            properties.copy_properties(machine, rest, values, entry, is_late=False, left_out=taken)
            assign(machine, entry.target, (rest,))


def assignment(machine: Machine, node: ast.Assignment) -> Values:
    place, operator = Place(machine, node.target), node.operator[:-1]
    if operator in ("&&", "||", "??"):
        return expressions.short_circuit(
            machine, operator, node.target, _load(machine, place), node.value, place
        )
    earlier = _load(machine, place) if operator else ABSENT
    values = expressions.evaluate(machine, node.value)
    if operator:
        values = operators.arithmetic(machine, operator, earlier, values)
    store(machine, place, values)
    return values


def update(machine: Machine, node: ast.Update) -> Values:
    place = Place(machine, node.operand)
    earlier = _load(machine, place)
    values = operators.arithmetic(machine, "-", earlier, number(1 if node.operator == "--" else -1))
    store(machine, place, values)
    return values if node.is_prefix else earlier
