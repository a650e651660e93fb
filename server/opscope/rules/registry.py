"""What a rule is, and how one is declared."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, TypeVar, cast

from opscope.rules.advice import Advice
from opscope.semantics.model import FileModel
from opscope.semantics.mxml.model import Instance, MarkupModel, Setting
from opscope.source.diagnostic import Diagnostic, Fix, Related, Severity
from opscope.source.language import Semantics
from opscope.source.span import Span

Shared = TypeVar("Shared")


class RuleContext:
    """What a check sees, and where it reports. It knows nothing of output."""

    def __init__(
        self,
        model: FileModel,
        is_strict: bool,
        shape_limit: int,
        rule: "Rule",
        severity: Severity,
        memo: dict[object, Any],
    ) -> None:
        """Prepares one rule for one file. `memo` is the same for all the rules that check that file."""
        self.model: Final = model
        self.rule_name: Final = rule.name
        self._memo: Final = memo
        self.is_strict: Final = is_strict
        self.shape_limit: Final = shape_limit  # How many shapes an inline cache holds.
        self.found: Final[list[Diagnostic]] = []
        self._rule: Final = rule
        self._severity: Final = severity

    def shared(self, analysis: Callable[[FileModel], Shared]) -> Shared:
        """Runs an analysis that several rules report from, once for the file."""
        if analysis not in self._memo:
            self._memo[analysis] = analysis(self.model)
        return cast(Shared, self._memo[analysis])

    def report(
        self,
        span: Span,
        code: int | None,
        message: str,
        help: str | Advice | None = None,
        related: Related | list[Related] | None = None,
        *,
        stops_build: bool = True,
        fix: Fix | None = None,
        missing_name: Span | None = None,
    ) -> None:
        """Records a finding. One that the compiler only warns of is at most a warning.

        A fix comes as part of the help that describes it, or else as `fix`.
        """
        assert code is None or code in self._rule.codes, "a rule's page lists all of its numbers"
        places = (related,) if isinstance(related, Related) else tuple(related or ())
        is_lowered = self._severity is Severity.ERROR and not stops_build
        severity = Severity.WARNING if is_lowered else self._severity
        help_text: str | None
        if isinstance(help, Advice):
            help_text = help.text
            fix = fix or help.fix
        else:
            help_text = help
        fixes: tuple[Fix, ...] = () if fix is None else (fix,)
        self.found.append(
            Diagnostic(span, severity, self._rule.name, code, message, help_text, places, fixes, missing_name)
        )


ACTIONSCRIPT: Final = (Semantics.ACTIONSCRIPT,)
JAVASCRIPT: Final = (Semantics.JAVASCRIPT,)
BOTH: Final = (Semantics.ACTIONSCRIPT, Semantics.JAVASCRIPT)

_MARKUP_SUBJECTS: Final = (MarkupModel, Instance, Setting)

Check = Callable[[RuleContext, Any], None]
CheckT = TypeVar("CheckT", bound=Check)

# A rule's checks may lie in several modules, and any of those may be imported first.
CHECKS: Final[dict[str, list[tuple[tuple[type, ...], tuple[Semantics, ...], Check]]]] = {}


class Rule:
    def __init__(
        self, name: str, severity: Severity, codes: tuple[int, ...], is_default: bool, is_strict_only: bool
    ) -> None:
        self.name: Final = name
        self.severity: Final = severity
        self.codes: Final = codes  # The numbers that ASC has for its findings.
        self.is_default: Final = is_default
        self.is_strict_only: Final = is_strict_only
        self.checks: Final = CHECKS.setdefault(name, [])  # The first has the rule's page.

    @property
    def documentation(self) -> str:
        """Returns the rule's page as Markdown, whose first line is a summary.

        It is read from the source, as mypyc drops docstrings.
        """
        check = self.checks[0][2]
        return _docstrings(check.__module__)[check.__name__]

    @property
    def languages(self) -> list[Semantics]:
        return [each for each in BOTH if any(each in languages for _, languages, _ in self.checks)]

    @property
    def is_for_markup(self) -> bool:
        return all([each in _MARKUP_SUBJECTS for classes, _, _ in self.checks for each in classes])

    @property
    def summary(self) -> str:
        return self.documentation.partition("\n")[0]


RULES: Final[dict[str, Rule]] = {}


@cache
def _docstrings(module: str) -> dict[str, str]:
    import ast
    from importlib.resources import files

    package, _, name = module.rpartition(".")
    definitions = ast.parse(files(package).joinpath(f"{name}.py").read_bytes()).body
    return {
        each.name: ast.get_docstring(each) or "" for each in definitions if isinstance(each, ast.FunctionDef)
    }


def rule(
    name: str,
    on: type | tuple[type, ...],
    codes: tuple[int, ...] = (),
    severity: Severity = Severity.ERROR,
    default: bool = True,
    strict_only: bool = False,
    languages: tuple[Semantics, ...] = ACTIONSCRIPT,
) -> Callable[[CheckT], CheckT]:
    """Declares a rule. The function's docstring is its page in the manual.

    `on` is what the function is called with: nodes of a class, each `NameUse` but the reads of locals, each
    `Conversion`, or the `FileModel` once. In MXML it may also be each `Instance`, each `Setting`, or the
    `MarkupModel`.
    """

    def register(check: CheckT) -> CheckT:
        RULES[name] = Rule(name, severity, codes, default, strict_only)
        RULES[name].checks.insert(0, (_as_tuple(on), languages, check))
        return check

    return register


def also(
    name: str, on: type | tuple[type, ...], languages: tuple[Semantics, ...] = ACTIONSCRIPT
) -> Callable[[CheckT], CheckT]:
    """Adds a check to a rule whose fault shows in more than one kind of place, or in both languages."""

    def register(check: CheckT) -> CheckT:
        CHECKS.setdefault(name, []).append((_as_tuple(on), languages, check))
        return check

    return register


def _as_tuple(on: type | tuple[type, ...]) -> tuple[type, ...]:
    return on if isinstance(on, tuple) else (on,)
