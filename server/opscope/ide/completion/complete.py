"""Works out what sort of word is being typed. It goes mostly by the text, as the tree there is a guess."""

import re
from typing import Final

from opscope.ide.completion.items import Completion, Completions, Rank, Request, keyword_items
from opscope.ide.cursor import (
    code_between,
    is_in_comment,
    is_key,
    is_switched_off,
    nodes_around,
    switched_on,
    tree_of,
)
from opscope.ide.languages import support_for
from opscope.ide.words import word_at
from opscope.semantics.model import FileModel
from opscope.semantics.scopes import Scope
from opscope.semantics.types import ANY, Type
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.syntax import ast
from opscope.syntax.asdoc import AsDoc
from opscope.syntax.tree import SyntaxTree
from opscope.workspace.workspace import Workspace

# Enough for the longest heading of a function.
_CONTEXT_LENGTH: Final = 400

_CDATA_START: Final = "<![CDATA["
_TAG: Final = re.compile(r"\*\s*@\Z")
_TEXT_NODES: Final = (ast.StringLiteral, ast.RegExpLiteral, ast.XmlLiteral, ast.Template, ast.Include)


def complete_at(
    workspace: Workspace, path: str, offset: int, only_markup: bool = False
) -> Completions | None:
    """Returns what to offer at the offset, the likeliest first.

    The editor filters the items by what is typed. With `only_markup`, nothing is offered in code.
    """

    def in_code(model: FileModel, code_start: int) -> Completions | None:
        if only_markup:
            return None
        if not is_switched_off(model, path, offset):
            return _complete(workspace, model, path, offset, code_start)
        with switched_on(workspace, path, offset):
            return _complete(workspace, workspace.model(path), path, offset, code_start)

    return support_for(path).completions_at(workspace, path, offset, in_code)


def documentation_of(workspace: Workspace, offered_in: SourceFile, start: int, item: Completion) -> AsDoc:
    """Returns that of an item for the word at `start`. Typing on outdates the tree that the item rests on."""
    path = offered_in.path
    source = workspace.source(path)
    if source is offered_in:
        return item.document()
    found = complete_at(workspace, path, word_at(path, source.text, min(start, len(source.text))).end)
    same = [each for each in found.items if each.name == item.name] if found else []
    return next((each.document() for each in same if each.origin == item.origin), AsDoc())


def _complete(
    workspace: Workspace, model: FileModel, path: str, offset: int, code_start: int
) -> Completions | None:
    support, tree = support_for(path), tree_of(model, path)
    text = tree.source.text
    start = word_at(path, text, offset).start
    start -= text[start - 1 : start] == "#"
    span = Span(path, start, offset)
    if is_in_comment(tree, offset):
        if not _TAG.search(text[:start][-_CONTEXT_LENGTH:]):
            return None
        return Completions(span, keyword_items(support.documentation_tags, Rank.NEAREST))
    before = _code_before(tree, code_start, start)
    paths = support.complete_path(workspace, path, offset, before + text[start:offset])
    if paths is not None:
        return paths
    # A block that is not closed yet ends with its last token, which may be some way back.
    around = nodes_around(
        model, path, offset if offset > start else start - len(before) + len(before.rstrip())
    )
    if _is_in_text(around[0], text, offset):
        inner = around[0]
        return support.complete_string(model, inner, offset) if isinstance(inner, ast.StringLiteral) else None
    if text[start:offset][:1].isdigit() or before.endswith(("@", '"', "'")):
        return None
    request = Request(
        model, tree.source, span, before, _scope(model, around, text, start), _expected(model, span)
    )
    return support.complete(workspace, model, request, around)


def _code_before(tree: SyntaxTree, code_start: int, end: int) -> str:
    start = max(code_start, end - _CONTEXT_LENGTH)
    code = code_between(tree, start, end)
    if code_start == 0:
        return code
    # Code in markup is the body of a class or of a method, whose brace is not written.
    return "{" * (start == code_start) + code.replace(_CDATA_START, " " * len(_CDATA_START))


def _is_in_text(node: ast.Node, text: str, offset: int) -> bool:
    if not isinstance(node, _TEXT_NODES) or offset <= node.start or is_key(node):
        return False
    is_open = isinstance(node, ast.StringLiteral) and (
        node.end - node.start < 2 or text[node.end - 1] != text[node.start]
    )
    is_in_braces = isinstance(node, ast.Template | ast.XmlLiteral) and text[:offset].rstrip().endswith("{")
    return (offset < node.end and not is_in_braces) or (is_open and offset == node.end)


def _scope(model: FileModel, around: list[ast.Node], text: str, offset: int) -> Scope:
    """Returns the scope at the offset. Right after its closing brace, a block is over."""
    inside = [node for node in around if node.end > offset or text[node.end - 1 : node.end] != "}"]
    return model.scope_at(inside[0] if inside else model.unit.program)


def _expected(model: FileModel, span: Span) -> Type:
    """Returns the type that the expression which ends in this word will be converted to."""
    for conversion in model.conversions:
        value = conversion.value
        if value.path == span.path and value.start <= span.start <= value.end + 1:
            last = value.callee if isinstance(value, ast.Call | ast.New) else value
            name = last.name if isinstance(last, ast.Member) else last
            if isinstance(name, ast.Name) and name.start <= span.start <= name.end + (not name.text):
                return conversion.target
    return ANY
