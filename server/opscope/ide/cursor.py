"""What stands at an offset of a file."""

from opscope.ide.javascript import is_key
from opscope.ide.words import word_at
from opscope.semantics.model import FileModel
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.tree import SyntaxTree, node_at


def tree_of(model: FileModel, path: str) -> SyntaxTree:
    """The model of an included fragment is that of its host."""
    return next(tree for tree in model.unit.trees if tree.source.path == path)


def name_at(model: FileModel, path: str, offset: int) -> ast.Node | None:
    """A name, an identifier, a key or an import specifier. A cursor right after one is still on it."""
    for each in (offset, offset - 1):
        node = node_at(model.unit.program, path, each)
        if isinstance(node, ast.Name | ast.Identifier):
            if node.text:
                return node
        elif node is not None and (is_key(node) or isinstance(node, ast.ImportSpecifier)):
            return node
    return None


def name_span(node: ast.Node, text: str) -> Span:
    """Of the name alone, without a qualifier, quotes or `as`."""
    if isinstance(node, ast.Name):
        return node.text_span
    if isinstance(node, ast.ImportSpecifier):
        return word_at(node.path, text, node.start)
    if isinstance(node, ast.StringLiteral) and text[node.start] in "\"'":
        return Span(node.path, node.start + 1, node.end - 1)
    return node.span


def whole_access(node: ast.Node) -> ast.Node:
    """`a.b` for its `b`. Any other node stands for itself."""
    parent = node.parent
    return parent if isinstance(parent, ast.Member) and parent.name is node else node


def nodes_around(model: FileModel, path: str, offset: int) -> list[ast.Node]:
    """Those that hold the offset or end at it, innermost first."""
    found: list[ast.Node] = []
    pending: list[ast.Node] = [model.unit.program]
    while pending:
        node = pending.pop()
        if node.path != path:
            pending += node.children()
        elif node.start <= offset <= node.end or isinstance(node, ast.Program):
            found.append(node)
            pending += node.children()
    found.reverse()  # Of two with the same extent, the child comes first.
    return sorted(found, key=lambda node: (isinstance(node, ast.Program), node.end - node.start))


def is_in_comment(tree: SyntaxTree, offset: int) -> bool:
    """For an offset between characters, such as where one is about to type."""
    text = tree.source.text
    return any(
        comment.start < offset < comment.end
        or (offset == comment.end and text.startswith("//", comment.start))
        for comment in tree.comments()
    )
