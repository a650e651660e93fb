"""A stretch of text in a named file."""

from typing import NamedTuple


class Span(NamedTuple):
    """Code point offsets, the end excluded. It names its file because `include` splices files."""

    path: str
    start: int
    end: int

    def contains(self, other: "Span") -> bool:
        return self.path == other.path and self.start <= other.start and other.end <= self.end
