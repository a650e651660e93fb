"""Converts between offsets and the client's positions, whose columns count code units."""

from bisect import bisect_right
from typing import Final

from lsprotocol import types

from opscope.source.span import Span
from opscope.source.text import SourceFile

# For each position encoding: Python's codec, and the bytes in a code unit.
_CODECS: Final = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions:
    def __init__(self, encoding: str) -> None:
        self._codec, self._unit_bytes = _CODECS[encoding]

    def offset(self, source: SourceFile, position: types.Position) -> int:
        """A position past the end of its line means that end, and one inside a character its start."""
        if position.line >= len(source.line_starts):
            return len(source.text)
        text = source.line_text(position.line)
        if source.text.isascii():
            return source.line_starts[position.line] + min(position.character, len(text))
        lengths = range(1, len(text) + 1)
        column = bisect_right(lengths, position.character, key=lambda length: self._units(text[:length]))
        return source.line_starts[position.line] + column

    def position(self, source: SourceFile, offset: int) -> types.Position:
        line, column = source.position(offset)
        start = offset - column
        # An offset inside a CRLF means the end of the line.
        column -= source.text[offset - 1 : offset] == "\r" and column > 0
        return types.Position(
            line, column if source.text.isascii() else self._units(source.text[start : start + column])
        )

    def span(self, source: SourceFile, place: types.Range) -> Span:
        return Span(source.path, self.offset(source, place.start), self.offset(source, place.end))

    def range(self, source: SourceFile, span: Span) -> types.Range:
        return types.Range(self.position(source, span.start), self.position(source, span.end))

    def apply(self, source: SourceFile, change: types.TextDocumentContentChangeEvent) -> str:
        """The text after a change. The server asks for whole texts, but a client may send a part."""
        if isinstance(change, types.TextDocumentContentChangeWholeDocument):
            return change.text
        start, end = self.offset(source, change.range.start), self.offset(source, change.range.end)
        return source.text[:start] + change.text + source.text[end:]

    def _units(self, text: str) -> int:
        # An editor's text can hold half of a surrogate pair.
        return len(text.encode(self._codec, "surrogatepass")) // self._unit_bytes
