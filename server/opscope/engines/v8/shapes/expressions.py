"""The abstract value of each kind of expression."""

from __future__ import annotations

from opscope.engines.v8.shapes import (
    calls,
    conditions,
    definitions,
    modules,
    namespaces,
    natives,
    objects,
    operators,
    properties,
    targets,
)
from opscope.engines.v8.shapes.atoms import (
    ABSENT,
    ANYTHING,
    BOOLEAN,
    FAILURE,
    FALSE,
    NOTHING,
    NULL,
    SOME_STRING,
    STRING,
    TRUE,
    Atom,
    Obj,
    Scalar,
    Values,
    boolean,
    is_nullish,
    is_unknown,
    join,
    known_text,
    number,
    only,
    truth,
    truth_of_atom,
)
from opscope.engines.v8.shapes.machine import HARD_LIMIT_FACTOR, Fork, Machine
from opscope.engines.v8.shapes.maps import COMPUTED_KEY, Cache
from opscope.engines.v8.shapes.recovery import Checkpoint
from opscope.semantics.js.scopes import BindingKind
from opscope.syntax import ast


def evaluate(machine: Machine, node: ast.Expression) -> Values:
    machine.steps += 1
    if isinstance(node, ast.Name):
        return _name(machine, node)
    if isinstance(node, ast.This):
        return machine.frame.receiver
    if machine.general_steps > HARD_LIMIT_FACTOR * machine.step_limit:
        return ANYTHING
    checkpoint = Checkpoint(machine)
    machine.depth += 1
    try:
        values = _compound(machine, node)
    except Exception as error:
        checkpoint.recover(machine, node, error)
        return FAILURE
    machine.depth -= 1
    return values


def _name(machine: Machine, node: ast.Name) -> Values:
    variable = machine.frame.slots.variables.get(node)
    if variable is None:
        return natives.global_value(machine, node)
    if variable.binding.kind is BindingKind.IMPORT and machine.frame.values_of(variable) is None:
        return modules.imported(machine, variable)
    return machine.read(variable)


def _compound(machine: Machine, node: ast.Expression) -> Values:
    if isinstance(node, ast.Member):
        return load(machine, node, evaluate(machine, node.receiver), NOTHING)
    if isinstance(node, ast.Call):
        return _call(machine, node)
    if isinstance(node, ast.NumberLiteral):
        return number(node.value)
    if isinstance(node, ast.StringLiteral):
        return machine.text(node.value)
    if isinstance(node, ast.Binary):
        return binary(
            machine, node, node.operator, evaluate(machine, node.left), evaluate(machine, node.right)
        )
    if isinstance(node, ast.Assignment):
        return targets.assignment(machine, node)
    if isinstance(node, ast.Logical):
        return short_circuit(
            machine, node.operator, node.left, evaluate(machine, node.left), node.right, None
        )
    if isinstance(node, ast.Parenthesized):
        return evaluate(machine, node.inner)
    if isinstance(node, ast.Unary):
        return _unary(machine, node)
    if isinstance(node, ast.Index):
        return load(machine, node, evaluate(machine, node.receiver), evaluate(machine, node.index))
    if isinstance(node, ast.Conditional):
        return _conditional(machine, node)
    if isinstance(node, ast.Update):
        return targets.update(machine, node)
    if isinstance(node, ast.New):
        return calls.construct(
            machine, evaluate(machine, node.callee), arguments_of(machine, node.arguments), node
        )
    return _rarer(machine, node)


def _rarer(machine: Machine, node: ast.Expression) -> Values:
    if isinstance(node, ast.BooleanLiteral):
        return boolean(node.value)
    if isinstance(node, ast.NullLiteral):
        return (NULL,)
    if isinstance(node, ast.Elision):
        return ABSENT
    if isinstance(node, ast.ObjectLiteral):
        return definitions.object_literal(machine, node)
    if isinstance(node, ast.ArrayLiteral):
        is_exact = not any([isinstance(element, ast.Spread) for element in node.elements])
        return objects.new_array(machine, node, arguments_of(machine, node.elements), is_exact)
    if isinstance(node, ast.FunctionExpression):
        return (definitions.closure(machine, node.function),)
    if isinstance(node, ast.ClassExpression):
        return definitions.class_value(machine, node)
    if isinstance(node, ast.RegExpLiteral):
        return natives.new_regular_expression(machine, node)
    if isinstance(node, ast.Super):
        return machine.frame.receiver
    if isinstance(node, ast.Await):
        return natives.awaited(evaluate(machine, node.value))
    if isinstance(node, ast.Yield):
        return _yield(machine, node)
    if isinstance(node, ast.MetaProperty) and node.text == "new.target":
        return ABSENT if machine.frame.new_target is None else (machine.frame.new_target,)
    if isinstance(node, ast.Template) and node.tag is None:
        return _template(machine, node)
    last = _parts(machine, node)
    return last if isinstance(node, ast.Sequence) else ANYTHING


def _template(machine: Machine, node: ast.Template) -> Values:
    text = machine.text(node.texts[0])
    for position, expression in enumerate(node.expressions):
        text = operators.arithmetic(machine, "+", text, evaluate(machine, expression))
        text = operators.arithmetic(
            machine, "+", text, machine.text("".join(node.texts[position + 1 : position + 2]))
        )
    return STRING if any(["\\" in each for each in node.texts]) else text


def _parts(machine: Machine, node: ast.Node) -> Values:
    last = ANYTHING
    for child in node.children():
        last = evaluate(machine, child) if isinstance(child, ast.Expression) else _parts(machine, child)
    return last


def _yield(machine: Machine, node: ast.Yield) -> Values:
    values = ABSENT if node.value is None else evaluate(machine, node.value)
    sink = machine.frame.yielded
    if sink is not None and not machine.is_passive:
        for item in natives.items_of(machine, values, node) if node.is_delegating else [values]:
            objects.add_item(machine, sink, item)
    return ANYTHING


def note_site(
    machine: Machine, node: ast.Member | ast.Index, is_store: bool, receivers: Values, keys: Values
) -> None:
    if machine.suppresses_effects or not machine.is_live:
        return
    slots = machine.frame.slots
    cache = slots.cache(node, is_store)
    if machine.is_in_unreached_code or cache.is_closed:
        cache = slots.unreached_caches.setdefault(cache, Cache())
    if isinstance(node, ast.Member) and isinstance(node.receiver, ast.Super) and not is_store:
        # This cache goes by where the search starts, and not by `this`.
        base = _super_object(machine)
        receivers = ANYTHING if base is None else (base,)
    machine.record(cache, receivers)
    for key in keys:
        name = COMPUTED_KEY if key is SOME_STRING else properties.key_name(key)
        if name is not None:
            cache.keys.add(name)


def _super_object(machine: Machine) -> Obj | None:
    home = None if machine.frame.function is None else machine.frame.function.home
    return None if home is None else home.prototype


def load(machine: Machine, node: ast.Member | ast.Index, receivers: Values, keys: Values) -> Values:
    note_site(machine, node, is_store=False, receivers=receivers, keys=keys)
    if node.is_optional and any([is_nullish(atom) for atom in receivers]):
        present = tuple([atom for atom in receivers if not is_nullish(atom)])
        return join(_read(machine, node, present, keys), ABSENT) if present else ABSENT
    return _read(machine, node, receivers, keys)


def _read(machine: Machine, node: ast.Member | ast.Index, receivers: Values, keys: Values) -> Values:
    if isinstance(node, ast.Index):
        return properties.read_keyed(machine, receivers, keys, node)
    if isinstance(node.receiver, ast.Super):
        base = _super_object(machine)
        return (
            ANYTHING
            if base is None
            else properties.read_from(machine, base, only(receivers), node.name.text, node)
        )
    stored = namespaces.stored(machine, node, receivers)
    return stored or properties.read(machine, receivers, node.name.text, node)


def arguments_of(machine: Machine, nodes: list[ast.Expression]) -> list[Values]:
    values: list[Values] = []
    for node in nodes:
        if isinstance(node, ast.Spread):
            spread = (
                natives.items_of if isinstance(node.parent, ast.ArrayLiteral) else natives.spread_arguments
            )
            values += spread(machine, evaluate(machine, node.value), node)
        else:
            values.append(evaluate(machine, node))
    return values


def _call(machine: Machine, node: ast.Call) -> Values:
    callee = ast.unparenthesized(node.callee)
    if isinstance(callee, ast.Super):
        return calls.construct_base(machine, arguments_of(machine, node.arguments), node)
    if not isinstance(callee, (ast.Member, ast.Index)):
        return calls.call(
            machine, evaluate(machine, callee), ABSENT, arguments_of(machine, node.arguments), node
        )
    receivers = evaluate(machine, callee.receiver)
    keys = evaluate(machine, callee.index) if isinstance(callee, ast.Index) else NOTHING
    note_site(machine, callee, is_store=False, receivers=receivers, keys=keys)
    # Each receiver goes with its own method.
    methods = [(atom, _read(machine, callee, (atom,), keys)) for atom in receivers if not is_nullish(atom)]
    return calls.call_methods(machine, methods, arguments_of(machine, node.arguments), node)


def binary(machine: Machine, node: ast.Node, operator: str, left: Values, right: Values) -> Values:
    if operator in ("===", "!==", "==", "!="):
        verdict = operators.equality(left, right, len(operator) == 3)
        return boolean(verdict if verdict is None or operator[0] == "=" else not verdict)
    if operator == "instanceof":
        return operators.instance_of(left, properties.read(machine, right, "prototype", node))
    if operator == "in":
        name, target = known_text(left), only(right)
        if name is None or not isinstance(target, Obj):
            return BOOLEAN
        verdicts = [properties.has_own(holder, name) for holder in target.chain()]
        is_absent = properties.read_one(machine, target, name, node) == ABSENT
        if True in verdicts:
            return (TRUE,)
        return (FALSE,) if is_absent else BOOLEAN
    return operators.arithmetic(machine, operator, left, right)


def _unary(machine: Machine, node: ast.Unary) -> Values:
    operator, operand = node.operator, ast.unparenthesized(node.operand)
    if operator == "delete" and isinstance(operand, (ast.Member, ast.Index)):
        receivers = evaluate(machine, operand.receiver)
        name = (
            operand.name.text
            if isinstance(operand, ast.Member)
            else known_text(evaluate(machine, operand.index))
        )
        properties.delete(machine, receivers, name, node)
        return BOOLEAN
    values = evaluate(machine, operand)
    if operator == "!":
        verdict = truth(values)
        return boolean(None if verdict is None else not verdict)
    if operator == "typeof":
        return operators.type_of(machine, values)
    if operator == "void":
        return ABSENT
    return operators.arithmetic(
        machine, "^" if operator == "~" else "*", values, number(1 if operator == "+" else -1)
    )


def _takes_right_side(operator: str, atom: Atom) -> bool | None:
    if operator == "??":
        return None if is_unknown(atom) else is_nullish(atom)
    verdict = truth_of_atom(atom)
    return verdict if verdict is None or operator == "&&" else not verdict


def short_circuit(
    machine: Machine,
    operator: str,
    left: ast.Expression,
    first: Values,
    right: ast.Expression,
    place: targets.Place | None,
) -> Values:
    """Returns the value of `&&`, `||` or `??`.

    With a `place`, the right side is stored there, as by `||=`.
    """
    kept = tuple([atom for atom in first if _takes_right_side(operator, atom) is not True])
    if all([_takes_right_side(operator, atom) is False for atom in first]):
        conditions.visit_unreached(machine, right)
        return first
    fork = Fork(machine) if kept else None
    if fork is not None:
        fork.begin()
        if operator != "??":
            conditions.assume(machine, left, operator == "&&")
    second = evaluate(machine, right)
    if place is not None:
        targets.store(machine, place, second)
    if fork is not None:
        fork.end()
        fork.skip()
        fork.join()
    if operator == "&&" and kept:
        # What is left of a value that was not known is falsy, and no receiver.
        kept = tuple([atom for atom in kept if isinstance(atom, Scalar)]) or (FALSE,)
    return join(kept, second)


def _conditional(machine: Machine, node: ast.Conditional) -> Values:
    verdict = truth(evaluate(machine, node.test))
    if verdict is not None:
        conditions.visit_unreached(machine, node.alternative if verdict else node.consequent)
        return evaluate(machine, node.consequent if verdict else node.alternative)
    fork, values = Fork(machine), NOTHING
    for holds in (True, False):
        fork.begin()
        conditions.assume(machine, node.test, holds)
        values = join(values, evaluate(machine, node.consequent if holds else node.alternative))
        fork.end()
    fork.join()
    return values
