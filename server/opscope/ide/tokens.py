"""The kind of each name in a file, for colours that a grammar alone cannot give."""

from typing import NamedTuple

from opscope.ide.kinds import Kind, kind_of
from opscope.semantics.js.model import JsModel
from opscope.semantics.model import FileModel
from opscope.semantics.symbols import Symbol
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.workspace.generated import is_for_reading_only
from opscope.workspace.workspace import Workspace


class Token(NamedTuple):
    span: Span
    kind: Kind
    modifiers: tuple[str, ...] = ()  # In the words of the Language Server Protocol.


def tokens_in(workspace: Workspace, path: str) -> list[Token]:
    """In source order, and without overlaps."""
    model = workspace.model(path)
    tokens = [_token(name.span, symbol, True) for name, symbol in model.declared.items()]
    for name, use in model.uses.items():
        if use.resolution.symbol is not None:
            tokens.append(_token(name.text_span, use.resolution.symbol, False))
    tokens += _properties(model) if isinstance(model, JsModel) else _packages(model)
    by_start = {
        t.span.start: t for t in reversed(tokens) if t.span.path == path and t.span.end > t.span.start
    }
    return [by_start[start] for start in sorted(by_start)]


def _token(span: Span, symbol: Symbol, is_declaration: bool) -> Token:
    declaration, kind = symbol.declaration, kind_of(symbol)
    home = declaration.span
    is_library = not symbol.is_local and (home is None or _is_built_in(home, span))
    flags = {
        "declaration": is_declaration,
        "static": declaration.is_static,
        "readonly": kind is Kind.CONSTANT,
        "deprecated": declaration.deprecation is not None,
        "defaultLibrary": is_library,
    }
    kind = Kind.FIELD if kind is Kind.CONSTANT and symbol.owner is not None else kind
    return Token(span, kind, tuple(name for name, is_set in flags.items() if is_set))


def _is_built_in(home: Span, use: Span) -> bool:
    return home.path != use.path and is_for_reading_only(home.path)


def _packages(model: FileModel) -> list[Token]:
    tokens: list[Token] = []
    for node in model.nodes:
        if isinstance(node, ast.Import | ast.Package):
            if isinstance(node, ast.Import) and not node.is_wildcard:
                found = model.module.find(node.package, node.name)
                tokens += [_token(node.parts[-1].span, symbol, False) for symbol in found[:1]]
            tokens += [Token(part.span, Kind.PACKAGE) for part in node.parts]
    return tokens


def _properties(model: JsModel) -> list[Token]:
    """By syntax alone: inferring every receiver would take too long for each keystroke."""
    tokens: list[Token] = []
    for node in model.nodes:
        if isinstance(node, ast.Member):
            is_called = isinstance(node.parent, ast.Call) and node.parent.callee is node
            tokens.append(Token(node.name.span, Kind.METHOD if is_called else Kind.FIELD))
        elif isinstance(node, ast.ClassMember) and not node.is_computed and node.kind != "constructor":
            modifiers = ("declaration", "static") if node.is_static else ("declaration",)
            tokens.append(
                Token(node.key.span, Kind.METHOD if node.kind == "method" else Kind.FIELD, modifiers)
            )
    return tokens
