"""Builds the model of a file: walks its definitions and statements, and opens their scopes."""

from typing import Final

from opscope.declarations.as3.extract import (
    annotation_reference,
    declarations_in,
    function_declaration,
    namespace_attributes,
)
from opscope.declarations.as3.hoisting import Hoisted
from opscope.declarations.model import NameContext, Reference, VariableDeclaration
from opscope.semantics.as3.expressions import ExpressionTyper
from opscope.semantics.as3.names import NameBinder
from opscope.semantics.expansion import Unit
from opscope.semantics.model import FileModel, Purpose, Use
from opscope.semantics.mxml.methods import attach_methods
from opscope.semantics.mxml.model import MarkupModel
from opscope.semantics.mxml.tags import resolve_tags
from opscope.semantics.scopes import (
    CatchScope,
    ClassScope,
    FunctionNameScope,
    FunctionScope,
    Scope,
    WithScope,
)
from opscope.semantics.symbols import ClassSymbol, Symbol, VariableSymbol
from opscope.semantics.types import ANY, VOID, Type
from opscope.semantics.world import World
from opscope.syntax import ast
from opscope.syntax.mxml.tree import MxmlTree

REST_TYPE: Final = Reference("Array", ("",))


def bind(unit: Unit, world: World, only_at: int | None = None) -> FileModel:
    """With `only_at`, of the members of classes it binds only the one at that offset."""
    tree = unit.trees[0]
    markup: MarkupModel | None = None
    if isinstance(tree, MxmlTree):
        markup = resolve_tags(tree, world.module(unit.declarations), only_at)
        attach_methods(markup, only_at)
    model = FileModel(unit, world, markup)
    model.module.config = unit.config
    for node in model.nodes:
        if isinstance(node, ast.Import):
            model.known_packages.add(node.package)
        elif isinstance(node, ast.Package):
            model.known_packages.add(node.name)
    for each in [] if markup is None else markup.classes:
        for packages in model.module.imported_packages(each.symbol.scope.context).values():
            model.known_packages.update(packages)
    _Binder(model, only_at).bind_program()
    return model


class _Binder:
    def __init__(self, model: FileModel, only_at: int | None) -> None:
        self._model: Final = model
        self._only_at: Final = only_at
        self._names: Final = NameBinder(model)
        self._typer: Final = ExpressionTyper(model, self._names)
        self._symbols_by_place: Final[dict[tuple[str, int, str], Symbol]] = {}

    def bind_program(self) -> None:
        for symbols in self._model.module.own.values():
            self._register(symbols)
        program = self._model.unit.program
        self._bind_top_level(program, program.body, None)
        while self._typer.functions:
            function, scope = self._typer.functions.pop()
            self._bind_function_expression(function, scope)

    def _bind_top_level(self, node: ast.Node, body: list[ast.Statement], package: str | None) -> None:
        scope = self._model.module.scope_for(Hoisted(body).extend_context(NameContext(package)))
        self._model.scopes[node] = scope
        self._bind_all(body, scope)

    def _register(self, symbols: list[Symbol]) -> None:
        for symbol in symbols:
            span = symbol.declaration.span
            if span is not None:
                self._symbols_by_place[span.path, span.start, symbol.name] = symbol

    def _register_scope(self, scope: Scope) -> None:
        for symbols in scope.names.values():
            self._register(symbols)

    def _declared(self, name: ast.Identifier) -> Symbol | None:
        """Links a declaring name to the symbol that hoisting made for it."""
        symbol = self._symbols_by_place.get((name.path, name.start, name.text))
        if symbol is not None:
            self._model.declared[name] = symbol
        return symbol

    # ---- Statements

    def _bind_all(self, statements: list[ast.Statement], scope: Scope) -> None:
        for statement in statements:
            self._bind(statement, scope)

    def _bind(self, node: ast.Node, scope: Scope) -> None:
        if isinstance(node, ast.ExpressionStatement):
            self._typer.type_of(node.expression, scope)
        elif isinstance(node, ast.Expression):
            self._typer.type_of(node, scope)
        elif isinstance(node, ast.Definition):
            self._bind_definition(node, scope)
        elif isinstance(node, ast.Return):
            if node.value is not None:
                result = (
                    ANY if scope.function is None or scope.function.result is VOID else scope.function.result
                )
                self._typer.expect(node.value, scope, result, Purpose.RETURN)
        elif isinstance(node, ast.ForIn):
            self._bind_for_in(node, scope)
        elif isinstance(node, ast.Catch):
            self._bind_catch(node, scope)
        elif isinstance(node, ast.With):
            self._typer.type_of(node.subject, scope)
            inner = self._model.scopes[node.body] = WithScope(scope)
            self._bind(node.body, inner)
        elif isinstance(node, ast.UseNamespace):
            for namespace in node.namespaces:
                self._typer.type_of(namespace, scope, Use.NAMESPACE)
        elif isinstance(node, ast.Package):
            if scope is self._model.scopes[self._model.unit.program]:
                self._bind_top_level(node, node.body.body, node.name)
        elif not isinstance(node, ast.Conditioned):
            for child in node.children():
                self._bind(child, scope)

    def _bind_for_in(self, loop: ast.ForIn, scope: Scope) -> None:
        target = loop.target
        variable: Type = ANY
        if isinstance(target, ast.Expression):
            variable = self._typer.type_of(target, scope, Use.WRITE)
        elif isinstance(target, ast.VariableDefinition):
            self._bind(target, scope)
            variable = self._model.annotated_type(target.variables[0].annotation)
        if not loop.is_each:
            self._typer.note_conversion(
                target, scope.world.builtin("String"), variable, Purpose.LOOP_VARIABLE
            )
        self._bind(loop.subject, scope)
        self._bind(loop.body, scope)

    def _bind_catch(self, clause: ast.Catch, scope: Scope) -> None:
        self._names.denote(clause.annotation, scope)
        inner = self._model.scopes[clause.body] = CatchScope(scope)
        self._declare_variable(inner, clause.name, annotation_reference(clause.annotation))
        self._bind(clause.body, inner)

    def _declare_variable(
        self, scope: Scope, name: ast.Identifier, declared: Reference | None
    ) -> VariableSymbol:
        symbol = scope.declare(VariableDeclaration(name=name.text, span=name.span, type=declared))
        assert isinstance(symbol, VariableSymbol)
        self._model.declared[name] = symbol
        return symbol

    # ---- Definitions

    def _bind_definition(self, definition: ast.Definition, scope: Scope) -> None:
        for attribute in namespace_attributes(definition):
            self._names.bind(attribute, Use.NAMESPACE, scope, None)
        if isinstance(scope, ClassScope):
            is_static = definition.has("static") or isinstance(definition, ast.NamespaceDefinition)
            scope = scope.symbol.static_scope if is_static else scope.symbol.instance_scope
            self._model.scopes[definition] = scope
        if isinstance(definition, ast.VariableDefinition):
            for variable in definition.variables:
                self._bind_variable(variable, scope)
        elif isinstance(definition, ast.FunctionDefinition):
            self._declared(definition.name)
            self._bind_function(definition.function, scope)
        elif isinstance(definition, ast.ClassDefinition):
            self._bind_class(definition, scope)
        elif isinstance(definition, ast.NamespaceDefinition):
            self._declared(definition.name)
            if definition.value is not None:
                self._typer.type_of(definition.value, scope)

    def _bind_variable(self, variable: ast.Variable, scope: Scope) -> None:
        symbol = self._declared(variable.name)
        declared = self._names.denote(variable.annotation, scope)
        if variable.annotation is None and symbol is not None and symbol.is_local:
            # A repeated `var` with no annotation is the same variable, with the type that it had.
            declared = symbol.scope.named(symbol.name)[0].type
        if variable.value is not None:
            self._typer.expect(variable.value, scope, declared, Purpose.ASSIGNMENT)

    def _bind_class(self, definition: ast.ClassDefinition, scope: Scope) -> None:
        symbol = self._declared(definition.name)
        if not isinstance(symbol, ClassSymbol):
            return
        for supertype in [*definition.extends, *definition.implements]:
            self._names.denote(supertype, scope, Use.BASE)
        self._register_scope(symbol.static_scope)
        self._register_scope(symbol.instance_scope)
        if symbol.definition.constructor is not None:
            self._register([symbol.constructor])
        self._model.scopes[definition.body] = symbol.static_scope
        self._bind_all(self._members_to_bind(definition.body.body), symbol.static_scope)

    def _members_to_bind(self, members: list[ast.Statement]) -> list[ast.Statement]:
        offset, path = self._only_at, self._model.unit.path
        if offset is None:
            return members
        earlier = [each for each in members if each.path == path and each.start <= offset]
        # A member that is not closed yet ends with its last token, which may be before the offset.
        last_start = max([each.start for each in earlier], default=0)
        return [each for each in earlier if offset <= each.end or each.start == last_start]

    def _bind_function_expression(self, function: ast.Function, scope: Scope) -> None:
        if function.name is not None:
            scope = FunctionNameScope(scope)
            self._model.declared[function.name] = scope.declare(function_declaration(function))
        self._bind_function(function, scope)

    def _bind_function(self, function: ast.Function, outer: Scope) -> None:
        body = [] if function.body is None else function.body.body
        hoisted = Hoisted(body)
        scope = self._model.scopes[function] = FunctionScope(
            function, hoisted.extend_context(outer.context), outer
        )
        for parameter in function.parameters:
            self._names.denote(parameter.annotation, outer)
            declared = REST_TYPE if parameter.is_rest else annotation_reference(parameter.annotation)
            self._declare_variable(scope, parameter.name, declared).is_parameter = True
            if parameter.default is not None:
                self._typer.type_of(parameter.default, outer)
        scope.result = self._names.denote(function.result, outer)
        self._register([scope.declare(local) for local in declarations_in(hoisted, scope.context)])
        self._bind_all(body, scope)
