"""What the helpers of compilers and libraries return, going by their names.

One that is defined in sight is no exception for imports: every module of its file would meet in it.
"""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.flows.graph import FROM_OUTSIDE, SINGLETON, Flow, Source, Watcher
from opscope.engines.v8.flows.program import Program
from opscope.engines.v8.flows.watchers import Call, Copy
from opscope.engines.v8.shapes.helpers import ASSIGNING, IMPORTING_ALL, IMPORTING_DEFAULT, helper_name
from opscope.syntax import ast


def result_of(program: Program, node: ast.Call, function: Flow, call: Call) -> Flow:
    name, arguments = helper_name(node), call.arguments
    if name in IMPORTING_ALL and arguments:
        return arguments[0]
    if name in IMPORTING_DEFAULT and arguments:
        imported = _DefaultImport(program, node)
        program.graph.watch(arguments[0], imported)
        return imported.result
    if name in ASSIGNING and len(arguments) > 1:
        program.graph.watch(function, _AssignOfDependency(program, call))
    return call.result


class _DefaultImport(Watcher):
    """A compiled module stays as it is. Any other value becomes the `default` of a new object."""

    def __init__(self, program: Program, node: ast.Node) -> None:
        self._graph: Final = program.graph
        wrapper = Source(SINGLETON, node, [])
        wrapper.keys.add("default")
        self._default: Final = wrapper.fields.setdefault("default", Flow())
        self._wrapper: Final = wrapper
        self.result: Final = Flow()

    def see_source(self, source: Source) -> None:
        if source.kind == SINGLETON:
            self._graph.add_source(self.result, source)
        else:
            self._graph.add_source(self._default, source)
            self._graph.add_source(self.result, self._wrapper)

    def see_flags(self, flags: int) -> None:
        self._graph.add_flags(self.result, flags)


class _AssignOfDependency(Watcher):
    def __init__(self, program: Program, call: Call) -> None:
        self._program: Final = program
        self._call: Final = call

    def see_flags(self, flags: int) -> None:
        if flags & FROM_OUTSIDE:
            graph, target = self._program.graph, self._call.arguments[0]
            for given in self._call.arguments[1:]:
                graph.watch(given, Copy(self._program, target))
            graph.connect(target, self._call.result)
