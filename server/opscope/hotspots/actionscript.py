"""What the code of an ActionScript file costs in the AVM2."""

from collections.abc import Iterator
from pathlib import Path
from typing import Final

from opscope.engines.avm2.bindings import bind_sites
from opscope.engines.avm2.caches import CACHE_THRASHING
from opscope.engines.avm2.generate import generate_file
from opscope.engines.listing import FunctionListing
from opscope.engines.sites import LOAD, Site
from opscope.engines.v8.heat import Heat
from opscope.engines.v8.report import Place, Suspect
from opscope.hotspots.model import Charge, HotSite
from opscope.semantics.model import Conversion, FileModel
from opscope.semantics.symbols import Symbol
from opscope.semantics.types import InstanceType
from opscope.source.span import Span
from opscope.syntax import ast

LATE_BINDING: Final = "late-binding"
THRASHING_CACHE: Final = "thrashing-cache"
CONVERSION: Final = "conversion"
ACTIVATION: Final = "activation"
ALLOCATION: Final = "allocation"
# Nanoseconds that a fix saves each time. The first two were measured in avmshell, and the others are guesses.
_COSTS: Final = {
    LATE_BINDING: 8.0,
    THRASHING_CACHE: 32.0,
    CONVERSION: 4.0,
    ACTIVATION: 40.0,
    ALLOCATION: 25.0,
}
# Code that is likely to run less often is no hot spot.
_MIN_RUNS: Final = 8.0


class Charges:
    def __init__(self, model: FileModel, heat: Heat) -> None:
        self._model: Final = model
        self._heat: Final = heat
        self._uses: Final[dict[Symbol | None, list[ast.Node]]] = {}

    def all(self) -> Iterator[Charge]:
        if self._model.unit.syntax_problems:
            return
        for listing in generate_file(self._model, "asc"):
            yield from self._activation(listing)
            for site in bind_sites(self._model, listing, settles_caches=self._is_hot(listing)):
                yield from self._late_binding(site, listing)
        for conversion in self._model.conversions:
            yield from self._conversion(conversion)
        for node in self._model.nodes:
            yield from self._allocation(node)

    def _is_hot(self, listing: FunctionListing) -> bool:
        return any(self._heat.runs(each.node) >= _MIN_RUNS for each in listing.instructions)

    def _charge(self, node: ast.Node, span: Span, kind: str, state: str, suspect: Suspect) -> Charge:
        runs = self._heat.runs(node)
        cost = runs * _COSTS[suspect.rule] if runs >= _MIN_RUNS else 0.0
        return Charge(HotSite(span, kind, state, cost), (suspect,))

    def _place(self, span: Span) -> Place:
        line, column = self._model.unit.source_of(span.path).position(span.start)
        return Place(span, line + 1, column + 1)

    def _declaration(self, node: ast.Expression) -> tuple[Place, str]:
        """Returns a variable's declaration if that is in this file, and else this use, and its name."""
        symbol = self._model.symbol_of(node)
        span = None if symbol is None else symbol.declaration.span
        name = ".".join(ast.dotted_parts(node.name if isinstance(node, ast.Member) else node))
        return self._place(span if span is not None and span.path == node.path else node.span), name

    def _late_binding(self, site: Site, listing: FunctionListing) -> Iterator[Charge]:
        if not site.uses_cache or not isinstance(site.node, ast.Member):
            return
        receiver = ast.unparenthesized(site.node.receiver)
        declared = self._model.type_of(receiver)
        if declared.is_xml:
            return  # Its children have no other way to be found.
        is_item = isinstance(receiver, ast.Index)
        place, name = self._declaration(receiver.receiver if isinstance(receiver, ast.Index) else receiver)
        subject = f"`{name}`" if name else "a value"
        if name and is_item:
            subject = f"an item of {subject}"
        if not declared.is_untyped and declared.builtin != "Object":
            message = f"{subject} is a `{declared.name}`, which lacks `{site.name}`, so that is looked up"
            advice = f"use a class that declares `{site.name}`"
        elif is_item and name:
            message = f"{subject} has no type, so its members are looked up as the code runs"
            advice = f"make `{name}` a `Vector` of their class, or put each item in a typed variable first"
        else:
            message = f"{subject} has no class, so its members are looked up as the code runs"
            advice = (
                f"declare `{name}` with its class or an interface"
                if name
                else "put it in a typed variable first"
            )
        rule = THRASHING_CACHE if site.state == CACHE_THRASHING else LATE_BINDING
        message += ", and several classes take turns in the cache" if rule == THRASHING_CACHE else ""
        suspect = Suspect(rule, place, "", f"{listing.owner}.{name or listing.name}", message, advice)
        yield self._charge(site.node, site.span, site.kind, site.state, suspect)

    def _activation(self, listing: FunctionListing) -> Iterator[Charge]:
        function = listing.node
        if listing.has_activation and isinstance(function, ast.Function) and function.body is not None:
            span = (
                Span(function.path, function.start, function.start)
                if function.name is None
                else function.name.span
            )
            message = f"each call of `{listing.name}` allocates an activation for its variables"
            advice = "move its inner functions, and any `try` or `with`, into a method of their own"
            suspect = Suspect(
                ACTIVATION, self._place(span), "", f"{listing.owner}.{listing.name}", message, advice
            )
            yield self._charge(function.body, span, "call", ACTIVATION, suspect)

    def _conversion(self, conversion: Conversion) -> Iterator[Charge]:
        value, target = conversion.value, conversion.target
        if (
            not isinstance(value, ast.Index)
            or not isinstance(target, InstanceType)
            or target.builtin == "Object"
        ):
            return
        place, name = self._declaration(value.receiver)
        if name and self._model.type_of(value.receiver).builtin == "Array":
            message = f"each item that is read from the array `{name}` is converted to `{target.name}`"
            suspect = Suspect(
                CONVERSION, place, "", name, message, f"make `{name}` a `Vector.<{target.name}>`"
            )
            yield self._charge(value, value.span, LOAD, CONVERSION, suspect)

    def _uses_of(self, variable: Symbol) -> list[ast.Node]:
        if not self._uses:
            for name, use in self._model.uses.items():
                self._uses.setdefault(use.resolution.found, []).append(name)
        return self._uses.get(variable, [])

    def _allocation(self, node: ast.Node) -> Iterator[Charge]:
        if not isinstance(node, ast.New | ast.ObjectLiteral | ast.ArrayLiteral):
            return
        parent = node.parent
        variable = self._model.declared.get(parent.name) if isinstance(parent, ast.Variable) else None
        uses = [node] if variable is None else self._uses_of(variable)
        if (variable is None or variable.is_local) and all(map(_keeps_no_reference, uses)):
            made = self._model.type_of(node).name
            message = f"a new `{made}` is allocated each time that this runs"
            advice = "keep one in a field, and fill it again"
            suspect = Suspect(
                ALLOCATION, self._place(node.span), "", f"{Path(node.path).stem} {made}", message, advice
            )
            yield self._charge(node, node.span, "new", ALLOCATION, suspect)


def _keeps_no_reference(use: ast.Node) -> bool:
    """An object that is stored, returned or added to something cannot simply be used again."""
    parent = use.parent
    if isinstance(parent, ast.Call):
        method = "".join(
            ast.dotted_parts(parent.callee.name if isinstance(parent.callee, ast.Member) else parent.callee)
        )
        return not method.startswith(
            ("push", "unshift", "splice", "add", "insert", "set", "register", "dispatch")
        )
    return isinstance(parent, ast.Member | ast.Index) and parent.receiver is use
