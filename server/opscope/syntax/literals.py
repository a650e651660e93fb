"""The values that number and string literals stand for."""

import re
import sys
from typing import Final

_ESCAPE: Final = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|(\r\n|[\s\S]))")
_SINGLE_ESCAPES: Final = {
    "b": "\b",
    "f": "\f",
    "n": "\n",
    "r": "\r",
    "t": "\t",
    "v": "\v",
    "0": "\0",
    # A backslash at the end of a line joins it to the next.
    "\n": "",
    "\r": "",
    "\r\n": "",
}


def number_value(text: str) -> float:
    if text[:2] not in ("0x", "0X"):
        return float(text)
    value = int(text, 16)
    return float(value) if value.bit_length() < sys.float_info.max_exp else float("inf")


def unescape(text: str) -> str:
    if "\\" not in text:
        return text
    # The round trip joins the two halves of a surrogate pair, each written as its own escape.
    return _ESCAPE.sub(_escaped, text).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _escaped(match: re.Match[str]) -> str:
    digits = match[1] or match[2]
    return chr(int(digits, 16)) if digits else _SINGLE_ESCAPES.get(match[3], match[3])
