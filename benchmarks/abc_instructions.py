"""Decodes the code of one method into instructions."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Final

from opscope.project.library.abc_model import AbcFile, Name
from opscope.project.library.binary import ByteReader, FormatError

Operand = int | float | str | None

# Runs of consecutive opcodes, by the first one's number. After a mnemonic come its operands' kinds.
_OPCODE_RUNS: Final = {
    0x01: "bkpt nop throw getsuper:name setsuper:name dxns:string dxnslate kill:u30 label",
    0x0C: """ifnlt:branch ifnle:branch ifngt:branch ifnge:branch jump:branch iftrue:branch iffalse:branch
        ifeq:branch ifne:branch iflt:branch ifle:branch ifgt:branch ifge:branch ifstricteq:branch
        ifstrictne:branch lookupswitch pushwith popscope nextname hasnext pushnull pushundefined""",
    0x23: """nextvalue pushbyte:s8 pushshort:s16 pushtrue pushfalse pushnan pop dup swap pushstring:string
        pushint:int pushuint:uint pushdouble:double pushscope pushnamespace:u30 hasnext2:u30:u30""",
    0x35: "li8 li16 li32 lf32 lf64 si8 si16 si32 sf32 sf64",
    0x40: """newfunction:u30 call:u30 construct:u30 callmethod:u30:u30 callstatic:u30:u30 callsuper:name:u30
        callproperty:name:u30 returnvoid returnvalue constructsuper:u30 constructprop:name:u30""",
    0x4C: "callproplex:name:u30",
    0x4E: "callsupervoid:name:u30 callpropvoid:name:u30 sxi1 sxi8 sxi16 applytype:u30",
    0x55: "newobject:u30 newarray:u30 newactivation newclass:u30 getdescendants:name newcatch:u30",
    0x5D: """findpropstrict:name findproperty:name finddef:name getlex:name setproperty:name getlocal:u30
        setlocal:u30 getglobalscope getscopeobject:u8 getproperty:name getouterscope:u30 initproperty:name""",
    0x6A: "deleteproperty:name",
    0x6C: """getslot:u30 setslot:u30 getglobalslot:u30 setglobalslot:u30 convert_s esc_xelem esc_xattr
        convert_i convert_u convert_d convert_b convert_o checkfilter""",
    0x80: "coerce:name coerce_b coerce_a coerce_i coerce_d coerce_s astype:name astypelate coerce_u coerce_o",
    0x90: "negate increment inclocal:u30 decrement declocal:u30 typeof not bitnot",
    0xA0: """add subtract multiply divide modulo lshift rshift urshift bitand bitor bitxor equals strictequals
        lessthan lessequals greaterthan greaterequals instanceof istype:name istypelate in""",
    0xC0: "increment_i decrement_i inclocal_i:u30 declocal_i:u30 negate_i add_i subtract_i multiply_i",
    0xD0: "getlocal_0 getlocal_1 getlocal_2 getlocal_3 setlocal_0 setlocal_1 setlocal_2 setlocal_3",
    0xEF: "debug:u8:u30:u8:u30 debugline:u30 debugfile:u30 bkptline:u30 timestamp",
}
_OPCODES: Final = {
    code: entry.split(":")
    for first, run in _OPCODE_RUNS.items()
    for code, entry in enumerate(run.split(), start=first)
}
_DEBUG_OPS: Final = frozenset({"bkpt", "bkptline", "debug", "debugfile", "debugline", "timestamp"})


@dataclass
class Instruction:
    op: str
    # A name is its local part, and a string is quoted. A branch is the index of the instruction that
    # it goes to, or None if none starts there. `lookupswitch` has its default target first.
    operands: list[Operand]

    def __str__(self) -> str:
        return " ".join(map(str, [self.op, *self.operands]))


def plain_name(name: Name) -> str:
    """`[]` stands for a name that is computed at run time."""
    local = "[]" if name.local is None else name.local
    return local if name.argument is None else f"{local}.<{plain_name(name.argument)}>"


def decode(file: AbcFile, code: bytes) -> tuple[list[Instruction], dict[int, int]]:
    """The instructions but for debug ones, and the index among them that each offset leads to."""
    reader = ByteReader(code, "the code of a method")
    instructions: list[Instruction] = []
    index_at: dict[int, int] = {}
    branches: list[tuple[Instruction, list[int]]] = []
    while not reader.at_end():
        start = reader.position
        index_at[start] = len(instructions)
        opcode = reader.u8()
        if opcode not in _OPCODES:
            raise FormatError(f"the code of a method has an unknown opcode, {opcode:#04x}")
        op, *kinds = _OPCODES[opcode]
        instruction = Instruction(op, [])
        if op == "lookupswitch":
            distances = [reader.s24()] + [reader.s24() for _ in range(reader.varint() + 1)]
            branches.append((instruction, [start + distance for distance in distances]))
        elif kinds == ["branch"]:
            distance = reader.s24()  # From the end of the instruction, unlike a switch's.
            branches.append((instruction, [reader.position + distance]))
        else:
            instruction.operands = [_read_operand(file, reader, kind) for kind in kinds]
        if op not in _DEBUG_OPS:
            instructions.append(instruction)
    index_at[len(code)] = len(instructions)
    for instruction, offsets in branches:
        instruction.operands = [index_at.get(offset) for offset in offsets]
    return instructions, index_at


def _read_operand(file: AbcFile, reader: ByteReader, kind: str) -> Operand:
    number = reader.u8() if kind in ("u8", "s8") else reader.varint()
    try:
        match kind:
            case "s8":
                return _signed(number, 8)
            case "s16":
                return _signed(number, 16)
            case "name":
                return plain_name(file.names[number])
            case "string":
                return json.dumps(file.strings[number])
            case "int":
                return file.ints[number]
            case "uint":
                return file.uints[number]
            case "double":
                return file.doubles[number]
    except IndexError:
        raise FormatError(f"the code of a method refers to a {kind} that is not there") from None
    return number


def _signed(number: int, bits: int) -> int:
    size = 1 << bits
    number %= size
    return number - size if number >= size // 2 else number
