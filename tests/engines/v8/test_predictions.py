import pytest

from opscope.engines.v8.predict import predictions_for
from tests.ide.test_hover import hover
from tests.support.findings import check
from tests.support.project import Project

READ = "//- a.js\nfunction read(o) { return o.$0x; }\n"
FIVE = (
    "read({ x: 1 }); read({ a: 1, x: 1 }); read({ b: 1, x: 1 }); read({ c: 1, x: 1 }); read({ d: 1, x: 1 });"
)


def site(text, **options):
    project = Project(text, **options)
    limit = project.run(lambda workspace: workspace.analysis(project.path).project.shape_limit)
    sites = project.run(lambda workspace: predictions_for(workspace.model(project.path), limit))
    return next(each for each in sites if each.span.start == project.offset)


@pytest.mark.parametrize(
    ("code", "state"),
    [
        ("read({ x: 1, y: 2 }); read({ x: 'a', y: null });", "monomorphic"),
        ("read({ x: 1, y: 2 }); read({ y: 1, x: 2 });", "polymorphic"),
        ("class A { x = 1; } class B extends A {} read(new A()); read(new B());", "polymorphic"),
        ("const o = { x: 1 }; read(o); o.y = 1; read(o);", "polymorphic"),
        ("const o = { x: 1 }; o.y = 1; read(o); read(o);", "monomorphic"),
        ("for (const n of [1, 2]) read(Math.random() < 0.5 ? { x: n } : { y: n, x: n });", "polymorphic"),
        (FIVE, "megamorphic"),
        ("const a = { x: 1 }; for (const n of [1, 2]) read({ ...a, x: n });", "monomorphic"),
        ("const a = { x: 1 }; for (const n of [1, 2]) read({ ...a, y: n });", "polymorphic"),
        ("const a = { x: 1 }; for (let n = 0; n < 99; n++) read({ ...a, y: n });", "megamorphic"),
        (
            "for (const url of ['/a', '/b']) read(url.indexOf('?') < 0 ? { x: 1 } : { y: 1, x: 1 });",
            "monomorphic",
        ),
    ],
)
def test_states(code, state):
    assert site(READ + code).state == state


def test_a_load_from_super_goes_by_the_prototypes_of_the_bases():
    text = """
        //- a.js
        class A { read() {} } class B { read() {} }
        const mixed = (Base) => class extends Base { read() { return super.$0read(); } };
        const Middle = mixed(A); class Leaf extends Middle {}
        new Middle().read(); new Leaf().read();
    """
    assert site(text).state == "monomorphic"
    found = site(text.replace("new Leaf()", "new (mixed(B))()"))
    assert (found.state, [shape.text for shape in found.shapes]) == (
        "polymorphic",
        ["A.prototype", "B.prototype"],
    )


def test_the_limit_is_a_setting():
    assert site(READ + FIVE, shape_limit=10).state == "polymorphic"


def test_callers_in_other_files_count():
    text = (
        READ
        + "export { read };\n//- b.js\nimport { read } from './a.js'; read({ x: 1 }); read({ y: 1, x: 1 });"
    )
    assert [shape.text for shape in site(text).shapes] == ["{x}", "{y, x}"]


def test_an_annotation_stands_in_for_callers():
    classes = "class A { x = 1; } class B extends A {} class C extends A {}"
    found = site(f"//- a.js\n{classes} export function read(o: A) {{ return o.$0x; }}")
    assert sorted(shape.text for shape in found.shapes) == ["B {x}", "C {x}"]


@pytest.mark.parametrize(
    "code",
    [
        "function f(o) { return f({ next: o }) + f({ o }); } f({});",
        "class A { left = new A(); right = new A(); } new A();",
        "let o = {}; while (true) { o = { ...o, [Math.random()]: o }; }",
        "const a = {}, b = Object.create(a); a.__proto__ = b; b.nothing;",
        "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } fib(90);",
        "let text = 'a'; for (;;) text += text.split('').join('-');",
        f"for (let n = 0; n < 999; n++) /(a|aa)+$/.test('{'a' * 60}!' + n);",
        "/((a{999}){999}){999}/.test('a');",
    ],
)
def test_the_analysis_ends(code):
    assert site(READ + "read({ x: 1 }); read({ x: 2 });" + code).state == "monomorphic"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return o.$0x * o.x + o.y * o.y", "Optimised as one CheckMap and a load. An object"),
        ("return o.x * o.$0x + o.y * o.y", "Both the check and the load are redundant after .x"),
        ("return o.x * o.x + o.$0y * o.y", "The check is redundant after .x"),
        ("o.x; delete o.z; return o.$0x", "the delete on line 1 brings the check back"),
        ("o.x; const p = o; p.x = 1; return o.$0x", "The check is redundant"),
        ("o.z; return o.$0z", "the call of a getter. The check is redundant"),
        ("o.x; log(); return o.$0x", "the call of log on line 1 brings the check back"),
    ],
)
def test_redundant_checks(body, words):
    assert words in hover(f"//- a.js\nfunction f(o) {{ {body}; }} f({{ x: 1, y: 2 }}); f({{ x: 3, y: 4 }});")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (
            "read({ x: 1, y: 2 });\nread({ y: 1, x: 2 });",
            ["2 of 4 shapes", "{y, x} a.js:3", "decision tree", "Write line 3 as {x, y}"],
        ),
        ("read({ x: 1, y: 2 }); read({ x: 1, z: 2 });", ["one guard over 2 maps"]),
        ("for (const n of [1, 2]) read(new (class { x = n; })());", ["makes another", "once, outside"]),
        (
            "for (const n of [1, 2]) read({ ...{ x: 1 }, n });",
            ["leading spread on line 2", "Write out the keys"],
        ),
        (FIVE, ["likely megamorphic", "generic load"]),
    ],
)
def test_hover(code, words):
    text = hover(READ + code)
    assert [each for each in words if each not in text] == []


def test_each_cause_is_reported_once():
    check(
        """
        //- a.js
        function name(user) { return user.first + user.last; }
        function make(isAdmin) {
            const user = { first: "a", last: "b" };
            if (isAdmin) user.role = "admin";
        //                    ^^^^ late-field: 2 sites
            return user;
        }
        name(make(true)); name(make(false));
        function id(session) { return session.id; }
        const open = { token: 1, id: 1 }, closed = { token: 1, id: 2 };
        delete closed.token;
        // <- delete-changes-shape
        id(open); id(closed);
        function x(o) { return o.x; }
        //                       ^ megamorphic-access
        x({ x: 1 }); x({ a: 1, x: 1 }); x({ b: 1, x: 1 }); x({ c: 1, x: 1 }); x({ d: 1, x: 1 });
        //- A.as
        function f(ships:Array):void { for each (var s in ships) { s.move(); s.draw(); } }
        //                                                           ^^^^ late-bound-in-loop
        """,
        select=["late-field", "delete-changes-shape", "megamorphic-access", "late-bound-in-loop"],
    )


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("new A()", ["cache-stable", "Declare o:A", "to vtable"]),
        ("new (function () {})()", ["cache-stable", "Only Object"]),
        ("new A(); arguments[1].m()", ["Here the receiver is A"]),
        ("n ? new A() : new B()", ["cache-thrashing", "A and B take turns"]),
    ],
)
def test_the_binding_cache_of_actionscript(value, words):
    classes = "class A { public function m():void {} } class B { public function m():void {} }"
    text = hover(f"{classes} function f(n:int):void {{ var o = {value}; o.$0m(); }}")
    assert [each for each in words if each not in text] == []


def test_advice_that_changes_behaviour_says_so():
    text = hover("function f(v:Vector.<int>):void { for (var i = 0; i < 9; i++) v$0[i]; }")
    assert "Declare i:int" in text
    assert "This changes behaviour" in text
