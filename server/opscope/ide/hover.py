"""What there is to say about the code at one offset."""

from typing import Final, NamedTuple

from opscope.declarations.extract import function_declaration
from opscope.ide.documentation import documentation_of
from opscope.ide.opcodes import Opcodes, opcodes_of
from opscope.ide.signatures import constant_text, excerpt, signature_of
from opscope.semantics.model import FileModel, NameUse, Use
from opscope.semantics.symbols import ClassSymbol, FunctionSymbol, Symbol
from opscope.semantics.types import Type
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.asdoc import AsDoc
from opscope.syntax.tree import node_at
from opscope.workspace.workspace import Workspace


class Hover(NamedTuple):
    span: Span
    heading: str  # A signature, or `expression : Type`.
    doc: AsDoc
    deprecation: str | None  # The advice, which may be empty.
    opcodes: Opcodes | None


class _Subject(NamedTuple):
    span: Span
    about: Symbol | str  # A text is the heading itself.
    code: ast.Node | None = None  # Whose instructions to show.


def hover_at(
    workspace: Workspace, path: str, offset: int, target: str | None = None, optimize: bool = False
) -> Hover | None:
    """`target` overrides the project's choice of the compiler that comes first."""
    model = workspace.model(path)
    finder = _SubjectFinder(model, path)
    subject = finder.at(offset) or finder.ending_at(offset)
    if subject is None:
        return None
    target = target or workspace.analysis(path).project.target
    opcodes = None if subject.code is None else opcodes_of(model, subject.code, target, optimize)
    about = subject.about
    if isinstance(about, str):
        return Hover(subject.span, about, AsDoc(), None, opcodes)
    deprecation = about.declaration.deprecation
    return Hover(subject.span, signature_of(about), documentation_of(about), deprecation, opcodes)


class _SubjectFinder:
    def __init__(self, model: FileModel, path: str) -> None:
        self._model: Final = model
        self._path: Final = path
        tree = next(tree for tree in model.unit.trees if tree.source.path == path)
        self._text: Final = tree.source.text
        self._comments: Final = tree.comments()

    def ending_at(self, offset: int) -> _Subject | None:
        """A cursor right after a word is still on it."""
        return self.at(offset - 1) if self._is_in_word(offset - 1) else None

    def at(self, offset: int) -> _Subject | None:
        node = node_at(self._model.unit.program, self._path, offset)
        if node is None or any(comment.start <= offset < comment.end for comment in self._comments):
            return None
        is_literal = isinstance(node, ast.StringLiteral | ast.RegExpLiteral | ast.XmlLiteral)
        if self._text[offset : offset + 1].isspace() and not is_literal:
            return None
        if isinstance(node, ast.Identifier):
            return self._declaration(node, node.span)
        if isinstance(node, ast.Name):
            return self._name(node)
        if isinstance(node, ast.Expression):
            return self._expression(node)
        if isinstance(node, ast.Variable) and self._text[offset] == "=":
            return self._declaration(node.name, node.span)
        return self._keyword(node, self._word_at(offset)) if self._is_in_word(offset) else None

    def _keyword(self, node: ast.Node, word: Span) -> _Subject | None:
        if isinstance(node, ast.Return | ast.Throw):
            keyword = "return" if isinstance(node, ast.Return) else "throw"
            value = "" if node.value is None else self._typed(node.value, self._model.type_of(node.value))
            return _Subject(node.span, f"{keyword} {value}".rstrip(), node)
        if isinstance(node, ast.Function):
            if node.name is not None:
                return self._declaration(node.name, word)
            return _Subject(
                word, FunctionSymbol(function_declaration(node), self._model.scope_at(node)), node
            )
        if isinstance(node, ast.VariableDefinition) and node.variables:
            return self._declaration(node.variables[0].name, word)
        if isinstance(node, ast.FunctionDefinition | ast.ClassDefinition | ast.NamespaceDefinition):
            return self._declaration(node.name, word)
        return None

    def _declaration(self, name: ast.Identifier, span: Span) -> _Subject | None:
        parent = name.parent
        if isinstance(parent, ast.Import | ast.Package):
            return self._dotted_word(name, parent)
        symbol = self._model.declared.get(name)
        if symbol is None or not name.text:
            return None
        if isinstance(parent, ast.Function):
            return _Subject(span, symbol, None if parent.body is None else parent)
        has_value = isinstance(parent, ast.Variable) and parent.value is not None
        return _Subject(span, symbol, parent if has_value else None)

    def _dotted_word(self, word: ast.Identifier, directive: ast.Import | ast.Package) -> _Subject | None:
        if isinstance(directive, ast.Import) and not directive.is_wildcard and word is directive.parts[-1]:
            world, package = self._model.world, directive.package
            symbols = world.find(package, word.text) or world.find_elsewhere(package, word.text)
            return _Subject(word.span, symbols[0]) if symbols else None
        parts = directive.parts[: directive.parts.index(word) + 1]
        return _Subject(word.span, "package " + ".".join(part.text for part in parts))

    def _name(self, name: ast.Name) -> _Subject | None:
        model = self._model
        parent = name.parent
        if isinstance(parent, ast.Definition) and name in parent.attributes and name not in model.uses:
            return self._keyword(parent, name.span)
        is_member = isinstance(parent, ast.Member | ast.Descendants) and parent.name is name
        access = parent if is_member and isinstance(parent, ast.Expression) else name
        if access in model.packages:
            return _Subject(name.span, f"package {model.packages[access]}")
        use = model.uses.get(name)
        symbol = None if use is None else use.resolution.symbol
        operation = _operation_on(access)
        if symbol is None or (use is not None and _is_xml_child(use)):
            subject = self._expression(access)
            return subject and _Subject(name.span, subject.about, subject.code and operation)
        if isinstance(operation, ast.New) and isinstance(symbol, ClassSymbol):
            symbol = model.callees.get(operation, symbol)
        return _Subject(name.text_span, symbol, operation if access in model.types else None)

    def _expression(self, node: ast.Expression) -> _Subject | None:
        model = self._model
        if node in model.denotations:
            return _Subject(node.span, self._source(node))
        if node not in model.types or node in model.packages or node.start == node.end:
            return None
        heading = self._typed(node, model.types[node])
        if isinstance(node, ast.Name | ast.Binary) and node in model.constants:
            heading += f" = {constant_text(model.constants[node])}"
        return _Subject(node.span, heading, _operation_on(node))

    def _typed(self, node: ast.Expression, declared: Type) -> str:
        return f"{self._source(node)} : {declared.name}"

    def _source(self, node: ast.Node) -> str:
        return excerpt(self._text[node.start : node.end])

    def _is_in_word(self, offset: int) -> bool:
        return 0 <= offset < len(self._text) and (self._text[offset].isalnum() or self._text[offset] in "_$")

    def _word_at(self, offset: int) -> Span:
        start, end = offset, offset
        while self._is_in_word(start - 1):
            start -= 1
        while self._is_in_word(end):
            end += 1
        return Span(self._path, start, end)


def _operation_on(access: ast.Expression) -> ast.Expression:
    """What is called, assigned to or deleted has no code apart from that operation."""
    parent = access.parent
    if isinstance(parent, ast.Call | ast.New) and parent.callee is access:
        return parent
    if isinstance(parent, ast.Assignment) and parent.target is access:
        return parent
    if isinstance(parent, ast.Update) or (isinstance(parent, ast.Unary) and parent.operator == "delete"):
        return parent
    return access


def _is_xml_child(use: NameUse) -> bool:
    """`x.name` is a child of the XML even though `name()` is one of its methods."""
    return use.receiver is not None and use.receiver.is_xml and use.use is not Use.CALL
