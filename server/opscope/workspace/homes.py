"""Which project each folder belongs to."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from opscope.project.discovery import workspace_boundary
from opscope.project.errors import ProjectError
from opscope.project.formats.intellij import IDEA_FOLDER
from opscope.project.locate import Configuration, Locator
from opscope.project.project import Options
from opscope.workspace.files import Stamp, stamp_of


class Home(NamedTuple):
    """The folders that have the same one share an analysis."""

    configuration: Configuration
    boundary: Path  # The search for sources stays inside this folder and the source paths.


class Homes:
    def __init__(self, options: Options, folders: Sequence[Path]) -> None:
        self._options: Final = options
        self._folders: Final = folders
        self.locator = Locator(options.projects)
        self._homes: Final[dict[tuple[Path, bool], Home]] = {}
        self._outputs: Final[dict[Path, Path | None]] = {}
        self._stamps: Final[dict[Path, Stamp | None]] = {}  # Of all that the answers rest on.

    def of(self, folder: Path, is_actionscript: bool) -> Home:
        home = self._homes.get((folder, is_actionscript))
        if home is None:
            home = self._homes[folder, is_actionscript] = self._find(folder, is_actionscript)
            self._take_stamps()
        return home

    def _find(self, folder: Path, is_actionscript: bool) -> Home:
        boundary = workspace_boundary(folder, self._folders)
        if is_actionscript:
            found = self.locator.configuration(folder, boundary)
        else:
            found = self.locator.plain_configuration(folder)
        if found.project_files:
            beside = found.project_files[0].parent
            boundary = beside.parent if beside.name == IDEA_FOLDER else beside
        return Home(found, found.root or boundary)

    def is_output(self, file: Path, named: Path) -> bool:
        """Whether a build made the file, or copies it. What lies in a `named` output folder is wanted."""
        output = self._output_folder_of(file.parent)
        return output is not None and not named.is_relative_to(output)

    def _output_folder_of(self, folder: Path) -> Path | None:
        if folder not in self._outputs:
            self._outputs[folder] = self.locator.output_folder_of(folder)
            self._take_stamps()
        return self._outputs[folder]

    def _take_stamps(self) -> None:
        while self.locator.looked_at:
            path = self.locator.looked_at.pop()
            if path not in self._stamps:
                self._stamps[path] = stamp_of(str(path))

    def have_changed(self) -> bool:
        """Whether the disk would now give another answer."""
        stamps = {path: stamp_of(str(path)) for path in self._stamps}
        if stamps == self._stamps:
            return False
        # Editors touch a folder with every save, so a new stamp alone says little.
        fresh = Homes(self._options, self._folders)
        try:
            homes = {key: fresh.of(*key) for key in self._homes}
        except ProjectError:
            return True
        outputs = {folder: fresh._output_folder_of(folder) for folder in self._outputs}
        self._stamps.update(stamps | fresh._stamps)
        # The change may concern a folder that nobody has asked about yet.
        self.locator = fresh.locator
        return homes != self._homes or outputs != self._outputs
