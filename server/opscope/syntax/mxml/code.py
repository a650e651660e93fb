"""Parses the ActionScript in a document, and moves its nodes to where the text stands in the file."""

from collections.abc import Callable
from typing import Final

from opscope.source.diagnostic import Related
from opscope.source.span import Span
from opscope.source.text import SourceFile
from opscope.syntax import ast
from opscope.syntax.mxml.text import Text
from opscope.syntax.tree import SyntaxProblem, SyntaxTree, walk


class Code:
    """One script, handler or expression."""

    def __init__(self, tree: SyntaxTree, text: Text, prefix_length: int) -> None:
        """`tree` was parsed from the text, with that many characters before it."""
        self._text: Final = text
        self._prefix_length: Final = prefix_length
        self.statements: Final = tree.program.body
        self.needs_expansion: Final = tree.needs_expansion
        self.is_structure_guessed: Final = tree.is_structure_guessed
        self.problems: Final[list[SyntaxProblem]] = [self._moved_problem(each) for each in tree.problems]
        self.commented_gaps: Final[dict[int, int]] = {}
        for end, start in tree.commented_gaps.items():
            self.commented_gaps[self._offset(end)] = self._offset(start)
        self._move(tree.program)

    @property
    def expression(self) -> ast.Expression | None:
        """Of code that was read as an expression: that, without the parentheses that were put around it."""
        first = self.statements[0] if self.statements else None
        if not isinstance(first, ast.ExpressionStatement):
            return None
        return first.expression.inner if isinstance(first.expression, ast.Parenthesized) else first.expression

    def _move(self, root: ast.Node) -> None:
        # Most code lies in one run, such as the CDATA of a script, and all of that moves alike.
        first, last = self._text.longest_verbatim_run()
        shift = self._text.offset_of(first) - first - self._prefix_length
        first, last = first + self._prefix_length, last + self._prefix_length
        for node in walk(root):
            if first <= node.start < last and node.start <= node.end <= last:
                node.start += shift
                node.end += shift
            else:
                span = self._span(node.start, node.end)
                node.place(span.path, span.start, span.end)
            if isinstance(node, (ast.Binary, ast.Logical, ast.Assignment)):
                node.operator_start = self._offset(node.operator_start)
            elif isinstance(node, ast.Index):
                node.bracket = self._offset(node.bracket)
            elif isinstance(node, ast.Property) and node.condition is not None:
                self._move(node.condition)

    def _offset(self, offset: int) -> int:
        return self._text.offset_of(offset - self._prefix_length)

    def _span(self, start: int, end: int) -> Span:
        return self._text.span_of(start - self._prefix_length, end - self._prefix_length)

    def _moved_problem(self, problem: SyntaxProblem) -> SyntaxProblem:
        related = [
            Related(self._span(each.span.start, each.span.end), each.message) for each in problem.related
        ]
        message = problem.message.replace("the end of the file", "the end of the code")
        return SyntaxProblem(
            self._span(problem.span.start, problem.span.end), problem.code, message, tuple(related)
        )


class CodeReader:
    """Parses each stretch of one file once, so that every model of the file has the same nodes for it."""

    def __init__(self, parse_actionscript: Callable[[SourceFile], SyntaxTree]) -> None:
        self._parse: Final = parse_actionscript
        self._read: Final[dict[tuple[int, str], Code]] = {}

    def statements(self, text: Text) -> Code:
        return self._code(text, "", "")

    def expression(self, text: Text) -> Code:
        """A semicolon may follow it."""
        if text.value.rstrip().endswith(";"):
            text = text.slice(0, text.value.rindex(";"))
        return self._code(text, "(", "\n)")

    def _code(self, text: Text, prefix: str, suffix: str) -> Code:
        written = prefix + text.value + suffix
        code = self._read.get((text.start, written))
        if code is None:
            tree = self._parse(SourceFile(text.path, written))
            code = self._read[text.start, written] = Code(tree, text, len(prefix))
        return code
