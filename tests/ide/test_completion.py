import pytest

from opscope.ide.completion import complete_at
from tests.support.analysis import on_deep_stack, open_files, split_files

POINT = "//- main.js\nvar point = { x: 1, move(by) {} };\n"
SHOP = """
    package { public class Shop {
        public var door:int; protected var hinge:int; private var bolt:int; public static var made:int;
        staff var till:int;
    } }
    //- staff.as
    package { public namespace staff; }
"""


def complete(text):
    """The items at `$0` in the first file, by name."""
    files = split_files(text)
    name = next(iter(files))
    offset = files[name].index("$0")
    workspace, path = open_files(files | {name: files[name].replace("$0", "")})
    found = on_deep_stack(complete_at, workspace, path, offset)
    return None if found is None else {item.name: item for item in found.items}


def in_shop(code):
    names = complete(f"    {code}\n    //- Shop.as{SHOP}")
    return set(names) & {"door", "hinge", "bolt", "made", "till"}


@pytest.mark.parametrize(
    "code",
    [
        "point.$0",
        "point.mo$0",
        "point?.$0",
        "point.$0\nnext();",
        "point.$0\nvar next = 1;",
        "point.$0\nif (a) { b(); }",
        "point\n  .$0",
        "point.\n  $0",
        "call(point.$0, 1);",
        "if (point.$0) {}",
        "point.$0 = 1;",
        "point.$0(1);",
        "function f() { return point.$0 }",
        "function f() { call(point.$0",
        "`${point.$0}`",
    ],
)
def test_half_typed_code(code):
    assert {"x", "move"} <= set(complete(POINT + code))


@pytest.mark.parametrize(
    "code", ["point$0", "// point.$0", "'point.$0'", "1.$0", "[...$0point]", "point.x $0"]
)
def test_nothing_is_offered_but_after_a_dot(code):
    assert complete(POINT + code) is None


def test_kinds_and_details():
    items = complete(POINT + "point.$0")
    assert (items["x"].kind.value, items["x"].detail) == ("field", "number")
    assert (items["move"].kind.value, items["move"].detail) == ("method", "(by)")


def test_only_definitions_are_offered():
    names = complete(
        POINT + "point.read; other.stored = 1; point.late = 1; point['a b'] = 1; point.ty$0 = 1;"
    )
    assert set(names) & {"read", "stored", "late", "a b", "ty"} == {"late"}


def test_instances_and_statics_are_apart():
    source = "//- main.js\nclass A { #secret; static made; field; method() { %s } } %s"
    names = {"#secret", "made", "field", "method"}
    assert names & set(complete(source % ("this.$0", ""))) == {"#secret", "field", "method"}
    assert names & set(complete(source % ("", "new A().$0"))) == {"field", "method"}
    assert names & set(complete(source % ("", "A.$0"))) == {"made"}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("function f(shop:Shop) { shop.$0 }", {"door"}),
        ("function f() { Shop.$0 }", {"made"}),
        ("function f(shop:Shop) { shop.staff::$0 }", {"till"}),
        ("function f() { var shop = new Shop(); shop.$0 }", {"door"}),
        ("function f(shop:Object) { if (shop is Shop) shop.$0 }", {"door"}),
        ("class Stall extends Shop { function f() { super.$0 } }", {"door", "hinge"}),
        ("function f(shop) { shop.$0 }", set()),
    ],
)
def test_actionscript(code, expected):
    assert in_shop(code) == expected
