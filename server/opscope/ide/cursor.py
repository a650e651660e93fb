"""What stands at an offset of a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from opscope.ide.words import word_at
from opscope.semantics.expansion import Unit
from opscope.semantics.model import FileModel
from opscope.source.language import MXML, language_of
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.tree import SyntaxTree, node_at, walk
from opscope.workspace.workspace import Workspace


def tree_of(model: FileModel, path: str) -> SyntaxTree:
    """Returns the tree of the model's own file, or of a fragment that it includes."""
    return next(tree for tree in model.unit.trees if tree.source.path == path)


def whole_unit(workspace: Workspace, path: str) -> Unit:
    """Returns the file with all its code. Only binding finds the handlers and bindings of MXML."""
    analysis = workspace.analysis(path)
    return analysis.model(path).unit if language_of(path) is MXML else analysis.unit(path)


def name_at(model: FileModel, path: str, offset: int) -> ast.Node | None:
    """Returns the name, identifier, key or import specifier at the offset.

    A cursor right after one is still on it.
    """
    for each in (offset, offset - 1):
        node = node_at(model.unit.program, path, each)
        if isinstance(node, ast.Name | ast.Identifier):
            if node.text:
                return node
        elif node is not None and (is_key(node) or isinstance(node, ast.ImportSpecifier)):
            return node
    return None


def name_span(node: ast.Node, text: str) -> Span:
    """Returns the span of the name alone, without a qualifier, quotes or `as`."""
    if isinstance(node, ast.Name):
        return node.text_span
    if isinstance(node, ast.ImportSpecifier):
        return word_at(node.path, text, node.start)
    if isinstance(node, ast.StringLiteral) and text[node.start] in "\"'":
        return Span(node.path, node.start + 1, node.end - 1)
    return node.span


def nodes_around(model: FileModel, path: str, offset: int) -> list[ast.Node]:
    """Returns the nodes that hold the offset or end at it, innermost first."""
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
    """Says whether a character that is typed at the offset would be in a comment."""
    text = tree.source.text
    return any(
        comment.start < offset < comment.end
        or (offset == comment.end and text.startswith("//", comment.start))
        for comment in tree.comments_around(offset, offset)
    )


def code_between(tree: SyntaxTree, start: int, end: int) -> str:
    """Returns the text, with spaces in place of its comments."""
    text = tree.source.text[start:end]
    for comment in tree.comments_around(start, end):
        left, right = max(comment.start, start) - start, min(comment.end, end) - start
        if left < right:
            text = text[:left] + " " * (right - left) + text[right:]
    return text


def is_switched_off(model: FileModel, path: str, offset: int) -> bool:
    """Says whether conditional compilation leaves out the code at the offset."""
    return any(each.span.contains(Span(path, offset, offset)) for each in model.unit.disabled)


@contextmanager
def switched_on(workspace: Workspace, path: str, offset: int) -> Iterator[None]:
    """Answers as if conditional compilation had not left out the code at the offset."""
    model = workspace.model(path)
    roots = [model.unit.program, *model.unit.disabled] if is_switched_off(model, path, offset) else []
    text, texts = workspace.source(path).text, {}
    for node in [node for root in roots for node in walk(root) if isinstance(node, ast.Conditioned)]:
        start, end = node.condition.start, node.condition.end
        if node.path == path and end < offset <= node.end:
            text = texts[path] = text[:start] + " " * (end - start) + text[end:]
    with workspace.supposing(texts):
        yield


def is_key(node: ast.Node) -> bool:
    """Says whether the node names an entry of a literal, a class or a pattern."""
    parent = node.parent
    entries = ast.Property | ast.ClassMember | ast.PatternProperty
    return isinstance(parent, entries) and parent.key is node and not parent.is_computed


def touches(first: Span, second: Span) -> bool:
    """Says whether the spans overlap or meet."""
    return first.path == second.path and first.start <= second.end and second.start <= first.end
