"""Reads the JSON of other tools. They report its faults, so here a value of the wrong kind is just absent."""

import json
import re
from typing import Final

JsonObject = dict[str, object]

_STRING: Final = r'("(?>(?:[^"\\\n]|\\.)*)")'
_COMMENT: Final = re.compile(rf"{_STRING}|//[^\r\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA: Final = re.compile(rf"{_STRING}|,(?=\s*[\]}}])")


def read_object(text: str) -> JsonObject:
    try:
        return as_object(json.loads(text))
    except (ValueError, RecursionError):
        return {}


def read_commented_object(text: str) -> JsonObject:
    """Allows comments and trailing commas, as TypeScript does."""
    return read_object(_LAST_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)))


def as_object(value: object) -> JsonObject:
    return value if isinstance(value, dict) else {}


def as_text(value: object) -> str | None:
    return value if isinstance(value, str) and value and "\0" not in value else None


def as_texts(value: object) -> list[str] | None:
    return [each for each in value if as_text(each)] if isinstance(value, list) else None
