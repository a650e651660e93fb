"""Keeps the machine's SDKs and the user's cache away from every test, and from what a test starts."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from opscope.project.sdk import COMPILERS, HOME_VARIABLES

pytest_plugins = ["tests.support.fixtures"]


def pytest_configure(config):
    """Not a fixture, since modules parse source while they are collected."""
    scratch = tempfile.TemporaryDirectory(prefix="opscope-environment-")
    environment = pytest.MonkeyPatch()
    config.add_cleanup(scratch.cleanup)
    config.add_cleanup(environment.undo)

    for variable in (*HOME_VARIABLES, "PLAYERGLOBAL_HOME"):
        environment.delenv(variable, raising=False)
    for variable in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        environment.setenv(variable, str(Path(scratch.name, "cache")))
    folders = [_without_compilers(folder, scratch.name) for folder in os.get_exec_path()]
    environment.setenv("PATH", os.pathsep.join(folders))


def _without_compilers(folder, scratch):
    """A folder that holds `mxmlc` may hold `java` too, so it is replaced by links to the rest."""
    if not any(shutil.which(name, path=folder) for name in COMPILERS):
        return folder
    stand_in = tempfile.mkdtemp(dir=scratch)
    for program in Path(folder).absolute().iterdir():
        if program.stem not in COMPILERS:
            Path(stand_in, program.name).symlink_to(program)
    return stand_in


def pytest_sessionfinish(session):
    """CI provides every tool, so a skip there is a test that silently stopped running."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("OPSCOPE_TEST_NO_SKIPS") and reporter.stats.get("skipped"):
        reporter.write_line("\nOPSCOPE_TEST_NO_SKIPS is set, so the skipped tests fail this run.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
