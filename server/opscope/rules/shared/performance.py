"""Code that an engine runs slowly. Each cause is reported once, with the sites that it affects.

These rules are off by default, so each loads its engine only when it runs.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from opscope.rules.as3.flow import Nesting
from opscope.rules.registry import JAVASCRIPT, RuleContext, rule
from opscope.rules.wording import counted
from opscope.semantics.js.model import JsModel
from opscope.semantics.model import FileModel
from opscope.source.diagnostic import Related, Severity
from opscope.syntax import ast

if TYPE_CHECKING:
    from opscope.engines.v8.report import Cause, Place, Prediction

# They need the analysis of the whole program, so an editor runs them apart from the others.
SHAPE_RULES: Final = ("megamorphic-access", "inconsistent-key-order", "late-field", "delete-changes-shape")
_MAX_NAMED_SHAPES: Final = 5


@rule("megamorphic-access", on=FileModel, severity=Severity.HINT, default=False, languages=JAVASCRIPT)
def megamorphic_access(ctx: RuleContext, model: JsModel) -> None:
    """Finds a property access that more shapes reach than V8's inline cache holds.

    In optimised code it costs 3 to 5 times a monomorphic one.
    Sites that see the same shapes are reported together.

    Bad: `function id(o) { return o.id; }`, called with objects of five kinds.
    Good: give them the same keys in the same order, or give each kind a function of its own.
    """
    from opscope.engines.v8.predict import predictions_for
    from opscope.engines.v8.report import MEGAMORPHIC

    groups: dict[frozenset[object], list[Prediction]] = {}
    for site in predictions_for(model, ctx.shape_limit):
        if site.state == MEGAMORPHIC and site.name is not None:
            groups.setdefault(frozenset((shape.text, shape.place) for shape in site.shapes), []).append(site)
    for first, *others in groups.values():
        shapes = ", ".join(f"`{shape.text}`" for shape in first.shapes[:_MAX_NAMED_SHAPES])
        more = ", …" if len(first.shapes) > _MAX_NAMED_SHAPES else ""
        advice = (
            first.causes[0].fix if first.causes else "give the objects one shape, or split this code by kind"
        )
        ctx.report(
            first.span,
            None,
            f"`.{first.name}` is likely megamorphic: {shapes}{more}",
            advice,
            _related(others),
        )


@rule("inconsistent-key-order", on=FileModel, severity=Severity.HINT, default=False, languages=JAVASCRIPT)
def inconsistent_key_order(ctx: RuleContext, model: JsModel) -> None:
    """Finds an object that has the keys of another in a different order, where both reach one access.

    Bad: `area({w: 1, h: 2}); area({h: 2, w: 1});`. Good: `area({w: 1, h: 2})` both times.
    """
    from opscope.engines.v8.report import KEY_ORDER

    _report_causes(ctx, model, KEY_ORDER)


@rule("late-field", on=FileModel, severity=Severity.HINT, default=False, languages=JAVASCRIPT)
def late_field(ctx: RuleContext, model: JsModel) -> None:
    """Finds a field that is added after construction, or only sometimes, where an access sees both shapes.

    Bad: `if (admin) user.role = "admin";`. Good: `role: null` in the literal or the constructor.
    """
    from opscope.engines.v8.report import LATE_FIELD

    _report_causes(ctx, model, LATE_FIELD)


@rule("delete-changes-shape", on=FileModel, severity=Severity.HINT, default=False, languages=JAVASCRIPT)
def delete_changes_shape(ctx: RuleContext, model: JsModel) -> None:
    """Finds a `delete` that makes an object a dictionary, where an access sees others that keep the shape.

    Bad: `delete session.token`. Good: `session.token = undefined`.
    """
    from opscope.engines.v8.report import DELETE

    _report_causes(ctx, model, DELETE)


def _report_causes(ctx: RuleContext, model: JsModel, kind: str) -> None:
    """Reports the causes of one kind that lie in this file. The sites that they affect may be in any."""
    from opscope.engines.v8.predict import predictions_around

    affected: dict[Cause, list[Prediction]] = {}
    for site in predictions_around(model, ctx.shape_limit):
        for cause in site.causes:
            if cause.kind == kind and cause.place.span.path == model.unit.path:
                affected.setdefault(cause, []).append(site)
    by_place: dict[Place, tuple[Cause, list[Prediction]]] = {}
    for cause, sites in affected.items():
        by_place.setdefault(cause.place, (cause, []))[1].extend(sites)
    for cause, sites in by_place.values():
        related = _related(sites)
        message = (
            f"{cause.explanation.rstrip('.')}, which gives {counted(len(related), 'site')} another shape"
        )
        ctx.report(cause.place.span, None, message, cause.fix, related)


def _related(sites: list[Prediction]) -> list[Related]:
    return list(dict.fromkeys(Related(site.span, f"likely {site.state}") for site in sites))


@rule("late-bound-in-loop", on=FileModel, severity=Severity.HINT, default=False)
def late_bound_in_loop(ctx: RuleContext, model: FileModel) -> None:
    """Finds a variable with no useful type whose properties a loop looks up at run time.

    Bad: `for each (var ship in fleet) ship.move();`. Good: `for each (var ship:Ship in fleet) ship.move();`.
    """
    groups: dict[object, list[ast.Member]] = {}
    for access in _late_accesses(model):
        groups.setdefault(model.symbol_of(access.receiver) or access, []).append(access)
    for first, *others in groups.values():
        receiver = ".".join(ast.dotted_parts(first.receiver))
        ctx.report(
            first.name.span,
            None,
            f"`{first.name.text}` is bound late on each turn of this loop",
            f"declare `{receiver}` with its class"
            if receiver
            else "store the receiver in a variable of its class",
            [Related(other.name.span, "also bound late") for other in others],
        )


def _late_accesses(model: FileModel) -> Iterator[ast.Member]:
    from opscope.engines.avm2.bindings import bind_sites
    from opscope.engines.avm2.generate import generate_file

    if model.unit.syntax_problems:
        return
    nesting = Nesting()
    for listing in generate_file(model, "asc"):
        sites = bind_sites(model, listing, settles_caches=False)
        for node in dict.fromkeys(site.node for site in sites if site.uses_cache):
            if isinstance(node, ast.Member) and nesting.loops_around(node):
                declared = model.type_of(node.receiver)
                if declared.is_untyped or declared.builtin == "Object":
                    yield node
