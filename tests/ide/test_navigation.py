from pathlib import Path

import pytest

from opscope.ide.navigation import hierarchies
from opscope.ide.navigation.definitions import definitions_at, type_definitions_at
from opscope.ide.navigation.references import highlights_at, references_at
from opscope.ide.outline import find_symbols, outline_of
from tests.support.project import Project

FLEET_SWC = Path(__file__).parents[1] / "project/library/fixtures/fleet.swc"


@pytest.mark.parametrize(
    "text",
    [
        "function f(«a»:int):void { $0a; }",
        "class A { function «f»():void {} } class B extends A { function g():void { f$0(); } }",
        "class A { function «A»() {} } new $0A();",
        "class A { var «x»; } function f() { var a = new A(); a.$0x; }",
        "var o = { «x»: 1 }; o.$0x;",
        "import a.$0B;\n//- a/B.as\npackage a { public class «B» {} }",
        'include "pa$0rt.as"\n//- part.as\n«»var x;',
        "//- a.js\nimport { f as g } from './b.js'; $0g();\n//- b.js\nexport function «f»() {}",
        "//- a.js\nimport { $0f as g } from './b.js';\n//- b.js\nexport function «f»() {}",
        "//- a.js\nimport './$0b.js';\n//- b.js\n«»let x;",
        "//- a.js\nclass «A» {} let a: $0A;",
        "//- a.js\nfunction P() { this.«x» = 1; } new P().$0x;",
        "//- a.js\nconst { $0x: y } = { «x»: 1 };",
    ],
)
def test_definition(text):
    project = Project(text)
    assert project.ask(definitions_at) == project.marked


@pytest.mark.parametrize("text", ["''.$0charAt(0);", "//- a.js\n''.$0charAt(0);"])
def test_definition_in_the_language_itself(text):
    project = Project(text)
    [span] = project.ask(definitions_at)
    assert project.text_at(span) == "charAt"
    project.workspace.open_document(span.path, "not + ")
    assert project.run(lambda workspace: workspace.diagnostics(span.path)) == []


def test_a_compiled_class_becomes_a_file_that_can_be_read_and_navigated():
    project = Project("import fleet.Tug; var t:$0Tug;", libraries=(FLEET_SWC,))
    [span] = project.ask(definitions_at)
    text = Path(span.path).read_text()
    assert project.text_at(span) == "Tug"
    assert project.run(lambda workspace: workspace.model(span.path).unit.syntax_problems) == []
    [base] = project.run(definitions_at, span.path, text.index("extends Ship") + len("extends "))
    assert (Path(base.path).name, project.text_at(base)) == ("Ship.as", "Ship")


@pytest.mark.parametrize(
    "text",
    [
        "class «A» {} var v:Vector.<A>; $0v;",
        "class «A» {} function f():A { return null; } $0f();",
        "class «A» {} function f() { var a = new A(); $0a; }",
        "//- a.js\nclass «A» {} const a = new A(); $0a;",
    ],
)
def test_type_definition(text):
    project = Project(text)
    assert project.ask(type_definitions_at) == project.marked


@pytest.mark.parametrize(
    "text",
    [
        "function f():void { var «a»; var «a»; «$0a» = 1; } function g(a):void { a; }",
        "class A { function get «x»():int { return 1; } function set «x»(v:int):void {} } new A().«$0x»; var x;",
        "class A { private var «$0x»; } class B extends A { private var x; }",
        "interface I { function «$0f»():void; } class A implements I { public function «f»():void {} } class C { public function f():void {} }",
        """
        //- I.as
        package { public interface I { function «$0f»():void; } }
        //- A.as
        package { public class A { public function «f»():void {} } }
        //- B.as
        package { public class B extends A implements I {} }
        """,
        "import a.«B»; var b:a.«B» = new «$0B»();\n//- a/B.as\npackage a { public class «B» { function «B»() {} } }",
        "//- a.js\nimport { «f» as «g» } from './b.js'; «g»();\n//- b.js\nexport function «$0f»() {}",
        "//- a.js\nimport * as b from './c.js'; b.«$0f»();\n//- b.js\nexport function «f»() {}\n//- c.js\nexport { «f» } from './b.js';",
        "//- a.js\nclass A { «f»() {} } class B extends A { «$0f»() {} } class C { f() {} } new A().«f»(); new C().f();",
        "//- a.js\nclass A { «#x»; f() { this.«$0#x»; } } class B { #x; }",
        "//- a.js\nfunction «$0f»() {}\n//- b.js\n«f»();",
    ],
)
def test_references(text):
    project = Project(text)
    assert [each.span for each in project.ask(references_at).occurrences] == project.marked


def test_highlights_tell_reads_from_writes():
    found = Project("function f():void { var a; a = $0a; a++; }").ask(highlights_at)
    assert [each.role.value for each in found] == ["declaration", "write", "read", "write"]


@pytest.mark.parametrize(
    "text",
    [
        "interface $0I {} class «A» implements I {} class «B» extends A {} class C {}",
        "interface I { function $0f():void; } class A implements I { public function «f»():void {} }",
        "class A { function $0f():void {} } class B extends A { override function «f»():void {} }",
        "//- a.js\nclass A { $0f() {} } class B extends A {} class C extends B { «f»() {} }",
    ],
)
def test_implementations(text):
    project = Project(text)
    assert project.ask(hierarchies.implementations_at) == project.marked


@pytest.mark.parametrize(
    "text",
    [
        "class A { function a():void { b(); b(); } function $0b():void { c(); int(1); } function c():void { var f = b; } }",
        "//- a.js\nclass A { a() { this.b(); this.b(); } $0b() { c(); } } function c() { return A; }",
    ],
)
def test_call_hierarchy(text):
    project = Project(text)
    [entry] = project.ask(hierarchies.entries_at, hierarchies.CALLABLES)
    incoming = project.run(hierarchies.incoming_calls, entry.name_span)
    outgoing = project.run(hierarchies.outgoing_calls, entry.name_span)
    assert [(each.entry.name, len(each.places)) for each in incoming + outgoing] == [("a", 2), ("c", 1)]


@pytest.mark.parametrize("header", ["", "//- a.js\n"])
def test_type_hierarchy(header):
    project = Project(header + "class A {} class B extends A {} class C extends B {} new $0B();")
    [entry] = project.ask(hierarchies.entries_at, hierarchies.TYPES)
    assert [each.name for each in project.run(hierarchies.supertypes, entry.name_span)] == ["A"]
    assert [each.name for each in project.run(hierarchies.subtypes, entry.name_span)] == ["C"]


def spell(entries):
    return " ".join(
        f"{e.kind.value}:{e.name}" + (f"({spell(e.children)})" if e.children else "") for e in entries
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "package p { class A { const K:int; var x; function A() { var y; function g() {} } function get z() {} } }",
            "class:A(constant:K field:x constructor:A(function:g) accessor:z)",
        ),
        (
            "//- a.js\nconst f = () => { let y; }; class A { x; m() {} } P.prototype.n = function () {}; let o = { k() {} };",
            "function:f class:A(field:x method:m) method:n variable:o(method:k)",
        ),
    ],
)
def test_outline(text, expected):
    project = Project(text)
    assert spell(project.run(outline_of, project.path)) == expected


def test_workspace_symbols_in_both_languages():
    project = Project("class A { function addChild() {} function other() {} }\n//- a.js\nfunction adch() {}")
    assert [(e.name, e.container) for e in project.run(find_symbols, "adch")] == [
        ("adch", ""),
        ("addChild", "A"),
    ]
