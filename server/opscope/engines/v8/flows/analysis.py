"""Solves the flows of a program, and then guesses where they left a receiver unknown."""

from __future__ import annotations

from typing import Final

from opscope.declarations.js.standard_classes import standard_members
from opscope.engines.v8.flows.builder import Builder, Uses
from opscope.engines.v8.flows.graph import (
    FROM_CALLER,
    FUNCTION,
    GUESSED,
    INSTANCE,
    LITERAL,
    MAX_SOURCES,
    OVERFLOWED,
    STRINGS,
    Flow,
    Source,
)
from opscope.engines.v8.flows.program import Program
from opscope.engines.v8.heat import Caller, Heat
from opscope.engines.v8.receivers import Receiver, Receivers
from opscope.engines.v8.regions import Region, regions_of
from opscope.engines.v8.shapes.findings import Findings
from opscope.engines.v8.shapes.slots import FileSlots
from opscope.syntax import ast

# Of the sources that have a name, those that are tried for a receiver which needs it.
_MAX_TRIED: Final = 200


class Flows:
    """Call it on the analysis thread."""

    def __init__(self, files: list[FileSlots], findings: Findings) -> None:
        self.program: Final = Program(findings.classes)
        self.uses: Final = Uses()
        self.regions: Final[dict[ast.Node, Region]] = {}
        self.receivers: Final = Receivers(self.regions)
        self.public: Final = findings.public
        self.owners: Final[dict[str, list[Source]]] = {}  # The sources that have each name.
        self._fitting: Final[dict[frozenset[str], list[Source]]] = {}
        for slots in files:
            model = slots.model
            self.regions.update(regions_of(model))
            self.receivers.add_file(model)
            Builder(self.program, self.uses, model, slots.bugs).visit_body(
                model.unit.program, model.unit.program
            )
        self.program.graph.solve()
        self._give_methods_their_literals()
        self._guess_callees()
        self.entries: Final = self._add_unseen_callers()
        self._note_changes()
        self._guess_receivers()
        self.heat: Final = Heat(self.regions, self._callers(), self.entries)

    def _give_methods_their_literals(self) -> None:
        """A literal's function that no call has given a `this` is taken to be called on that literal."""
        program = self.program
        unbound = {
            code for code in program.codes.values() if not code.receiver.sources and not code.is_method
        }
        for literal in [source for source in program.sources if source.kind == LITERAL]:
            fields = [field for name, field in literal.fields.items() if name in literal.keys]
            for held in [source for field in fields for source in field.sources if source.kind == FUNCTION]:
                code = program.code_of(held)
                if code is not None and code in unbound:
                    program.graph.add_source(code.receiver, literal)
        program.graph.solve()

    def _guess_callees(self) -> None:
        """A method that was not found is taken to be any function of its name."""
        for node, call in self.uses.calls.items():
            callee = node.callee if isinstance(node, ast.Call) else None
            if call.callee_count or not isinstance(callee, ast.Member) or callee not in self.uses.loads:
                continue
            if not _is_standard_name(callee.name.text):
                self.uses.loads[callee].guess()
        self.program.graph.solve()

    def _add_unseen_callers(self) -> set[ast.Node]:
        codes = self.program.codes
        entries: set[ast.Node] = {node for node in codes if node in self.public or not codes[node].callers}
        entries.update(self._methods_called_only_by_each_other(entries))
        for node, code in codes.items():
            if node in entries:
                for flow in [*code.parameters, code.arguments]:
                    self.program.graph.add_flags(flow, FROM_CALLER)
                if not code.receiver.sources:
                    self.program.graph.add_flags(code.receiver, FROM_CALLER)
        self.program.graph.solve()
        return entries

    def _methods_called_only_by_each_other(self, entries: set[ast.Node]) -> list[ast.Node]:
        """No entry leads to these, so their object must be in the hands of code that is not in sight."""
        codes = self.program.codes
        callees: dict[ast.Node, list[ast.Node]] = {}
        for function, code in codes.items():
            for call in code.callers:
                callees.setdefault(self.regions[call].owner, []).append(function)
        pending = [owner for owner in callees if owner in entries or owner not in codes]
        reached = entries.union(pending)
        while pending:
            for callee in callees.get(pending.pop(), []):
                if callee not in reached:
                    reached.add(callee)
                    pending.append(callee)
        return [
            function
            for function, code in codes.items()
            if function not in reached and any([_is_method_call(call) for call in code.callers])
        ]

    def _note_changes(self) -> None:
        """Notes on each source the stores and deletions that may change its shape."""
        for node in self.uses.stores:
            receiver = self.uses.receivers[node]
            for source in self._changed_by(node, receiver):
                if isinstance(node, ast.Index):
                    source.keyed_stores.append(node)
                elif self._is_part_of_making(node, receiver):
                    source.keys.add(node.name.text)
                elif node.name.text not in source.keys and not _relies_on_old_value(node):
                    source.later_keys.setdefault(node.name.text, []).append(node)
        for copy, target in self.uses.copies.items():
            for source in target.sources:
                source.keyed_stores.append(copy)
        for node in self.uses.deletions:
            for source in self._changed_by(node, self.uses.receivers[node]):
                source.deletions.append(node)
        for source in self.program.sources:
            for name in source.keys.intersection(source.later_keys):
                del source.later_keys[name]
            for name in [*source.keys, *source.later_keys, *source.inherited]:
                self.owners.setdefault(name, []).append(source)

    def _changed_by(self, node: ast.Member | ast.Index, receiver: Flow) -> list[Source]:
        """Of several sources, a store most likely meets those with the other names that its code uses."""
        sources = [source for source in receiver.sources if source.kind in (LITERAL, INSTANCE)]
        if len(receiver.sources) == 1 or isinstance(node.receiver, ast.This):
            return sources
        needed = self.receivers.of_access[node].names_needed_in(self.regions[node])
        fitting = [source for source in sources if all([source.has(name) for name in needed])]
        name = node.name.text if isinstance(node, ast.Member) else ""
        is_doubtful = bool(receiver.flags & (GUESSED | OVERFLOWED)) and not needed
        return [] if is_doubtful or any([name in source.keys for source in fitting]) else fitting

    def _is_part_of_making(self, store: ast.Member, receiver: Flow) -> bool:
        """Says whether the store follows the making of its object with no condition between."""
        makers = receiver.sources[0].makers if len(receiver.sources) == 1 else []
        return len(makers) == 1 and self.regions.get(makers[0]) is self.regions[store]

    def _guess_receivers(self) -> None:
        """An argument that no flow reaches is taken to be any object with the names that its code needs."""
        for receiver in dict.fromkeys(self.receivers.of_access.values()):
            access = receiver.accesses[0]
            flow = self.uses.receivers.get(access)
            if (
                flow is not None
                and not flow.sources
                and flow.flags & FROM_CALLER
                and not flow.flags & STRINGS
            ):
                for source in self._sources_for(receiver):
                    self.program.graph.add_flags(flow, GUESSED)
                    self.program.graph.add_source(flow, source)
        self.program.graph.solve()

    def _sources_for(self, receiver: Receiver) -> list[Source]:
        names = receiver.names - receiver.tested_names - receiver.stored_names
        return [] if all(map(_is_standard_name, names)) else self.fitting(names)[:MAX_SOURCES]

    def fitting(self, names: set[str]) -> list[Source]:
        """Returns the package's objects that have all these names."""
        key = frozenset(names)
        if key not in self._fitting:
            candidates: list[Source] = min(
                [self.owners.get(name, []) for name in sorted(names)], key=len, default=[]
            )
            self._fitting[key] = [
                source
                for source in candidates[:_MAX_TRIED]
                if not source.is_abstract and all([source.has(name) for name in names])
            ]
        return self._fitting[key]

    def _callers(self) -> dict[ast.Node, list[Caller]]:
        callers: dict[ast.Node, list[Caller]] = {}
        for function, code in self.program.codes.items():
            callers[function] = [
                Caller(self.regions[node], self._callee_count(node), repeats)
                for node, repeats in code.callers.items()
            ]
        return callers

    def _callee_count(self, node: ast.Node) -> int:
        call = self.uses.calls.get(node)
        return 1 if call is None else max(call.callee_count, 1)


def _relies_on_old_value(store: ast.Member) -> bool:
    """`a.count += 1` is meant for objects that have a `count`, and so adds no key."""
    parent = store.parent
    return isinstance(parent, ast.Assignment) and parent.operator not in ("=", "||=", "??=")


def _is_method_call(node: ast.Node) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.callee, (ast.Member, ast.Index))


def _is_standard_name(name: str) -> bool:
    return any(
        [name in standard_members(owner, is_static=False) for owner in ("String", "Array", "RegExp", "Map")]
    )
