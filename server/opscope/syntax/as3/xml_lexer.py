"""The lexer for ActionScript, which adds E4X literals.

A literal is cut into pieces at each `{expression}`, so that the expressions go through the parser.
"""

import re
from typing import Final

from opscope.source.text import SourceFile
from opscope.syntax.grammar import Grammar, Variant
from opscope.syntax.lexer import Lexer

_CONTENT: Final = re.compile(r"[^<{]*")
_OPAQUE_MARKUP: Final = re.compile(r"<!--[\s\S]*?-->|<!\[CDATA\[[\s\S]*?\]\]>|<\?[\s\S]*?\?>")
_TAG_START: Final = re.compile(r"<(/?)")
_TAG_BODY: Final = re.compile(r"""(?>(?:[^<>{"'/;]+|"[^"]*"|'[^']*'|/(?!>))*)""")
_TAG_PART: Final = re.compile(
    r""""[^"]*"|'[^']*'|=\s*(?P<unquoted>[^\s"']+)|(?P<bad_name>[-.\d])?[^\s"'=]*"""
)
# The variants that apply only if this mark comes after the word, perhaps behind a comment.
_MARKS_AFTER: Final = {"CONDITION": ":", "ACCESS_QUALIFIER": ":", "_STATIC": "{", "_NEW_VECTOR": "<"}


class _Literal:
    """How far the scan of one literal has come."""

    def __init__(self, start: int) -> None:
        self.start: Final = start
        self.open_elements = 0
        self.is_in_tag = False
        self.is_in_closing_tag = False


class XmlLexer(Lexer):
    def __init__(self, grammar: Grammar, source: SourceFile) -> None:
        super().__init__(grammar, source)
        self._interrupted: Final[list[_Literal]] = []
        # The starts of the pieces that stop inside a tag.
        self.pieces_ending_in_tag: Final[set[int]] = set()
        self._last_possible_end: Final = max([source.text.rfind(mark) for mark in ("</", "/>")])
        self._less_than: Final = grammar.literals["<"]
        self._attribute: Final = grammar.terminals["ATTRIBUTE"]
        self._marks_after: Final = {grammar.terminals[name]: mark for name, mark in _MARKS_AFTER.items()}

    def may_be(self, variant: Variant) -> bool:
        """Some are tried for every name that starts a statement, and the others are slow to compile."""
        if variant.terminal == self._attribute:
            return self.next_character() not in ".(=[+-*;"
        mark = self._marks_after.get(variant.terminal)
        if mark is None:
            return True
        following = self.next_character()
        return following == mark or following == "/" or following.isspace() or not following.isascii()

    def read(self, states: list[int]) -> int:
        terminals = self.grammar.terminals
        if self.plain == self._less_than and self.grammar.expects(states, "XML_HEAD"):
            is_complete = self._scan(_Literal(self.start), self.start)
            self.plain = terminals["XML_WHOLE" if is_complete else "XML_HEAD"]
        elif self._interrupted and self.text == "}" and self.grammar.expects(states, "XML_TAIL"):
            is_complete = self._scan(self._interrupted.pop(), self.end)
            self.plain = terminals["XML_TAIL" if is_complete else "XML_MIDDLE"]
        return super().read(states)

    def readings(self) -> list[int]:
        if self._interrupted and self.text == "}":
            return [self.grammar.terminals["XML_TAIL"]]
        return super().readings()

    def allows_semicolon_here(self) -> bool:
        """ActionScript lets `if (a) b else c` and `do a while (b)` go without one."""
        closer = {"else": "else", "while": "_DO_WHILE"}.get(self.text)
        if closer is None:
            return False
        after = self.grammar.after(self.states, self.grammar.terminals["_INSERTED_SEMICOLON"])
        return self.grammar.expects(after, closer)

    def _scan(self, literal: _Literal, position: int) -> bool:
        """Takes in text up to the literal's end, or else up to and with the next `{`."""
        text = self.source_text
        while True:
            skipped = (_TAG_BODY if literal.is_in_tag else _CONTENT).match(text, position)
            assert skipped is not None, "both patterns match the empty text"
            if literal.is_in_tag:
                self._check_tag(literal, position, skipped.end())
            position = skipped.end()
            # Where no tag is closed further on, a `{` is the program's and not the literal's.
            may_go_on = position < self._last_possible_end or literal.is_in_closing_tag
            if text.startswith("{", position) and may_go_on:
                self._interrupted.append(literal)
                if literal.is_in_tag:
                    self.pieces_ending_in_tag.add(self.start)
                self.extend_to(position + 1)
                return False
            position = (
                self._end_tag(literal, position) if literal.is_in_tag else self._markup(literal, position)
            )
            if position < 0:
                self._give_up(literal)
                return True
            if literal.open_elements == 0 and not literal.is_in_tag:
                self.extend_to(position)
                return True

    def _markup(self, literal: _Literal, position: int) -> int:
        """Reads a comment or the start of a tag. Returns where it ends, or -1."""
        opaque = _OPAQUE_MARKUP.match(self.source_text, position)
        if opaque is not None:
            return opaque.end()
        tag = _TAG_START.match(self.source_text, position)
        if tag is None:
            return -1
        literal.is_in_tag = True
        literal.is_in_closing_tag = bool(tag[1])
        # Like the compilers, this counts tags and leaves it to the VM to compare their names.
        literal.open_elements += -1 if literal.is_in_closing_tag else 1
        return tag.end() if literal.open_elements >= 0 else -1

    def _check_tag(self, literal: _Literal, start: int, end: int) -> None:
        """Looks at the names and values in one stretch of a tag."""
        text = self.source_text
        is_list_end = literal.is_in_closing_tag and text.startswith("</>", start - 2)
        if is_list_end and not text.startswith("<>", literal.start):
            self.complain(start - 2, end + 1, 1110, "this closing tag has no name")
        for part in _TAG_PART.finditer(text, start, end):
            if part["unquoted"]:
                self.complain(
                    part.start(), part.end(), 1205, "the value of an attribute needs quotes or braces"
                )
            elif part["bad_name"] and text[part.start() - 1] != "}":
                self.complain(part.start(), part.end(), 1104, "an XML name cannot start with this character")

    def _end_tag(self, literal: _Literal, position: int) -> int:
        literal.is_in_tag = False
        if self.source_text.startswith(">", position):
            return position + 1
        if self.source_text.startswith("/>", position) and not literal.is_in_closing_tag:
            literal.open_elements -= 1
            return position + 2
        return -1

    def _give_up(self, literal: _Literal) -> None:
        # Ending the literal with its line keeps the rest of the file readable.
        self.extend_to(self._line_end(self.start))
        self.complain(literal.start, self.end, 1100, "an element of this XML literal is never closed")
