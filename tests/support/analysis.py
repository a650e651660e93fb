"""Analyses source text that a test gives. Lines of the form `//- path` start further files."""

import re
import tempfile
import textwrap
from functools import cache
from pathlib import Path

from opscope.project.project import Options
from opscope.source.depth import analysis_executor
from opscope.workspace.workspace import Workspace
from tests.support.folders import write_files

_FILE_MARKER = re.compile(r"^//- (.+)\n", re.MULTILINE)
# Made on import: hypothesis would undo the recursion limit if that were raised during one of its tests.
_EXECUTOR = analysis_executor()


def on_deep_stack(action, *arguments):
    """Runs as the product does, on the thread whose stack holds the deepest tree."""
    return _EXECUTOR.submit(action, *arguments).result()


@cache
def _scratch():
    return tempfile.TemporaryDirectory(prefix="opscope-tests-")


def split_files(text):
    parts = _FILE_MARKER.split(textwrap.dedent(text).removeprefix("\n"))
    unnamed = {"Main.as": parts[0]} if parts[0].strip() or len(parts) == 1 else {}
    return unnamed | dict(zip(parts[1::2], parts[2::2], strict=True))


def open_files(files, select=None, **options):
    """A workspace over a fresh folder that holds `files`, and the path of the first of them."""
    folder = Path(tempfile.mkdtemp(dir=_scratch().name)).resolve()
    write_files(folder, files)
    return Workspace(Options(**options), [folder], select), str(folder / next(iter(files)))


def model_of(text, **options):
    """The model of the first file in `text`."""
    workspace, path = open_files(split_files(text), **options)
    return on_deep_stack(workspace.model, path)
