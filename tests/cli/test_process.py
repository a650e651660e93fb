"""What only a real process shows: its imports, its terminal, its pipes and its signals."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from opscope.source.depth import MAX_TREE_DEPTH
from tests.support.command import COMMAND, run_opscope
from tests.support.folders import write_files

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX terminals and signals")


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path, {"A.as": "名前();", "B.as": ""})
    return tmp_path


@pytest.mark.parametrize(("format_name", "needs_rich"), [("json", False), ("text", True)])
def test_lint_imports_only_what_it_needs(folder, format_name, needs_rich):
    log = run_opscope("lint", "--format", format_name, cwd=folder, PYTHONPROFILEIMPORTTIME="1").stderr
    modules = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "opscope.cli.lint" in modules
    assert not modules & {"pygls", "lsprotocol", "opscope.lsp", "jinja2"}
    assert ("rich" in modules) == needs_rich


def test_an_ascii_locale(folder):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = run_opscope("lint", cwd=folder, **ascii_only)
    assert (result.returncode, result.stderr) == (1, "")
    assert r"| \u540d\u524d();" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "encoding", "expected"),
    [
        (["lint", "--format", "github"], "cp1252", "file=größe名.js,"),
        (["lint", "--format", "json"], "utf-16", '"diagnostics"'),
        (["explain", "--format", "html"], "utf-16", "<!doctype html>"),
        (["rule", "--markdown"], "cp1252", "…"),
    ],
)
def test_what_programs_read_is_utf8_in_any_locale(tmp_path, arguments, encoding, expected):
    write_files(tmp_path, {"größe名.js": "const n = {};\nn = n.x;"})
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    result = subprocess.run([*COMMAND, *arguments], cwd=tmp_path, env=environment, capture_output=True)
    assert expected in result.stdout.decode("utf-8")


@needs_posix
@pytest.mark.parametrize(("file", "status"), [("A.as", 1), ("B.as", 0)])
def test_a_closed_pipe_changes_nothing(folder, file, status):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "lint", file], cwd=folder, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (status, b"")


@needs_posix
@pytest.mark.parametrize("arguments", [["--version"], ["--help"], ["lint", "--help"], ["lint"]])
def test_output_that_cannot_be_written_is_a_failure(folder, arguments):
    with (folder / "B.as").open("rb") as read_only:
        result = subprocess.run(
            [*COMMAND, *arguments], cwd=folder, stdout=read_only, stderr=subprocess.PIPE, text=True
        )
    assert (result.returncode, result.stderr) == (
        2,
        "opscope: cannot write the output: Bad file descriptor\n",
    )


@needs_posix
def test_closed_streams_change_nothing(folder):
    (folder / "A.as").write_text("")
    result = subprocess.run([*COMMAND, "lint"], cwd=folder, preexec_fn=lambda: os.closerange(1, 3))
    assert result.returncode == 0


def start_on_terminal(folder, **environment):
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    process = subprocess.Popen(
        [*COMMAND, "lint"],
        cwd=folder,
        env=environment,
        stdout=terminal,
        stderr=terminal,
        # A test run in the background has Ctrl-C turned off, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    return process, screen


def read_to_end(process, screen):
    shown = b""
    with suppress(OSError):  # How Linux says that the terminal was closed.
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    process.wait()
    return shown.decode()


@needs_posix
def test_colour_and_progress_are_for_a_terminal_only(folder):
    shown = read_to_end(*start_on_terminal(folder))
    assert "Checking" in shown
    assert "\x1b[31m" in shown
    assert "\x1b[31m" not in read_to_end(*start_on_terminal(folder, NO_COLOR="1"))
    piped = run_opscope("lint", cwd=folder)
    assert piped.stderr == ""
    assert "\x1b" not in piped.stdout


@needs_posix
def test_ctrl_c_does_not_wait_for_the_analysis(folder):
    write_files(folder, {"B.as": "var a = [" + "1, " * 300_000 + "];"})
    process, screen = start_on_terminal(folder)
    shown = ""
    while "Checking" not in shown:
        shown += os.read(screen, 4096).decode(errors="replace")
    process.send_signal(signal.SIGINT)
    shown += read_to_end(process, screen)
    assert process.returncode == -signal.SIGINT
    assert "Traceback" not in shown
    assert shown.rfind("\x1b[?25h") > shown.rfind("\x1b[?25l"), "the cursor is left hidden"


# Each takes a number of levels, and gives a function body that is about that deep.
NESTINGS = {
    "sum": lambda levels: "return " + "n + " * levels + "n;",
    "else-if": lambda levels: "if (n) n++; else " * levels + "n--;",
    "parentheses": lambda levels: "return " + "(" * levels + "n" + ")" * levels + ";",
    "calls": lambda levels: "return " + "f(" * levels + "n" + ")" * levels + ";",
    "blocks": lambda levels: "{" * levels + "}" * levels,
    "arrays": lambda levels: "return " + "[" * levels + "]" * levels + ";",
}


@pytest.mark.parametrize("command", ["lint", "explain"])
@pytest.mark.parametrize("nesting", NESTINGS)
def test_the_deepest_tree_does_not_overflow_the_stack(tmp_path, command, nesting):
    """Compiled code would crash the process, so this cannot run in the tests' own."""
    write_files(tmp_path, {"A.as": f"function f(n:int):* {{ {NESTINGS[nesting](MAX_TREE_DEPTH - 10)} }}"})
    result = run_opscope(command, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "syntax error" not in result.stdout


def test_a_deeper_tree_is_refused(tmp_path):
    write_files(tmp_path, {"A.as": f"function f(n:int):* {{ {NESTINGS['sum'](MAX_TREE_DEPTH * 10)} }}"})
    result = run_opscope("lint", cwd=tmp_path)
    assert result.returncode == 1
    assert "levels deep" in result.stdout


@pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux's /proc, and two cores"
)
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_the_workers_end_with_lint(tmp_path, ending):
    function = "function f%d(a:int):int { return a + 1; }\n"
    write_files(tmp_path, {name: "".join(function % n for n in range(40_000)) for name in ("A.as", "B.as")})
    with subprocess.Popen([*COMMAND, "lint", "--no-cache"], cwd=tmp_path, stdout=subprocess.PIPE) as run:
        workers = []
        while len(workers) < 2:
            assert run.poll() is None
            lists = Path(f"/proc/{run.pid}/task").glob("*/children")
            children = [Path("/proc", child) for each in lists for child in each.read_text().split()]
            workers = [each for each in children if b"spawn_main" in (each / "cmdline").read_bytes()]
        run.send_signal(ending)
        # The output ends only when all who hold it have ended.
        assert run.communicate(timeout=60)[0] == b""


def test_a_project_with_no_javascript_does_not_load_its_parser_or_its_types(tmp_path):
    (tmp_path / "Ship.as").write_text("package { public class Ship {} }")
    program = "import sys; from opscope.cli.main import main\ntry: main()\nfinally: print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", program, "lint"], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.stdout.startswith("Checked 1 file")
    slow_to_load = ("opscope.syntax.js", "opscope.declarations.js.model", "opscope.workspace.js")
    assert [name for name in run.stdout.split() if name.startswith(slow_to_load)] == []
