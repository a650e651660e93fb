"""The flow graphs of one file, with the tests and the assignments that concern each variable."""

from typing import Final

from opscope.semantics.flow.conditions import Condition, conditions_of
from opscope.semantics.flow.graph import FlowGraph, build_graph
from opscope.semantics.flow.references import Reference, tested_reference
from opscope.semantics.model import FileModel
from opscope.semantics.symbols import Symbol
from opscope.syntax import ast
from opscope.syntax.tree import enclosing_function

# Variables through which a test is followed, as in `const ok = a instanceof B; if (ok) …`.
MAX_TEST_ALIASES: Final = 3


class Test:
    """A test of a flow graph, and one of the things that it says."""

    def __init__(self, node: ast.Node, condition: Condition) -> None:
        self.node: Final = node
        self.condition: Final = condition


class FileFlow:
    """Each part is worked out when it is first asked for, which must be after the file is bound."""

    def __init__(self, model: FileModel) -> None:
        self.model: Final = model
        self._graphs: Final[dict[ast.Node, FlowGraph]] = {}
        self._tests: Final[dict[FlowGraph, dict[Reference, list[Test]]]] = {}
        self._branch_tests: dict[ast.Node, list[ast.Node]] | None = None
        self._tested_words: Final[dict[ast.Node, set[Symbol | str]]] = {}
        self._writes: dict[Symbol, list[ast.Node]] | None = None
        self._reads: dict[Symbol, list[ast.Expression]] | None = None

    def owner_of(self, node: ast.Node) -> ast.Function | ast.Program:
        """Returns the function or program in whose graph the node is."""
        return enclosing_function(node) or self.model.unit.program

    def graph(self, owner: ast.Function | ast.Program) -> FlowGraph:
        if owner not in self._graphs:
            self._graphs[owner] = build_graph(owner)
        return self._graphs[owner]

    def take_graphs(self, earlier: "FileFlow") -> None:
        """Takes over those of the functions that an edit has left alone. They rest on the syntax only."""
        for owner, graph in earlier._graphs.items():
            if owner in self.model.scopes:
                self._graphs[owner] = graph

    def writes(self, symbol: Symbol) -> list[ast.Node]:
        """Returns the identifiers that declare a variable, and then the targets that assign to it."""
        if self._writes is None:
            self._writes = _writes_by_symbol(self.model)
        return self._writes.get(symbol, [])

    def reads(self, symbol: Symbol) -> list[ast.Expression]:
        """Returns the uses of a variable that do not assign to it."""
        if self._reads is None:
            self._reads = _reads_by_symbol(self.model)
        return self._reads.get(symbol, [])

    def is_constant(self, reference: Reference) -> bool:
        """Whether it is a variable that nothing but its declaration assigns to."""
        root = reference[0]
        return len(reference) == 1 and isinstance(root, Symbol) and len(self.writes(root)) == 1

    def only_value(self, node: ast.Node) -> ast.Expression | None:
        """Returns the initialiser of the variable that `node` names, if nothing else assigns to it."""
        symbol = self.model.symbol_of(node) if isinstance(node, ast.Name) else None
        writes = [] if symbol is None else self.writes(symbol)
        variable = writes[0].parent if len(writes) == 1 else None
        return variable.value if isinstance(variable, ast.Variable) else None

    def may_be_tested(self, owner: ast.Function | ast.Program, reference: Reference) -> bool:
        """False only if `tests_of` would find none. That holds for most references, and needs no graph."""
        words = self._tested_words.get(owner)
        if words is None:
            if self._branch_tests is None:
                self._branch_tests = _branch_tests(self.model)
            words = self._tested_words[owner] = self._words_in(self._branch_tests.get(owner, []))
        has_keys = "[" in reference or "()" in reference
        return all([part in words for part in (reference[:1] if has_keys else reference)])

    def _words_in(self, tests: list[ast.Node]) -> set[Symbol | str]:
        """Returns the parts of every reference in these tests, and in the values of the variables tested."""
        words: set[Symbol | str] = set()
        pending, roots = tests.copy(), set(tests)  # One test may hold another.
        for node in pending:
            if isinstance(node, ast.Name):
                words.add(node.text)
                words.add(self.model.symbol_of(node) or node.text)
                is_operand = isinstance(node.parent, (ast.Member, ast.Index, ast.Call))
                value = None if is_operand else self.only_value(node)
                if value is not None and value not in roots:
                    roots.add(value)
                    pending.append(value)
            elif isinstance(node, ast.This):
                words.add("this")
            elif isinstance(node, ast.StringLiteral):
                words.add(node.value)
            elif not isinstance(node, ast.Function):
                pending += [child for child in node.children() if child not in roots]
        return words

    def tests_of(self, graph: FlowGraph, reference: Reference) -> list[Test]:
        """Returns the tests of the graph that say something of the reference."""
        tests = self._tests.get(graph)
        if tests is None:
            tests = self._tests[graph] = {}
            for node in graph.tests:
                for condition in self._conditions(node, MAX_TEST_ALIASES):
                    subject = tested_reference(self.model, condition.subject)
                    if subject:
                        tests.setdefault(subject, []).append(Test(node, condition))
        return tests.get(reference, [])

    def _conditions(self, test: ast.Node, aliases: int) -> list[Condition]:
        if isinstance(test, ast.Parenthesized):
            return self._conditions(test.inner, aliases)
        if isinstance(test, ast.Unary) and test.operator == "!":
            return self._conditions(test.operand, aliases)
        if isinstance(test, ast.Logical) and test.operator != "??":
            return self._conditions(test.left, aliases) + self._conditions(test.right, aliases)
        aliased = self.only_value(test) if aliases else None
        return conditions_of(test) + ([] if aliased is None else self._conditions(aliased, aliases - 1))


def _branch_tests(model: FileModel) -> dict[ast.Node, list[ast.Node]]:
    """Returns the expressions on which each owner branches. Every test of its graph is within one."""
    tests: dict[ast.Node, list[ast.Node]] = {}
    for node in model.nodes:
        test = _test_of(node)
        if test is not None:
            tests.setdefault(enclosing_function(node) or model.unit.program, []).append(test)
    return tests


def _test_of(node: ast.Node) -> ast.Node | None:
    if isinstance(node, (ast.If, ast.Conditional, ast.While, ast.DoWhile, ast.For, ast.Case)):
        return node.test
    if isinstance(node, ast.Switch):
        return node.subject
    if isinstance(node, ast.Assignment) and node.operator in ("&&=", "||=", "??="):
        return node.target
    return node.left if isinstance(node, ast.Logical) else None


def _reads_by_symbol(model: FileModel) -> dict[Symbol, list[ast.Expression]]:
    reads: dict[Symbol, list[ast.Expression]] = {}
    for name, use in model.uses.items():
        symbol = use.resolution.found
        if symbol is not None and not use.is_store:
            reads.setdefault(symbol, []).append(ast.whole_access(name))
    return reads


def _writes_by_symbol(model: FileModel) -> dict[Symbol, list[ast.Node]]:
    writes: dict[Symbol, list[ast.Node]] = {}
    for identifier, declared in model.declared.items():
        writes.setdefault(declared, []).append(identifier)
    for name, use in model.uses.items():
        symbol = use.resolution.found
        if symbol is not None and use.is_store:
            writes.setdefault(symbol, []).append(ast.whole_access(name))
    return writes
