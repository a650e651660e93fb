import os
import subprocess
import sys

import pytest
from lsprotocol import types

from opscope.lsp.documents import file_path
from opscope.lsp.positions import Positions
from opscope.lsp.to_lsp import message
from opscope.source.text import SourceFile


@pytest.mark.parametrize(
    ("text", "line", "character", "offset"),
    [
        ("abc", 0, 3, 3),
        ("abc", 0, 99, 3),
        ("abc", 7, 0, 3),
        ("a\r\nb", 0, 2, 1),
        ("a\rb", 1, 1, 3),
        ("a\fb\ncd", 1, 0, 4),
        ("🚀b", 0, 1, 0),
        ("\ud83db", 0, 1, 1),
    ],
)
def test_edge_positions(text, line, character, offset):
    assert Positions("utf-16").offset(SourceFile("a", text), types.Position(line, character)) == offset


def test_the_end_of_the_text_is_on_its_last_line():
    assert Positions("utf-16").position(SourceFile("a", "abc"), 3) == types.Position(0, 3)


def test_spellings_of_a_uri():
    assert file_path("file:///C:/a%20b/A.as") == file_path("file:///c%3A/a b/x/../A.as")
    assert file_path("file://localhost/a/A.as") == file_path("file:/a/A.as")
    assert file_path("untitled:Untitled-1") is None


@pytest.mark.skipif(sys.platform == "win32", reason="file names there are not bytes")
def test_a_name_that_is_not_utf8_survives():
    assert os.fsencode(file_path("file:///caf%E9.as")) == b"/caf\xe9.as"


def test_a_message_holds_no_link():
    assert "](" not in message("no such library: [a](b)").message


def test_the_features_need_no_protocol_package():
    program = "import sys, opscope.ide.markup, opscope.cli.lint; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert not {"pygls", "lsprotocol"} & set(loaded.stdout.split())
