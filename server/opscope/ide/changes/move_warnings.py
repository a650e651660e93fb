"""What a move may break that no edit of opscope's mends."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from opscope.ide.changes.moves import hazards_of_moves, mention_of
from opscope.ide.cursor import whole_unit
from opscope.project.js.file_names import PACKAGE_JSON
from opscope.source.language import language_of
from opscope.workspace.workspace import Workspace


def warnings_for_moves(workspace: Workspace, moves: Mapping[str, str]) -> list[str]:
    """Returns sentences for the user. `moves` gives the new path of each file or folder."""
    return [
        *hazards_of_moves(workspace, moves),
        *_broken_files(workspace, moves),
        *_links(workspace, moves),
        *_manifests(workspace, moves),
    ]


def _broken_files(workspace: Workspace, moves: Mapping[str, str]) -> Iterator[str]:
    for path in workspace.search(mention_of(list(moves))):
        if language_of(path).is_parsed and whole_unit(workspace, path).syntax_problems:
            yield f"`{Path(path).name}` has a syntax error, which may hide a mention of what was moved."


def _links(workspace: Workspace, moves: Mapping[str, str]) -> Iterator[str]:
    moved = [Path(workspace.real_path(str(Path(old).parent)), Path(old).name) for old in moves]
    for link in workspace.links():
        target = Path(workspace.real_path(str(link)))
        place = Path(workspace.real_path(str(link.parent)), link.name)
        if any(target.is_relative_to(old) and not place.is_relative_to(old) for old in moved):
            yield f"The symbolic link `{link}` leads to the old place."


def _manifests(workspace: Workspace, moves: Mapping[str, str]) -> Iterator[str]:
    for old in map(Path, moves):
        for folder in old.parents:
            name = re.escape(old.relative_to(folder).with_suffix("").as_posix())
            # A path among the values, as in `"main": "./lib/start.js"`.
            path_value = re.compile(rf'"(\./)?{name}(\.\w+|/[^"]*)?"(?!\s*:)')
            with suppress(OSError):
                if path_value.search(workspace.source(str(folder / PACKAGE_JSON)).text):
                    yield f"`{folder / PACKAGE_JSON}` may name the old place."
