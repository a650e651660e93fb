"""Which texts the compilers can read as a value of each type."""

import re
from typing import Final

from opscope.semantics.types import InstanceType, Type
from opscope.syntax.mxml.values import DOTTED_NAME

COLOUR_NAMES: Final = (
    *("aqua", "black", "blue", "cyan", "fuchsia", "gray", "green", "lime", "magenta", "maroon", "navy"),
    *("olive", "purple", "red", "silver", "teal", "white", "yellow"),
    *("haloBlue", "haloGreen", "haloOrange", "haloSilver"),
)
_LOWER_CASE_COLOURS: Final = frozenset([name.lower() for name in COLOUR_NAMES])
# As Java reads them: a leading zero makes an integer octal, and a fraction may end in `f` or `d`.
_INTEGER: Final = re.compile(r"([-+]?)(?:(?:0[xX]|#)([0-9a-fA-F]+)|0([0-7]+)|(0|[1-9][0-9]{0,19}))")
_FRACTION: Final = re.compile(
    r"[-+]?(?:NaN|Infinity|(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?[fFdD]?)"
)
_PERCENTAGE: Final = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)\s*%")
_RANGES: Final = {"int": (-(2**31), 2**31 - 1), "uint": (0, 2**32 - 1)}
_CLASS_TYPES: Final = ("Class", "IFactory", "IDeferredInstance", "ITransientDeferredInstance")
_ANY_TEXT_TYPES: Final = ("String", "Object")
_TYPES_WITH_LITERALS: Final = (*_ANY_TEXT_TYPES, "Array", "Boolean", "Function", "RegExp")


def is_percentage(text: str) -> bool:
    return _PERCENTAGE.fullmatch(text.strip()) is not None


def is_colour_name(text: str, is_royale: bool) -> bool:
    return text.strip() in COLOUR_NAMES if is_royale else text.strip().lower() in _LOWER_CASE_COLOURS


def has_literals(target: Type) -> bool:
    """Says whether any text at all stands for a value of the type."""
    if not isinstance(target, InstanceType) or target.is_numeric or target.name in _CLASS_TYPES:
        return True
    return target.builtin in _TYPES_WITH_LITERALS


def is_literal_of(text: str, target: Type, is_royale: bool) -> bool:
    text = text.strip()
    if target.is_numeric:
        return _is_number(text, target.builtin, is_royale)
    if target.builtin == "Boolean":
        return text.lower() in ("true", "false")
    if target.builtin == "Array":
        # Flex makes an array of any single value.
        return not is_royale or (text.startswith("[") and text.endswith("]"))
    if target.builtin == "RegExp" and not is_royale:
        return text.startswith("/")
    if target.name in _CLASS_TYPES and not is_royale:
        return text != "null" and DOTTED_NAME.fullmatch(text.replace(":", ".")) is not None
    if target.builtin in ("Class", "Function"):
        return bool(text)
    return has_literals(target)


def _is_number(text: str, kind: str, is_royale: bool) -> bool:
    if is_royale and is_colour_name(text, is_royale):
        return True
    integer = _INTEGER.fullmatch(text)
    if kind == "Number":
        return integer is not None or _FRACTION.fullmatch(text) is not None
    if integer is None:
        return False
    if is_royale and kind == "uint":
        return True
    if integer[2]:
        size = int(integer[2], 16)
    elif integer[3]:
        size = int(integer[3], 8)
    else:
        size = int(integer[4])
    lowest, highest = _RANGES[kind]
    return lowest <= (-size if integer[1] == "-" else size) <= highest
