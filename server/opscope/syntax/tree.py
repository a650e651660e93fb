"""What parsing a file gives, and ways to move around in it."""

import re
from typing import Final, NamedTuple

from opscope.source.diagnostic import Related
from opscope.source.language import semantics_of
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.syntax import ast


class SyntaxProblem(NamedTuple):
    span: Span
    code: int | None  # ASC's number for it.
    message: str
    related: tuple[Related, ...] = ()


class SyntaxTree:
    """There is always a tree, however broken the source."""

    def __init__(
        self,
        source: SourceFile,
        program: ast.Program,
        problems: list[SyntaxProblem],
        commented_gaps: dict[int, int],
        comment_pattern: re.Pattern[str],
    ) -> None:
        self.source: Final = source
        self.program: Final = program
        self.problems: Final = problems
        # It holds `include` or conditional compilation, so it must be expanded before use.
        self.needs_expansion = False
        # Its braces do not balance, so which block any statement is in is a guess.
        self.is_structure_guessed = False
        self.refusal: str | None = None  # Why none of the text was read.
        self.unread_from: int | None = None  # Where too many errors ended the reading.
        self.semantics = semantics_of(source.path)  # By which its names are bound.
        self.is_module = False  # Of JavaScript: an ES module, not a script.
        # Of JavaScript: the start and end of each piece of type syntax that can be blanked. They may overlap.
        self.erasable: list[tuple[int, int]] = []
        # Of JavaScript, for the parse after an edit: the offsets of errors and of type syntax, in order,
        # and the functions that have no early error, each with the setting in which it was validated.
        self.irregular: list[int] = []
        self.valid_functions: Final[dict[ast.Function, object]] = {}
        self.way_of_reading: tuple[bool, str] | None = None  # Kept by such a parse for the next one.
        self.nodes: list[ast.Node] | None = None  # Of JavaScript, whose trees never change: see `nodes_of`.
        self.commented_gaps: Final = commented_gaps
        self._comment_pattern: Final = comment_pattern

    def doc_before(self, offset: int) -> str | None:
        return doc_comment_before(self.source.text, self.commented_gaps, self._comment_pattern, offset)

    def docs_before(self, offset: int) -> list[Span]:
        """Returns each `/** … */` between the token at `offset` and the one before."""
        gap_start = self.commented_gaps.get(offset)
        if gap_start is None or self.source.text.find("/**", gap_start, offset) < 0:
            return []
        return [
            Span(self.source.path, match.start(), match.end())
            for match in self._comment_pattern.finditer(self.source.text, gap_start, offset)
            if match[0].startswith("/**") and match[0] != "/**/"
        ]

    def comments(self) -> list[Span]:
        return self.comments_around(0, len(self.source.text))

    def comments_around(self, left: int, right: int) -> list[Span]:
        """Returns the comments of each gap between two tokens that touches this stretch of the text."""
        return [
            Span(self.source.path, match.start(), match.end())
            for end, start in self.commented_gaps.items()
            if start <= right and left <= end
            for match in self._comment_pattern.finditer(self.source.text, start, end)
        ]


def doc_comment_before(text: str, gaps: dict[int, int], comment: re.Pattern[str], offset: int) -> str | None:
    """The last `/** … */` between the token at `offset` and the one before."""
    gap_start = gaps.get(offset)
    if gap_start is None:
        return None
    gap = text[gap_start:offset].strip()
    if gap.startswith("/**") and gap.find("*/", 2) == len(gap) - 2 and gap != "/**/":
        return gap  # It stands alone, as most do.
    comments: list[str] = comment.findall(text, gap_start, offset)
    docs = [found for found in comments if found.startswith("/**") and found != "/**/"]
    return docs[-1] if docs else None


def first_on_each_line(source: SourceFile, problems: list[SyntaxProblem]) -> list[SyntaxProblem]:
    """Returns the first problem of each line, since follow-on errors seldom say anything new."""
    first: dict[int, SyntaxProblem] = {}
    for problem in problems:
        first.setdefault(source.line_of(problem.span.start), problem)
    return list(first.values())


def walk(root: ast.Node) -> list[ast.Node]:
    """The node and all below it, in source order, each before its children."""
    nodes: list[ast.Node] = []
    pending = [root]
    while pending:
        node = pending.pop()
        nodes.append(node)
        children = node.children()
        while children:
            pending.append(children.pop())
    return nodes


def nodes_of(tree: SyntaxTree) -> list[ast.Node]:
    """Returns `walk` of a JavaScript program. It is kept, and the parse after an edit only patches it."""
    if tree.nodes is None:
        tree.nodes = walk(tree.program)
    return tree.nodes


def link_parents(root: ast.Node) -> int:
    """Sets the parent of every node below `root`, and returns the depth of the tree."""
    depth = 0
    level = [root]
    while level:
        below: list[ast.Node] = []
        for node in level:
            is_container = isinstance(node, (ast.Function, ast.ClassDefinition, ast.Package, ast.Program))
            for child in node.children():
                child.parent = node
                child.container = node if is_container else node.container
                below.append(child)
        level = below
        depth += 1
    return depth


def node_at(root: ast.Node, path: str, offset: int) -> ast.Node | None:
    """The innermost node that covers the character at `offset` in the file `path`."""
    found: ast.Node | None = None
    pending = [root]
    while pending:
        node = pending.pop()
        if node.path == path:
            if not node.start <= offset < node.end:
                continue
            if found is None or node.end - node.start <= found.end - found.start:
                found = node
        # A node of another file is searched too, since it may include this one.
        pending.extend(node.children())
    return found


def enclosing_function(node: ast.Node) -> ast.Function | None:
    container = node.container
    while container is not None and not isinstance(container, ast.Function):
        container = container.container
    return container
