"""The methods of arrays, maps, sets, iterators and promises."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.shapes import calls, loops, natives, objects, operators, properties, strings
from opscope.engines.v8.shapes.atoms import (
    ABSENT,
    ANYTHING,
    BOOLEAN,
    FALSE,
    NOTHING,
    NUMBER,
    STRING,
    TRUE,
    Collection,
    Function,
    Values,
    boolean,
    join,
    join_all,
    known_number,
    number,
    only,
    truth,
)
from opscope.engines.v8.shapes.machine import Machine
from opscope.syntax import ast

VISITING: Final = ("forEach", "map", "flatMap", "filter", "find", "findLast", "findIndex", "some", "every")
_COPYING: Final = ("slice", "toReversed", "values", "toArray", "take", "drop")


def construct(machine: Machine, name: str, arguments: list[Values], node: ast.Node) -> Values | None:
    first = arguments[0] if arguments else NOTHING
    if name == "Array" and len(arguments) == 1:
        return objects.new_general_array(machine, node, [], is_exact=False, generality=objects.HOLES)
    if name == "Array":
        return objects.new_array(machine, node, arguments, is_exact=True)
    if name in ("Set", "WeakSet"):
        return (
            objects.new_collection(
                machine, node, name, natives.items_of(machine, first, node), is_exact=False
            ),
        )
    if name in ("Map", "WeakMap"):
        table = objects.new_collection(machine, node, name, [], is_exact=True)
        for entry in natives.items_of(machine, first, node):
            key, value = [
                properties.read_keyed(machine, entry, number(position), node) for position in (0, 1)
            ]
            _put(machine, table, key, value)
        return (table,)
    if name != "Promise":
        return None
    promise = objects.new_collection(machine, node, name, [], is_exact=False)
    resolve = objects.new_function(machine, node, "resolve", "function")
    resolve.host_name, resolve.receiver = "Promise.prototype.push", (promise,)
    calls.call(machine, first, ABSENT, [(resolve,), ANYTHING], node)
    return (promise,)


def entries(machine: Machine, table: Collection, node: ast.Node) -> list[Values]:
    return [
        objects.new_array(machine, node, [key, table.items[n]], is_exact=True)
        for n, key in enumerate(table.keys)
    ]


def call(
    machine: Machine, holder: str, method: str, receivers: Values, arguments: list[Values], node: ast.Node
) -> Values | None:
    """Returns the result of a container's method, or None where its declared result says all that
    is known.
    """
    if holder in ("Array", "Promise"):
        return _static(machine, holder, method, arguments, node)
    if holder == "String.prototype" and method in ("replace", "replaceAll") and len(arguments) > 1:
        _call_back(machine, arguments[1], ABSENT, [STRING, ANYTHING, ANYTHING], node)
    results: list[Values] = []
    for target in receivers:
        if isinstance(target, Collection):
            result = _method(machine, target, method, arguments, node)
            if result is None:
                return None
            results.append(result)
    return join_all(results) or None


def _static(
    machine: Machine, holder: str, method: str, arguments: list[Values], node: ast.Node
) -> Values | None:
    first = arguments[0] if arguments else ABSENT
    if holder == "Promise":
        value = natives.awaited(first)
        if method in ("all", "allSettled", "race", "any"):
            items = [natives.awaited(item) for item in natives.items_of(machine, first, node)]
            items = [_settled(machine, item, node) for item in items] if method == "allSettled" else items
            value = (
                objects.new_array(machine, node, items, is_exact=False)
                if method.startswith("all")
                else join_all(items)
            )
        return (objects.new_collection(machine, node, holder, [value], is_exact=True),)
    if method == "of":
        return objects.new_array(machine, node, arguments, is_exact=True)
    items = natives.items_of(machine, first, node)
    if len(arguments) > 1:
        items = [_call_back(machine, arguments[1], ABSENT, [item, NUMBER], node) for item in items]
    return objects.new_array(machine, node, items, is_exact=False)


def _settled(machine: Machine, value: Values, node: ast.Node) -> Values:
    """Returns what `Promise.allSettled` gives for one promise, which may go either way."""
    outcomes = NOTHING
    for status, key, content in (("fulfilled", "value", value), ("rejected", "reason", ANYTHING)):
        outcome = objects.new_literal(machine, node)
        properties.define(machine, outcome, "status", machine.text(status), node, is_late=False)
        properties.define(machine, outcome, key, content, node, is_late=False)
        outcomes = join(outcomes, (outcome,))
    return outcomes


def _method(
    machine: Machine, target: Collection, method: str, arguments: list[Values], node: ast.Node
) -> Values | None:
    first = arguments[0] if arguments else ABSENT
    items = target.items.copy()
    if target.kind in ("Map", "WeakMap"):
        return _map_method(machine, target, method, arguments, node)
    if method in ("then", "catch", "finally"):
        value = natives.awaited((target,))
        result = _call_back(machine, first, ABSENT, [value if method == "then" else ANYTHING], node)
        value = natives.awaited(result) if method == "then" else value
        return (objects.new_collection(machine, node, "Promise", [value], is_exact=True),)
    if method in ("filter", "slice", "flat", "flatMap"):
        kept = max(target.current_shapes()[0].generality, 0)
        machine.array_generality[node] = objects.HOLES if method.startswith("flat") else kept
    if method == "concat" and any([not isinstance(only(each), Collection) for each in arguments]):
        machine.array_generality[node] = objects.HOLES
    if method in ("includes", "indexOf") and target.is_exact and len(arguments) == 1:
        verdicts = [operators.same_item(item, first) for item in items]
        return _includes(verdicts) if method == "includes" else _index_of(verdicts)
    if method == "join" and target.is_exact:
        return strings.joined(machine, items, first if arguments else machine.text(","))
    if method in VISITING:
        return _visit(machine, target, method, arguments, node)
    if method in ("reduce", "reduceRight"):
        return _reduce(machine, target, items if method == "reduce" else items[::-1], arguments, node)
    if method in _COPYING or method == "keys":
        start = known_number(first) if arguments else 0.0
        if target.is_exact and len(arguments) < 2 and start is not None and 0 <= start <= len(items):
            return objects.new_array(machine, node, items[int(start) :], method == "slice")
        return objects.new_array(machine, node, items, is_exact=False)
    if method == "concat":
        return objects.new_array(machine, node, _flattened([*items, *arguments], len(items)), is_exact=False)
    if method == "flat":
        return objects.new_array(machine, node, _flattened(items, 0), is_exact=False)
    if method == "entries":
        pairs = [objects.new_array(machine, node, [NUMBER, item], is_exact=True) for item in items]
        return objects.new_array(machine, node, pairs, is_exact=False)
    if method == "next":
        result_object = objects.new_builtin(machine, node, "IteratorResult")
        properties.define(machine, result_object, "value", join(join_all(items), ABSENT), node, is_late=False)
        return (result_object,)
    return _changing_method(machine, target, method, arguments, node)


def _includes(verdicts: list[bool | None]) -> Values:
    """Returns the result of `includes`, given whether each item is the one that is looked for."""
    if True in verdicts:
        return (TRUE,)
    return BOOLEAN if None in verdicts else (FALSE,)


def _index_of(verdicts: list[bool | None]) -> Values:
    """Returns the result of `indexOf`, given whether each item is the one that is looked for."""
    if None in verdicts:
        return NUMBER
    return number(verdicts.index(True) if True in verdicts else -1)


def _added_items(method: str, arguments: list[Values]) -> list[Values]:
    if method == "splice":
        return arguments[2:]
    return arguments[:1] if method == "fill" else arguments


def _changing_method(
    machine: Machine, target: Collection, method: str, arguments: list[Values], node: ast.Node
) -> Values | None:
    if method in ("push", "add", "unshift", "splice", "fill"):
        target.is_exact = target.is_exact and method == "push"
        earlier = target.items.copy()
        for item in _added_items(method, arguments):
            objects.add_item(machine, target, item)
        if method == "splice":
            return objects.new_array(machine, node, earlier, is_exact=False)
        return NUMBER if method in ("push", "unshift") else (target,)
    if method in ("pop", "shift", "at"):
        if target.is_exact and target.branch_id == machine.branch_id and method != "at":
            position = 0 if method == "shift" else -1
            return target.items.pop(position) if target.items else ABSENT
        target.is_exact = target.is_exact and method == "at"
        return join(objects.any_item(target), ABSENT)
    if method in ("sort", "toSorted", "reverse", "copyWithin"):
        target.is_exact = False
        if arguments and target.items:
            _call_back(machine, arguments[0], ABSENT, [objects.any_item(target)] * 2, node)
        return (target,)
    return None


def _flattened(items: list[Values], kept: int) -> list[Values]:
    flat = items[:kept]
    for item in items[kept:]:
        for atom in item:
            flat += atom.items if isinstance(atom, Collection) and atom.kind == "Array" else [(atom,)]
    return flat


def _call_back(
    machine: Machine, callback: Values, receivers: Values, arguments: list[Values], node: ast.Node
) -> Values:
    """Calls a callback and returns its result.

    The caller goes on even if this call throws, since it may never be made.
    """
    if not any([isinstance(atom, Function) for atom in callback]):
        return ANYTHING
    was_live, is_many = machine.is_live, loops.stands_for_many(arguments[0])
    machine.repeating += 1
    machine.unbounded += is_many
    result = calls.call(machine, callback, receivers, arguments, node)
    machine.repeating -= 1
    machine.unbounded -= is_many
    machine.is_live = was_live
    return result


def _visit(
    machine: Machine, target: Collection, method: str, arguments: list[Values], node: ast.Node
) -> Values:
    callback, receivers = [*arguments, ABSENT, ABSENT][:2]
    start, branch_id, items = machine.steps, machine.branch_id, target.items.copy()
    gathered: list[Values] = []
    verdicts: list[bool | None] = []
    if not target.is_exact:
        machine.branch_id = machine.serial()
    for position, item in enumerate(items):
        is_last = loops.is_costly(machine, start)
        item = join_all(items[position:]) if is_last else item
        index = number(position) if target.is_exact and not is_last else NUMBER
        result = _call_back(machine, callback, receivers, [item, index, (target,)], node)
        verdicts.append(truth(result))
        if method in ("map", "flatMap"):
            gathered.append(result)
        elif truth(result) is not False:
            gathered.append(item)
        if is_last or (truth(result) and method in ("find", "findIndex", "some") and target.is_exact):
            break
    machine.branch_id = branch_id
    if method in ("map", "filter", "flatMap"):
        is_decided = method == "map" or (method == "filter" and None not in verdicts)
        is_exact = is_decided and target.is_exact and len(verdicts) == len(items)
        return objects.new_array(
            machine, node, _flattened(gathered, 0) if method == "flatMap" else gathered, is_exact
        )
    if method in ("find", "findLast"):
        return join(join_all(gathered), ABSENT)
    if method in ("some", "every") and target.is_exact:
        decisive = method == "some"
        if decisive in verdicts or (None not in verdicts and len(verdicts) == len(items)):
            return boolean(decisive == (decisive in verdicts))
    if method == "forEach":
        return ABSENT
    return NUMBER if method == "findIndex" else BOOLEAN


def _reduce(
    machine: Machine, target: Collection, items: list[Values], arguments: list[Values], node: ast.Node
) -> Values:
    if len(arguments) > 1:
        total = arguments[1]
    else:
        items = items if target.is_exact else items * 2
        total = items.pop(0) if items else ANYTHING
    start, branch_id = machine.steps, machine.branch_id
    if not target.is_exact:
        machine.branch_id = machine.serial()
    for item in items:
        result = _call_back(
            machine, arguments[0] if arguments else ABSENT, ABSENT, [total, item, NUMBER, (target,)], node
        )
        total = join(result, NUMBER) if known_number(result) is not None and not target.is_exact else result
        if loops.is_costly(machine, start):
            break
    machine.branch_id = branch_id
    return total


def _put(machine: Machine, table: Collection, key: Values, value: Values) -> None:
    for position, other in enumerate(table.keys):
        if (
            other == key
            or operators.equality(other, key, is_strict=True)
            or position == objects.MAX_ITEMS - 1
        ):
            table.keys[position], table.items[position] = join(other, key), join(table.items[position], value)
            return
    table.keys.append(key)
    objects.add_item(machine, table, value)


def _map_method(
    machine: Machine, table: Collection, method: str, arguments: list[Values], node: ast.Node
) -> Values | None:
    key, value = [*arguments, ABSENT, ABSENT][:2]
    if method == "set":
        _put(machine, table, key, value)
        return (table,)
    if method in ("get", "has"):
        verdicts = [operators.same_item(other, key) for other in table.keys]
        found = join_all([item for n, item in enumerate(table.items) if verdicts[n] is not False])
        is_certain = table.is_exact and True in verdicts
        if method == "get":
            return found if is_certain else join(found, ABSENT)
        if is_certain:
            return (TRUE,)
        return BOOLEAN if found else (FALSE,)
    if method in ("keys", "values", "entries"):
        if method == "entries":
            items = entries(machine, table, node)
        else:
            items = table.keys if method == "keys" else table.items
        return (objects.new_collection(machine, node, "Iterator", items, is_exact=False),)
    if method == "forEach":
        for position, other in enumerate(table.keys.copy()):
            _call_back(machine, key, value, [table.items[position], other, (table,)], node)
    elif method in ("delete", "clear"):
        table.is_exact = False
    return None
