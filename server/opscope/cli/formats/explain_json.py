"""Listings as JSON, for scripts."""

import json
import math

from opscope.cli.console import display_path
from opscope.cli.explanation import Explanation
from opscope.engines.listing import FunctionListing, Operand
from opscope.syntax import ast


def join(files: list[str]) -> str:
    return '{"files": [' + ",".join(f"\n{file}" for file in files) + "\n]}\n"


def render_file(explanation: Explanation) -> str:
    file = {
        "file": display_path(explanation.path),
        "target": explanation.compiler,
        "has_syntax_errors": explanation.has_syntax_errors,
        "functions": [_function(explanation, function) for function in explanation.functions],
        "sites": [],
    }
    return json.dumps(file, allow_nan=False)


def _function(explanation: Explanation, function: FunctionListing) -> dict[str, object]:
    return {
        "name": function.name,
        "owner": function.owner,
        "kind": function.kind,
        **_other_file(explanation, function.node),
        "line": explanation.function_position(function)[0],
        "activation": function.has_activation,
        "captures": function.captures,
        "instructions": [
            {"op": step.op, "operands": list(map(_operand, step.operands)), **_place(explanation, step.node)}
            for step in function.instructions
        ],
        "not_modelled": [
            {"reason": reason, **_place(explanation, node)} for node, reason in function.not_modelled
        ],
    }


def _place(explanation: Explanation, node: ast.Node) -> dict[str, object]:
    line, column = explanation.position(node)
    return {**_other_file(explanation, node), "line": line, "column": column}


def _other_file(explanation: Explanation, node: ast.Node) -> dict[str, object]:
    return {} if node.path == explanation.path else {"file": display_path(node.path)}


def _operand(operand: Operand) -> Operand:
    """JSON has no number for `NaN` and the infinities, so they are given as text."""
    return json.dumps(operand) if isinstance(operand, float) and not math.isfinite(operand) else operand
