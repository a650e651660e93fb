"""The state of the server between `initialize` and `shutdown`."""

from collections.abc import Callable
from pathlib import Path
from typing import Final, TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from opscope.lsp import to_lsp
from opscope.lsp.diagnostics import Reporter
from opscope.lsp.documents import Document, Documents, file_path
from opscope.lsp.settings import Settings, read_settings, section_of
from opscope.lsp.worker import Worker
from opscope.project.errors import ProjectError
from opscope.project.project import Options
from opscope.source.text import SourceFile
from opscope.workspace.workspace import Workspace

Answer = TypeVar("Answer")


class Session:
    def __init__(self, server: LanguageServer, options: Options, params: types.InitializeParams) -> None:
        self._server: Final = server
        self._base_options: Final = options
        root = [params.root_uri] if params.root_uri else []
        self._folders = _folders([folder.uri for folder in params.workspace_folders or []] or root)
        self.settings = Settings(options)
        self.documents: Final = Documents(self._folders[0] if self._folders else Path.cwd())
        encoding = types.PositionEncodingKind(server.workspace.position_encoding).value
        self.translator: Final = to_lsp.Translator(params.capabilities, encoding, self.documents.uri_of)
        self._worker: Final = Worker(Workspace(options, self._folders))
        self.reporter: Final = Reporter(server, self.documents, self._worker, self.translator)
        given = params.initialization_options
        self._initial_settings: Final = section_of(given) or (given if isinstance(given, dict) else {})
        self.configure({})

    def update(self, uri: str, version: int, text: str) -> None:
        self._send(self.documents.put(uri, version, text))
        self.reporter.schedule()

    def close(self, document: Document) -> None:
        self.documents.remove(document)
        self._worker.tell(lambda workspace: workspace.close_document(document.path))
        self.reporter.forget(document)
        self.reporter.schedule()

    async def ask_at(
        self,
        uri: str,
        position: types.Position,
        question: Callable[[Workspace, SourceFile, int], Answer | None],
    ) -> Answer | None:
        """Asks about an offset, on the analysis thread. None if an edit overtakes the answer."""
        document = self.documents.get(uri)
        if document is None:
            return None

        def job(workspace: Workspace) -> Answer | None:
            source = workspace.source(document.path)
            try:
                return question(workspace, source, self.translator.positions.offset(source, position))
            except ProjectError:
                return None  # The reporter tells the user, once.

        answer = await self._worker.ask(job)
        return answer if self.documents.is_current(document) else None

    def configure(self, section: dict[str, object]) -> None:
        try:
            merged = self._initial_settings | section
            settings = read_settings(merged, self._base_options, self.documents.home)
        except ProjectError as error:
            self._server.window_show_message(to_lsp.message(f"opscope keeps its earlier settings: {error}"))
            return
        earlier, self.settings = self.settings, settings
        if settings.options != earlier.options:
            self._start_over()

    def change_folders(self, event: types.WorkspaceFoldersChangeEvent) -> None:
        removed = _folders([folder.uri for folder in event.removed])
        added = _folders([folder.uri for folder in event.added])
        self._folders = [folder for folder in self._folders if folder not in removed] + added
        self._start_over()

    def stop(self) -> None:
        self.reporter.stop()
        self._worker.stop()

    def _start_over(self) -> None:
        self._worker.replace_workspace(Workspace(self.settings.options, self._folders))
        for document in self.documents.latest_first():
            self._send(document)
        self.reporter.schedule()

    def _send(self, document: Document) -> None:
        self._worker.tell(lambda workspace: workspace.open_document(document.path, document.text))


def _folders(uris: list[str]) -> list[Path]:
    return [Path(path) for path in map(file_path, uris) if path is not None]
