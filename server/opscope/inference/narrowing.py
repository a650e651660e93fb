"""Follows a variable or a property path through a flow graph, and applies the tests on the way."""

from collections.abc import Sequence
from typing import Final

from opscope.inference import objects
from opscope.inference.engine import Engine
from opscope.inference.values import (
    ANYTHING,
    NOTHING,
    UNKNOWN,
    Builtin,
    Declared,
    Primitive,
    Value,
    Values,
    container,
    falsy,
    is_informative,
    is_nullish,
    type_name,
    union,
    without_nullish,
)
from opscope.semantics import types
from opscope.semantics.flow.conditions import DECLARED_ONLY, TYPEOF_PRIMITIVES, Condition, ConditionKind
from opscope.semantics.flow.file_flow import FileFlow
from opscope.semantics.flow.narrowing import Narrowing
from opscope.semantics.flow.references import Reference, is_changed_by, tested_reference
from opscope.syntax import ast


class ValueNarrowing(Narrowing[Values]):
    """Applies tests to the values that a reference may have."""

    def __init__(self, engine: Engine, flow: FileFlow, reference: Reference) -> None:
        super().__init__(flow, reference, unreachable=NOTHING, unknown=ANYTHING)
        self.engine: Final = engine

    def join(self, first: Values, second: Values) -> Values:
        joined = union([first, second])
        return joined if len(joined) > len(first) else first

    def understands(self, condition: Condition) -> bool:
        return condition.kind not in DECLARED_ONLY

    def after_condition(self, condition: Condition, state: Values, *, is_true: bool) -> Values:
        return _apply(self.engine, condition, state, holds=is_true)


class _TestedValues(ValueNarrowing):
    """Follows a reference that may have any of `values` at the start and after each store."""

    def __init__(self, engine: Engine, flow: FileFlow, reference: Reference, values: Values) -> None:
        super().__init__(engine, flow, reference)
        self._values: Final = values

    def at_entry(self) -> Values:
        return self._values

    def after_store(self, target: ast.Node) -> Values | None:
        stored = tested_reference(self.flow.model, target)
        if not is_changed_by(self.reference, stored):
            return None
        if stored == self.reference and not any(map(is_nullish, self.engine.stored(target))):
            return without_nullish(self._values)
        return self._values


def narrowed(engine: Engine, node: ast.Expression, values: Values) -> Values:
    """Returns what is left of `values`, which hold anywhere, after the tests that lead to `node`."""
    if not isinstance(node, (ast.Name, ast.Member, ast.Index, ast.Call, ast.This)):
        return values
    flow = engine.flow(node.path)
    reference = tested_reference(flow.model, node)
    owner = flow.owner_of(node)
    if not reference or not flow.may_be_tested(owner, reference):
        return values
    graph = flow.graph(owner)
    if not flow.tests_of(graph, reference) or node not in graph.positions:
        return values
    narrowing = _TestedValues(engine, flow, reference, values)
    if not narrowing.tests_in(graph):
        return values
    # A call may have changed what a test ruled out, so code that seems unreachable keeps its types.
    return narrowing.state_at(graph, node) or values


def passing(engine: Engine, test: ast.Expression, variable: ast.Identifier, values: Values) -> Values:
    """Returns those of a variable's values for which the test holds."""
    flow = engine.flow(test.path)
    narrowing = _TestedValues(engine, flow, tested_reference(flow.model, variable), values)
    return narrowing.after_test(test, values, holds=True)


def _apply(engine: Engine, condition: Condition, values: Values, *, holds: bool) -> Values:
    if condition.kind is ConditionKind.TRUTHY:
        return without_nullish(values) if holds else falsy(values)
    if condition.kind is ConditionKind.HAS:
        return values  # That a property is there says nothing of the class.
    if condition.operand is not None:
        return _instances(engine, values, condition.operand, holds)
    if condition.kind is ConditionKind.ARRAY:
        matching = [value for value in values if isinstance(value, Builtin) and value.name == "Array"]
        return _split(values, matching, container("Array", [ANYTHING]), holds)
    if condition.kind is ConditionKind.NULLISH:
        absent = [value for value in values if isinstance(value, Primitive) and value.name in condition.names]
        return _split(values, absent, tuple([Primitive(name) for name in condition.names]), holds)
    name = condition.names[0]
    assumed = (engine.language.primitive(Primitive(name)),) if name in TYPEOF_PRIMITIVES else ANYTHING
    return _split(values, [value for value in values if type_name(value) == name], assumed, holds)


def _split(values: Values, matching: Sequence[Value], assumed: Values, holds: bool) -> Values:
    """Returns the values that pass a test, or fail it. `assumed` is what it proves of an unknown value."""
    if not holds:
        return tuple([value for value in values if value not in matching])
    is_open = any([not type_name(value) for value in values])
    return union([tuple(matching), assumed]) if is_open or (values and not matching) else tuple(matching)


def _instances(engine: Engine, values: Values, operand: ast.Expression, holds: bool) -> Values:
    assumed = union([objects.instance_of(engine, value) for value in engine.value_of(operand)])
    if not is_informative(assumed):
        return without_nullish(values) if holds else values
    matching = [value for value in values if any([_is_kind_of(engine, value, kind) for kind in assumed])]
    return _split(values, matching, assumed, holds)


def _is_kind_of(engine: Engine, value: Value, kind: Value) -> bool:
    if isinstance(value, Builtin) and isinstance(kind, Builtin):
        return value.name == kind.name
    if isinstance(value, Declared) and isinstance(kind, Declared):
        own, other = value.type, kind.type
        if isinstance(own, types.InstanceType) and isinstance(other, types.InstanceType):
            return other.symbol in own.symbol.supertypes
    return value is not UNKNOWN and kind in objects.chain_of(engine, value)
