"""The part of a hover that is about the machine: what each compiler emits for a piece of code."""

from typing import Final, NamedTuple

from opscope.engines.avm2.generate import COMPILERS, generate_around
from opscope.engines.avm2.instructions import branch_targets, format_instruction
from opscope.engines.listing import FunctionListing, Instruction
from opscope.ide.signatures import excerpt
from opscope.semantics.model import FileModel
from opscope.syntax import ast
from opscope.syntax.asdoc import Paragraph, Run
from opscope.syntax.tree import walk

# Two rows of this many still fit in a hover without scrolling far.
MAX_SHOWN_INSTRUCTIONS: Final = 40

_COMPILER_NAMES: Final = {"asc": "ASC", "royale": "Royale"}
_CONVERSIONS: Final = ("coerce", "convert_")
_GAP: Final = "…"


class Row(NamedTuple):
    label: str  # The compilers that emit this.
    instructions: tuple[str, ...]


class Opcodes(NamedTuple):
    rows: tuple[Row, ...]  # The target's first.
    notes: tuple[Paragraph, ...]


def opcodes_of(model: FileModel, node: ast.Node, target: str) -> Opcodes | None:
    """For a function, all of its code. None where neither compiler has anything for `node`."""
    inside = set(walk(node))
    compilers_by_code: dict[tuple[str, ...], list[str]] = {}
    reasons: list[str] = []
    is_shortened = False
    for compiler in sorted(COMPILERS, key=lambda compiler: compiler != target):
        listing = generate_around(model, node, compiler)
        if listing is None:
            return None
        chosen = _choose(listing, node, inside)
        is_shortened |= len(chosen) > MAX_SHOWN_INSTRUCTIONS
        compilers_by_code.setdefault(_spell(listing.instructions, chosen), []).append(compiler)
        reasons += _not_modelled(listing, node, inside)

    notes = [
        Paragraph((Run(f"Not modelled, so this may be incomplete: {r}."),)) for r in dict.fromkeys(reasons)
    ]
    if is_shortened:
        notes.append(Paragraph((Run("opscope explain", is_code=True), Run(" lists every instruction."))))
    if not any(compilers_by_code):
        return Opcodes((), tuple(notes)) if notes else None
    rows = [
        Row(", ".join(_COMPILER_NAMES[compiler] for compiler in compilers), code or ("(no code of its own)",))
        for code, compilers in compilers_by_code.items()
    ]
    return Opcodes(tuple(rows), tuple(notes))


def _choose(listing: FunctionListing, node: ast.Node, inside: set[ast.Node]) -> list[int]:
    """The indexes of the node's instructions, and of the conversion that its receiver then applies."""
    instructions = listing.instructions
    if node is listing.node:
        return list(range(len(instructions)))
    chosen = [index for index, instruction in enumerate(instructions) if instruction.node in inside]
    receiver = _receiver_of(node)
    while chosen and chosen[-1] + 1 < len(instructions):
        following = instructions[chosen[-1] + 1]
        if following.node is not receiver or not following.op.startswith(_CONVERSIONS):
            break
        chosen.append(chosen[-1] + 1)
    return chosen


def _receiver_of(value: ast.Node) -> ast.Node | None:
    """The declaration, assignment or `return` that takes this value."""
    while isinstance(value.parent, ast.Parenthesized):
        value = value.parent
    parent = value.parent
    takes_value = isinstance(parent, ast.Variable | ast.Assignment | ast.Return) and parent.value is value
    return parent if takes_value else None


def _spell(instructions: list[Instruction], chosen: list[int]) -> tuple[str, ...]:
    """Labels are numbered afresh, so that the same code reads the same wherever it lies in a method."""
    shown = chosen[:MAX_SHOWN_INSTRUCTIONS]
    targets = sorted({target for index in shown for target in branch_targets(instructions[index])})
    labels = {target: number for number, target in enumerate(targets, 1)}
    words: list[str] = []
    for position, index in enumerate(shown):
        if position and index != shown[position - 1] + 1:
            words.append(_GAP)
        instruction = instructions[index]
        if jumps := branch_targets(instruction):
            instruction = Instruction(instruction.op, [labels[jump] for jump in jumps], instruction.node)
        words.append(
            (f"L{labels[index]}: " if index in labels else "") + excerpt(format_instruction(instruction))
        )
    if len(chosen) > len(shown):
        words.append(f"{_GAP} {len(chosen) - len(shown)} more")
    elif shown and shown[-1] + 1 in labels:
        words.append(f"L{labels[shown[-1] + 1]}:")
    return tuple(words)


def _not_modelled(listing: FunctionListing, node: ast.Node, inside: set[ast.Node]) -> list[str]:
    """The reasons given for constructs in `node`, and for those that it is a part of."""
    around: set[ast.Node] = set()
    parent = node.parent
    while parent is not None:
        around.add(parent)
        parent = parent.parent
    return [
        reason for construct, reason in listing.not_modelled if construct in inside or construct in around
    ]
