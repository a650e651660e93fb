"""What a function's syntax says of its receivers: which names it reads from each, and what it tests."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.regions import Region
from opscope.semantics.js.model import JsModel
from opscope.syntax import ast

_MAX_PATH: Final = 4
_MAX_REGIONS_UP: Final = 12
# In one region. Each site goes through them all.
_MAX_NEEDED_NAMES: Final = 100


class Receiver:
    """A variable, `this` or a path such as `node.left`, within one function."""

    def __init__(self) -> None:
        self.accesses: Final[list[ast.Member | ast.Index]] = []
        self.names: Final[set[str]] = set()
        self.tested_names: Final[set[str]] = set()  # The code allows for their absence.
        self.compared_names: Final[set[str]] = set()  # With a constant, as a tag is.
        self.stored_names: Final[set[str]] = set()
        self.called_names: Final[set[str]] = set()
        self.type_tests = 0
        self.needed: Final[dict[Region, set[str]]] = {}  # The names that each region relies on.

    def names_needed_in(self, region: Region) -> set[str]:
        names: set[str] = set()
        current: Region | None = region
        for _ in range(_MAX_REGIONS_UP):
            if current is not None:
                names.update(self.needed.get(current, ()))
                current = current.parent
        return names - self.tested_names


class Receivers:
    def __init__(self, regions: dict[ast.Node, Region]) -> None:
        self._regions: Final = regions
        self._by_path: Final[dict[object, Receiver]] = {}
        self.of_access: Final[dict[ast.Member | ast.Index, Receiver]] = {}

    def add_file(self, model: JsModel) -> None:
        for node in model.nodes:
            if isinstance(node, (ast.Member, ast.Index)):
                self._add_access(model, node)
            elif (subject := _subject_of_type_test(node)) is not None:
                self.named_by(model, subject).type_tests += 1

    def named_by(self, model: JsModel, node: ast.Expression) -> Receiver:
        key = (self._regions[node].owner, path_of(model, node))
        receiver = self._by_path.get(key)
        if receiver is None:
            receiver = self._by_path[key] = Receiver()
        return receiver

    def _add_access(self, model: JsModel, node: ast.Member | ast.Index) -> None:
        receiver = self.of_access[node] = self.named_by(model, node.receiver)
        receiver.accesses.append(node)
        if isinstance(node, ast.Index):
            return
        name, parent = node.name.text, node.parent
        receiver.names.add(name)
        if isinstance(parent, ast.Assignment) and parent.target is node:
            receiver.stored_names.add(name)
        elif is_tested(node):
            receiver.tested_names.add(name)
        else:
            needed = receiver.needed.setdefault(self._regions[node], set())
            if len(needed) < _MAX_NEEDED_NAMES:
                needed.add(name)
        if is_compared(node):
            receiver.compared_names.add(name)
        if ast.is_called(node):
            receiver.called_names.add(name)


def path_of(model: JsModel, node: ast.Expression, length: int = 0) -> object:
    """Returns a key that is equal for expressions which are written alike and use the same variables."""
    node = ast.unparenthesized(node)
    if isinstance(node, ast.This):
        return "this"
    if isinstance(node, ast.Name):
        return model.binding_of(node) or node.text
    if isinstance(node, (ast.Member, ast.Index)) and length < _MAX_PATH:
        return (
            path_of(model, node.receiver, length + 1),
            node.name.text if isinstance(node, ast.Member) else "",
        )
    return node


def _subject_of_type_test(node: ast.Node) -> ast.Expression | None:
    if isinstance(node, ast.Unary) and node.operator == "typeof":
        return node.operand
    if isinstance(node, ast.Binary) and node.operator in ("instanceof", "in"):
        return node.left if node.operator == "instanceof" else node.right
    if isinstance(node, ast.Call) and len(node.arguments) == 1:
        name = "".join(ast.dotted_parts(node.callee)[-1:]).lstrip("_")
        return node.arguments[0] if name.startswith("is") and name[2:3].isupper() else None
    return None


def is_tested(node: ast.Node) -> bool:
    """Says whether the code only asks if the value is there."""
    parent = node.parent
    if isinstance(parent, (ast.If, ast.Conditional, ast.While)):
        return parent.test is node
    if isinstance(parent, ast.Logical):
        return parent.left is node or isinstance(parent.parent, (ast.If, ast.Logical))
    if isinstance(parent, ast.Unary):
        return parent.operator in ("!", "typeof", "delete")
    if isinstance(parent, ast.Binary) and parent.operator[-1] == "=":
        other = parent.right if parent.left is node else parent.left
        is_undefined = isinstance(other, ast.Name) and other.text == "undefined"
        return is_undefined or isinstance(other, (ast.NullLiteral, ast.BooleanLiteral, ast.Unary))
    return False


def is_compared(node: ast.Node) -> bool:
    """Says whether the value chooses among cases."""
    parent = node.parent
    if isinstance(parent, ast.Binary) and parent.operator in ("===", "==", "!==", "!="):
        other = parent.right if parent.left is node else parent.left
        return isinstance(other, (ast.StringLiteral, ast.Member)) or (
            isinstance(other, ast.Name) and other.text.isupper()
        )
    return isinstance(parent, ast.Switch) or (isinstance(parent, ast.Index) and parent.index is node)
