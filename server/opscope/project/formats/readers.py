"""The table of formats. A new one needs a module beside this, and a line in `FORMATS`."""

from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.errors import ProjectError
from opscope.project.formats import asconfig, flash_builder, flashdevelop, intellij
from opscope.project.formats.description import ProjectFile


class Format(NamedTuple):
    tool: str
    patterns: tuple[str, ...]  # The file's whole name, or `*` and its suffix, in lower case.
    # Takes the file and one of its `builds`, or None for the default. Gives None for a file that is no
    # ActionScript project, such as the module of a Java project. Raises `ProjectError` or `OSError`.
    read: Callable[[Path, str | None], ProjectFile | None]


def _read_document(file: Path, build: str | None) -> ProjectFile:
    from opscope.project.formats.animate.reader import read_document  # Few projects need its modules.

    return read_document(file, build)


ANIMATE: Final = Format("Animate", ("*.xfl", "*.fla"), _read_document)
# Of several files in one folder, that of the earlier format wins.
IDE_FORMATS: Final = (
    Format("FlashDevelop", ("*.as3proj",), flashdevelop.read_as3proj),
    Format("Flash Builder", (".actionscriptproperties", ".flexlibproperties"), flash_builder.read_properties),
    Format("IntelliJ IDEA", ("*.iml",), intellij.read_module),
    Format("FlashDevelop", ("*.as2proj",), flashdevelop.read_as2proj),
    ANIMATE,
)
FORMATS: Final = (Format("asconfig", ("*.json",), asconfig.read_asconfig), *IDE_FORMATS)


def format_of(name: str, among: tuple[Format, ...] = FORMATS) -> Format | None:
    name = name.lower()
    by_suffix = "*" + name[name.rfind(".") :]
    return next((each for each in among if name in each.patterns or by_suffix in each.patterns), None)


def is_document(file: Path) -> bool:
    """Whether it is Animate's. Such a file holds artwork, so a project of any tool may have some."""
    return format_of(file.name) is ANIMATE


def read_project_file(file: Path, build: str | None = None) -> ProjectFile:
    """Reads a file that must be a project. Raises `ProjectError` or `OSError`."""
    if not file.is_file():
        raise ProjectError(file, "no such project file")
    found = format_of(file.name)
    if found is None:
        tools = ", ".join(dict.fromkeys(each.tool for each in FORMATS))
        raise ProjectError(file, f"not a kind of project file that opscope reads ({tools})")
    description = found.read(file, build)
    if description is None:
        raise ProjectError(file, "not an ActionScript project")
    return description
