"""What every node has: a place in a file, a parent and children."""

from __future__ import annotations

from opscope.source.span import Span


class Node:
    """The parser sets the position, the parent and the container once the node is built."""

    def __init__(self) -> None:
        self.path = ""
        self.start = -1
        self.end = -1
        self.parent: Node | None = None
        # The nearest function, class, package or program around it. It saves climbing a long `else if`.
        self.container: Node | None = None

    @property
    def span(self) -> Span:
        # The constructor of a named tuple is interpreted, and takes three times as long.
        return tuple.__new__(Span, (self.path, self.start, self.end))

    def place(self, path: str, start: int, end: int) -> None:
        self.path = path
        self.start = start
        self.end = end

    def children(self) -> list[Node]:
        """Returns the nodes right below this one, in source order."""
        return []


class Expression(Node):
    """Type annotations are expressions too, since in ActionScript a type is a value."""


class Statement(Node):
    pass


class Identifier(Node):
    """A name that is being declared, or a label. It is empty where the source lacks it."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


def present(nodes: list[Node | None]) -> list[Node]:
    return [node for node in nodes if node is not None]
