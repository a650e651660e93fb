"""What the standard library does with values."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.flows.graph import (
    ARRAY,
    BUILT_STRING,
    BUILTIN,
    CUT_STRING,
    FROM_OUTSIDE,
    ITEMS,
    JOINED_STRING,
    LITERAL_STRING,
    NUMBER,
    STRINGS,
    UNSEEN,
    Flow,
    Source,
    Watcher,
)
from opscope.engines.v8.flows.program import (
    DERIVED_ARRAY,
    FILLED_ARRAY,
    HOLEY_ARRAY,
    MATCH_ARRAY,
    Program,
)
from opscope.engines.v8.flows.watchers import Call, Copy, ItemLoad, Store
from opscope.engines.v8.shapes.containers import VISITING
from opscope.syntax import ast

_STRING_RESULTS: Final = {
    **dict.fromkeys(("slice", "substring", "substr", "trim", "trimStart", "trimEnd"), CUT_STRING),
    **dict.fromkeys(("replace", "replaceAll", "concat", "repeat", "padStart", "padEnd"), JOINED_STRING),
    **dict.fromkeys(("toLowerCase", "toUpperCase", "normalize", "toString", "toFixed", "join"), BUILT_STRING),
    "charAt": LITERAL_STRING,
}
# These give back the string itself if they have nothing to change.
_MAY_KEEP_STRING: Final = ("trim", "trimStart", "trimEnd", "replace", "replaceAll", "toLowerCase", "toString")
# For each method that adds items, the position of the first argument that may be one.
_FIRST_ADDED: Final = {"push": 0, "unshift": 0, "add": 0, "fill": 0, "set": 1, "splice": 1}
_TAKING: Final = ("pop", "shift", "at", "get", "find", "findLast")
_KEEPING: Final = ("slice", "filter", "concat", "sort", "reverse", "splice", "values", "flat")
_SAME_OBJECT: Final = ("freeze", "seal", "defineProperty", "defineProperties", "setPrototypeOf", "resolve")


def items_of(program: Program, collection: Flow, takes_fields: bool = False) -> Flow:
    load = ItemLoad(program, takes_fields)
    program.graph.watch(collection, load)
    return load.result


def _store_item(program: Program, collection: Flow, item: Flow) -> None:
    program.graph.watch(collection, Store(program, ITEMS, item))


def _call_back(program: Program, node: ast.Node, callback: Flow, arguments: list[Flow]) -> Flow:
    call = Call(program, node, arguments, Flow())
    call.repeats = True
    program.graph.watch(callback, call)
    return call.result


class BuiltinMethod(Watcher):
    """A call of a method, which watches the receiver for strings, collections and values from outside."""

    def __init__(
        self, program: Program, node: ast.Call, name: str, arguments: list[Flow], result: Flow
    ) -> None:
        self._program: Final = program
        self._node: Final = node
        self._name: Final = name
        self._arguments: Final = arguments
        self._result: Final = result
        self._collections: Flow | None = None
        self._has_text_result = False

    def see_source(self, source: Source) -> None:
        if source.kind == ARRAY or source.kind == BUILTIN:
            self._program.graph.add_source(self._collection_flow(), source)
            if source.label == "RegExp":
                self._give_text()

    def see_flags(self, flags: int) -> None:
        graph = self._program.graph
        if flags & UNSEEN:
            graph.add_flags(self._collection_flow(), flags & UNSEEN)
        if flags & (STRINGS | UNSEEN | NUMBER):
            self._give_text()
            graph.add_flags(self._result, flags & STRINGS if self._name in _MAY_KEEP_STRING else 0)

    def _give_text(self) -> None:
        if self._has_text_result:
            return
        self._has_text_result = True
        program, name = self._program, self._name
        program.graph.add_flags(self._result, _STRING_RESULTS.get(name, 0))
        if name in ("split", "match", "exec"):
            label = FILLED_ARRAY if name == "split" else MATCH_ARRAY
            program.graph.connect(program.array(self._node, label, [Flow(CUT_STRING)]), self._result)
        elif name.startswith("replace") and len(self._arguments) > 1:
            _call_back(program, self._node, self._arguments[1], [Flow(CUT_STRING)] * 4)

    def _collection_flow(self) -> Flow:
        collections = self._collections
        if collections is None:
            collections = self._collections = Flow()
            self._connect_collections(collections)
        return collections

    def _connect_collections(self, collections: Flow) -> None:
        program, name, arguments = self._program, self._name, self._arguments
        graph, first = program.graph, arguments[0] if arguments else Flow()
        for item in arguments[_FIRST_ADDED.get(name, len(arguments)) :]:
            _store_item(program, collections, item)
        if name in _TAKING:
            graph.connect(items_of(program, collections), self._result)
        if name == "concat":
            parts = [items_of(program, each) for each in [collections, *arguments]]
            graph.connect(program.array(self._node, DERIVED_ARRAY, parts), self._result)
        elif name in _KEEPING:
            graph.connect(collections, self._result)
        if name in VISITING or name == "sort":
            items = items_of(program, collections)
            results = _call_back(
                program, self._node, first, [items, items if name == "sort" else Flow(NUMBER)]
            )
            if name in ("map", "flatMap"):
                graph.connect(program.array(self._node, DERIVED_ARRAY, [results]), self._result)
        elif name in ("reduce", "reduceRight"):
            total = graph.union(arguments[1:])
            graph.connect(
                _call_back(program, self._node, first, [total, items_of(program, collections)]), total
            )
            graph.connect(total, self._result)
        elif name == "join":
            graph.add_flags(self._result, BUILT_STRING)


def call_global(program: Program, node: ast.Node, parts: list[str], arguments: list[Flow]) -> Flow:
    """Returns the result of a global function, or of a global's method, such as `Object.keys`."""
    graph, first = program.graph, arguments[0] if arguments else Flow()
    holder, method = parts[0], parts[-1]
    if (method in ("call", "apply") and "slice" in parts) or (holder, method) == ("Array", "from"):
        return program.array(node, DERIVED_ARRAY, [items_of(program, first)])
    if holder == "Object" and method == "assign":
        for source in arguments[1:]:
            graph.watch(source, Copy(program, first))
        return first
    if holder in ("Object", "Promise") and method in _SAME_OBJECT:
        return first
    if holder == "Object" and method == "create":
        return graph.holding(program.literal(node, ()))
    if holder == "Object" and method in ("keys", "getOwnPropertyNames"):
        return program.array(node, FILLED_ARRAY, [Flow(LITERAL_STRING)])
    if holder == "Object" and method in ("values", "entries"):
        values = items_of(program, first, takes_fields=True)
        pair = program.array(node, FILLED_ARRAY, [values, Flow(LITERAL_STRING)])
        return program.array(node, FILLED_ARRAY, [values if method == "values" else pair])
    if holder == "String" or method == "stringify" or "URI" in method:
        return Flow(BUILT_STRING)
    if holder in ("Math", "Number", "parseInt", "parseFloat"):
        return Flow(NUMBER)
    return construct_global(program, node, holder, arguments) if parts == ["Array"] else Flow(FROM_OUTSIDE)


def construct_global(program: Program, node: ast.Node, name: str, arguments: list[Flow]) -> Flow:
    if name == "Array":
        return program.array(node, HOLEY_ARRAY, [])
    source = Source(BUILTIN, name, [node])
    if name == "Set" and arguments:
        program.graph.connect(items_of(program, arguments[0]), program.graph.field(source, ITEMS))
    return program.graph.holding(source)
