"""Turns expressions into cells."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.arithmetic import library
from opscope.engines.v8.arithmetic.declared import written_value
from opscope.engines.v8.arithmetic.graph import (
    ARRAY,
    BIGINT,
    BOOLEAN,
    FROM_OUTSIDE,
    FUNCTION,
    RECORD,
    SMALL,
    STRING,
    UNSEEN,
    Cell,
    Code,
    Graph,
    HeapObject,
)
from opscope.engines.v8.arithmetic.operators import BINARY, NEGATE, Operation, add_number
from opscope.engines.v8.arithmetic.variables import Variables
from opscope.engines.v8.arithmetic.watchers import (
    INDEXED,
    ITERATED,
    VALUES,
    Call,
    Deletion,
    Write,
    filtered,
    read,
)
from opscope.semantics.js.extraction.sources import initialiser_of
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import BindingKind
from opscope.syntax import ast
from opscope.syntax.tree import walk

_MAX_TUPLE_LENGTH: Final = 8
_COUNTS: Final = ("length", "size", "byteLength", "byteOffset", "lastIndex")


class Load:
    """A read of a named field or of an import, which the file may turn out never to give a value."""

    def __init__(self, node: ast.Node, stored: Cell, receiver: Cell, result: Cell) -> None:
        self.node: Final = node
        self.stored: Final = stored
        self.receiver: Final = receiver
        self.result: Final = result


class Expressions:
    def __init__(self, graph: Graph, model: JsModel) -> None:
        self._graph: Final = graph
        self._model: Final = model
        self.variables: Final = Variables(graph, model)
        self.operations: Final[dict[ast.Node, Operation]] = {}
        self.receivers: Final[dict[ast.Index, Cell]] = {}
        self.keys: Final[dict[ast.Index, Cell]] = {}
        self.codes: Final[dict[ast.Function, Code]] = {}
        self.static_blocks: Final[list[ast.Node]] = []
        # Those that are yet to be checked for a value or a callee.
        self.loads: Final[list[Load]] = []
        self.calls: Final[list[Call]] = []
        self.current: Code | None = None
        self.yielded = Cell()
        self._bases: Final[dict[ast.Node, Cell]] = {}
        self._instance: Final = graph.holding(HeapObject(RECORD, None))  # Of any class of the file.
        self._one: Final = Cell()
        add_number(graph, self._one, 1.0)

    def value(self, node: ast.Expression) -> Cell:
        if isinstance(node, ast.Name):
            return self._name(node)
        if isinstance(node, ast.Member):
            return self._member(node)
        if isinstance(node, (ast.This, ast.Super)):
            return self._instance
        if isinstance(node, ast.NumberLiteral):
            return self._number(node)
        if isinstance(node, ast.Binary):
            left, right = self.value(node.left), self.value(node.right)
            is_arithmetic = node.operator in BINARY
            return self._operate(node, node.operator, left, right) if is_arithmetic else self._boolean(node)
        if isinstance(node, ast.Assignment):
            return self._assignment(node)
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.Index):
            return self._index(node)
        if isinstance(node, ast.StringLiteral):
            return self._graph.source(node, STRING)
        if isinstance(node, ast.Parenthesized):
            return self.as_written(node, self.value(node.inner))
        return self._rarer_value(node)

    def _rarer_value(self, node: ast.Expression) -> Cell:
        graph = self._graph
        if isinstance(node, (ast.Logical, ast.Conditional)):
            return self._choice(node)
        if isinstance(node, ast.Unary):
            return self._unary(node)
        if isinstance(node, ast.Update):
            before = self.value(node.operand)
            after = self._operate(node, node.operator[0], before, self._one)
            self.assign(node.operand, after)
            return after if node.is_prefix else before
        if isinstance(node, ast.FunctionExpression):
            return self.closure(node.function)
        if isinstance(node, ast.New):
            return self._new(node)
        if isinstance(node, ast.ArrayLiteral):
            return self._array(node)
        if isinstance(node, ast.ObjectLiteral):
            return self._object(node)
        if isinstance(node, ast.ClassExpression):
            return self._class(node)
        if isinstance(node, ast.BooleanLiteral):
            return self._boolean(node)
        if isinstance(node, (ast.NullLiteral, ast.Elision)):
            return Cell()
        last = self._children(node)
        if isinstance(node, (ast.Sequence, ast.Await)):
            return last
        if isinstance(node, ast.Spread):
            return read(graph, node, last, ITERATED)
        if isinstance(node, ast.Yield):
            graph.connect(read(graph, node, last, ITERATED) if node.is_delegating else last, self.yielded)
        return graph.source(node, STRING if isinstance(node, ast.Template) else FROM_OUTSIDE)

    def _children(self, node: ast.Node) -> Cell:
        last = Cell()
        for child in node.children():
            last = self.value(child) if isinstance(child, ast.Expression) else self._children(child)
        return last

    def as_written(self, declaration: ast.Node, value: Cell) -> Cell:
        """A written type says what a value from another file is. It says less than one that is in sight."""
        written = written_value(self._graph, self._model, declaration)
        return value if written is None else filtered(self._graph, value, ~UNSEEN, written)

    def _boolean(self, node: ast.Node) -> Cell:
        return self._graph.source(node, BOOLEAN)

    def _number(self, node: ast.NumberLiteral) -> Cell:
        if node.text.endswith("n"):
            return self._graph.source(node, BIGINT)
        cell = Cell(node)
        add_number(self._graph, cell, node.value)
        return cell

    def _choice(self, node: ast.Logical | ast.Conditional) -> Cell:
        variables = self.variables
        first = self.value(node.left if isinstance(node, ast.Logical) else node.test)
        other = variables.state.copy()
        if isinstance(node, ast.Conditional):
            first = self.value(node.consequent)
            other, variables.state = variables.state, other
        second = self.value(node.right if isinstance(node, ast.Logical) else node.alternative)
        variables.merge(other)
        is_guard = isinstance(node, ast.Logical) and node.operator == "&&"
        return second if is_guard else self._graph.union([first, second])

    # ---- Operators

    def _operate(self, node: ast.Expression, operator: str, left: Cell, right: Cell) -> Cell:
        operation = self.operations.get(node)
        if operation is None:
            operation = self.operations[node] = Operation(self._graph, node, operator, left, right)
            operation.is_scrambled = operator in ("|", "&", ">>>", "%") and _cuts_hash(node)
            self._graph.watch(left, operation)
            self._graph.watch(right, operation)
        return operation.result

    def _unary(self, node: ast.Unary) -> Cell:
        operand, operator = self.value(node.operand), node.operator
        if operator in ("-", "~"):
            return self._operate(node, NEGATE if operator == "-" else operator, operand, self._one)
        if operator == "+":
            return library.to_number(self._graph, node, operand)
        if operator == "delete" and isinstance(node.operand, ast.Index):
            self._graph.watch(self._receiver(node.operand), Deletion(node))
        return self._graph.source(node, {"typeof": STRING, "void": 0}.get(operator, BOOLEAN))

    def _assignment(self, node: ast.Assignment) -> Cell:
        if node.operator == "=":
            value = self.value(node.value)
        else:
            before, given, operator = self.value(node.target), self.value(node.value), node.operator[:-1]
            is_arithmetic = operator in BINARY
            value = (
                self._operate(node, operator, before, given)
                if is_arithmetic
                else self._graph.union([before, given])
            )
        self.assign(node.target, value)
        return value

    # ---- Reading and writing

    def _name(self, node: ast.Name) -> Cell:
        binding = self._model.binding_of(node)
        if binding is not None and binding.kind is not BindingKind.IMPORT:
            return self.variables.read(binding)
        if node.text == "undefined":
            return Cell()
        if node.text in library.CONSTANTS:
            return self._constant(node, node.text)
        # A global is a field of the global object.
        return self._load(node, self._graph.field(node.text) if binding is None else Cell(), Cell())

    def _constant(self, node: ast.Node, name: str) -> Cell:
        return self._graph.source(node, library.CONSTANTS[name][0], library.CONSTANTS[name][1])

    def _global_name(self, node: ast.Expression) -> str:
        """Returns `a.b.c` if no variable is called `a`, and `Math.sin` for a variable that holds that."""
        binding = self._model.binding_of(node) if isinstance(node, ast.Name) else None
        if binding is not None:
            initialiser = initialiser_of(self._model, binding)
            parts = (
                [] if initialiser is None else [*ast.dotted_parts(initialiser.value), *initialiser.properties]
            )
            return ".".join(parts) if parts[:1] in (["Math"], ["Number"], ["String"]) else ""
        root = node
        while isinstance(root, ast.Member):
            root = root.receiver
        is_global = isinstance(root, ast.Name) and self._model.binding_of(root) is None
        return ".".join(ast.dotted_parts(node)) if is_global else ""

    def _member(self, node: ast.Member) -> Cell:
        name = self._global_name(node)
        if name in library.CONSTANTS:
            return self._constant(node, name)
        return self._field(node, self.value(node.receiver), node.name.text)

    def _field(self, node: ast.Node, receiver: Cell, name: str) -> Cell:
        graph = self._graph
        if name in _COUNTS:
            counted = graph.source(node, SMALL)
            # One object's `length` in metres must not colour that of every array.
            is_standard = name == "length" and receiver is not self._instance
            return counted if is_standard else graph.union([counted, graph.field(name)])
        return self._load(node, graph.field(name), receiver)

    def _load(self, node: ast.Node, stored: Cell, receiver: Cell) -> Cell:
        result = Cell(node)
        self._graph.connect(stored, result)
        self.loads.append(Load(node, stored, receiver, result))
        return result

    def _receiver(self, node: ast.Index) -> Cell:
        receiver = self.receivers.get(node)
        if receiver is None:
            receiver = self.receivers[node] = self.value(node.receiver)
            self.keys[node] = self.value(node.index)
        return receiver

    def _index(self, node: ast.Index) -> Cell:
        if isinstance(node.index, ast.StringLiteral):
            return self._field(node, self._receiver(node), node.index.value)
        return read(self._graph, node, self._receiver(node), INDEXED, _position_of(node))

    def assign(self, target: ast.Node, value: Cell) -> None:
        graph = self._graph
        if isinstance(target, (ast.Name, ast.Identifier)):
            binding = self._model.binding_of(target)
            if binding is None:
                graph.connect(value, graph.field(target.text))
            else:
                self.variables.write(binding, value)
        elif isinstance(target, ast.Member):
            parent = target.parent
            if not isinstance(parent, ast.Update) and not _is_compound(parent):
                self.value(target.receiver)
            graph.connect(self.as_written(target, value), graph.field(target.name.text))
        elif isinstance(target, ast.Index):
            graph.watch(self._receiver(target), Write(graph, value, _position_of(target)))
            if isinstance(target.index, ast.StringLiteral):
                graph.connect(value, graph.field(target.index.value))
        elif isinstance(target, ast.Parenthesized):
            self.assign(target.inner, value)
        else:
            self._destructure(target, value)

    def _destructure(self, target: ast.Node, value: Cell) -> None:
        graph = self._graph
        if isinstance(target, ast.DefaultPattern):
            self.assign(target.target, graph.union([value, self.value(target.default)]))
        elif isinstance(target, ast.RestPattern):
            self.assign(target.target, value)
        elif isinstance(target, ast.ArrayPattern):
            for position, element in enumerate(target.elements):
                is_rest = isinstance(element, ast.RestPattern)
                self.assign(element, value if is_rest else read(graph, element, value, ITERATED, position))
        elif isinstance(target, ast.ObjectPattern):
            for entry in target.properties:
                self.assign(entry, value)
        elif isinstance(target, ast.PatternProperty) and target.is_computed:
            self.value(target.key)
            self.assign(target.target, read(graph, target, value, INDEXED))
        elif isinstance(target, ast.PatternProperty):
            name = ast.key_text(target.key) or ""
            is_of_math = isinstance(value.node, ast.Name) and value.node.text == "Math"
            if is_of_math and f"Math.{name}" in library.CONSTANTS:
                self.assign(target.target, self._constant(target, f"Math.{name}"))
            else:
                self.assign(target.target, self._field(target, value, name))

    # ---- Objects and functions

    def _array(self, node: ast.ArrayLiteral) -> Cell:
        items = [self.value(element) for element in node.elements]
        made = self._graph.collection(ARRAY, node, items)
        if len(items) <= _MAX_TUPLE_LENGTH and not any(
            [isinstance(one, ast.Spread) for one in node.elements]
        ):
            made.positions = [self._graph.union([item]) for item in items]
        if any([isinstance(element, ast.Elision) for element in node.elements]):
            made.hole = node
        return self._graph.holding(made)

    def _object(self, node: ast.ObjectLiteral) -> Cell:
        made = HeapObject(RECORD, node)
        for entry in node.properties:
            value = self.value(entry.value)
            if entry.kind == "spread":
                value = read(self._graph, entry, value, VALUES)
            else:
                self._define(entry, value)
            self._graph.connect(value, made.items)
        return self._graph.holding(made)

    def _define(self, entry: ast.Property | ast.ClassMember, value: Cell) -> None:
        graph = self._graph
        if entry.is_computed:
            self.value(entry.key)
            return
        field = graph.field(ast.key_text(entry.key) or "")
        if entry.kind in ("get", "set"):
            given = [field] if entry.kind == "set" else []
            graph.watch(value, Call(graph, entry, given, Cell() if given else field))
        else:
            graph.connect(self.as_written(entry, value), field)

    def _class(self, node: ast.ClassExpression) -> Cell:
        constructor = self._bases[node] = self._instance if node.base is None else self.value(node.base)
        for member in node.members:
            if not isinstance(member, ast.ClassMember):
                self.static_blocks.append(member)
            elif member.value is not None and member.kind == "constructor":
                constructor = self.value(member.value)
            elif member.value is not None:
                self._define(member, self.value(member.value))
        if node.name is not None:
            self.assign(node.name, constructor)
        return constructor

    def closure(self, node: ast.Function) -> Cell:
        made = HeapObject(FUNCTION, node)
        made.code = self.codes[node] = self.codes.get(node) or Code(node)
        value = self._graph.holding(made)
        if node.name is not None and self._model.binding_of(node.name) is not None:
            self.assign(node.name, value)
        return value

    # ---- Calls

    def _site(self, node: ast.Call | ast.New, given: list[ast.Expression]) -> Call:
        arguments = [self.value(argument) for argument in given]
        spread = arguments.pop() if given and isinstance(given[-1], ast.Spread) else None
        site = Call(self._graph, node, arguments, Cell(node))
        site.spread = spread
        self.calls.append(site)
        return site

    def _call(self, node: ast.Call) -> Cell:
        graph, callee = self._graph, ast.unparenthesized(node.callee)
        if (
            isinstance(callee, ast.Member)
            and callee.name.text in ("call", "apply", "bind")
            and node.arguments
        ):
            return self._call_with_receiver(node, callee)
        name = self._global_name(callee)
        if isinstance(callee, ast.Member):
            receiver, site = self.value(callee.receiver), self._site(node, node.arguments)
            function = graph.field(callee.name.text)
        else:
            receiver, function = (
                Cell(),
                self._base_at(node) if isinstance(callee, ast.Super) else self.value(callee),
            )
            site = self._site(node, node.arguments)
        given = site.arguments + ([] if site.spread is None else [site.spread])
        standard = library.call_function(graph, node, name, given) if name else None
        if standard is not None:
            site.has_callee = True
            return standard
        if isinstance(callee, ast.Member) and callee.name.text in library.METHOD_NAMES:
            graph.watch(receiver, library.MethodCall(graph, callee.name.text, receiver, site))
        else:
            graph.watch(function, site)
        return site.result

    def _base_at(self, node: ast.Node) -> Cell:
        around = node.parent
        while around is not None and around not in self._bases:
            around = around.parent
        return Cell() if around is None else self._bases[around]

    def _call_with_receiver(self, node: ast.Call, callee: ast.Member) -> Cell:
        function = self.value(callee.receiver)
        self.value(node.arguments[0])
        site = self._site(node, node.arguments[1:])
        if callee.name.text == "apply" and len(site.arguments) == 1 and len(node.arguments) == 2:
            site.spread = read(self._graph, node, site.arguments.pop(), VALUES)
            site.forwarder = self.current if ast.dotted_parts(node.arguments[1]) == ["arguments"] else None
        if callee.name.text == "bind":
            site.has_callee = True
            return function
        self._graph.watch(function, site)
        return site.result

    def _new(self, node: ast.New) -> Cell:
        constructor, site = self.value(node.callee), self._site(node, node.arguments)
        name = self._global_name(node.callee)
        standard = library.construct(self._graph, node, name, site.arguments)
        if standard is not None:
            site.has_callee = True
            return standard
        self._graph.watch(constructor, site)
        return self._graph.union([self._instance, site.result])


def _position_of(node: ast.Index) -> int:
    key = node.index
    return int(key.value) if isinstance(key, ast.NumberLiteral) and key.value < _MAX_TUPLE_LENGTH else -1


def _is_compound(node: ast.Node | None) -> bool:
    return isinstance(node, ast.Assignment) and node.operator != "="


def _cuts_hash(node: ast.Expression) -> bool:
    """Whether this is the last step of something like `hash = (hash * 31 + code) | 0`."""
    store = node.parent
    while isinstance(store, ast.Parenthesized):
        store = store.parent
    if not isinstance(node, ast.Binary) or not isinstance(store, ast.Assignment):
        return False
    target = ast.dotted_parts(store.target) or _own_field(store.target)
    for part in walk(node.left):
        if isinstance(part, ast.Binary) and part.operator in ("*", "<<"):
            for factor in [part.left, part.right] if part.operator == "*" else [part.left]:
                if target and (ast.dotted_parts(factor) or _own_field(factor)) == target:
                    return True
    return False


def _own_field(node: ast.Expression) -> list[str]:
    return (
        ["this", node.name.text]
        if isinstance(node, ast.Member) and isinstance(node.receiver, ast.This)
        else []
    )
