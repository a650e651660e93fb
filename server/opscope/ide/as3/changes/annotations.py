"""The action that writes an inferred type as an annotation."""

from collections.abc import Iterator

from opscope.declarations.model import Access
from opscope.ide.as3.advice import inferred_annotation
from opscope.ide.changes.action import Action, ActionKind
from opscope.inference.infer import values_of
from opscope.inference.values import UNDEFINED
from opscope.semantics.model import FileModel, Use
from opscope.semantics.symbols import Symbol
from opscope.source.edit import Edit
from opscope.syntax import ast


def annotating_actions(model: FileModel, name: ast.Node) -> Iterator[Action]:
    declaration = name.parent
    if not isinstance(name, ast.Identifier) or not isinstance(declaration, ast.Variable | ast.Parameter):
        return
    # Other files may store into a field or call a method, with values that inference has not seen.
    holder = declaration.parent
    exposed = holder.name if isinstance(holder, ast.Function) else name
    symbol = None if exposed is None else model.declared.get(exposed)
    is_private = symbol is not None and (symbol.is_local or symbol.declaration.access is Access.PRIVATE)
    annotation = (
        inferred_annotation(model, name) if is_private and _sees_all_values(model, name, symbol) else None
    )
    if annotation is not None and not annotation.caveat:
        edits = [Edit(annotation.span, f":{annotation.type.name}")]
        yield Action(
            f"Declare `{name.text}:{annotation.type.name}`", ActionKind.REWRITE, edits, must_compile=True
        )


def _sees_all_values(model: FileModel, name: ast.Identifier, holder: Symbol | None) -> bool:
    """Says whether inference sees every value.

    It does not if the variable can be read while it is `undefined`, or if its function is passed around.
    """
    uses = [use for use in model.uses.values() if use.resolution.symbol is holder]
    if isinstance(name.parent, ast.Parameter):
        return all(use.use is Use.CALL for use in uses)
    reads = [ast.whole_access(use.name) for use in uses if use.use is not Use.WRITE]
    has_value = isinstance(name.parent, ast.Variable) and (
        name.parent.value is not None or bool(holder and holder.is_local)
    )
    return has_value and all(UNDEFINED not in values_of(model, each) for each in reads)
