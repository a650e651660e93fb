"""Finds the mistakes in a regular expression that make the whole file a syntax error.

It leaves two things unchecked: whether the property in `\\p{…}` exists, and how the operators and the
strings of a class with the flag `v` are combined.
"""

import re
from typing import Final

from opscope.syntax.js.early_errors import is_name
from opscope.syntax.literals import unescape

_QUANTIFIER: Final = re.compile(r"(?:[*+?]|\{(?P<least>[0-9]+)(?:,(?P<most>[0-9]*))?\})\??")
_GROUP_START: Final = re.compile(
    r"\((?:\?(?:(?P<look><?[=!])|<(?P<name>[^>]*)>|(?P<flags>[ims]*(?:-[ims]*)?):)|(?!\?))"
)
# What the search for groups must tell apart: an escape, a class, and the start of a group that captures.
_CAPTURE: Final = re.compile(
    r"\\.|\[(?>(?:[^\]\\]|\\.)*)\]?|(?P<group>\((?!\?)|(?P<named>\(\?<(?![=!])))", re.DOTALL
)
_OTHER_THAN_UNICODE_ESCAPE: Final = re.compile(r"\\(?!u)")
_NAMED_REFERENCE: Final = re.compile(r"\\k<([^>]*)>")
_NUMBERED_REFERENCE: Final = re.compile(r"\\([1-9][0-9]*)")
_CLASS_ESCAPE: Final = re.compile(r"\\[dDsSwW]")
_PROPERTY: Final = re.compile(r"\\[pP]\{\w+(?:=\w+)?\}")
_STRINGS: Final = re.compile(r"\\q\{(?>(?:\\u\{\w*\}|\\.|[^\\}])*)\}", re.DOTALL)
_HEX_ESCAPE: Final = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4}))")
_CODE_POINT_ESCAPE: Final = re.compile(r"\\u\{0*(10[0-9a-fA-F]{4}|[0-9a-fA-F]{1,5})\}")
_SURROGATE_PAIR: Final = re.compile(r"\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_OCTAL_ESCAPE: Final = re.compile(r"\\([0-3][0-7]{0,2}|[4-7][0-7]?)")
_NUL_ESCAPE: Final = re.compile(r"\\0(?![0-9])")
_CONTROL_ESCAPE: Final = re.compile(r"\\c([a-zA-Z])")
_LEGACY_CONTROL_ESCAPE: Final = re.compile(r"\\c([0-9_])")
_NAMED_CHARACTERS: Final = {"b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13}
_SYNTAX_CHARACTERS: Final = "^$\\.*+?()[]{}|/"
_SET_PUNCTUATION: Final = "&-!#%,:;<=>@`~"
# Stands in a class for a member that is many characters, such as `\d`.
_MANY: Final = -1
# V8 takes any greater count of repeats for this one.
_MAX_REPEATS: Final = 2**31 - 1


class _MistakeError(Exception):
    pass


class _Group:
    """An open group, or the whole pattern."""

    def __init__(self, *, can_repeat: bool) -> None:
        self.can_repeat: Final = can_repeat
        self.names: Final[set[str]] = set()
        # A name may come again only in another alternative.
        self.names_in_alternative: Final[set[str]] = set()


def find_mistake(pattern: str, flags: str) -> str | None:
    """Returns what is wrong with a regular expression, or None if it is valid."""
    if len(set(flags)) < len(flags) or ("u" in flags and "v" in flags):
        return "a flag is repeated, or `u` and `v` are both given"
    try:
        _Checker(pattern, flags).check()
    except _MistakeError as mistake:
        return str(mistake)
    return None


class _Checker:
    def __init__(self, pattern: str, flags: str) -> None:
        self._pattern: Final = pattern
        self._position = 0
        self._has_sets: Final = "v" in flags
        self._is_unicode: Final = "u" in flags or "v" in flags
        captures = [found for found in _CAPTURE.finditer(pattern) if found["group"]]
        self._capture_count: Final = len(captures)
        # In older patterns `\k` is the letter k.
        self._has_references: Final = self._is_unicode or any([found["named"] for found in captures])
        self._references: Final[list[str]] = []
        self._groups: Final = [_Group(can_repeat=False)]

    def check(self) -> None:
        can_repeat = False
        while self._position < len(self._pattern):
            quantifier = self._take(_QUANTIFIER)
            if quantifier is None:
                can_repeat = self._term()
                continue
            if not can_repeat:
                raise _MistakeError(f"`{quantifier[0]}` has nothing to repeat")
            least, most = quantifier["least"], quantifier["most"]
            if most and min(float(least), _MAX_REPEATS) > float(most):
                raise _MistakeError(f"the numbers of `{quantifier[0]}` are out of order")
            can_repeat = False
        if len(self._groups) > 1:
            raise _MistakeError("a group is never closed")
        for name in self._references:
            if name not in self._groups[0].names:
                raise _MistakeError(f"no group is named `{name}`")

    def _take(self, form: re.Pattern[str]) -> re.Match[str] | None:
        found = form.match(self._pattern, self._position)
        if found is not None:
            self._position = found.end()
        return found

    def _skip(self, text: str) -> bool:
        is_next = self._pattern.startswith(text, self._position)
        if is_next:
            self._position += len(text)
        return is_next

    def _term(self) -> bool:
        """Reads anything but a quantifier, and says whether one may follow."""
        character = self._pattern[self._position]
        if character == "(":
            self._open_group()
            return False
        if character == "\\":
            return self._escape_outside_class()
        self._position += 1
        if character == ")":
            return self._close_group()
        if character == "|":
            self._groups[-1].names_in_alternative.clear()
        elif character == "[" and self._has_sets:
            self._class_with_sets()
        elif character == "[":
            self._class()
        elif character in "{}]" and self._is_unicode:
            raise _meaningless(character)
        return character not in "^$|"

    def _open_group(self) -> None:
        start = self._take(_GROUP_START)
        if start is None or start["flags"] == "-":
            raise _MistakeError("a group starts wrongly")
        flags = start["flags"] or ""
        if len(set(flags)) < len(flags):
            raise _MistakeError("a group repeats a flag")
        if start["name"] is not None:
            name = unescape(start["name"])
            if not is_name(name) or _OTHER_THAN_UNICODE_ESCAPE.search(start["name"]):
                raise _MistakeError("a group starts wrongly")
            if any([name in group.names_in_alternative for group in self._groups]):
                raise _MistakeError(f"two groups are named `{name}`")
            self._add_names({name})
        look = start["look"]
        is_legacy_lookahead = look in ("=", "!") and not self._is_unicode
        self._groups.append(_Group(can_repeat=look is None or is_legacy_lookahead))

    def _close_group(self) -> bool:
        if len(self._groups) == 1:
            raise _MistakeError("a `)` has no group to close")
        group = self._groups.pop()
        self._add_names(group.names)
        return group.can_repeat

    def _add_names(self, names: set[str]) -> None:
        self._groups[-1].names.update(names)
        self._groups[-1].names_in_alternative.update(names)

    def _escape_outside_class(self) -> bool:
        if self._skip("\\b") or self._skip("\\B"):
            return False
        if self._has_references and (named := self._take(_NAMED_REFERENCE)) is not None:
            self._references.append(unescape(named[1]))
        elif (numbered := self._take(_NUMBERED_REFERENCE)) is not None:
            if self._is_unicode and float(numbered[1]) > self._capture_count:
                raise _MistakeError(f"no group has the number {numbered[1]}")
        else:
            self._escape(in_class=False)
        return True

    def _escape(self, *, in_class: bool) -> int:
        """Reads an escape that stands for characters, and returns the code of the one, or `_MANY`."""
        if self._take(_CLASS_ESCAPE) or (self._is_unicode and self._take(_PROPERTY)):
            return _MANY
        code = self._character_code(in_class=in_class)
        if code is not None:
            return code
        escaped = self._pattern[self._position + 1 : self._position + 2]
        if not escaped:
            raise _MistakeError("it ends with a backslash")
        if escaped in _NAMED_CHARACTERS:
            self._position += 2
            return _NAMED_CHARACTERS[escaped]
        if self._is_unicode:
            also_in_class = _SET_PUNCTUATION if self._has_sets else "-"
            if escaped not in _SYNTAX_CHARACTERS and not (in_class and escaped in also_in_class):
                raise _meaningless(f"\\{escaped}")
        elif escaped == "k" and self._has_references:
            raise _MistakeError("`\\k` must be followed by the name of a group, outside a class")
        elif escaped == "c":
            self._position += 1  # The backslash stands for itself.
            return ord("\\")
        self._position += 2
        return ord(escaped)

    def _character_code(self, *, in_class: bool) -> int | None:
        """Reads an escape that spells a character by its code, if one comes next."""
        if self._is_unicode:
            if (pair := self._take(_SURROGATE_PAIR)) is not None:
                return 0x10000 + ((int(pair[1], 16) - 0xD800) << 10) + int(pair[2], 16) - 0xDC00
            if (code_point := self._take(_CODE_POINT_ESCAPE)) is not None:
                return int(code_point[1], 16)
            if self._take(_NUL_ESCAPE):
                return 0
        elif (octal := self._take(_OCTAL_ESCAPE)) is not None:
            return int(octal[1], 8)
        elif in_class and (legacy := self._take(_LEGACY_CONTROL_ESCAPE)) is not None:
            return ord(legacy[1]) % 32
        if (control := self._take(_CONTROL_ESCAPE)) is not None:
            return ord(control[1]) % 32
        digits = self._take(_HEX_ESCAPE)
        return None if digits is None else int(digits[1] or digits[2], 16)

    def _class(self) -> None:
        self._skip("^")
        while not self._skip("]"):
            start = self._position
            low = self._class_member()
            if not self._pattern.startswith("-]", self._position) and self._skip("-"):
                high = self._class_member()
                self._check_range(start, low, high)
                # The second half of a pair is a member of its own, which may start another range.
                if high > 0xFFFF and not self._is_unicode:
                    self._position -= 1

    def _class_with_sets(self) -> None:
        self._skip("^")
        depth = 1
        while depth > 0:
            if self._skip("[^") or self._skip("["):
                depth += 1
            elif self._skip("]"):
                depth -= 1
            elif not (self._skip("--") or self._skip("&&") or self._take(_STRINGS)):
                start = self._position
                low = self._class_member()
                if not self._pattern.startswith("--", self._position) and self._skip("-"):
                    self._check_range(start, low, self._class_member())

    def _class_member(self) -> int:
        if self._position >= len(self._pattern):
            raise _MistakeError("a `[` is never closed")
        character = self._pattern[self._position]
        if character == "\\":
            return self._escape(in_class=True)
        if self._has_sets and character in "()[]{}/-|":
            raise _MistakeError(f"with the flag `v`, `{character}` needs a backslash in a class")
        self._position += 1
        return ord(character)

    def _check_range(self, start: int, low: int, high: int) -> None:
        text = self._pattern[start : self._position]
        if low == _MANY or high == _MANY:
            if self._is_unicode:
                raise _MistakeError(f"with the flag `u` or `v`, the ends of `{text}` must be characters")
            return
        # Without those flags, a character beyond 16 bits is two, and the range joins the nearer halves.
        if low > 0xFFFF and not self._is_unicode:
            low = 0xDC00 + (low & 0x3FF)
        if high > 0xFFFF and not self._is_unicode:
            high = 0xD800 + ((high - 0x10000) >> 10)
        if low > high:
            raise _MistakeError(f"the range `{text}` is out of order")


def _meaningless(text: str) -> _MistakeError:
    return _MistakeError(f"with the flag `u` or `v`, `{text}` means nothing")
