"""What loads, stores and calls do with each value that reaches them."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.flows.graph import (
    ARRAY,
    BUILTIN,
    FROM_CALLER,
    FUNCTION,
    GUESSED,
    ITEMS,
    JOINED_STRING,
    LITERAL_STRING,
    NUMBER,
    OVERFLOWED,
    STRINGS,
    UNSEEN,
    Flow,
    Source,
    Watcher,
)
from opscope.engines.v8.flows.program import Code, Program
from opscope.syntax import ast


class Load(Watcher):
    def __init__(self, program: Program, name: str) -> None:
        self._program: Final = program
        self._name: Final = name
        self.result: Final = Flow()

    def see_source(self, source: Source) -> None:
        graph = self._program.graph
        if source.kind == ARRAY or source.kind == BUILTIN or source is self._program.prototype:
            return
        graph.connect(graph.field(source, self._name), self.result)
        methods = source.inherited.get(self._name)
        if methods:
            graph.add_source(self.result, self._program.function(methods[0]))
        elif self._name not in source.keys:
            graph.connect(graph.stray_values(self._name), self.result)

    def see_flags(self, flags: int) -> None:
        graph = self._program.graph
        graph.add_flags(self.result, flags & (UNSEEN | GUESSED))
        if flags & (FROM_CALLER | OVERFLOWED):
            self.guess()

    def guess(self) -> None:
        self._program.graph.connect(self._program.graph.fields_named(self._name), self.result)


class PrototypeLoad(Watcher):
    def __init__(self, program: Program) -> None:
        self._program: Final = program
        self.result: Final = program.graph.holding(program.prototype)

    def see_source(self, source: Source) -> None:
        for prototype in (
            self._program.prototypes.get(source.makers[0], []) if source.kind == FUNCTION else []
        ):
            self._program.graph.add_source(self.result, prototype)


class Store(Watcher):
    def __init__(self, program: Program, name: str, value: Flow) -> None:
        self._program: Final = program
        self._name: Final = name
        self._value: Final = value

    def see_source(self, source: Source) -> None:
        graph = self._program.graph
        graph.connect(self._value, graph.field(source, self._name))

    def see_flags(self, flags: int) -> None:
        if flags & (FROM_CALLER | OVERFLOWED) and self._name != ITEMS:
            self._program.graph.connect(self._value, self._program.graph.stray_values(self._name))


class ItemLoad(Watcher):
    """A load under a computed key, or one turn of an iteration."""

    def __init__(self, program: Program, takes_fields: bool) -> None:
        self._program: Final = program
        self._takes_fields: Final = takes_fields
        self.result: Final = Flow()

    def see_source(self, source: Source) -> None:
        graph = self._program.graph
        has_names = self._takes_fields and source.kind != ARRAY and source is not self._program.prototype
        graph.connect(graph.all_fields(source) if has_names else graph.field(source, ITEMS), self.result)

    def see_flags(self, flags: int) -> None:
        character = LITERAL_STRING if flags & STRINGS else 0
        self._program.graph.add_flags(self.result, flags & (UNSEEN | GUESSED) | character)


class Copy(Watcher):
    """Spread, and `Object.assign`. The fields that are known by then are the ones that are copied."""

    def __init__(self, program: Program, target: Flow) -> None:
        self._program: Final = program
        self._target: Final = target

    def see_source(self, source: Source) -> None:
        graph = self._program.graph
        for name in sorted(source.keys):
            graph.watch(self._target, Store(self._program, name, graph.field(source, name)))


class Sum(Watcher):
    def __init__(self, program: Program) -> None:
        self._program: Final = program
        self.result: Final = Flow()

    def see_flags(self, flags: int) -> None:
        self._program.graph.add_flags(self.result, JOINED_STRING if flags & STRINGS else NUMBER)


class Call(Watcher):
    def __init__(self, program: Program, node: ast.Node, arguments: list[Flow], result: Flow) -> None:
        self._program: Final = program
        self._node: Final = node
        self.arguments: Final = arguments
        self.result: Final = result
        self.receiver: Flow | None = None
        self.forces_receiver = False  # It is given by `call`, `apply` or `super`.
        self.spread: Flow | None = None  # What any further argument may be.
        self.repeats = False
        self.callee_count = 0

    def see_source(self, source: Source) -> None:
        code = self._program.code_of(source) if source.kind == FUNCTION else None
        if code is not None:
            self.enter(code)

    def see_flags(self, flags: int) -> None:
        self._program.graph.add_flags(self.result, flags & UNSEEN)

    def enter(self, code: Code) -> None:
        graph, arguments = self._program.graph, self.arguments
        code.callers[self._node] = self.repeats
        self.callee_count += 1
        for position, parameter in enumerate(code.parameters):
            given = arguments[position] if position < len(arguments) else self.spread
            if given is not None:
                graph.connect(given, parameter)
                if position in code.returned_parameters:
                    graph.connect(given, self.result)
        for argument in arguments if self.spread is None else [*arguments, self.spread]:
            graph.connect(argument, code.arguments)
        if self.receiver is not None and (self.forces_receiver or not code.is_method):
            graph.connect(self.receiver, code.receiver)
        graph.connect(code.result, self.result)
        if code.returns_receiver:
            graph.connect(self.receiver or code.receiver, self.result)


class Construction(Watcher):
    """A `new` whose classes the shape analysis did not find."""

    def __init__(self, program: Program, node: ast.Node, result: Flow) -> None:
        self._program: Final = program
        self._node: Final = node
        self._result: Final = result

    def see_source(self, source: Source) -> None:
        for instance in self._program.made_at.get(source.makers[0], []) if source.kind == FUNCTION else []:
            instance.makers.append(self._node)
            self._program.graph.add_source(self._result, instance)


class SuperCall(Watcher):
    """`super.name(…)`, which watches `this`."""

    def __init__(self, program: Program, caller: ast.Node, name: str, call: Call) -> None:
        self._program: Final = program
        self._caller: Final = caller
        self._name: Final = name
        self._call: Final = call

    def see_source(self, source: Source) -> None:
        methods = source.inherited.get(self._name, [])
        position = methods.index(self._caller) + 1 if self._caller in methods else 0
        for method in methods[position : position + 1]:
            self._call.see_source(self._program.function(method))
