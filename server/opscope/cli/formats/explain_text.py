"""Listings for people: each source line, followed by the instructions that come from it."""

import json
from typing import Final

from opscope.cli.console import Screen, display_path
from opscope.cli.explanation import Explanation
from opscope.engines.listing import FunctionListing, Instruction
from opscope.syntax import ast

# A source line is only a heading here, and a generated one can be megabytes long.
_MAX_LINE_LENGTH: Final = 160
_OP_WIDTH: Final = 15


def render_file(explanation: Explanation, screen: Screen) -> str:
    title = f"{screen.show(display_path(explanation.path))} ({explanation.compiler})"
    lines = [screen.paint(title, bold=True)]
    if explanation.has_syntax_errors:
        warning = "This file has syntax errors, so no compiler would emit this. `opscope lint` shows them."
        lines.append(screen.paint(warning, "yellow"))
    for function in explanation.functions:
        lines += ["", *_function(explanation, function, screen)]
    return "\n".join(lines) + "\n"


def _function(explanation: Explanation, function: FunctionListing, screen: Screen) -> list[str]:
    name = function.name if function.owner is None else f"{function.owner}.{function.name}"
    lines = [screen.paint(screen.show(f"{function.kind} {name}"), "green", bold=True)]
    if function.has_activation:
        captures = f", captures {', '.join(function.captures)}" if function.captures else ""
        lines.append(screen.show(f"  needs an activation{captures}"))
    for node, reason in function.not_modelled:
        warning = f"  not modelled, at line {_line_label(explanation, node)}: {reason}"
        lines.append(screen.paint(screen.show(warning), "yellow"))

    shown = None
    for index, instruction in enumerate(function.instructions):
        node = instruction.node
        line = explanation.position(node)[0]
        if (node.path, line) != shown:
            shown = (node.path, line)
            code = explanation.sources[node.path].line_text(line - 1).strip()
            code = code if len(code) <= _MAX_LINE_LENGTH else code[:_MAX_LINE_LENGTH] + "..."
            gutter = screen.paint(screen.show(f"{_line_label(explanation, node):>5} |"), "blue")
            lines.append(f"{gutter} {screen.show(code.expandtabs(1))}".rstrip())
        lines.append(f"{index:>12}  {screen.paint(screen.show(_instruction(instruction)), 'cyan')}")
    return lines


def _line_label(explanation: Explanation, node: ast.Node) -> str:
    line = explanation.position(node)[0]
    return str(line) if node.path == explanation.path else f"{display_path(node.path)}:{line}"


def _instruction(instruction: Instruction) -> str:
    operands = [
        json.dumps(operand, ensure_ascii=False) if instruction.op == "pushstring" else str(operand)
        for operand in instruction.operands
    ]
    return f"{instruction.op:<{_OP_WIDTH}} {', '.join(operands)}".rstrip()
