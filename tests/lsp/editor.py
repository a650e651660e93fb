"""An editor for tests: pytest-lsp's client, with the waiting that it lacks."""

import asyncio
import sys
from urllib.parse import unquote

from lsprotocol import types
from pytest_lsp import client_capabilities

SERVER_COMMAND = [sys.executable, "-c", "from opscope.cli.main import main; main()", "serve", "--stdio"]
PATIENCE_SECONDS = 30


class Editor:
    def __init__(self, client, root):
        self.client = client
        self.root = root
        self.capabilities = None  # The server's.
        self._version = 0

    async def start(self, profile="visual-studio-code", settings=None):
        capabilities = client_capabilities(profile) if isinstance(profile, str) else profile
        folders = [types.WorkspaceFolder(self.root.as_uri(), "root")]
        params = types.InitializeParams(
            capabilities, workspace_folders=folders, initialization_options=settings
        )
        self.capabilities = (await self.client.initialize_session(params)).capabilities

    def uri(self, name):
        return name if ":" in name else (self.root / name).as_uri()

    def name_of(self, uri):
        return unquote(uri.removeprefix(f"{self.root.as_uri()}/"))

    def at(self, name, text):
        """The document and the position at which the text first stands in the file on disk."""
        content = (self.root / name).read_text()
        *lines, before = content[: content.index(text)].split("\n")
        codec, size = self._codec()
        return self.identifier(name), types.Position(len(lines), len(before.encode(codec)) // size)

    def text_in(self, uri, place):
        line = (self.root / self.name_of(uri)).read_text().split("\n")[place.start.line]
        codec, size = self._codec()
        return line.encode(codec)[place.start.character * size : place.end.character * size].decode(codec)

    def _codec(self):
        return ("utf-8", 1) if self.capabilities.position_encoding == "utf-8" else ("utf-16-le", 2)

    def open(self, name, text=None, language="actionscript"):
        text = (self.root / name).read_bytes().decode() if text is None else text
        item = types.TextDocumentItem(self.uri(name), language, 0, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def edit(self, name, text):
        self._version += 1
        document = types.VersionedTextDocumentIdentifier(self._version, self.uri(name))
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self, name):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.identifier(name)))

    def configure(self, **settings):
        self.client.workspace_did_change_configuration(
            types.DidChangeConfigurationParams({"opscope": settings})
        )

    async def hover(self, name, line, character):
        params = types.HoverParams(self.identifier(name), types.Position(line, character))
        return await self.client.text_document_hover_async(params)

    async def pull(self, name):
        params = types.DocumentDiagnosticParams(self.identifier(name))
        return await self.client.text_document_diagnostic_async(params)

    async def expect(self, name, *rules):
        """Waits until the diagnostics pushed for the file are of just these rules, and returns them."""

        def pushed():
            found = self.client.diagnostics.get(self.uri(name))
            return None if found is None else tuple(diagnostic.code for diagnostic in found)

        await self.until(pushed, rules)
        return self.client.diagnostics[self.uri(name)]

    async def until(self, observe, expected):
        deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
        while observe() != expected and asyncio.get_running_loop().time() < deadline:
            await asyncio.sleep(0.01)
        assert observe() == expected, f"{observe()} is not {expected}"

    def identifier(self, name):
        return types.TextDocumentIdentifier(self.uri(name))
