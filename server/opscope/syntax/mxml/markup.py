"""The elements and attributes of a document, as they are written. Nothing here knows what a tag means."""

from __future__ import annotations

from typing import Final

from opscope.source.span import Span
from opscope.syntax.mxml.text import Text
from opscope.syntax.tree import SyntaxProblem


class QualifiedName:
    """`prefix:local.state`. Each part may be empty, as it is while the user types."""

    def __init__(self, path: str, text: str, start: int) -> None:
        self.path: Final = path
        self.text: Final = text
        self.start: Final = start
        self.end: Final = start + len(text)
        colon = text.find(":")
        dot = text.find(".", colon + 1)
        self.prefix: Final = text[: max(colon, 0)]
        self.local: Final = text[colon + 1 :] if dot < 0 else text[colon + 1 : dot]
        self.state: Final[str | None] = None if dot < 0 else text[dot + 1 :]
        self._local_start: Final = start + colon + 1

    @property
    def span(self) -> Span:
        return Span(self.path, self.start, self.end)

    @property
    def local_span(self) -> Span:
        return Span(self.path, self._local_start, self._local_start + len(self.local))

    @property
    def state_span(self) -> Span:
        return Span(self.path, self.end - len(self.state or ""), self.end)


class Attribute:
    def __init__(self, element: Element, name: QualifiedName, value: Text | None, end: int) -> None:
        self.element: Final = element
        self.name: Final = name
        self.value: Final = value  # Without its quotes. None where it is yet to be typed.
        self.start: Final = name.start
        self.end: Final = end

    @property
    def span(self) -> Span:
        return Span(self.name.path, self.start, self.end)

    @property
    def declared_prefix(self) -> str | None:
        """Returns the `s` of `xmlns:s`, an empty prefix for `xmlns`, and None for any other attribute."""
        name = self.name
        return name.text[len("xmlns:") :] if name.text == "xmlns" or name.prefix == "xmlns" else None


class Element:
    def __init__(self, name: QualifiedName, start: int, parent: Element | None) -> None:
        self.name: Final = name
        self.parent = parent
        self.start: Final = start
        self.start_tag_end = start
        self.end = start
        self.is_start_tag_finished = False  # It has its `>` or `/>`.
        self.end_name: QualifiedName | None = None  # In the end tag, if it has one.
        self.attributes: Final[list[Attribute]] = []
        self.children: Final[list[Element]] = []
        self.text: Text | None = None  # All that stands between its children, unless that is blank.
        # The URI of each prefix that holds here. The default namespace has an empty prefix.
        self.namespaces: dict[str, str] = {} if parent is None else parent.namespaces

    @property
    def span(self) -> Span:
        return Span(self.name.path, self.start, self.end)

    @property
    def uri(self) -> str:
        """Returns its namespace, which is empty if it has none."""
        return self.namespaces.get(self.name.prefix, "")

    def holds(self, offset: int) -> bool:
        return self.start <= offset <= self.end

    def attribute(self, name: str) -> Attribute | None:
        for attribute in self.attributes:
            if attribute.name.text == name:
                return attribute
        return None

    def value_of(self, name: str) -> Text | None:
        attribute = self.attribute(name)
        return None if attribute is None else attribute.value

    def descendants(self) -> list[Element]:
        """Returns this element and all below it, in source order."""
        found: list[Element] = []
        pending = [self]
        while pending:
            element = pending.pop()
            found.append(element)
            pending.extend(reversed(element.children))
        return found


class Document:
    def __init__(self) -> None:
        self.root: Element | None = None
        self.comments: Final[list[Span]] = []
        self.problems: Final[list[SyntaxProblem]] = []
        # What XML forbids though its meaning is plain, such as a bare `&`. Royale lets these pass.
        self.lapses: Final[list[SyntaxProblem]] = []

    def element_at(self, offset: int) -> Element | None:
        """Returns the innermost element that a character typed at the offset would be in."""
        found: Element | None = None
        candidates = [] if self.root is None else [self.root]
        while True:
            inner = [each for each in candidates if _holds(each, offset)]
            if not inner:
                return found
            found = inner[0]
            candidates = found.children

    def attribute_at(self, offset: int) -> Attribute | None:
        """Returns the attribute whose name or value holds the offset, or ends at it."""
        element = self.element_at(offset)
        for attribute in [] if element is None else element.attributes:
            end = attribute.end if attribute.value is None else attribute.value.end
            if attribute.start <= offset <= end:
                return attribute
        return None


def _holds(element: Element, offset: int) -> bool:
    is_open_ended = element.end_name is None and not element.is_start_tag_finished
    return element.start < offset < element.end or (offset == element.end and is_open_ended)
