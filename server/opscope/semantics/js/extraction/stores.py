"""Finds which properties a file's code adds to its classes, functions and object literals.

It goes by names alone: `Ship.prototype.dock = …`, `this.speed = …`, `Object.assign(Ship.prototype, {…})`.
"""

from typing import Final, NamedTuple

from opscope.semantics.flow.references import Reference, reference_of
from opscope.semantics.js.extraction.sources import declaration_of, is_never_reassigned, required_specifier
from opscope.semantics.js.extraction.type_tests import TypeTests
from opscope.semantics.js.idioms import GLOBAL_OBJECTS, INHERITING_HELPERS
from opscope.semantics.js.model import JsModel
from opscope.syntax import ast
from opscope.syntax.functions import home_of_this

# The assignments that store their right side as it is.
STORING_OPERATORS: Final = ("=", "&&=", "||=", "??=")


class Holder(NamedTuple):
    """An object that gets properties."""

    node: ast.Node  # A function, a class, an object literal, or the program for CommonJS's `exports`.
    is_instance: bool  # It is the prototype or an instance of that node.


class Stores:
    """What one pass over the file finds. Beside the stores, that is its returns, classes and tests."""

    def __init__(self, model: JsModel) -> None:
        self._model: Final = model
        # By name, what defines each property: the target of an assignment, a `Property` or a descriptor.
        self.properties: Final[dict[Holder, dict[str, list[ast.Node]]]] = {}
        self.bases: Final[dict[ast.Node, ast.Expression]] = {}  # Of constructor functions.
        self.open: Final[set[ast.Node]] = set()  # What gets properties whose names are not seen.
        self.stored_names: Final[set[str]] = set()  # On any object that is not annotated.
        self.untraced_names: Final[set[str]] = set()  # Stored on an object that may be any.
        self.prototype_names: Final[set[str]] = set()  # Stored on any `prototype`.
        self.patched_names: Final[set[str]] = set()  # Stored on the `prototype` of another file's class.
        self.global_names: Final[set[str]] = set()
        self.specifiers: Final[set[str]] = set()  # Of `require` and `import()`.
        self.returns: Final[dict[ast.Node | None, list[ast.Return]]] = {}  # By function.
        self.classes: Final[list[ast.ClassExpression]] = []
        self.tests: Final = TypeTests(model)
        self._assigned: Final[dict[Reference, list[ast.Node]]] = {}  # The targets with each dotted name.
        self._tracing: Final[set[ast.Node]] = set()
        self._read_file()

    def _read_file(self) -> None:
        targets: list[ast.Member | ast.Index] = []
        calls: list[ast.Call] = []
        for node in self._model.nodes:
            if isinstance(node, (ast.Member, ast.Index)):
                if _is_assigned(node):
                    targets.append(node)
                    self._assigned.setdefault(reference_of(self._model, node), []).append(node)
                elif isinstance(node.parent, ast.ExpressionStatement) and self._model.written.type_of(node):
                    targets.append(node)  # A comment before `this.size;` declares it.
            elif isinstance(node, ast.Call):
                calls.append(node)
                self.tests.add(node)
            elif isinstance(node, ast.Return):
                self.returns.setdefault(node.container, []).append(node)
            elif isinstance(node, ast.ClassExpression):
                self.classes.append(node)
            elif isinstance(node, (ast.Binary, ast.Case)):
                self.tests.add(node)
            elif isinstance(node, ast.ImportCall):
                self.specifiers.update(
                    [each.value for each in node.arguments[:1] if isinstance(each, ast.StringLiteral)]
                )
        for target in targets:
            self._add_assignment(target)
        for call in calls:
            self._add_call(call)

    def _add_assignment(self, target: ast.Member | ast.Index) -> None:
        name = _property_name(target)
        if name is None:
            self._add_all(self.holder_of(target.receiver), None)
        elif name == "prototype" and isinstance(target.parent, ast.Assignment):
            self._add_all(self.holder_of(target), target.parent.value)
        elif name:
            self._add(target.receiver, name, target)

    def _add(self, receiver: ast.Expression, name: str, source: ast.Node) -> None:
        holder = self.holder_of(receiver)
        if holder is None:
            self.untraced_names.add(name)
        else:
            self.properties.setdefault(holder, {}).setdefault(name, []).append(source)
        # A store through an annotated name is itself checked, so it declares nothing.
        if not _is_assigned(source) or not self._is_annotated(receiver):
            self.stored_names.add(name)
        last_word = _last_word(receiver)
        if last_word == "prototype":
            self.prototype_names.add(name)
            if holder is None:
                self.patched_names.add(name)
        elif last_word in GLOBAL_OBJECTS:
            self.global_names.add(name)

    def _add_all(
        self, holder: Holder | None, source: ast.Expression | None, *, are_descriptors: bool = False
    ) -> None:
        """Gives the holder the properties of `source`. They are seen only if that is a literal."""
        if holder is None:
            return
        if not isinstance(source, ast.ObjectLiteral) or not is_fully_listed(source):
            self.open.add(holder.node)
        if isinstance(source, ast.ObjectLiteral):
            table = self.properties.setdefault(holder, {})
            for entry in source.properties:
                name = entry_name(entry)
                if name:
                    table.setdefault(name, []).append(entry.value if are_descriptors else entry)
        elif holder.is_instance and source is not None:
            base = _class_behind_prototype(source)
            if base is not None:
                self.bases.setdefault(holder.node, base)

    def _add_call(self, call: ast.Call) -> None:
        if not call.arguments:
            return
        specifier = required_specifier(call)
        if specifier is not None:
            self.specifiers.add(specifier)
        target, others = call.arguments[0], call.arguments[1:]
        words = ast.dotted_parts(call.callee)
        if _last_word(target) == "prototype" and self.holder_of(target) is None:
            for literal in others if words[-1:] != ["defineProperty"] else ():
                entries = literal.properties if isinstance(literal, ast.ObjectLiteral) else []
                self.patched_names.update([entry_name(entry) or "" for entry in entries])
        if words == ["Object", "assign"] or words == ["Object", "setPrototypeOf"]:
            for source in others:
                self._add_all(self.holder_of(target), source)
        elif words == ["Object", "defineProperties"] and others:
            self._add_all(self.holder_of(target), others[0], are_descriptors=True)
        elif words in (["Object", "defineProperty"], ["Reflect", "defineProperty"]) and len(others) == 2:
            key = others[0]
            if isinstance(key, ast.StringLiteral):
                self._add(target, key.value, others[1])
            else:
                self._add_all(self.holder_of(target), None)
        elif _last_word(target) == "prototype":
            self._add_all(self.holder_of(target), None)  # It may be a mixin's helper.
        elif len(others) == 1 and ast.dotted_parts(others[0]):
            self._add_possible_base(call, target, others[0])

    def _add_possible_base(self, call: ast.Call, target: ast.Expression, base: ast.Expression) -> None:
        """Any call `f(Sub, Base)` may be `inherits` under another name."""
        holder = self.holder_of(target)
        if holder is None or holder.is_instance:
            return
        if _last_word(call.callee) in INHERITING_HELPERS:
            self.bases.setdefault(holder.node, base)
            self.open.add(holder.node)
        elif isinstance(holder.node, ast.Function):
            self.open.add(holder.node)

    def _is_annotated(self, receiver: ast.Expression) -> bool:
        binding = self._model.binding_of(receiver)
        declaration = binding.identifiers[0].parent if binding is not None and binding.identifiers else None
        return isinstance(declaration, (ast.Variable, ast.Parameter)) and declaration.annotation is not None

    def holder_of(self, node: ast.Expression) -> Holder | None:
        """Returns the object of this file that the expression always stands for."""
        if isinstance(node, ast.FunctionExpression):
            return Holder(node.function, is_instance=False)
        if isinstance(node, (ast.ClassExpression, ast.ObjectLiteral)):
            return Holder(node, is_instance=False)
        if node in self._tracing:
            return None
        self._tracing.add(node)
        holder = self._trace(node)
        self._tracing.remove(node)
        return holder

    def _trace(self, node: ast.Expression) -> Holder | None:
        if isinstance(node, ast.Parenthesized):
            return self.holder_of(node.inner)
        if isinstance(node, ast.Assignment):
            return self.holder_of(node.value) if node.operator == "=" else None
        if isinstance(node, ast.This):
            return self._holder_of_this(node)
        if isinstance(node, ast.Name):
            return self._holder_named(node)
        if not isinstance(node, ast.Member):
            return None
        if ast.dotted_parts(node) == ["module", "exports"]:
            return self._exports_holder()
        outer = self.holder_of(node.receiver)
        if node.name.text == "prototype":
            return None if outer is None or outer.is_instance else Holder(outer.node, is_instance=True)
        reference = reference_of(self._model, node)
        targets = self._assigned.get(reference, []) if reference and reference[0] != "this" else []
        values = [assigned_value(target) for target in targets[:2]]
        if outer is not None and isinstance(outer.node, ast.ObjectLiteral):
            values += [entry.value for entry in outer.node.properties if entry_name(entry) == node.name.text]
        only = values[0] if len(values) == 1 else None
        return None if only is None else self.holder_of(only)

    def _holder_named(self, name: ast.Name) -> Holder | None:
        binding = self._model.binding_of(name)
        if binding is None:
            return self._exports_holder() if name.text == "exports" else None
        declaration = declaration_of(self._model, binding)
        if declaration is not None:
            return Holder(declaration, is_instance=False)
        variable = binding.identifiers[0].parent if is_never_reassigned(self._model, binding) else None
        if isinstance(variable, ast.Variable) and variable.value is not None:
            return self.holder_of(variable.value)
        return None

    def exports_assignments(self) -> list[ast.Node]:
        """Returns the targets of the file's assignments to `module.exports`."""
        return self._assigned.get(("module", "exports"), [])

    def _exports_holder(self) -> Holder | None:
        targets = self.exports_assignments()
        if not targets:
            return Holder(self._model.unit.program, is_instance=False)
        value = assigned_value(targets[0]) if len(targets) == 1 else None
        return None if value is None else self.holder_of(value)

    def _holder_of_this(self, node: ast.This) -> Holder | None:
        home = home_of_this(node)
        if home is None or home.parent is None:
            return None
        if not isinstance(home, ast.Function):
            return Holder(home.parent, is_instance=isinstance(home, ast.ClassMember) and not home.is_static)
        place = home.parent.parent if isinstance(home.parent, ast.FunctionExpression) else None
        if isinstance(place, ast.Property) and isinstance(place.parent, ast.ObjectLiteral):
            return self._adopter_of(place.parent)
        if isinstance(place, ast.Assignment) and isinstance(place.target, (ast.Member, ast.Index)):
            is_constructor = (_property_name(place.target) or "")[:1].isupper()
            if not is_constructor and ast.dotted_parts(place.target) != ["module", "exports"]:
                return self.holder_of(place.target.receiver)
        return Holder(home, is_instance=True)

    def _adopter_of(self, literal: ast.ObjectLiteral) -> Holder | None:
        """Returns the object on which the methods of a literal run."""
        parent = literal.parent
        if isinstance(parent, ast.Assignment) and _last_word(parent.target) == "prototype":
            return self.holder_of(parent.target)
        if isinstance(parent, ast.Call) and parent.arguments and parent.arguments[0] is not literal:
            return self.holder_of(parent.arguments[0])
        return Holder(literal, is_instance=False)


def stores_of(model: JsModel) -> Stores:
    if model.stores is None:
        model.stores = Stores(model)
    return model.stores


def assigned_value(target: ast.Node) -> ast.Expression | None:
    """Returns the right side of `target = value`."""
    parent = target.parent
    is_plain = isinstance(parent, ast.Assignment) and parent.operator == "=" and parent.target is target
    return parent.value if is_plain and isinstance(parent, ast.Assignment) else None


def entry_name(entry: ast.Property) -> str | None:
    return None if entry.kind == "spread" or entry.is_computed else ast.key_text(entry.key)


def is_fully_listed(literal: ast.ObjectLiteral) -> bool:
    return all([entry_name(entry) is not None for entry in literal.properties])


def _class_behind_prototype(source: ast.Expression) -> ast.Expression | None:
    """Returns the `Base` of `new Base()`, `Base.prototype` and `Object.create(Base.prototype)`."""
    if isinstance(source, ast.New):
        return source.callee
    if (
        isinstance(source, ast.Call)
        and source.arguments
        and ast.dotted_parts(source.callee) == ["Object", "create"]
    ):
        source = source.arguments[0]
    return source.receiver if isinstance(source, ast.Member) and source.name.text == "prototype" else None


def _property_name(target: ast.Member | ast.Index) -> str | None:
    if isinstance(target, ast.Member):
        return target.name.text
    return target.index.value if isinstance(target.index, ast.StringLiteral) else None


def _last_word(node: ast.Expression) -> str:
    if isinstance(node, ast.Member):
        return node.name.text
    return node.text if isinstance(node, ast.Name) else ""


def _is_assigned(node: ast.Node) -> bool:
    parent = node.parent
    if isinstance(parent, ast.Assignment):
        return parent.target is node and parent.operator in STORING_OPERATORS
    if isinstance(parent, (ast.PatternProperty, ast.DefaultPattern, ast.ForIn)):
        return parent.target is node
    return isinstance(parent, (ast.ArrayPattern, ast.RestPattern))
