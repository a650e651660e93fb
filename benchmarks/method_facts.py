"""Puts a compiled method and a predicted one in the same form, and pairs them up."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Final

from benchmarks import disassemble
from opscope.engines.avm2.method import MethodListing
from opscope.engines.listing import ANONYMOUS_NAME

# Their operands are indexes into the tables of the whole program, which no one file decides.
_INDEXED_OPS: Final = ("newfunction", "newclass", "pushnamespace")
_FLAG_NAMES: Final = {
    "arguments": "NEED_ARGUMENTS",
    "activation": "NEED_ACTIVATION",
    "rest": "NEED_REST",
    "defaults": "HAS_OPTIONAL",
    "default-xml-namespace": "SET_DXNS",
}


@dataclass(frozen=True)
class Facts:
    title: str  # The same for methods that the compiled form does not tell apart, such as closures.
    signature: str
    sizes: str
    code: str  # Instructions, separated by `; `.

    @property
    def instructions(self) -> list[str]:
        return self.code.split("; ")

    @property
    def mnemonics(self) -> list[str]:
        return [instruction.partition(" ")[0] for instruction in self.instructions]


def compiled_facts(function: disassemble.Function) -> Facts:
    kind = "script" if function.kind == "class-initializer" else function.kind
    flags = [_FLAG_NAMES[flag] for flag in function.flags if flag in _FLAG_NAMES]
    handlers = [astuple(handler) for handler in function.exceptions]
    return Facts(
        _title(function.owner, function.name, kind),
        _signature(function.parameters, function.result, flags),
        _sizes(function.max_stack, function.registers, function.scope_depth, handlers),
        "; ".join(_spelt(instruction.op, instruction.operands) for instruction in function.instructions),
    )


def predicted_facts(listing: MethodListing) -> Facts:
    info = listing.method_info
    handlers = [tuple(handler) for handler in listing.exceptions]
    code = [
        _spelt(i.op, map(json.dumps, i.operands) if i.op in ("pushstring", "dxns") else i.operands)
        for i in listing.instructions
    ]
    return Facts(
        _title(listing.owner, listing.name, listing.kind),
        _signature(info.parameter_types, info.return_type, info.flags),
        _sizes(listing.max_stack, listing.register_count, listing.scope_depth, handlers),
        "; ".join(code),
    )


def pair_up(compiled: Iterable[Facts], predicted: Iterable[Facts]) -> list[tuple[Facts, Facts | None]]:
    """Each compiled method with a prediction of its title. No prediction is used twice."""
    unused: dict[str, list[Facts]] = defaultdict(list)
    for facts in predicted:
        unused[facts.title].append(facts)
    pairs: list[tuple[Facts, Facts | None]] = []
    inexact = []
    for real in compiled:
        if real in unused[real.title]:
            unused[real.title].remove(real)
            pairs.append((real, real))
        else:
            inexact.append(real)
    for real in inexact:
        nearest = max(unused[real.title], key=lambda facts: _likeness(real, facts), default=None)
        if nearest is not None:
            unused[real.title].remove(nearest)
        pairs.append((real, nearest))
    return pairs


def _likeness(real: Facts, guess: Facts) -> float:
    ours, theirs = set(guess.instructions), set(real.instructions)
    return len(ours & theirs) / len(ours | theirs)


def _title(owner: str | None, name: str, kind: str) -> str:
    """The compilers do not always record the name of a function that is not a member."""
    return f"{kind} {owner + '.' if owner else ''}{ANONYMOUS_NAME if kind == 'function' else name}"


def _signature(parameters: list[str], result: str, flags: list[str]) -> str:
    return " ".join([f"({', '.join(parameters)}):{result}", *flags])


def _sizes(stack: int, registers: int, scopes: int, handlers: list[tuple[object, ...]]) -> str:
    catches = ["catch " + " ".join(map(str, handler)) for handler in handlers]
    return ", ".join([f"stack {stack}", f"registers {registers}", f"scopes {scopes}", *catches])


def _spelt(op: str, operands: Iterable[object]) -> str:
    return op if op in _INDEXED_OPS else " ".join([op, *map(str, operands)])
