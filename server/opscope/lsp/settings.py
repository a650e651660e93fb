"""Reads the editor's settings, which add to the server's own options."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.compiler_options import check_define_name
from opscope.project.errors import ProjectError
from opscope.project.opscope_toml import JAVASCRIPT_TARGETS, MODES, TARGETS
from opscope.project.paths import configured_path
from opscope.project.project import Options

SECTION: Final = "opscope"


class Settings(NamedTuple):
    options: Options
    target: str | None = None  # None leaves the choice to the project.
    optimize: bool = False  # Whether hover shows the instructions of a release build.


def section_of(settings: object) -> dict[str, object] | None:
    section = settings.get(SECTION) if isinstance(settings, dict) else None
    return section if isinstance(section, dict) else None


def read_settings(section: dict[str, object], base: Options, folder: Path) -> Settings:
    """Paths are relative to `folder`. Other keys are the editor's own. Raises `ProjectError`."""
    # Editors send an empty value for what the user has not set.
    given = {key: value for key, value in section.items() if value not in (None, "", [], {})}
    sdk = given.get("sdk")
    if sdk is not None and not isinstance(sdk, str):
        raise _bad("sdk", "a path")
    optimize = given.get("optimize", False)
    if not isinstance(optimize, bool):
        raise _bad("optimize", "`true` or `false`")
    options = replace(
        base,
        source_paths=(*base.source_paths, *_paths(given, "sourcePaths", folder)),
        libraries=(*base.libraries, *_paths(given, "libraries", folder)),
        defines=(*base.defines, *_defines(given.get("defines", {}))),
        mode=_choice(given, "mode", MODES) or base.mode,
        sdk=base.sdk if sdk is None else configured_path(sdk, folder),
    )
    return Settings(options, _choice(given, "target", (*TARGETS, *JAVASCRIPT_TARGETS)), optimize)


def _choice(given: dict[str, object], key: str, choices: tuple[str, ...]) -> str | None:
    value = given.get(key)
    if value is None or (isinstance(value, str) and value in choices):
        return value
    raise _bad(key, " or ".join(f"`{choice}`" for choice in choices))


def _paths(given: dict[str, object], key: str, folder: Path) -> list[Path]:
    paths = given.get(key, [])
    if not isinstance(paths, list) or not all(isinstance(path, str) for path in paths):
        raise _bad(key, "a list of paths")
    return [configured_path(path, folder) for path in paths]


def _defines(table: object) -> list[tuple[str, str]]:
    if not isinstance(table, dict) or not all(isinstance(v, str | int | float) for v in table.values()):
        raise _bad("defines", 'a table such as {"CONFIG::debug": true}')
    return [
        (check_define_name(name, None), value if isinstance(value, str) else json.dumps(value))
        for name, value in table.items()
    ]


def _bad(key: str, expected: str) -> ProjectError:
    return ProjectError(None, f"the setting `{SECTION}.{key}` must be {expected}")
