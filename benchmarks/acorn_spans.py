"""Compares the kind and the span of each node with acorn's, for every JavaScript file in some folders.

    python -m benchmarks.acorn_spans --acorn node_modules/acorn FOLDER...

Names, literals and property entries are left out, since the trees hold keys differently. Needs node.
"""

import argparse
import json
import subprocess
from collections import Counter
from itertools import accumulate
from pathlib import Path
from typing import Final

from opscope.source.depth import analysis_executor
from opscope.source.language import JAVASCRIPT, language_of
from opscope.source.text import SourceFile, read_text
from opscope.syntax import ast
from opscope.syntax.parse import parse
from opscope.syntax.tree import walk

ESTREE_NAMES: Final[dict[type, str]] = {
    ast.ArrayLiteral: "ArrayExpression",
    ast.ArrayPattern: "ArrayPattern",
    ast.Assignment: "AssignmentExpression",
    ast.Await: "AwaitExpression",
    ast.Binary: "BinaryExpression",
    ast.Block: "BlockStatement",
    ast.Break: "BreakStatement",
    ast.Call: "CallExpression",
    ast.Case: "SwitchCase",
    ast.Catch: "CatchClause",
    ast.ClassExpression: "Class",
    ast.ClassMember: "ClassMember",
    ast.Conditional: "ConditionalExpression",
    ast.Continue: "ContinueStatement",
    ast.DoWhile: "DoWhileStatement",
    ast.Empty: "EmptyStatement",
    ast.Export: "Export",
    ast.ExportAll: "Export",
    ast.ExportList: "Export",
    ast.ExpressionStatement: "ExpressionStatement",
    ast.For: "ForStatement",
    ast.ForIn: "ForInStatement",
    ast.FunctionDefinition: "FunctionDeclaration",
    ast.FunctionExpression: "FunctionExpression",
    ast.If: "IfStatement",
    ast.ImportCall: "ImportExpression",
    ast.Index: "MemberExpression",
    ast.Labeled: "LabeledStatement",
    ast.Logical: "LogicalExpression",
    ast.Member: "MemberExpression",
    ast.ModuleImport: "ImportDeclaration",
    ast.New: "NewExpression",
    ast.ObjectLiteral: "ObjectExpression",
    ast.ObjectPattern: "ObjectPattern",
    ast.Parenthesized: "ParenthesizedExpression",
    ast.RestPattern: "RestElement",
    ast.Return: "ReturnStatement",
    ast.Sequence: "SequenceExpression",
    ast.Super: "Super",
    ast.Switch: "SwitchStatement",
    ast.This: "ThisExpression",
    ast.Throw: "ThrowStatement",
    ast.Try: "TryStatement",
    ast.Unary: "UnaryExpression",
    ast.Update: "UpdateExpression",
    ast.Variable: "VariableDeclarator",
    ast.VariableDefinition: "VariableDeclaration",
    ast.While: "WhileStatement",
    ast.With: "WithStatement",
    ast.Yield: "YieldExpression",
}
# Kinds that acorn tells apart, and opscope marks with a field.
MERGED_NAMES: Final = {
    "ArrowFunctionExpression": "FunctionExpression",
    "ClassDeclaration": "Class",
    "ClassExpression": "Class",
    "ExportAllDeclaration": "Export",
    "ExportDefaultDeclaration": "Export",
    "ExportNamedDeclaration": "Export",
    "ForOfStatement": "ForInStatement",
    "MethodDefinition": "ClassMember",
    "PropertyDefinition": "ClassMember",
}

Spans = Counter[tuple[str, int, int]]


def our_spans(path: Path) -> Spans:
    """In UTF-16 units, as acorn counts."""
    text = read_text(path)
    units = [0, *accumulate(1 + (character > "\uffff") for character in text)]
    found: Spans = Counter()
    for node in walk(parse(SourceFile(str(path), text)).program):
        is_rest = isinstance(node, ast.Parameter) and node.is_rest
        name = "RestElement" if is_rest else ESTREE_NAMES.get(type(node))
        owner = node.container
        is_made_up = (
            isinstance(node, ast.Statement) and isinstance(owner, ast.Function) and owner.has_expression_body
        )
        if name is not None and not is_made_up:
            found[name, units[node.start], units[node.end]] += 1
    return found


def compare(acorn: Path, files: list[Path]) -> dict[Path, str]:
    """The files that differ, each with its first difference. One that acorn rejects differs too."""
    command = ["node", str(Path(__file__).with_suffix(".js")), str(acorn.resolve())]
    paths = "\n".join(map(str, files))
    output = subprocess.run(command, input=paths, capture_output=True, encoding="utf-8", check=True).stdout
    compared = set(ESTREE_NAMES.values())
    differences: dict[Path, str] = {}
    for path, line in zip(files, output.splitlines(), strict=True):
        nodes = [(MERGED_NAMES.get(name, name), start, end) for name, start, end in json.loads(line) or ()]
        theirs, ours = Counter(node for node in nodes if node[0] in compared), our_spans(path)
        if theirs != ours:
            differences[path] = (
                f"only acorn: {[*(theirs - ours)][:2]}; only opscope: {[*(ours - theirs)][:2]}"
            )
    return differences


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--acorn", type=Path, required=True)
    parser.add_argument("folders", type=Path, nargs="+")
    options = parser.parse_args()
    with analysis_executor() as executor:
        for folder in options.folders:
            files = sorted(
                path for path in folder.rglob("*") if language_of(path.name) is JAVASCRIPT and path.is_file()
            )
            differences = executor.submit(compare, options.acorn, files).result()
            for path, difference in differences.items():
                print(f"{path}: {difference}")
            print(f"{folder}: {len(files) - len(differences)} of {len(files)} files agree")


if __name__ == "__main__":
    main()
