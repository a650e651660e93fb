"""The one diagnostic type behind the editor and every `lint` format."""

from enum import Enum
from typing import NamedTuple

from opscope.source.span import Span


class Severity(Enum):
    ERROR = "error"
    WARNING = "warning"
    INFO = "info"
    HINT = "hint"


class Related(NamedTuple):
    """Another place that explains a diagnostic, such as the earlier of two definitions."""

    span: Span
    message: str


class Diagnostic(NamedTuple):
    span: Span
    severity: Severity
    rule: str
    code: int | None  # ASC's number for the same finding.
    message: str
    help: str | None = None
    related: tuple[Related, ...] = ()
