"""Stretches of a file that an editor folds, or grows a selection through."""

import re
from itertools import groupby
from typing import Final, NamedTuple

from opscope.ide.cursor import nodes_around, tree_of, whole_unit
from opscope.ide.words import word_at
from opscope.source.language import MXML, language_of
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.syntax import ast
from opscope.syntax.mxml.markup import Element
from opscope.syntax.mxml.tree import MxmlTree
from opscope.syntax.tree import SyntaxTree, walk
from opscope.workspace.workspace import Workspace

_BRACKETED: Final = (
    ast.Block,
    ast.StaticBlock,
    ast.Switch,
    ast.Conditioned,
    ast.ClassExpression,
    ast.ObjectLiteral,
    ast.ArrayLiteral,
    ast.VectorLiteral,
    ast.XmlLiteral,
    ast.JsxElement,
    ast.Template,
)
_REGION: Final = re.compile(r"//\s*#?(end)?region\b")
# Each is nested in the next on the wire, and JSON readers refuse very deep answers.
_MAX_SELECTION_STEPS: Final = 50


class Fold(NamedTuple):
    first_line: int
    last_line: int
    kind: str | None = None  # `comment`, `imports` or `region`.


def folds_in(workspace: Workspace, path: str) -> list[Fold]:
    unit = whole_unit(workspace, path)
    source = unit.trees[0].source
    nodes = [node for root in (unit.program, *unit.disabled) for node in walk(root) if node.path == path]
    folds = _comment_folds(source, sorted(unit.trees[0].comments()))
    folds += [
        Fold(source.line_of(tag.start), source.line_of(tag.end) - bool(tag.end_name))
        for tag in _tags(unit.trees[0])
    ]
    for node in nodes:
        if isinstance(node, _BRACKETED) and not _is_implied(node):
            # The line of the closing bracket stays in sight.
            folds.append(Fold(source.line_of(_opening(source, node)), source.line_of(node.end) - 1))
        elif isinstance(node, ast.Case):
            folds.append(Fold(source.line_of(node.start), source.line_of(node.end)))
        if isinstance(node, ast.StatementList):
            own = [statement for statement in node.body if statement.path == path]
            for is_import, group in groupby(
                own, lambda each: isinstance(each, ast.Import | ast.ModuleImport)
            ):
                if is_import:
                    run = list(group)
                    folds.append(Fold(source.line_of(run[0].start), source.line_of(run[-1].end), "imports"))
    # An editor has one fold for each line, so the first, which is the outermost, is kept.
    by_line = {fold.first_line: fold for fold in reversed(folds) if fold.last_line > fold.first_line}
    return [by_line[line] for line in sorted(by_line)]


def _tags(tree: SyntaxTree) -> list[Element]:
    root = tree.document.root if isinstance(tree, MxmlTree) else None
    return [] if root is None else root.descendants()


def _is_implied(node: ast.Node) -> bool:
    """Says whether the node is a part of a class or a method that markup stands for, and has no braces."""
    if isinstance(node.parent, ast.Package):
        return language_of(node.path) is MXML
    holder = node.parent.parent if isinstance(node.parent, ast.Function) else node.parent
    return isinstance(holder, ast.Definition) and holder.is_implied


def _opening(source: SourceFile, node: ast.Node) -> int:
    """Returns where the node's fold starts.

    A brace on a line of its own is folded into the heading above it.
    """
    start = node.start
    if isinstance(node, ast.Block) and not isinstance(node.parent, ast.StatementList):
        while start > 0 and source.text[start - 1].isspace():
            start -= 1
    return start


def _comment_folds(source: SourceFile, comments: list[Span]) -> list[Fold]:
    folds: list[Fold] = []
    regions: list[Fold] = []
    open_regions: list[int] = []
    for comment in comments:
        first, last = source.line_of(comment.start), source.line_of(comment.end)
        marker = _REGION.match(source.text, comment.start)
        if marker is not None:
            if not marker[1]:
                open_regions.append(first)
            elif open_regions:
                regions.append(Fold(open_regions.pop(), last, "region"))
        elif source.text.startswith(("//", "/*", "<!--"), source.indent_end(first)):
            is_continued = folds and folds[-1].last_line == first - 1 and first == last
            folds.append(Fold(folds.pop().first_line if is_continued else first, last, "comment"))
    return regions + folds


def selections_at(workspace: Workspace, path: str, offset: int) -> list[Span]:
    """Returns the spans around the offset, from the word outwards, each holding the one before."""
    model = workspace.model(path)
    tree = tree_of(model, path)
    text = tree.source.text
    comments = [comment for comment in tree.comments() if comment.start <= offset <= comment.end]
    spans = [word_at(path, text, offset)]
    around = [*(node.span for node in nodes_around(model, path, offset)), *_markup_around(tree, offset)]
    for span in [
        *comments,
        *sorted(around, key=lambda each: each.end - each.start),
        Span(path, 0, len(text)),
    ]:
        if span.contains(spans[-1]) and span != spans[-1]:
            spans.append(span)
    is_on_word = spans[0].end > spans[0].start or len(spans) == 1
    return spans[0 if is_on_word else 1 :][:_MAX_SELECTION_STEPS]


def _markup_around(tree: SyntaxTree, offset: int) -> list[Span]:
    spans: list[Span] = []
    for tag in [each for each in _tags(tree) if each.start <= offset <= each.end]:
        spans += [tag.span, tag.name.span, *(each.span for each in tag.attributes)]
        spans += [text.span for text in (tag.text, *(each.value for each in tag.attributes)) if text]
    return spans
