"""Patterns in the style of `.gitignore`."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from opscope.project.errors import ProjectError
from opscope.source.text import LINE_BREAK, read_text

GITIGNORE: Final = ".gitignore"
# No pattern means this name in particular, so one that matches it matches all that a folder holds.
ANY_NAME: Final = "\x02"
# pathspec lets a pattern for a folder match all below it, and so `!a/` would bring back ignored files
# in `a`. Git asks about each entry alone. Ending both pattern and path with this mark does the same.
END_MARK: Final = "\x01"


class IgnoreRules:
    """The patterns of one file, which apply below `folder`. The caller enters no ignored folder."""

    def __init__(self, folder: Path, patterns: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        self._folder = folder
        self._patterns = [line.rstrip(" ") if not line.endswith("\\ ") else line for line in patterns]
        self._for_folders = GitIgnoreSpec.from_lines(map(_marked, self._patterns))
        self._for_files = GitIgnoreSpec.from_lines(
            _marked(pattern) for pattern in self._patterns if not pattern.endswith("/")
        )

    def verdict(self, path: Path, is_folder: bool) -> bool | None:
        """True if ignored, False if brought back by `!`, None if no pattern speaks of it."""
        if not path.is_relative_to(self._folder):
            return None
        spec = self._for_folders if is_folder else self._for_files
        return spec.check_file(path.relative_to(self._folder).as_posix() + END_MARK).include

    def sparing(self, named: Path) -> "IgnoreRules":
        """These rules, less the patterns that would hide the whole of a folder that was asked for."""
        probe = named / ANY_NAME
        if named == self._folder or not self.verdict(probe, is_folder=False):
            return self
        kept = [
            pattern
            for pattern in self._patterns
            if not IgnoreRules(self._folder, [pattern]).verdict(probe, is_folder=False)
        ]
        return IgnoreRules(self._folder, kept)


def _marked(pattern: str) -> str:
    pattern = pattern.removesuffix("/")
    # `**` spans folders only as a whole segment, which the mark would spoil.
    return pattern + ("/*" if pattern.endswith("/**") else "") + END_MARK


def read_gitignore(folder: Path) -> list[IgnoreRules]:
    """The rules of the folder's `.gitignore`, or none if it has no such file."""
    file = folder / GITIGNORE
    if not file.is_file():
        return []
    lines = LINE_BREAK.split(read_text(file))
    try:
        return [IgnoreRules(folder, lines)]
    except (ValueError, re.error):
        # Git passes over a malformed line and keeps the others.
        return [IgnoreRules(folder, filter(is_valid_pattern, lines))]


def exclusion_rules(root: Path, patterns: Sequence[str]) -> list[IgnoreRules]:
    for pattern in patterns:
        if not is_valid_pattern(pattern):
            raise ProjectError(root, f"the `exclude` pattern `{pattern}` is not valid")
    return [IgnoreRules(root, patterns)] if patterns else []


def is_valid_pattern(pattern: str) -> bool:
    try:
        IgnoreRules(Path(), [pattern])
    except (ValueError, re.error):
        return False
    return True


def is_ignored(rules: Sequence[IgnoreRules], path: Path, is_folder: bool) -> bool:
    """The last of `rules` that speaks of the path decides."""
    for candidate in reversed(rules):
        verdict = candidate.verdict(path, is_folder)
        if verdict is not None:
            return verdict
    return False
