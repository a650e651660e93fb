"""The LR loop, with semicolon insertion and error recovery. It never recurses and never fails."""

from collections.abc import Callable
from typing import Any, Final

from opscope.source.depth import MAX_TREE_DEPTH
from opscope.syntax import ast
from opscope.syntax.braces import BraceGuide
from opscope.syntax.builder import Builder
from opscope.syntax.complaints import describe_error
from opscope.syntax.grammar import Production
from opscope.syntax.lexer import STRAY, Lexer, Token
from opscope.syntax.repair import find_repair
from opscope.syntax.tables import ABSENT, END

# Past this many, the file is not source code and the rest of it is not read.
MAX_SYNTAX_ERRORS: Final = 500
# A level of the tree holds at most a few symbols on the stack.
_MAX_STACK_HEIGHT: Final = MAX_TREE_DEPTH * 8

# An error this soon after a repair is the repair's doing, and is not reported.
_TOKENS_TO_SETTLE: Final = 3

# A line break after one of these ends the statement.
_ENDS_AT_LINE_BREAK: Final = frozenset(("return", "break", "continue", "throw"))
_ENDS_STATEMENT_LIST: Final = frozenset(("}", "case", "default", ""))
_NOT_SOUGHT: Final = object()


class TooDeepError(Exception):
    pass


class Parser:
    def __init__(self, lexer: Lexer, builder: Builder, guide: BraceGuide | None) -> None:
        self.lexer: Final = lexer
        self.unclosed_braces = 0
        self._grammar: Final = lexer.grammar
        self._builder: Final = builder
        self._guide: Final = guide
        # The builder's method for each production. A handler in MXML needs few, so each is found when used.
        self._methods: Final[list[Any]] = [_NOT_SOUGHT] * len(lexer.grammar.productions)
        # Three stacks of the same height.
        self._states: Final = lexer.states
        self._values: Final = lexer.values
        self._starts: Final = [0]
        self._last = Token("", 0, 0)  # The last token shifted that is really in the source.
        self._last_terminal = STRAY
        self._tokens_since_error = _TOKENS_TO_SETTLE
        self._follow_on_errors = 0  # Errors that are not reported.
        self.error_offsets: Final[list[int]] = []  # Of those too.
        self.gave_up_at: int | None = None
        # Unwinding for one token goes further down each time, or it could undo its own repairs for ever.
        self._unwound_height = _MAX_STACK_HEIGHT
        self._end: Final = lexer.grammar.terminals[END]
        self._semicolon: Final = lexer.grammar.terminals["_INSERTED_SEMICOLON"]
        self._yield: Final = lexer.grammar.terminals.get("_YIELD", self._end)
        self._close: Final = lexer.grammar.terminals["}"]

    def parse(self) -> ast.Program:
        self._advance()
        while self._states[-1] != self._grammar.end_state:
            if not self._shift_current():
                self._recover()
        program: ast.Program = self._values[-1]
        return program

    def _advance(self) -> None:
        lexer = self.lexer
        lexer.advance()
        self._unwound_height = _MAX_STACK_HEIGHT
        while lexer.plain == STRAY and len(lexer.problems) < MAX_SYNTAX_ERRORS:
            self._tokens_since_error = 0
            lexer.advance()
        if self._follow_on_errors + len(lexer.problems) >= MAX_SYNTAX_ERRORS:
            if self.gave_up_at is None and lexer.start < len(lexer.source_text):
                self.gave_up_at = lexer.start
            lexer.end = len(lexer.source_text)
            lexer.advance()
        if self._guide is not None and lexer.follows_line_break():
            self._follow_indentation(self._guide)

    def _shift_current(self) -> bool:
        lexer = self.lexer
        if self._line_break_ends_statement() and not self._insert(self._semicolon) and self._follows_throw():
            return False
        starts_statement = self._guide is not None and self._is_between_statements()
        terminal = lexer.read(self._states)
        # LALR may reduce before it sees that a token is wrong. For these, that would end the block.
        if lexer.text in _ENDS_STATEMENT_LIST and not self._grammar.can_shift(self._states, terminal):
            return False
        token = Token(lexer.text, lexer.start, lexer.end)
        if not self._push(terminal, token):
            return False
        self._last = token
        self._last_terminal = terminal
        self._tokens_since_error += 1
        if token.text == "{":
            self.unclosed_braces += 1
        elif terminal == self._close:
            self.unclosed_braces -= 1
        if self._guide is not None:
            self._guide.note_shift(token.text, token.start, starts_statement)
        self._advance()
        return True

    def _line_break_ends_statement(self) -> bool:
        if self.lexer.text == ";":
            return False
        if self._last.text in _ENDS_AT_LINE_BREAK:
            is_keyword = self._last_terminal == self._grammar.literals[self._last.text]
            return is_keyword and self._values[-1] is self._last and self.lexer.follows_line_break()
        if self._last_terminal == self._yield and self._values[-1] is self._last:
            return self.lexer.follows_line_break()
        text = self.lexer.text
        if text == "++" or text == "--":
            # Where a prefix operator can stand, the statement goes on or is a new one already.
            return self.lexer.follows_line_break() and not self._grammar.expects(self._states, "typeof")
        return False

    def _is_between_statements(self) -> bool:
        return self._grammar.expects(self._states, "if")

    def _follows_throw(self) -> bool:
        return self._last_terminal == self._grammar.literals["throw"] and self._values[-1] is self._last

    def _push(self, terminal: int, token: Token) -> bool:
        """Reduces as far as `terminal` calls for, then shifts it. False if it cannot come next."""
        grammar = self._grammar
        states = self._states
        state = states[-1]
        action = grammar.action(state, terminal)
        while action < 0:
            production = grammar.productions[-action - 1]
            if production.is_unit:
                state = grammar.after_units(states[-2], state, terminal)
            else:
                states[-1] = state
                self._reduce(production, self._method_of(-action - 1))
                state = grammar.action(states[-2], production.symbol) - 1
            if state == grammar.end_state:
                states[-1] = state
                return True
            action = grammar.action(state, terminal)
        states[-1] = state
        if action == 0:
            return False
        states.append(action - 1)
        self._values.append(token)
        self._starts.append(token.start)
        if len(states) > _MAX_STACK_HEIGHT:
            raise TooDeepError
        return True

    def _method_of(self, number: int) -> Callable[..., object] | None:
        if self._methods[number] is _NOT_SOUGHT:
            self._methods[number] = getattr(self._builder, self._grammar.productions[number].name, None)
        method: Callable[..., object] | None = self._methods[number]
        return method

    def _reduce(self, production: Production, method: Callable[..., object] | None) -> None:
        """Replaces the production's symbols by one value. The caller sets its state."""
        values = self._values
        base = len(values) - production.length
        children: list[Any] = []
        for index in range(len(production.picks)):
            pick = production.picks[index]
            if pick == ABSENT:
                children.append(None)
            elif not production.splices[index]:
                children.append(values[base + pick])
            elif index == 0:
                children = values[base + pick]  # Reusing the list keeps long lists linear.
            else:
                children.extend(values[base + pick])

        end = self._last.end
        start = min(self._starts[base], end) if production.length else end
        value: object = children
        if production.yields_child:
            value = children[0]
        elif method is not None:
            self._builder.start = start
            self._builder.end = end
            value = method(*children)
            if isinstance(value, ast.Node) and value.start < 0:
                value.place(self.lexer.path, start, end)

        if production.length == 0:
            self._states.append(0)
            values.append(value)
            self._starts.append(start)
            return
        for _ in range(production.length - 1):
            self._pop()
        values[base] = value
        self._starts[base] = start

    def _pop(self) -> None:
        self._states.pop()
        self._values.pop()
        self._starts.pop()

    def _insert(self, terminal: int) -> bool:
        if not self._grammar.can_shift(self._states, terminal):
            return False
        return self._push(terminal, Token("", self._last.end, self._last.end))

    def _recover(self) -> None:
        """Makes progress where the current token cannot come next, be that legal or an error."""
        lexer = self.lexer
        if self._may_insert_semicolon():
            self._insert(self._semicolon)
            return
        implied = lexer.implied_terminal()
        if implied != STRAY and self._insert(implied):
            return
        if (
            lexer.text[:1] in (">", "*")
            and self._grammar.expects(self._states, lexer.text[0])
            and lexer.split()
        ):
            return

        self._report()
        if self._is_reserved_word_as_name():
            lexer.treat_as_name()
            return
        at_end = lexer.plain == self._end
        # At the end of the file, each search closes one block and the next goes on from there.
        goal = [self._end, self._close] if at_end else lexer.readings()
        if at_end and self._insert(self._close):
            return
        if self._follows_throw() and self._insert(self._grammar.terminals["NAME"]):
            return
        repair = find_repair(self._grammar, self._states, goal, at_end)
        for terminal in repair:
            self._insert(terminal)
        if self._close in repair and not at_end:
            self._note_closed_literal()
        if self._grammar.terminals["finally"] in repair:
            self._insert(self._close)  # The block that was made up takes in nothing of the user's.
        if repair:
            return
        if not (lexer.plain in (self._end, self._close) and self._unwind_to(goal)):
            self.unclosed_braces += {"{": 1, "}": -1}.get(lexer.text, 0)
            self._advance()

    def _is_reserved_word_as_name(self) -> bool:
        """Whether this is like `var class:int`. On a new line, the word likelier starts a statement."""
        expects = self._grammar.expects
        is_name_due = expects(self._states, "NAME") and not expects(self._states, "typeof")
        return is_name_due and self.lexer.is_keyword and not self.lexer.follows_line_break()

    def _note_closed_literal(self) -> None:
        self.unclosed_braces -= 1
        if self._guide is not None:
            self._guide.note_shift("}", self._last.end, starts_statement=False)

    def _may_insert_semicolon(self) -> bool:
        lexer = self.lexer
        grammar = self._grammar
        if not grammar.can_shift(self._states, self._semicolon):
            return False
        is_at_boundary = lexer.plain == self._end or lexer.plain == self._close or lexer.follows_line_break()
        return is_at_boundary or lexer.allows_semicolon_here()

    def _unwind_to(self, closers: list[int]) -> bool:
        """Gives up the unfinished statement before a `}` or the end, so that its block can still close."""
        stack = self._states[: self._unwound_height]
        while len(stack) > 1:
            stack.pop()
            if any([self._grammar.can_shift(stack, closer) for closer in closers]):
                while len(self._states) > len(stack):
                    self._pop()
                self._unwound_height = len(stack)
                return True
        return False

    def _report(self) -> None:
        self.error_offsets.append(self.lexer.start)
        if self._is_follow_on_error():
            self._follow_on_errors += 1
        else:
            self.lexer.problems.append(describe_error(self.lexer, self._states, self._last))
        self._tokens_since_error = 0

    def _is_follow_on_error(self) -> bool:
        """Whether the error at the current token only follows from an earlier one."""
        lexer = self.lexer
        if not lexer.problems:
            return False
        if self._tokens_since_error < _TOKENS_TO_SETTLE or lexer.problems[-1].span.end > self._last.start:
            return True
        # An earlier mistake, or its repair, may have opened or closed a block.
        return lexer.text in ("", "}") and self._is_between_statements()

    def _follow_indentation(self, guide: BraceGuide) -> None:
        lexer = self.lexer
        if lexer.text == "}" and guide.drops(lexer.start):
            lexer.advance()
            return
        while guide.block_ends_before(lexer.text, lexer.start):
            if not self._grammar.can_shift(self._states, self._close):
                for terminal in find_repair(
                    self._grammar, self._states, [self._close], may_close_blocks=False
                ):
                    self._insert(terminal)
            if not self._insert(self._close):
                return
            guide.note_inserted_close()
