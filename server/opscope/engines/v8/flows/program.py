"""The functions, variables and classes of a program, as flows and sources."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.flows.graph import (
    ARRAY,
    FUNCTION,
    INSTANCE,
    ITEMS,
    LITERAL,
    SINGLETON,
    Flow,
    Graph,
    Source,
)
from opscope.engines.v8.shapes.findings import FoundClass
from opscope.semantics.symbols import Symbol
from opscope.syntax import ast
from opscope.syntax.functions import constructor_of

# The ways in which an array is made. They decide the kind of its elements, and so its map.
EMPTY_ARRAY: Final = "empty"
NUMBER_ARRAY: Final = "numbers"
FILLED_ARRAY: Final = "filled"
HOLEY_ARRAY: Final = "holey"
DERIVED_ARRAY: Final = "derived"
MATCH_ARRAY: Final = "match"
ARGUMENTS: Final = "arguments"
ARRAY_LABELS: Final = (
    EMPTY_ARRAY,
    NUMBER_ARRAY,
    FILLED_ARRAY,
    HOLEY_ARRAY,
    DERIVED_ARRAY,
    MATCH_ARRAY,
    ARGUMENTS,
)


class Code:
    """The flows into and out of one function, whoever calls it."""

    def __init__(self, node: ast.Function) -> None:
        self.node: Final = node
        self.parameters: Final = [Flow() for _ in node.parameters]
        self.arguments: Final = Flow()  # All of them together.
        self.receiver: Final = Flow()
        self.result: Final = Flow()  # Apart from these two, which each caller gets back for itself.
        self.returned_parameters: Final[set[int]] = set()
        self.returns_receiver = False
        self.callers: Final[dict[ast.Node, bool]] = {}  # With whether each calls it again and again.
        self.is_method = False  # Its receivers follow from the classes that have it.


class Program:
    def __init__(self, classes: list[FoundClass]) -> None:
        self.graph: Final = Graph()
        self.codes: Final[dict[ast.Function, Code]] = {}
        self.sources: Final[list[Source]] = []  # Of the literals and the instances.
        self.prototype: Final = Source(SINGLETON, "prototype", [])
        self.prototypes: Final[
            dict[ast.Node, list[Source]]
        ] = {}  # By class. `prototype` stands for any other.
        self.made_at: Final[dict[ast.Node, list[Source]]] = {}  # The instances, by `new` and by class.
        self.constructors: Final[dict[ast.Node, list[ast.Function]]] = {}  # By class, nearest first.
        self._variables: Final[dict[Symbol, Flow]] = {}
        self._functions: Final[dict[ast.Node, Source]] = {}
        self._literals: Final[dict[object, Source]] = {}
        self._modules: Final[dict[str, Source]] = {}
        self.constructor_codes: Final[set[ast.Node]] = {
            code for found in classes for code in found.constructors
        }
        for found in classes:
            self._add_class(found)

    def code(self, node: ast.Function) -> Code:
        code = self.codes.get(node)
        if code is None:
            code = self.codes[node] = Code(node)
        return code

    def code_of(self, function: Source) -> Code | None:
        """Returns the code that runs when a function or a class is called."""
        node = function.makers[0]
        if isinstance(node, ast.Function):
            return self.code(node)
        own = constructor_of(node) if isinstance(node, ast.ClassExpression) else None
        chain = [own] if own is not None else self.constructors.get(node, [])
        return self.code(chain[0]) if chain else None

    def variable(self, symbol: Symbol) -> Flow:
        flow = self._variables.get(symbol)
        if flow is None:
            flow = self._variables[symbol] = Flow()
        return flow

    def function(self, node: ast.Node) -> Source:
        source = self._functions.get(node)
        if source is None:
            label = node if node in self.constructors else isinstance(node, ast.Function) and node.is_arrow
            source = self._functions[node] = Source(FUNCTION, label, [node])
        return source

    def literal(self, node: ast.Node, keys: tuple[str, ...]) -> Source:
        """Literals with the same keys are one source. An empty one is its own: later stores shape it."""
        label: object = keys or node
        source = self._literals.get(label)
        if source is None:
            source = self._literals[label] = Source(LITERAL, label, [])
            source.keys.update(keys)
            source.written_keys, source.place = list(keys), node
            self.sources.append(source)
        source.makers.append(node)
        return source

    def array(self, node: ast.Node, label: str, items: list[Flow]) -> Flow:
        source = Source(ARRAY, label, [node])
        for item in items:
            self.graph.connect(item, self.graph.field(source, ITEMS))
        return self.graph.holding(source)

    def module(self, path: str) -> Source:
        """Returns a file's `module`. Its field `first exports` is the variable `exports`."""
        module = self._modules.get(path)
        if module is None:
            module = self._modules[path] = Source(SINGLETON, path, [])
            exports = Source(SINGLETON, (path, "exports"), [])
            # They are set directly, so that no load from an unknown receiver gives them.
            module.fields["exports"] = self.graph.holding(exports)
            module.fields["first exports"] = self.graph.holding(exports)
            module.fields["default"] = Flow()
        return module

    def _add_class(self, found: FoundClass) -> None:
        source = Source(INSTANCE, found, found.makers.copy())
        source.keys.update(found.keys, found.accessor_names)  # A store adds neither.
        source.name, source.written_keys, source.place = found.name, found.keys, found.node
        source.inherited.update(found.methods)
        source.is_abstract = found.has_subclasses and not found.makers
        self.sources.append(source)
        prototype = Source(SINGLETON, found, [])
        prototype.inherited.update(found.methods)
        self.prototypes.setdefault(found.node, []).append(prototype)
        self.constructors[found.node] = found.constructors
        for node in [found.node, *found.makers]:
            self.made_at.setdefault(node, []).append(source)
        nearest = [functions[0] for functions in found.methods.values() if functions]
        # A prototype may also hold another class, as in `Parser.prototype.State = State`.
        methods = [function for function in nearest if function not in self.constructor_codes]
        for function in [*found.constructors, *methods, *found.accessors]:
            if isinstance(function, ast.Function):
                code = self.code(function)
                code.is_method = True
                if not source.is_abstract:
                    self.graph.add_source(code.receiver, source)
        for name, getter in found.getters.items():
            self.graph.connect(self.code(getter).result, self.graph.field(source, name))
