import re
from functools import partial
from pathlib import Path

import pytest

from opscope.ide.changes.move_warnings import warnings_for_moves
from opscope.ide.changes.moves import edits_for_moves
from opscope.ide.changes.rename import rename, renameable_at
from opscope.ide.changes.safety import ChangeRefusedError
from tests.support.analysis import split_files
from tests.support.project import Project, project_of

REVIEWED_RENAME = partial(rename, can_review=True)
CHANGE = re.compile(r"\[\[(.*?)=>(.*?)\]\]")


@pytest.mark.parametrize(
    "text",
    [
        "/** @param [[a=>b]] It. */ function f([[$0a=>b]]:int):void { [[a=>b]]; this.a; }",
        """
        interface I { function [[a=>b]]():void; }
        class A implements I { public function [[a=>b]]():void {} }
        class B extends A { override public function [[$0a=>b]]():void { super.[[a=>b]](); } }
        class C { public function a():void {} }
        function f() { var x = new B(); x.[[a=>b]](); var o = { a: 1 }; o.a; }
        """,
        "namespace n; class A { n var [[a=>b]]; public var a; function f() { n::[[$0a=>b]]; } }",
        'class A { include "part.as"; function g() { [[$0a=>b]](); } }\n//- part.as\nfunction [[a=>b]]() {}',
        "//- a.js\nlet [[$0a=>b]] = 1; const o = { [[a=>a: b]] }; ({ [[a=>a: b]] = 2 } = o);",
        "//- a.js\nconst a = 1, o = { [[a=>b: a]] }; o.[[$0a=>b]]; o['[[a=>b]]']; { const { [[a=>b: a]] } = o; }",
        "//- a.js\nimport { [[$0a=>b]] } from './c.js'; [[a=>b]]();\n//- b.js\nexport function [[a=>b]]() {}\n//- c.js\nexport { [[a=>b]] } from './b.js';",
        "//- a.js\nimport { [[a=>b]] as c } from './b.js'; c();\n//- b.js\nfunction [[$0a=>b]]() {} export { [[a=>b]], [[a=>b]] as d };",
        "//- a.js\nimport a from './b.js'; a();\n//- b.js\nexport default function [[$0a=>b]]() {}",
        "//- a.js\nimport { [[a=>a as b]] } from 'package'; [[$0a=>b]](); export { [[a=>b as a]] };",
        "//- a.js\nclass [[$0a=>b]] {} /** @type {[[a=>b]][]} a */ let x: [[a=>b]];",
        "//- a.js\nclass A { [[#a=>#b]]; f() { this.[[$0#a=>#b]]; [[#a=>#b]] in this; } }",
        "//- a.js\nclass E extends Error { constructor() { super(); this.[[$0a=>b]] = 1; } } console.log(new E().[[a=>b]]);",
        "//- a.js\nfunction [[$0a=>b]]() {}\n//- b.js\nwindow.[[a=>b]]();",
        "//- a.js\nlet [[$0a=>b]] = 1;\n//- b.js\nwindow.a = [[a=>b]];",
        "//- a.js\nfunction [[$0a=>b]]() {}\n//- b.js\n(function (global) { global.[[a=>b]](); })(window);",
        "//- a.js\nfunction [[$0a=>b]]() {}\n//- b.js\nclass B { a() { var self = this; self.a(); } } self.[[a=>b]]();",
        "//- a.js\nfunction [[$0a=>b]]() {}\n//- b.js\nconst window = { a() {} }; window.a();",
        "//- a.js\nfunction [[$0a=>b]]() {} window.[[a=>b]](); [[a=>b]]();",
        "//- a.jsx\nconst ui = { [[$0a=>b]]() {} }; <ui.[[a=>b]]>a</ui.[[a=>b]]>;",
        "class A { private var [[$0a=>b]]; /** @see #[[a=>b]] */ function f() { trace('a', [[a=>b]]); } }",
        "//- a.js\nexport { [[$0a=>b]] } from './b.js';\n//- b.js\nexport function [[a=>b]]() {}",
        "[[$0a=>b]]: for (;;) { var a; for (;;) { if (a) continue [[a=>b]]; break [[a=>b]]; } } a: { break a; }",
        "//- a.js\n[[a=>b]]: for (;;) { () => { a: for (;;) break a; b: {} }; break [[$0a=>b]]; }",
        "function f() { try {} catch ([[$0a=>b]]) { var [[a=>b]] = 1; trace([[a=>b]]); } return [[a=>b]]; }",
        "function f() { var a; try {} catch ([[$0a=>b]]) { trace([[a=>b]]); } return a; }",
        "//- a.js\nfunction f() { try {} catch ([[a=>b]]) { var [[a=>b]] = 1; g([[a=>b]]); } return [[$0a=>b]]; }",
        "//- a.js\ntry {} catch ([[$0a=>b]]) { { let a = 1; } (() => { var a; })(); }",
        "//- a.js\nconst [[$0a=>b]] = 1; export { [[a=>b]] as b };\n//- b.js\nimport { b } from './a.js'; b;",
        """
        //- a.js
        const [[$0a=>b]] = 1; export { [[a=>b]] as c };
        //- b.js
        export { c as a } from './a.js';
        //- c.js
        import { a } from './b.js'; import * as all from './b.js'; a; all.a; export { a as d } from './b.js';
        """,
        "//- a.js\nexport * as [[$0a=>b]] from './c.js';\n//- b.js\nimport { [[a=>b]] } from './a.js';\n//- c.js\n",
        """
        //- a.js
        export const [[$0a=>b]] = 1;
        //- b.js
        export const a = 2;
        //- index.js
        export * from './a.js'; export * from './b.js';
        """,
    ],
)
def test_rename(text):
    project = Project(CHANGE.sub(r"\1", text))
    assert project.edited(project.ask(rename, "b").edits) == split_files(CHANGE.sub(r"\2", text))


EXPORT_ALIAS = """
    //- a.js
    const x = 1; export { x as [[a=>b]], x as y };
    //- b.js
    export * from './a.js';
    //- c.js
    export { [[a=>b]], [[a=>b]] as c } from './b.js';
    //- d.js
    import { [[a=>b]], [[a=>b]] as d, y } from './a.js'; [[a=>b]](d, y);
    import * as all from './c.js'; all.[[a=>b]];
"""


@pytest.mark.parametrize("place", [each.start(1) for each in CHANGE.finditer(EXPORT_ALIAS)])
def test_the_alias_of_an_export_is_renamed_from_each_of_its_uses(place):
    test_rename(f"{EXPORT_ALIAS[:place]}$0{EXPORT_ALIAS[place:]}")


@pytest.mark.parametrize(
    "text",
    [
        "class A { public var [[$0a=>b]]; } function f(o:Object) { o.<<a=>b>>; o['<<a=>b>>']; trace('a'); }",
        "class A { public var [[$0a=>b]]; } function f(o) { with (o) { <<a=>b>>; } }",
        "CONFIG const x = false; function f() { var [[$0a=>b]]; CONFIG::x { <<a=>b>> = 1; } }",
        "//- p/a.as\npackage p { public class [[$0a=>b]] {} }\n//- Main.as\nf('p.<<a=>b>>', 'p::<<a=>b>>');",
        "//- a.js\nclass A { [[$0a=>b]]() {} } export function f(o) { o.<<a=>b>>(); const { <<a=>b: a>> } = o; }",
        "//- a.js\nclass A { [[$0a=>b]]() {} } export const has = '<<a=>b>>' in new A();",
        "//- a.jsx\nconst o = { [[$0a=>b]]: 1 }; o.[[a=>b]]; <X <<a=>b>>={1} />;",
    ],
)
def test_doubtful_places_are_offered_for_review(text):
    """`<<` and `>>` mark the edits that the user must confirm."""
    doubt = re.compile(r"<<(\w+)=>(.*?)>>")
    project = Project(doubt.sub(r"\1", CHANGE.sub(r"\1", text)))
    renaming = project.ask(REVIEWED_RENAME, "b")
    doubtful = [each.edit for each in renaming.doubts]
    assert project.edited(renaming.edits) == split_files(
        doubt.sub(r"\1", CHANGE.sub(r"\2", text)).replace("$0", "")
    )
    assert project.edited(renaming.edits + doubtful) == split_files(doubt.sub(r"\2", CHANGE.sub(r"\2", text)))
    with pytest.raises(ChangeRefusedError):
        project.ask(rename, "b")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("class A { public var $0a, b; } function f(o:Object) { o.a; }", "afterwards|something else"),
        ("class A { public var $0a; } function f(o) { o['\\x61']; }", "a string"),
        ("//- a.js\nfunction f($0a) { eval('a'); }", "`eval`"),
    ],
)
def test_what_a_review_cannot_settle_is_refused(text, reason):
    with pytest.raises(ChangeRefusedError, match=reason):
        Project(text).ask(REVIEWED_RENAME, "b")


def test_a_class_takes_its_file_along():
    project = Project(
        "import p.A; [Event(type='p.A')] class C {} new $0A();\n//- p/A.as\npackage p { public class A { function A() {} } }"
    )
    edits, moved, _ = project.ask(rename, "B")
    assert [Path(path).name for path in moved] == ["A.as", "B.as"]
    assert project.edited(edits) == {
        "Main.as": "import p.B; [Event(type='p.B')] class C {} new B();\n",
        "p/A.as": "package p { public class B { function B() {} } }",
    }
    assert project.errors() == [], "the trial leaves nothing behind"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("''.$0charAt(0);", "declared outside"),
        (
            "class A extends Error { override public function $0getStackTrace():String { return ''; } }",
            "declared outside",
        ),
        (
            "import mx.controls.Button; class A extends Button { override public function $0a():void {} }",
            "cannot see",
        ),
        (
            "class A { public var $0a; } function f(o:Object) { o.a; }",
            r"untyped value may mean it \(Main.as:1\)",
        ),
        ("class A { public var $0a; } function f(o) { o['a']; }", "a string"),
        ("class A { public var $0a; } function f(o) { with (o) { a; } }", "`with`"),
        ("CONFIG const x = false; function f() { var $0a; CONFIG::x { a = 1; } }", "switched off"),
        ("function f() { var $0a, b; }", "something else"),
        ("class A { var b; function f($0a) { b; } }", "something else"),
        ("class A { var $0a; function f(b) { a; } }", "something else"),
        ("class A { public function $0a() {} } class B extends A { public function b() {} }", "afterwards"),
        ("function f() { var $0a; a + ; }", "syntax error"),
        ("$0 1;", "no name here"),
        ("class A { public var $0a; const K:String = 'a'; function f() { this[K]; } }", "a string"),
        (
            "class A { public var $0a; } function f(n) { var o = n ? new A() : { a: 1 }; o.a; }",
            "untyped value",
        ),
        ('//- A.as\npackage { public class $0A {} }\n//- asconfig.json\n{"mainClass": "A"}', "configuration"),
        ("//- a.js\nexport function $0a() {}\n//- b.js\nimport { a } from '@/lib';", "cannot follow"),
        (
            "//- a.js\nexport function $0a() {}\n//- b.js\nimport * as m from './a.js'; ['a'].map(k => m[k]);",
            "a string",
        ),
        ("//- a.js\nconst o = { $0a: 1 }; export const f = k => o[k];", "computed key"),
        ("//- a.js\nconst o = { k: { $0a: 1 } }; JSON.stringify(o);", "outside the project"),
        ("//- a.js\nconst f = () => ({ $0value: 1, done: false });", "iterator"),
        ("//- a.js\nlet $0a, b;", "afterwards"),
        ("//- a.js\nfunction f($0a) { return b; }", "something else"),
        ("//- a.js\nfunction f($0a) { eval('a'); }", "`eval`"),
        ("//- a.js\nclass A { $0a() {} } export function f(o) { o.a(); }", "unknown type"),
        ("//- a.js\nclass A { $0a() {} b() {} }", "something else"),
        ("//- a.js\nclass A extends HTMLElement { $0connectedCallback() {} }", "outside the project"),
        ("//- a.js\nfetch('', { $0method: 'GET' });", "outside the project"),
        ("//- a.js\nclass A { $0toString() {} }", "standard library"),
        ("$0a: for (;;) { b: for (;;) {} }", "label"),
        ("//- a.js\nb: for (;;) { $0a: for (;;) { break b; } }", "label|something else"),
        ("function f() { try {} catch ($0a) { var b = 1; trace(a); } }", "something else"),
        ("//- a.js\nfunction f() { try {} catch (b) { var $0a = 1; } return a; }", "something else"),
        *[
            (f"//- a.js\n{first}\n//- b.js\n{second}\n//- index.js\n{index}", r"`export \*` \(index.js:1\)")
            for first, second, index in [
                ("export let $0a;", "export let b;", "export * from './a.js'; export * from './b.js';"),
                ("export let $0a;", "export let b;", "export * from './b.js'; export * from './a.js';"),
                ("export let $0a;", "export * from './a.js';", "export * from './b.js'; export let b;"),
                ("", "export let b;", "export * from './b.js'; export let $0a;"),
                (
                    "let x; export { x as $0a };",
                    "export let b;",
                    "export * from './a.js'; export * from './b.js';",
                ),
            ]
        ],
    ],
)
def test_refusals(text, reason):
    with pytest.raises(ChangeRefusedError, match=reason):
        Project(text).ask(rename, "b")


@pytest.mark.parametrize("name", ["class", "include", "a b", "1a", ""])
def test_invalid_names(name):
    with pytest.raises(ChangeRefusedError, match="not a valid name"):
        Project("var $0a;").ask(rename, name)


def test_the_name_to_rename():
    project = Project("namespace n; class A { n var a; function f() { n::«a$0»; } }")
    assert [project.ask(renameable_at)] == project.marked


FLEET = """
    //- sea/Ship.as
    package sea {
        public class Ship { public var tug:Tug; public function Ship() {} }
    }
    //- sea/Tug.as
    package sea {
        public class Tug { public var ship:Ship; }
    }
    //- Port.as
    package {
        import sea.Ship;
        public class Port { public var a:Ship, b:sea.Ship; }
    }
    //- Yard.as
    package {
        import sea.*;
        public class Yard { public var a:Ship, b:Tug; include "sea/part.as" }
    }
    //- sea/part.as
    public var c:int;
"""


def moved(text, old, new):
    project = Project(text)
    files = project.edited(project.run(edits_for_moves, {str(project.root / old): str(project.root / new)}))
    return {new + name[len(old) :] if name.startswith(old) else name: text for name, text in files.items()}


@pytest.mark.parametrize(
    ("old", "new", "declaration"),
    [
        ("sea/Ship.as", "lake/Ship.as", "package lake {"),
        ("sea/Ship.as", "Ship.as", "package {"),
        ("sea/Ship.as", "sea/Boat.as", "function Boat()"),
        ("sea/Ship.as", "lake/deep/Boat.as", "package lake.deep {"),
        ("Port.as", "sea/Port.as", "package sea {"),
        ("sea", "lake", "package lake {"),
    ],
)
def test_a_project_compiles_after_a_move(old, new, declaration):
    files = moved(FLEET, old, new)
    assert declaration in files.get(new, files.get(f"{new}/Ship.as"))
    assert project_of(files).errors() == []


@pytest.mark.parametrize(
    ("others", "file", "expected"),
    [
        ("//- lake/Tug.as\npackage lake { public class Tug {} }", "lake/Ship.as", "tug:sea.Tug"),
        (
            """//- air/Ship.as
            package air { public class Ship {} }
            //- lake/Pier.as
            package lake { import air.Ship; public class Pier { public var ship:Ship; } }""",
            "lake/Pier.as",
            "ship:air.Ship",
        ),
    ],
)
def test_a_name_that_a_move_makes_ambiguous_is_written_in_full(others, file, expected):
    files = moved(
        FLEET + "".join(f"    {line.strip()}\n" for line in others.splitlines()),
        "sea/Ship.as",
        "lake/Ship.as",
    )
    assert expected in files[file]
    assert project_of(files).errors() == []


def test_a_move_into_a_package_that_has_the_name_is_refused():
    with pytest.raises(ChangeRefusedError, match=r"`lake\.Ship`, which exists already"):
        moved(FLEET + "    //- lake/Ship.mxml\n    <Group/>\n", "sea/Ship.as", "lake/Ship.as")


CREW = """
    //- sea/Ship.as
    package sea { public class Ship { var crew:int; function sail():void { new Oar(); } } }
    //- sea/Oar.as
    package sea { class Oar { var own:int = own; } }
    //- sea/Tug.as
    package sea { public class Tug extends Ship { override function sail():void { crew = 1; } } }
"""


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "sea/Ship.as",
            "lake/Ship.as",
            [("Ship.as", "Oar"), ("Tug.as", "Ship.crew"), ("Tug.as", "Ship.sail")],
        ),
        ("sea/Oar.as", "Oar.as", [("Ship.as", "Oar")]),
        ("sea/Ship.as", "sea/Boat.as", []),
        ("sea", "lake", []),
    ],
)
def test_a_move_warns_of_the_internal_access_that_it_breaks(old, new, expected):
    project = Project(CREW)
    warnings = project.run(warnings_for_moves, {str(project.root / old): str(project.root / new)})
    assert [
        re.match(r"`(.*?)` uses `(.*?)`, which is `internal`", each).groups() for each in warnings
    ] == expected


def test_javascript_specifiers_follow_a_move():
    text = "//- a.js\nimport './b.js'; require(\"./b\");\n//- b.js\nexport * from './c';\n//- c/index.js\n"
    files = moved(text, "b.js", "lib/d.js")
    assert files["a.js"] == "import './lib/d.js'; require(\"./lib/d\");\n"
    assert files["lib/d.js"] == "export * from '../c';\n"


def test_paths_and_full_names_outside_the_code_follow_a_move():
    text = """
        //- a/A.as
        package a { public class A { [Embed(source="../x.png")] var x:Class; } }
        //- Main.as
        CONFIG const debug = false; CONFIG::debug { import a.A; } trace("a.A", "a.Arc");
        //- View.mxml
        import a.A;
    """
    files = moved(text, "a/A.as", "a/b/A.as")
    assert '"../../x.png"' in files["a/b/A.as"]
    assert 'import a.b.A; } trace("a.b.A", "a.Arc");' in files["Main.as"]
    assert files["View.mxml"] == "import a.b.A;\n"


def test_data_files_move_with_their_folder():
    files = moved(
        "//- a.js\nnew URL('./data/x.json', import.meta.url);\n//- data/b.js\nrequire('./x.json');",
        "data",
        "d",
    )
    assert files == {"a.js": "new URL('./d/x.json', import.meta.url);\n", "d/b.js": "require('./x.json');"}
