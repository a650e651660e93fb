"""Keeps what scripts store under a global that another script defines, as in `app.ui.Button = function`."""

from __future__ import annotations

from opscope.engines.v8.shapes.atoms import ANYTHING, NOTHING, Values, join, objects_in
from opscope.engines.v8.shapes.machine import Machine
from opscope.syntax import ast


def store(machine: Machine, node: ast.Member, receivers: Values, values: Values) -> None:
    if machine.is_passive or not objects_in(values):
        return
    path = _path_of(machine, node, receivers)
    if path:
        by_path = machine.namespace_members.setdefault(node.name.text, {})
        by_path[path] = join(by_path.get(path, NOTHING), values)


def stored(machine: Machine, node: ast.Member, receivers: Values) -> Values:
    by_path = machine.namespace_members.get(node.name.text)
    return NOTHING if by_path is None else by_path.get(_path_of(machine, node, receivers), NOTHING)


def _path_of(machine: Machine, node: ast.Member, receivers: Values) -> str:
    """It is empty unless the receiver is unknown, and is written as a global or a member of one."""
    root = node.receiver
    while isinstance(root, ast.Member):
        root = root.receiver
    is_global = isinstance(root, ast.Name) and root not in machine.frame.slots.variables
    return ".".join(ast.dotted_parts(node.receiver)) if is_global and receivers == ANYTHING else ""
