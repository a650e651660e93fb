"""The checks in optimised code that the source makes likely to fail."""

from __future__ import annotations

from typing import Final, NamedTuple

from opscope.engines.v8.arithmetic.graph import FRACTION, SMALL, Cell, Code, origin_of
from opscope.syntax import ast
from opscope.syntax.tree import walk

OVERFLOW: Final = "overflow"
LATE_FRACTION: Final = "fraction"
OUT_OF_BOUNDS: Final = "out-of-bounds"
HOLE: Final = "hole"


class Risk(NamedTuple):
    kind: str
    cause: ast.Node  # The code that makes it likely.


def late_fraction(operand: Cell, codes: dict[ast.Function, Code]) -> Risk | None:
    """Finds a call that passes a fraction, after a loop has warmed the function up with integers."""
    while operand.node is None and len(operand.inputs) == 1:
        operand = operand.inputs[0]
    parameter = operand.node
    if not isinstance(parameter, ast.Parameter) or not isinstance(parameter.parent, ast.Function):
        return None
    code, position = codes[parameter.parent], parameter.parent.parameters.index(parameter)
    loops: list[ast.Node] = []
    late: list[ast.Node] = []
    for index, call in enumerate(code.calls):
        given = code.arguments[index][position : position + 1]
        loop = _loop_around(call)
        if given and given[0].kinds == SMALL and loop is not None:
            loops.append(loop)
        elif given and given[0].kinds & FRACTION and origin_of(given[0], FRACTION) is not None:
            late.append(call)
    for warming in loops:
        if late and all([call.container is warming.container and call.start >= warming.end for call in late]):
            return Risk(LATE_FRACTION, late[0])
    return None


def _loop_around(node: ast.Node) -> ast.Loop | None:
    around = node.parent
    while around is not None and not isinstance(around, (ast.Loop, ast.Function)):
        around = around.parent
    return around if isinstance(around, ast.Loop) else None


class _Offset(NamedTuple):
    """`base + amount`, where the base is written as words and dots, or is empty for a plain number."""

    base: str
    amount: int


def _words(node: ast.Node) -> str:
    if isinstance(node, ast.Member):
        receiver = _words(node.receiver)
        return f"{receiver}.{node.name.text}" if receiver else ""
    if isinstance(node, ast.This):
        return "this"
    return node.text if isinstance(node, ast.Name) else ""


def _offset(node: ast.Expression) -> _Offset | None:
    node = ast.unparenthesized(node)
    if isinstance(node, ast.NumberLiteral):
        return _Offset("", int(node.value)) if node.value < 1e9 and node.value == int(node.value) else None
    if isinstance(node, ast.Binary) and node.operator in ("+", "-"):
        left, right = _offset(node.left), _offset(node.right)
        if left is None or right is None or right.base:
            return None
        return _Offset(left.base, left.amount + (right.amount if node.operator == "+" else -right.amount))
    words = _words(node)
    return _Offset(words, 0) if words else None


def read_out_of_bounds(node: ast.Index) -> Risk | None:
    """Finds an index that the head of a loop takes past an end of the array, with no test between."""
    index, array = _offset(node.index), _words(node.receiver)
    if index is None or not index.base or not array:
        return None
    length = f"{array}.length"
    if index.base == length:
        return Risk(OUT_OF_BOUNDS, node.index) if index.amount >= 0 else None
    loop = _loop_around(node)
    while loop is not None and not (isinstance(loop, ast.For) and _step_of(loop, index.base)):
        loop = _loop_around(loop)
    if not isinstance(loop, ast.For) or node.start < loop.body.start or _may_skip(loop, node, index.base):
        return None
    for cause, value in _extremes(loop, index.base):
        reached = value.amount + index.amount
        if (value.base == length and reached >= 0) or (not value.base and reached < 0):
            return Risk(OUT_OF_BOUNDS, cause)
    return None


def _step_of(loop: ast.For, counter: str) -> int:
    """Returns 1 or -1, and 0 for any other step, with which the last value is not known."""
    update = loop.update
    if isinstance(update, ast.Update) and _words(update.operand) == counter:
        return 1 if update.operator == "++" else -1
    if isinstance(update, ast.Assignment) and _words(update.target) == counter:
        is_one = _offset(update.value) == _Offset("", 1)
        return {"+=": 1, "-=": -1}.get(update.operator, 0) if is_one else 0
    return 0


def _extremes(loop: ast.For, counter: str) -> list[tuple[ast.Node, _Offset]]:
    """Returns the counter's first and last values, each with the code that sets it."""
    test, step = loop.test, _step_of(loop, counter)
    if not isinstance(test, ast.Binary) or test.operator not in (("<", "<=") if step > 0 else (">", ">=")):
        return []
    tested, limit = _offset(test.left), _offset(test.right)
    if tested is None or tested.base != counter:
        return []
    starts = _starts(loop)
    found = [starts[counter]] if counter in starts else []
    if limit is not None:
        if limit.base in starts:
            saved = starts[limit.base][1]
            limit = _Offset(saved.base, saved.amount + limit.amount)
        last = limit.amount - tested.amount - (0 if "=" in test.operator else step)
        found.append((test, _Offset(limit.base, last)))
    return found


def _starts(loop: ast.For) -> dict[str, tuple[ast.Node, _Offset]]:
    starts: dict[str, tuple[ast.Node, _Offset]] = {}
    for part in [] if loop.setup is None else walk(loop.setup):
        if isinstance(part, ast.Variable) and part.value is not None:
            name, value = part.name.text, _offset(part.value)
        elif isinstance(part, ast.Assignment) and part.operator == "=":
            name, value = _words(part.target), _offset(part.value)
        else:
            continue
        if value is not None:
            starts[name] = (part, value)
    return starts


def _may_skip(loop: ast.For, read: ast.Index, counter: str) -> bool:
    """Whether the loop may end early, grow the array, or test or move the counter before the read."""
    array = _words(read.receiver)
    for part in walk(loop.body):
        if isinstance(part, (ast.Break, ast.Return)) and part.start > read.start:
            return True
        if isinstance(part, ast.Assignment) and isinstance(part.target, ast.Index):
            is_before = part.end <= read.start
            if is_before and _words(part.target.receiver) == array:
                return True
        elif isinstance(part, ast.Member) and _words(part) == f"{array}.push":
            return True
        elif isinstance(part, (ast.If, ast.Conditional, ast.Logical)) and part.start < read.start:
            test = part.left if isinstance(part, ast.Logical) else part.test
            if read.end <= part.end and test.end <= read.start:
                return True
        elif isinstance(part, (ast.Continue, ast.Break, ast.Return, ast.Throw)) and part.start < read.start:
            return read.end > part.end
        elif isinstance(part, ast.Update) and _words(part.operand) == counter:
            return True
    return False


def is_read(node: ast.Index) -> bool:
    parent = node.parent
    if isinstance(parent, ast.Assignment):
        return parent.operator != "=" or parent.target is not node
    is_deleted = isinstance(parent, ast.Unary) and parent.operator == "delete"
    return not is_deleted and not isinstance(parent, ast.ArrayPattern)
