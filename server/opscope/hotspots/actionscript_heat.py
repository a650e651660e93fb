"""Guesses how often ActionScript runs: from loops, from calls by name, and from what runs on each frame."""

from collections.abc import Iterator
from typing import Final

from opscope.engines.v8.heat import Caller, Heat
from opscope.engines.v8.regions import Region, regions_of
from opscope.semantics.model import FileModel
from opscope.syntax import ast

_FRAMES: Final = 3_600.0  # A minute of them.
_FREQUENT_EVENTS: Final = {
    *("ENTER_FRAME", "EXIT_FRAME", "RENDER", "TIMER", "MOUSE_MOVE", "TOUCH_MOVE", "SAMPLE_DATA"),
    *("enterFrame", "exitFrame", "render", "timer", "mouseMove"),
}
# The engines that games are built on call overrides of these on each frame.
_FRAME_METHODS: Final = ("update", "render", "draw", "advanceTime", "tick", "step")


def heat_of(models: list[FileModel]) -> Heat:
    regions: dict[ast.Node, Region] = {}
    named: dict[str, list[ast.Function]] = {}
    callers: dict[ast.Node, list[Caller]] = {}
    for model in models:
        regions.update(regions_of(model))
        for node in model.nodes:
            if isinstance(node, ast.Function):
                callers[node] = []
            elif isinstance(node, ast.FunctionDefinition):
                named.setdefault(node.name.text, []).append(node.function)
    for model in models:
        for region, callees in _calls_in(model, regions, named):
            for callee in callees:
                callers[callee].append(Caller(region, len(callees), repeats=False))
    for name in _FRAME_METHODS:
        for function in [each for each in named.get(name, []) if not callers[each]]:
            callers[function].append(Caller(_each_frame(models[0]), 1, repeats=False))
    return Heat(regions, callers, {function for function, own in callers.items() if not own})


def _each_frame(model: FileModel) -> Region:
    region = Region(model.unit.program, None, None)
    region.frequency = _FRAMES
    return region


def _calls_in(
    model: FileModel, regions: dict[ast.Node, Region], named: dict[str, list[ast.Function]]
) -> Iterator[tuple[Region, list[ast.Function]]]:
    def functions(node: ast.Expression) -> list[ast.Function]:
        if isinstance(node, ast.FunctionExpression):
            return [node.function]
        name, symbol = _last_word(node), model.symbol_of(node)
        if symbol is not None and symbol.declaration.span is None:
            return []  # It is a library's.
        candidates = named.get(name, [])
        is_own = isinstance(node, ast.Name)
        return [each for each in candidates if is_own and each.path == node.path] or candidates

    for node in model.nodes:
        if isinstance(node, ast.Call | ast.New):
            yield regions[node], functions(node.callee)
            is_listening = _last_word(node.callee) == "addEventListener" and len(node.arguments) > 1
            if is_listening and _last_word(node.arguments[0]) in _FREQUENT_EVENTS:
                yield _each_frame(model), functions(node.arguments[1])


def _last_word(node: ast.Expression) -> str:
    node = node.name if isinstance(node, ast.Member) else node
    if isinstance(node, ast.StringLiteral):
        return node.value
    return node.text if isinstance(node, ast.Name) else ""
