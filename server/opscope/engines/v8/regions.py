"""Divides each function into the stretches of code that run together, and guesses how often each does."""

from __future__ import annotations

from typing import Final

from opscope.semantics.model import FileModel
from opscope.syntax import ast

# That some call of the function takes a branch, and that it takes one which ends in a `throw`.
_BRANCH_CHANCE: Final = 0.7
_FAILURE_CHANCE: Final = 0.1
LOOP_TURNS: Final = 8.0
_MAX_LOOPS_COUNTED: Final = 3


class Region:
    def __init__(self, owner: ast.Node, parent: Region | None, test: ast.Expression | None) -> None:
        self.owner: Final = owner  # The function, or the program.
        self.parent: Final = parent
        self.test: Final = test  # What decides whether it runs. For a `case`, the subject of its `switch`.
        self.branches: int = 0 if parent is None else parent.branches
        self.loops: int = 0 if parent is None else parent.loops
        self.chance: float = 1.0 if parent is None else parent.chance  # That it runs, if its function does.
        self.frequency: float = 1.0 if parent is None else parent.frequency  # For each call of its function.


def regions_of(model: FileModel) -> dict[ast.Node, Region]:
    regions: dict[ast.Node, Region] = {}
    for node in model.nodes:
        parent = node.parent
        if parent is None:
            regions[node] = Region(node, None, None)
        elif isinstance(parent, ast.Function) and node is parent.body:
            regions[node] = Region(parent, None, None)
        else:
            regions[node] = _region_in(regions[parent], parent, node)
    return regions


def _region_in(around: Region, parent: ast.Node, node: ast.Node) -> Region:
    if isinstance(parent, ast.If) and node is not parent.test:
        return _branch(around, parent.test, node, 0.5)
    if isinstance(parent, ast.Conditional) and node is not parent.test:
        return _branch(around, parent.test, node, 0.5)
    if isinstance(parent, ast.Logical) and node is parent.right:
        return _branch(around, parent.left, node, 0.5)
    if isinstance(parent, ast.Switch) and isinstance(node, ast.Case):
        return _branch(around, parent.subject, node, 1 / min(len(parent.cases), 8))
    if isinstance(node, (ast.Catch, ast.Throw)):
        return _branch(around, None, node, _FAILURE_CHANCE)
    is_start = (isinstance(parent, ast.For) and node is parent.setup) or (
        isinstance(parent, ast.ForIn) and node is parent.subject
    )
    if isinstance(parent, ast.Loop) and not is_start:
        region = Region(around.owner, around, None)
        region.loops += 1
        region.frequency *= LOOP_TURNS if region.loops <= _MAX_LOOPS_COUNTED else 1.0
        return region
    return around


def _branch(around: Region, test: ast.Expression | None, node: ast.Node, share: float) -> Region:
    last = node.body[-1] if isinstance(node, ast.StatementList) and node.body else node
    fails = isinstance(last, (ast.Throw, ast.Catch))
    region = Region(around.owner, around, test)
    region.branches += 1
    # The arms of an `else if` chain are alike, however deep the tree has them.
    if not (isinstance(node, ast.If) and isinstance(node.parent, ast.If) and node is node.parent.alternative):
        region.chance *= _FAILURE_CHANCE if fails else _BRANCH_CHANCE
    region.frequency *= _FAILURE_CHANCE * share if fails else share
    return region
