"""Comments that silence findings: `// opscope: ignore[rule, …]` and `// opscope: ignore-file[rule, …]`."""

import re
from typing import Final, NamedTuple

from opscope.semantics.expansion import Unit
from opscope.source.diagnostic import Diagnostic
from opscope.source.span import Span
from opscope.syntax.tree import SyntaxTree

_MARKER: Final = "opscope:"
_DIRECTIVE: Final = re.compile(
    r"(?://|/\*)\s*opscope:\s*ignore(?P<file>-file)?(?![\w-])\s*(?:\[(?P<rules>[^\]]*)\]?)?"
)
_BLANKS: Final = re.compile(r"\s*")


class Suppression(NamedTuple):
    comment: Span
    line: int | None  # None for the whole file.
    rules: tuple[str, ...] | None  # None for all.


def suppressions_in(tree: SyntaxTree) -> list[Suppression]:
    source = tree.source
    if _MARKER not in source.text:
        return []
    comments = tree.comments()
    found: list[Suppression] = []
    for comment in comments:
        directive = _DIRECTIVE.match(source.text, comment.start, comment.end)
        if directive is None:
            continue
        listed = directive["rules"]
        rules = None if listed is None else tuple(listed.replace(",", " ").split())
        line, column = source.position(comment.start)
        if not source.line_text(line)[:column].strip():
            line = source.line_of(_next_code(tree, comment, comments))
        found.append(Suppression(comment, None if directive["file"] else line, rules))
    return found


def _next_code(tree: SyntaxTree, comment: Span, comments: list[Span]) -> int:
    """A comment on a line of its own speaks of the code below it, past any other comments."""
    ends = {other.start: other.end for other in comments}
    offset = comment.start
    while offset in ends:
        blanks = _BLANKS.match(tree.source.text, ends[offset])
        assert blanks is not None, "the pattern matches the empty text"
        offset = blanks.end()
    return offset


def without_suppressed(unit: Unit, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    if not diagnostics:
        return diagnostics
    suppressions = [suppression for tree in unit.trees for suppression in suppressions_in(tree)]
    return [
        d for d in diagnostics if not any(_silences(unit, suppression, d) for suppression in suppressions)
    ]


def _silences(unit: Unit, suppression: Suppression, diagnostic: Diagnostic) -> bool:
    span = diagnostic.span
    if span.path != suppression.comment.path:
        return False
    if suppression.rules is not None and diagnostic.rule not in suppression.rules:
        return False
    return suppression.line is None or suppression.line == unit.source_of(span.path).line_of(span.start)
