"""Narrows the declared type of a variable or a property by the tests on the way to it."""

from typing import Final

from opscope.semantics.flow.conditions import Condition, ConditionKind
from opscope.semantics.flow.narrowing import Narrowing
from opscope.semantics.flow.references import Reference, is_changed_by, tested_reference
from opscope.semantics.js.extraction.stores import assigned_value
from opscope.semantics.js.types import conditions, evaluation, signatures
from opscope.semantics.js.types.context import Overload
from opscope.semantics.js.types.file_types import FileTypes
from opscope.semantics.js.types.model import ANYTHING, UNKNOWN, Statics, Typed, Union
from opscope.semantics.js.types.unions import is_anything, is_known, union, without_nullish
from opscope.syntax import ast
from opscope.syntax.js.types import Predicate


def narrowed(types: FileTypes, node: ast.Expression, typed: Typed) -> Typed:
    declared = typed.types
    if not declared or isinstance(declared[0], Statics) or not (types.resolver.assumes or is_known(declared)):
        return typed
    # A test of truth can change only a union, so most expressions need no flow graph.
    tests = types.resolver.own.stores.tests
    testing = [
        call for calls in tests.calls_before(node) if _is_declared_to_test(types, calls[0]) for call in calls
    ]
    if len(declared) == 1 and not (testing or tests.may_retype(node) or tests.may_prove_absent(node)):
        return typed
    reference = tested_reference(types.model, node)
    if not reference:
        return typed
    state = _types_at(types, node, reference, declared)
    asserting = [call for call in testing if isinstance(call.parent, ast.ExpressionStatement)]
    return typed.with_types(_after_assertions(types, node, reference, state, asserting))


def _is_declared_to_test(types: FileTypes, call: ast.Call) -> bool:
    """Whether a statement calls an assertion, or another call a type guard."""
    is_statement = isinstance(call.parent, ast.ExpressionStatement)
    for member in types.callee_of(call).types:
        overloads = [] if member is UNKNOWN else signatures.overloads_of(types.resolver, member, is_new=False)
        for overload in overloads:
            result = overload.form.result
            if isinstance(result, Predicate) and result.is_assertion == is_statement:
                return True
    return False


def _types_at(types: FileTypes, node: ast.Expression, reference: Reference, declared: Union) -> Union:
    flow = types.model.flow
    owner = flow.owner_of(node)
    on_entry = declared
    if isinstance(owner.parent, ast.FunctionExpression):
        on_entry = _types_at(types, owner.parent, reference, declared)
        if not flow.is_constant(reference):
            on_entry = union([declared, on_entry])  # A closure may run once the tests no longer hold.
    graph = flow.graph(owner)
    if not flow.tests_of(graph, reference) or node not in graph.positions:
        return on_entry
    # Where the tests rule out every type, a call has changed the value, or its type is written too narrowly.
    state = _TypeNarrowing(types, reference, declared, on_entry).state_at(graph, node)
    return state or union([declared, ANYTHING])


def _after_assertions(
    types: FileTypes, node: ast.Expression, reference: Reference, state: Union, known: list[ast.Call]
) -> Union:
    """Applies the `known` calls, and those such as `assert(a instanceof B)` that stand before the node."""
    calls = list(known)
    container = node.container
    while container is not None:
        calls += types.resolver.own.stores.tests.assertions.get(container, [])
        container = container.container
    for call in calls:
        block = None if call.parent is None else call.parent.parent
        if block is not None and call.end <= node.start:
            asserted = _TypeNarrowing(types, reference, state, state).after_assertion(call, state) or state
            # One in a branch may have run, and one in each branch must have.
            is_certain = node.start < block.end and types.model.flow.is_constant(reference)
            state = asserted if is_certain else union([state, asserted])
    return state


class _TypeNarrowing(Narrowing[Union]):
    def __init__(self, types: FileTypes, reference: Reference, declared: Union, on_entry: Union) -> None:
        super().__init__(types.model.flow, reference, (), ANYTHING)
        self._types: Final = types
        self._declared: Final = declared
        self._on_entry: Final = on_entry

    def at_entry(self) -> Union:
        return self._on_entry

    def after_store(self, target: ast.Node) -> Union | None:
        stored = tested_reference(self.flow.model, target)
        if not is_changed_by(self.reference, stored):
            return None
        value = assigned_value(target) if stored == self.reference else None
        is_present = isinstance(value, (ast.New, ast.ObjectLiteral, ast.ArrayLiteral, ast.StringLiteral))
        return without_nullish(self._declared) if is_present else self._declared

    def after_condition(self, condition: Condition, state: Union, *, is_true: bool) -> Union:
        resolver, operand = self._types.resolver, condition.operand
        if condition.kind is ConditionKind.INSTANCE and operand is not None:
            kind = evaluation.instances_of(resolver, self._types.type_of(operand).types)
            return conditions.after_instance_test(resolver, kind, state, is_true=is_true)
        if condition.kind is ConditionKind.CONSTRUCTOR and operand is not None:
            # It may be a primitive, and where the test fails it may still be of a subclass.
            kind = evaluation.instances_of(resolver, self._types.type_of(operand).types)
            return union([kind, ANYTHING]) if is_true and state else state
        if condition.kind in (ConditionKind.CALL, ConditionKind.METHOD) and isinstance(operand, ast.Call):
            proven = self._proven_by(operand, condition.subject, is_assertion=False)
            return (
                state if proven is None else conditions.after_guard(resolver, proven, state, is_true=is_true)
            )
        return conditions.after_condition(resolver, condition, state, is_true=is_true)

    def after_assertion(self, call: ast.Call, state: Union) -> Union:
        receiver = call.callee.receiver if isinstance(call.callee, ast.Member) else None
        if receiver is not None and tested_reference(self.flow.model, receiver) == self.reference:
            shown = self._proven_by(call, receiver, is_assertion=True)
            if shown is not None:
                state = conditions.after_guard(self._types.resolver, shown, state, is_true=True)
        for argument in call.arguments:
            if tested_reference(self.flow.model, argument) == self.reference:
                proven = self._proven_by(call, argument, is_assertion=True)
                if proven is not None:
                    state = conditions.after_guard(self._types.resolver, proven, state, is_true=True)
            elif argument is call.arguments[0]:
                # Its signature may not say so, but a function with such a name throws if the test fails.
                state = self.after_test(argument, state, holds=True)
        return state

    def _proven_by(self, call: ast.Call, subject: ast.Node, *, is_assertion: bool) -> Union | None:
        """Returns the type that the call shows its argument or its receiver to have, if it shows any."""
        resolver = self._types.resolver
        callee = self._types.callee_of(call).types
        is_argument = subject.parent is call
        if not is_known(callee):
            return ANYTHING if is_argument else None
        overloads = [
            each for member in callee for each in signatures.overloads_of(resolver, member, is_new=False)
        ]
        if any([each.source is not None and each.source.may_be_guard for each in overloads]):
            return ANYTHING if is_argument else None
        if not any([_predicate_of(each, call, subject) is not None for each in overloads]):
            return None
        parts: list[Union] = []
        for attempt in self._types.resolution_of(call).matches:
            predicate = _predicate_of(attempt.overload, call, subject)
            if (
                predicate is not None
                and predicate.type is not None
                and predicate.is_assertion == is_assertion
            ):
                parts.append(resolver.resolve(predicate.type, attempt.environment))
            elif not is_assertion:
                parts.append(ANYTHING)
        if not parts:
            return None if is_assertion else ANYTHING
        proven = union(parts)
        return ANYTHING if is_anything(proven) else proven

    def join(self, first: Union, second: Union) -> Union:
        if first is second or not second:
            return first
        return union([first, second]) if first else second


def _predicate_of(overload: Overload, call: ast.Call, subject: ast.Node) -> Predicate | None:
    """Returns the overload's result, if that speaks of the subject."""
    result = overload.form.result
    if not isinstance(result, Predicate):
        return None
    if subject.parent is not call:
        return result if result.parameter == "this" else None
    for parameter, argument in zip(overload.form.parameters, call.arguments, strict=False):
        if argument is subject and parameter.name == result.parameter:
            return result
    return None
