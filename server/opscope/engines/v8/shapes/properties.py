"""Reads, writes and deletes properties, and moves objects along their transitions."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.shapes import calls, definitions, natives, objects, strings
from opscope.engines.v8.shapes.atoms import (
    ABSENT,
    ANYTHING,
    MAX_CHAIN,
    NOTHING,
    NUMBER,
    STRING,
    UNKNOWN,
    Accessor,
    Atom,
    Collection,
    Function,
    Obj,
    Scalar,
    Values,
    derived_from,
    is_nullish,
    join,
    join_all,
    known_number,
    number,
    objects_in,
    only,
    spelling,
)
from opscope.engines.v8.shapes.machine import Machine, join_shapes
from opscope.engines.v8.shapes.maps import COMPUTED_KEY, Origin, Shape, Shapes
from opscope.syntax import ast

# With more fields than these, added by `o.k =` or by `o[k] =`, V8 makes an object a dictionary.
_MAX_NAMED_FIELDS: Final = 128
_MAX_KEYED_FIELDS: Final = 19


def has_own(target: Obj, name: str) -> bool | None:
    """Says whether the object itself has the property, or returns None if that depends on the path."""
    if name not in target.fields:
        return None if target.others or target.is_open or name in (target.elements or {}) else False
    shapes = target.current_shapes()
    count = len([shape for shape in shapes if shape.has_fixed_shape or name in shape.offsets])
    if count == len(shapes):
        return True
    return None if count else False


def read(machine: Machine, receivers: Values, name: str, node: ast.Node) -> Values:
    found = NOTHING
    for atom in receivers:
        if not is_nullish(atom):
            found = join(found, read_one(machine, atom, name, node))
    return found or ANYTHING


def read_one(machine: Machine, receiver: Atom, name: str, node: ast.Node) -> Values:
    if isinstance(receiver, Scalar):
        if name == "length" and receiver.kind == "string":
            text = strings.foldable((receiver,))
            return NUMBER if text is None else number(len(text))
        return read_from(
            machine, objects.host(machine, f"{receiver.kind.capitalize()}.prototype"), receiver, name, node
        )
    if isinstance(receiver, Collection) and receiver.is_indexed and name == "length":
        return number(len(receiver.items)) if receiver.is_exact else NUMBER
    if isinstance(receiver, Function) and name == "prototype" and not receiver.host_name:
        return _prototype_property(machine, receiver)
    return (
        read_from(machine, receiver, receiver, name, node)
        if isinstance(receiver, Obj)
        else derived_from(receiver)
    )


def read_from(machine: Machine, start: Obj, receiver: Atom, name: str, node: ast.Node) -> Values:
    found = NOTHING
    holder: Obj | None = start
    for _ in range(MAX_CHAIN):
        if holder is None:
            break
        if holder.accessors is not None and name in holder.accessors:
            getter = holder.accessors[name].getter
            return join(found, calls.call(machine, getter, (receiver,), [], node) if getter else ABSENT)
        if name in holder.fields:
            is_present = has_own(holder, name)
            if is_present is not False:
                found = join(found, holder.fields[name])
            if is_present:
                return found
        elif holder.host_name and (builtin := natives.member(machine, holder, name)):
            return join(found, builtin)
        found = join(found, join(holder.others, ANYTHING) if holder.is_open else holder.others)
        holder = holder.prototype
    return join(found, ABSENT)


def _prototype_property(machine: Machine, function: Function) -> Values:
    if "prototype" not in function.fields and function.site is not None:
        prototype = Obj(
            function.site, objects.host(machine, "Object.prototype"), function.branch_id, function.birth
        )
        label = f"{function.name}.prototype"
        prototype.shapes = prototype.last_shapes = (Shape(Origin.PROTOTYPE, label, function.site),)
        prototype.fields["constructor"] = (function,)
        function.fields["prototype"] = (prototype,)
    return function.fields.get("prototype", ANYTHING)


def write(machine: Machine, receivers: Values, name: str, values: Values, node: ast.Node) -> None:
    """Stores a named property.

    Every receiver takes the transition: a store that reaches several is mostly a loop over them all.
    """
    if machine.is_passive:
        return
    targets = objects_in(receivers)
    if UNKNOWN in receivers:
        machine.note_escape([values])
    for target in targets:
        setter = _setter(target, name)
        if setter is not None:
            calls.call(machine, setter.setter, (target,), [values], node)
        elif isinstance(target, Collection) and target.is_indexed and name == "length":
            _set_length(machine, target, known_number(values) if len(targets) == 1 else None)
        elif name == "__proto__":
            definitions.set_prototype(machine, target, values, node)
        elif isinstance(target, Function) and name == "prototype":
            _set_prototype_property(machine, target, values)
        else:
            define(machine, target, name, values, node, not target.is_under_construction, len(targets) == 1)


def _set_length(machine: Machine, target: Collection, length: float | None) -> None:
    is_cut = length is not None and 0 <= length <= (len(target.items) if target.is_exact else 0)
    target.is_exact = is_cut and target.branch_id == machine.branch_id
    if target.is_exact and length is not None:
        del target.items[int(length) :]


def _set_prototype_property(machine: Machine, function: Function, values: Values) -> None:
    if values == ANYTHING:
        # It is an instance of a base that is not in sight. The class still has the methods that follow.
        function.fields.pop("prototype", None)
        values = _prototype_property(machine, function)
        for prototype in objects_in(values):
            prototype.is_open = True
    for prototype in objects_in(values):
        objects.use_as_prototype(machine, prototype, f"{function.name}.prototype")
    function.fields["prototype"] = values


def _setter(target: Obj, name: str) -> Accessor | None:
    if name not in target.fields:
        for holder in target.chain():
            if holder.accessors is not None and name in holder.accessors:
                return holder.accessors[name]
    return None


def define(
    machine: Machine,
    target: Obj,
    name: str,
    values: Values,
    node: ast.Node,
    is_late: bool,
    is_certain: bool = True,
) -> None:
    earlier = target.fields.get(name, NOTHING)
    target.fields[name] = (
        values if is_certain and target.branch_id == machine.branch_id else join(earlier, values)
    )
    objects.give_home(values, target)
    machine.reshape(target, _with_key(machine, target, name, node, is_late))


def _with_key(machine: Machine, target: Obj, name: str, node: ast.Node, is_late: bool) -> Shapes:
    limit = _MAX_KEYED_FIELDS if isinstance(node, ast.Index) else _MAX_NAMED_FIELDS
    shapes: Shapes = ()
    for shape in target.current_shapes():
        is_full = len(shape.offsets) >= limit and name not in shape.offsets
        following = (
            objects.dictionary_shape(machine, target, node)
            if is_full
            else shape.with_key(name, node, is_late)
        )
        shapes = join_shapes(shapes, (following,))
    return shapes


def define_accessor(target: Obj, name: str, getter: Values, setter: Values) -> None:
    if target.accessors is None:
        target.accessors = {}
    accessor = target.accessors.setdefault(name, Accessor())
    accessor.getter, accessor.setter = getter or accessor.getter, setter or accessor.setter
    for function in [*getter, *setter]:
        if isinstance(function, Function):
            function.home = target


def key_name(key: Atom) -> str | None:
    if not isinstance(key, Scalar) or not key.is_known or key.kind != "string":
        return None
    return None if key.text.isdigit() else key.text


def _is_index(key: Atom) -> bool:
    return isinstance(key, Scalar) and (key.kind == "number" or key.text.isdigit())


def _element_name(key: Atom) -> str | None:
    return spelling(key) if _is_index(key) else None


def define_element(machine: Machine, target: Obj, name: str, values: Values, is_certain: bool = True) -> None:
    if target.elements is None:
        target.elements = {}
    elements = target.elements
    if name in elements or len(elements) < objects.MAX_ITEMS:
        is_replaced = is_certain and target.branch_id == machine.branch_id
        elements[name] = values if is_replaced else join(elements.get(name, ABSENT), values)
    else:
        target.others = join(target.others, values)


def _position(target: Collection, key: Atom) -> int:
    """Returns the index of the item that a key names, or -1 unless that is known."""
    is_known = target.is_exact and isinstance(key, Scalar) and key.is_known and key.kind == "number"
    return (
        int(key.number)
        if is_known and isinstance(key, Scalar) and 0 <= key.number <= objects.MAX_ITEMS
        else -1
    )


def read_keyed(machine: Machine, receivers: Values, keys: Values, node: ast.Node) -> Values:
    found = NOTHING
    machine.steps += len(keys) * len(receivers) - 1
    for key in keys:
        name = key_name(key)
        for atom in receivers:
            if not is_nullish(atom):
                found = join(
                    found,
                    _read_any(machine, atom, key) if name is None else read_one(machine, atom, name, node),
                )
    return found or ANYTHING


def _read_any(machine: Machine, receiver: Atom, key: Atom) -> Values:
    if isinstance(receiver, Collection) and receiver.is_indexed:
        position = _position(receiver, key)
        if position >= 0:
            return receiver.items[position] if position < len(receiver.items) else ABSENT
        return join(objects.any_item(receiver), ABSENT)
    if isinstance(receiver, Obj) and not receiver.host_name:
        if (
            "Array" in receiver.current_shapes()[0].label
            and receiver.current_shapes()[0].origin is Origin.BUILTIN
        ):
            return NUMBER
        missing = ANYTHING if receiver.is_open else ABSENT
        element = _element_name(key)
        if element is not None:
            return join((receiver.elements or {}).get(element, missing), receiver.others)
        named = [] if _is_index(key) else list(receiver.fields.values())
        machine.steps += len(named)
        return join_all([*named, receiver.unnamed_values(), missing])
    text, index = strings.foldable((receiver,)), known_number((key,))
    if text is not None and index is not None:
        return strings.character(machine, text, index)
    return STRING if isinstance(receiver, Scalar) and receiver.kind == "string" else derived_from(receiver)


def write_keyed(machine: Machine, receivers: Values, keys: Values, values: Values, node: ast.Node) -> None:
    if machine.is_passive:
        return
    sole_name = key_name(only(keys))
    if sole_name is not None:
        write(machine, receivers, sole_name, values, node)
        return
    for target in objects_in(receivers):
        if isinstance(target, Collection) and target.is_indexed:
            _write_item(machine, target, _position(target, only(keys)), values)
            continue
        shapes: Shapes = ()
        for key in keys:
            name, element = key_name(key), _element_name(key)
            if element is not None:
                define_element(machine, target, element, values, len(keys) == len(receivers) == 1)
            elif name is None:
                target.others = join(target.others, values)
            else:
                target.fields[name] = join(target.fields.get(name, NOTHING), values)
            is_late = not target.is_under_construction
            following = (
                () if _is_index(key) else _with_key(machine, target, name or COMPUTED_KEY, node, is_late)
            )
            shapes = join_shapes(shapes, following)
        machine.reshape(target, shapes or target.current_shapes())


def _write_item(machine: Machine, target: Collection, position: int, values: Values) -> None:
    if 0 <= position < len(target.items):
        target.items[position] = (
            values if target.branch_id == machine.branch_id else join(target.items[position], values)
        )
        objects.generalize(machine, target, values)
    else:
        target.is_exact = position == len(target.items)
        objects.add_item(machine, target, values)


def delete(machine: Machine, receivers: Values, name: str | None, node: ast.Node) -> None:
    """Deletes a property.

    Deleting the newest key undoes its transition, if a later store added it. Deleting any other makes a
    dictionary.
    """
    for target in [] if machine.is_passive else objects_in(receivers):
        shapes: Shapes = ()
        for shape in target.current_shapes():
            if name is None or name in shape.offsets:
                is_undone = shape.key == name and shape.is_late and shape.parent is not None
                if shape.offsets:
                    shape = (
                        shape.parent
                        if is_undone and shape.parent
                        else objects.dictionary_shape(machine, target, node)
                    )
            shapes = join_shapes(shapes, (shape,))
        machine.reshape(target, shapes)
        if name is None or name.isdigit():
            _forget_elements(target)
        if name is not None and name in target.fields:
            target.fields[name] = join(target.fields[name], ABSENT)


def _forget_elements(target: Obj) -> None:
    """Notes that any one of the object's elements may be gone."""
    if isinstance(target, Collection) and target.is_indexed:
        target.is_exact = False
    if target.elements:
        target.elements = {index: join(values, ABSENT) for index, values in target.elements.items()}


def own_keys(target: Obj, shape: Shape) -> list[str]:
    """Returns the object's own keys, in order. Those that are not known are there as `COMPUTED_KEY`."""
    names = list(target.fields) if shape.has_fixed_shape else list(shape.offsets)
    names = [name for name in names if name in target.fields and not name.startswith("#")]
    if shape.origin is Origin.PROTOTYPE:
        names = [name for name in names if name != "constructor"]
    has_more = bool(target.others or target.elements) or target.is_open or isinstance(target, Collection)
    return [*names, COMPUTED_KEY] if has_more else names


def copy_properties(
    machine: Machine,
    target: Obj,
    sources: Values,
    node: ast.Node,
    is_late: bool,
    left_out: list[str] | None = None,
) -> None:
    """Copies properties as spread and `Object.assign` do. The target may get the keys of any one source."""
    before = target.current_shapes()
    after: Shapes = ()
    for source in sources:
        if not isinstance(source, Obj):
            target.is_open = target.is_open or not isinstance(source, Scalar)
            after = join_shapes(after, before)
            continue
        target.others = join(target.others, source.unnamed_values())
        target.is_open = target.is_open or source.is_open
        for shape in source.current_shapes():
            machine.reshape(target, before)
            for name in [key for key in own_keys(source, shape) if key not in (left_out or [])]:
                values = source.fields.get(name, NOTHING)
                is_certain = len(sources) == 1 and len(source.current_shapes()) == 1
                define(machine, target, name, values, node, is_late, is_certain)
                machine.steps += 1
            after = join_shapes(after, target.current_shapes())
    machine.reshape(target, after or before)
