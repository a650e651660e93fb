"""The fix that gives an object its late fields as it is made: in the constructor, or in the literal."""

from collections.abc import Iterator
from typing import Final

from opscope.ide.cursor import code_between, nodes_around
from opscope.ide.js.changes.inherited import inherited_names
from opscope.ide.js.changes.shape_fix import ShapeFix
from opscope.ide.js.navigation.escapes import has_unknown_base
from opscope.inference import listing, objects
from opscope.inference.languages import engine_for
from opscope.inference.values import FunctionValue, Instance
from opscope.semantics.js.model import JsModel
from opscope.source.edit import Edit, insertion
from opscope.source.span import Span
from opscope.syntax import ast
from opscope.syntax.code_style import CodeStyle
from opscope.syntax.tree import enclosing_function, walk

_MAX_NAMED_FIELDS: Final = 3

_Maker = ast.ObjectLiteral | ast.ClassExpression | ast.Function


def initialisation(model: JsModel, home: Span, stores: list[tuple[Span, str]]) -> ShapeFix | None:
    """`home` is the place of the class or the literal, and `stores` are those that add each field."""
    maker = _maker_at(model, home)
    if maker is None or model.unit.syntax_problems:
        return None
    names = [name for name in dict.fromkeys(name for _, name in stores) if not name.startswith("#")]
    if isinstance(maker, ast.ObjectLiteral):
        taken = {ast.key_text(each.key) or "" for each in maker.properties} | inherited_names(model)
    else:
        paths = {home.path, *(store.path for store, _ in stores)}
        taken = {*_prototype_members(model, maker)}
        taken.update(name for path in paths for name in inherited_names(model.program.model(path)))
    names = [name for name in names if name not in taken]
    edits = _edits(model, maker, names, taken) if names else []
    if not edits:
        return None
    listed = ", ".join(f"`{name}`" for name in names[:_MAX_NAMED_FIELDS])
    listed += f" and {len(names) - _MAX_NAMED_FIELDS} more" if len(names) > _MAX_NAMED_FIELDS else ""
    return ShapeFix(
        f"Initialise {listed} in the {'literal' if isinstance(maker, ast.ObjectLiteral) else 'constructor'}",
        f"`in` and `Object.keys` will always find {'it' if len(names) == 1 else 'them'}; "
        "JSON may change its order",
        edits,
    )


def _maker_at(model: JsModel, home: Span) -> _Maker | None:
    for node in nodes_around(model, home.path, home.start):
        if isinstance(node, ast.ObjectLiteral) and node.span == home:
            return node
        if isinstance(node, ast.ClassExpression | ast.Function) and home.start == (node.name or node).start:
            is_method = isinstance(node.parent and node.parent.parent, ast.ClassMember)
            if not is_method:
                return node
    return None


def _prototype_members(model: JsModel, maker: ast.ClassExpression | ast.Function) -> Iterator[str]:
    engine, instance = engine_for(model), Instance(maker)
    for holder in objects.chain_of(engine, instance):
        if not isinstance(holder, Instance):
            yield from listing.defined_members(engine, holder, maker.path)


def _edits(model: JsModel, maker: _Maker, names: list[str], inherited: set[str]) -> list[Edit]:
    style = CodeStyle(model.tree.source)
    if isinstance(maker, ast.ObjectLiteral):
        return _in_literal(model, style, maker, names)
    lines = [f"this.{name} = undefined;" for name in names]
    watched = [*names, *inherited]  # An accessor may set the fields too.
    if isinstance(maker, ast.Function):
        return _in_constructor(style, maker, watched, lines)
    if _may_be_set_earlier(model, maker, watched):
        return []
    constructor = _constructor_of(maker)
    if constructor is not None:
        return _in_constructor(style, constructor, watched, lines)
    if maker.base is None:
        return [style.at_end_of_class(maker.span, [style.block("constructor()", lines)])]
    block = style.block("constructor(...args)", ["super(...args);", *lines])
    return [style.at_end_of_class(maker.span, [block])]


def _in_literal(model: JsModel, style: CodeStyle, literal: ast.ObjectLiteral, names: list[str]) -> list[Edit]:
    if any(
        each.kind == "spread" or each.is_computed or ast.key_text(each.key) == "__proto__"
        for each in literal.properties
    ):
        return []  # It may have the field already.
    entries, brace = [f"{name}: undefined" for name in names], literal.end - 1
    if not literal.properties:
        return [insertion(literal.path, literal.start + 1, f" {', '.join(entries)} ")]
    last = literal.properties[-1]
    # The value may be in parentheses, which its span leaves out.
    code = code_between(model.tree, last.start, brace).rstrip()
    end, has_comma = last.start + len(code), code.endswith(",")
    if not style.starts_line(last.start):
        added = f" {', '.join(entries)}," if has_comma else f", {', '.join(entries)}"
        return [insertion(literal.path, end, added)]
    lines = style.below([f"{entry}," for entry in entries], style.indent_at(last.start))
    rest = Span(literal.path, end, style.end_of_statement(end))
    comment = style.source.text[rest.start : rest.end]
    return [Edit(rest, comment + lines if has_comma else f",{comment}{lines.removesuffix(',')}")]


def _in_constructor(
    style: CodeStyle, function: ast.Function, names: list[str], lines: list[str]
) -> list[Edit]:
    """Puts the lines before the first statement that may read the fields, set them, or return."""
    body = function.body
    if body is None or style.source.text[body.start] != "{":
        return []
    if any(_returns_another_object(node, function) for node in walk(body)):
        return []
    statements = body.body
    count = next((n for n, each in enumerate(statements) if _must_follow(each, names)), len(statements))
    if any(_precedes_this(node) for each in statements[count:] for node in walk(each)):
        return []
    anchor = statements[count - 1].end if count else body.start + 1
    is_open = count > 0 and style.source.text[anchor - 1] != ";"
    if style.source.line_of(body.start) == style.source.line_of(body.end - 1):
        end = "" if statements else " "
        return [insertion(body.path, anchor, f"{';' * is_open} {' '.join(lines)}{end}")]
    endings = {style.source.text[n.end - 1] for n in walk(body) if isinstance(n, ast.ExpressionStatement)}
    if endings and ";" not in endings:
        following = style.source.text[statements[count].start] if count < len(statements) else "}"
        lines = lines if following in "([`+-/" else [line.removesuffix(";") for line in lines]
    own_lines = [each.start for each in statements if style.starts_line(each.start)]
    indent = style.indent_at(own_lines[0]) if own_lines else style.indent_at(body.start) + style.step
    return [insertion(body.path, style.end_of_statement(anchor), style.below(lines, indent))]


def _returns_another_object(node: ast.Node, function: ast.Function) -> bool:
    if not isinstance(node, ast.Return) or enclosing_function(node) is not function:
        return False
    return node.value is not None and not isinstance(node.value, ast.This | ast.New)


def _must_follow(statement: ast.Node, names: list[str]) -> bool:
    nodes = list(walk(statement))
    if any(isinstance(node, ast.Return) for node in nodes) and not any(map(_precedes_this, nodes)):
        return True
    return any(_may_reach(node, names) for node in nodes)


def _precedes_this(node: ast.Node) -> bool:
    """There is no instance before `super()`, nor before the `return new F()` of a call without `new`."""
    if isinstance(node, ast.Return):
        return isinstance(node.value, ast.New)
    return isinstance(node, ast.Call) and isinstance(node.callee, ast.Super)


def _may_reach(node: ast.Node, names: list[str]) -> bool:
    """Says whether this is a `this` through which the fields may be used."""
    if not isinstance(node, ast.This | ast.Super):
        return False
    parent = node.parent
    if isinstance(parent, ast.Member):
        return ast.is_called(parent) or parent.name.text in names
    is_test = isinstance(parent, ast.Binary) and parent.operator == "instanceof"
    return isinstance(node, ast.This) and not is_test


def _may_be_set_earlier(model: JsModel, maker: ast.ClassExpression, names: list[str]) -> bool:
    """Bases and the initialisers of fields run first, and `undefined` would replace what they set."""
    if has_unknown_base(model, Instance(maker)):
        return True
    earlier: list[ast.Node] = []
    pending: list[ast.Node] = [maker]
    for owner in pending:
        if not isinstance(owner, ast.ClassExpression):
            earlier.append(owner)
            continue
        fields = [
            each for each in owner.members if isinstance(each, ast.ClassMember) and each.kind == "field"
        ]
        if any(ast.key_text(each.key) in names for each in fields):
            return True
        earlier += [each for each in fields if not isinstance(each.value, ast.FunctionExpression)]
        earlier += ast.present([None if owner is maker else _constructor_of(owner)])
        for base in () if owner.base is None else engine_for(model).value_of(owner.base):
            if not isinstance(base, FunctionValue):
                return True
            pending += [] if base.node in pending else [base.node]
    return any(_may_reach(node, names) for each in earlier for node in walk(each))


def _constructor_of(owner: ast.ClassExpression) -> ast.Function | None:
    for member in owner.members:
        is_constructor = isinstance(member, ast.ClassMember) and member.kind == "constructor"
        if is_constructor:
            return next((node for node in walk(member) if isinstance(node, ast.Function)), None)
    return None
