"""Says where a variable's value comes from, and what a function or a class is called."""

from typing import Final, NamedTuple

from opscope.declarations.js.model import Fixed
from opscope.semantics.js.model import JsModel
from opscope.semantics.js.scopes import Binding, BindingKind
from opscope.semantics.js.types.written import Written
from opscope.syntax import ast

# A longer array literal is a table of data, and not a tuple.
MAX_TUPLE_LENGTH: Final = 16
# No type lists a longer string.
_MAX_LITERAL_LENGTH: Final = 80
_LITERALS: Final = (ast.StringLiteral, ast.NumberLiteral, ast.BooleanLiteral, ast.ArrayLiteral, ast.Template)
_COMPARISONS: Final = ("==", "!=", "===", "!==", "<", ">", "<=", ">=", "in", "instanceof")
_UNARY_RESULTS: Final = {
    "!": "boolean",
    "delete": "boolean",
    "typeof": "string",
    "void": "undefined",
    "+": "number",
}


class Initialiser(NamedTuple):
    """The expression that a variable takes its only value from."""

    value: ast.Expression
    properties: list[str]  # Those that a pattern goes through, outermost first.


def written_type_of(model: JsModel, binding: Binding) -> Written | None:
    """Returns the type that the variable's declaration writes."""
    if not binding.identifiers or binding.kind is BindingKind.FUNCTION or binding.kind is BindingKind.CLASS:
        return None
    return model.written.type_of(binding.identifiers[0])


def keeps_its_type(model: JsModel, binding: Binding) -> bool:
    """Whether the type that the variable's declaration gives it certainly holds for all of its life."""
    written = written_type_of(model, binding)
    # A parameter's comment describes what is passed, and the function may turn that into something else.
    if written is not None and not (written.is_doc and binding.is_parameter):
        return True
    return is_never_reassigned(model, binding) and not _is_setting(binding)


def _is_setting(binding: Binding) -> bool:
    """A `var` is often a setting, whose literal is only a default for other scripts to replace."""
    variable = binding.identifiers[0].parent
    is_literal = isinstance(variable, ast.Variable) and isinstance(variable.value, _LITERALS)
    return is_literal and binding.kind is BindingKind.VAR


def is_never_reassigned(model: JsModel, binding: Binding) -> bool:
    return len(binding.identifiers) == 1 and len(model.flow.writes(binding)) == 1


def declaration_of(model: JsModel, binding: Binding) -> ast.Function | ast.ClassExpression | None:
    """Returns the function or class that declares the name, unless something else is stored in it."""
    parent = binding.identifiers[0].parent if is_never_reassigned(model, binding) else None
    if isinstance(parent, ast.FunctionDefinition):
        return parent.function
    return parent if isinstance(parent, (ast.Function, ast.ClassExpression)) else None


def initialiser_of(model: JsModel, binding: Binding) -> Initialiser | None:
    """Returns what gives an unannotated variable its type. One that is assigned again has none."""
    if not is_never_reassigned(model, binding):
        return None
    properties: list[str] = []
    target: ast.Node = binding.identifiers[0]
    parent = target.parent
    while isinstance(parent, ast.PatternProperty) and parent.parent is not None:
        name = None if parent.is_computed else ast.key_text(parent.key)
        if name is None:
            return None
        properties.insert(0, name)
        target = parent.parent
        parent = target.parent
    if not isinstance(parent, ast.Variable) or (properties and model.written.type_of(target) is not None):
        return None
    if parent.value is None or _is_setting(binding):
        return None
    return Initialiser(parent.value, properties)


def fixed_type_name(node: ast.Expression) -> str | None:
    """Returns the primitive type or standard class that the expression has whatever its operands are."""
    if isinstance(node, ast.StringLiteral) or (isinstance(node, ast.Template) and node.tag is None):
        return "string"
    if isinstance(node, ast.NumberLiteral):
        return "bigint" if node.text.endswith("n") else "number"
    if isinstance(node, ast.BooleanLiteral) or (
        isinstance(node, ast.Binary) and node.operator in _COMPARISONS
    ):
        return "boolean"
    if isinstance(node, ast.NullLiteral):
        return "null"
    if isinstance(node, ast.RegExpLiteral):
        return "RegExp"
    return _UNARY_RESULTS.get(node.operator) if isinstance(node, ast.Unary) else None


def fixed_term(node: ast.Expression) -> Fixed | None:
    """Returns the same, with the value of a literal."""
    name = fixed_type_name(node)
    if isinstance(node, ast.StringLiteral):
        return Fixed("string", node.value if len(node.value) <= _MAX_LITERAL_LENGTH else None)
    if isinstance(node, ast.BooleanLiteral):
        return Fixed("boolean", "true" if node.value else "false")
    if isinstance(node, ast.NumberLiteral) and name == "number" and node.text.isdecimal():
        return Fixed("number", node.text)
    if isinstance(node, ast.Name) and node.text == "undefined":
        return Fixed("undefined")
    return None if name is None else Fixed(name)


def is_nullish(node: ast.Expression) -> bool:
    return isinstance(node, ast.NullLiteral) or (isinstance(node, ast.Name) and node.text == "undefined")


def has_spread(items: list[ast.Expression]) -> bool:
    return any([isinstance(each, ast.Spread) for each in items])


def may_prove_subtype(test: ast.Expression) -> bool:
    """Whether a test may show that a value is of a subtype, and not just which member of a union it is."""
    test = ast.unparenthesized(test)
    if isinstance(test, ast.Logical):
        return may_prove_subtype(test.left) or may_prove_subtype(test.right)
    if isinstance(test, ast.Call):
        return any([isinstance(each, ast.Name) for each in test.arguments])
    return isinstance(test, ast.Binary) and test.operator in ("instanceof", "in")


def required_specifier(call: ast.Call) -> str | None:
    """Returns the string of `require("…")`."""
    if not isinstance(call.callee, ast.Name) or call.callee.text != "require" or len(call.arguments) != 1:
        return None
    argument = call.arguments[0]
    return argument.value if isinstance(argument, ast.StringLiteral) else None
