"""Guesses from its name what a function of a dependency does.

Packages take `inherits`, `assign` and `clone` from node, a compiler's runtime or a library of helpers.
Without them a class would lose its base, and an object its keys.
"""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.shapes import containers, objects, properties, reflection
from opscope.engines.v8.shapes.atoms import (
    ABSENT,
    NOTHING,
    Collection,
    Function,
    Obj,
    Values,
    join,
    objects_in,
    only,
)
from opscope.engines.v8.shapes.machine import Machine
from opscope.engines.v8.shapes.maps import Origin, Shape
from opscope.syntax import ast

_INHERITING: Final = ("inherits", "inheritsloose")
ASSIGNING: Final = (
    "assign",
    "objectassign",
    "extend",
    "extends",
    "mixin",
    "merge",
    "defaults",
    "objectspread",
)
IMPORTING_DEFAULT: Final = ("importdefault", "interoprequiredefault")
IMPORTING_ALL: Final = ("importstar", "interoprequirewildcard")
_CLONING: Final = ("clone", "clonedeep", "deepclone", "structuredclone")
_VISITING: Final = {"each": "forEach", "foreach": "forEach", "map": "map", "filter": "filter", "find": "find"}


def helper_name(call: ast.Node) -> str:
    """Returns `inherits` for `util.inherits(…)`, `_inherits(…)` and `(0, _inherits2.default)(…)`."""
    callee = ast.unparenthesized(call.callee) if isinstance(call, ast.Call) else None
    if isinstance(callee, ast.Sequence):
        callee = callee.expressions[-1]
    parts = [] if callee is None else [part for part in ast.dotted_parts(callee) if part != "default"]
    return parts[-1].strip("_$0123456789").lower() if parts else ""


def call_by_name(machine: Machine, arguments: list[Values], node: ast.Node) -> Values | None:
    """Returns None if the name and the arguments suggest nothing."""
    name = helper_name(node)
    first, second = [*arguments, ABSENT, ABSENT][:2]
    subject = only(first)
    if machine.is_passive or not objects_in(first):
        return None
    if isinstance(subject, Function) and (name in _INHERITING or name == "extends"):
        _inherit(machine, subject, second, node)
        return ABSENT
    if name in IMPORTING_DEFAULT or name in IMPORTING_ALL:
        return _imported(machine, first, name in IMPORTING_ALL, node)
    if name == "exportstar":
        return reflection.call(machine, "assign", NOTHING, [second, first], node)
    if name in ASSIGNING and len(arguments) > 1:
        return reflection.call(machine, "assign", NOTHING, arguments, node)
    if name in _CLONING:
        copies = NOTHING
        for atom in first:
            copies = join(copies, (_clone(machine, atom, node) if type(atom) is Obj else atom,))
        return copies
    if name in _VISITING and isinstance(subject, Collection) and isinstance(only(second), Function):
        return containers.call(machine, "Array.prototype", _VISITING[name], first, arguments[1:], node)
    return None


def _imported(machine: Machine, module: Values, has_names: bool, node: ast.Node) -> Values:
    """A compiled module stays as it is. Any other becomes the `default` of a new object."""
    if any(["__esModule" in each.fields for each in objects_in(module)]):
        return module
    made = objects.new_literal(machine, node)
    if has_names:
        properties.copy_properties(machine, made, module, node, is_late=False)
    properties.define(machine, made, "default", module, node, is_late=False)
    return (made,)


def _inherit(machine: Machine, subclass: Function, bases: Values, node: ast.Node) -> None:
    inherited = objects_in(properties.read(machine, bases, "prototype", node))
    for prototype in objects_in(properties.read_one(machine, subclass, "prototype", node)):
        if inherited and prototype not in inherited[0].chain():
            prototype.prototype = inherited[0]
        prototype.is_open = not inherited


def _clone(machine: Machine, original: Obj, node: ast.Node) -> Obj:
    shape = original.current_shapes()[0]
    if shape.origin is Origin.PROTOTYPE:
        shape = Shape(Origin.PROTOTYPE, shape.label, node)
    made = objects.new_object(machine, node, original.prototype, shape)
    if shape.origin is not Origin.PROTOTYPE:
        machine.reshape(made, original.current_shapes())
    made.fields, made.accessors = original.fields.copy(), original.accessors
    made.others, made.is_open = original.unnamed_values(), original.is_open
    return made
