"""Which program the extension would start as its server, asked of `locate.ts` under plain Node."""

import json
import os

import pytest

from tests.editors.tools import output_of, required_program, run_in_extension, write_program


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    bundle = tmp_path_factory.mktemp("lookup") / "locate.cjs"
    options = ["--bundle", "--platform=node", f"--outfile={bundle}"]
    run_in_extension("npm", "exec", "--no", "--", "esbuild", "src/locate.ts", *options)
    return bundle


@pytest.fixture
def workspace(tmp_path):
    write_program(tmp_path / "workspace/opscope", "")
    return tmp_path / "workspace"


@pytest.fixture
def installed(tmp_path):
    return write_program(tmp_path / "home/.local/bin/opscope", "")


@pytest.fixture
def call(module, workspace, tmp_path):
    """Calls a function of the module, as in an editor that was started in the workspace."""

    def call(function, *arguments, path=(), **variables):
        script = f"JSON.stringify(require(process.argv[1]).{function}(...JSON.parse(process.argv[2])))"
        command = [required_program("node"), "--print", script, module, json.dumps(arguments, default=str)]
        environment = {"HOME": tmp_path / "home", "PATH": os.pathsep.join(map(str, path)), **variables}
        return json.loads(output_of(command, cwd=workspace, env=environment))

    return call


def test_the_setting_comes_first_then_path_then_the_usual_places(call, installed, tmp_path):
    configured = write_program(tmp_path / "home/tools/server", "")
    on_path = write_program(tmp_path / "bin/opscope", "")
    assert call("locateServer", "~/tools/server", [], path=[on_path.parent]) == {"program": str(configured)}
    assert call("locateServer", "", [], path=[on_path.parent]) == {"program": str(on_path)}
    assert call("locateServer", "", []) == {"program": str(installed)}


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("configured", "problem"),
    [("./opscope", "absolute"), ("opscope", "absolute"), ("~/gone", "not a program"), ("/", "not a program")],
)
def test_a_wrong_setting_is_reported_and_not_passed_over(call, configured, problem):
    assert problem in call("locateServer", configured, [])["problem"]


def test_relative_entries_of_path_are_not_searched(call, installed):
    assert call("locateServer", "", [], path=[".", "", "../workspace"]) == {"program": str(installed)}


def test_a_server_in_the_workspace_needs_trust(call, workspace, installed):
    assert call("locateServer", "", [], path=[workspace]) == {"program": str(workspace / "opscope")}
    assert call("locateServer", "", [workspace], path=[workspace]) == {"program": str(installed)}
    assert "not trusted" in call("locateServer", workspace / "opscope", [workspace])["problem"]


def test_a_link_does_not_get_around_trust(call, workspace, installed, tmp_path):
    (tmp_path / "alias").symlink_to(workspace)
    (tmp_path / "inwards").symlink_to(workspace / "opscope")
    (workspace / "outwards").symlink_to(installed)
    for program in ("alias/opscope", "inwards", "workspace/outwards", "alias/outwards"):
        for folder in (workspace, tmp_path / "alias"):
            assert "not trusted" in call("locateServer", tmp_path / program, [folder])["problem"]


def test_a_neighbour_with_a_longer_name_is_outside(call, workspace, tmp_path):
    program = write_program(tmp_path / "workspace-tools/opscope", "")
    assert call("locateServer", program, [workspace]) == {"program": str(program)}


def test_the_server_searches_no_untrusted_folder(call, workspace):
    path = [workspace / "bin", ".", "/usr/bin"]
    search_paths = call("searchPathsOutside", [workspace], path=path, PYTHONPATH=f"/lib:{workspace}:")
    assert search_paths == {"PATH": "/usr/bin", "PYTHONPATH": "/lib"}
