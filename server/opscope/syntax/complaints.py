"""Words a syntax error as a person would, and gives it the number that ASC would."""

from typing import Final

from opscope.source.span import Span
from opscope.syntax.lexer import Lexer
from opscope.syntax.tree import SyntaxProblem

_MAX_QUOTED_LENGTH: Final = 24

_STRAY_KEYWORDS: Final = {
    "else": "this `else` has no `if` before it",
    "catch": "this `catch` has no `try` before it",
    "finally": "this `finally` has no `try` before it",
    "case": "`case` can only stand in a `switch`",
    "default": "`default` can only stand in a `switch`",
}

# What to ask for where the grammar leaves one choice, or one that is far the likeliest.
_DEMANDS: Final = (
    ("finally", 1073, "`catch` or `finally`"),
    ("case", 1077, "`case` or `default`"),
    ("_DO_WHILE", 1084, "`while`"),
    (")", 1084, "`)`"),
    ("]", 1084, "`]`"),
    (":", 1084, "`:`"),
    ("}", 1084, "`}`"),
    ("XML_TAIL", 1084, "`}`"),
    ("_BLOCK", 1084, "`{`"),
    (">", 1084, "`>`"),
    ("(", 1084, "`(`"),
    ("[", 1084, "`[`"),
    ("=", 1084, "`=`"),
)


def describe_error(lexer: Lexer, states: list[int], previous_text: str) -> SyntaxProblem:
    """Says why the lexer's current token cannot come next."""
    code, message = _diagnose(lexer, states, previous_text)
    return SyntaxProblem(Span(lexer.path, lexer.start, lexer.end), code, message)


def _diagnose(lexer: Lexer, states: list[int], previous_text: str) -> tuple[int, str]:
    grammar = lexer.grammar
    found = _quote(lexer.text)
    if previous_text == "throw":
        return 1196, "`throw` needs a value on the same line"
    if grammar.expects(states, "if"):
        return _diagnose_statement(lexer, states, found)
    if grammar.expects(states, "var") and not grammar.expects(states, "NUMBER"):
        return 1071, f"expected a definition after `{previous_text}`, but found {found}"
    if grammar.expects(states, "_INSERTED_SEMICOLON") and not grammar.expects(states, "NAME"):
        return 1086, f"expected `;` before {found}"
    if grammar.expects(states, "NAME"):
        return _diagnose_missing_operand(lexer, states, previous_text, found)
    for terminal, code, wanted in _DEMANDS:
        if grammar.expects(states, terminal):
            is_list = terminal in ")]}" and grammar.expects(states, ",") and _may_start_operand(lexer)
            return code, f"expected {'`,` or ' if is_list else ''}{wanted} before {found}"
    if grammar.expects(states, ";"):
        return 1084, f"expected `;` before {found}"
    return 1083, f"did not expect {found} here"


def _diagnose_statement(lexer: Lexer, states: list[int], found: str) -> tuple[int, str]:
    if lexer.text in _STRAY_KEYWORDS:
        return 1083, _STRAY_KEYWORDS[lexer.text]
    if lexer.text == "}" and lexer.grammar.expects(states, "$END"):
        return 1087, "this `}` has no `{` to close"
    if lexer.text == "" and lexer.grammar.expects(states, "}"):
        return 1084, "expected `}` before the end of the file"
    return 1084, f"expected a statement, but found {found}"


def _diagnose_missing_operand(
    lexer: Lexer, states: list[int], previous_text: str, found: str
) -> tuple[int, str]:
    grammar = lexer.grammar
    if grammar.expects(states, "typeof"):
        is_stray = lexer.text in _STRAY_KEYWORDS
        return 1083 if is_stray else 1084, f"expected an expression before {found}"
    if grammar.expects(states, "void"):
        return 1135 if lexer.is_keyword else 1084, f"expected a type before {found}"
    if lexer.is_keyword and not lexer.follows_line_break():
        return 1084, f"{found} is a reserved word, so it cannot be a name"
    if previous_text == "(" and grammar.expects(states, ")"):
        return 1084, f"expected a parameter or `)` before {found}"
    return 1084, f"expected a name after `{previous_text}`"


def _may_start_operand(lexer: Lexer) -> bool:
    return not lexer.follows_line_break() and (lexer.text[:1].isalnum() or lexer.text[:1] in ("'", '"'))


def _quote(text: str) -> str:
    if not text:
        return "the end of the file"
    first_line = text.splitlines()[0]
    return (
        f"`{first_line}`"
        if len(first_line) <= _MAX_QUOTED_LENGTH
        else f"`{first_line[:_MAX_QUOTED_LENGTH]}…`"
    )
