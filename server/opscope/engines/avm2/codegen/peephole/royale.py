"""The rules of Royale's `-optimize=true`. What one rule makes is not offered to another."""

from typing import Final

from opscope.engines.avm2.codegen.code import Label, Op
from opscope.engines.avm2.codegen.peephole.rewriter import (
    GIVES_BOOLEAN,
    GIVES_INT,
    GIVES_STRING,
    Rewriter,
    register_of,
)
from opscope.engines.avm2.instructions import is_branch

# The rule for a store and a load misses their one-byte forms, so it starts at this register.
_FIRST_LONG_REGISTER: Final = 4

_NEEDLESS_AFTER: Final = {
    "convert_b": GIVES_BOOLEAN,
    "convert_d": frozenset(["convert_d", "pushdouble", "pushnan"]),
    "convert_i": GIVES_INT,
    "convert_s": GIVES_STRING,
    "convert_u": frozenset(["convert_u", "pushuint"]),
    "returnvoid": frozenset(["returnvoid"]),
}
# `pushshort` is missing from both: a number of that size is neither widened nor tested.
_WIDENED: Final = frozenset(["pushbyte", "pushint", "pushuint"])
_TESTED_BY_OPERAND: Final = frozenset(["pushbyte", "pushint", "pushstring", "pushuint"])
_TRUTH: Final = {"pushtrue": True, "pushfalse": False, "pushnull": False}

_BRANCH_IF_TRUE: Final = {
    "equals": "ifeq",
    "strictequals": "ifstricteq",
    "lessthan": "iflt",
    "lessequals": "ifle",
    "greaterthan": "ifgt",
    "greaterequals": "ifge",
}
_OPPOSITE_PAIRS: Final = [
    ("iftrue", "iffalse"),
    ("ifeq", "ifne"),
    ("ifstricteq", "ifstrictne"),
    ("iflt", "ifnlt"),
    ("ifle", "ifnle"),
    ("ifgt", "ifngt"),
    ("ifge", "ifnge"),
]
_OPPOSITE: Final = dict(_OPPOSITE_PAIRS + [(second, first) for first, second in _OPPOSITE_PAIRS])


class RoyaleRewriter(Rewriter):
    def add(self, op: Op) -> None:
        name, last = op.op, self.name_before(1)
        if not last:
            self.items.append(op)
        elif name == "nop" or (name in _NEEDLESS_AFTER and last in _NEEDLESS_AFTER[name]):
            return
        elif name == "iftrue" or name == "iffalse":
            self._add_test(op)
        elif name == "returnvoid":
            self._drop_work_before_return()
            self.items.append(op)
        elif name == "convert_d" and last in _WIDENED:
            push = self.take_last()
            self.code.emit(push.node, "pushdouble", float(str(push.arguments[0])))
        elif name == "getlocal" and self._has_just_stored(register_of(op)):
            store = self.take_last()
            self.code.emit(op.node, "dup")
            self.items.append(store)
        elif not self.fuse_access(op):
            self.items.append(op)

    def arrive_at(self, label: Label) -> None:
        """Removes a jump to the very next instruction, or one that a branch only steps over."""
        if self.name_before(1) == "jump":
            earlier = self.name_before(2)
            if is_branch(earlier) and self.before(2).arguments == [label]:
                if earlier in _OPPOSITE:
                    jump = self.take_last()
                    self.items[-1] = Op(_OPPOSITE[earlier], jump.arguments, self.before(1).node)
            elif self.before(1).arguments == [label]:
                self.items.pop()
        self.items.append(label)

    def _has_just_stored(self, register: int) -> bool:
        return (
            register >= _FIRST_LONG_REGISTER
            and self.name_before(1) == "setlocal"
            and register_of(self.before(1)) == register
        )

    def _drop_work_before_return(self) -> None:
        if self.name_before(1) == "pushscope" and self.name_before(2) == "getlocal":
            if register_of(self.before(2)) == 0:
                del self.items[-2:]
        else:
            self.drop_last_if("pop")

    def _add_test(self, branch: Op) -> None:
        truth = _constant_truth(self.before(1))
        if truth is not None:
            self.items.pop()
            if truth == (branch.op == "iftrue"):
                self.items.append(Op("jump", branch.arguments, branch.node))
            return
        if not self.drop_last_if("convert_b"):
            if self.name_before(1) == "not":
                branch = Op(_OPPOSITE[branch.op], branch.arguments, self.take_last().node)
            if self.name_before(1) in _BRANCH_IF_TRUE:
                comparison = self.take_last()
                fused = _BRANCH_IF_TRUE[comparison.op]
                name = fused if branch.op == "iftrue" else _OPPOSITE[fused]
                branch = Op(name, branch.arguments, comparison.node)
        self.items.append(branch)


def _constant_truth(op: Op) -> bool | None:
    return bool(op.arguments[0]) if op.op in _TESTED_BY_OPERAND else _TRUTH.get(op.op)
