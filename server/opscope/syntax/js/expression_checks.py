"""The early errors that one expression shows, without looking into its operands."""

import re
from typing import Final

from opscope.syntax import ast
from opscope.syntax.js.early_errors import Context, Reporter
from opscope.syntax.js.patterns import Cover
from opscope.syntax.js.regexp import find_mistake

_ESCAPE: Final = re.compile(
    r"\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|u\{0*(?:10[0-9a-fA-F]{4}|[0-9a-fA-F]{1,5})\}"
    r"|(?P<broken>[xu])|(?P<octal>0[0-9]|[1-9])|[\s\S])"
)
_LEADING_ZERO: Final = re.compile(r"0[0-9]")
_NAME_START: Final = re.compile(r"[\w$\\]")


def check_expression(report: Reporter, node: ast.Expression, context: Context) -> None:
    if isinstance(node, ast.Name):
        _check_reference(report, node, context)
    elif isinstance(node, ast.StringLiteral):
        _check_string(report, node, context)
    elif isinstance(node, ast.NumberLiteral):
        if context.is_strict and _LEADING_ZERO.match(node.text):
            report.error(node, "in strict code a number cannot start with 0; write octal as `0o17`")
        elif _NAME_START.match(report.text, node.end):
            report.error(node, "a number needs a space before the word that follows")
    elif isinstance(node, ast.Assignment):
        check_target(report, node.target, context, allows_call=node.operator not in ("&&=", "||=", "??="))
    elif isinstance(node, ast.Update):
        check_target(report, node.operand, context, allows_call=True)
    elif isinstance(node, (ast.Binary, ast.Logical)):
        _check_operands(report, node)
    elif isinstance(node, ast.Unary):
        _check_delete(report, node, context)
    elif isinstance(node, ast.ObjectLiteral):
        _check_object(report, node)
    else:
        _check_rarer(report, node, context)


def check_target(report: Reporter, target: ast.Node, context: Context, allows_call: bool = False) -> None:
    """Engines let sloppy code assign to a call, and throw when it runs."""
    if isinstance(target, (ast.ArrayPattern, ast.ObjectPattern)):
        for part in target.children():
            check_target(report, part, context)
    elif isinstance(target, (ast.PatternProperty, ast.DefaultPattern, ast.RestPattern)):
        check_target(report, target.target, context)
    elif isinstance(target, ast.Expression) and not isinstance(target, ast.Elision):
        inner = ast.unparenthesized(target)
        is_call = isinstance(inner, ast.Call) and allows_call and not context.is_strict
        if isinstance(inner, ast.Name):
            report.check_binding(inner, inner.text, context)
        elif not (isinstance(inner, (ast.Member, ast.Index)) or is_call) or _is_optional_chain(inner):
            report.error(target, "only a variable or a property can be assigned to")


def _check_reference(report: Reporter, node: ast.Name, context: Context) -> None:
    parent = node.parent
    if isinstance(parent, ast.Member) and parent.name is node:
        report.check_spelling(node, node.text)
        if node.text.startswith("#") and isinstance(parent.receiver, ast.Super):
            report.error(node, "`super` has no private members")
    elif node.text.startswith("#"):
        is_test = isinstance(parent, ast.Binary) and parent.operator == "in" and parent.left is node
        if not is_test and not (
            isinstance(parent, ast.ClassMember) and parent.key is node and not parent.is_computed
        ):
            report.error(node, "a private name needs an object before it, or `in` after it")
    elif node.text == "arguments" and not context.allows_arguments:
        report.error(node, "a field or a static block has no `arguments`")
    else:
        report.check_name(node, node.text, context)


def _check_string(report: Reporter, node: ast.StringLiteral, context: Context) -> None:
    written = report.source_of(node)
    if written[:1] not in ("'", '"'):
        report.check_spelling(node, node.value)  # A key that is written as a name.
    elif not isinstance(node.parent, ast.JsxAttribute):
        _check_escapes(report, node, written, allows_octal=not context.is_strict)


def _check_escapes(report: Reporter, node: ast.Node, written: str, allows_octal: bool) -> None:
    if "\\" not in written:
        return
    for escape in _ESCAPE.finditer(written):
        if escape["broken"]:
            report.error(node, f"`{escape[0]}` is not followed by a valid character code")
        elif escape["octal"] and not allows_octal:
            report.error(node, "strict code and templates cannot have octal escapes")


def _check_operands(report: Reporter, node: ast.Binary | ast.Logical) -> None:
    if node.operator == "**" and isinstance(node.left, (ast.Unary, ast.Await)):
        report.error(node.left, "the left side of `**` needs parentheses here")
    if node.operator == "??":
        for side in (node.left, node.right):
            if isinstance(side, ast.Logical) and side.operator != "??":
                report.error(side, f"`{side.operator}` needs parentheses beside `??`")


def _check_delete(report: Reporter, node: ast.Unary, context: Context) -> None:
    operand = ast.unparenthesized(node.operand)
    if node.operator != "delete":
        return
    if isinstance(operand, ast.Name) and context.is_strict:
        report.error(node, "strict code cannot delete a variable")
    elif isinstance(operand, ast.Member) and operand.name.text.startswith("#"):
        report.error(node, "a private member cannot be deleted")


def _check_object(report: Reporter, node: ast.ObjectLiteral) -> None:
    entries = [entry for entry in node.properties if entry.kind == "value" and not entry.is_computed]
    prototypes = [entry for entry in entries if ast.key_text(entry.key) == "__proto__"]
    for repeated in prototypes[1:]:
        report.error(repeated.key, "an object can set `__proto__` only once")


def _check_rarer(report: Reporter, node: ast.Expression, context: Context) -> None:
    parent = node.parent
    if isinstance(node, Cover):
        report.error(node, node.complaint)
    elif isinstance(node, ast.Super):
        is_called = ast.is_called(node)
        is_receiver = isinstance(parent, (ast.Member, ast.Index)) and parent.receiver is node
        if parent is None or not (is_called or is_receiver) or _is_optional_chain(parent):
            report.error(node, "`super` must be followed by a member or by arguments")
        elif is_called and not context.allows_super_call:
            report.error(
                node, "`super(…)` can be called only in the constructor of a class that extends another"
            )
        elif is_receiver and not context.allows_super_member:
            report.error(node, "`super` can be used only in a method")
    elif isinstance(node, ast.RegExpLiteral):
        mistake = find_mistake(node.pattern, node.flags)
        if mistake is not None:
            report.error(node, f"this regular expression is not valid: {mistake}")
    elif isinstance(node, ast.Template):
        if node.tag is None:
            _check_escapes(report, node, " ".join(node.texts), allows_octal=False)
        elif _is_optional_chain(node.tag):
            report.error(node, "a template cannot follow `?.`")
    elif isinstance(node, ast.New):
        if _is_optional_chain(node.callee) or isinstance(node.callee, ast.ImportCall):
            report.error(node.callee, "`new` cannot be used with this")
    elif isinstance(node, (ast.Yield, ast.Await)):
        if context.in_parameters:
            report.error(node, "a parameter's default cannot wait or yield")
        elif isinstance(node, ast.Await) and not context.is_async:
            report.error(
                node, "`await` can be used only in an async function, or at the top level of a module"
            )
    elif isinstance(node, ast.MetaProperty):
        _check_meta_property(report, node, context)
    elif isinstance(node, ast.ImportCall):
        has_spread = any([isinstance(argument, ast.Spread) for argument in node.arguments])
        if has_spread or not 1 <= len(node.arguments) <= 2:
            report.error(node, "`import()` takes a module, and perhaps options")


def _check_meta_property(report: Reporter, node: ast.MetaProperty, context: Context) -> None:
    if node.text == "new.target":
        if not context.allows_new_target:
            report.error(node, "`new.target` can be used only in a function")
    elif node.text == "import.source":
        if not ast.is_called(node):
            report.error(node, "`import.source` must be called")
    elif node.text != "import.meta":
        report.error(node, "expected `new.target` or `import.meta`")
    elif not report.tree.is_module:
        report.error(node, "`import.meta` can be used only in a module")


def _is_optional_chain(node: ast.Node) -> bool:
    while isinstance(node, (ast.Member, ast.Index, ast.Call)):
        if node.is_optional:
            return True
        node = node.callee if isinstance(node, ast.Call) else node.receiver
    return False
