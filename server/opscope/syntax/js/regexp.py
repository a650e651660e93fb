"""Finds the mistakes in a regular expression that make the whole file a syntax error."""

import re
from typing import Final

_ATOM: Final = re.compile(
    r"""(?P<escape>\\(?:k<(?P<reference>[^>]*)>|[pPu]\{[^}]*\}|.))
    |(?P<open>\((?:\?(?P<modifier><(?![=!])(?P<name>[^>]*)>|<?[=!]|[ims]*-?[ims]*:)?)?)
    |(?P<quantifier>(?:[*+?]|\{(?P<least>[0-9]+)(?:,(?P<most>[0-9]*))?\})\??)
    |.""",
    re.VERBOSE | re.DOTALL,
)
_CLASS_MEMBER: Final = re.compile(
    r"\\(?:[pPu]\{[^}]*\}|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|c[a-zA-Z]|[0-7]{1,3}|.)|.", re.DOTALL
)
# With `u` or `v`, a backslash needs one of these after it.
_UNICODE_ESCAPE: Final = re.compile(
    r"\\(?:[bBdDsSwWfnrtv^$\\.*+?()[\]{}|/1-9]|0(?![0-9])|c[a-zA-Z]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|k<.+>"
    r"|u\{0*(?:10[0-9a-fA-F]{4}|[0-9a-fA-F]{1,5})\}|[pP]\{\w+(?:=\w+)?\})"
)


def find_mistake(pattern: str, flags: str) -> str | None:
    if len(set(flags)) < len(flags) or ("u" in flags and "v" in flags):
        return "a flag is repeated, or `u` and `v` are both given"
    is_unicode = "u" in flags or "v" in flags
    # For each open group, whether a quantifier may follow it.
    groups: list[bool] = []
    names: set[str] = set()
    references: set[str] = set()
    can_repeat = False
    position = 0
    while position < len(pattern):
        atom = _ATOM.match(pattern, position)
        assert atom is not None, "the pattern matches any character"
        text = atom[0]
        if atom["quantifier"]:
            if not can_repeat:
                return f"`{text}` has nothing to repeat"
            if atom["most"] and float(atom["least"]) > float(atom["most"]):
                return f"the numbers of `{text}` are out of order"
        elif atom["open"]:
            if text == "(?" or (
                atom["name"] is not None
                and not atom["name"].replace("$", "_").replace("\\", "").isidentifier()
            ):
                return "a group starts wrongly"
            names.add(atom["name"] or "")
            groups.append(atom["modifier"] not in (("<=", "<!", "=", "!") if is_unicode else ("<=", "<!")))
        elif text == ")" and not groups:
            return "a `)` has no group to close"
        elif is_unicode and (
            text in ("{", "}", "]") or (atom["escape"] and not _UNICODE_ESCAPE.match(pattern, position))
        ):
            return f"with the flag `u` or `v`, `{text}` means nothing"
        elif atom["reference"] is not None:
            references.add(atom["reference"])
        position = atom.end()
        if text == "[":
            position, mistake = _skip_class(pattern, position, "v" in flags)
            if mistake is not None:
                return mistake
        is_assertion = text in ("^", "$", "|", "\\b", "\\B")
        can_repeat = groups.pop() if text == ")" else not (atom["quantifier"] or atom["open"] or is_assertion)
    if groups:
        return "a group is never closed"
    missing = sorted(references - names) if is_unicode or names - {""} else []
    return f"no group is named `{missing[0]}`" if missing else None


def _skip_class(pattern: str, position: int, may_nest: bool) -> tuple[int, str | None]:
    """Where the class ends, and what is wrong with its ranges."""
    depth = 1
    members: list[str] = []
    for member in _CLASS_MEMBER.finditer(pattern, position):
        text = member[0]
        depth += -1 if text == "]" else 1 if text == "[" and may_nest else 0
        if depth == 0:
            return member.end(), None
        members.append(text)
        if len(members) >= 3 and members[-2] == "-" and not may_nest:
            low, high = members[-3], members[-1]
            if len(low) == 1 and len(high) == 1 and low > high:
                return position, f"the range `{low}-{high}` is out of order"
            members.clear()
    return len(pattern), "a `[` is never closed"
