"""What a test says about the expressions in it, as plain data."""

from enum import Enum
from typing import Final

from opscope.syntax import ast


class ConditionKind(Enum):
    TRUTHY = "truthy"
    NULLISH = "nullish"  # The subject is one of `names`, which are `null` and `undefined`.
    TYPEOF = "typeof"  # `typeof` of the subject is `names[0]`.
    INSTANCE = "instance"  # The subject is an instance of `operand`.
    CONSTRUCTOR = "constructor"  # The subject's `constructor` is `operand`.
    ARRAY = "array"  # `Array.isArray(subject)`
    HAS = "has"  # The subject has the property `names[0]`.
    CALL = "call"  # The subject is an argument of the call `operand`, which may be a type guard.
    METHOD = "method"  # The subject is the receiver of the call `operand`, which may be a type guard.
    EQUALS = "equals"  # The subject is the literal `operand`, or with `names`, its property `names[0]` is.


# The results of `typeof` that are also the names of primitive types.
TYPEOF_PRIMITIVES: Final = ("string", "number", "boolean", "bigint", "symbol", "undefined")
# Only declared types can make use of these, since they need to know signatures and literal types.
DECLARED_ONLY: Final = (
    ConditionKind.CALL,
    ConditionKind.METHOD,
    ConditionKind.EQUALS,
    ConditionKind.CONSTRUCTOR,
)


class Condition:
    """What is true of `subject` when a test holds, or with `is_negated`, when it fails."""

    def __init__(
        self,
        kind: ConditionKind,
        subject: ast.Node,
        is_negated: bool = False,
        names: tuple[str, ...] = (),
        operand: ast.Expression | None = None,
    ) -> None:
        self.kind: Final = kind
        self.subject: Final = subject
        self.is_negated: Final = is_negated
        self.names: Final = names
        self.operand: Final = operand


def conditions_of(test: ast.Node) -> list[Condition]:
    """Returns what a `Case`, or an expression with no `!`, `&&` or `||` at its top, says."""
    specific = _specific_condition(test)
    if specific is not None:
        return [specific]
    conditions = [Condition(ConditionKind.TRUTHY, test)]
    if isinstance(test, ast.Call):
        conditions += [Condition(ConditionKind.CALL, each, operand=test) for each in test.arguments]
        if isinstance(test.callee, ast.Member):
            conditions.append(Condition(ConditionKind.METHOD, test.callee.receiver, operand=test))
    elif isinstance(test, ast.Case) and isinstance(test.parent, ast.Switch) and test.test is not None:
        conditions += _equalities("===", test.parent.subject, test.test)
    elif isinstance(test, ast.Binary) and test.operator in ("==", "!=", "===", "!=="):
        conditions += _equalities(test.operator, test.left, test.right)
        conditions += _equalities(test.operator, test.right, test.left)
    return conditions


def compared_test(node: ast.Node) -> tuple[ast.Expression, bool] | None:
    """Returns the inner test of `isShip(a) === false`, and whether it holds if the whole does."""
    if not isinstance(node, ast.Binary) or node.operator not in ("==", "!=", "===", "!=="):
        return None
    for side, other in ((node.left, node.right), (node.right, node.left)):
        test = ast.unparenthesized(side)
        if isinstance(other, ast.BooleanLiteral) and isinstance(test, (ast.Binary, ast.Call)):
            return test, other.value != node.operator.startswith("!")
    return None


def _equalities(operator: str, subject: ast.Expression, value: ast.Expression) -> list[Condition]:
    is_negated = operator.startswith("!")
    if isinstance(subject, ast.Member) and subject.name.text == "constructor":
        return [Condition(ConditionKind.CONSTRUCTOR, subject.receiver, is_negated, operand=value)]
    if not isinstance(value, (ast.StringLiteral, ast.NumberLiteral, ast.BooleanLiteral)):
        return []
    found = [Condition(ConditionKind.EQUALS, subject, is_negated, operand=value)]
    if isinstance(subject, ast.Member):
        found.append(
            Condition(ConditionKind.EQUALS, subject.receiver, is_negated, (subject.name.text,), value)
        )
    return found


def _specific_condition(test: ast.Node) -> Condition | None:
    if isinstance(test, ast.Case) and isinstance(test.parent, ast.Switch) and test.test is not None:
        return _comparison("===", test.parent.subject, test.test)
    if isinstance(test, ast.Call) and test.arguments:
        return _standard_call(test)
    if not isinstance(test, ast.Binary):
        return None
    operator = test.operator
    if operator in ("is", "instanceof"):
        return Condition(ConditionKind.INSTANCE, test.left, operand=test.right)
    if operator in ("==", "!=", "===", "!=="):
        return _comparison(operator, test.left, test.right) or _comparison(operator, test.right, test.left)
    if operator == "in" and isinstance(test.left, ast.StringLiteral):
        return Condition(ConditionKind.HAS, test.right, names=(test.left.value,))
    return None


def _standard_call(call: ast.Call) -> Condition | None:
    callee, words = call.callee, ast.dotted_parts(call.callee)
    if words == ["Array", "isArray"]:
        return Condition(ConditionKind.ARRAY, call.arguments[0])
    key = call.arguments[-1]
    if not isinstance(key, ast.StringLiteral):
        return None
    if isinstance(callee, ast.Member) and callee.name.text == "hasOwnProperty":
        return Condition(ConditionKind.HAS, callee.receiver, names=(key.value,))
    if words[-2:] == ["Object", "hasOwn"] or words[-2:] == ["hasOwnProperty", "call"]:
        return Condition(ConditionKind.HAS, call.arguments[0], names=(key.value,))
    return None


def _comparison(operator: str, left: ast.Expression, right: ast.Expression) -> Condition | None:
    left = ast.unparenthesized(left)
    is_negated = operator.startswith("!")
    if isinstance(left, ast.Unary) and left.operator == "typeof" and isinstance(right, ast.StringLiteral):
        return Condition(ConditionKind.TYPEOF, left.operand, is_negated, (right.value,))
    is_undefined = (isinstance(right, ast.Name) and right.text == "undefined") or (
        isinstance(right, ast.Unary) and right.operator == "void"
    )
    if not is_undefined and not isinstance(right, ast.NullLiteral):
        return None
    if operator in ("==", "!="):
        return Condition(ConditionKind.NULLISH, left, is_negated, ("null", "undefined"))
    return Condition(ConditionKind.NULLISH, left, is_negated, ("undefined",) if is_undefined else ("null",))
