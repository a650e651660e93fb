import pytest

from opscope.syntax import ast
from tests.support.analysis import model_of, on_deep_stack, open_files

PROGRAM = """
    package { public class Main extends Error {
        private static const LIMIT:int = 3;
        private function get size():uint { return 1; }
        private function make():Date { return null; }
        public function run(i:int, u:uint, n:Number, s:String, x:XML, v:Vector.<Date>, any, ...rest):void {
            (EXPRESSION);
            var later:Boolean;
        }
    } }
"""


def type_of(expression):
    model = model_of(PROGRAM.replace("EXPRESSION", expression))
    statement = next(node for node in model.nodes if isinstance(node, ast.ExpressionStatement))
    return model.type_of(statement.expression).name


@pytest.mark.parametrize(
    ("expression", "expected"),
    {
        "i + i": "Number",
        "i - u": "int",
        "i / i": "Number",
        "i + s": "String",
        "i + any": "*",
        "x + x": "XMLList",
        "u >>> 1": "uint",
        "n | 0": "int",
        "0xFFFFFFFF": "Number",
        "i < n": "Boolean",
        "i ? s : s": "*",
        "s || s": "String",
        "n = i": "Number",
        "later": "Boolean",
        "LIMIT": "int",
        "size": "uint",
        "make": "Function",
        "make().time": "Number",
        "this": "Main",
        "super.getStackTrace()": "String",
        "Math": "Class",
        "Math.PI": "Number",
        "int(s)": "int",
        "any as Date": "Date",
        "v[0]": "Date",
        "new <int>[1]": "Vector.<int>",
        "rest": "Array",
        "rest[0]": "*",
        "x.name": "*",
        "<a/>": "XML",
        "null": "null",
        "missing.member": "unknown",
    }.items(),
)
def test_declared_type(expression, expected):
    assert type_of(expression) == expected


def test_constants_are_followed_through_files_and_converted():
    model = model_of("""
        package { import sea.Tide; public class Main { const a:* = Tide.HIGH * 2; } }
        //- sea/Tide.as
        package sea { public class Tide { public static const HIGH:int = LOW + 1.5; static const LOW:int = 2; } }
    """)
    product = next(node for node in model.nodes if isinstance(node, ast.Binary))
    assert model.constants[product].value == 6


def test_each_function_between_a_variable_and_its_use_captures_it():
    model = model_of("function a(p, q) { function b(r) { return function c() { return p + r; } } }")
    functions = [node for node in model.nodes if isinstance(node, ast.Function)]
    captures = {f.name.text: [symbol.name for symbol in model.function_scope(f).captures] for f in functions}
    assert captures == {"a": [], "b": ["p"], "c": ["p", "r"]}


@pytest.mark.parametrize(
    "body",
    ["return n" + " + n" * 3000 + " + missing;", "if (n == 0) return 0; else " * 1000 + "return missing;"],
    ids=["sum", "else if"],
)
def test_deep_trees_are_checked_to_the_end(body):
    workspace, path = open_files({"Main.as": f"function f(n:int):int {{ {body} }}"}, select=["all"])
    assert [d.message for d in on_deep_stack(workspace.diagnostics, path)] == ["`missing` is not defined"]
