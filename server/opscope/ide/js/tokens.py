"""The kinds of JavaScript's variables and properties."""

from opscope.ide.kinds import Kind, guessed_kind, kind_of
from opscope.ide.token_content import Token
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind
from opscope.semantics.symbols import Symbol
from opscope.syntax import ast


def kind_of_binding(symbol: Symbol) -> Kind:
    """Returns the kind that the declaration shows, since classes and functions are variables too."""
    if isinstance(symbol, Binding) and symbol.identifiers:
        declaration = symbol.identifiers[0].parent
        if isinstance(declaration, ast.ClassExpression):
            return Kind.CLASS
        if isinstance(declaration, ast.Function):
            return Kind.FUNCTION
        if symbol.kind is BindingKind.IMPORT:
            return guessed_kind(symbol.name, Kind.VARIABLE)
    return kind_of(symbol)


def property_tokens(model: JsModel) -> list[Token]:
    """Returns the tokens of properties, by syntax alone.

    Inferring every receiver would take too long for each keystroke.
    """
    tokens: list[Token] = []
    for node in model.nodes:
        if isinstance(node, ast.Member):
            tokens.append(Token(node.name.span, Kind.METHOD if ast.is_called(node) else Kind.FIELD))
        elif isinstance(node, ast.ClassMember) and not node.is_computed and node.kind != "constructor":
            modifiers = ("declaration", "static") if node.is_static else ("declaration",)
            tokens.append(
                Token(node.key.span, Kind.METHOD if node.kind == "method" else Kind.FIELD, modifiers)
            )
    return tokens
