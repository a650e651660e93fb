"""Over a raw pipe, since pytest-lsp's client is pygls too and would share its faults."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from opscope.lsp.progress import REPORT_SECONDS

pytestmark = pytest.mark.timeout(60)


class Pipe:
    def __init__(self, process, folder):
        self.process = process
        self.folder = folder

    def write(self, body, header=b"Content-Length"):
        self.process.stdin.write(b"%s: %d\r\n\r\n%s" % (header, len(body), body))
        self.process.stdin.flush()

    def send(self, method, params=None, **rest):
        self.write(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **rest}).encode())

    def read(self):
        name, length = self.process.stdout.readline().split(b": ")
        assert name == b"Content-Length"
        while self.process.stdout.readline().strip():
            pass
        return json.loads(self.process.stdout.read(int(length)))

    def ask(self, method, params=None):
        self.send(method, params, id=method)
        while (message := self.read()).get("id") != method:
            assert message["method"] == "textDocument/publishDiagnostics"
        return message

    def initialize(self):
        return self.ask("initialize", {"capabilities": {}})

    def uri(self, name):
        return (self.folder / name).as_uri()

    def open(self, name, text):
        document = {"uri": self.uri(name), "languageId": "actionscript", "version": 1, "text": text}
        self.send("textDocument/didOpen", {"textDocument": document})

    def change(self, name, version, **change):
        document = {"uri": self.uri(name), "version": version}
        self.send("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})

    def at(self, name, line, character):
        return {"textDocument": {"uri": self.uri(name)}, "position": {"line": line, "character": character}}

    def pushed(self):
        params = self.read()["params"]
        return params["uri"].rpartition("/")[2], params["version"], [d["code"] for d in params["diagnostics"]]

    def wait_for_stall(self):
        while not (self.folder / "stalled").exists():
            time.sleep(0.01)

    def release(self):
        (self.folder / "stalled").unlink()


@pytest.fixture
def pipe(tmp_path):
    command = [sys.executable, str(Path(__file__).with_name("staged_server.py"))]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Pipe(process, tmp_path)
        process.kill()


def test_every_bad_request_gets_its_error(pipe):
    assert pipe.ask("textDocument/hover", pipe.at("a.as", 0, 0))["error"]["code"] == -32002
    pipe.initialize()
    assert pipe.ask("textDocument/hover", {"position": "here"})["error"]["code"] == -32602
    assert pipe.ask("no/such")["error"]["code"] == -32601
    assert pipe.ask("test/unserialisable")["error"]["code"] == -32603
    assert pipe.initialize()["error"]["code"] == -32600
    for body, code in [(b"{oops", -32700), (b"[]", -32600)]:
        pipe.write(body)
        answer = pipe.read()
        assert (answer["id"], answer["error"]["code"]) == (None, code)
    pipe.write(b'{"jsonrpc": "2.0", "id": 1, "method": "shutdown"}', header=b"content-length")
    assert pipe.read() == {"jsonrpc": "2.0", "id": 1, "result": None}
    assert pipe.ask("textDocument/hover", pipe.at("a.as", 0, 0))["error"]["code"] == -32600
    pipe.send("exit")
    assert pipe.process.wait() == 0


def test_exit_without_shutdown_fails_even_during_analysis(pipe):
    pipe.initialize()
    pipe.open("a.as", "// stall")
    pipe.wait_for_stall()
    pipe.send("textDocument/hover", pipe.at("a.as", 0, 0), id=1)
    pipe.send("exit")
    pipe.process.stdout.read()
    pipe.release()
    assert pipe.process.wait() == 1


def test_the_end_of_input_stops_the_server(pipe):
    pipe.initialize()
    pipe.process.stdin.close()
    assert pipe.process.wait() == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to a process")
def test_an_interrupt_stops_an_idle_server(pipe):
    pipe.initialize()
    pipe.process.send_signal(signal.SIGINT)
    assert pipe.process.wait() == -signal.SIGINT


def test_prints_and_failures_cost_one_file_at_most(pipe):
    pipe.initialize()
    pipe.open("a.as", "// print // fail")
    assert pipe.pushed() == ("a.as", 1, ["internal-error"])
    pipe.open("b.as", "nope();")
    assert pipe.pushed() == ("b.as", 1, ["unknown-name"])
    pipe.change("a.as", 2, text="")
    assert pipe.pushed() == ("a.as", 2, [])


def test_a_busy_server_cancels_and_drops_what_an_edit_has_overtaken(pipe):
    pipe.initialize()
    pipe.open("a.as", "nope(); // stall")
    pipe.wait_for_stall()
    pipe.send("textDocument/hover", pipe.at("a.as", 0, 0), id=1)
    pipe.send("$/cancelRequest", {"id": 1})
    assert pipe.read()["error"]["code"] == -32800
    pipe.send("textDocument/hover", pipe.at("a.as", 0, 0), id=2)
    pipe.ask("test/futures")
    pipe.change("a.as", 2, text="var n:int;")
    pipe.ask("test/futures")
    pipe.release()
    by_id = {message.get("id"): message for message in (pipe.read(), pipe.read())}
    assert by_id[2]["result"] is None
    assert by_id[None]["params"] == {"uri": pipe.uri("a.as"), "version": 2, "diagnostics": []}


def test_the_edited_file_goes_first_and_hover_waits_for_one_file_only(pipe):
    pipe.initialize()
    pipe.open("a.as", "var n:int;")
    pipe.open("b.as", "")
    assert {pipe.pushed()[0], pipe.pushed()[0]} == {"a.as", "b.as"}
    pipe.change("b.as", 2, text="// stall")
    pipe.wait_for_stall()
    pipe.change("b.as", 3, text="")
    pipe.change("a.as", 2, text="var m:int;")
    pipe.send("textDocument/hover", pipe.at("a.as", 0, 4), id=1)
    pipe.ask("test/futures")
    pipe.release()
    messages = [pipe.read() for _ in range(3)]
    assert [m["params"]["uri"] for m in messages if "params" in m] == [pipe.uri("a.as"), pipe.uri("b.as")]
    assert messages[2].get("id") is None


def test_partial_edits_land_on_the_right_line_and_leave_nothing_behind(pipe):
    assert pipe.initialize()["result"]["capabilities"]["textDocumentSync"]["change"] == 1
    pipe.open("a.as", "/*\f*/\nvar a:int;")
    letter = {"start": {"line": 1, "character": 4}, "end": {"line": 1, "character": 5}}
    for version in range(2, 100):
        pipe.change("a.as", version, range=letter, text="z")
    pipe.send("initialized", {})
    assert pipe.ask("textDocument/hover", pipe.at("a.as", 1, 4))["result"]["contents"]["value"] == "var z:int"
    assert pipe.ask("test/futures")["result"] == 0


def test_a_search_shows_its_progress_and_stops_when_cancelled(pipe):
    pipe.ask("initialize", {"capabilities": {"window": {"workDoneProgress": True}}})
    pipe.send("workspace/symbol", {"query": "a"}, id="search")
    request = pipe.read()
    assert request["method"] == "window/workDoneProgress/create"
    pipe.write(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": None}).encode())
    assert pipe.read()["params"]["value"]["title"] == "Indexing"
    assert pipe.read()["params"]["value"]["percentage"] == 25

    pipe.send("$/cancelRequest", {"id": "search"})
    while (message := pipe.read()).get("id") != "search":
        pass
    assert message["error"]["code"] == -32800
    while pipe.read()["params"]["value"]["kind"] != "end":
        pass
    pipe.open("a.as", "var a;")
    while (message := pipe.read()).get("method") != "textDocument/publishDiagnostics":
        pass
    assert message["params"]["uri"] == pipe.uri("a.as"), "the analysis thread is free again"


def test_a_client_that_offers_no_progress_is_sent_none(pipe):
    pipe.initialize()
    pipe.send("workspace/symbol", {"query": "a"}, id="search")
    pipe.wait_for_stall()
    time.sleep(2 * REPORT_SECONDS)
    pipe.send("$/cancelRequest", {"id": "search"})
    assert pipe.read()["id"] == "search"
