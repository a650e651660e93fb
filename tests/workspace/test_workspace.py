import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from opscope.project.errors import ProjectError
from opscope.project.project import Options
from opscope.workspace import analysis
from opscope.workspace.workspace import Workspace
from tests.project.ide_files import as3proj
from tests.support.analysis import on_deep_stack
from tests.support.folders import write_files

LIBRARY = Path(__file__).parents[1] / "project/library/fixtures/fleet.swc"
SHIP = "package sea { public class Ship { public function dock():void {} } }"
TUG = "package port { import sea.Ship; public class Tug { public function f(s:Ship):void { s.dock(); } } }"
HOST = 'package { public class Host { public var p:int; include "parts/part.as" } }'
NO_SHIP = ["unknown-import", "unknown-type"]


class Project:
    def __init__(self, root):
        self.root = root
        self.workspace = Workspace(Options(), [root])
        self._clock = count(1)

    def write(self, files):
        """Each write is a second later, however coarse the file system's clock."""
        write_files(self.root, files)
        for name in files:
            self._touch(self.root / name)

    def delete(self, name):
        (self.root / name).unlink()
        self._touch((self.root / name).parent)

    def edit(self, name, text):
        self.workspace.open_document(str(self.root / name), text)

    def close(self, name):
        self.workspace.close_document(str(self.root / name))

    def refresh(self):
        return on_deep_stack(self.workspace.refresh)

    def diagnostics(self, name):
        return on_deep_stack(self.workspace.diagnostics, str(self.root / name))

    def rules(self, name):
        return [found.rule for found in self.diagnostics(name)]

    def _touch(self, path):
        now = next(self._clock)
        for touched in (path, *path.parents):
            if touched.is_relative_to(self.root):
                os.utime(touched, (now, now))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def checked(monkeypatch):
    """The names of the files that the rules have run on."""
    names = []
    check_file = analysis.check_file

    def recording(model, *arguments):
        names.append(Path(model.unit.path).name)
        return check_file(model, *arguments)

    monkeypatch.setattr(analysis, "check_file", recording)
    return names


@pytest.mark.parametrize("root", ["src", "lib/source"])
def test_roots_follow_from_packages_and_files_come_and_go(project, root):
    project.write({"src/port/Tug.as": TUG})
    assert project.rules("src/port/Tug.as") == NO_SHIP
    project.write({f"{root}/sea/Ship.as": SHIP})
    assert project.refresh()
    assert project.rules("src/port/Tug.as") == []
    project.write({f"{root}/sea/Ship.as": SHIP.replace("dock", "moor")})
    assert project.refresh()
    assert project.rules("src/port/Tug.as") == ["unknown-member"]
    project.delete(f"{root}/sea/Ship.as")
    assert project.refresh()
    assert project.rules("src/port/Tug.as") == NO_SHIP
    assert not project.refresh()


@pytest.mark.parametrize("root", ["src", "lib"])
def test_a_file_that_was_never_saved_counts_while_it_is_open(project, root):
    project.write({"src/port/Tug.as": TUG})
    assert project.rules("src/port/Tug.as") == NO_SHIP
    project.edit(f"{root}/sea/Ship.as", SHIP)
    assert project.rules("src/port/Tug.as") == []
    project.close(f"{root}/sea/Ship.as")
    assert project.rules("src/port/Tug.as") == NO_SHIP


def test_of_two_roots_the_files_own_wins(project):
    project.write({"a/sea/Ship.as": SHIP.replace("dock", "moor"), "a/port/Tug.as": TUG})
    project.write({"b/sea/Ship.as": SHIP, "b/port/Tug.as": TUG})
    assert (project.rules("a/port/Tug.as"), project.rules("b/port/Tug.as")) == (["unknown-member"], [])


def test_an_mxml_class_has_any_member(project):
    project.write({"sea/Ship.mxml": "<s:Group/>", "port/Tug.as": TUG})
    assert project.rules("port/Tug.as") == []


def test_only_a_change_of_declarations_rechecks_dependents(project, checked):
    project.write({"sea/Ship.as": SHIP, "port/Tug.as": TUG})
    assert project.rules("port/Tug.as") == []
    for body in ("{ nope(); }", "{ nope(; }"):
        project.edit("sea/Ship.as", SHIP.replace("{}", body))
        assert project.rules("sea/Ship.as") != []
        project.write({"sea/Ship.as": SHIP.replace("{}", body), "sea/.Ship.as.swp": "", "sea/Ship.as~": ""})
        assert not project.refresh()
        assert project.rules("port/Tug.as") == []
    assert checked.count("Tug.as") == 1
    project.edit("sea/Ship.as", SHIP.replace("dock", "moor"))
    assert project.rules("port/Tug.as") == ["unknown-member"]
    project.close("sea/Ship.as")
    assert project.rules("port/Tug.as") == []


def test_a_broken_file_silences_its_users_until_it_is_merely_empty(project):
    project.write({"sea/Ship.as": "pack age {", "port/Tug.as": TUG})
    assert project.rules("port/Tug.as") == []
    project.edit("sea/Ship.as", "")
    assert project.rules("port/Tug.as") == NO_SHIP


def test_a_fragment_is_checked_through_its_includer(project):
    project.write({"Host.as": HOST, "parts/part.as": "public function f():int { return p; }"})
    assert project.rules("parts/part.as") == []
    project.edit("parts/part.as", "public function f():int { return q; }")
    [found] = project.diagnostics("Host.as")
    assert (found.rule, Path(found.span.path).name) == ("unknown-name", "part.as")
    assert project.diagnostics("parts/part.as") == [found]


def test_an_unsaved_include_makes_a_fragment(project):
    project.write({"Host.as": "package { public class Host {} }", "parts/part.as": "p = 1;"})
    assert project.rules("parts/part.as") == ["unknown-name"]
    project.edit("Host.as", HOST.replace("public var", "public static var"))
    assert project.rules("parts/part.as") == []


def test_a_missing_fragment_is_found_once_it_is_written(project):
    project.write({"Host.as": HOST})
    assert project.rules("Host.as") == ["broken-include"]
    project.write({"parts/part.as": ""})
    assert project.refresh()
    assert project.rules("Host.as") == []


def test_include_cycles_are_reported(project):
    project.write({"a.as": 'include "b.as"', "b.as": 'include "a.as"', "c.as": 'include "c.as"'})
    assert [project.rules(name) for name in ("a.as", "b.as", "c.as")] == [["broken-include"]] * 3


def test_a_library_that_is_added_damaged_and_mended(project):
    project.write(
        {"opscope.toml": 'library = ["libs"]', "libs/": "", "a.as": "import fleet.Ship; new Ship('a');"}
    )
    assert "unknown-import" in project.rules("a.as")
    shutil.copy(LIBRARY, project.root / "libs")
    assert project.refresh()
    assert "unknown-import" not in project.rules("a.as")
    project.write({"libs/fleet.swc": b"damaged"})
    assert project.refresh()
    with pytest.raises(ProjectError, match=r"fleet\.swc"):
        project.rules("a.as")
    assert not project.refresh()
    shutil.copy(LIBRARY, project.root / "libs")
    assert project.refresh()
    assert "unknown-import" not in project.rules("a.as")


def test_a_configuration_that_comes_changes_and_goes(project):
    project.write({"src/a.as": "nope();", "other/b.as": ""})
    assert project.rules("src/a.as") == ["unknown-name"]
    project.write({"opscope.toml": 'mode = "standard"'})
    assert project.rules("other/b.as") == []  # Must not hide the new file from `refresh`.
    assert project.refresh()
    assert project.rules("src/a.as") == []
    project.write({"opscope.toml": "mode = "})
    assert project.refresh()
    with pytest.raises(ProjectError, match=r"opscope\.toml"):
        project.rules("src/a.as")
    project.delete("opscope.toml")
    assert project.refresh()
    assert project.rules("src/a.as") == ["unknown-name"]


@pytest.mark.parametrize("name", ["Tools.as3proj", "tools/Tools.as3proj", "ide/Tools.as3proj"])
def test_a_new_project_file_counts_for_a_folder_that_is_opened_later(project, name):
    project.write({"game/a.as": "", "tools/src/b.as": "nope();", "ide/": ""})
    assert project.rules("game/a.as") == []
    sources = os.path.relpath("tools/src", Path(name).parent)
    project.write({name: as3proj([sources], strict="False")})
    project.refresh()
    assert project.rules("tools/src/b.as") == []


def test_a_file_that_cannot_be_read_says_so(project):
    [found] = project.diagnostics("Gone.as")
    assert found.message.startswith("cannot read this file")
