"""The rules on types, argument counts and members in JavaScript."""

from opscope.rules.registry import JAVASCRIPT, RuleContext, also, rule
from opscope.semantics.js.model import JsModel
from opscope.semantics.model import FileModel
from opscope.source.diagnostic import Severity


@rule("jsdoc-mismatch", on=FileModel, severity=Severity.WARNING, strict_only=True, languages=JAVASCRIPT)
def jsdoc_mismatch(ctx: RuleContext, model: JsModel) -> None:
    """Finds JavaScript that disagrees with the types in its JSDoc.

    It makes the checks of `incompatible-type`, `argument-count`, `not-callable` and `unknown-member`, where
    the finding rests on a comment. That is a warning, since it may be the comment that is wrong. So is what
    rests on a package's `.d.ts` file, unless the file asks for checks with `// @ts-check` or `checkJs`.
    Without those, a member that is only tested for, or that a subclass may have, is left alone.

    Bad: `/** @param {number} n */ function twice(n) {} twice("2");`. Good: `twice(2)`.
    """
    _report(ctx, model)


@also("incompatible-type", on=FileModel, languages=JAVASCRIPT)
@also("argument-count", on=FileModel, languages=JAVASCRIPT)
@also("not-callable", on=FileModel, languages=JAVASCRIPT)
@also("missing-return", on=FileModel, languages=JAVASCRIPT)
@also("unknown-import", on=FileModel, languages=JAVASCRIPT)
@also("unknown-member", on=FileModel, languages=JAVASCRIPT)
def _report(ctx: RuleContext, model: JsModel) -> None:
    # Here, so that a run on ActionScript does not load JavaScript's types.
    from opscope.rules.js.type_checks.run import findings_in

    if ctx.is_strict:
        for found in ctx.shared(findings_in):
            if found.rule == ctx.rule_name:
                ctx.report(found.span, None, found.message, found.help, found.related)
