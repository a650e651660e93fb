"""Turns the plain data of the analysis into the protocol's types."""

from collections.abc import Callable
from typing import Final
from urllib.parse import unquote

from lsprotocol import types

from opscope.ide.hover_content import Hover
from opscope.ide.markup import MARKDOWN, PLAIN_TEXT, render_hover
from opscope.lsp.positions import Positions
from opscope.source.diagnostic import Diagnostic, Severity
from opscope.source.span import Span
from opscope.source.text import SourceFile

_SEVERITIES: Final = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.INFO: types.DiagnosticSeverity.Information,
    Severity.HINT: types.DiagnosticSeverity.Hint,
}


class Translator:
    """Says things as one client can take them."""

    def __init__(
        self, capabilities: types.ClientCapabilities, encoding: str, uri_of: Callable[[str], str]
    ) -> None:
        self.positions: Final = Positions(encoding)
        self._uri_of: Final = uri_of
        features = capabilities.text_document or types.TextDocumentClientCapabilities()
        formats = (features.hover and features.hover.content_format) or [types.MarkupKind.PlainText]
        self._hover_kind: Final = formats[0]
        push = features.publish_diagnostics
        self._shows_related: Final = bool(push and push.related_information)

    def hover(self, hover: Hover, source: SourceFile) -> types.Hover:
        style = MARKDOWN if self._hover_kind == types.MarkupKind.Markdown else PLAIN_TEXT
        contents = types.MarkupContent(self._hover_kind, render_hover(hover, style))
        return types.Hover(contents, self.positions.range(source, hover.span))

    def diagnostic(self, found: Diagnostic, sources: dict[str, SourceFile]) -> types.Diagnostic:
        """`sources` holds the files of its span and of its related places."""
        lines = [found.message] if found.help is None else [found.message, f"help: {found.help}"]
        related = [
            types.DiagnosticRelatedInformation(self._location(place.span, sources), place.message)
            for place in found.related
        ]
        if not self._shows_related:
            lines += [_as_note(information) for information in related]
        return types.Diagnostic(
            range=self.positions.range(sources[found.span.path], found.span),
            message="\n".join(lines),
            severity=_SEVERITIES[found.severity],
            code=found.rule,
            source="opscope",
            related_information=related if related and self._shows_related else None,
        )

    def _location(self, span: Span, sources: dict[str, SourceFile]) -> types.Location:
        return types.Location(self._uri_of(span.path), self.positions.range(sources[span.path], span))


def _as_note(information: types.DiagnosticRelatedInformation) -> str:
    location = information.location
    name = unquote(location.uri.rpartition("/")[2])
    return f"note: {information.message} ({name}:{location.range.start.line + 1})"


def message(text: str) -> types.ShowMessageParams:
    # VS Code turns `[label](target)` in a message into a link.
    return types.ShowMessageParams(types.MessageType.Error, text.replace("](", "] ("))
