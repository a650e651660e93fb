"""What a code generator gives: instructions, each tied to the source that it comes from."""

from typing import Final

from opscope.syntax import ast

SCRIPT_NAME: Final = "<script>"
ANONYMOUS_NAME: Final = "<anonymous>"

# Names and strings are text, and a branch target is the index of an instruction.
Operand = int | float | str


class Instruction:
    def __init__(self, op: str, operands: list[Operand], node: ast.Node) -> None:
        self.op = op
        self.operands = operands
        # The innermost node whose code this is. The instructions of an expression are those whose
        # node lies within it; a conversion belongs to the node that asks for it.
        self.node: Final = node


class FunctionListing:
    def __init__(self, name: str, owner: str | None, kind: str, node: ast.Node) -> None:
        self.name: Final = name
        self.owner: Final = owner  # The unqualified name of the class.
        self.kind: Final = kind  # `method`, `getter`, `setter`, `constructor`, `function` or `script`.
        self.node: Final = node  # An `ast.Function`, unless the compiler makes this function up.
        self.instructions: list[Instruction] = []
        self.has_activation = False
        self.captures: list[str] = []
        # Constructs whose code is left out or may be wrong, each with the reason.
        self.not_modelled: list[tuple[ast.Node, str]] = []
