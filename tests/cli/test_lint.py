import json
import os
from pathlib import Path

import pytest

from opscope.workspace.workspace import Workspace

CLEAN = "trace(1);"
ERROR = "missing();"
WARNING = "function f():void { var spare:int = 1; }"
HOST = 'package { public class Host { include "parts/body.as"; } }'
FRAGMENT = "public function f():void {\nmissing(); }"


def test_json_has_the_fixed_fields(opscope):
    source = 'var speed:int;\n"😀" + sped;'
    [found] = json.loads(opscope("lint", "--format=json", files={"./a b/A.as": source}).stdout)["diagnostics"]
    assert "`sped`" in found.pop("message")
    assert "`speed`" in found.pop("help")
    assert found == {
        "file": "a b/A.as",
        "line": 2,
        "column": 7,
        "end_line": 2,
        "end_column": 11,
        "severity": "error",
        "rule": "unknown-name",
        "code": 1120,
        "related": [],
    }


def test_json_has_related_places(opscope):
    result = opscope("lint", "--format=json", files={"A.as": "function f():void {}\nfunction f():void {}"})
    found = json.loads(result.stdout)["diagnostics"][-1]
    assert [(r["file"], r["line"], r["column"]) for r in found["related"]] == [("A.as", 1, 10)]


@pytest.mark.parametrize(
    ("source", "configured", "arguments", "status"),
    [
        (CLEAN, "warning", [], 0),
        (ERROR, "error", [], 1),
        (WARNING, "error", [], 0),
        (WARNING, "warning", [], 1),
        (WARNING, "error", ["--fail-on", "warning"], 1),
        (WARNING, "warning", ["--fail-on", "error", "--no-cache"], 0),
    ],
)
def test_exit_status(lint, source, configured, arguments, status):
    files = {"A.as": source, "opscope.toml": f"lint.fail-on = '{configured}'"}
    assert lint(*arguments, files=files)[0] == status


def test_select_and_ignore(lint):
    error, warning = "A.as:1 unknown-name", "B.as:1 unused-local"
    assert lint(files={"A.as": ERROR, "B.as": WARNING}) == (1, [error, warning])
    assert lint("--select", "unused-local") == (0, [warning])
    assert lint("--select", "unused-local, unknown-name") == (1, [error, warning])
    assert lint("--ignore", "unused-local", "--ignore", "unknown-name") == (0, [])


def test_configured_severity(lint):
    configuration = "[lint.severity]\nunused-local = 'error'\nunknown-name = 'off'"
    files = {"A.as": ERROR, "B.as": WARNING, "opscope.toml": configuration}
    assert lint(files=files) == (1, ["B.as:1 unused-local"])


def test_mode(lint):
    assert lint(files={"A.as": 'var n:int = "1";'})[0] == 1
    assert lint("--mode", "standard") == (0, [])


@pytest.mark.parametrize(("flags", "severity"), [(0x05, "error"), (0x04, "warning")])
def test_a_missing_member_is_no_error_if_a_library_leaves_its_interface_unsealed(opscope, flags, severity):
    library = (Path(__file__).parents[1] / "project/library/fixtures/fleet.abc").read_bytes()
    # The header of `Dockable`: its name, no base, and the flags, of which 0x01 is `sealed`.
    header = bytes([0x0C, 0x00, 0x05])
    assert library.count(header) == 1
    files = {
        "fleet.abc": library.replace(header, header[:2] + bytes([flags])),
        "A.as": "import fleet.Dockable; var ship:Dockable; ship.sink();",
    }
    result = opscope("lint", "--format=json", "--library", "fleet.abc", files=files)
    [found] = json.loads(result.stdout)["diagnostics"]
    assert (found["rule"], found["severity"]) == ("unknown-member", severity)


def test_source_paths_libraries_and_defines_are_resolved_against(lint):
    library = Path(__file__).parents[1] / "project/library/fixtures/fleet.swc"
    files = {
        "app/A.as": "import fleet.Ship; import b.B; var ship:Ship; CONFIG::on { new B(); }",
        ".vendor/b/B.as": "package b { public class B { missing(); } }",
    }
    assert lint("app", files=files)[0] == 1
    options = ["--library", str(library), "--source-path", ".vendor", "--define", "CONFIG::on=true"]
    assert lint("app", *options) == (0, [])


def test_a_file_is_reported_once_however_it_is_named(lint):
    assert lint(".", "src", "src/../src/A.as", files={"src/A.as": ERROR}) == (1, ["src/A.as:1 unknown-name"])


def test_each_file_goes_by_its_nearest_configuration(lint):
    files = {
        "opscope.toml": "lint.exclude = ['made/']",
        ".gitignore": "Ignored.as",
        "Ignored.as": ERROR,
        "made/A.as": ERROR,
        "inner/opscope.toml": "[lint]\nexclude = ['/Old.as']\nfail-on = 'warning'",
        "inner/Old.as": ERROR,
        "Old.as": WARNING,
    }
    assert lint(files=files) == (0, ["Old.as:1 unused-local"])
    assert lint("inner", files={"inner/New.as": WARNING}) == (1, ["inner/New.as:1 unused-local"])
    assert lint("made/A.as") == (1, ["made/A.as:1 unknown-name"])


@pytest.mark.parametrize("path", [".", "Host.as", "parts", "parts/body.as"])
def test_a_fragment_is_reported_once_under_its_own_name(lint, path):
    files = {"Host.as": HOST, "Twin.as": HOST.replace("Host", "Twin"), "parts/body.as": FRAGMENT}
    assert lint(path, files=files) == (1, ["parts/body.as:2 unknown-name"])


def test_an_excluded_fragment_is_not_reported_through_its_host(lint):
    files = {"Host.as": HOST, "parts/body.as": FRAGMENT, "opscope.toml": "lint.exclude = ['parts/']"}
    assert lint(files=files) == (0, [])


def test_a_missing_sdk_is_reported_once(lint):
    source = "import mx.controls.Button; new Button();"
    assert lint(files={"A.as": source, "B.as": source}) == (0, ["A.as:1 missing-sdk"])


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("a(); // opscope: ignore[unknown-name]\nb();", [2]),
        ("a(); /* opscope: ignore */\nb();", [2]),
        ("// opscope: ignore[read-only, unknown-name] Why.\n// More.\n\na();\nb();", [5]),
        ("a(); // opscope: ignore[read-only]", [1]),
        ("a();\n// opscope: ignore-file[unknown-name]\nb();", []),
        ("a('// opscope: ignore');", [1]),
    ],
)
def test_suppression_comments(lint, source, lines):
    _, found = lint("--select", "unknown-name", files={"A.as": source})
    assert found == [f"A.as:{line} unknown-name" for line in lines]


def test_a_syntax_error_cannot_be_silenced(lint):
    files = {"A.as": "// opscope: ignore-file\nif (1 {}"}
    assert lint("--ignore", "all", files=files) == (1, ["A.as:2 syntax-error"])


def test_an_unreadable_file_is_a_finding(opscope, monkeypatch):
    def locked(_path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("opscope.workspace.files.read_source", locked)
    result = opscope("lint", files={"A.as": CLEAN})
    assert result.exit_code == 1
    assert result.stdout.startswith("A.as:1:1: error: cannot read this file: permission denied")


def test_an_internal_error_costs_one_file(opscope, monkeypatch):
    diagnostics = Workspace.diagnostics

    def faulty(workspace, path):
        if path.endswith("A.as"):
            raise KeyError("planted")
        return diagnostics(workspace, path)

    monkeypatch.setattr(Workspace, "diagnostics", faulty)
    result = opscope("lint", files={"A.as": CLEAN, "B.as": ERROR})
    assert result.exit_code == 2
    assert "A.as: internal error, which is a bug in opscope: KeyError('planted')" in result.stderr
    assert result.stdout.startswith("B.as:1:1: error")
    assert result.stdout.endswith("An internal error left 1 file not fully checked.\n")


@pytest.mark.parametrize(
    ("arguments", "files", "words"),
    [
        ([], {"opscope.toml": "[lint"}, ["opscope.toml: not valid TOML"]),
        ([], {"asconfig.json": "{"}, ["asconfig.json: "]),
        ([], {"deep/opscope.toml": "mode = 1", "deep/A.as": ""}, ["deep/opscope.toml: ", "mode"]),
        ([], {"opscope.toml": "lint.ignore = ['unknown-nam']"}, ["opscope.toml: ", "mean `unknown-name`"]),
        (["--select", "nonsense"], {}, ["no rule `nonsense`"]),
        (["--select", ""], {}, ["names no rule"]),
        (["--ignore", "nonsense"], {}, ["no rule `nonsense`"]),
        (["--library", "a.swc"], {}, ["a.swc: no such library"]),
        (["--library", "a.swc"], {"a.swc": "not a zip file"}, ["a.swc: "]),
        (["--sdk", "sdk"], {"sdk/": ""}, ["sdk: ", "no `frameworks` folder"]),
        (["--define", "CONFIG::debug"], {}, ["needs a name and a value"]),
        (["--format", "xml"], {}, ["--format"]),
        (["gone"], {}, ["gone: no such file or folder"]),
        (["a.fxg"], {"a.fxg": ""}, ["a.fxg: not an ActionScript"]),
    ],
)
def test_failures_name_the_file_and_the_cause(failure, arguments, files, words):
    message = failure("lint", *arguments, files=files)
    assert [word for word in words if word not in message] == [], message


@pytest.mark.parametrize(
    ("content", "is_blamed"),
    [
        ("class A { var größe:int; var grüße:int; }".encode("cp1252"), True),
        ('var title:String = "機能";'.encode("shift_jis"), True),
        ("missing(); // größe".encode("cp1252"), False),
        ('var s:String = "größe";\nmissing();'.encode("cp1252"), False),
        ('missing("\ufffd");'.encode(), False),
    ],
)
def test_an_error_that_bad_bytes_may_cause_says_so(opscope, content, is_blamed):
    result = opscope("lint", "--format", "json", files={"A.as": content})
    messages = [found["message"] for found in json.loads(result.stdout)["diagnostics"]]
    assert ["this file is not UTF-8" in message for message in messages] == [is_blamed]


@pytest.mark.parametrize("broken", ["bad", "."])
def test_a_broken_configuration_costs_only_its_own_project(opscope, lint, broken):
    files = {f"{broken}/opscope.toml": "mode =", "bad/A.as": "", "bad/B.as": ""}
    files |= {"good/opscope.toml": "", "good/A.as": "x();"}
    assert lint(files=files) == (2, ["good/A.as:1 unknown-name"])
    text = opscope("lint")
    assert text.stdout.endswith("1 error. A broken configuration left 2 files unchecked.\n")
    assert text.stderr.count("not valid TOML") == 1
    [invocation] = json.loads(opscope("lint", "--format", "sarif").stdout)["runs"][0]["invocations"]
    assert not invocation["executionSuccessful"]
    listing = opscope("explain")
    assert (listing.exit_code, "good/A.as" in listing.stdout) == (2, True)


def test_a_misspelling_is_found_among_many_classes(opscope):
    names = [f"{first}{second}Item" for first in "ABCDEFGHIJKLMNO" for second in "abcdefghijklmnopqrst"]
    files = {f"{name}.as": f"package {{ public class {name} {{}} }}" for name in [*names, "Inventory"]}
    result = opscope("lint", "Main.as", files=files | {"Main.as": "new Anventory(); new Inventori();"})
    assert result.stdout.count("did you mean `Inventory`?") == 2


def test_an_unreadable_folder_costs_only_itself(lint, monkeypatch):
    # File modes would not stop root, which runs the tests in containers.
    def refuse_locked(folder, scandir=os.scandir):
        if str(folder).endswith("locked"):
            raise PermissionError(13, "Permission denied", str(folder))
        return scandir(folder)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse_locked)
        assert lint(files={"locked/A.as": "", "open/B.as": "x();"}) == (2, ["open/B.as:1 unknown-name"])


def test_typescript_is_checked_only_on_request(opscope):
    files = {"a.js": "", "b.ts": "const size: string = missing as number;\nsize = 1;"}

    def found(*arguments):
        output = json.loads(opscope("lint", "--format=json", *arguments, files=files).stdout)
        return [(each["file"], each["rule"]) for each in output["diagnostics"]]

    assert found() == []
    assert found("--typescript") == found("b.ts") == [("b.ts", "read-only")]
