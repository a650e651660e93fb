"""Stands in for the callers that are not in sight, by calling the package as an application might."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from opscope.engines.v8.shapes import calls, objects, properties
from opscope.engines.v8.shapes.atoms import (
    ANY_OF_KIND,
    ANYTHING,
    NOTHING,
    Function,
    Obj,
    Values,
    join,
    join_all,
    objects_in,
)
from opscope.engines.v8.shapes.machine import Fork, Machine
from opscope.engines.v8.shapes.maps import Origin
from opscope.engines.v8.shapes.recovery import Checkpoint
from opscope.semantics.dependencies import Dependencies
from opscope.semantics.js.lookups import Lookups
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.types import model as types
from opscope.semantics.js.types.resolver import Resolver
from opscope.semantics.js.types.unions import without_nullish
from opscope.syntax import ast

# Classes whose instances stand for an annotation, or for `this` in a method that nothing calls.
MAX_SUBCLASSES: Final = 12
_LAST_RANK: Final = 2


def _called_name(callee: ast.Expression) -> str:
    if isinstance(callee, ast.Member) and callee.name.text in ("call", "apply"):
        callee = callee.receiver
    name = callee.name if isinstance(callee, ast.Member) else callee
    return name.text if isinstance(name, ast.Name) else ""


class UnseenCallers:
    def __init__(self, machine: Machine, progress: Callable[[float], None]) -> None:
        self._progress: Final = progress
        self._machine: Final = machine
        self._resolvers: Final[dict[JsModel, Resolver]] = {}
        self._subclasses: Final[dict[Obj, list[Function]]] = {}
        self._classes: Final[dict[ast.Node, Function]] = {}
        self._indexed = 0
        self._tried: Final[set[Function]] = set()
        self._called_names: Final[set[str]] = set()
        for slots in machine.slots_by_path.values():
            for node in slots.model.nodes:
                if isinstance(node, (ast.Call, ast.New)):
                    self._called_names.add(_called_name(node.callee))

    def call_the_rest(self) -> None:
        machine = self._machine
        called: list[Function] = []
        for rank in range(_LAST_RANK + 1):
            position = 0
            while position < len(machine.functions):
                function = machine.functions[position]
                position += 1
                if (
                    function.code is not None
                    and function.code not in machine.runs
                    and self._rank(function) <= rank
                ):
                    self._call(function)
                    called.append(function)
        # A method may have given its object a field that the methods before it have yet to meet.
        for function in called:
            if function.home is not None and not self._is_constructor(function):
                self._call(function)

    def _rank(self, function: Function) -> int:
        """Returns the round in which to call a function.

        What the code itself never calls goes first, since it leads to the rest with real arguments.
        """
        if function.name in self._called_names:
            return _LAST_RANK
        return 1 if _is_on_prototype(function) else 0

    def _call(self, function: Function) -> None:
        assert function.code is not None
        self._progress(min(self._machine.general_steps / self._machine.step_limit, 1.0))
        checkpoint = Checkpoint(self._machine)
        try:
            self._call_with_examples(function, function.code)
        except Exception as error:
            checkpoint.recover(self._machine, function.code, error)

    def _call_with_examples(self, function: Function, code: ast.Function) -> None:
        machine = self._machine
        if self._is_constructor(function):
            if not self._instances(self._prototype_of(function)) or code not in machine.runs:
                self._construct(function)
            return
        receivers = self._receivers(function)
        fork = Fork(machine)
        fork.begin()
        calls.call(machine, (function,), receivers, self._arguments(function), code)
        fork.end()
        fork.skip()
        fork.join()
        machine.settle(0, 0, NOTHING)

    def _is_constructor(self, function: Function) -> bool:
        is_plain = function.code is not None and not function.code.is_arrow
        has_methods = "prototype" in function.fields
        return function.definition is not None or (
            is_plain and (has_methods or self._uses_this_as_class(function))
        )

    def _uses_this_as_class(self, function: Function) -> bool:
        code = function.code
        if code is None or not function.name[:1].isupper() or _is_on_prototype(function):
            return False
        return "this." in self._machine.slots_by_path[code.path].model.tree.source.text[code.start : code.end]

    def _prototype_of(self, function: Function) -> Obj | None:
        site = function.site
        found = (
            []
            if site is None
            else objects_in(properties.read_one(self._machine, function, "prototype", site))
        )
        return found[0] if found else None

    def _receivers(self, function: Function) -> Values:
        home = function.home
        if home is None:
            return ANYTHING
        instances = self._instances(home) if _is_on_prototype(function) else NOTHING
        site = function.site
        # An instance of a subclass that overrides the method is no receiver of it.
        users = [
            instance
            for instance in objects_in(instances)
            if site is not None and self._has(instance, function)
        ]
        return tuple(users) or instances or (home,)

    def _has(self, instance: Obj, method: Function) -> bool:
        holders = [holder for holder in instance.chain() if method.name in holder.fields]
        return not holders or method in holders[0].fields[method.name]

    def _index_classes(self) -> None:
        functions = self._machine.functions
        for function in functions[self._indexed :]:
            prototype = self._prototype_of(function) if self._is_constructor(function) else None
            if prototype is not None and function.site is not None:
                self._classes.setdefault(function.site, function)
                for holder in prototype.chain():
                    self._subclasses.setdefault(holder, []).append(function)
        self._indexed = len(functions)

    def _instances(self, prototype: Obj | None) -> Values:
        """Returns examples of the classes with this prototype.

        A base counts only if the program makes one itself.
        """
        machine = self._machine
        self._index_classes()
        found = NOTHING
        for function in [] if prototype is None else self._subclasses.get(prototype, [])[:MAX_SUBCLASSES]:
            own = self._prototype_of(function)
            is_leaf = own is not None and len(self._subclasses.get(own, [])) <= 1
            if is_leaf:
                self._construct(function)
            found = join(found, tuple(machine.instances.get(function, [])))
        return found

    def _construct(self, function: Function) -> None:
        machine = self._machine
        if function not in machine.instances and function not in self._tried and function.site is not None:
            self._tried.add(function)
            machine.branch_id = machine.serial()
            calls.construct(machine, (function,), self._arguments(function), function.site)
            machine.is_live = True

    def _arguments(self, function: Function) -> list[Values]:
        parameters = [] if function.code is None else function.code.parameters
        return [*[self._argument(parameter) for parameter in parameters], ANYTHING]

    def _argument(self, parameter: ast.Parameter) -> Values:
        """Returns examples of the type that is written for the parameter."""
        model = self._machine.program.model(parameter.path)
        written = model.written.type_of(parameter.pattern or parameter.name)
        if written is None:
            return ANYTHING
        if model not in self._resolvers:
            self._resolvers[model] = Resolver(model, Lookups(model.program.loader, Dependencies()))
        resolver = self._resolvers[model]
        declared = resolver.type_of(types.HERE, resolver.own.annotations.read(written))
        return self._examples(resolver, declared.types, parameter)

    def _examples(self, resolver: Resolver, declared: types.Union, site: ast.Node) -> Values:
        examples = [self._example(resolver, member, site) for member in without_nullish(declared)]
        return join_all(examples) or ANYTHING

    def _example(self, resolver: Resolver, member: types.Type, site: ast.Node) -> Values:
        if isinstance(member, types.Primitive):
            return ANY_OF_KIND.get(member.name, ANYTHING)
        if isinstance(member, types.Standard) and member.name == "Array":
            items = self._examples(resolver, member.arguments[0], site) if member.arguments else ANYTHING
            return objects.new_array(self._machine, site, [items], is_exact=False)
        self._index_classes()
        constructor = resolver.constructor_of(member) if isinstance(member, types.Instance) else None
        function = None if constructor is None else self._classes.get(constructor)
        return ANYTHING if function is None else self._instances(self._prototype_of(function)) or ANYTHING


def _is_on_prototype(function: Function) -> bool:
    return function.home is not None and function.home.current_shapes()[0].origin is Origin.PROTOTYPE
