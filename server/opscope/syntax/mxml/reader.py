"""Reads XML into elements, whatever the text. It never recurses, and never expands an entity of a DOCTYPE.

A start tag ends at the next `<` if its `>` is missing, and a value ends with its line if its quote is. An
element that is never closed keeps the children that are indented below it, and the others go to its parent.
"""

import re
import sys
from typing import Final

from opscope.source.depth import MAX_TREE_DEPTH
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.syntax.mxml.markup import Attribute, Document, Element, QualifiedName
from opscope.syntax.mxml.text import Run, Text
from opscope.syntax.parser import MAX_SYNTAX_ERRORS, TooDeepError
from opscope.syntax.tree import SyntaxProblem

_NAME_PATTERN: Final = r"(?:[^\W\d]|:)[\w:.\-\u00b7\u0300-\u036f]*"
_NAME: Final = re.compile(f"(?:{_NAME_PATTERN})?")
_IN_START_TAG: Final = re.compile(
    rf"\s*+(?:(?P<name>{_NAME_PATTERN})(?P<equals>\s*=\s*)?|(?P<end>/?>)|(?P<stray>[^<\s][^<>/\s]*))?"
)
_END_TAG_REST: Final = re.compile(r"\s*>")
_UNQUOTED_VALUE: Final = re.compile(r"(?>(?:[^\s<>/=]|/(?!>))*)(?!=)")
# A value that ends so has run on to the quote that opens the next one.
_NEXT_ATTRIBUTE: Final = re.compile(rf"\s{_NAME_PATTERN}\s*=\s*\Z")
_AFTER_VALUE: Final = re.compile(r"\s|/?>")
_UNCLOSED_VALUE: Final = re.compile(
    rf"[^\r\n]*?(?=/?>[ \t]*+(?:[\r\n<]|\Z)|\s{_NAME_PATTERN}=[\"']|[\r\n]|\Z)"
)
_REFERENCE: Final = re.compile(r"&(?:#0*([0-9]{1,7});|#x0*([0-9a-fA-F]{1,6});|([\w:.-]+);)?")
_DOCTYPE: Final = re.compile(
    r"""<!DOCTYPE(?>(?:[^\[>]++|\[(?>(?:"[^"]*+"|'[^']*+'|<!--.*?-->|[^\]])*)\])*)>?""", re.S
)
_ENTITY_DECLARATION: Final = re.compile(r"<!ENTITY\s+([\w:.-]+)")
_ENTITIES: Final = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "apos": "'"}
_CDATA_START: Final = "<![CDATA["
_BYTE_ORDER_MARK: Final = "\ufeff"
_UNEXPANDED: Final = "\ufffc"
_TAB_WIDTH: Final = 4


def read_document(source: SourceFile) -> Document:
    """Raises `TooDeepError`."""
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: SourceFile) -> None:
        self._source: Final = source
        self._path: Final = source.path
        self._text: Final = source.text
        self._first: Final = 1 if source.text.startswith(_BYTE_ORDER_MARK) else 0
        self._document: Final = Document()
        self._open: Final[list[Element]] = []
        self._runs: Final[list[list[Run]]] = []  # The text so far of each open element.
        self._declared_entities: Final[set[str]] = set()

    def read(self) -> Document:
        text, document = self._text, self._document
        position = self._first
        while position < len(text) and len(document.problems) < MAX_SYNTAX_ERRORS:
            start = text.find("<", position)
            start = len(text) if start < 0 else start
            if start > position:
                self._character_data(position, start)
            position = self._markup(start) if start < len(text) else start
        while self._open:
            self._give_up_innermost(len(text))
        if document.root is None and not document.problems:
            self._complain(0, 0, "an MXML file needs a root tag")
        return document

    def _markup(self, start: int) -> int:
        """Reads what starts with the `<` at `start`, and returns its end."""
        text = self._text
        second = text[start + 1 : start + 2]
        if second == "/":
            return self._end_tag(start)
        if second == "?":
            if start > self._first and text.startswith("<?xml ", start):
                self._note_lapse(start, start + len("<?xml"), "nothing may stand before `<?xml`")
            return self._end_of(start, "<?", "?>")
        if second != "!":
            return self._start_tag(start)
        if text.startswith("<!--", start):
            return self._comment(start)
        if text.startswith(_CDATA_START, start):
            return self._cdata(start)
        doctype = _DOCTYPE.match(text, start)
        if doctype is None:
            self._complain(start, start + 2, "expected `<!--` or `<![CDATA[`")
            return start + 2
        self._declared_entities.update(_ENTITY_DECLARATION.findall(doctype[0]))
        return doctype.end()

    def _end_of(self, start: int, opener: str, closer: str) -> int:
        found = self._text.find(closer, start + len(opener))
        if found >= 0:
            return found + len(closer)
        self._complain(start, start + len(opener), f"this `{opener}` has no `{closer}`")
        return len(self._text)

    def _comment(self, start: int) -> int:
        end = self._end_of(start, "<!--", "-->")
        self._document.comments.append(Span(self._path, start, end))
        dashes = self._text.find("--", start + len("<!--"), end)
        if 0 <= dashes < end - len("-->"):
            self._note_lapse(dashes, dashes + 2, "a comment cannot hold `--`")
        return end

    # ---- Text

    def _cdata(self, start: int) -> int:
        first = start + len(_CDATA_START)
        last = self._text.find("]]>", first)
        end = last + len("]]>")
        if last < 0:
            self._complain(start, first, f"this `{_CDATA_START}` has no `]]>`")
            end_tag = self._text.find(f"</{self._open[-1].name.text}", first) if self._open else -1
            last = end = len(self._text) if end_tag < 0 else end_tag
        if self._open:
            self._runs[-1].append(Run(self._text[first:last], first, last, is_cdata=True))
        else:
            self._complain(start, first, "text cannot stand outside the root tag")
        return end

    def _character_data(self, start: int, end: int) -> None:
        if self._open:
            self._runs[-1].extend(self._decoded(start, end))
            return
        written = self._text[start:end]
        if not written.isspace():
            first = end - len(written.lstrip())
            self._note_lapse(first, first + len(written.strip()), "text cannot stand outside the root tag")

    def _decoded(self, start: int, end: int) -> list[Run]:
        text = self._text
        runs: list[Run] = []
        if text.find("&", start, end) >= 0:
            for reference in _REFERENCE.finditer(text, start, end):
                character = self._character_of(reference)
                if character is not None:
                    if reference.start() > start:
                        runs.append(Run(text[start : reference.start()], start, reference.start()))
                    runs.append(Run(character, reference.start(), reference.end()))
                    start = reference.end()
        if start < end:
            runs.append(Run(text[start:end], start, end))
        return runs

    def _character_of(self, reference: re.Match[str]) -> str | None:
        name = reference[3]
        if name in _ENTITIES:
            return _ENTITIES[name]
        if name in self._declared_entities:
            return _UNEXPANDED
        if name is not None:
            message = f"XML has no entity `&{name};`"
        elif reference[0] == "&":
            message = "write `&amp;` for an `&`"
        else:
            code = int(reference[1]) if reference[1] else int(reference[2], 16)
            if 0 < code <= sys.maxunicode:
                return chr(code)
            message = f"`{reference[0]}` is no character"
        self._note_lapse(reference.start(), reference.end(), message)
        return None

    def _text_of(self, start: int, end: int, runs: list[Run]) -> Text:
        text = Text(self._path, start, end, runs)
        text.is_incomplete = bool(self._declared_entities) and _UNEXPANDED in text.value
        return text

    # ---- Start tags

    def _name_at(self, start: int) -> QualifiedName:
        found = _NAME.match(self._text, start)
        assert found is not None, "the pattern matches the empty text"
        return QualifiedName(self._path, found[0], start)

    def _start_tag(self, start: int) -> int:
        name = self._name_at(start + 1)
        parent = self._open[-1] if self._open else None
        if not name.text and parent is not None and parent.name.local == "Script":
            self._note_lapse(start, start + 1, "write `&lt;` for a `<`, or put the script in `<![CDATA[ ]]>`")
            self._runs[-1].append(Run("<", start, start + 1))
            return start + 1
        if not name.local:
            self._complain(start, name.end, "this tag needs a name")
        element = Element(name, start, parent)
        is_empty = self._read_attributes(element)
        self._declare_namespaces(element)
        if parent is not None:
            parent.children.append(element)
        elif self._document.root is None:
            self._document.root = element
        else:
            self._complain(name.start, name.end, "a file can have only one root tag")
        element.end = element.start_tag_end
        if not is_empty and name.text:
            if len(self._open) >= MAX_TREE_DEPTH:
                raise TooDeepError
            self._open.append(element)
            self._runs.append([])
        return element.start_tag_end

    def _read_attributes(self, element: Element) -> bool:
        """Reads up to the end of the start tag, and says whether that is `/>`."""
        position = element.name.end
        names: set[str] = set()
        while True:
            part = _IN_START_TAG.match(self._text, position)
            assert part is not None, "the pattern matches the empty text"
            if part["name"]:
                attribute = self._attribute(element, part)
                name = attribute.name
                if name.text in names:
                    self._complain(name.start, name.end, f"this tag already has `{name.text}`")
                elif name.start == position:
                    self._note_lapse(name.start, name.end, "expected a space before this attribute")
                names.add(name.text)
                element.attributes.append(attribute)
                position = attribute.end
            elif part["stray"]:
                start = part.start("stray")
                self._complain(
                    start, start + 1, f"expected an attribute or `>`, but found `{part['stray'][0]}`"
                )
                position = part.end()
            else:
                element.start_tag_end = part.end()
                element.is_start_tag_finished = part["end"] is not None
                if part["end"] is None:
                    self._complain(element.start, element.name.end, "this tag has no `>` or `/>`")
                return part["end"] == "/>"

    def _attribute(self, element: Element, part: re.Match[str]) -> Attribute:
        text = self._text
        name = QualifiedName(self._path, part["name"], part.start("name"))
        start = part.end()
        quote = text[start : start + 1] if part["equals"] else ""
        if quote != '"' and quote != "'":
            self._complain(name.start, name.end, f"`{name.text}` needs a value in quotes")
            unquoted = _UNQUOTED_VALUE.match(text, start) if part["equals"] else None
            return Attribute(element, name, None, start if unquoted is None else unquoted.end())
        first = start + 1
        last = text.find(quote, first)
        end = last + 1
        if last < 0 or self._runs_on(first, last):
            self._complain(start, first, f"this value has no closing {quote}")
            unclosed = _UNCLOSED_VALUE.match(text, first)
            assert unclosed is not None, "every line has an end"
            last = end = unclosed.end()
        elif (bracket := text.find("<", first, last)) >= 0:
            self._note_lapse(bracket, bracket + 1, "write `&lt;` for a `<` in a value")
        return Attribute(element, name, self._text_of(first, last, self._decoded(first, last)), end)

    def _runs_on(self, first: int, quote: int) -> bool:
        """Says whether the quote that seems to close a value opens a later one."""
        text = self._text
        if text[quote - 1] != "=" or _NEXT_ATTRIBUTE.search(text, first, quote) is None:
            return False
        return text.find("<", first, quote) >= 0 or _AFTER_VALUE.match(text, quote + 1) is None

    def _declare_namespaces(self, element: Element) -> None:
        declared: dict[str, str] = {}
        for attribute in element.attributes:
            prefix = attribute.declared_prefix
            if prefix is not None and attribute.value is not None:
                declared[prefix] = attribute.value.value
        if declared:
            element.namespaces = {**element.namespaces, **declared}

    # ---- End tags

    def _end_tag(self, start: int) -> int:
        name = self._name_at(start + 2)
        rest = _END_TAG_REST.match(self._text, name.end)
        end = name.end if rest is None else rest.end()
        if rest is None:
            self._complain(start, name.end, "this end tag has no `>`")
        element = self._closed_by(name)
        if element is None:
            self._complain(start, name.end, f"there is no open `<{name.text}>` for this to close")
            return end
        while self._open[-1] is not element:
            self._give_up_innermost(start)
        if element.name.text != name.text:
            self._complain(name.start, name.end, f"expected `</{element.name.text}>`")
        element.end_name = name
        self._close_innermost(start, end)
        return end

    def _closed_by(self, name: QualifiedName) -> Element | None:
        innermost = self._open[-1] if self._open else None
        if innermost is None or (innermost.name.text == name.text and innermost.is_start_tag_finished):
            return innermost
        indent = self._indent(name.start)
        named = [each for each in self._open if each.name.text == name.text]
        aligned = [each for each in named if each.is_start_tag_finished or self._indent(each.start) <= indent]
        if named:
            return (aligned or named)[-1]
        # One of the two names is being changed.
        return innermost if self._indent(innermost.start) == indent else None

    def _close_innermost(self, content_end: int, end: int) -> None:
        element, runs = self._open.pop(), self._runs.pop()
        element.end = end
        if any([run.is_cdata or not run.text.isspace() for run in runs]):
            element.text = self._text_of(element.start_tag_end, content_end, runs)

    def _give_up_innermost(self, end: int) -> None:
        element = self._open[-1]
        if element.is_start_tag_finished:
            self._complain(element.start, element.name.end, f"`<{element.name.text}>` is never closed")
        parent = element.parent
        if parent is not None:
            indent, children = self._indent(element.start), element.children
            kept = 0
            while kept < len(children) and self._indent(children[kept].start) > indent:
                kept += 1
            if kept < len(children):
                end = children[kept].start
            if kept == 0 and not element.is_start_tag_finished:
                end = element.start_tag_end
            for child in children[kept:]:
                child.parent = parent
                parent.children.append(child)
            del children[kept:]
            self._runs[-1] = [run for run in self._runs[-1] if run.end <= end]
        self._close_innermost(end, end)

    def _indent(self, offset: int) -> int:
        source = self._source
        line = source.line_of(offset)
        return len(self._text[source.line_starts[line] : source.indent_end(line)].expandtabs(_TAB_WIDTH))

    def _complain(self, start: int, end: int, message: str) -> None:
        if len(self._document.problems) < MAX_SYNTAX_ERRORS:
            self._document.problems.append(SyntaxProblem(Span(self._path, start, end), None, message))

    def _note_lapse(self, start: int, end: int, message: str) -> None:
        if len(self._document.lapses) < MAX_SYNTAX_ERRORS:
            self._document.lapses.append(SyntaxProblem(Span(self._path, start, end), None, message))
