"""What `explain` has to say about one file, ready for any format."""

from collections.abc import Sequence
from dataclasses import dataclass

from opscope.engines.listing import FunctionListing
from opscope.source.text import SourceFile
from opscope.syntax import ast


@dataclass(frozen=True)
class Explanation:
    path: str
    compiler: str
    functions: Sequence[FunctionListing]
    sources: dict[str, SourceFile]  # The file and all that is spliced together with it.
    has_syntax_errors: bool

    def position(self, node: ast.Node) -> tuple[int, int]:
        """The line and column in the node's own file, starting at 1."""
        line, column = self.sources[node.path].position(node.start)
        return line + 1, column + 1

    def function_position(self, function: FunctionListing) -> tuple[int, int]:
        """Where its name stands, since attributes and metadata may start on an earlier line."""
        node = function.node
        return self.position(node.name if isinstance(node, ast.Function) and node.name else node)
