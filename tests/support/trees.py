"""Parses text, and writes trees as short strings that tests can compare."""

from opscope.source.text import SourceFile
from opscope.syntax import ast
from opscope.syntax.parse import parse


def parse_text(text, path="Test.as"):
    return parse(SourceFile(path, text))


def clean_tree(text, path="Test.as"):
    tree = parse_text(text, path)
    assert tree.problems == []
    return tree


def sketch(node):
    """`a + b * 2` is `(+ a (* b 2))`. Other nodes go by their class."""
    children = [sketch(child) for child in node.children()]
    if isinstance(node, ast.Name):
        local = f"[{children[-1]}]" if node.computed else node.text
        return "@" * node.is_attribute + (f"{children[0]}::" if node.qualifier else "") + local
    if isinstance(node, ast.Identifier | ast.NumberLiteral):
        return node.text
    if isinstance(node, ast.StringLiteral):
        return repr(node.value)
    if isinstance(node, ast.ExpressionStatement):
        return children[0]
    head = getattr(node, "operator", type(node).__name__)
    return f"({' '.join([head, *children])})" if children else head


def sketch_all(tree):
    return " ".join(sketch(statement) for statement in tree.program.body)
