"""Fixtures that run the command in this process."""

import json

import pytest
from click.testing import CliRunner

from opscope.cli.main import cli
from tests.support.folders import write_files


@pytest.fixture
def opscope(tmp_path, monkeypatch):
    """Runs a command in this process, in a fresh folder to which it first adds `files`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, files=None):
        write_files(tmp_path, files or {})
        return CliRunner().invoke(cli, arguments, catch_exceptions=False)

    return run


@pytest.fixture
def lint(opscope):
    """The exit status, and each finding as `file:line rule`."""

    def run(*arguments, files=None):
        result = opscope("lint", "--format", "json", *arguments, files=files)
        assert result.stdout, result.stderr
        found = json.loads(result.stdout)["diagnostics"]
        return result.exit_code, [f"{d['file']}:{d['line']} {d['rule']}" for d in found]

    return run


@pytest.fixture
def failure(opscope, tmp_path):
    """What a command that cannot do its job says, with paths made relative."""

    def run(*arguments, files=None):
        result = opscope(*arguments, files=files)
        assert (result.exit_code, result.stdout) == (2, "")
        return result.stderr.replace(f"{tmp_path}/", "").strip()

    return run
