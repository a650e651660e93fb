"""Where an ActionScript name, or its type, is defined."""

from pathlib import Path

from opscope.ide.as3.navigation.library_source import locate_in_library
from opscope.ide.as3.navigation.symbols import symbol_at
from opscope.inference.as3.declared import is_informative_type, type_of_value
from opscope.inference.infer import declarations_of, values_of
from opscope.inference.languages import engine_for
from opscope.inference.values import without_nullish
from opscope.semantics.model import FileModel
from opscope.semantics.symbols import ClassSymbol, FunctionSymbol, Symbol
from opscope.semantics.types import ClassObjectType, InstanceType, Type
from opscope.source.language import ACTIONSCRIPT, MXML, language_by_suffix
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.workspace.files import include_path
from opscope.workspace.workspace import Workspace


def definitions_of(workspace: Workspace, model: FileModel, name: ast.Node) -> list[Span]:
    symbol, access = symbol_at(model, name), ast.whole_access(name)
    if symbol is None:
        return [key.span for key in declarations_of(model, access)] if isinstance(access, ast.Member) else []
    is_constructed = isinstance(access.parent, ast.New) and access.parent.callee is access
    if is_constructed and isinstance(symbol, ClassSymbol):
        symbol = symbol.constructor
    return locate(workspace, symbol, name.path)


def type_definitions_of(workspace: Workspace, model: FileModel, name: ast.Node) -> list[Span]:
    return locate_types(workspace, _types_of(model, name), name.path)


def locate_types(workspace: Workspace, types: list[Type | None], near: str) -> list[Span]:
    spans: list[Span] = []
    for each in types:
        # Of a `Vector.<Ship>`, it is the ship that one wants to see.
        while isinstance(each, InstanceType) and isinstance(each.symbol.element, InstanceType):
            each = each.symbol.element
        if isinstance(each, InstanceType | ClassObjectType):
            spans += locate(workspace, each.symbol, near)
    return spans


def _types_of(model: FileModel, name: ast.Node) -> list[Type | None]:
    """Returns the declared type of the name or of its result, or the inferred types if that says little."""
    symbol = symbol_at(model, name)
    if symbol is not None:
        declared = (
            symbol.result if isinstance(symbol, FunctionSymbol) and not symbol.is_accessor else symbol.type
        )
        if is_informative_type(declared):
            return [declared]
    values = without_nullish(values_of(model, name))
    return [type_of_value(engine_for(model), value) for value in values]


def locate(workspace: Workspace, symbol: Symbol, near: str) -> list[Span]:
    if isinstance(symbol, ClassSymbol) and symbol.element is not None:
        symbol = symbol.scope.world.find(symbol.declaration.package or "", "Vector")[0]
    if symbol.declaration.span is not None:
        return [symbol.declaration.span]
    home = symbol.scope.module.declarations.path
    if symbol.is_local:
        return []
    if language_by_suffix(home) in (ACTIONSCRIPT, MXML):
        return [Span(home, 0, 0)]
    return [locate_in_library(workspace, symbol, near)]


def included_file(model: FileModel, node: ast.Node) -> str | None:
    """Returns the file that the node includes, if it is an `include` of a file that exists."""
    if not isinstance(node, ast.Include):
        return None
    path = include_path(node.path, node.target)
    exists = any(tree.source.path == path for tree in model.unit.trees) or Path(path).is_file()
    return path if exists else None
