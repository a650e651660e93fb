"""Hands the syntax of TypeScript and Flow to the parser of types, and gives the LR parser one token for it.

Only `a < b > (c)` is JavaScript too. The rest is read in any file, wherever plain code could not stand.
"""

import re
from typing import Final

from opscope.source.language import is_declaration_file, is_typescript
from opscope.syntax import ast
from opscope.syntax.js.skipping import GAP, STRING, UNCLOSED, WORD, end_of
from opscope.syntax.js.type_expressions import ANNOTATIONS, FLOW, TYPESCRIPT
from opscope.syntax.js.type_scanner import QUOTED, TypeSyntaxError
from opscope.syntax.js.types import ANY, Named, Slot, TupleType, TypeParameter, WrittenType
from opscope.syntax.lexer import STRAY, Lexer, Token
from opscope.syntax.typings.reader import statement_parser
from opscope.syntax.typings.statements import Statement, StatementParser

_STATEMENT_WORDS: Final = frozenset(
    (
        *("component", "const", "declare", "enum", "export", "hook", "import", "interface", "module"),
        *("namespace", "opaque", "type"),
    )
)
# The plain tokens with which such syntax can start.
FIRST_TOKENS: Final = _STATEMENT_WORDS | {":", "?", "!", "<", "<<", "as", "satisfies", "implements"}

_GAP: Final = re.compile(GAP)
_HEADER: Final = re.compile(rf"(?:#![^\n]*)?{GAP}(?:(?:{STRING});?{GAP})*")
_FLOW_PRAGMA: Final = re.compile(r"@(?:no)?flow(?![\w/-])")
_NAME: Final = rf"[ \t]+(?!(?:in|instanceof|as|satisfies)(?![\w$])){WORD}"
_TYPE_DECLARATION: Final = rf"(?:type|opaque[ \t]+type|interface){_NAME}"
_ERASABLE_STATEMENT: Final = re.compile(
    rf"""(?:export\s+(?:default\s+)?)?(?:{_TYPE_DECLARATION}|declare{_NAME})
    | export\s+(?:type\s*[{{*]|as\s+namespace\b)
    | import\s+type(?:of)?(?:\s*[{{*]|\s+(?!from\s*["']){WORD})""",
    re.VERBOSE,
)
# These stand for code, which a compiler must write.
_VALUE_STATEMENT: Final = re.compile(
    rf"""(?:export\s+(?:default\s+)?)?
        (?:(?:const\s+)?enum{_NAME}|(?:namespace|module){_NAME}\s*[.{{]|(?:component|hook){_NAME}\s*[(<]
          |import\s+{WORD}\s*=)
    | export\s*=""",
    re.VERBOSE,
)
_NAME_FOLLOWS: Final = re.compile(rf"\s+(?!extends\b){WORD}")
_ENDS_OPTIONAL_PARAMETER: Final = re.compile(r"\s*[:,)]")
_COLON: Final = re.compile(r"\s*:")
# No tag of JSX starts like this, but for `<a>(`.
_TYPE_PARAMETERS_START: Final = re.compile(rf"<{GAP}(?:const\s+)?{WORD}{GAP}(?:[,=:]|extends\s|>{GAP}\()")
# `a < b > ()` cannot be a comparison.
_BEFORE_NO_ARGUMENTS: Final = re.compile(r"<[\w$ ,.<>\[\]|?]{1,200}>\(\)")
_AFTER_TYPE_ARGUMENTS: Final = frozenset(
    ("(", "`", ")", "]", "}", ",", ";", ":", "?", ".", "&&", "||", "as", "satisfies", "instanceof", "")
)


def dialect_of(path: str, text: str) -> str:
    if is_typescript(path):
        return TYPESCRIPT
    return FLOW if _flow_pragma(text) == "@flow" else ANNOTATIONS


def has_own_checker(path: str, text: str) -> bool:
    """Even `@noflow` says that the types are Flow's: it asks that they not be checked."""
    return is_typescript(path) or _flow_pragma(text) is not None


def _flow_pragma(text: str) -> str | None:
    pragma = _FLOW_PRAGMA.search(text, 0, end_of(_HEADER, text, 0))
    return None if pragma is None else pragma[0]


class TypeTokens:
    def __init__(self, lexer: Lexer) -> None:
        self._lexer: Final = lexer
        self._grammar: Final = lexer.grammar
        self._text: Final = lexer.source_text
        self.dialect: Final = dialect_of(lexer.path, lexer.source_text)
        self._has_angle_casts: Final = lexer.path.endswith("ts")
        self._parser: Final[StatementParser] = statement_parser(lexer.path, lexer.source_text, self.dialect)
        # What each token holds, by its start.
        self.annotations: Final[dict[int, ast.TypeAnnotation]] = {}
        self.statements: Final[dict[int, ast.TypeStatement]] = {}
        # The start and the end of each stretch of text that an engine must not see.
        self.erasable: Final[list[tuple[int, int]]] = []

    def read(self) -> int:
        """Returns the terminal of what starts at the lexer's token, or `STRAY` if that is plain code."""
        text = self._lexer.text
        try:
            if text == ":":
                return self._colon()
            if text == "?":
                return self._question_mark()
            if text == "!":
                return self._exclamation_mark()
            if text == "<" or text == "<<":
                return self._angle_bracket()
        except TypeSyntaxError:
            return STRAY  # It only looked like a type.
        if text == "implements":
            return self._implements()
        return self._statement() if text in _STATEMENT_WORDS else self._cast()

    def implies_missing_body(self) -> bool:
        """Whether a signature ends before the lexer's token, as that of an overload does."""
        lexer = self._lexer
        if self.dialect != TYPESCRIPT:
            return lexer.text == ";" and bool(self.erasable) and self.erasable[-1][1] == lexer.previous_end
        return lexer.text in (";", "}", "") or lexer.follows_line_break()

    def _can_shift(self, name: str) -> bool:
        return self._grammar.expects(self._lexer.states, name)

    def _may_shift(self, name: str) -> bool:
        """A quick test, which errs towards yes."""
        grammar = self._grammar
        return grammar.action(self._lexer.states[-1], grammar.terminals[name]) != 0

    def _token(self, name: str, end: int) -> int:
        self._lexer.extend_to(end)
        self.erasable.append((self._lexer.start, end))
        return self._grammar.terminals[name]

    def _typed_token(self, name: str, written: WrittenType, start: int) -> int:
        """Makes a token of all that the parser has read. The type in it begins at `start`."""
        end = self._parser.previous_end
        annotation = ast.TypeAnnotation(written, self._names())
        annotation.place(self._lexer.path, min(start, end), end)
        self.annotations[self._lexer.start] = annotation
        return self._token(name, end)

    def _names(self) -> list[ast.Expression]:
        by_start = {reference.start: reference for reference in self._parser.references}
        return [self._dotted_name(by_start[start]) for start in sorted(by_start)]

    def _dotted_name(self, reference: Named) -> ast.Expression:
        path = self._lexer.path
        dotted: ast.Expression | None = None
        end = reference.start
        for word in reference.name.split("."):
            start = self._text.find(word, end)
            end = start + len(word)
            name = ast.Name(word)
            name.place(path, start, end)
            dotted = name if dotted is None else ast.Member(dotted, name)
            dotted.place(path, reference.start, end)
        assert dotted is not None
        return dotted

    def _demanded_type(self, name: str, position: int) -> int:
        """Reads the type that must follow. One with a mistake is `*`, and costs one error."""
        parser = self._parser
        parser.restart(position)
        start = parser.start
        try:
            written = parser.result()
        except TypeSyntaxError as error:
            written = ANY
            self._skip_mistake(position, error)
        return self._typed_token(name, written, start)

    def _skip_mistake(self, position: int, error: TypeSyntaxError) -> None:
        """Reports it, and leaves the parser before it, or after the brackets that hold it."""
        self._lexer.complain(error.start, error.end, 1084, error.message)
        parser = self._parser
        parser.move_to(position)
        while parser.start < error.start:
            end = parser.skipper.brackets(parser.start) if parser.token in ("(", "[", "{") else UNCLOSED
            parser.move_to(parser.end if end == UNCLOSED else end)

    # ---- Annotations

    def _colon(self) -> int:
        lexer = self._lexer
        is_plain = self._grammar.can_shift(lexer.states, lexer.plain)
        may_be_result = (not is_plain or self.dialect != ANNOTATIONS) and self._follows_arrow_parameters()
        if may_be_result:
            terminal = self._arrow_result(is_in_choice=is_plain)
            if terminal != STRAY:
                return terminal
        if is_plain:
            return STRAY
        if not self._can_shift("ANNOTATION"):
            is_half_typed = may_be_result and self._text.startswith("=>", end_of(_GAP, self._text, lexer.end))
            return self._demanded_type("ARROW_RESULT", lexer.end) if is_half_typed else STRAY
        if self._is_before_body():
            self._skip_mistake(lexer.end, self._parser.error("a type"))
            return self._typed_token("ANNOTATION", ANY, lexer.end)
        return self._demanded_type("ANNOTATION", lexer.end)

    def _is_before_body(self) -> bool:
        """Whether this is the colon of `function f(): {…}`, whose type is yet to be typed."""
        parser = self._parser
        parser.restart(self._lexer.end)
        if self.dialect == TYPESCRIPT or parser.token != "{" or not self._can_shift("_BLOCK"):
            return False
        end = parser.skipper.brackets(parser.start)
        if end == UNCLOSED:
            return True
        parser.move_to(end)
        is_type = parser.token in ("{", "[", "|", "&", "=>", "%")
        parser.move_to(self._lexer.end)
        return not is_type

    def _follows_arrow_parameters(self) -> bool:
        """Whether the parentheses before the token are no call's, or are those of `async (…)`."""
        lexer = self._lexer
        if not self._text.startswith(")", lexer.previous_end - 1) or not self._can_shift("ARROW_RESULT"):
            return False
        values = lexer.values
        for index in range(len(values) - 1, 0, -1):
            value = values[index]
            if isinstance(value, Token) and value.text == "(":
                callee = values[index - 1]
                if isinstance(callee, ast.TypeAnnotation) or not isinstance(callee, ast.Expression):
                    return True
                return ast.dotted_parts(ast.unparenthesized(callee)) == ["async"]
        return False

    def _arrow_result(self, is_in_choice: bool) -> int:
        """In `a ? (b): c => d`, the `c` is a result only if another colon follows."""
        parser = self._parser
        written = self._result_before_arrow(self._lexer.end)
        if written is None:
            return STRAY
        if is_in_choice:
            end = parser.previous_end
            if not parser.is_before_alternative():
                return STRAY
            parser.move_to(end)
        return self._typed_token("ARROW_RESULT", written, end_of(_GAP, self._text, self._lexer.end))

    def _result_before_arrow(self, position: int) -> WrittenType | None:
        parser = self._parser
        # TypeScript's `(): (a) => b => c` returns a function.
        for stops_at_arrow in [False, True] if self.dialect == TYPESCRIPT else [True]:
            parser.restart(position)
            try:
                written = parser.result_before_arrow() if stops_at_arrow else parser.result()
            except TypeSyntaxError:
                continue
            if parser.token == "=>":
                return written
        return None

    def _question_mark(self) -> int:
        lexer = self._lexer
        follows_key = self._may_shift("TYPE_PARAMETERS") and not self._may_shift("?")
        if not follows_key and not _ENDS_OPTIONAL_PARAMETER.match(self._text, lexer.end):
            return STRAY
        if not self._can_shift("OPTIONAL_ANNOTATION"):
            return STRAY
        parser = self._parser
        parser.restart(lexer.end)
        if parser.token == ":":
            return self._demanded_type("OPTIONAL_ANNOTATION", parser.end)
        if parser.token in ("(", "<") and self._can_shift("TYPE_PARAMETERS"):
            return self._type_parameters("TYPE_PARAMETERS", parser.type_parameters())
        return self._typed_token("OPTIONAL_ANNOTATION", ANY, lexer.end) if self._has_types() else STRAY

    def _has_types(self) -> bool:
        """In a file that has shown none, a lone `?` or `!` is likelier a slip."""
        return self.dialect != ANNOTATIONS or bool(self.erasable)

    def _exclamation_mark(self) -> int:
        lexer = self._lexer
        if self._has_types() and not lexer.follows_line_break() and self._can_shift("_NON_NULL"):
            return self._token("_NON_NULL", lexer.end)
        colon = _COLON.match(self._text, lexer.end)
        if colon is not None and self._can_shift("ANNOTATION"):
            return self._demanded_type("ANNOTATION", colon.end())
        return STRAY

    def _cast(self) -> int:
        lexer = self._lexer
        if lexer.follows_line_break() or not self._can_shift("CAST"):
            return STRAY
        return self._demanded_type("CAST", lexer.end)

    def _implements(self) -> int:
        lexer = self._lexer
        if not _NAME_FOLLOWS.match(self._text, lexer.end) or not self._can_shift("IMPLEMENTS"):
            return STRAY
        self._parser.restart(lexer.start)
        try:
            self._parser.heritage("implements")
        except TypeSyntaxError as error:
            self._skip_mistake(lexer.end, error)
        return self._typed_token("IMPLEMENTS", ANY, lexer.start)

    # ---- Angle brackets

    def _angle_bracket(self) -> int:
        if self._can_shift("TYPE_ARGUMENTS"):
            return self._type_arguments()
        terminal = STRAY
        if self._can_shift("TYPE_PARAMETERS"):
            if not self._can_shift("_JSX_OPEN"):
                return self._demanded_type_parameters()
            terminal = self._parameters_of_arrow("TYPE_PARAMETERS")
        if terminal == STRAY and self._has_angle_casts and self._can_shift("ANGLE_CAST"):
            return self._angle_cast()
        return terminal

    def _demanded_type_parameters(self) -> int:
        self._parser.restart(self._lexer.start)
        try:
            return self._type_parameters("TYPE_PARAMETERS", self._parser.type_parameters())
        except TypeSyntaxError as error:
            self._skip_mistake(self._lexer.end, error)
            return self._type_parameters("TYPE_PARAMETERS", ())

    def _type_parameters(self, name: str, parameters: tuple[TypeParameter, ...]) -> int:
        terminal = self._typed_token(name, ANY, self._lexer.start)
        self.annotations[self._lexer.start].type_parameters = parameters
        return terminal

    def _parameters_of_arrow(self, name: str) -> int:
        """Reads the `<T>` of `<T>(a) => b`."""
        start = self._lexer.start
        if not _TYPE_PARAMETERS_START.match(self._text, start):
            return STRAY
        parser = self._parser
        parser.restart(start)
        try:
            parser.type_parameters()
            if parser.token != "(":
                return STRAY
            parser.skip_brackets()
        except TypeSyntaxError:
            return STRAY
        if parser.token != "=>" and (parser.token != ":" or self._result_before_arrow(parser.end) is None):
            return STRAY
        parser.restart(start)
        return self._type_parameters(name, parser.type_parameters())

    def _angle_cast(self) -> int:
        parser = self._parser
        parser.restart(self._lexer.start + 1)
        written = parser.type()
        parser.expect(">")
        return self._typed_token("ANGLE_CAST", written, self._lexer.start)

    def _type_arguments(self) -> int:
        lexer = self._lexer
        last = lexer.values[-1]
        if isinstance(last, Token) and last.text == "async":
            terminal = self._parameters_of_arrow("TYPE_ARGUMENTS")
            if terminal != STRAY:
                return terminal
        may_compare = self._grammar.can_shift(lexer.states, lexer.plain)
        if self.dialect == ANNOTATIONS:
            is_attached = lexer.previous_end == lexer.start
            if not is_attached or (may_compare and not _BEFORE_NO_ARGUMENTS.match(self._text, lexer.start)):
                return STRAY
        parser = self._parser
        parser.restart(lexer.start)
        arguments = parser.type_arguments()
        if may_compare and parser.token not in _AFTER_TYPE_ARGUMENTS:
            # As in TypeScript, the list ends an expression if a statement follows on the next line.
            is_operand = parser.kind <= QUOTED
            if self.dialect != TYPESCRIPT or not is_operand or not parser.follows_line_break():
                return STRAY
        written = TupleType(tuple([Slot("", argument) for argument in arguments]))
        return self._typed_token("TYPE_ARGUMENTS", written, lexer.start)

    # ---- Statements

    def _statement(self) -> int:
        lexer = self._lexer
        if lexer.text == "const" and not self._text.startswith("enum", lexer.end + 1):
            return STRAY
        if not self._may_shift("TYPE_STATEMENT"):
            return STRAY
        is_erasable = _ERASABLE_STATEMENT.match(self._text, lexer.start) is not None
        if not (is_erasable or _VALUE_STATEMENT.match(self._text, lexer.start)):
            return STRAY
        if not self._can_shift("TYPE_STATEMENT"):
            return STRAY
        statement = self._read_statement()
        node = ast.TypeStatement(statement.declarations, statement.exports, self._names())
        node.star_export = statement.star_export
        self.statements[lexer.start] = node
        terminal = self._token("TYPE_STATEMENT", self._parser.previous_end)
        if not is_erasable:
            self.erasable.pop()
        return terminal

    def _read_statement(self) -> Statement:
        lexer = self._lexer
        parser = self._parser
        parser.restart(lexer.start)
        statement = Statement()
        try:
            statement = parser.statement(is_declaration_file(lexer.path))
            is_ended = parser.take(";") or parser.token in ("}", "") or parser.follows_line_break()
            if not is_ended and not self._text.startswith("}", parser.previous_end - 1):
                raise parser.error("`;`")
        except TypeSyntaxError as error:
            self._skip_mistake(lexer.end, error)
        return statement
