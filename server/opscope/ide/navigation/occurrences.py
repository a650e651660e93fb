"""What a search for references finds, in either language."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from opscope.source.span import Span
from opscope.syntax import ast


class Role(Enum):
    DECLARATION = "declaration"
    READ = "read"
    WRITE = "write"


class Occurrence(NamedTuple):
    span: Span
    node: ast.Node
    role: Role
    # What a rename writes around the new name, since a shorthand such as `{x}` stands for two things.
    before: str = ""
    after: str = ""
    is_alias: bool = False  # A name of its own, which a rename leaves alone.


class Obstacle(NamedTuple):
    """Why a rename might break the program."""

    reason: str
    span: Span | None = None
    is_tie: bool = False  # To code outside the project, which a new name must not make either.


@dataclass
class References:
    name: str
    occurrences: list[Occurrence] = field(default_factory=list)
    obstacles: list[Obstacle] = field(default_factory=list)
    is_local: bool = False  # No other file can see it.


def may_be_key(node: ast.StringLiteral) -> bool:
    """Whether the string stands where code is apt to use it as the name of a property."""
    parent = node.parent
    if isinstance(parent, ast.Binary):
        return parent.operator == "in"
    return isinstance(parent, ast.Call | ast.New | ast.ArrayLiteral | ast.Index)
