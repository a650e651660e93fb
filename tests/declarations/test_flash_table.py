"""The table of the Flash API, and the script that writes it."""

import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

from opscope.declarations.as3.embedded import embedded_files
from opscope.declarations.as3.flash_api import ApiTable, flash_api
from opscope.declarations.model import Access, ClassDeclaration, Constant, Declaration
from opscope.project.library.library import open_library

ROOT = Path(__file__).parent.parent.parent
FIXTURES = ROOT / "tests" / "project" / "library" / "fixtures"
FLEET = ["--runtime", "Fleet 1", FIXTURES / "fleet.swc"]
ROW = '<a class="signatureLink" href="#{0}">x</a>{1}<div class="summaryTableDescription">{2}Words.</div>\n'


def written_table(folder, *options):
    output = folder / "api.tsv"
    script = [sys.executable, ROOT / "scripts" / "flash_api.py", "--packages", "fleet.*", "--output", output]
    subprocess.run([*script, *options], check=True)
    return ApiTable("api.tsv", output.read_text(encoding="utf-8"))


def members_of(table, package, name):
    return {member.name: member for member in table.find(package, name).definitions[0].members}


def without_hidden_parts(definition):
    if isinstance(definition, ClassDeclaration):
        shown = [each for each in definition.members if each.access not in (Access.PRIVATE, Access.INTERNAL)]
        interfaces = tuple(each._replace(packages=("fleet",)) for each in definition.interfaces)
        return replace(definition, members=tuple(map(without_hidden_parts, shown)), interfaces=interfaces)
    return replace(definition, deprecation=definition.deprecation and "")


def test_the_table_gives_back_what_the_library_declares(tmp_path):
    table, library = written_table(tmp_path, *FLEET), open_library(FIXTURES / "fleet.swc")
    assert {"Dockable", "Ship", "Tug", "harbour"} <= set(table.packages["fleet"])
    for package, names in table.packages.items():
        for name in names:
            expected = tuple(map(without_hidden_parts, library.find(package, name)))
            assert table.find(package, name).definitions == expected


def test_what_one_runtime_lacks_varies(tmp_path):
    with zipfile.ZipFile(FIXTURES / "fleet.swc") as whole, zipfile.ZipFile(tmp_path / "old.swc", "w") as old:
        old.writestr("library.swf", whole.read("library.swf"))
        old.writestr("catalog.xml", whole.read("catalog.xml").replace(b'<def id="fleet:Tug"', b"<gone"))
    table = written_table(tmp_path, *FLEET, "--runtime", "Fleet 0", tmp_path / "old.swc")
    definitions = [table.find("fleet", name).definitions[0] for name in table.packages["fleet"]]
    assert [each.name for each in definitions if each.varies_by_runtime] == ["Tug"]


def test_the_reference_adds_names_and_no_text(tmp_path):
    (tmp_path / "fleet").mkdir()
    (tmp_path / "fleet" / "Raft.html").write_text("")
    rows = [("dock()", "(berth:<a>int</a>, gently:Boolean = true):Boolean", ""), ("FLAG", "", "[static] ")]
    (tmp_path / "fleet" / "Ship.html").write_text("".join(ROW.format(*row) for row in rows))
    table = written_table(tmp_path, *FLEET, "--reference", "Fleet 3", tmp_path)
    members = members_of(table, "fleet", "Ship")
    assert members["FLAG"] == Declaration(name="FLAG", is_static=True, varies_by_runtime=True)
    assert members["dock"].newer_parameters == ("gently",)
    assert type(table.find("fleet", "Raft").definitions[0]) is Declaration
    assert "Words" not in (tmp_path / "api.tsv").read_text(encoding="utf-8")


def test_each_built_in_class_has_its_supertypes():
    api = flash_api()
    definitions = [
        api.find(package, name).definitions[0] for package in api.packages for name in api.packages[package]
    ]
    classes = [each for each in definitions if isinstance(each, ClassDeclaration)]
    assert len(classes) > 500
    named = {(each.packages[0], each.name) for c in classes for each in (c.base, *c.interfaces) if each}
    assert {key for key in named if api.find(*key) is None and key not in embedded_files()} == set()


def test_constants_defaults_and_events_are_built_in():
    api = flash_api()
    assert members_of(api, "flash.events", "MouseEvent")["CLICK"].value == Constant("String", "click")
    parameters = members_of(api, "flash.display", "Sprite")["startDrag"].parameters
    assert [(each.name, each.default) for each in parameters] == [("lockCenter", "false"), ("bounds", "null")]
    events = api.find("flash.display", "InteractiveObject").definitions[0].events
    assert ("click", "flash.events.MouseEvent") in events
