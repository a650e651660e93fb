"""Cuts text into tokens. What a token means depends on what the parser can shift next."""

import re
from typing import Any, Final

from opscope.source.span import Span
from opscope.source.text import LINE_BREAK, SourceFile
from opscope.syntax.grammar import (
    NUMBER_GROUP,
    OPEN_COMMENT_GROUP,
    PUNCTUATION_GROUP,
    STRAY_GROUP,
    STRING_GROUP,
    WORD_GROUP,
    Grammar,
    Lexeme,
    Variant,
)
from opscope.syntax.tables import END
from opscope.syntax.tree import SyntaxProblem

# After `object.` and a line break, these begin a new statement: the name is yet to be typed.
_STATEMENT_START: Final = re.compile(
    r"(?:if|for|while|switch|do|try|else|return)\b|\w+[ \t]+\w|this\.|super\b"
)

_NO_VARIANTS: Final[list[Variant]] = []

OPEN_COMMENT_CODE: Final = 1204

# The terminal of text that is no token. The lexer has reported it already.
STRAY: Final = -1

# The kinds of character, as bits. The last is for a backslash, all beyond ASCII, and the end of the text.
_BLANK: Final = 1
_LETTER: Final = 2
_DIGIT: Final = 4
_MARK: Final = 8
_OTHER: Final = 0


def _kind_of(character: str) -> int:
    if character in " \t\r\n":
        return _BLANK
    if character.isalpha() or character in "_$":
        return _LETTER
    if character.isdigit():
        return _DIGIT
    return _OTHER if character == "\\" else _MARK


_ASCII_END: Final = 128
_KINDS: Final = bytes([_kind_of(chr(code)) for code in range(_ASCII_END)])


def _kind_at(text: str, offset: int) -> int:
    code = ord(text[offset]) if offset < len(text) else _ASCII_END
    return _KINDS[code] if code < _ASCII_END else _OTHER


def _end_of_run(text: str, offset: int, kinds: int) -> int:
    length = len(text)
    while offset < length:
        code = ord(text[offset])
        if code >= _ASCII_END or not _KINDS[code] & kinds:
            break
        offset += 1
    return offset


def has_line_terminator(text: str) -> bool:
    """The language ends a line at the Unicode separators too, though editors do not."""
    return "\n" in text or "\r" in text or "\u2028" in text or "\u2029" in text


class Token:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.text: Final = text
        self.start: Final = start
        self.end: Final = end


class Lexer:
    """Holds the current token. `advance` finds its plain reading, and `read` its reading in context."""

    def __init__(self, grammar: Grammar, source: SourceFile) -> None:
        self.grammar: Final = grammar
        self.path: Final = source.path
        self.source_text: Final = source.text
        self.problems: Final[list[SyntaxProblem]] = []
        # From the start of a token to the end of the one before, where comments lie between them.
        self.commented_gaps: Final[dict[int, int]] = {}
        self.previous_end = 0
        self.start = 0
        self.end = 0
        self.text = ""
        self.plain = STRAY
        self.is_keyword = False
        # The parser's stacks of states and of values, which a dialect may need to read a token.
        self.states: Final[list[int]] = [grammar.start_state]
        self.values: Final[list[Any]] = [None]
        self._variants = _NO_VARIANTS
        # The file's names are added, so that all uses of one share a string.
        self._lexemes: Final = grammar.lexemes.copy()
        self._name: Final = grammar.terminals["NAME"]
        self._keyword: Final = grammar.terminals["KEYWORD"]
        if source.text.startswith("#!"):
            self.end = self._line_end(0)

    def advance(self) -> None:
        self.previous_end = self.end
        if not self._read_simple_token():
            self._match_token()

    def _read_simple_token(self) -> bool:
        """Reads a plain ASCII word, integer or short mark, as nearly all are, just as `_match_token` would.

        In compiled code, this takes a fraction of the time of one call of a regular expression.
        """
        source = self.source_text
        start = _end_of_run(source, self.end, _BLANK)
        kind = _kind_at(source, start)
        if kind == _LETTER:
            end = _end_of_run(source, start, _LETTER | _DIGIT)
            if _kind_at(source, end) == _OTHER:
                return False
            self._take(self._word(source[start:end]), start, end)
            return True
        if kind == _MARK:
            return self._read_mark(start)
        return kind == _DIGIT and self._read_integer(start)

    def _read_mark(self, start: int) -> bool:
        source, end = self.source_text, start + 1
        mark = self._lexemes.get(source[start])
        if mark is None:
            return False
        if mark.text == "/" and source.startswith("/*", start):
            return self._read_after_comment(start)
        if not (_kind_at(source, end) & (_BLANK | _LETTER) or mark.text in self.grammar.lone_marks):
            end += 1
            mark = self._lexemes.get(source[start:end])
            if mark is None or not _kind_at(source, end) & (_BLANK | _LETTER):
                return False
        self._take(mark, start, end)
        return True

    def _read_integer(self, start: int) -> bool:
        source = self.source_text
        end = _end_of_run(source, start, _DIGIT)
        if not _kind_at(source, end) & (_BLANK | _MARK) or source[end] == ".":
            return False
        self.set_token("NUMBER", start, end)
        return True

    def _read_after_comment(self, comment_start: int) -> bool:
        """Passes over documentation, which is half of many a file, with one search for its end."""
        source, gap_start = self.source_text, self.end
        closing = source.find("*/", comment_start + 2)
        if closing < 0 or _kind_at(source, _end_of_run(source, closing + 2, _BLANK)) != _LETTER:
            return False
        self.end = closing + 2
        if not self._read_simple_token():
            self.end = gap_start
            return False
        self.commented_gaps[self.start] = gap_start
        return True

    def _match_token(self) -> None:
        gap_start = self.end
        match = self.grammar.token.match(self.source_text, gap_start)
        assert match is not None, "the pattern matches the empty text"
        group = match.lastindex or 0
        self.text = text = match.group(group) if group else ""
        self.end = match.end()
        self.start = self.end - len(text)
        if self.start - gap_start > 1 and self.source_text.find("/", gap_start, self.start) >= 0:
            self.commented_gaps[self.start] = gap_start

        self.is_keyword = False
        self._variants = _NO_VARIANTS
        if group == WORD_GROUP:
            self._take(self._word(text), self.start, self.end)
        elif group == PUNCTUATION_GROUP:
            self._take(self._lexemes[text], self.start, self.end)
        elif group == NUMBER_GROUP:
            self.plain = self.grammar.terminals["NUMBER"]
        elif group == STRING_GROUP:
            self.plain = self.grammar.terminals["STRING"]
        elif group == STRAY_GROUP:
            self._read_stray()
        else:
            if group == OPEN_COMMENT_GROUP:
                self.complain(self.start, self.end, OPEN_COMMENT_CODE, "this comment is never closed")
                self.start = self.end = len(self.source_text)
                self.text = ""
            self.plain = self.grammar.terminals[END]

    def _word(self, text: str) -> Lexeme:
        word = self._lexemes.get(text)
        if word is None:
            variants = self.grammar.variants[""]
            word = self._lexemes[text] = Lexeme(text, self._name, is_keyword=False, variants=variants)
        return word

    def _take(self, lexeme: Lexeme, start: int, end: int) -> None:
        self.start = start
        self.end = end
        self.text = lexeme.text
        self.plain = lexeme.terminal
        self.is_keyword = lexeme.is_keyword
        self._variants = lexeme.variants

    def read(self, states: list[int]) -> int:
        """The terminal for the current token. A variant may take in more text than the plain one."""
        grammar = self.grammar
        state = states[-1]
        for variant in self._variants:
            if grammar.action(state, variant.terminal) != 0 and self.may_be(variant):
                end = variant.end_at(self.source_text, self.start)
                if end >= 0 and grammar.can_shift(states, variant.terminal):
                    self.extend_to(end)
                    return variant.terminal
        if self.is_keyword and grammar.action(state, self._keyword) != 0:
            is_name = grammar.can_shift(states, self._keyword) and not grammar.can_shift(states, self.plain)
            if is_name and self._may_be_property_name():
                return self._keyword
        return self.plain

    def may_be(self, variant: Variant) -> bool:
        """Lets a dialect rule out a reading at a glance, which is quicker than its pattern."""
        return True

    def next_character(self) -> str:
        """Returns the first one after the token that is no blank, and nothing at the end of the text."""
        offset = _end_of_run(self.source_text, self.end, _BLANK)
        return self.source_text[offset : offset + 1]

    def readings(self) -> list[int]:
        """Every terminal that the current token could be, in some context."""
        found = [v.terminal for v in self._variants if v.end_at(self.source_text, self.start) >= 0]
        return [*found, self.plain]

    def extend_to(self, end: int) -> None:
        if end != self.end:
            self.end = end
            self.text = self.source_text[self.start : end]

    def split(self) -> bool:
        """Keeps just the first character of `>>`, `>=` or `*=`, which may be where a type ends."""
        if len(self.text) < 2 or self.text[0] not in ">*":
            return False
        self.extend_to(self.start + 1)
        self.plain = self.grammar.literals[self.text]
        return True

    def set_token(self, name: str, start: int, end: int) -> None:
        """Sets the current token to one that a dialect has scanned itself."""
        self.start = start
        self.end = end
        self.text = self.source_text[start:end]
        self.plain = self.grammar.terminals[name]
        self.is_keyword = False
        self._variants = _NO_VARIANTS

    def allows_semicolon_here(self) -> bool:
        """Whether the dialect inserts a semicolon before this token, though no line ends there."""
        return False

    def implied_terminal(self) -> int:
        """A terminal with no text that stands before this token, which cannot come next. Else `STRAY`."""
        return STRAY

    def type_offsets(self) -> list[int]:
        """Returns where each piece of a dialect's type syntax starts."""
        return []

    def erasable(self) -> list[tuple[int, int]]:
        """The start and end of each piece of type syntax so far that can be blanked."""
        return []

    def treat_as_name(self) -> None:
        self.plain = self._name
        self.is_keyword = False

    def follows_line_break(self) -> bool:
        return has_line_terminator(self.source_text[self.previous_end : self.start])

    def complain(self, start: int, end: int, code: int, message: str) -> None:
        self.problems.append(SyntaxProblem(Span(self.path, start, end), code, message))

    def _may_be_property_name(self) -> bool:
        is_after_dot = self.source_text.startswith(".", self.previous_end - 1)
        return not (
            is_after_dot
            and self.follows_line_break()
            and _STATEMENT_START.match(self.source_text, self.start)
        )

    def _read_stray(self) -> None:
        character = self.text
        if character not in "\"'":
            shown = f"`{character}`" if character.isprintable() else f"U+{ord(character):04X}"
            what = "a backtick" if character == "`" else f"the character {shown}"
            self.complain(self.start, self.end, 1093, f"{what} cannot be used here")
            self.plain = STRAY
            return
        # Ending the string with its line keeps the rest of the file readable.
        self.extend_to(self._line_end(self.start))
        at_end_of_file = self.end == len(self.source_text)
        code_at_line_end = 1095 if character == '"' else 1094
        code = 1097 if at_end_of_file else code_at_line_end
        last = self.problems[-1] if self.problems else None
        if last is not None and last.code == code and self._line_end(last.span.end + 2) == self.end:
            # This quote was meant to close the string on the line before.
            self.problems[-1] = last._replace(span=Span(self.path, last.span.start, self.end))
        else:
            self.complain(self.start, self.end, code, f"this string has no closing {character} on its line")
        self.text += character
        self.plain = self.grammar.terminals["STRING"]

    def _line_end(self, offset: int) -> int:
        line_break = LINE_BREAK.search(self.source_text, offset)
        return len(self.source_text) if line_break is None else line_break.start()
