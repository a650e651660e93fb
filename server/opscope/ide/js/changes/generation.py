"""Actions that write members of a JavaScript class: a method that is called but missing, and accessors."""

from collections.abc import Iterator

from opscope.ide.changes.action import Action, ActionKind
from opscope.ide.changes.parameters import parameter_names
from opscope.ide.js.keywords import RESERVED
from opscope.ide.js.navigation.escapes import has_unknown_base
from opscope.inference import listing
from opscope.inference.infer import members_of
from opscope.inference.languages import engine_for
from opscope.inference.values import FunctionValue, Instance
from opscope.semantics.js.model import JsModel
from opscope.syntax import ast
from opscope.syntax.code_style import CodeStyle
from opscope.workspace.workspace import Workspace


def generating_actions(workspace: Workspace, model: JsModel, name: ast.Node) -> Iterator[Action]:
    yield from _accessors(model, CodeStyle(workspace.source(name.path)), name)
    yield from _missing_method(workspace, model, name)


def _accessors(model: JsModel, style: CodeStyle, key: ast.Node) -> Iterator[Action]:
    field = key.parent
    if not isinstance(field, ast.ClassMember) or field.kind != "field" or field.key is not key:
        return
    owner, stored = field.parent, ast.key_text(field.key) or ""
    shown = stored[1:]
    if (
        not isinstance(owner, ast.ClassExpression)
        or not stored.startswith(("#", "_"))
        or not shown.isidentifier()
    ):
        return
    holder = FunctionValue(owner) if field.is_static else Instance(owner)
    if shown in listing.defined_members(engine_for(model), holder, key.path) or has_unknown_base(
        model, holder
    ):
        return
    static = "static " * field.is_static
    getter = style.block(f"{static}get {shown}()", [f"return this.{stored};"])
    setter = style.block(f"{static}set {shown}(value)", [f"this.{stored} = value;"])
    edit = style.at_end_of_class(owner.span, [getter, setter])
    yield Action(f"Generate a getter and a setter for `{stored}`", ActionKind.REWRITE, [edit])


def _missing_method(workspace: Workspace, model: JsModel, name: ast.Node) -> Iterator[Action]:
    access = ast.whole_access(name)
    call = access.parent
    if not isinstance(access, ast.Member) or not isinstance(call, ast.Call) or call.callee is not access:
        return
    values = engine_for(model).value_of(access.receiver)
    owner = values[0].constructor if values and isinstance(values[0], Instance) else None
    if not isinstance(owner, ast.ClassExpression) or model.program.model_at(owner).unit.syntax_problems:
        return
    if not has_unknown_base(model, values[0]) and all(
        member.name != access.name.text for member in members_of(model, access.receiver)
    ):
        style = CodeStyle(workspace.source(owner.path))
        method = style.block(f"{access.name.text}({', '.join(parameter_names(call, RESERVED))})", [])
        title = f"Generate the method `{access.name.text}`"
        yield Action(title, ActionKind.FIX, [style.at_end_of_class(owner.span, [method])])
