"""What Royale takes each expression of an XML literal for.

It goes by the first and last characters of the text before the expression, and is often wrong: in
`<a><b>{x}</b><c>{y}</c></a>` it takes `y` for the name of a tag, and does not escape it.
"""

from enum import Enum
from typing import Final, NamedTuple

from opscope.syntax import ast


class HoleRole(Enum):
    CONTENT = "content"
    TAG_NAME = "tag name"
    VALUE = "attribute value"
    UNESCAPED = "unescaped"
    OTHER = "other"


class Hole(NamedTuple):
    expression: ast.Expression
    role: HoleRole


# Of an expression that comes right after another.
_ROLE_AFTER: Final = {HoleRole.CONTENT: HoleRole.CONTENT, HoleRole.TAG_NAME: HoleRole.UNESCAPED}
_ROLE_BY_LAST_CHARACTER: Final = {"<": HoleRole.TAG_NAME, "=": HoleRole.VALUE}


def markup_parts(literal: ast.XmlLiteral) -> list[str | Hole]:
    texts = literal.texts.copy()
    if literal.is_list:
        texts[0] = texts[0].removeprefix("<>")
        texts[-1] = texts[-1].removesuffix("</>")
    parts: list[str | Hole] = [texts[0]]
    # The role of an expression if one came next, and whether Royale believes that no tag is open.
    role, is_in_content = _ROLE_BY_LAST_CHARACTER.get(texts[0][-1:], HoleRole.CONTENT), False
    for index, expression in enumerate(literal.expressions):
        if literal.is_list:
            parts.append(Hole(expression, HoleRole.UNESCAPED))
        elif isinstance(expression, ast.StringLiteral):
            parts.append(Hole(expression, HoleRole.UNESCAPED))
            role, is_in_content = _after_text(expression.value, is_in_content)
        else:
            parts.append(Hole(expression, role))
            role, is_in_content = _ROLE_AFTER.get(role, HoleRole.OTHER), role is HoleRole.CONTENT
        if texts[index + 1]:
            parts.append(texts[index + 1])
            role, is_in_content = _after_text(texts[index + 1], is_in_content)
    return parts


def _after_text(text: str, is_in_content: bool) -> tuple[HoleRole, bool]:
    is_one_line = "\n" not in text and "\r" not in text
    if is_in_content:
        opens_tag = is_one_line and text.startswith("<")
        return (HoleRole.TAG_NAME, False) if opens_tag else (HoleRole.CONTENT, True)
    if is_one_line and text.endswith(">"):
        return HoleRole.CONTENT, True
    return _ROLE_BY_LAST_CHARACTER.get(text[-1:], HoleRole.CONTENT), False
