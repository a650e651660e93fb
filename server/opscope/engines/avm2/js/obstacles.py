"""Finds the JavaScript for which no ActionScript means the same."""

from typing import Final, NamedTuple

from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind, BlockScope
from opscope.syntax import ast
from opscope.syntax.js.es5 import annotation_of
from opscope.syntax.js.types import Named, from_annotation
from opscope.syntax.tree import enclosing_function, walk

_ABSENT_NODES: Final[dict[type, str]] = {
    ast.Spread: "spread",
    ast.Yield: "`yield`",
    ast.Await: "`await`",
    ast.ImportCall: "`import()`",
    ast.JsxElement: "JSX",
    ast.ArrayPattern: "destructuring",
    ast.ObjectPattern: "destructuring",
    ast.Debugger: "`debugger`",
    ast.StaticBlock: "static block",
    ast.ModuleImport: "`import` of a module",
    ast.Export: "`export`",
    ast.ExportList: "`export`",
    ast.ExportAll: "`export`",
}
_REGEXP_FLAGS: Final = "gims"
_CONSTANT_GLOBALS: Final = ("undefined", "NaN", "Infinity")
_CONSTANT_OPERATORS: Final = ("+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^", "~", "!")


class Obstacle(NamedTuple):
    node: ast.Node
    reason: str


class Obstacles:
    def __init__(self, model: JsModel) -> None:
        self._model: Final = model
        # Each function or program that cannot be compiled, with the first construct that stands in the way.
        self.by_owner: Final[dict[ast.Node, Obstacle]] = {}
        # Those constructs, and the nodes around them as far as their function.
        self.tainted: Final[set[ast.Node]] = set()
        for node in model.nodes:
            absent = _absent_construct(node)
            reason = self._difference(node) if absent is None else f"ActionScript has no {absent}"
            if reason is not None:
                self._block(Obstacle(node, reason))

    def _block(self, obstacle: Obstacle) -> None:
        # What an arrow takes from the function around it, that function would have to save.
        passes_arrows = isinstance(obstacle.node, (ast.This, ast.Super, ast.MetaProperty)) or (
            isinstance(obstacle.node, ast.Name) and obstacle.node.text == "arguments"
        )
        around: ast.Node | None = obstacle.node
        while around is not None:
            self.tainted.add(around)
            if isinstance(around, (ast.Function, ast.Program)):
                self.by_owner.setdefault(around, obstacle)
                if not (passes_arrows and isinstance(around, ast.Function) and around.is_arrow):
                    return
            around = around.parent

    def _difference(self, node: ast.Node) -> str | None:
        """Says why the nearest ActionScript would mean something else, if it would."""
        if isinstance(node, ast.Name):
            return self._about_arguments(node) if node.text == "arguments" else None
        if isinstance(node, ast.Identifier):
            return self._about_declaration(node)
        if isinstance(node, ast.This):
            function = enclosing_function(node)
            if function is not None and function.is_arrow:
                return "an arrow shares `this` with the code around it, and an ActionScript closure does not"
        elif isinstance(node, ast.Parameter) and node.default is not None:
            return self._about_default(node, node.default)
        elif isinstance(node, ast.ForIn) and node.is_each and not self._is_list(node.subject):
            return "`for … of` is ActionScript's `for each` only on a variable that is annotated as an array"
        elif isinstance(node, ast.Binary) and node.operator == "**" and self._declares_math(node):
            return "`**` would be `Math.pow`, but this code has a `Math` of its own"
        elif isinstance(node, ast.Assignment) and node.operator in ("&&=", "||="):
            if not isinstance(node.target, ast.Name):
                return f"ActionScript's `{node.operator}` stores the property even when it stays the same"
        elif isinstance(node, ast.ClassExpression):
            return "a class is a value that is made at run time, which an ActionScript class is not"
        elif isinstance(node, ast.Super):
            return "`super` needs an ActionScript class, and a JavaScript method is a function on a prototype"
        return None

    def _about_arguments(self, name: ast.Name) -> str | None:
        binding, function = self._model.binding_of(name), enclosing_function(name)
        if function is None or (binding is not None and binding.kind is not BindingKind.ARGUMENTS):
            return None
        if function.is_arrow:
            return "an arrow shares `arguments` with the code around it, and an ActionScript closure does not"
        if any([parameter.is_rest for parameter in function.parameters]):
            return "ActionScript has no `arguments` beside a rest parameter"
        return None

    def _about_declaration(self, name: ast.Identifier) -> str | None:
        binding = self._model.binding_of(name)
        if binding is None or not isinstance(binding.scope, BlockScope):
            return None
        if is_captured(binding) and is_in_loop(name):
            return (
                f"a closure captures `{name.text}`, which is new in each turn of the loop, "
                "and ActionScript has one for the whole call"
            )
        return None

    def _about_default(self, parameter: ast.Parameter, default: ast.Expression) -> str | None:
        if is_constant(self._model, default):
            return None
        subject = (
            f"the default value of `{parameter.name.text}`" if parameter.name.text else "a default value"
        )
        if parameter.annotation is not None:
            return f"{subject} is not a constant, as that of a typed parameter must be in ActionScript"
        for part in walk(default):
            if isinstance(part, ast.Name) and self._is_hidden_by_body(part, parameter):
                return f"{subject} uses `{part.text}`, which the function declares again"
        return None

    def _is_hidden_by_body(self, name: ast.Name, parameter: ast.Parameter) -> bool:
        function = enclosing_function(parameter)
        scope = None if function is None else self._model.function_scope(function)
        declared = [] if scope is None else scope.named(name.text)
        return bool(declared) and name in self._model.uses and self._model.binding_of(name) is not declared[0]

    def _is_list(self, subject: ast.Expression) -> bool:
        declaration = _declaration_of(self._model, subject)
        if isinstance(declaration, ast.Parameter) and declaration.is_rest:
            return True
        annotation = None if declaration is None else annotation_of(declaration)
        written = None if annotation is None else from_annotation(annotation)
        return isinstance(written, Named) and written.name in ("Array", "Vector")

    def _declares_math(self, node: ast.Node) -> bool:
        around: ast.Node | None = node
        while around is not None:
            scope = self._model.scopes.get(around)
            if scope is not None and scope.named("Math"):
                return True
            around = around.parent
        return False


def _absent_construct(node: ast.Node) -> str | None:
    if isinstance(node, ast.Function):
        if node.is_async:
            return "`async` function"
        return "generator" if node.is_generator else None
    if isinstance(node, (ast.Member, ast.Index, ast.Call)):
        return "`?.` operator" if node.is_optional else None
    if isinstance(node, (ast.Logical, ast.Assignment)):
        return f"`{node.operator}`" if node.operator in ("??", "??=", "**=") else None
    if isinstance(node, ast.Name):
        is_brand_check = node.text.startswith("#") and isinstance(node.parent, ast.Binary)
        return "`in` for a private name" if is_brand_check else None
    if isinstance(node, ast.VariableDefinition):
        return f"`{node.keyword}`" if node.is_using else None
    if isinstance(node, ast.Property):
        if node.kind in ("get", "set"):
            return "accessor in an object literal"
        if node.kind == "spread":
            return "spread"
        return "computed key" if node.is_computed else None
    if isinstance(node, ast.NumberLiteral):
        return "BigInt" if node.text.endswith("n") else None
    if isinstance(node, ast.RegExpLiteral):
        flags = [flag for flag in node.flags if flag not in _REGEXP_FLAGS]
        return f"`{flags[0]}` flag for a regular expression" if flags else None
    if isinstance(node, ast.Template):
        return None if node.tag is None else "tagged template"
    if isinstance(node, ast.ForIn):
        return "`for await`" if node.is_await else None
    if isinstance(node, ast.MetaProperty):
        return f"`{node.text}`"
    return _ABSENT_NODES.get(type(node))


def _declaration_of(model: JsModel, node: ast.Expression) -> ast.Node | None:
    binding = model.binding_of(node) if isinstance(node, ast.Name) else None
    return binding.identifiers[0].parent if binding is not None and binding.identifiers else None


def is_constant(model: JsModel, node: ast.Expression) -> bool:
    """Says whether an ActionScript compiler would know the value, as it must for an optional parameter."""
    node = ast.unparenthesized(node)
    if isinstance(node, ast.Unary):
        return node.operator in _CONSTANT_OPERATORS and is_constant(model, node.operand)
    if isinstance(node, ast.Binary):
        is_foldable = node.operator in _CONSTANT_OPERATORS
        return is_foldable and is_constant(model, node.left) and is_constant(model, node.right)
    if not isinstance(node, ast.Name):
        return _is_literal(node)
    binding = model.binding_of(node)
    if binding is None:
        return node.text in _CONSTANT_GLOBALS
    variable = _declaration_of(model, node)
    return (
        binding.kind is BindingKind.CONST
        and isinstance(variable, ast.Variable)
        and _is_literal(variable.value)
    )


def _is_literal(node: ast.Expression | None) -> bool:
    if isinstance(node, ast.Unary) and node.operator == "-":
        return isinstance(node.operand, ast.NumberLiteral)
    return isinstance(node, (ast.NumberLiteral, ast.StringLiteral, ast.BooleanLiteral, ast.NullLiteral))


def is_captured(binding: Binding) -> bool:
    return any([use.scope.function is not binding.scope.function for use in binding.uses])


def is_in_loop(name: ast.Identifier) -> bool:
    """Says whether one call can come to this declaration more than once."""
    declaration = name.parent
    around = None if declaration is None else declaration.parent
    while around is not None and not isinstance(around, (ast.Loop, ast.Function)):
        around = around.parent
    return isinstance(around, ast.Loop)
