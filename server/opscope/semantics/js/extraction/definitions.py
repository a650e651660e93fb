"""Turns the functions, classes, variables and expressions of one file into plain declarations."""

from typing import Final

from opscope.declarations.js import model as declared
from opscope.declarations.js.model import UNKNOWN_TERM, Annotation, Assumed, Definition, Local, Stored, Term
from opscope.semantics.js.extraction import sources
from opscope.semantics.js.extraction.annotations import AnnotationReader, bounds_of
from opscope.semantics.js.extraction.stores import (
    Holder,
    Stores,
    assigned_value,
    entry_name,
    is_fully_listed,
    stores_of,
)
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.functions import constructor_of, home_of_this, name_of

# Terms are compared and saved by recursion, so what lies deeper in one expression is left unknown.
_MAX_TERM_DEPTH: Final = 16


class DefinitionReader:
    """Gives a key to each definition that a term names, and reads it when it is first asked for."""

    def __init__(self, model: JsModel) -> None:
        self.model: Final = model
        self.annotations: Final = AnnotationReader(model, self.term_of_binding)
        self.keys: Final[list[str]] = []  # All that are given out so far.
        self._key_by_node: Final[dict[ast.Node, str]] = {}
        self._nodes: Final[dict[str, ast.Node]] = {}
        self._name_counts: Final[dict[str, int]] = {}
        self._definitions: Final[dict[str, Definition]] = {}
        self._tables: Final[dict[Holder, dict[str, Term]]] = {}
        self.typedefs: Final = self.annotations.type_definitions()

    @property
    def stores(self) -> Stores:
        """They take a pass over the whole file, which most questions of an editor can do without."""
        return stores_of(self.model)

    def local(self, node: ast.Node) -> Local:
        """Returns the term for a function, a class, an object literal or the identifier of a variable."""
        key = self._key_by_node.get(node)
        if key is None:
            # With the names around it in the key, an edit elsewhere seldom changes the number.
            name = _qualified_name(node)
            count = self._name_counts[name] = self._name_counts.get(name, 0) + 1
            key = self._key_by_node[node] = name if count == 1 else f"{name}~{count}"
            self._nodes[key] = node
            self.keys.append(key)
        return Local(key)

    def definition(self, key: str) -> Definition:
        if key not in self._definitions:
            self._definitions[key] = self._read_definition(self._nodes[key])
        return self._definitions[key]

    def members(self, key: str, *, of_instances: bool) -> dict[str, Term]:
        holder = Holder(self._nodes[key], of_instances)
        if holder not in self._tables:
            self._tables[holder] = self._read_members(holder)
        return self._tables[holder]

    # ---- Definitions

    def _read_definition(self, node: ast.Node) -> Definition:
        if isinstance(node, ast.Identifier):
            return Definition(kind=declared.VARIABLE, name=node.text, value=self._value_of_variable(node))
        if isinstance(node, ast.ClassExpression):
            return self._class(node)
        if isinstance(node, ast.Function):
            base = self.stores.bases.get(node)
            return Definition(
                kind=declared.FUNCTION,
                name=name_of(node),
                value=self.annotations.optional(self.model.written.type_of_function(node)) or UNKNOWN_TERM,
                signature=self._signature(node),
                base=None if base is None else self.term(base),
                span=node.span,
                is_open=node in self.stores.open,
                may_replace_instance=bool(self._returned(node)),
            )
        entries = node.properties if isinstance(node, ast.ObjectLiteral) else []
        return Definition(
            kind=declared.OBJECT,
            name="",
            spreads=tuple([self.value(entry.value) for entry in entries if entry.kind == "spread"]),
            keys_after_spreads=_keys_after_spreads(entries),
            is_open=node in self.stores.open or any([entry.is_computed for entry in entries]),
        )

    def _class(self, node: ast.ClassExpression) -> Definition:
        constructor = constructor_of(node)
        base = node.base or self.stores.bases.get(node)
        type_parameters = self.annotations.type_parameters(node)
        return Definition(
            kind=declared.CLASS,
            name=name_of(node),
            signature=None if constructor is None else self._signature(constructor),
            type_parameters=type_parameters,
            names=self.annotations.names(bounds_of(type_parameters), node),
            base=None if base is None else self.term(base),
            written_base=self.annotations.optional(self.model.written.tagged(node, "extends")),
            span=node.span,
            is_open=node in self.stores.open,
            may_replace_instance=constructor is not None and bool(self._returned(constructor)),
        )

    def _value_of_variable(self, identifier: ast.Identifier) -> Term:
        binding = self.model.binding_of(identifier)
        assert binding is not None
        value = self._value_of_target(identifier)
        if not isinstance(value, Annotation) and value is not UNKNOWN_TERM:
            value = Stored(value, is_constant=binding.kind is BindingKind.CONST)
        return value if sources.keeps_its_type(self.model, binding) else Assumed(value)

    def _value_of_target(self, target: ast.Node) -> Term:
        """Returns what a declaration stores in a name, or in a pattern."""
        annotation = self.annotations.of_node(target)
        parent = target.parent
        if annotation is not None:
            return annotation
        if isinstance(parent, ast.PatternProperty) and parent.parent is not None:
            name = None if parent.is_computed else ast.key_text(parent.key)
            return UNKNOWN_TERM if name is None else _member_of(self._value_of_target(parent.parent), name)
        if isinstance(parent, ast.Variable) and parent.value is not None:
            return self.term(parent.value)
        return UNKNOWN_TERM

    def _returned(self, function: ast.Function) -> list[ast.Expression]:
        return [each.value for each in self.stores.returns.get(function, []) if each.value is not None]

    def _signature(self, function: ast.Function) -> declared.FunctionSignature:
        annotations = self.annotations
        scope = self.model.function_scope(function)
        returned = self._returned(function)
        result_basis = annotations.basis_of(function)
        is_inferred = result_basis is declared.Basis.NOTHING
        return declared.FunctionSignature(
            written=annotations.signature(function),
            overloads=annotations.overloads(function),
            parameter_bases=tuple([annotations.basis_of(each) for each in function.parameters]),
            result_basis=result_basis,
            result=self._result(function, returned) if is_inferred else UNKNOWN_TERM,
            is_async=function.is_async and not function.is_generator,
            uses_arguments=scope is not None and scope.arguments is not None,
            never_returns=self._never_returns(function),
            may_be_guard=is_inferred and len(returned) == 1 and sources.may_prove_subtype(returned[0]),
            span=Span(function.path, function.start, function.start + 1),
        )

    def _result(self, function: ast.Function, returned: list[ast.Expression]) -> Term:
        if function.is_generator:
            return UNKNOWN_TERM
        if returned and all([isinstance(value, ast.This) for value in returned]):
            return UNKNOWN_TERM if function.is_arrow else declared.Receiver()
        if not returned:
            # It may be there only for subclasses to override.
            return UNKNOWN_TERM if self._never_returns(function) else Assumed(declared.Fixed("undefined"))
        # In the body, a type parameter stands for its constraint, which says too little of the result.
        if self._is_generic(function):
            return UNKNOWN_TERM
        return _either([self.value(value) for value in returned])

    def _is_generic(self, node: ast.Node | None) -> bool:
        """Whether it has type parameters, or is a member of a class that has some."""
        while node is not None and not isinstance(node, ast.Statement):
            if isinstance(node, (ast.Function, ast.ClassExpression)) and self.annotations.type_parameters(
                node
            ):
                return True
            node = node.parent
        return False

    def _never_returns(self, function: ast.Function) -> bool:
        if function in self.stores.returns or function.body is None:
            return False
        # Most functions need no graph to tell.
        may_stop = any(
            [not isinstance(each, (ast.ExpressionStatement, ast.Definition)) for each in function.body.body]
        )
        return may_stop and not self.model.flow.graph(function).can_fall_off()

    # ---- Members

    def _read_members(self, holder: Holder) -> dict[str, Term]:
        found: dict[str, list[ast.Node]] = {}
        node = holder.node
        if isinstance(node, ast.ClassExpression):
            for member in node.members:
                if isinstance(member, ast.ClassMember) and member.is_static != holder.is_instance:
                    name = None if member.is_computed else ast.key_text(member.key)
                    if name and member.kind != "constructor":
                        found.setdefault(name, []).append(member)
        elif isinstance(node, ast.ObjectLiteral) and not holder.is_instance:
            for entry in node.properties:
                name = entry_name(entry)
                if name is not None:
                    found.setdefault(name, []).append(entry)
        for name, stored in self.stores.properties.get(holder, {}).items():
            found.setdefault(name, []).extend(stored)
        return {name: self._member(holder, name, places) for name, places in found.items()}

    def _member(self, holder: Holder, name: str, places: list[ast.Node]) -> Term:
        """Returns the first type that is written for a property, or else that of its values."""
        for place in places:
            annotation = self.annotations.of_node(place)
            if annotation is not None:
                return UNKNOWN_TERM if self._is_set_otherwise(places, annotation) else annotation
        first, node = places[0], holder.node
        value = _value_at(first)
        if isinstance(first, (ast.Property, ast.ClassMember)) and first.kind in ("get", "set"):
            return self._result_of_getter(places)
        is_object = not isinstance(node, (ast.Function, ast.ClassExpression))
        is_replaced = len(places) > 1 or (is_object and name in self.stores.untraced_names)
        is_replaced |= isinstance(node, ast.ObjectLiteral) and not is_fully_listed(node)
        # Any code may store other data in a property. Functions and namespaces are taken to stay.
        if value is not None and not is_replaced:
            if isinstance(value, (ast.FunctionExpression, ast.ClassExpression)):
                return self.term(value)
            if is_object and _may_name_definition(value):
                return self.term(value)
        if isinstance(first, ast.ClassMember) and first.kind == "method" and value is not None:
            return Assumed(self.term(value))
        if not is_object and self._is_generic(node):
            return UNKNOWN_TERM
        values = [_value_at(place) for place in _deciding(places)]
        terms = [self.value(each) for each in values if each is not None]
        return Assumed(_either(terms)) if terms else UNKNOWN_TERM

    def _result_of_getter(self, places: list[ast.Node]) -> Term:
        for place in places:
            is_getter = isinstance(place, (ast.Property, ast.ClassMember)) and place.kind == "get"
            getter = _value_at(place)
            if is_getter and getter is not None:
                result = declared.ResultOf(self.term(getter))
                return result if len(places) == 1 else Assumed(result)
        return UNKNOWN_TERM

    def _is_set_otherwise(self, places: list[ast.Node], annotation: Annotation) -> bool:
        """Whether a setter writes another type than the property's, as one that converts its value does."""
        for place in places:
            if not isinstance(place, (ast.Property, ast.ClassMember)) or place.kind != "set":
                continue
            setter = place.value
            for parameter in setter.function.parameters if isinstance(setter, ast.FunctionExpression) else ():
                taken = self.annotations.of_node(parameter.pattern or parameter.name)
                if taken is not None and taken.slot.type != annotation.slot.type:
                    return True
        return False

    # ---- Expressions

    def term_of_binding(self, binding: Binding) -> Term:
        if not binding.identifiers:
            return UNKNOWN_TERM
        specifier = binding.identifiers[0].parent
        if isinstance(specifier, ast.ImportSpecifier) and isinstance(specifier.parent, ast.ModuleImport):
            return declared.Imported(specifier.parent.source.value, specifier.imported)
        return self.local(sources.declaration_of(self.model, binding) or binding.identifiers[0])

    def term_of_this(self, node: ast.This | ast.Super) -> Term:
        """Returns the term for `this` or `super`, where a class or a comment says what they are."""
        home = home_of_this(node)
        owner = home.parent if isinstance(home, (ast.ClassMember, ast.StaticBlock)) else None
        written = None if home is None or isinstance(node, ast.Super) else self._written_this(home)
        if written is not None:
            return written
        if not isinstance(owner, ast.ClassExpression):
            return self._this_of_prototype_method(node, home)
        term: Term = self.local(owner)
        if isinstance(node, ast.Super):
            term = UNKNOWN_TERM if owner.base is None else self.term(owner.base)
            if ast.is_called(node):
                return term
        return declared.InstanceOf(term) if isinstance(home, ast.ClassMember) and not home.is_static else term

    def _written_this(self, home: ast.Node) -> Annotation | None:
        return self.annotations.optional(self.model.written.tagged(home, "this"))

    def _this_of_prototype_method(self, node: ast.Expression, home: ast.Node | None) -> Term:
        holder = self.stores.holder_of(node)
        if holder is None or not holder.is_instance or holder not in self.stores.properties:
            return UNKNOWN_TERM
        # A function that stores on `this` need not be a constructor.
        is_constructor = holder.node is not home or name_of(holder.node)[:1].isupper()
        return Assumed(declared.InstanceOf(self.local(holder.node))) if is_constructor else UNKNOWN_TERM

    def value(self, node: ast.Expression) -> Term:
        """Returns the term for a result or for the value of a property."""
        return self.term(node)

    def term(self, node: ast.Expression, depth: int = 0) -> Term:
        """Returns where the type of the expression comes from, wherever in the flow it stands."""
        fixed = sources.fixed_term(node)
        if fixed is not None:
            return fixed
        if isinstance(node, ast.FunctionExpression):
            return self.local(node.function)
        if isinstance(node, (ast.ClassExpression, ast.ObjectLiteral)):
            return self.local(node)
        if depth > _MAX_TERM_DEPTH or self.stores.tests.may_retype(node):
            return UNKNOWN_TERM
        if isinstance(node, ast.Name):
            binding = self.model.binding_of(node)
            return declared.Global(node.text) if binding is None else self.term_of_binding(binding)
        if isinstance(node, ast.Member):
            receiver = node.receiver
            if isinstance(receiver, (ast.This, ast.Super)) and not self.stores.tests.may_retype(receiver):
                return _member_of(self.term_of_this(receiver), node.name.text)
            return _member_of(self.term(receiver, depth + 1), node.name.text)
        return self._compound(node, depth + 1)

    def _compound(self, node: ast.Expression, depth: int) -> Term:
        if isinstance(node, ast.Parenthesized):
            return self.annotations.of_node(node) or self.term(node.inner, depth)
        if isinstance(node, ast.Call):
            specifier = sources.required_specifier(node)
            if specifier is not None:
                return declared.Imported(specifier, "*", is_required=True)
            callee = self.term(node.callee, depth)
            return (
                callee if callee is UNKNOWN_TERM else declared.ResultOf(callee, self._arguments(node, depth))
            )
        if isinstance(node, ast.New):
            return declared.Constructed(self.term(node.callee, depth), self._arguments(node, depth))
        if isinstance(node, ast.ArrayLiteral):
            elements = [self.term(each, depth) for each in node.elements[: sources.MAX_TUPLE_LENGTH + 1]]
            is_listed = len(elements) <= sources.MAX_TUPLE_LENGTH and not sources.has_spread(node.elements)
            return declared.ArrayOf(tuple(elements)) if is_listed else declared.Fixed("Array")
        if isinstance(node, ast.Await):
            return declared.Awaited(self.term(node.value, depth))
        if isinstance(node, ast.Index) and isinstance(node.index, ast.NumberLiteral):
            return declared.ElementOf(self.term(node.receiver, depth), node.index.text)
        if isinstance(node, ast.Assignment) and node.operator == "=":
            return self.term(node.value, depth)
        if isinstance(node, ast.Conditional):
            return _either([self.term(node.consequent, depth), self.term(node.alternative, depth)])
        if isinstance(node, (ast.Binary, ast.Logical)):
            operands = (self.term(node.left, depth), self.term(node.right, depth))
            return declared.Arithmetic(node.operator, operands)
        if isinstance(node, ast.Unary):
            return declared.Arithmetic(node.operator, (self.term(node.operand, depth),))
        return UNKNOWN_TERM

    def _arguments(self, call: ast.Call | ast.New, depth: int) -> tuple[Term, ...] | None:
        if sources.has_spread(call.arguments):
            return None
        return tuple([self.term(each, depth) for each in call.arguments])


def _qualified_name(node: ast.Node) -> str:
    if isinstance(node, ast.Program):
        return "module.exports"
    names = [node.text if isinstance(node, ast.Identifier) else name_of(node)]
    container = node.container
    if isinstance(container, ast.Function):
        names.insert(0, name_of(container))
    member = node.parent.parent if isinstance(node, ast.Function) and node.parent is not None else None
    if isinstance(member, ast.ClassMember) and member.parent is not None:
        names.insert(0, name_of(member.parent))
    return "/".join(names).replace(".", "_").replace("~", "_")


def _value_at(place: ast.Node) -> ast.Expression | None:
    return place.value if isinstance(place, (ast.Property, ast.ClassMember)) else assigned_value(place)


def _deciding(places: list[ast.Node]) -> list[ast.Node]:
    """Returns the stores that give a field its type: those of the constructor, unless they store nothing."""
    first: list[ast.Node] = []
    for place in places:
        home = place if isinstance(place, ast.ClassMember) else home_of_this(place)
        value = _value_at(place)
        is_initial = isinstance(home, ast.ClassMember) and home.kind in ("field", "constructor")
        if is_initial and value is not None and not sources.is_nullish(value):
            first.append(place)
    return first or places


def _may_name_definition(value: ast.Expression) -> bool:
    if isinstance(value, ast.Call):
        return sources.required_specifier(value) is not None
    return isinstance(value, (ast.ObjectLiteral, ast.Name, ast.Member))


def _member_of(receiver: Term, name: str) -> Term:
    return UNKNOWN_TERM if receiver is UNKNOWN_TERM else declared.MemberOf(receiver, name)


def _either(terms: list[Term]) -> Term:
    choices = tuple(dict.fromkeys(terms))
    if not choices or UNKNOWN_TERM in choices:
        return UNKNOWN_TERM
    return choices[0] if len(choices) == 1 else declared.Either(choices)


def _keys_after_spreads(entries: list[ast.Property]) -> tuple[str, ...]:
    spreads = [position for position, entry in enumerate(entries) if entry.kind == "spread"]
    names = [entry_name(entry) for entry in entries[spreads[-1] :]] if spreads else []
    return tuple([name for name in names if name is not None])
