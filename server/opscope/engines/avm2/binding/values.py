"""What the verifier knows about a value, and what is left of that where two paths meet."""

from typing import Final

from opscope.semantics.symbols import ClassSymbol
from opscope.semantics.types import ANY, NULL, UNKNOWN, VOID, ClassObjectType, InstanceType, Type
from opscope.semantics.world import World

# A scope that the verifier has picked for a name: an activation, `this`, a class or a global object.
BOUND_SCOPE: Final = Type("scope", "")
# What a search of the scope chain finds at run time.
SEARCHED_SCOPE: Final = Type("searched scope", "")

NO_SOURCE: Final = -1
_MACHINE_TYPES: Final = ("Object", "Boolean", "int", "uint", "Number")


class Value:
    def __init__(self, type: Type, source: int = NO_SOURCE, is_never_null: bool = False) -> None:
        self.type: Final = type
        self.source: Final = source  # The index of the instruction that made it, if just one can have.
        self.is_never_null: Final = is_never_null


class State:
    """The frame at one point of a method."""

    def __init__(self, registers: list[Value], stack: list[Value], scopes: list[Value]) -> None:
        self.registers: Final = registers
        self.stack: Final = stack
        self.scopes: Final = scopes  # The object of each `with`, and `BOUND_SCOPE` for the others.

    def copy(self) -> "State":
        return State(self.registers.copy(), self.stack.copy(), self.scopes.copy())

    def absorb(self, other: "State", world: World) -> bool:
        """Widens this to cover another path, and tells whether anything changed."""
        registers = _absorb(self.registers, other.registers, world)
        stack = _absorb(self.stack, other.stack, world)
        scopes = _absorb(self.scopes, other.scopes, world)
        return registers or stack or scopes


def is_machine_type(type: Type) -> bool:
    """The VM has no way to say "this type or null" for these."""
    return type is VOID or type.builtin in _MACHINE_TYPES


def is_interface(type: Type) -> bool:
    return isinstance(type, InstanceType) and type.symbol.is_interface


def _absorb(values: list[Value], others: list[Value], world: World) -> bool:
    has_changed = False
    for index in range(min(len(values), len(others))):
        old, other = values[index], others[index]
        if old is other:
            continue
        common = _common_base(old.type, other.type, world)
        source = old.source if old.source == other.source else NO_SOURCE
        is_never_null = old.is_never_null and other.is_never_null
        if common is not old.type or source != old.source or is_never_null != old.is_never_null:
            values[index] = Value(common, source, is_never_null)
            has_changed = True
    return has_changed


def _common_base(first: Type, second: Type, world: World) -> Type:
    """Only base classes count, so `int` and `Number` meet in `Object`, and interfaces nowhere."""
    if first is second:
        return first
    if first is ANY or second is ANY:
        return ANY
    if first is UNKNOWN or second is UNKNOWN:
        return UNKNOWN
    if first is NULL or second is NULL:
        other = second if first is NULL else first
        return ANY if is_machine_type(other) else other
    ours, theirs = _lineage(first, world), _lineage(second, world)
    for ancestor in ours:
        if ancestor in theirs:
            may_be_nearer = ours[0].is_partly_unknown and theirs[0].is_partly_unknown
            return UNKNOWN if may_be_nearer and ancestor.base is None else ancestor.instance
    return ANY


def _lineage(type: Type, world: World) -> list[ClassSymbol]:
    if isinstance(type, ClassObjectType):
        return world.builtin("Class").symbol.lineage
    return type.symbol.lineage if isinstance(type, InstanceType) else []
