"""Turns the code of one file into flows."""

from __future__ import annotations

from typing import Final

from opscope.engines.v8.flows import helpers, library
from opscope.engines.v8.flows.graph import (
    FROM_OUTSIDE,
    ITEMS,
    JOINED_STRING,
    LITERAL_STRING,
    NUMBER,
    SINGLETON,
    Flow,
    Source,
)
from opscope.engines.v8.flows.program import (
    ARGUMENTS,
    EMPTY_ARRAY,
    FILLED_ARRAY,
    NUMBER_ARRAY,
    Code,
    Program,
)
from opscope.engines.v8.flows.watchers import (
    Call,
    Construction,
    Copy,
    Load,
    PrototypeLoad,
    Store,
    Sum,
    SuperCall,
)
from opscope.semantics.js.exports import Exported, exported_names, find_export, origin_of
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind
from opscope.semantics.model import Use
from opscope.source.bugs import Bug, bug_from
from opscope.syntax import ast


class Uses:
    """What the builders of all the files found, for the steps after the first solution."""

    def __init__(self) -> None:
        self.receivers: Final[dict[ast.Member | ast.Index, Flow]] = {}
        self.keys: Final[dict[ast.Index, Flow]] = {}
        self.loads: Final[dict[ast.Member, Load]] = {}
        self.stores: Final[list[ast.Member | ast.Index]] = []
        self.deletions: Final[list[ast.Member | ast.Index]] = []
        self.copies: Final[dict[ast.Node, Flow]] = {}  # The targets of spreads and of `Object.assign`.
        self.calls: Final[dict[ast.Node, Call]] = {}
        self.namespaces: Final[dict[str, Source]] = {}


class Builder:
    def __init__(self, program: Program, uses: Uses, model: JsModel, bugs: dict[ast.Node, Bug]) -> None:
        self._bugs: Final = bugs
        self._program: Final = program
        self._graph: Final = program.graph
        self._uses: Final = uses
        self._model: Final = model
        self._function: ast.Function | None = None
        self._method: ast.Function | None = None  # The nearest that is no arrow.
        self._class: ast.ClassExpression | None = None
        self._this = program.module(model.unit.path).fields["first exports"]

    def visit_body(self, owner: ast.Node, body: ast.Node) -> None:
        """An internal error costs only this function."""
        try:
            self.visit(body)
        except Exception as error:
            self._bugs.setdefault(owner, bug_from(error, self._model.tree.source, owner.start))

    def visit(self, node: ast.Node) -> None:
        if isinstance(node, ast.Expression):
            self._value(node)
        elif isinstance(node, ast.Variable):
            if node.value is not None:
                self._assign(node.pattern or node.name, self._value(node.value))
        elif isinstance(node, ast.FunctionDefinition):
            self._note_export(node, self._assign(node.name, self._closure(node.function)))
        elif isinstance(node, ast.ClassStatement):
            self._note_export(node, self._value(node.value))
        elif isinstance(node, ast.Export) and isinstance(node.value, ast.Expression):
            self._note_export(node.value, self._value(node.value))
        elif isinstance(node, ast.Return) and node.value is not None and self._function is not None:
            self._return(self._program.code(self._function), node.value)
        elif isinstance(node, ast.ForIn):
            self._loop_over(node)
        else:
            for child in node.children():
                self.visit(child)

    def _return(self, code: Code, value: ast.Expression) -> None:
        """What a function only hands back goes to the caller that gave it, and not to all."""
        value = ast.unparenthesized(value)
        if isinstance(value, ast.Conditional):
            self._value(value.test)
            self._return(code, value.consequent)
            self._return(code, value.alternative)
        elif isinstance(value, ast.This) and not code.node.is_arrow:
            code.returns_receiver = True
        elif (position := self._position_of_parameter(code.node, value)) is not None:
            code.returned_parameters.add(position)
        else:
            self._graph.connect(self._value(value), code.result)

    def _position_of_parameter(self, function: ast.Function, value: ast.Expression) -> int | None:
        """Only of one that always holds its argument."""
        binding = self._model.binding_of(value) if isinstance(value, ast.Name) else None
        if binding is None or len(binding.identifiers) != 1 or not binding.is_parameter:
            return None
        parameter = binding.identifiers[0].parent
        if not isinstance(parameter, ast.Parameter) or parameter.parent is not function:
            return None
        is_plain = not parameter.is_rest and parameter.default is None
        is_kept = is_plain and all([use.use is Use.READ for use in binding.uses])
        return function.parameters.index(parameter) if is_kept else None

    def _note_export(self, node: ast.Node, value: Flow) -> None:
        if isinstance(node.parent, ast.Export) and node.parent.is_default:
            self._graph.connect(value, self._program.module(node.path).fields["default"])

    def _loop_over(self, node: ast.ForIn) -> None:
        subject = self._value(node.subject)
        declared = node.target.variables[0] if isinstance(node.target, ast.VariableDefinition) else None
        item = library.items_of(self._program, subject) if node.is_each else Flow(LITERAL_STRING)
        self._assign(node.target if declared is None else declared.pattern or declared.name, item)
        self.visit(node.body)

    def _value(self, node: ast.Expression) -> Flow:
        if isinstance(node, ast.Name):
            return self._name(node)
        if isinstance(node, (ast.This, ast.Super)):
            return self._this
        if isinstance(node, (ast.Member, ast.Index)):
            return self._load(node)
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.StringLiteral):
            return Flow(LITERAL_STRING)
        if isinstance(node, ast.Assignment):
            return self._assignment(node)
        if isinstance(node, ast.Binary) and node.operator == "+":
            return self._sum(self._value(node.left), self._value(node.right))
        if isinstance(node, ast.Logical):
            left, right = self._value(node.left), self._value(node.right)
            return right if node.operator == "&&" else self._graph.union([left, right])
        if isinstance(node, ast.Conditional):
            self._value(node.test)
            return self._graph.union([self._value(node.consequent), self._value(node.alternative)])
        if isinstance(node, ast.New):
            return self._new(node)
        return self._rarer_value(node)

    def _rarer_value(self, node: ast.Expression) -> Flow:
        if isinstance(node, ast.FunctionExpression):
            return self._closure(node.function)
        if isinstance(node, ast.ObjectLiteral):
            return self._object(node)
        if isinstance(node, ast.ArrayLiteral):
            return self._program.array(node, _label_of(node), [self._value(each) for each in node.elements])
        if isinstance(node, ast.ClassExpression):
            return self._class_value(node)
        if isinstance(node, ast.RegExpLiteral):
            return library.construct_global(self._program, node, "RegExp", [])
        if isinstance(node, ast.Spread):
            return library.items_of(self._program, self._value(node.value))
        last = Flow()
        for child in node.children():
            if isinstance(child, ast.Expression):
                last = self._value(child)
            else:
                self.visit(child)
        if isinstance(node, ast.Unary) and node.operator == "delete":
            operand = ast.unparenthesized(node.operand)
            self._uses.deletions.extend([operand] if isinstance(operand, (ast.Member, ast.Index)) else [])
        if isinstance(node, ast.Template):
            return Flow(JOINED_STRING if node.expressions else LITERAL_STRING)
        if isinstance(node, (ast.Parenthesized, ast.Sequence, ast.Await)):
            return last
        return Flow(NUMBER if isinstance(node, (ast.NumberLiteral, ast.Binary, ast.Update)) else 0)

    def _name(self, node: ast.Name) -> Flow:
        binding = self._model.binding_of(node)
        if binding is None and node.text in ("module", "exports"):
            module = self._program.module(node.path)
            return self._graph.holding(module) if node.text == "module" else module.fields["first exports"]
        if binding is None:
            return Flow()
        return (
            self._imported(binding) if binding.kind is BindingKind.IMPORT else self._program.variable(binding)
        )

    def _imported(self, binding: Binding) -> Flow:
        specifier = binding.identifiers[0].parent
        assert isinstance(specifier, ast.ImportSpecifier) and isinstance(specifier.parent, ast.ModuleImport)
        source = self._model.program.imported(specifier.parent.source)
        if source is None or source.tree.is_module:
            return self._exported(origin_of(self._model, binding))
        whole = self._exported(source)
        return (
            whole if specifier.imported in ("*", "default") else self._field(whole, specifier.imported).result
        )

    def _exported(self, exported: Exported | None) -> Flow:
        program = self._program
        if exported is None:
            return Flow(FROM_OUTSIDE)
        if isinstance(exported, Binding):
            return program.variable(exported)
        if not isinstance(exported, JsModel):
            return program.module(exported.path).fields["default"]
        path = exported.unit.path
        if not exported.tree.is_module:
            return program.module(path).fields["exports"]
        if path not in self._uses.namespaces:
            namespace = self._uses.namespaces[path] = Source(SINGLETON, (path, "namespace"), [])
            for name in exported_names(exported):
                self._graph.connect(
                    self._exported(find_export(exported, name)), self._graph.field(namespace, name)
                )
        return self._graph.holding(self._uses.namespaces[path])

    def _field(self, receiver: Flow, name: str) -> Load:
        load = Load(self._program, name)
        self._graph.watch(receiver, load)
        return load

    def _receiver(self, node: ast.Member | ast.Index) -> Flow:
        receiver = self._uses.receivers.get(node)
        if receiver is None:
            receiver = self._uses.receivers[node] = self._value(node.receiver)
            if isinstance(node, ast.Index):
                self._uses.keys[node] = self._value(node.index)
        return receiver

    def _load(self, node: ast.Member | ast.Index) -> Flow:
        receiver = self._receiver(node)
        if isinstance(node, ast.Index) and isinstance(node.index, ast.StringLiteral):
            return self._field(receiver, node.index.value).result
        if isinstance(node, ast.Index):
            return library.items_of(self._program, receiver, takes_fields=not is_plainly_number(node.index))
        if node.name.text == "prototype":
            prototypes = PrototypeLoad(self._program)
            self._graph.watch(receiver, prototypes)
            return prototypes.result
        if node.name.text == "length":
            return Flow(NUMBER)
        load = self._uses.loads[node] = self._field(receiver, node.name.text)
        return load.result

    def _sum(self, left: Flow, right: Flow) -> Flow:
        total = Sum(self._program)
        self._graph.watch(left, total)
        self._graph.watch(right, total)
        return total.result

    def _assignment(self, node: ast.Assignment) -> Flow:
        value = self._value(node.value)
        if node.operator == "+=" and isinstance(node.target, ast.Expression):
            value = self._sum(self._value(node.target), value)
        elif node.operator not in ("=", "||=", "&&=", "??="):
            value = Flow(NUMBER)
        return self._assign(node.target, value)

    def _assign(self, target: ast.Node, value: Flow) -> Flow:
        program = self._program
        if isinstance(target, (ast.Name, ast.Identifier)):
            binding = self._model.binding_of(target)
            if binding is not None:
                self._graph.connect(value, program.variable(binding))
            elif target.text == "exports":
                self._graph.connect(value, program.module(target.path).fields["first exports"])
        elif isinstance(target, (ast.Member, ast.Index)):
            name = target.name.text if isinstance(target, ast.Member) else ITEMS
            self._graph.watch(self._receiver(target), Store(program, name, value))
            self._uses.stores.append(target)
        elif isinstance(target, ast.Parenthesized):
            self._assign(target.inner, value)
        elif isinstance(target, ast.DefaultPattern):
            self._assign(target.target, self._graph.union([value, self._value(target.default)]))
        elif isinstance(target, ast.RestPattern):
            self._assign(target.target, value)
        elif isinstance(target, ast.ArrayPattern):
            for element in target.elements:
                self._assign(
                    element,
                    value if isinstance(element, ast.RestPattern) else library.items_of(program, value),
                )
        elif isinstance(target, ast.ObjectPattern):
            for entry in target.properties:
                self._assign(entry, value)
        elif isinstance(target, ast.PatternProperty):
            if target.is_computed:
                self._value(target.key)
            self._assign(target.target, self._field(value, ast.key_text(target.key) or ITEMS).result)
        return value

    def _closure(self, node: ast.Function) -> Flow:
        program, code = self._program, self._program.code(node)
        value = self._graph.holding(program.function(node))
        if node.name is not None:
            self._assign(node.name, value)
        outer = (self._function, self._method, self._this)
        self._function = node
        if not node.is_arrow:
            self._method, self._this = node, code.receiver
        scope = self._model.function_scope(node)
        if scope is not None and scope.arguments is not None:
            self._graph.connect(
                program.array(node, ARGUMENTS, [code.arguments]), program.variable(scope.arguments)
            )
        for position, parameter in enumerate(node.parameters):
            given = code.parameters[position]
            if parameter.is_rest:
                given = program.array(parameter, FILLED_ARRAY, [code.arguments])
            elif parameter.default is not None:
                given = self._graph.union([given, self._value(parameter.default)])
            self._assign(parameter.pattern or parameter.name, given)
        if node.body is not None:
            self.visit_body(node, node.body)
        self._function, self._method, self._this = outer
        return value

    def _object(self, node: ast.ObjectLiteral) -> Flow:
        names = ["..." if entry.kind == "spread" else _key_of(entry) for entry in node.properties]
        source = self._program.literal(node, tuple(names))
        made = self._graph.holding(source)
        for position, entry in enumerate(node.properties):
            if entry.is_computed:
                self._value(entry.key)
            value = self._value(entry.value)
            if entry.kind == "spread":
                self._graph.watch(value, Copy(self._program, made))
                self._uses.copies[entry] = made
            else:
                self._graph.connect(value, self._graph.field(source, names[position]))
        return made

    def _class_value(self, node: ast.ClassExpression) -> Flow:
        program, graph = self._program, self._graph
        source = program.function(node)
        value = graph.holding(source)
        if node.name is not None:
            self._assign(node.name, value)
        if node.base is not None:
            self._value(node.base)
        instances = graph.union([graph.holding(each) for each in program.made_at.get(node, [])])
        outer = (self._class, self._this)
        self._class = node
        for member in node.members:
            self._this = instances if isinstance(member, ast.ClassMember) and not member.is_static else value
            if not isinstance(member, ast.ClassMember):
                self.visit(member)
                continue
            if member.is_computed:
                self._value(member.key)
            if member.value is not None:
                holder = (
                    self._this
                    if member.is_static or member.kind == "field"
                    else graph.holding(program.prototype)
                )
                graph.watch(holder, Store(program, _key_of(member), self._value(member.value)))
        self._class, self._this = outer
        return value

    def _start_call(self, node: ast.Call | ast.New, given: list[ast.Expression], result: Flow) -> Call:
        arguments = [self._value(argument) for argument in given]
        call = self._uses.calls[node] = Call(self._program, node, arguments, result)
        if given and isinstance(given[-1], ast.Spread):
            call.spread = arguments[-1]
        return call

    def _global_parts(self, callee: ast.Expression) -> list[str]:
        """Returns the words of `a.b.c` if no variable is called `a`, and else none."""
        root = callee
        while isinstance(root, ast.Member):
            root = root.receiver
        is_global = isinstance(root, ast.Name) and self._model.binding_of(root) is None
        parts = ast.dotted_parts(callee) if is_global else []
        return [] if parts[:1] in (["module"], ["exports"]) else parts

    def _call(self, node: ast.Call) -> Flow:
        callee = ast.unparenthesized(node.callee)
        if isinstance(callee, ast.Sequence):
            # Compilers write `(0, module.name)(…)`.
            for expression in callee.expressions[:-1]:
                self._value(expression)
            callee = callee.expressions[-1]
        parts = self._global_parts(callee)
        if parts:
            return self._call_global(node, callee, parts)
        if (
            isinstance(callee, ast.Member)
            and callee.name.text in ("call", "apply", "bind")
            and node.arguments
        ):
            return self._call_with_receiver(node, callee)
        call = self._start_call(node, node.arguments, Flow())
        if isinstance(callee, ast.Super):
            call.receiver, call.forces_receiver = self._this, True
            constructors = [] if self._class is None else self._program.constructors.get(self._class, [])
            for base in constructors[1:2]:
                call.enter(self._program.code(base))
        elif isinstance(callee, ast.Member) and isinstance(callee.receiver, ast.Super):
            call.receiver, call.forces_receiver = self._receiver(callee), True
            self._graph.watch(
                self._this, SuperCall(self._program, self._method or node, callee.name.text, call)
            )
        else:
            function = self._value(callee)
            call.receiver = self._receiver(callee) if isinstance(callee, (ast.Member, ast.Index)) else None
            self._graph.watch(function, call)
            if isinstance(callee, ast.Member):
                builtin = library.BuiltinMethod(
                    self._program, node, callee.name.text, call.arguments, call.result
                )
                self._graph.watch(self._receiver(callee), builtin)
            return helpers.result_of(self._program, node, function, call)
        return call.result

    def _call_global(self, node: ast.Call, callee: ast.Expression, parts: list[str]) -> Flow:
        self._value(callee)
        arguments = [self._value(argument) for argument in node.arguments]
        if parts == ["require"] and node.arguments and isinstance(node.arguments[0], ast.StringLiteral):
            return self._exported(self._model.program.imported(node.arguments[0]))
        if parts == ["Object", "assign"] and arguments:
            self._uses.copies[node] = arguments[0]
        return library.call_global(self._program, node, parts, arguments)

    def _call_with_receiver(self, node: ast.Call, callee: ast.Member) -> Flow:
        function, receiver = self._receiver(callee), self._value(node.arguments[0])
        call = self._start_call(node, node.arguments[1:], Flow())
        call.receiver, call.forces_receiver = receiver, True
        if callee.name.text == "apply" and call.arguments:
            call.spread = library.items_of(self._program, call.arguments.pop())
        self._graph.watch(function, call)
        return function if callee.name.text == "bind" else call.result

    def _new(self, node: ast.New) -> Flow:
        program, parts = self._program, self._global_parts(node.callee)
        constructor = self._value(node.callee)
        call = self._start_call(node, node.arguments, Flow())
        if parts:
            return library.construct_global(program, node, parts[-1], call.arguments)
        self._graph.watch(constructor, call)
        for instance in program.made_at.get(node, []):
            self._graph.add_source(call.result, instance)
        if node not in program.made_at:
            self._graph.watch(constructor, Construction(program, node, call.result))
        return call.result


def _label_of(array: ast.ArrayLiteral) -> str:
    if not array.elements:
        return EMPTY_ARRAY
    is_numeric = all([isinstance(each, (ast.NumberLiteral, ast.Unary)) for each in array.elements])
    return NUMBER_ARRAY if is_numeric else FILLED_ARRAY


def _key_of(entry: ast.Property | ast.ClassMember) -> str:
    return ITEMS if entry.is_computed else ast.key_text(entry.key) or ITEMS


def is_plainly_number(key: ast.Expression) -> bool:
    if isinstance(key, ast.Name):
        return key.text in ("i", "j", "n", "index", "idx", "pos")
    return isinstance(key, (ast.NumberLiteral, ast.Update)) or (
        isinstance(key, ast.Binary) and key.operator != "+"
    )
